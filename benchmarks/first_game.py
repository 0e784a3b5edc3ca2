"""From an empty data folder to the end of a game of Engines of War, by sound, three buttons and a camera."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks import sound
from benchmarks.report import Row
from controller.table.storage.records import Records
from engines.catalog import GAMES
from tests.by_ear.first_evening import TWO_PADS, Owner
from tests.support.camera import CameraRig

GAME = GAMES["engines-of-war"]
SECONDS = {"presses": 1, "scans": 4, "lays with no sticker": 3, "stickers": 10}
"""What a hand is assumed to take. Nobody has been timed."""


def evening() -> tuple[Owner, int, int]:
    """The owner, how many pieces were tagged wrongly, and the game's turns."""
    with tempfile.TemporaryDirectory() as folder, CameraRig(Path(folder), fitted=TWO_PADS) as rig:
        owner = Owner(rig, GAME)
        owner.hear_the_introduction()
        owner.tag(owner.things)
        owner.inputs["Tagging"]["stickers"] = len(owner.things)
        with closing(Records(Path(folder), recover=False)) as records:
            named = {tag.uid: tag.piece for tag in records.tags()}
        owner.learn()
        owner.set_up()
        owner.play()
        turns = max(entry["turn"] for entry in rig.table.journal(rig.host))
        return owner, sum(named.get(thing.uid) != thing.id for thing in owner.things), turns


def figure(inputs: Counter[str], speech: float) -> str:
    counts = ", ".join(f"{inputs[kind]} {kind}" for kind in SECONDS if inputs[kind])
    hands = sum(SECONDS[kind] * count for kind, count in inputs.items())
    return f"{counts}: {(speech + hands) / 60:.0f} min, of which {speech / 60:.0f} are speech"


def measure() -> Iterator[Row]:
    owner, wrong, turns = evening()
    speech = {
        stage: sum(sound.seconds(sound.ESPEAK, line.text, line.sound) for line in lines)
        for stage, lines in owner.heard.items()
    }
    for stage, inputs in owner.inputs.items():
        yield Row(stage + f", of {turns} turns" * (stage == "Game"), "", figure(inputs, speech[stage]))
    yield Row("In all", "", figure(sum(owner.inputs.values(), Counter()), sum(speech.values())))
    yield Row("Tokens whose face was not found in three turns each way", "", str(owner.faceless))
    yield Row("Pieces that the camera never read, named from what was missing", "", str(owner.unread))
    yield Row("Pieces tagged wrongly", "none", f"{wrong} of {len(owner.things)}", wrong == 0)
