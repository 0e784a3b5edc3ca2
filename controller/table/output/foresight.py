"""What may be said soon, for a slow voice to make while it is idle.

The table only hands over generators. The voice runs them on its own thread, on games of their own, or never.
Those games have another seed, and no secret of the real one, so how soon a line starts tells nothing.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from controller.table.game.open_game import OpenGame
from controller.table.game.saved_games import SavedGames
from controller.table.output.speech import Speech
from controller.table.storage.game_file import Step
from engines.core.game import Engine
from engines.core.line import Line, Verbosity
from engines.core.match import Match
from engines.core.prompt import Prompt

REHEARSED_ANSWERS = 1000
MOST_COMMON = 100
MOST_OUTCOMES = 16
_SEED = "rehearsal"


class Foresight:
    def __init__(self, games: SavedGames, speech: Speech) -> None:
        self._games = games
        self._speech = speech
        self._rehearsed: tuple[OpenGame, Verbosity] | None = None
        self._step: Step | None = None

    def follow_game(self) -> None:
        game, verbosity = self._games.current, self._speech.manner.of(None).verbosity
        if game is None or game.prompt is None or game.step is self._step:
            return
        self._step = game.step
        if self._rehearsed != (game, verbosity):
            self._rehearsed = (game, verbosity)
            self._speech.voice.prepare(self._common_lines(game, verbosity))
        if not game.hides:  # where cards are hidden, so is what an answer could bring
            self._speech.voice.prepare(self._outcomes(game, game.step, game.prompt.kind, verbosity))

    def _common_lines(self, game: OpenGame, verbosity: Verbosity) -> Iterator[str]:
        """The turn lines, and then what most often opens a reply, in random play by the same seats."""
        engine = game.definition.open(replace(game.setup, seed=_SEED, position=None))
        random, match = Random(_SEED), Match.start(engine.rules, saves=False)
        turns: Counter[str] = Counter()
        openings: Counter[str] = Counter()
        for _ in range(REHEARSED_ANSWERS):
            lines = _lines(engine, match)
            turns.update(line.at(verbosity) for line in lines if line.opens_turn)
            openings.update(_opening(lines, verbosity))
            if match.prompt:
                match.answer(random.choice(list(match.prompt.options)))
            else:
                match = Match.start(engine.rules, saves=False)
            time.sleep(0)  # lets the table's thread in at once
        for text, _ in [*turns.most_common(len(game.setup.seats)), *openings.most_common(MOST_COMMON)]:
            if self._rehearsed != (game, verbosity):
                return
            yield text

    def _outcomes(self, game: OpenGame, step: Step, kind: str, verbosity: Verbosity) -> Iterator[str]:
        """How the reply to each likely answer would open, for as long as the question stands."""
        if step is not self._step:
            return
        engine = game.definition.open(replace(game.setup, seed=_SEED))
        prompt = Match.restore(engine.rules, step.save).prompt
        if prompt is None or prompt.kind != kind:  # its chance has led this copy elsewhere
            return
        for answers in islice(_runs(prompt), MOST_OUTCOMES):
            if step is not self._step:
                return
            match = Match.restore(engine.rules, step.save)
            for option in answers:
                if match.prompt and option in match.prompt.options:
                    match.answer(option)
            yield from _opening(_lines(engine, match), verbosity)


def _runs(prompt: Prompt[Any]) -> Iterator[tuple[str, ...]]:
    yield from ((option,) for option in prompt.options)
    yield from prompt.shortcuts.values()


def _lines(engine: Engine[Any], match: Match[Any]) -> list[Line]:
    """The public news since the last call, or else the cue of a public prompt."""
    events = [event for event in match.take_events() if event.audience is None]
    lines = engine.narrator.narrate(events) if events else []
    if match.prompt and not match.prompt.private and not lines:
        cue = engine.narrator.question(match.state, match.prompt).cue
        return [cue] if cue else []
    return lines


def _opening(lines: list[Line], verbosity: Verbosity) -> list[str]:
    """Only the first line keeps anyone waiting: the others are made while it sounds."""
    return [text for line in lines if (text := line.at(verbosity))][:1]
