"""The start of a seeded game of each kind, word for word. A change of wording shows here as a difference.

Read the difference as a listener would. If it is right, approve it:

    APPROVE=1 deploy/test tests/transcripts
"""

import os
from pathlib import Path
from random import Random

import pytest

from engines.catalog import GAMES

APPROVED = Path(__file__).with_name("approved")
ANSWERS = 45
NAMES = ("Ann", "Bo", "Cy")
REAL = {"cards": "table", "tokens": "table", "dice": "table"}
QUESTIONS = ("turn", "hand", "plays", "threats", "board", "hint")
SEATS = {
    "tracked": (("tracked", "tracked", "tracked"), {}),
    "trusted": (("tracked", "trusted", "trusted"), REAL),
    "computer": (("tracked", "computer", "computer"), {}),
}


class Transcript:
    """Each input after a `>`, then what the room and each earphone said."""

    def __init__(self, rig):
        self.lines = []
        self._rig = rig
        self._heard = len(rig.ears.utterances)

    def note(self, heading):
        new = self._rig.ears.utterances[self._heard :]
        self._heard += len(new)
        self.lines.append(f"> {heading}")
        self.lines += [f"  [{NAMES[u.seat - 1]}] {u.text}" if u.seat else f"  {u.text}" for u in new]

    def press(self, command):
        self._rig.press(command)
        self.note(command)


def next_answer(rig, kinds, random):
    """The computer's choice, where the table knows the hand. Anything else is left to chance."""
    option, labels = rig.table.suggestion()
    if option and kinds[rig.state["prompt"]["seat"] - 1] != "trusted":
        return option
    return "done" if "done" in labels and random.random() < 0.4 else random.choice(list(labels))


def transcribe(rig, game, kinds, chance):
    random, transcript = Random(game), Transcript(rig)
    rig.start(game, [{"name": n, "seat": kind} for n, kind in zip(NAMES, kinds, strict=True)], chance=chance)
    transcript.note("new game")
    rig.ears.earphones = {seat for seat, kind in enumerate(kinds, 1) if kind == "tracked"}
    for seat in sorted(rig.ears.earphones):
        rig.press("menu")
        rig.pick("phones", f"earphone-{seat}")
    transcript.note("earphones")
    for count in range(1, ANSWERS + 1):
        if rig.state["result"]:
            break
        option = next_answer(rig, kinds, random)
        (rig.enter if option.isdecimal() else rig.press)(option)
        transcript.note(option)
        if count % 20 == 0:
            for command in (*QUESTIONS, "undo", "redo", "next", random.choice(list(GAMES[game].pieces))):
                transcript.press(command)
    rig.restart()
    transcript.note("restart")
    return "\n".join(transcript.lines) + "\n"


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_sounds_as_approved(rig, game, seats):
    path, heard = APPROVED / f"{game}.{seats}.txt", transcribe(rig, game, *SEATS[seats])
    if os.environ.get("APPROVE"):
        path.write_text(heard, encoding="utf-8")
    assert heard == path.read_text(encoding="utf-8")
