"""How seats, cards, walls and kastles are named."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core.english import article, counted, listed, number, sentence
from engines.core.line import Line, Sound
from engines.core.rack import slots_of
from engines.kastles.box import Box, Run
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.state import Deed, Kastle, State

_UNCOUNTED = (Kind.GUNPOWDER, Kind.WATER, Kind.THIEVES)
_ATTACKS = {
    Deed.STRIKE: "boulders are flying at",
    Deed.IGNITE: "Flaming Arrow is flying at",
    Deed.BURN_BOAT: "Flaming Arrows are flying at",
    Deed.DRAGON: "Dragon is flying at",
    Deed.SABOTAGE: "Saboteur is climbing",
}


def walls(run: Sequence[int], noun: str = "wall") -> str:
    """ "wall 3", "walls 1 and 2"."""
    return f"{noun}{'s' if len(run) > 1 else ''} {listed(run)}"


def boulders(count: int) -> str:
    """In digits, as they are added up."""
    return f"{count} boulder{'s' * (count != 1)}"


def verb(run: Sequence[object], singular: str, plural: str) -> str:
    return singular if len(run) == 1 else plural


class Names:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.who = box.who
        self._moves_pieces = box.real_cards and box.real_board

    def whose(self, seat: int) -> str:
        return f"{self.who(seat)}'s"

    def walls_of(self, seat: int, run: Run) -> str:
        return f"{self.whose(seat)} {walls(run)}"

    def yours(self, kastle: Kastle, cards: Iterable[str]) -> str:
        """ "your Spy in slot 1 and two Jackos in slots 2 and 4"."""
        words = []
        for card, count in Counter(cards).items():
            kind, slots = self.box.kind(card), slots_of(kastle.rack, card)[:count]
            name = self.card(card) if count == 1 else f"{number(count)} {self.box.plural(kind)}"
            words.append(f"{name} in {walls(slots, 'slot')}" if self.box.real_cards else name)
        return f"your {listed(words)}"

    def card(self, card: str) -> str:
        return "Kingster and Queenie" if card == ROYAL else self.box.cards[card].name

    def one(self, kind: Kind) -> str:
        """ "a Jacko", "Water"."""
        name = self.box.name(kind)
        if kind in (Kind.DRAGON, Kind.WIZARD):
            return f"the {name}"
        return name if kind in _UNCOUNTED else article(name)

    def several(self, cards: Iterable[str]) -> str:
        """ "two Jackos and Water"."""
        kinds = Counter(map(self.box.kind, cards))
        return listed(
            self.one(kind) if count == 1 else f"{number(count)} {self.box.plural(kind)}"
            for kind, count in kinds.items()
        )

    def printed(self, card: str) -> str:
        """ "Water, 3 boulders, red dot"."""
        each = self.box.cards[card]
        return ", ".join(
            filter(
                None, (each.name, boulders(each.boulders) if each.boulders else "", "red dot" * each.red_dot)
            )
        )

    def distinct(self, card: str) -> str:
        """The name, with what is printed on it only where copies differ."""
        differs = card != ROYAL and len(self.box.of_kind(self.box.kind(card))) > 1
        return self.printed(card) if differs else self.card(card)

    def slot(self, kastle: Kastle, card: str, skip: int = 0) -> str:
        """ ", slot 2", for the copy after `skip` others. Only real cards stand in a rack."""
        slots = slots_of(kastle.rack, card)
        return f", slot {slots[skip]}" if self.box.real_cards and slots[skip:] else ""

    def held(self, kastle: Kastle, card: str) -> str:
        return self.distinct(card) + self.slot(kastle, card)

    def news(
        self,
        text: str,
        chore: str = "",
        *,
        brief: str | None = None,
        sound: Sound | None = None,
        rule: str = "",
        deed: str = "",
        gist: str = "",
    ) -> Line:
        """The news, then what to do with the real cards, if there are any."""
        whole = f"{text} {chore}" if chore and self._moves_pieces else text
        brief = text if brief is None else brief
        return Line(whole, brief, sound=sound, rule=rule or None, story=text, deed=deed, gist=gist)

    def place(self, kastle: Kastle, wall: int) -> str:
        """What is special about a place: "a Spy, with Gunpowder"."""
        place = kastle.places[wall]
        if not place.standing:
            return "a gap, with a Jacko rebuilding" if place.jacko else "a gap"
        royal = ("the royal card" if len(kastle.royal) == 1 else "maybe the royal card") * (
            wall in kastle.royal
        )
        laid = f"with {self.several(place.laid)}" if place.laid else ""
        return ", ".join(filter(None, ("a Spy" * place.spy, royal, laid)))

    def grounds(self, kastle: Kastle) -> str:
        """ "two Catapults and a Moat"."""
        return self.several(kastle.grounds)

    def standing(self, seat: int, kastle: Kastle) -> str:
        return f"{self.who(seat)} " + (
            f"has {counted(len(kastle.walls), 'wall')}" if kastle.walls else "is out"
        )

    def scores(self, state: State) -> str:
        """The strongest first."""
        ranked = sorted(state.kastles.items(), key=lambda each: -len(each[1].walls))
        return " ".join(f"{self.standing(seat, kastle)}." for seat, kastle in ranked)

    def kastle(self, seat: int, kastle: Kastle) -> str:
        """All that is public about one kastle."""
        if not kastle.walls:
            return f"{self.who(seat)} is out."
        count, fallen = len(kastle.walls), [wall for wall in kastle.places if wall not in kastle.walls]
        which = f"all but {walls(fallen, 'number')}" if len(fallen) < count else walls(kastle.walls, "number")
        standing = f"{counted(count, 'wall')}, {which}" if fallen else "all six walls"
        grounds = self.grounds(kastle)
        notes = (
            (kastle.gunpowder, "has Gunpowder", "have Gunpowder"),
            (kastle.saboteurs, "has a Saboteur", "have Saboteurs"),
            (kastle.jackos, "is being rebuilt", "are being rebuilt"),
            (kastle.spies, "is a Spy", "are Spies"),
            (kastle.royal, "is the royal card", "hide the royal card"),
        )
        first = f"{self.who(seat)} has {standing}{f', with {grounds}' if grounds else ''}."
        return " ".join(
            [first, *(sentence(f"{walls(run)} {verb(run, *note)}") for run, *note in notes if run)]
        )

    def attack(self, state: State, whose: str = "") -> str:
        """The attack that waits for its answer, if there is one. `whose` replaces the target's name."""
        if (attack := state.attack) is None:
            return ""
        aim = f"{whose or self.whose(attack.target)} {walls(attack.walls) if attack.walls else 'Boat'}"
        return f"{self.whose(state.turn.seat)} {_ATTACKS[attack.deed]} {aim}."

    def turn(self, state: State) -> str:
        if len(state.survivors) == 1:
            return f"{self.who(state.survivors[0])} has won."
        if not state.turns:
            return "The game is being set up."
        return f"It is {self.who(state.turn.seat)}'s turn. {self.attack(state)}".strip()
