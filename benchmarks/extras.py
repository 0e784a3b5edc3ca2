"""One table's memory with each optional extra in use, and with all of them."""

import json
from collections.abc import Iterator
from random import Random

from benchmarks import sound
from benchmarks.harder_pictures import large
from benchmarks.memory import megabytes, play
from benchmarks.report import Row
from benchmarks.tables import scratch, table_process
from engines.catalog import GAMES
from tests.controller.listening.rig import spoken
from tests.support import faces
from tests.support.process import RunningTable

GAME, PIECE = "engines-of-war", "red-archer"
ROUNDS = 3
BUILDS = {
    "Piper": {"piper"},
    "The recognizer": {"listen"},
    "The camera": {"camera"},
    "All three": {"piper", "listen", "camera"},
}


def use(table: RunningTable, extras: set[str], seed: int) -> None:
    play(table, GAME, seed)
    table.post("again")
    if "camera" in extras:
        picture = large(faces.photo(faces.face(GAMES[GAME].pieces[PIECE]), seed=seed), Random(seed))
        seen = table.http.post("/api/see", params={"game": GAME}, content=picture).raise_for_status()
        assert seen.json()["piece"] == PIECE
    if "listen" in extras:
        assert table.http.post("/api/hear", content=spoken("Whose turn is it?")).json()["heard"]
    assert ("Piper" in table.get("health")["parts"]["voice"]["detail"]) == ("piper" in extras)


def measure() -> Iterator[Row]:
    for title, extras in BUILDS.items():
        if "piper" in extras and not sound.MODEL:
            continue
        with scratch() as folder:
            if "piper" in extras:
                (folder / "settings.toml").write_text(f"[speech]\npiper = {json.dumps(sound.MODEL)}\n")
            with table_process(folder) as table:
                for seed in range(ROUNDS):
                    use(table, extras, seed)
                figure = f"{megabytes(table, 'VmRSS'):.0f} MB, and {megabytes(table, 'VmHWM'):.0f} MB at most"
        yield Row(title, "", figure)
