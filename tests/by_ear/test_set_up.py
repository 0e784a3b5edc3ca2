"""The spoken set-up, followed to the letter with a real box, gives what the rulebooks ask for."""

from collections import Counter
from contextlib import closing

import pytest

from controller.table.storage.records import Records, Tag
from engines.catalog import GAMES
from engines.citadels.box import EXTRAS, PURPLES
from tests.by_ear.real_table import BOX, LOOSE, PILE, RealTable, unpack
from tests.engines.castle_panic.rules.test_setting_up import (
    CASTLE_CARDS,
    COLORS,
    ENGINE_TOKENS,
    MEGA_BOSSES,
    RESOURCES,
    TOKENS,
    WIZARD_TOKENS,
    once,
)

SEATS = ("Ann", "Bo", "Cy")
ARCS = [1, 2, 3, 4, 5, 6]
MOVES = {f"{color}-monsters-move-1": 1 for color in COLORS}
BASE = Counter(TOKENS)
ENGINES = BASE - Counter(orc=6) + Counter(ENGINE_TOKENS)
WIZARDS = (
    BASE - Counter({"goblin": 6, "orc": 6, "troll": 5, "giant-boulder": 2} | MOVES) + Counter(WIZARD_TOKENS)
)
EASIER = once("draw-4-monster-tokens orc-warlord troll-mage plague-knights plague-swordsmen") | MOVES
SHORTAGE = {"goblin": 6, "orc": 9, "troll": 7, "giant-boulder": 2} | once("conjurer 1-imp-per-tower")
HARBINGERS = {f"{boss}-harbinger" for boss in MEGA_BOSSES}
USUAL, ROUGH = Counter(goblin=3, orc=2, troll=1), Counter(orc=3, troll=3)
CAST = "assassin thief magician king bishop merchant architect warlord"


class Hands:
    def __init__(self, rig):
        self._rig, self.said = rig, rig.heard()

    def tap(self, key):
        self._rig.now += 1
        self.said = self._rig.press(key)

    def lay(self, uid):
        self.said = self._rig.scan(uid)


@pytest.fixture(params=["by ear", "by sight"])
def follow(rig, request):
    def set_up(game, options=None, seats=SEATS, box=None):
        tagged, bare = unpack(GAMES[box or game])
        pieces = GAMES[box or game].pieces
        for serial, thing in enumerate(tagged):
            thing.uid = f"04{serial:06X}ABCDEF"
        with closing(Records(rig.folder, recover=False)) as records:
            records.change_tags([Tag(each.uid, pieces[each.id].box, each.id) for each in tagged])
        players = [seats[0], *({"name": name, "seat": "trusted"} for name in seats[1:])]
        start = {"game": game, "players": players, "seed": 3, "options": options, "step_by_step": True}
        rig.table.start_game(rig.host, start | {"chance": {"cards": "table", "tokens": "table"}})
        by_sight = request.param == "by sight"
        purple = (*PURPLES, *EXTRAS)
        real = RealTable(Hands(rig), tagged + bare, seats, by_sight=by_sight, purple=purple).set_up()
        assert not real.heaps[LOOSE]
        return real

    return set_up


def dealt_and_left(real, deck):
    return sum((real.ids(heap) for heap in (deck, *SEATS)), Counter())


@pytest.mark.parametrize(
    ("game", "options", "tokens", "starters", "harbingers"),
    [
        ("castle-panic", {}, BASE, USUAL, 0),
        ("castle-panic", {"easier-battles": True}, BASE - Counter(EASIER | {"giant-boulder": 3}), USUAL, 0),
        ("engines-of-war", {}, ENGINES, USUAL, 0),
        ("engines-of-war", {"rough-start": True, "my-home": True, "kings-tower": True}, ENGINES, ROUGH, 0),
        ("wizards-tower", {}, WIZARDS, None, 3),
        ("wizards-tower", {"bulk-up": "6", "rough-start": True}, WIZARDS, ROUGH, 6),
        (
            "wizards-tower",
            {"monster-shortage": True},
            BASE + Counter(WIZARD_TOKENS) - Counter(SHORTAGE),
            None,
            2,
        ),
        ("wizards-tower", {"random-mix": True}, None, None, 3),
        ("engines-and-wizards", {}, WIZARDS + Counter(ENGINE_TOKENS), None, 3),
        ("engines-and-wizards", {"lighter-siege": True}, None, None, 2),
    ],
)
def test_castle_panic(rig, follow, game, options, tokens, starters, harbingers):
    real, view, engines = follow(game, options), rig.view, "engines" in game
    pile, board = real.ids(PILE), real.ids("board")
    blind = Counter(HARBINGERS & pile.keys())
    assert real.is_mixed_face_down(PILE) and blind.total() == harbingers
    assert pile - blind == {token: n for token, n in view["pile"].items() if token not in HARBINGERS}
    assert tokens in (None, pile - blind + board) and starters in (None, board) and board.total() == 6
    assert sorted(real.archer_ring) == sorted((each["arc"], each["kind"]) for each in view["monsters"])
    assert real.ids("crews") == Counter(orc=6 * engines)
    wizards = view.get("wizards_tower")
    towers = {("Wizard's Tower" if arc == wizards else "Tower", arc) for arc in ARCS}
    assert real.standing == towers | {("Wall", arc) for arc in ARCS} | ({("Keep", 0)} if engines else set())
    hands = [[card in RESOURCES and engines for card in real.ids(seat).elements()] for seat in SEATS]
    assert [(len(hand), sum(hand)) for hand in hands] == [(5, engines)] * 3
    assert Counter(view["hands"][0]) == real.ids("Ann")
    sizes = {"castle": 49 - 8 * engines + 10 * bool(wizards) - 3 * (5 - engines)}
    sizes |= {"resource": 13 * engines, "wizard": 22 * bool(wizards)}
    assert {deck: real.ids(f"{deck} deck").total() for deck in sizes} == sizes
    assert all(real.is_mixed_face_down(f"{deck} deck") for deck in sizes if sizes[deck])
    if game == "castle-panic":
        assert dealt_and_left(real, "castle deck") == CASTLE_CARDS


def test_an_owners_own_set_up_from_box_values(rig, follow):
    values = {"left_out.plague-knights": 1, "left_out.war-wagon": 1, "starting.ogre": 2, "starting.orc": 1}
    values |= {"dealt.wizard": 1, "dealt.resource": 2, "harbingers.picked": 4, "harbingers.mixed": 1}
    game = "engines-and-wizards"
    rig.table.screens.boxes.enter_values(game, {f"{game}.set_up.{key}": n for key, n in values.items()})
    real, view = follow(game), rig.view
    pile, board = real.ids(PILE), real.ids("board")
    blind = Counter(token for token in pile if token.endswith("-harbinger"))
    assert real.is_mixed_face_down(PILE) and (blind.total(), pile.total()) == (4, view["pile_size"])
    assert pile - blind == {token: n for token, n in view["pile"].items() if "harbinger" not in token}
    assert {"plague-knights", "war-wagon"} <= real.ids(BOX).keys() and board >= Counter(ogre=2, orc=1)
    assert sorted(real.archer_ring) == sorted((each["arc"], each["kind"]) for each in view["monsters"])
    for seat in SEATS:
        groups = Counter(thing.group for thing in real.heaps[seat.lower()])
        assert groups == {"Castle cards": 2, "Wizard cards": 1, "Resource cards": 2}


def test_a_lone_player_leaves_the_breathtaker_out(follow):
    real = follow("engines-of-war", seats=("Ann",))
    assert "breathtaker-harbinger" in real.ids(BOX) and real.ids(PILE).total() == 47


@pytest.mark.parametrize("way", ["no-walls", "random-walls", "player-walls"])
def test_under_construction_with_an_overlord_who_gets_no_cards(rig, follow, way):
    real = follow("castle-panic", {"under-construction": way, "overlord": True})
    assert sorted(arc for what, arc in real.standing if what == "Wall") == rig.view["walls"]
    assert bool(rig.view["walls"]) == (way == "random-walls")
    assert real.given == Counter([("Ann", "Wall"), ("Bo", "Wall")] * (way == "player-walls"))
    assert [real.ids(seat).total() for seat in SEATS] == [6, 6, 0]


@pytest.mark.parametrize("no_moats", [False, True])
def test_kastles(follow, no_moats):
    real = follow("kastles", {"no-moats": no_moats}, SEATS[:2])
    for seat in SEATS[:2]:
        assert [real.ids(f"{seat}{part}").total() for part in ("", "'s walls", "'s royals")] == [5, 6, 1]
    pieces = GAMES["kastles"].pieces
    out = {card: pieces[card].count for card in ("moat", "boat") if no_moats}
    assert real.ids(BOX) == out | dict.fromkeys(real.ids("Ann's royals"), 2)
    assert real.is_mixed_face_down("deck")


@pytest.mark.parametrize(
    ("game", "options", "cast", "purples"),
    [
        ("kids-citadels", {}, "thief magician king bishop merchant warlord", None),
        ("citadels", {}, CAST, 0),
        ("citadels", {"rank-8": "diplomat", EXTRAS[0]: True}, CAST.replace("warlord", "diplomat"), 0),
        ("citadels", dict.fromkeys(EXTRAS[:5], True), CAST, 3),
    ],
)
def test_citadels(follow, game, options, cast, purples):
    """`purples` is how many more there are than usual."""
    real = follow(game, options, box="citadels")
    districts, pieces = dealt_and_left(real, "district deck"), GAMES["citadels"].pieces
    assert real.ids("character pack") == once(cast) and real.is_mixed_face_down("district deck")
    assert districts.total() == 54 + (
        0 if purples is None else sum(pieces[p].count for p in PURPLES) + purples
    )
    assert districts.keys() & set(EXTRAS) == options.keys() & set(EXTRAS)
    assert not ("graveyard" in districts and "diplomat" in cast)
    assert [(real.ids(seat).total(), real.given[seat, "gold"]) for seat in SEATS] == [(4, 2)] * 3
