"""Figures, and the tables of docs/performance.md that hold them."""

import re
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/performance.md"


@dataclass(frozen=True)
class Row:
    measure: str
    target: str
    figure: str
    met: bool | None = None
    """None for a figure with no target."""
    released: str = ""
    """The same figure for the last release."""

    def __str__(self) -> str:
        result = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.measure} | {self.target} | {self.figure} | {result} |"


def table(measured: Iterable[Row]) -> str:
    rows = list(measured)
    head = ["| Measure | Target | Figure | Result |", "| --- | --- | --- | --- |"]
    if not any(row.released for row in rows):
        return "\n".join([*head, *map(str, rows)])
    head = [f"{head[0]} Last release |", f"{head[1]} --- |"]
    return "\n".join([*head, *(f"{row} {row.released} |" for row in rows)])


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def spread(milliseconds: Sequence[float]) -> str:
    return f"p95 {p95(milliseconds):.1f} ms, median {statistics.median(milliseconds):.1f} ms"


def write(name: str, text: str) -> None:
    """Replace what stands between the page's two marks of this name."""
    marks = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    page, found = marks.subn(lambda match: f"{match[1]}\n{text}\n\n{match[2]}", PAGE.read_text())
    if found != 1:
        raise LookupError(f"{PAGE} has no place for {name}")
    PAGE.write_text(page)
