"""What breaks at the next move if nothing is done, found by playing that move on a copy."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace

from engines.castle_panic import events
from engines.castle_panic.board import Direction
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import movement
from engines.castle_panic.rules.play import GameLost, Play
from engines.castle_panic.words.names import Names, structure
from engines.core.english import listed, sentence
from engines.core.event import Event
from engines.core.setup import Medium

_GAME = "the game"
_STRUCTURES = ("tower", "wall", "fortify")


def threats(names: Names, play: Play) -> list[str]:
    """What is lost, then to whom. The copy rolls every face in turn, so that no virtual roll is foretold."""
    told, rolled = _move(play, 1)
    outcomes = [told, *(_move(play, face)[0] for face in range(2, 7) if rolled)]
    losses = [dict(_losses(names, told)) for told in outcomes]
    causes = {what: cause for each in losses for what, cause in each.items()}
    worst_first = sorted(causes, key=lambda what: (what != _GAME, "Tower" not in what))
    sure = [what for what in worst_first if all(what in each for each in losses)]
    groups = (
        ("You will lose", sure),
        ("A roll may cost", [what for what in worst_first if what not in sure]),
    )
    short = " ".join(f"{lead} {listed(lost)}." for lead, lost in groups if lost)
    fires = dict.fromkeys(
        structure(e.structure) for told in outcomes for e in told if isinstance(e, events.Burning)
    )
    short += f" Fire {'may' if rolled else 'will'} hit {listed(fires, 'or' if rolled else 'and')}." * bool(
        fires
    )
    blame = " ".join(sentence(f"{what}: {causes[what]}") for what in worst_first if what != _GAME)
    return [part for part in (short.strip() or "Nothing breaks at the next move.", blame) if part]


def _move(play: Play, face: int) -> tuple[list[Event], bool]:
    box = copy(play.box)
    box.setup = replace(box.setup, dice=Medium.TABLE)
    told: list[Event] = []
    state = play.state.copy()
    move = movement.march(Play(box, state, told.append), Direction.FORWARD, burns=True)
    answer, rolled = None, False
    with suppress(StopIteration, GameLost):
        while True:
            prompt = move.send(answer)
            rolled = rolled or prompt.kind == Kind.DIE
            answer = str(face) if prompt.kind == Kind.DIE else next(iter(prompt.options))
    return told, rolled


def _losses(names: Names, told: list[Event]) -> Iterator[tuple[str, str]]:
    for event in told:
        if isinstance(event, events.Destroyed) and event.structure in _STRUCTURES:
            cause = names.pieces(seen.kind for seen in event.attackers) or "fire"
            if event.structure == "tower" and not event.towers:
                yield _GAME, cause
            yield structure(f"{event.structure}-{event.space.arc}"), cause
        elif isinstance(event, engines.Breached) and event.wall:
            yield structure(f"wall-{event.monster.arc}"), "the Siege Tower"
        elif isinstance(event, engines.WeaponBurned):
            yield "a weapon", "fire"
        elif isinstance(event, engines.KeepDestroyed):
            yield "the Keep", "fire"
