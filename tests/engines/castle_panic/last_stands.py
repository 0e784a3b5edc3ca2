"""Positions in which the Monsters' next move loses the game, and an exhaustive search for a way out."""

from contextlib import suppress
from random import Random

from engines.core.errors import InvalidError
from engines.core.match import Match
from engines.core.player import Player
from engines.core.rack import cards_in
from engines.core.setup import Level
from tests.engines.castle_panic.scenario import from_position

_CARDS = ["tar", "drive-him-back", "barbarian", "nice-shot", "fortify-wall", *["brick", "mortar"] * 2]
_HITS = [
    f"{color}-{role}"
    for color in ("red", "green", "blue")
    for role in ("archer", "knight", "swordsman", "hero")
]
_NO_HELP = ("discard", "show-hand", "task")
"""A draw is luck, and a first Resource asks for its task anyway."""


def last_stand(seed):
    random = Random(seed)
    while True:
        game, arc = random.choice(["castle-panic", "engines-of-war"]), random.randint(1, 6)
        kind, most = random.choice([("goblin", 1), ("orc", 2), ("troll", 3)])
        place = f"{arc} swordsman" if random.random() < 0.75 else f"{(arc - 2) % 6 + 1} castle"
        others = [
            f"orc {random.randint(1, 6)} {random.choice(['archer', 'knight'])}"
            for _ in range(random.randint(0, 3))
        ]
        heap = [*_CARDS, *_HITS, *(["rope", "wood"] * 2 if game == "engines-of-war" else ())]
        cards = random.sample(heap, 7)
        keep = {
            "facing": random.choice(["red", "green", "blue"]),
            "weapons": [random.choice(["ballista", "catapult"])],
        }
        with suppress(InvalidError):
            return from_position(
                game,
                f"{kind} {place} health={random.randint(1, most)}",
                *others,
                hand=" ".join(cards[:4]),
                other=" ".join(cards[4:]),
                players=3,
                towers=[arc],
                walls=[each for each in range(1, 7) if each != arc and random.random() < 0.5],
                **({"keep": keep} if game == "engines-of-war" else {}),
            )


def _after(rules, state, answers):
    match = Match(rules, state.copy(), saves=False)
    for answer in answers:
        match.answer(answer)
    return match


def _what_matters(state):
    """Without the order of the cards, or the hands that can no longer be traded with."""
    may_trade = "trade" in state.turn.stages and not state.turn.trades
    hands = [sorted(cards_in(rack)) for rack in state.racks[: None if may_trade else 1]]
    castle = state.walls, state.fortified, state.equipment, state.keep, state.engineer
    return repr((hands, state.monsters, castle, sorted(state.turn.used)))


def can_be_saved(rules, state, seen=None):
    """By any plays at all, without a draw."""
    seen = set() if seen is None else seen
    if (key := _what_matters(state)) in seen:
        return False
    seen.add(key)
    runs = [()]
    while runs:
        answers = runs.pop()
        match = _after(rules, state, answers)
        if match.result or match.state.turn.phase == "draw-monsters":
            if match.state.towers:
                return True
        elif answers and match.prompt.kind == "action":
            if can_be_saved(rules, match.state, seen):
                return True
        else:
            runs += [(*answers, option) for option in match.prompt.options if option not in _NO_HELP]
    return False


def is_saved_by_the_search(game):
    """With no discard, so that luck plays no part."""
    match, player = game.match, Player(game.engine)
    while match.prompt and match.prompt.kind != "token":
        if match.prompt.kind == "action" and "discard" in match.state.turn.stages:
            match.state.turn.stages.remove("discard")
            match = Match(match.rules, match.state, saves=False)
        match.answer(player.choose(match, Level.STRONG))
    return bool(match.state.towers)
