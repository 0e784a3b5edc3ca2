"""A game of Kastles without the table around it, for scenario tests."""

from engines.core.testing import scene as kit
from engines.core.testing.setups import setup_for
from engines.kastles.game import GAMES

GAME = GAMES["kastles"]
OPTIONAL_RULES = ("do-or-die", "smoking-dragon", "curve-ball-crucible", "snatch-n-grab", "chain-blasts")
# A box whose copies differ, with a red dot on some Jackos and off some Waters.
MIXED_BOX = {
    "gunpowder-2-plain": 6,
    "gunpowder-3-plain": 5,
    "flaming-arrow": 10,
    "jacko-2-plain": 5,
    "jacko-5-dot": 4,
    "saboteur": 8,
    "water-3-dot": 4,
    "water-2-plain": 4,
    "catapult-5-plain": 4,
    "catapult-0-plain": 3,
    "thieves-5-plain": 4,
    "thieves-8-plain": 2,
    "spy": 6,
    "crucible": 5,
    "moat": 2,
    "boat": 2,
    "dragon": 1,
    "wizard": 1,
}


def make_setup(seats=2, *, rules=(), real=False, box=(), **fields):
    """`seats` is a number of tracked seats, or a list of kinds."""
    real = real or (not isinstance(seats, int) and "trusted" in seats)
    return setup_for(
        "kastles",
        seats,
        cards="table" if real else "virtual",
        options=dict.fromkeys(rules, True),
        box={f"kastles.{key}": value for key, value in dict(box).items()},
        **fields,
    )


class Scene(kit.Scene):
    def __init__(self, setup):
        super().__init__(GAME.open(setup))
        self.setup = setup

    def kastle(self, seat):
        return self.view["kastles"][seat - 1]

    def walls(self, seat):
        return self.kastle(seat)["walls"]


def scene(*hands, kastles=(), position=(), **setup):
    """Ann's turn, with these hands: a string of cards, or a number of them for a trusted seat.

    `kastles` has the fields of those that are not as new, by seat.
    """
    trusted = [isinstance(hand, int) for hand in hands]
    fields = {
        "hands": [None if isinstance(hand, int) else hand.split() for hand in hands],
        "hand_sizes": [hand if isinstance(hand, int) else None for hand in hands],
        "kastles": [dict(kastles).get(seat) for seat in range(1, len(hands) + 1)],
    }
    seats = setup.pop("seats", ["trusted" if each else "tracked" for each in trusted])
    return Scene(make_setup(seats, position=fields | dict(position), **setup))
