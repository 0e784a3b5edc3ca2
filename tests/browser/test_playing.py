"""A turn by touch: cards, the board, and taps that must not count."""

import ast
import re

from tests.browser.scenes import ENDINGS, LAST_STAND, SIEGE, monster
from tests.support.process import ROOT

TAP_TWICE = """async ([selector, apart]) => {
  const { store } = await import("/static/js/store.js");
  const [first, start] = [store.shownRevision, performance.now()];
  document.querySelector(selector).click();
  while (store.shownRevision === first || store.busy) await new Promise((resolve) => setTimeout(resolve, 5));
  skipped += start + apart - performance.now();
  document.querySelector(selector).click();
}"""
STAND_INS = """() => {
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => { spoken.push(text) };
  delete Navigator.prototype.wakeLock;
}"""


def healths(table):
    return [each["health"] for each in table.get("state")["view"]["monsters"]]


def test_one_screen_holds_the_turn_and_a_card_is_read_before_it_is_played(phone, table):
    state = table.post("game", **SIEGE)
    phone.shows(state).sit_as("Ann").wait("#briefing")
    parts = ".board, #briefing, #question, .own-hand .card, [data-option=done], .preview"
    assert (phone.off_screen(parts), len(phone.texts("[data-option=tar], [data-card=tar]"))) == ([], 1)

    phone.tap("[data-card=red-knight]")
    phone.wait("main:has(.lit):has(.preview p)")
    assert phone.texts(".preview p") == table.post("look", piece="red-knight")["more"]
    assert (phone.values("data-monster", ".board :has(> .lit)")[:1], phone.texts(".lit .health")) == (
        ["m1"],
        ["3"],
    )
    assert (phone.off_screen(parts), table.get("state")) == ([], state)
    phone.press("Play Red Knight")
    phone.wait("[data-monster=m1] .health.changed")
    assert healths(table)[0] == 2

    phone.tap("[data-card=tar]")  # a tap on a lit target plays the card there
    phone.tap(".lit[data-monster=m4]")
    phone.wait("[data-monster=m4] .tar")


def test_a_tap_never_answers_a_question_that_it_had_not_seen(phone, table):
    phone.shows(table.post("game", **LAST_STAND)).glance()
    phone.page.evaluate(TAP_TWICE, ["[data-option=done]", 400])
    assert (phone.posts("answer"), phone.texts("#now-title")) == (1, ["Bo's move"])

    phone.shows(table.post("game", **LAST_STAND)).glance().page.hover("[data-option=done]")
    phone.page.mouse.down()  # the finger rests while someone else answers
    phone.shows(table.post("answer", option="red-archer")).glance().page.mouse.up()
    phone.glance().page.dblclick("[data-card=tar]")
    phone.wait(".preview")
    assert phone.posts("answer") == 1

    phone.shows(table.post("game", **LAST_STAND)).glance().page.focus("[data-option=done]")
    phone.page.keyboard.down("Enter")
    phone.wait("#now-panel [data-card=green-knight]")
    phone.glance().page.focus("[data-option=done]")
    phone.page.keyboard.down("Enter")  # still held, so it repeats
    assert phone.glance().posts("answer") == 2


def test_the_board_marks_threats_and_what_the_move_then_changed(phone, table):
    position = {
        "monsters": [monster("goblin", 2, "swordsman"), monster("orc", 4, "archer")],
        "pile": {"troll": 3},
    }
    phone.shows(table.post("game", **LAST_STAND | {"position": position})).wait(".sure[data-threat=wall-2]")
    assert phone.values("data-threat") == ["wall-2"]
    assert phone.texts(".attacker .health") == ["1"]
    phone.shows(table.post("answer", option="done")).wait("main:not(:has(.warning))")
    counts = [len(phone.texts(mark)) for mark in (".gone", ".trail", ".spark", "[data-spot=wall-2].changed")]
    assert counts == [1, 1, 2, 1]


def test_a_crowd_keeps_its_size_and_any_of_it_can_be_chosen(phone, table):
    crowd = [monster(kind, 1, "swordsman") for kind in ("goblin", "goblin", "orc", "orc", "troll")]
    position = {"monsters": crowd, "hands": [["red-swordsman"], []]}
    phone.shows(table.post("game", **LAST_STAND | {"position": position})).choose("red-swordsman")
    phone.wait(".stack.offered")
    widths = [
        token.bounding_box()["width"] for token in phone.page.locator(".monster:not(.beneath) .halo").all()
    ]
    assert min(widths) >= 24 and phone.texts(".stack .how-many") == ["×4"]  # noqa: RUF001
    phone.tap(".stack")
    phone.tap("[data-part=monster-m4]")  # the rules offer only its twin
    phone.wait("main:not(.busy, :has(.offered))")
    assert sorted(healths(table)) == [1, 1, 1, 2, 3]


def test_a_piece_is_mended_by_tapping_it(phone, table):
    def mend(body, spot, label):
        before = table.post("game", **body)
        phone.shows(before).tap(f"[data-spot={spot}]")
        phone.press(label)
        phone.wait(f"main:not([data-revision='{before['revision']}'], [inert])")
        return table.get("state")["view"]

    assert mend(SIEGE, "monster-m1", "1")["monsters"][0]["health"] == 1
    assert 4 in mend(SIEGE, "tower-4", "It stands")["towers"]
    assert mend(ENDINGS["kastles"], "wall-2-3", "It stands")["kastles"][1]["walls"] == [2, 3]
    city = mend(ENDINGS["citadels"], "district-2-temple", "It is not there")["cities"][1]
    assert len(city) == 6 and "temple" not in [district["kind"] for district in city]
    assert phone.texts(".cit-city .cit-purse") == ["has 9 gold"] * 2


def test_an_answer_follows_the_game_and_the_log_is_the_journal_by_turn(phone, table):
    phone.shows(table.post("game", **LAST_STAND)).open("ask").press("Whose turn")
    phone.page.locator(".reply").get_by_text("Ann's turn").wait_for()
    for option in ("red-archer", "done"):
        table.post("answer", option=option)
    phone.page.locator(".reply").get_by_text("Bo's turn").wait_for()

    journal = table.get("journal")
    phone.open("log").page.get_by_text("Turn 2: Bo").wait_for()
    assert phone.texts(".chapter h3")[:2] == ["Turn 2: Bo", "Turn 1: Ann"]
    assert phone.texts(".chapter li") == [
        entry["text"] for entry in sorted(journal, key=lambda e: (-e["turn"], not e["seat"]))
    ]
    table.post("undo")
    phone.page.get_by_text("Turn 2: Bo").wait_for(state="detached")


def spoken_strings():
    """All text in the table and the games that names the Select button, but for its own label."""
    for path in (*ROOT.glob("engines/*/**/*.py"), *ROOT.glob("controller/table/**/*.py")):
        tree = ast.parse(path.read_text())
        notes = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree) if "testing" not in path.parts else ():
            if (
                isinstance(node, ast.Constant)
                and node not in notes
                and re.search(r"Select\b.", str(node.value))
            ):
                yield node.value


def test_no_words_on_a_phone_send_anyone_to_the_select_button(phone, table):
    phone.shows(table.post("game", **SIEGE))
    texts = list(spoken_strings())
    assert len(texts) > 15
    assert [text for text in phone.on_screen(texts) if "Select" in text] == []
    phone.shows(table.post("game", **SIEGE | {"players": ["Select", "Key 2"]})).page.get_by_text(
        "Key 2"
    ).first.wait_for(state="attached")
    kept = ["Select draws two cards. Key 2 wins!", "Next round, the crown moves 1.5 places."]
    assert phone.on_screen(kept) == kept
    assert phone.on_screen(["Ann, defend, or press Select to let it happen."]) == [
        "Ann, defend, or let it happen."
    ]


def test_the_voice_asks_for_a_tap_after_each_load_and_warns_where_the_screen_may_lock(phone, table):
    state = table.post("game", **SIEGE)
    phone.prefer(reading="voice").page.reload()
    phone.shows(state).page.evaluate(STAND_INS)
    phone.shows(table.post("answer", option="wood")).says(last := table.get("speech")[-1]["text"])
    assert phone.page.evaluate("spoken") == []
    assert "cannot keep the screen on" in phone.texts(".notice")[0]
    phone.press("Turn the voice on")
    phone.wait("#app:not(:has(.notice))")
    assert last in phone.page.evaluate("spoken")


def test_the_screen_is_kept_on_while_the_phone_has_a_seat(phone, table):
    phone.shows(table.post("game", **SIEGE)).page.evaluate("""() => {
      window.locks = 0;
      const lock = { release: () => { locks -= 1 }, addEventListener() {} };
      const value = { request: async () => { locks += 1; return lock } };
      Object.defineProperty(navigator, "wakeLock", { value, configurable: true });
    }""")
    phone.sit_as("Ann").until("locks === 1")
    phone.shows(table.post("game", **SIEGE)).until("locks === 0")
