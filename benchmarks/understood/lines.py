"""Lines of real games, as the room and the earphones hear them."""

import re
from collections import Counter
from random import Random

from benchmarks.tables import give_earphone, unhurried_rig
from engines.catalog import GAMES
from tests.support.table import Rig

NAMES = ("Alice", "Daniel", "Maria", "Tom")
DEFAULT_NAMES = tuple(f"Player {number}" for number in range(1, 5))
GAMES_OF_EACH = 4
MOST_ANSWERS = 400
REAL = {"cards": "table", "tokens": "table", "dice": "table"}


def said_in(game: str, first_seed: int) -> Counter[str]:
    """Half the games have real pieces and trusted friends, and half keep the default names."""
    said: Counter[str] = Counter()
    with unhurried_rig() as rig:
        for seed in range(first_seed, first_seed + GAMES_OF_EACH):
            names, real = NAMES if seed % 4 < 2 else DEFAULT_NAMES, seed % 2
            kinds = ["tracked", "tracked", *["trusted" if real else "computer"] * 2]
            players = [{"name": name, "seat": kind} for name, kind in zip(names, kinds, strict=True)]
            rig.start(game, players, seed, chance=REAL if real else {})
            give_earphone(rig, 1)
            give_earphone(rig, 2)
            first = len(rig.ears.utterances)
            _play(rig, kinds, Random(seed))
            said.update(line.text for line in rig.ears.utterances[first:])
    return said


def _play(rig: Rig, kinds: list[str], random: Random) -> None:
    """The computer's choices, where the table knows the hand. Anything else is left to chance."""
    for _ in range(MOST_ANSWERS):
        if not (prompt := rig.state["prompt"]):
            return
        option, labels = rig.table.suggestion()
        if option is None or kinds[prompt["seat"] - 1] == "trusted":
            option = "done" if "done" in labels and random.random() < 0.4 else random.choice(list(labels))
        (rig.enter if option.isdecimal() else rig.press)(option)


def drawn(said: Counter[str], count: int) -> list[str]:
    """Distinct lines, each the likelier the more often it was said. Rewording one changes no other's luck."""
    return sorted(said, key=lambda text: -(Random(text).random() ** (1 / said[text])))[:count]


def piece_names(game: str) -> list[str]:
    return [re.sub(r"[!,:]", "", piece.name) for piece in GAMES[game].pieces.values()]
