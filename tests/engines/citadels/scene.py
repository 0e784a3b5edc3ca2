"""A game to arrange, play and listen to, with no table around it."""

from engines.catalog import GAMES
from engines.citadels.box import RANKS
from engines.core.match import Match
from engines.core.setup import Medium, Seat, SeatKind, Setup

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
KIDS = "kids-citadels"
SIX = ["temple", "church", "tavern", "market", "watchtower", "prison"]
SEVEN = [*SIX, "docks"]
EIGHT = [*SEVEN, "harbor"]


def setup(game, seats, *, seed=1, cards="virtual", dice="virtual", board="table", **more):
    """`seats` is a number of tracked seats, or their kinds."""
    kinds = ["tracked"] * seats if isinstance(seats, int) else seats
    players = tuple(Seat(name, SeatKind(kind)) for name, kind in zip(NAMES, kinds, strict=False))
    return Setup(
        game, players, str(seed), cards=Medium(cards), dice=Medium(dice), board=Medium(board), **more
    )


class Scene:
    """The people answer for every seat. `said` is what the last answers brought, for all to hear."""

    def __init__(self, game, seats, **settings):
        self.engine = GAMES[game].open(setup(game, seats, **settings))
        self.match = Match.start(self.engine.rules)
        self.do()

    def do(self, *options):
        for option in options:
            assert option in self.options, (option, self.prompt.kind, self.options)
            self.match.answer(option)
        self._events = self.match.take_events()
        if self.match.between_actions:
            assert self.engine.rules.faults(self.state) == []
        return self

    def skip_to(self, character):
        """Everyone before it takes gold and declines the rest."""
        while self.view["character"] != character:
            self.do("take-gold" if "take-gold" in self.options else "done")
        return self

    def finish_round(self):
        self._events, events = [], []
        while self.view["phase"] == "turns":
            events += self.do("take-gold" if "take-gold" in self.options else "done")._events
        self._events = events
        return self

    def correct(self, *options):
        self.match = self.match.correction()
        return self.do(*options)

    def told(self, seat):
        events = [event for event in self._events if event.audience == (seat and (seat,))]
        return " ".join(line.text for line in self.engine.narrator.narrate(events))

    def ask(self, topic, seat=None):
        return self.engine.guide.answer(self.state, self.prompt, topic, seat)

    def look(self, piece, seat):
        return self.engine.guide.look(self.state, self.prompt, piece, seat)

    def refusal(self, attempt):
        assert attempt not in self.options
        return self.engine.narrator.refusal(self.state, self.prompt, attempt).text

    def hand(self, seat):
        return sorted(self.engine.rules.view(self.state, seat)["hands"][seat - 1])

    def city(self, seat):
        return [district["kind"] for district in self.view["cities"][seat - 1]]

    said = property(lambda self: self.told(None))
    state = property(lambda self: self.match.state)
    prompt = property(lambda self: self.match.prompt)
    options = property(lambda self: list(self.prompt.options))
    view = property(lambda self: self.engine.rules.view(self.state, None))
    gold = property(lambda self: self.view["gold"])
    question = property(lambda self: self.engine.narrator.question(self.state, self.prompt))


def _padded(given, count, filler):
    return [*given, *[filler] * (count - len(given))]


def _turns(game, characters, hands, cities, gold, settings, position):
    count = len(characters)
    position |= {
        "characters": [each.split() for each in characters],
        "hands": _padded(hands, count, []),
        "cities": _padded(cities, count, []),
        "gold": _padded(gold, count, 2),
    }
    return Scene(game, settings.pop("seats", count), position=position, **settings)


def kids(*characters, hands=(), cities=(), gold=(), **position):
    """Just after the draft, with real dice, so that a test says what they show."""
    return _turns(KIDS, characters, hands, cities, gold, {"dice": "table"}, position)


def classic(*characters, hands=(), cities=(), gold=(), options=None, settings=None, **position):
    """Just after the draft. Any bonus character or extra district that is named is in the game."""
    words = repr((characters, hands, cities)).replace("'", " ").split()
    chosen = {f"rank-{rank}": card for rank, cards in RANKS.items() for card in cards if card in words}
    chosen |= {card: True for card in GAMES["citadels"].options if card in words}
    settings = {"options": chosen | (options or {}), **(settings or {})}
    return _turns("citadels", characters, hands, cities, gold, settings, position)
