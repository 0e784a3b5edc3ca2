"""The set-up that an owner's rulebook gives for a game with Engines of War, as box values of that game."""

from collections import Counter
from collections.abc import Iterator

from engines.castle_panic.board import ARCS
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.setting_up import plain_monsters
from engines.core.box import BoxValue
from engines.core.english import counted, plural
from engines.core.errors import InvalidError

_LEFT_OUT, _STARTING, _DEALT, _OTHER = "left_out", "starting", "dealt", "harbingers"
_GROUPS = {
    _LEFT_OUT: "Tokens left out at set-up",
    _STARTING: "Starting Monsters",
    _DEALT: "Starting hands",
    _OTHER: "Harbingers",
}
_MOST_DEALT = 2
"""Of one deck, so that two decks fit in the smallest hand."""


class OwnSetUp(Addon[Play]):
    """`usual` is the game's box with the stand-in set-up."""

    def __init__(self, usual: Box[Play]) -> None:
        self._usual, self._stand_ins = usual, usual.stand_ins
        self._values = dict(self._tokens_left_out())
        if usual.blind:  # with Engines of War alone, the rest of the set-up is known
            self._values |= self._with_wizards_tower()

    @property
    def values(self) -> dict[str, BoxValue]:
        return {value.key: value for value in self._values.values()}

    def adjust(self, box: Box[Play]) -> None:
        parts: dict[str, Counter[str]] = {part: Counter() for part in _GROUPS}
        for (part, name), value in self._values.items():
            parts[part][name] = value.given(box.setup.box)
            box.own_set_up |= parts[part][name] != value.value
        box.removed = parts[_LEFT_OUT] + box.crews
        if not self._usual.blind:
            return
        box.starters, box.dealt = [*parts[_STARTING].elements()], dict(+parts[_DEALT])
        box.harbingers = parts[_OTHER]["picked"]
        for token in box.tokens.values() if parts[_OTHER]["mixed"] else ():
            if token.brings and token.id not in box.monsters:
                box.alter(token.id, blind=True)
        if reasons := [*_faults(box)]:
            raise InvalidError(*(f"Under Box values, {reason}." for reason in reasons))

    def _value(
        self, part: str, name: str, label: str, stand_in: int, most: int
    ) -> tuple[tuple[str, str], BoxValue]:
        key = f"{self._usual.setup.game}.set_up.{part}.{name}"
        older = f"engines-of-war.left_out.{name}" if part == _LEFT_OUT else ""
        return (part, name), BoxValue(key, label, stand_in, range(most + 1), False, _GROUPS[part], older)

    def _tokens_left_out(self) -> Iterator[tuple[tuple[str, str], BoxValue]]:
        box = self._usual
        crews, starters = box.crews, Counter(box.starters)
        for token in box.tokens.values():
            if token.drawn:
                label = f"{token.name} tokens left out" + ", beside the crews" * (token.id in crews)
                most = self._most_copies(token.id) - crews[token.id] - starters[token.id]
                yield self._value(_LEFT_OUT, token.id, label, (box.removed - crews)[token.id], most)

    def _with_wizards_tower(self) -> dict[tuple[str, str], BoxValue]:
        box = self._usual
        harbingers = [token for token in box.tokens.values() if token.brings and token.id not in box.monsters]
        values = [
            self._value(_OTHER, "picked", "Harbingers picked unseen", box.harbingers, len(harbingers)),
            self._value(_OTHER, "mixed", "The pick includes those of Engines of War, 1 for yes", 0, 1),
        ]
        for kind in plain_monsters(box):
            label = f"{box.monsters[kind].name} tokens that start on the board"
            values.append(self._value(_STARTING, kind, label, 0, min(self._most_copies(kind), len(ARCS))))
        for deck in box.decks.values():
            if deck.id != "castle":
                label = f"{deck.name} cards in a starting hand"
                values.append(self._value(_DEALT, deck.id, label, deck.dealt, _MOST_DEALT))
        return dict(values)

    def _most_copies(self, name: str) -> int:
        """The count of some tokens is itself a stand-in."""
        token = self._usual.tokens[name]
        count = self._stand_ins.get(f"{token.box}.monsters.{name}.count")
        return count.allowed[-1] if count else token.count


def _faults(box: Box[Play]) -> Iterator[str]:
    heap, named = Counter(box.starting_pile()), Counter(box.starters)
    if len(box.starters) > len(ARCS):
        yield f"{len(box.starters)} Monsters start on the board, which has room for {len(ARCS)}"
    for kind in named - heap:
        name = box.monsters[kind].name
        yield f"the board starts with {counted(named[kind], name)}, but too many {plural(name)} are left out"
    early = [kind for kind in plain_monsters(box) if box.tokens[kind].box in box.numbers["starting_boxes"]]
    if sum((heap - named)[kind] for kind in early) < len(ARCS) - len(box.starters):
        yield "so many tokens are left out that the six starting Monsters cannot be drawn"
