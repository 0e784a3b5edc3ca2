"""What a screen reader and the browser's voice get, and what an update leaves alone."""

from tests.browser.scenes import LAST_STAND, SIEGE
from tests.support.browser import Narration

LISTEN_TO_THE_VOICE = "window.spoken = []; speechSynthesis.speak = ({ text }) => { spoken.push(text) }; null"
WATCH = """() => {
  window.moves = 0;
  window.countMove ??= () => { moves += 1 };
  for (const event of ["focusin", "focusout"]) addEventListener(event, countMove);
  window.kept = [...document.querySelectorAll("main :is(h2, table, tr, select, [data-option=done])")];
}"""


def test_each_line_is_heard_once_and_a_repeated_line_again(phone, table):
    phone.shows(table.post("game", **SIEGE)).start_screen_reader()
    said = Narration(table)
    table.post("answer", option="wood")
    once = said.lines
    table.post("command", command="repeat")
    assert said.lines == once * 2 != []
    phone.hears(said.lines)

    phone.press("Redo", force=True)  # the refusal comes both as a reply and as a line
    phone.wait(".problem")
    assert phone.shows(table.post("answer", option="red-knight")).texts(".problem") == []
    phone.sit_as("Ann")  # the lines now come by another way, with other ids
    phone.press("Done")
    phone.wait(".player.current:nth-of-type(2)")
    assert said.lines.count("There is nothing to redo.") == 1
    phone.hears(said.lines)
    assert len(phone.texts("[aria-live], [role=log], [role=status], [role=alert]")) == 1


def test_a_seat_hears_its_secrets_once_and_goes_on_as_a_watcher_in_the_next_game(phone, table):
    state = table.post("game", **LAST_STAND, options={"friends-close": True})
    bo = phone.shows(state).sit_as("Bo").start_screen_reader()
    secret, public = Narration(table, bo.seat_key()), Narration(table)
    table.post("emulator/pads/play", piece="done")
    own = secret.lines
    assert set(own) > set(public.lines)
    bo.hears(own)

    said = Narration(table)
    bo.shows(table.post("game", **SIEGE)).wait("header:not(:has(.seated))")
    bo.says(said.lines[-1])
    assert sorted(bo.heard()[len(own) :]) == sorted(["This phone no longer has a seat.", *said.lines])


def test_lines_go_to_the_browsers_voice_or_nowhere_as_the_player_chooses(phone, table):
    phone.shows(table.post("game", **SIEGE))
    phone.start_screen_reader().page.evaluate(LISTEN_TO_THE_VOICE)
    phone.open("settings").page.get_by_label("This browser's voice").check()
    said = Narration(table)
    table.post("answer", option="wood")
    spoken = ["New lines will sound like this.", *said.lines]
    phone.until("(count) => spoken.length >= count", len(spoken))
    phone.page.get_by_label("Neither").check()
    table.post("answer", option="done")
    phone.open("log").page.locator("#spoken-panel li").first.get_by_text(said.lines[-1]).wait_for(
        state="attached"
    )
    assert (phone.page.evaluate("spoken"), phone.heard()) == (spoken, [])

    phone.open("ask").press("The Keep")  # an answer to the player's own question is always read
    phone.hears([table.post("ask", topic="keep")["text"]])


def test_updates_move_no_focus_rebuild_nothing_and_keep_what_was_typed(phone, table):
    for selector in ("#piece", "[data-option=tar]"):
        phone.shows(table.post("game", **SIEGE)).page.focus(selector)
        phone.page.evaluate(WATCH)
        for option in ("red-knight", "wood"):
            phone.shows(table.post("answer", option=option))
        phone.shows(table.post("undo"))
        assert phone.page.evaluate("[moves, kept.every((node) => node.isConnected)]") == [0, True], selector
        assert len(phone.texts(f"{selector}:focus")) == 1

    phone.page.focus("[data-option=done]")
    phone.shows(table.post("answer", option="tar"))  # the focused button is gone, and its heading stands in
    assert len(phone.texts("#now-title:focus")) == 1

    name = phone.open("new").page.get_by_label("Name of player 1")
    name.fill("Half a na")
    phone.shows(table.post("game", **LAST_STAND | {"players": ["Cy", "Di"]}))
    assert (name.input_value(), len(phone.texts("input:focus"))) == ("Half a na", 1)
