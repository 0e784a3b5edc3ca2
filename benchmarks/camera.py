"""Naming pieces through POST /api/see: python -m benchmarks.camera FOLDER

The folder holds photos of Castle Panic and The Wizard's Tower, each named by its piece's id, with one piece
on a plain ground. TABLECRIER_FACES may name it instead.
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import psutil

from benchmarks import report
from benchmarks.memory import megabytes
from benchmarks.report import Row, p95
from benchmarks.tables import scratch
from engines.catalog import GAMES
from tests.support.process import RunningTable

VARIABLE = "TABLECRIER_FACES"
GAME = "wizards-tower"
NAMED, SECONDS = 0.95, 1.5

Trial = tuple[str, str | None, bytes]
"""The game, the only right name if there is one, and the picture."""


class Trials:
    def __init__(self, table: RunningTable) -> None:
        self._table = table
        self._process = psutil.Process(table.process.pid)
        self.waits: list[float] = []
        self.work: list[float] = []

    def see(self, game: str, picture: bytes) -> dict:
        began, worked = time.perf_counter(), sum(self._process.cpu_times()[:2])
        reply = self._table.http.post("/api/see", params={"game": game}, content=picture)
        self.waits.append(time.perf_counter() - began)
        self.work.append(sum(self._process.cpu_times()[:2]) - worked)
        return reply.raise_for_status().json()

    def row(self, title: str, trials: Iterable[Trial], least: float = NAMED) -> Row:
        count = named = wrong = 0
        for game, piece, picture in trials:
            seen = self.see(game, picture)
            count += 1
            named += seen["piece"] is not None and seen["piece"] == piece
            wrong += seen["piece"] not in (None, piece)
            if seen["piece"] not in (piece, piece if least else None):
                print(f"{title}: {piece}: {seen['text']}", file=sys.stderr)
        target = f"{least:.0%} named, none wrongly" if least else "none named wrongly"
        figure = f"{named} of {count} named, {wrong} wrongly"
        return Row(title, target, figure, named >= least * count and not wrong)


def _rows(trials: Trials, photos: dict[str, Path]) -> Iterator[Row]:
    from PIL import Image

    from benchmarks import harder_pictures as harder
    from controller.camera.pictures import decode
    from controller.camera.reader import Reader
    from tests.support import faces

    def changed(title: str, change) -> Iterator[Trial]:
        return (
            (GAME, piece, change(Image.open(path), Random(title + piece))) for piece, path in photos.items()
        )

    def hide_half(picture: Image.Image, chance: Random) -> bytes:
        lines = reader.read(decode(faces.as_file(picture)), lambda _: True).lines
        name = max((line for line in lines if len(line.text) > 2), key=lambda line: line.height)
        return faces.as_file(harder.half_hidden(picture, chance, name))

    yield trials.row(
        "The photos as they are", ((GAME, piece, path.read_bytes()) for piece, path in photos.items())
    )
    for title, change in harder.HARDER.items():
        yield trials.row(title, changed(title, change))
    pieces = {
        (piece.box, piece.id): (game.id, piece) for game in GAMES.values() for piece in game.pieces.values()
    }
    drawn = (
        (game, piece.id, faces.as_file(faces.photo(faces.face(piece), seed=seed)))
        for seed, (game, piece) in enumerate(pieces.values())
    )
    yield trials.row("Every piece of all seven titles, drawn", drawn)
    reader, paths = Reader(1), [*photos.values()]
    yield trials.row("A finger over part of the name", changed("half", hide_half), 0)
    pairs = zip(paths[: len(paths) // 2], paths[::-1], strict=False)
    both = ((GAME, None, faces.as_file(harder.side_by_side(*map(Image.open, pair)))) for pair in pairs)
    yield trials.row("Two pieces in one picture", both, 0)
    others = ((("kastles", "citadels")[n % 2], None, path.read_bytes()) for n, path in enumerate(paths, 1))
    yield trials.row("Asked of another game", others, 0)


def measure(folder: Path | None = None, threads: int | None = None) -> Iterator[Row]:
    photos = {path.stem: path for path in sorted(Path(folder or os.environ[VARIABLE]).glob("*.jpg"))}
    with scratch() as place:
        (Path(place) / "settings.toml").write_text(f"[camera]\nthreads = {threads}" if threads else "")
        with RunningTable(place) as table:
            trials, before = Trials(table), megabytes(table, "VmRSS")
            trials.see(GAME, next(iter(photos.values())).read_bytes())
            first, _ = trials.waits.pop(), trials.work.pop()
            yield from _rows(trials, photos)
            after, peak = megabytes(table, "VmRSS"), megabytes(table, "VmHWM")
    for title, times, target in (("Wait", trials.waits, SECONDS), ("Processor time", trials.work, None)):
        figure = f"p95 {p95(times):.2f} s, median {statistics.median(times):.2f} s"
        met = target and p95(times) <= target
        yield Row(f"{title} for each of those {len(times)}", f"p95 {target} s" if target else "", figure, met)
    yield Row("Wait for the first, which loads the models", "", f"{first:.1f} s")
    yield Row(
        "Resident memory",
        "",
        f"{before:.0f} MB before the first, {after:.0f} MB after, {peak:.0f} MB at most",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.camera", description=__doc__)
    parser.add_argument("folder", type=Path, nargs=None if VARIABLE not in os.environ else "?")
    parser.add_argument("--threads", type=int, help="in place of the default for camera.threads")
    options = parser.parse_args()
    print(report.table(measure(options.folder, options.threads)))
