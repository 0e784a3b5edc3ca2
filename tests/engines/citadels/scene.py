"""A game to arrange, play and listen to, with no table around it."""

from engines.catalog import GAMES
from engines.citadels.box import RANKS
from engines.core.testing import scene as kit
from engines.core.testing.setups import setup_for

KIDS = "kids-citadels"
SIX = ["temple", "church", "tavern", "market", "watchtower", "prison"]
SEVEN = [*SIX, "docks"]
EIGHT = [*SEVEN, "harbor"]


class Scene(kit.Scene):
    def __init__(self, game, seats, **settings):
        super().__init__(GAMES[game].open(setup_for(game, seats, **settings)))

    def skip_to(self, character):
        """Everyone before it takes gold and declines the rest."""
        while self.view["character"] != character:
            self._decline()
        return self

    def finish_round(self):
        news = []
        while self.view["phase"] == "turns":
            news += self._decline().news
        self.news = news
        return self

    def _decline(self):
        return self.play("take-gold" if "take-gold" in self.options else "done")

    def hand(self, seat):
        return sorted(super().hand(seat))

    def city(self, seat):
        return [district["kind"] for district in self.view["cities"][seat - 1]]

    @property
    def gold(self):
        return self.view["gold"]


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
