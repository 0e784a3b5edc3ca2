"""A game of Kastles without the table around it, for scenario tests."""

from engines.core.match import Match
from engines.core.setup import Medium, Seat, SeatKind, Setup
from engines.kastles.game import GAMES

GAME = GAMES["kastles"]
NAMES = ("Ann", "Bo", "Cy", "Di")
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


def make_setup(seats=2, *, rules=(), real=False, seed="1", box=(), **fields):
    """`seats` is a number of tracked seats, or a list of kinds."""
    kinds = ["tracked"] * seats if isinstance(seats, int) else seats
    return Setup(
        "kastles",
        tuple(Seat(name, SeatKind(kind)) for name, kind in zip(NAMES, kinds, strict=False)),
        str(seed),
        cards=Medium.TABLE if real or "trusted" in kinds else Medium.VIRTUAL,
        options=dict.fromkeys(rules, True),
        box={f"kastles.{key}": value for key, value in dict(box).items()},
        **fields,
    )


class Scene:
    def __init__(self, setup):
        self.engine = GAME.open(setup)
        self.match = Match.start(self.engine.rules)
        self.private = {}
        self.said = self._narrate()

    @property
    def state(self):
        return self.match.state

    @property
    def prompt(self):
        return self.match.prompt

    @property
    def options(self):
        return [*self.prompt.options]

    @property
    def asked(self):
        return self.prompt.kind, self.prompt.seat

    @property
    def question(self):
        return self.engine.narrator.question(self.state, self.prompt)

    @property
    def view(self):
        return self.engine.rules.view(self.state, None)

    def kastle(self, seat):
        return self.view["kastles"][seat - 1]

    def walls(self, seat):
        return self.kastle(seat)["walls"]

    def hand(self, seat):
        return self.engine.rules.view(self.state, seat)["hands"][seat - 1]

    def play(self, *answers):
        """Returns the public news."""
        news = []
        for answer in answers:
            (option,) = self.prompt.shortcuts.get(answer, [answer])
            self.match.answer(option)
            news.append(self._narrate())
            if self.match.between_actions:
                assert self.engine.rules.faults(self.state) == []
        self.said = " ".join(filter(None, news))
        return self.said

    def correct(self, *answers):
        self.match = self.match.correction()
        return self.play(*answers)

    def refusal(self, attempt):
        assert attempt not in self.prompt.options and attempt not in self.prompt.shortcuts
        return self.engine.narrator.refusal(self.state, self.prompt, attempt).text

    def ask(self, topic, viewer=None):
        return self.engine.guide.answer(self.state, self.prompt, topic, viewer)

    def look(self, piece, viewer):
        return self.engine.guide.look(self.state, self.prompt, piece, viewer)

    def _narrate(self):
        events = self.match.take_events()

        def words(audience):
            lines = self.engine.narrator.narrate([each for each in events if each.audience == audience])
            return " ".join(line.text for line in lines)

        self.private = {seat: words((seat,)) for seat in self.state.kastles}
        return words(None)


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
