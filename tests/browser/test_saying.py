"""The box that takes a move or a question in the player's own words."""

from tests.browser.scenes import SIEGE


def test_a_question_and_a_move_are_typed_into_the_box(phone, table):
    state = table.post("game", **SIEGE)
    ann = phone.shows(state).sit_as("Ann")
    ann.page.fill("#phrase", "which way is the keep pointing")
    ann.page.press("#phrase", "Enter")
    ann.wait("#say-panel .reply")
    assert ann.texts("#say-panel .reply")[0].startswith("The Keep faces")
    assert (ann.page.input_value("#phrase"), ann.axe("label", "color-contrast"), ann.overflow()) == (
        "",
        [],
        0,
    )

    ann.page.fill("#phrase", "I'm done")
    ann.press("Send")
    ann.until("() => document.getElementById('phrase').value === ''")
    assert table.get("state")["revision"] == state["revision"] + 1
    assert table.post("say", text="is it my turn?")["outcome"] == "answered"
