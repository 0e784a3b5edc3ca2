"""Picking from a list by ear: with Next and Select, by number, or by name."""

from collections.abc import Mapping, Sequence
from itertools import chain, count

from controller.table.game.open_game import OpenGame
from engines.core.english import number, sentence, slug
from engines.core.line import Line
from engines.core.prompt import seat_of

_OFFERED = 3
_OFFERED_IN_FULL = 9


class Chooser:
    """A cursor over labels by id."""

    def __init__(
        self,
        labels: Mapping[str, str],
        *,
        first_is_default: bool = True,
        start: str = "",
        fixed: Mapping[str, int] | None = None,
        rack: Sequence[str | None] = (),
        aimed_at: Mapping[str, int] | None = None,
        plain: bool = True,
    ) -> None:
        """A `plain` list has bare numbers, unless one could be heard as part of the label beside it."""
        has_numbers = any(label[:1].isdecimal() or label[-1:].isdecimal() for label in labels.values())
        self._number_word = "" if plain and not has_numbers else "Choice "
        self.labels = labels
        self._ids = list(labels)
        self.self_numbered = all(item.isdecimal() for item in labels)
        self._numbers = _numbered(self._ids, fixed or {}, rack, aimed_at or {})
        self._number_of = {item: number for number, item in reversed(self._numbers.items())}
        self._default = start if start in labels else self._ids[0] if first_is_default and labels else None
        self._cursor: int | None = None
        self._digits = ""

    def read_out(self, most: int, short: Mapping[str, str] | None = None) -> str:
        entries = [self._entry(item, (short or {}).get(item)) for item in self._ids[:most]]
        if len(self._ids) > most:
            entries.append(sentence(f"and {number(len(self._ids) - most)} more"))
        return " ".join(entries)

    def offer(self, short: Mapping[str, str], *, whole: bool) -> Line:
        """A prompt's options. Brief speech leaves out the numbers, if they follow from the order."""
        size = len(self._ids)
        most = size if whole or size == _OFFERED + 1 else _OFFERED  # "one more" takes as long as naming it
        first = [sentence(short.get(item) or self.labels[item]) for item in self._ids[:most]]
        in_order = all(self.number_of(item) == str(place) for place, item in enumerate(self._ids, 1))
        brief = " ".join([*first, *["And more."] * (size > most)]) if in_order or self.self_numbered else None
        return Line(self.read_out(most, short), brief, full=self.read_out(max(most, _OFFERED_IN_FULL)))

    @property
    def keys(self) -> dict[str, str]:
        """The digits that take each item."""
        return {item: self.number_of(item) for item in self._ids}

    @property
    def untouched(self) -> bool:
        return self._cursor is None

    def echo(self, item: str) -> str:
        """A pressed number, said back with the start of its label."""
        return self._entry(item, self.labels[item].partition(",")[0]) if item in self.labels else ""

    def move(self, steps: int) -> str:
        """Go to the next or previous item, round the ends, and give its words."""
        before = self._cursor if self._cursor is not None else -1 if steps > 0 else 0
        self._cursor, self._digits = (before + steps) % len(self._ids), ""
        return self.current_words

    @property
    def current_words(self) -> str:
        return self._entry(self._ids[self._cursor or 0])

    def selected(self) -> str | None:
        self._digits = ""
        return self._default if self._cursor is None else self._ids[self._cursor]

    def press_digit(self, digit: str) -> tuple[str | None, bool]:
        """The item with the number so far, and whether it is final: in a long list, 1 may become 12."""
        offered = [number for number, item in self._numbers.items() if item in self.labels]
        typed = self._digits + digit
        typed = typed if any(number.startswith(typed) for number in offered) else digit
        item = self._numbers.get(typed)
        final = not any(other != typed and other.startswith(typed) for other in offered)
        self._digits = "" if final else typed
        if item is not None and item in self.labels:
            self._cursor = self._ids.index(item)
        return (item if final or item in self.labels else None), final

    def named(self, text: str) -> str | None:
        """The item with exactly this number, id or label."""
        name = slug(text)
        by_label = (item for item, label in self.labels.items() if slug(label) == name)
        return self._numbers.get(name) or (name if name in self.labels else next(by_label, None))

    def resembling(self, text: str) -> list[str]:
        """The items that have a word starting with each of these words."""
        wanted = slug(text).split("-")
        return [
            item
            for item, label in self.labels.items()
            if all(any(word.startswith(part) for word in slug(label).split("-")) for part in wanted)
        ]

    def number_of(self, item: str) -> str:
        return self._number_of[item]

    def _entry(self, item: str, label: str | None = None) -> str:
        prefix = "" if self.self_numbered else f"{self._number_word}{self.number_of(item)}, "
        return prefix + sentence(label or self.labels[item])


def _numbered(
    items: Sequence[str], fixed: Mapping[str, int], rack: Sequence[str | None], aimed_at: Mapping[str, int]
) -> dict[str, str]:
    """Items by number. A thing has one number in every list: an arc or a seat its own, and a card its slot.

    Beside fixed numbers, all others start with 1, so that each of 2 to 9 stays a single press.
    """
    numbers = {str(fixed[item]): item for item in sorted(fixed, key=lambda item: item in items)}
    slots = {
        f"{'1' * bool(fixed)}{slot}": card for slot, card in enumerate(rack, 1) if card and card in items
    }
    numbers |= slots
    for item in () if fixed else items:
        if own := item if item.isdecimal() else seat_of(item):
            numbers[str(own)] = item
    for item, seat in aimed_at.items():
        numbers.setdefault(str(seat), item)
    if fixed:
        free = chain(() if slots else range(11, 20), count(101))
    else:
        free = chain(range(9, 0, -1), count(11)) if numbers else chain(count(1))
    numbered = set(numbers.values())
    for item in items:
        if item not in numbered:
            numbers[next(number for number in map(str, free) if number not in numbers)] = item
    return numbers


def prompt_chooser(game: OpenGame | None) -> Chooser:
    if game is None or game.prompt is None or game.question is None:
        return Chooser({})
    question = game.question
    labels = {option: question.labels[option] for option in game.prompt.options}
    return Chooser(
        labels,
        # No draw or roll is likelier than another, so Select must not guess one.
        first_is_default=not game.prompt.real or len(labels) == 1,
        start=next((laid.suggests for laid in game.step.waiting if laid.suggests), question.default),
        fixed=question.numbers,
        rack=question.rack,
        aimed_at=question.aimed_at,
        plain=False,
    )
