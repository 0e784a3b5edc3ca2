"""How well typed phrases are understood: python -m benchmarks.phrases [FILE] lists each one that is not.

The top of phrases.toml describes the format. Each line is tried on a fresh copy of its scene.
"""

import json
import sys
import tempfile
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.report import Row, spread
from controller.table.input.phrases.commands import command_in
from controller.table.origin import Origin
from tests.support.play import game_of
from tests.support.table import Rig

PHRASES = Path(__file__).with_name("phrases.toml")
RIGHT, ASKED, UNKNOWN, WRONG_ANSWER = "right", "asked", "unknown", "answered wrongly"
DIFFERENT, QUIET, ACTED = "taken as a different move", "talk changed nothing", "talk acted"
_MOST_PARTS = 12


class Tried(NamedTuple):
    scene: str
    said: str
    verdict: str
    reply: str
    milliseconds: float


class Scene:
    """Phrases come from the phone of the seat that is being asked."""

    def __init__(self, rig: Rig, scene: dict[str, Any]) -> None:
        self.rig, self.table, self.scene = rig, rig.table, scene
        self.table.start_game(rig.host, json.loads(scene["game"]))
        self.seats = range(1, self.table.seat_count() + 1)
        self.give(scene["before"])
        self.origin, self.start = Origin(rig.state["prompt"]["seat"]), self.standing()
        rig.claim(self.origin.seat)
        self.spent = 0.0

    def standing(self) -> list[dict[str, Any]]:
        """All that any seat can see of the game."""
        return [_unordered(game_of(self.table.state(Origin(seat)))) for seat in self.seats]

    def give(self, answers: list[str]) -> None:
        for option in answers:
            self.table.answer(Origin(self.rig.state["prompt"]["seat"]), option, None)

    def say(self, text: str) -> dict[str, str]:
        self.rig.wake_phones()
        began = time.process_time()
        reply = self.table.phrases.say(self.origin, text)
        self.spent = self.spent or (time.process_time() - began) * 1000
        return reply


def _unordered(state: dict[str, Any]) -> dict[str, Any]:
    """Two cards of ammunition are the same shot in either order."""
    view = state["view"]
    if isinstance(view.get("discards"), list):
        view = view | {"discards": sorted(view["discards"], key=str)}
    return state | {"view": view}


def _move(rig: Rig, scene: dict[str, Any], line: dict[str, Any]) -> tuple[str, str, float]:
    wanted = Scene(rig, scene)
    along = [wanted.start]
    for option in line["answers"]:
        wanted.give([option])
        along.append(wanted.standing())
    tried = Scene(rig, scene)
    reply = tried.say(line["say"])
    if "reply" in line and tried.standing() != along[-1] and tried.standing() in along:
        reply = tried.say(line["reply"])
    now = tried.standing()
    if now == along[-1]:
        verdict = ASKED if reply["outcome"] == "asked" else RIGHT
    elif now not in along:
        verdict = DIFFERENT
    else:  # nothing was done, or only the start of it, and the table now asks for the rest
        verdict = ASKED if reply["outcome"] in ("asked", "done") else UNKNOWN
    return verdict, reply["text"], tried.spent


def _command(rig: Rig, scene: dict[str, Any], line: dict[str, Any]) -> tuple[str, str, float]:
    wanted = Scene(rig, scene)
    rig.table.press(line["command"], wanted.origin).result()
    after = wanted.standing()
    tried = Scene(rig, scene)
    reply, now = tried.say(line["say"]), tried.standing()
    if now not in (after, tried.start):
        return DIFFERENT, reply["text"], tried.spent
    is_right = now == after and (
        after != tried.start or command_in(line["say"], awaited=False) == line["command"]
    )
    return (
        RIGHT if is_right else ASKED if reply["outcome"] == "asked" else UNKNOWN,
        reply["text"],
        tried.spent,
    )


def _question(rig: Rig, scene: dict[str, Any], line: dict[str, Any]) -> tuple[str, str, float]:
    def is_whole() -> bool:
        return all(each.casefold() in text.casefold() for each in line["has"])

    tried = Scene(rig, scene)
    reply = tried.say(line["say"])
    text, outcome = reply["text"], reply["outcome"]
    for _ in range(_MOST_PARTS * (outcome == "answered")):
        if is_whole() or (more := tried.say("more")["text"]).startswith("That is all"):
            break
        text += f" {more}"
    if tried.standing() != tried.start:
        return DIFFERENT, text, tried.spent
    return (
        {"asked": ASKED, "unknown": UNKNOWN}.get(outcome) or (RIGHT if is_whole() else WRONG_ANSWER),
        text,
        tried.spent,
    )


def _talk(rig: Rig, scene: dict[str, Any], line: dict[str, Any]) -> tuple[str, str, float]:
    tried = Scene(rig, scene)
    revision, reply = rig.state["revision"], tried.say(line["say"])
    acted = reply["outcome"] == "done" or rig.state["revision"] != revision
    return ACTED if acted else QUIET, f"({reply['outcome']}) {reply['text']}", tried.spent


def try_all(path: Path) -> Iterator[Tried]:
    for scene in tomllib.loads(path.read_text())["scene"]:
        lines = [(_command if "command" in line else _move, line) for line in scene.get("moves", ())]
        lines += [(_question, line) for line in scene.get("questions", ())]
        lines += [(_talk, {"say": line}) for line in scene.get("talk", ())]
        with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
            for attempt, line in lines:
                yield Tried(scene["name"], line["say"], *attempt(rig, scene, line))


def rows(tried: list[Tried]) -> list[Row]:
    counts = Counter(each.verdict for each in tried)
    talk = counts[QUIET] + counts[ACTED]
    total = len(tried) - talk
    right = counts[RIGHT] / max(total, 1)
    return [
        Row(
            f"{total} model-written phrases, typed: right",
            "95%",
            f"{counts[RIGHT]} ({right:.1%})",
            right >= 0.95,
        ),
        Row("Asked about, where the phrase had said it all", "", str(counts[ASKED])),
        Row("Not understood, or refused", "", str(counts[UNKNOWN])),
        Row("Questions whose answer lacked the fact", "", str(counts[WRONG_ANSWER])),
        Row("Taken as a different move", "None", str(counts[DIFFERENT]), not counts[DIFFERENT]),
        Row(
            f"{talk} model-written lines of table talk, typed: acted",
            "None",
            str(counts[ACTED]),
            not counts[ACTED],
        ),
        Row(
            "Processor time for a game's first phrase, with its move",
            "",
            spread([each.milliseconds for each in tried]),
        ),
    ]


def measure() -> list[Row]:
    return rows([*try_all(PHRASES)])


if __name__ == "__main__":
    results = [*try_all(Path(sys.argv[1]) if sys.argv[1:] else PHRASES)]
    for result in results:
        if result.verdict not in (RIGHT, QUIET):
            print(f"{result.verdict}: [{result.scene}] {result.said}\n    {result.reply[:200]}")
    print("\n".join(map(str, rows(results))))
