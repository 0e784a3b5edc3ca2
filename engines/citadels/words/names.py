"""How players, cards and verbs are named."""

from collections.abc import Iterable

from engines.citadels.box import CHARACTERS, DISTRICTS, Box, name
from engines.citadels.state import District
from engines.core.english import counted, listed
from engines.core.line import Line

VERBS = {
    "done": "Done",
    "nobody": "Nobody",
    "take-gold": "Take gold",
    "draw": "Draw",
    "income": "Collect income",
    "murder": "Murder",
    "rob": "Rob",
    "swap-hands": "Swap hands",
    "redraw": "Get new cards",
    "take-card": "Take a card",
    "destroy": "Destroy",
    "trade": "Trade districts",
    "beautify": "Beautify",
    "use-laboratory": "Use the Laboratory",
    "use-smithy": "Use the Smithy",
    "use-museum": "Use the Museum",
    "use-armory": "Use the Armory",
}
CLOSE = 2
"""A city that needs no more districts than this is worth a warning."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def nth_card(place: int) -> str:
    return f"the {_ORDINALS[place - 1]} card" if place <= len(_ORDINALS) else f"card {place}"


def gold(amount: int) -> str:
    return f"{amount or 'no'} gold"


def districts(count: int) -> str:
    return counted(count, "district")


def cards(count: int) -> str:
    return counted(count, "card")


def points(count: int) -> str:
    return f"{count or 'no'} point{'' if count == 1 else 's'}"


def the(pieces: Iterable[str], last: str = "and") -> str:
    return listed((f"the {name(card)}" for card in pieces), last)


def instruction(text: str, rule: str | None = None) -> Line:
    """What to do with the real pieces, which is no part of the story."""
    return Line(text, rule=rule, story="")


class Names:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.who = box.who
        self.real = box.real_cards
        self.moves_pieces = box.real_cards and box.real_board
        """Whether there are real cities, to be kept in step."""

    def all_of(self, seats: Iterable[int], last: str = "and") -> str:
        return listed(map(self.who, seats), last)

    def card(self, card: str, price: int | None = None) -> str:
        cost = self.box.cost(card) if price is None else price
        return f"{name(card)}, {DISTRICTS[card].color}, costs {gold(cost)}"

    def built(self, district: District) -> str:
        extras = [counted(district.coins, "coin")] * bool(district.coins)
        extras += [cards(len(district.tucked))] * bool(district.tucked)
        return name(district.kind) + (f" with {listed(extras)}" if extras else "")

    def power(self, character: str) -> str:
        each = CHARACTERS[character]
        earns = f" Each {each.color} district earns 1 gold." if each.color else ""
        return ((self.box.kids and each.kids) or each.text) + earns
