import pytest

from controller.table.api import RefusedError
from engines.catalog import GAMES
from tests.controller.table.tags.bench import names, open_tags, sticker

HIDDEN = [
    ("kastles", {}, "gunpowder", "dragon"),
    ("citadels", {}, "manor", "assassin"),
    ("castle-panic", {"overlord": True}, "orc", "healer"),
    ("wizards-tower", {"friends-close": True}, "red-archer", "tar"),
]
WAYS_IN = [
    ("guided", "reveal", None, "all"),
    ("any-order", "reveal", None),
    ("teach", "reveal"),
    ("replace", "dead", "reveal"),
    ("replace", "reads"),
    ("alias",),
]


def start(rig, game, options):
    rig.start(game, ("Ann", "Bo", "Cy"), options=options)


@pytest.mark.parametrize(("game", "options", "one", "other"), HIDDEN)
def test_no_tag_menu_tells_one_enrolled_card_from_another(rig, game, options, one, other):
    uids = rig.enroll(one, game), rig.enroll(other, game)
    start(rig, game, options)
    for way in WAYS_IN:
        outcomes = []
        for uid in uids:
            open_tags(rig, *(item or game for item in way))
            sounds = len(rig.ears.sounds)
            outcomes.append((rig.scan(uid, uid), rig.ears.sounds[sounds:], rig.menu | {"serial": 0}))
        assert outcomes[0] == outcomes[1], way
    for item in ("sort", "rename"):
        assert "hidden piece" in open_tags(rig, item)
        assert rig.menu is None


@pytest.mark.parametrize("way", [("teach",), ("replace", "dead"), ("guided",), ("any-order",)])
def test_naming_a_card_warns_first_and_needs_a_press_at_the_table(rig, way):
    start(rig, "kastles", {})
    rig.scan(sticker())
    warning = open_tags(rig, *way)
    assert "Everyone will hear and see what you name." in warning
    rig.table.choose(rig.host, "reveal", None)
    rig.table.command(rig.host, "previous")
    rig.table.command(rig.host, "select")
    assert rig.heard().count("That needs a press at the table.") == 2
    assert rig.menu["text"] in warning
    assert "Name it for all to hear" not in rig.press("select"), "one Select too many declines"
    assert open_tags(rig, *way, "reveal").startswith(("What is it?", "Peel off", "Which game?"))


def test_a_sticker_that_still_reads_is_replaced_without_a_word_about_its_card(rig):
    old, new = rig.enroll("dragon", "kastles"), sticker()
    start(rig, "kastles", {})
    lines = len(rig.ears.lines)
    open_tags(rig, "replace", "reads")
    rig.scan(old, new)
    assert names(rig) == {new: "dragon"}
    assert "Dragon" not in str([rig.ears.lines[lines:], [each["menu"] for each in rig.ears.tables]])


def test_sorting_that_was_left_open_stops_when_a_hidden_game_starts(rig):
    uid = rig.enroll("dragon", "kastles")
    open_tags(rig, "sort", "kastles", "set-up")
    assert rig.scan(uid) == "Dragon. Draw deck."
    start(rig, "kastles", {})
    assert "Dragon" not in rig.scan(uid)
    assert rig.menu is None


def test_a_phone_cannot_go_on_with_a_menu_from_before_the_hidden_game(rig):
    open_tags(rig, "any-order", "kastles")
    rig.scan(sticker())
    start(rig, "kastles", {})
    with pytest.raises(RefusedError, match="menu has c"):
        rig.table.choose(rig.host, "cards", None)


def test_open_castle_panic_needs_no_warning(rig):
    start(rig, "castle-panic", {"overlord": False})
    assert open_tags(rig, "teach") == "Lay the piece."


def test_the_options_that_hide_cards_exist():
    options = {option for game in GAMES.values() for option in game.options}
    assert options >= {option for game in GAMES.values() for option in game.hidden_by} != set()
