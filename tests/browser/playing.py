"""A whole game on one shared phone, by whatever is on its screen."""

from random import Random

from engines.catalog import GAMES

MOST_ANSWERS = 5000
_COVER = ".cover button"
_READY = "main.live:not(.busy, .loading):has([data-option], .cover, #why:not(:empty))"
_SCREEN = """(ready) => document.querySelector(ready) && {
  revision: document.querySelector("main").dataset.revision,
  covered: Boolean(document.querySelector(".cover")),
  cards: document.querySelectorAll("[data-card]").length,
  options: [...document.querySelectorAll("#now-panel [data-option]")].map(({ dataset }) => dataset.option),
}"""


def sit_in_every_seat(phone, table, body):
    phone.shows(table.post("game", **body))
    for seat in range(1, len(body["players"]) + 1):
        phone.page.evaluate("async (seat) => (await import('/static/js/sitting.js')).claim(seat)", seat)


def _screen(phone, ready=_READY):
    return phone.until(_SCREEN, ready).json_value()


def _choice(random, game, options):
    """A card if there is one, or else most often Done, so that the game gets somewhere."""
    cards = [option for option in options if any(option.startswith(piece) for piece in game.pieces)]
    return random.choice(cards or (["done"] if "done" in options and random.random() < 0.8 else options))


def play_out(phone, game, press, check=lambda: None):
    """`press` works a control, by its selector. `check` sees each question. Returns their count."""
    random = Random(4)
    for answers in range(MOST_ANSWERS):
        screen = _screen(phone)
        if screen["covered"]:
            assert (screen["cards"], screen["options"]) == (0, []), screen
            press(_COVER)
            screen = _screen(phone, f"{_READY}:not(:has(.cover))")
        if not screen["options"]:
            return answers
        check()
        phone.choose(_choice(random, GAMES[game], screen["options"]), press)
        phone.wait(f"main:not([data-revision='{screen['revision']}'])")
    raise AssertionError("The game never ended.")


def _by_taps(phone):
    def check():
        faults = phone.off_screen(".stage, #question, .own-hand, .choices") + phone.broken_words()
        assert not faults, faults

    return phone.tap, check


def _with_large_text(phone):
    def check():
        faults = (phone.overflow(), phone.broken_words())
        assert faults == (0, []), faults

    phone.prefer(text="largest")
    return phone.tap, check


def _by_keyboard(phone):
    def check():
        assert phone.texts("#now-panel :focus"), "The focus left the choices."

    phone.start_screen_reader().page.focus("#now-title")
    return phone.enter, check


WAYS = {"taps": _by_taps, "large-text": _with_large_text, "keyboard": _by_keyboard}
"""Each sets a phone up, and gives the `press` and `check` for `play_out`."""
