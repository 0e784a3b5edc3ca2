"""Which lines in a picture are a name. A card's text names other pieces, so a name must stand by itself."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from controller.table.tags.sight import Print
from controller.table.tags.spelling import LOOKALIKE, distance, letters

_MOST_LINES = 4
_PROSE_WORDS = 4
_MARGIN = 1.5
"""How much nearer a misread name must be than any other."""
_CORNER_NUMBERS = re.compile(r"^\W*\d\b\W*|^\d(?=[A-Z][a-z])|\W*\d\W*$")


@dataclass(frozen=True)
class Title:
    lines: tuple[Print, ...]
    read: str
    """As `letters` gives it, like the names."""
    names: tuple[str, ...]
    """Those that it could be, the nearest first."""
    sure: bool

    @property
    def top(self) -> Print:
        return self.lines[0]

    @property
    def height(self) -> float:
        return max(line.height for line in self.lines)

    def is_near(self, line: Print, heights: float) -> bool:
        reach = heights * self.height
        return any(
            abs(right) < reach + (own.length + line.length) / 2 - self.height and abs(down) < reach
            for own in self.lines
            for right, down in [own.offset(line)]
        )

    def text(self, lines: Sequence[Print]) -> list[Print]:
        """What is printed under it, on the same card."""
        top = self.top
        return [
            line
            for line in lines
            for right, down in [top.offset(line)]
            if line not in self.lines and top.runs_with(line) and 0 < down < 16 * self.height
            if abs(right) < line.length / 2 + 1.5 * self.height
        ]


def find(lines: Sequence[Print], names: Collection[str]) -> list[Title]:
    """At most one for each block of lines."""
    found = []
    for block in _blocks([line for line in lines if sum(map(str.isalpha, line.text)) > 1]):
        titles = [title for run in _runs(block) if (title := _title(run, block, names))]
        found += sorted(titles, key=lambda title: (title.sure, len(title.read)))[-1:]
    return found


def _blocks(lines: Sequence[Print]) -> list[list[Print]]:
    """Lines that stand together, in reading order."""
    blocks: list[list[Print]] = []
    for line in lines:
        joined = [block for block in blocks if any(_adjoin(line, other) for other in block)]
        blocks = [block for block in blocks if block not in joined]
        blocks.append([line, *(other for block in joined for other in block)])
    return [_in_order(block) for block in blocks]


def _adjoin(one: Print, other: Print) -> bool:
    right, down = one.offset(other)
    height = (one.height + other.height) / 2
    beside = abs(right) < (one.length + other.length) / 2 + 0.8 * height
    return one.runs_with(other) and beside and abs(down) < 1.35 * height


def _in_order(block: list[Print]) -> list[Print]:
    longest = max(block, key=lambda line: line.length)
    rows: list[list[Print]] = []
    for line in sorted(block, key=lambda line: longest.offset(line)[1]):
        if rows and abs(rows[-1][0].offset(line)[1]) < 0.3 * line.height:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: longest.offset(line)[0])]


def _runs(block: list[Print]) -> Iterator[list[Print]]:
    for start in range(len(block)):
        for end in range(start + 1, min(start + _MOST_LINES, len(block)) + 1):
            yield block[start:end]


def _title(run: list[Print], block: list[Print], names: Collection[str]) -> Title | None:
    text = " ".join(line.text for line in run)
    spellings = {letters(text), letters(_CORNER_NUMBERS.sub("", text))}
    near = sorted(
        (distance(read, name), -len(read), name, read)
        for read in spellings
        for name in names
        if abs(len(read) - len(name)) <= 4 and len(set(read) ^ set(name)) <= 6
    )
    if not near or near[0][0] > len(near[0][2]) / 3:
        return None
    cost, _, name, read = near[0]
    rest = [line for line in block if line not in run and letters(line.text) not in name]
    stands_out = _stands_out(run, rest) and not (rest and text.endswith((".", ",")))
    if _is_prose(rest) and not stands_out:
        return None
    margin = _MARGIN if cost != LOOKALIKE else LOOKALIKE
    rivals = {other: None for far, _, other, _ in near if other != name and far < cost + margin}
    confidence = min(line.confidence for line in run)
    if cost:
        sure = not rivals and confidence > 0.8 and cost <= _slips_allowed(name, confidence)
    else:
        sure = confidence > (0.85 if rivals else 0.78 if len(name) < 5 else 0.65)
    return Title(tuple(run), read, (name, *rivals), sure and stands_out)


def _is_prose(lines: Sequence[Print]) -> bool:
    return sum(len(line.text.split()) for line in lines) >= _PROSE_WORDS


def _stands_out(run: Sequence[Print], rest: Sequence[Print]) -> bool:
    """A word or two more could be the rest of a name, so they must be much smaller."""
    height = max(line.height for line in run)
    return not rest or height > (1.25 if _is_prose(rest) else 1.6) * median(line.height for line in rest)


def _slips_allowed(name: str, confidence: float) -> float:
    """A short word that is read clearly, and differs, is another word."""
    if len(name) < 5 or (len(name) < 8 and confidence > 0.95):
        return LOOKALIKE
    return max(1, len(name) // 5)
