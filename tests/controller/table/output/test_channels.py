"""Who hears what: the room, an earphone and a phone."""

from itertools import pairwise

import pytest

from controller.table.api import RefusedError
from controller.table.origin import Origin
from controller.table.output.channels import PHONE_SECONDS
from controller.table.ports import Role
from engines.catalog import GAMES
from tests.support.play import play

ANN, BO, CY = Origin(1), Origin(2), Origin(3)
PLAYERS = ("Ann", "Bo", "Cy")


def own(rig, seat, action):
    """What a seat alone is told by an action, which the room must not notice."""
    room, last = rig.table.speech(rig.host, 0), rig.table.speech(Origin(seat), 0)[-1]["id"]
    action()
    assert rig.table.speech(rig.host, 0) == room
    return " ".join(line["text"] for line in rig.table.speech(Origin(seat), last))


def command(rig, origin, name):
    return own(rig, origin.seat, lambda: rig.table.command(origin, name))


def tap(rig, origin, item):
    return own(rig, origin.seat, lambda: rig.table.choose(origin, item, None))


def short_answer(rig, origin, topic):
    return rig.table.ask(origin, topic)[0]


@pytest.fixture
def seated(rig):
    """Ann, whose turn it is, has an earphone, Bo has a phone, and Cy has neither."""
    rig.start("castle-panic", PLAYERS, position={"pile": {"orc": 8}})
    rig.give_earphone(1)
    rig.claim(2)
    return rig


def test_a_seat_hears_its_whole_list_and_the_room_none_of_it(seated):
    said = own(seated, 1, lambda: seated.press("discard"))
    assert len(seated.options) > 3 and f"Choice {len(seated.options)}, " in said
    assert own(seated, 1, lambda: seated.press("next")).startswith("Choice 1, ")


def test_a_seat_with_no_channel_hears_its_list_in_the_room(seated):
    seated.answer("done", "done")
    assert seated.state["prompt"]["seat"] == 3 and "Choice 1, " in seated.answer("discard")


def test_a_phone_that_falls_silent_hands_its_prompt_to_the_room_once(seated):
    seated.answer("done")
    assert seated.answer("discard") == "" and seated.wait(PHONE_SECONDS - 1) == ""
    seated.wake_phones()
    assert seated.wait(PHONE_SECONDS - 1) == ""
    assert "Choice 1, " in seated.wait(1) and seated.wait(60) == ""
    assert seated.press("next").startswith("Choice 1, ")


def test_an_unplugged_earphone_hands_its_prompt_to_the_room(seated):
    seated.press("discard")
    seated.ears.earphones.clear()
    assert "Choice 1, " in seated.wait(1)


def test_a_private_prompt_never_falls_back_to_the_room(rig):
    rig.start("citadels", PLAYERS)
    rig.claim(rig.state["prompt"]["seat"])
    assert "options" not in rig.state["prompt"] and rig.wait(PHONE_SECONDS) == ""
    assert "phone is not answering" in rig.press("select")


def test_the_tables_keys_answer_on_the_asked_seats_channel(seated):
    assert short_answer(seated, ANN, "hand") in own(seated, 1, lambda: seated.press("hand"))
    assert own(seated, 1, lambda: seated.press("menu")).startswith("Menu.")
    assert "Troll" in own(seated, 1, lambda: seated.lay("troll", role=Role.LOOK))


def test_the_loudspeaker_says_once_that_a_reply_went_to_a_phone(seated):
    seated.answer("done")
    assert [seated.press("threats"), seated.press("board")] == ["That is on Bo's phone.", ""]


def test_a_seat_asks_out_of_turn_and_nobody_loses_their_place(seated):
    seated.press("discard", "next", "next")
    second, seated.ears.interrupted[:] = seated.options[1], []
    before = len(seated.ears.utterances), len(seated.ears.sounds)
    assert command(seated, BO, "ask").startswith("Questions.")
    assert short_answer(seated, BO, "hand") in tap(seated, BO, "hand")
    assert (len(seated.ears.utterances), len(seated.ears.sounds)) == before
    assert set(seated.ears.interrupted) == {2}
    seated.press("select")
    assert GAMES["castle-panic"].pieces[second].name in seated.press("undo").split(".")[0]


def test_a_seats_menu_outlasts_the_others_moves_until_its_own_turn(seated):
    command(seated, BO, "ask")
    seated.press("discard", "select")
    assert seated.table.table(BO)["menu"]["seat"] == 2
    seated.answer("done")
    assert seated.table.table(BO)["menu"] is None


def test_each_seat_has_its_own_menu_and_a_program_with_no_key_still_sees_one(seated):
    seated.claim(3)
    command(seated, BO, "ask")
    assert seated.table.table(CY)["menu"] is None and seated.menu["text"] == "Questions."
    command(seated, CY, "menu")
    assert [seated.table.table(each)["menu"]["text"] for each in (BO, CY)] == ["Questions.", "Menu."]


def test_key_zero_lends_the_tables_keys_to_an_earphone_out_of_turn(seated):
    seated.answer("done", "done")
    assert short_answer(seated, ANN, "hand") in own(seated, 1, lambda: seated.press("0", "hand"))
    assert short_answer(seated, CY, "hand") in seated.press("hand")


def test_a_refusal_goes_where_the_input_came_from(seated):
    def refused():
        with pytest.raises(RefusedError):
            seated.table.answer(BO, "troll", None)

    assert own(seated, 2, refused) and seated.lay("troll")


def test_a_seat_has_its_own_rate_and_verbosity_and_keeps_them_by_name(seated):
    room = dict(seated.ears.settings)
    assert command(seated, BO, "faster") == "200 words a minute."
    assert command(seated, BO, "verbosity") == "Full speech."
    assert command(seated, BO, "verbosity") == "Brief speech."
    seated.answer("done")
    assert "Choice" not in own(seated, 2, lambda: seated.answer("discard"))
    seated.restart()
    seated.start("kastles", ("Bo", "Ann"))
    assert seated.ears.settings == seated.ears.seat_settings[2] == room
    assert seated.ears.seat_settings[1]["rate"] == 200


def test_a_seat_repeats_its_own_last_answer_whatever_others_have_browsed(seated):
    answer = command(seated, BO, "more")
    seated.press("menu", "next")
    assert command(seated, BO, "repeat") == answer


def test_stop_on_a_seats_own_keys_stops_only_its_earphone(seated):
    seated.table.press("stop", Origin(1, at_table=True)).result()
    assert set(seated.ears.stopped) == {1}


def test_more_goes_through_an_answer_and_says_when_it_is_over(seated):
    parts = seated.table.ask(ANN, "hand")
    said = [own(seated, 1, lambda key=key: seated.press(key)) for key in ("hand", "more", "more", "more")]
    assert [words[: len(part)] for words, part in zip(said, parts, strict=False)] == parts
    assert said[len(parts)] == "That is all."


@pytest.mark.parametrize("game", GAMES)
def test_each_turn_opens_with_a_briefing_and_the_room_hears_no_list(rig, game):
    rig.start(game, PLAYERS)
    for seat in (1, 2, 3):
        rig.give_earphone(seat)
    briefed = set()
    for seed in range(40):
        rig.ears.utterances.clear()
        play(rig, 1, seed)
        said = rig.ears.utterances
        assert not any("Choice 1" in each.text for each in said if each.seat is None)
        opened = [each.opens_turn for each in said if each.opens_turn]
        if opened and not rig.state["result"]:
            briefing = short_answer(rig, Origin(opened[-1]), "briefing")
            after = [later for earlier, later in pairwise(said) if earlier.news and not later.news]
            assert (after[-1].text, after[-1].seat) == (briefing, opened[-1])
            briefed.add(opened[-1])
    assert len(briefed) > 1
