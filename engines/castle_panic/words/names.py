"""The words for seats, pieces, places and amounts."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.castle_panic.board import Ring, Space, color_of
from engines.castle_panic.box import Box
from engines.castle_panic.events import Seen
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, State
from engines.core.english import article, counted, grouped, listed, number
from engines.core.rack import Held

_OTHERS = {
    "wall": "Wall",
    "fortify": "Fortify token",
    "tower": "Tower",
    "keep": "Keep",
    "wizards-tower": "Wizard's Tower",
    "kings-tower": "King's Tower",
    "final-charge": "Final Charge",
}


def ring(which: Ring) -> str:
    """It is called a ring, so that it cannot pass for a card."""
    return "the Forest" if which is Ring.FOREST else f"the {which.capitalize()} ring"


def place(space: Space) -> str:
    """ "the Knight ring of arc 1"."""
    return f"{ring(space.ring)} of arc {space.arc}"


def colored(space: Space) -> str:
    """ "the Forest of arc 5, blue", where the color helps to choose a card."""
    return f"{place(space)}, {color_of(space.arc)}"


def health(points: int) -> str:
    """ "two health"."""
    return f"{number(points)} health"


def arcs(numbers: Iterable[int]) -> str:
    distinct = list(dict.fromkeys(numbers))
    return f"arc{'s' * (len(distinct) != 1)} {listed(distinct)}"


def structure(name: str) -> str:
    """From an id such as wall-3."""
    kind, _, arc = name.partition("-")
    return f"the {_OTHERS[kind]}" + (f" in arc {arc}" if arc else "")


def towers_standing(count: int) -> str:
    return "Only one Tower stands." if count == 1 else f"{number(count).capitalize()} Towers stand."


class Names:
    def __init__(self, box: Box[Play]) -> None:
        self.box = box
        self.who = box.who

    def piece(self, name: str) -> str:
        known = self.box.pieces.get(name) or self.box.verbs.get(name)
        return known.name if known else _OTHERS.get(name, name)

    def pieces(self, names: Iterable[str]) -> str:
        """Tokens: "two Orcs and a Troll"."""
        return grouped(map(self.piece, names))

    def cards(self, names: Iterable[str], last: str = "and") -> str:
        """ "two Red Archers and Tar"."""
        return listed(
            (self.piece(card) if n == 1 else self._copies(card, n) for card, n in Counter(names).items()),
            last,
        )

    def some(self, names: Iterable[str]) -> str:
        """Cards in a story: "a Red Archer, two Rope and Tar"."""
        return listed(
            self._copies(card, n)
            if n > 1
            else article(self.piece(card))
            if self.box.cards[card].role
            else self.piece(card)
            for card, n in Counter(names).items()
        )

    def amounts(self, resources: Iterable[str]) -> str:
        """ "two Rope and one Wood"."""
        return listed(self._copies(card, n) for card, n in Counter(resources).items())

    def slotted(self, held: Iterable[Held]) -> str:
        """With each card's slot, where there is a real rack."""
        held = list(held)
        if not (self.box.real_cards and all(each.slot for each in held)):
            return self.cards(each.card for each in held)
        return listed(f"{self.piece(each.card)} from slot {each.slot}" for each in held)

    def decks(self, names: Sequence[str]) -> str:
        return listed((self.box.decks[name].name for name in names), "or")

    def task(self, task: str) -> str:
        return f"the {self.piece(task)}"

    def monster(self, seen: Seen) -> str:
        """Without its place. Its state is named only to tell it from another: "Troll with two health"."""
        if not seen.confusable:
            return self.piece(seen.kind)
        flames = f" and {counted(seen.flames, 'flame')}" if seen.flames else ""
        return f"{'tarred ' * seen.tarred}{self.piece(seen.kind)} with {health(seen.health)}{flames}"

    def state_of(self, monster: Monster) -> str:
        """ "with two health and one flame, tarred". The "with" keeps its number from an arc's."""
        has = [
            "" if self.box.monsters[monster.kind].untouchable else health(monster.health),
            f"a crew of {counted(len(monster.crew), 'Orc')}" if monster.crew else "",
            counted(monster.flames, "flame") if monster.flames else "",
        ]
        marks = [
            f"with {listed(filter(None, has))}" * any(has),
            "tarred" * monster.tarred,
            "lodged" * monster.lodged,
        ]
        return ", ".join(filter(None, marks)) or "waiting"

    def described(self, monster: Monster) -> str:
        """ "Troll in the Knight ring of arc 1, with two health"."""
        return f"{self.piece(monster.kind)} in {place(monster.space)}, {self.state_of(monster)}"

    def keep(self, state: State) -> str:
        if state.keep is None:
            return ""
        if not state.keep.standing:
            return "The Keep has fallen."
        weapons = listed(map(self.task, state.keep.weapons))
        return f"The Keep faces {state.keep.facing}" + (f", with {weapons}." if weapons else ".")

    def engineer(self, state: State) -> str:
        work = state.engineer
        if work is None:
            return ""
        if work.task is None:
            return "The Engineer has no task."
        needs = self.amounts(self.box.task_needs(state))
        return f"The Engineer is building {self.task(work.task)}, which needs {needs}."

    def _copies(self, card: str, count: int) -> str:
        name, kind = self.piece(card), self.box.cards[card]
        return counted(count, name, None if kind.role else name)
