"""The drawn board and hands show what the table knows, and no more."""

import re
import tomllib

from engines.catalog import GAMES
from tests.browser.scenes import INFERNO, LAST_STAND, SIEGE
from tests.support.browser import Phone
from tests.support.process import ROOT

ART = """async (ids) => {
  const { html, render } = await import("/static/js/html.js");
  const { optionArt } = await import("/static/games/castle-panic/index.js");
  return Object.fromEntries(ids.map((id) => {
    const holder = document.createElement("div");
    render(optionArt(id, { view: { monsters: [] }, prompt: { kind: "action" } }), holder);
    return [id, holder.innerHTML];
  }));
}"""


def space(phone, arc, column):
    return phone.texts(f"table tbody tr:nth-child({arc}) td")[phone.texts("thead th").index(column) - 1]


def test_engines_of_war_is_drawn_and_tabled(phone, table):
    phone.shows(table.post("game", **SIEGE))
    assert phone.values("data-space") == [f"{m['arc']} {m['ring']}" for m in SIEGE["position"]["monsters"]]
    assert phone.values("data-tower") == phone.values("data-wall") == ["1", "2", "3", "5", "6"]
    assert phone.values("data-equipment") == ["barricade", "pit"]
    assert phone.values("data-facing") == ["blue"]
    assert phone.texts(".plaque :is(h3, p)") == [
        *("Keep faces blue", "Catapult", "Building Ballista", "Needs 1 Rope and 1 Wood")
    ]
    assert phone.values("data-card") == [card for hand in SIEGE["position"]["hands"] for card in hand]
    assert phone.texts(".player.current bdi") == ["Ann"]
    assert space(phone, 2, "Archer") == "Siege Tower, health 3, crew at 2 and 2."
    assert [space(phone, 5, "Wall"), space(phone, 4, "Castle")] == ["Fortified Wall.", "No Tower."]


def test_fire_flying_and_special_towers_are_drawn_and_tabled(phone, table):
    state = table.post("game", **INFERNO)
    phone.shows(state).wait("[data-threat]")
    assert phone.values("data-flames", "[data-monster=ogre]") == ["2"]
    fires = zip(phone.values("data-burning"), phone.values("data-flames", "[data-burning]"), strict=True)
    assert dict(fires) == {"wall-1": "2", "tower-3": "1", "keep": "1"}
    for selector in ("[data-monster=dragon] .wings", "[data-tower='2'] .roof", "[data-tower='1'] .crown"):
        assert len(phone.texts(selector)) == 1, selector
    assert phone.texts(".home") == ["1", "2"]
    assert phone.texts(".tally .count")[1] == str(state["view"]["pile_size"])
    assert [space(phone, arc, "Castle") for arc in range(1, 5)] == [
        *(
            "Tower, the King's, falls at the next move.",
            "Wizard's Tower.",
            "Tower, 1 flame.",
            "Tower, Ann's home.",
        )
    ]
    assert space(phone, 1, "Archer") == "Dragon, health 5, flying, strikes at the next move."
    assert space(phone, 2, "Knight") == "Ogre, health 4, 2 flames."
    assert "7 points. Slain: Orc × 2 and Golem." in phone.texts(".holdings")[0]  # noqa: RUF001


def test_every_piece_has_a_picture_that_agrees_with_the_box(phone):
    boxes = [tomllib.loads(path.read_text()) for path in (ROOT / "engines/castle_panic").rglob("box.toml")]
    monsters = {name: kind for box in boxes for name, kind in box["monsters"].items()}
    game = GAMES["engines-and-wizards"]
    art = phone.page.evaluate(ART, [*game.pieces, *game.verbs])
    assert [name for name, picture in art.items() if "<path" not in picture] == []
    assert len({art[name] for name in monsters}) == len(monsters) > 30
    for name, kind in monsters.items():
        marks = [mark in art[name] for mark in ("wings", "disc boss", "disc mega-boss")]
        assert marks == [
            kind.get("flying", False),
            *(kind.get("rank") == r for r in ("boss", "mega-boss")),
        ], name


def test_hidden_hands_and_the_overlords_tokens_show_only_on_their_own_phone(phone, pick_up, table):
    options = {"friends-close": True, "overlord": True}
    state = table.post("game", game="wizards-tower", players=["Ann", "Bo"], options=options, seed=1)
    phone.shows(state)
    assert phone.values("data-card") == phone.values("data-option") == []
    assert phone.texts(".backs") == [f"{state['view']['hand_sizes'][0]} hidden cards"]
    overlord = pick_up().shows(state).sit_as("Bo")
    assert len(overlord.values("data-card", ".own-hand")) == 3 == len(overlord.values("data-card"))
    phone.press("Sit as Ann")
    phone.press("Yes, sit down")
    phone.wait(".own-hand [data-card]")
    assert len(phone.values("data-card")) == state["view"]["hand_sizes"][0]
    assert overlord.axe() == []


def test_one_games_styles_do_not_reach_the_next(phone, table):
    def sheets():
        return phone.page.evaluate(
            "[...document.querySelectorAll('link[media=all]')].map((link) => link.href)"
        )

    for body, folder in (
        ({"game": "kastles", "players": ["A", "B"]}, "kastles"),
        (LAST_STAND, "castle-panic"),
    ):
        phone.shows(table.post("game", **body))
        assert sheets() == [f"{table.url}/static/games/{folder}/style.css"]


def test_a_drawing_that_fails_leaves_the_game_playable(browser, table):
    scripts = {
        "kastles": "import './absent.js'",
        "castle-panic": "export const turn = () => 1, onBoard = turn, cards = () => [],"
        "Holdings = () => null, optionArt = () => { throw Error('bad art') }",
    }
    table.post("game", game="citadels", players=["A", "B"])
    with Phone(browser, table.url) as phone:
        phone.page.route(
            re.compile(r"/(kastles|castle-panic)/index\.js"),
            lambda route: route.fulfill(
                body=scripts[route.request.url.split("/")[-2]], content_type="text/javascript"
            ),
        )
        for body in ({"game": "kastles", "players": ["A", "B"]}, LAST_STAND):
            table.post("game", **body)
            phone.page.locator("h1").get_by_text(GAMES[body["game"]].title).wait_for()
            phone.page.get_by_text("The picture of the game did not load").wait_for()
        phone.errors[:] = [error for error in phone.errors if "bad art" not in error]
        phone.press("Done")
        phone.page.locator("#question").get_by_text("Bo").wait_for()
