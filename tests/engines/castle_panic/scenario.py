"""A position, some answers, and what came of them.

    game = base("orc 1 archer", "troll 2 knight health=1", hand="red-archer tar").play("red-archer")
    assert game.monsters == ["orc 1 archer health=1", "troll 2 knight health=1"]

Monsters get the ids m1, m2 and so on. Tokens and dice are real, so a test names each, and Done stops at the
first token of phase 6. Cards are virtual unless `cards="table"`. Other keywords are fields of the position.
"""

from collections import Counter
from functools import partial

from engines.core.testing.scene import Scene
from tests.support.invariants import open_game

DRAW = {"phase": "draw-monsters"}
SLAYER = {"master-slayer": True}
ALL = [1, 2, 3, 4, 5, 6]
_COUNTS = ("health", "flames")


class Scenario(Scene):
    def __init__(self, game, players=2, seed=1, **request):
        super().__init__(open_game(game, players, seed, **request))

    def __getitem__(self, field):
        return self.view[field]

    @property
    def settled(self):
        return self.asks in (None, "action", "token")

    @property
    def winners(self):
        return self.match.result and list(self.match.result.winners)

    @property
    def monsters(self):
        """As a test writes them, oldest first. Full health and an unhurt crew go without saying."""
        view = self.view
        return [_written(monster, view["max_health"]) for monster in view["monsters"]]

    @property
    def equipment(self):
        return ["{kind} {arc} {ring}".format(**item) for item in self["equipment"]]


def _written(monster, most):
    words = ["{kind} {arc} {ring}".format(**monster)]
    words += [f"health={monster['health']}"] * (monster["health"] != most[monster["kind"]])
    words += [f"flames={monster['flames']}"] if "flames" in monster else []
    words += [mark for mark in ("tarred", "lodged") if mark in monster]
    return " ".join(words)


def placed(text):
    """ "orc 1 archer health=1 tarred" as a position has it."""
    kind, arc, ring, *marks = text.split()
    fields = {"kind": kind, "arc": int(arc), "ring": ring}
    for name, _, value in (mark.partition("=") for mark in marks):
        fields[name] = int(value) if name in _COUNTS else True
    return fields


def from_position(game, *monsters, hand="", other="", players=2, options=None, cards="virtual", **position):
    """`hand` is seat 1's, and `other` is seat 2's. `equipment` is written like Monsters."""
    kinds = ["tracked"] * players if isinstance(players, int) else players
    held = [hand, other, *[""] * len(kinds)]
    hands = [None if kind == "trusted" else cards.split() for kind, cards in zip(kinds, held, strict=False)]
    position = {"hands": hands, "monsters": [placed(each) for each in monsters], **position}
    if "equipment" in position:
        position["equipment"] = [placed(each) for each in position["equipment"]]
    if "weapons" in position:
        position["keep"] = {"weapons": position.pop("weapons").split()}
    chance = {"cards": cards, "tokens": "table", "dice": "table"}
    return Scenario(game, kinds, position=position, options=options, chance=chance)


def cards_of(game, deck, but=""):
    """Every card of a deck except these, as a position's discards or banished cards."""
    box = open_game(game, 2, 1).rules.box
    return list((Counter(box.deck_cards(deck)) - Counter(but.split())).elements())


def without(*arcs):
    return [arc for arc in ALL if arc not in arcs]


base = partial(from_position, "castle-panic")
engines = partial(from_position, "engines-of-war")
wizards = partial(from_position, "wizards-tower")
both = partial(from_position, "engines-and-wizards")
