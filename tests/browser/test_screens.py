"""Every screen, for axe-core, in each theme, and on the narrowest phone with the largest text."""

from tests.browser.scenes import ENDINGS, INFERNO, MARKUP, SIEGE

EVERY_COLOR = ("a card", "seated, with a refusal", "kids-citadels")
"""The screens that are also checked in the other themes. The rest reuse their colors."""
SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll("a, button, select, summary, .choice")]
  .filter((control) => control.checkVisibility()).map((control) => control.getBoundingClientRect())
  .flatMap(({ width, height }) => [width, height]))"""


def screens(phone, table):
    """Shows each screen with everything on it open, and yields its name."""
    phone.shows(table.post("game", **INFERNO | {"players": ["Wolfeschlegelsteinhausenbergerdorff", "Bo"]}))
    yield "play"
    phone.tap("[data-card=mystical-manufacturing]")
    phone.wait(".preview p")
    yield "a card"
    phone.tap("[data-monster=ogre] .health")
    phone.wait(".sheet")
    yield "a piece"
    phone.open("ask").press("Threats")
    phone.wait(".reply")
    ready = {"log": ".chapter", "settings": "[name=verbosity]", "new": "[name=guide]", "saves": "[data-save]"}
    for name, selector in (
        {"ask": ".reply", "box": "input", "tags": "[data-piece]", "rules": "details"} | ready
    ).items():
        phone.open(name).wait(selector)
        phone.page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        yield name
    phone.open("table").press("Open the menu")
    phone.wait("#menu-panel .options")
    yield "table"
    phone.press("Leave this menu")
    phone.sit_as("Bo").press("Redo", force=True)
    phone.wait(".problem")
    yield "seated, with a refusal"
    for game in ("kastles", "kids-citadels"):
        phone.shows(table.post("game", **ENDINGS[game])).sit_as("Ann")
        yield game
    phone.sit_as("Bo").press("Cover")
    phone.wait("main:not(.loading) .cover")
    yield "covered"
    table.post("game", **ENDINGS["castle-panic"])
    for option in ("red-archer", "red-archer", "done", "green-knight"):
        state = table.post("answer", option=option)
    phone.shows(state).wait(".score tbody tr")
    yield "game over"


def test_every_screen_passes_axe_and_fits_320_pixels_with_large_targets_and_200_percent_text(phone, table):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open("settings").page.get_by_label("200%").check()
    assert phone.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    for screen in screens(phone.prefer(text="normal").open("play"), table):
        assert phone.axe() == [], screen
        for theme in ("dark", "contrast", "light") if screen in EVERY_COLOR else ():
            phone.prefer(theme=theme)
            assert theme == "light" or phone.axe("color-contrast") == [], (screen, theme)
        for size in ("largest", "normal"):
            phone.prefer(text=size)
            assert (phone.overflow(), phone.broken_words()) == (0, []), (screen, size)
            assert phone.page.evaluate(SMALLEST_TARGET) >= 44, (screen, size)


def test_those_checks_can_fail(phone):
    faulty = phone.open("settings").page.evaluate_handle("""() => {
      const part = document.createElement("div");
      part.innerHTML = "<button></button><p style='width: 2em'>Swordsman</p>";
      return document.querySelector("main").appendChild(part);
    }""")
    found = (phone.axe("button-name"), phone.broken_words(), phone.off_screen("main > div"))
    faulty.evaluate("(part) => part.remove()")
    assert all(found), found


def test_theme_and_motion_follow_the_phone_and_a_choice_is_remembered(phone, table):
    def style(selector, name):
        return phone.page.evaluate(f"getComputedStyle(document.querySelector('{selector}')).{name}")

    state = table.post("game", **SIEGE)
    phone.shows(state).page.emulate_media(color_scheme="dark")
    phone.wait("[data-theme=dark]")
    assert style(".monster", "transitionDuration") == "0s"
    phone.page.emulate_media(reduced_motion="no-preference", contrast="more")
    phone.wait("[data-theme=contrast]")
    assert style(".monster", "transitionDuration") != "0s"
    phone.open("settings").page.get_by_label("Light").check()
    phone.page.reload()
    phone.wait("[data-theme=light] main.settings input[value=light]:checked")


def test_a_name_stays_text_on_every_screen(phone, table):
    state = table.post("game", **INFERNO | {"players": [MARKUP, "<b>Bo</b> &amp;"]})
    phone.shows(state)
    assert phone.texts("#players-panel bdi") == [MARKUP, "<b>Bo</b> &amp;"]
    assert phone.texts("#now-title") == [f"{MARKUP}'s move"]
    phone.sit_as(MARKUP)
    for screen in ("play", "log", "table", "saves"):
        phone.open(screen).until(
            "(name) => document.querySelector('main').textContent.includes(name)", MARKUP
        )
        assert phone.texts("img[src=x], b") == []
    assert phone.open("new").page.get_by_label("Name of player 1").input_value() == MARKUP
