"""Picking from a list by ear: with Next and Select, by number, or by name."""

from collections.abc import Mapping
from itertools import chain, count

from engines.core.english import number, sentence, slug
from engines.core.line import Line

_OFFERED = 3
_OFFERED_IN_FULL = 9


class Chooser:
    """A cursor over labels by id. Where every id is a number, as on a die, that is also its menu number."""

    def __init__(
        self,
        labels: Mapping[str, str],
        *,
        first_is_default: bool = True,
        start: str = "",
        fixed: Mapping[str, int] | None = None,
        plain: bool = True,
    ) -> None:
        """A `plain` list has bare numbers, unless one could be heard as part of the label beside it."""
        has_numbers = any(label[:1].isdecimal() or label[-1:].isdecimal() for label in labels.values())
        self._number_word = "" if plain and not has_numbers else "Choice "
        self.labels = labels
        self._ids = list(labels)
        self.self_numbered = all(item.isdecimal() for item in labels)
        self._number_of = (
            {item: item for item in labels} if self.self_numbered else _numbered(labels, fixed or {})
        )
        self._numbers = {number: item for item, number in self._number_of.items()}
        self._default = start if start in labels else self._ids[0] if first_is_default and labels else None
        self._cursor: int | None = None
        self._digits = ""

    def read_out(self, most: int, short: Mapping[str, str] | None = None) -> str:
        entries = [self._entry(item, (short or {}).get(item)) for item in self._ids[:most]]
        if len(self._ids) > most:
            entries.append(sentence(f"and {number(len(self._ids) - most)} more"))
        return " ".join(entries)

    def offer(self, short: Mapping[str, str], *, whole: bool) -> Line:
        """A prompt's options. Brief speech leaves out the numbers, which follow from the order."""
        size = len(self._ids)
        most = size if whole or size == _OFFERED + 1 else _OFFERED  # "one more" takes as long as naming it
        first = [sentence(short.get(item) or self.labels[item]) for item in self._ids[:most]]
        brief = " ".join([*first, *["And more."] * (size > most)])
        return Line(self.read_out(most, short), brief, full=self.read_out(max(most, _OFFERED_IN_FULL)))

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
        typed = self._digits + digit if self._digits + digit in self._numbers else digit
        item = self._numbers.get(typed)
        final = not any(other != typed and other.startswith(typed) for other in self._numbers)
        self._digits = "" if final else typed
        if item is not None and item in self.labels:
            self._cursor = self._ids.index(item)
        return item, final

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


def _numbered(labels: Mapping[str, str], fixed: Mapping[str, int]) -> dict[str, str]:
    """Beside fixed numbers, all others start with 1, so that each of 2 to 9 stays a single press."""
    free = chain(range(11, 20), count(101)) if fixed else count(1)
    numbers = {item: fixed.get(item) or next(free) for item in labels}
    return {item: str(number) for item, number in {**fixed, **numbers}.items()}
