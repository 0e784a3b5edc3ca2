"""Seeded random play of any game, with all that must hold at every prompt."""

import json
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from engines.core.codec import decode, encode
from engines.core.english import sentence
from engines.core.game import Engine, Game, Question
from engines.core.line import Verbosity
from engines.core.match import Match
from engines.core.setup import Setup
from engines.core.testing.setups import setup_for
from engines.core.testing.speech import check_words, narrate

_MOST_ANSWERS = 30_000


def play_randomly(
    game: Game,
    setup: Setup,
    *,
    thorough: float = 0.03,
    clever: float = 0.0,
    corrections: float = 0.0,
    watch: Callable[[Engine[Any], Match[Any]], None] | None = None,
) -> Match[Any]:
    """The finished match. The shares are of prompts: checked in depth, left to the computer, corrected."""
    engine, random = game.open(setup), Random(setup.seed)
    match = Match.start(engine.rules)
    for _ in range(_MOST_ANSWERS):
        narrate(engine, match.take_events())
        if match.between_actions and not match.correcting:
            checkpoint = decode(engine.rules.state_type, match.checkpoint)
            assert not (faults := engine.rules.faults(checkpoint)), faults
        if (prompt := match.prompt) is None:
            assert match.result is not None
            return match
        question = engine.narrator.question(match.state, prompt)
        assert list(question.labels) == list(prompt.options)
        _check_question(question)
        if random.random() < thorough:
            _check_in_depth(game, engine, match, random)
        if watch:
            watch(engine, match)
        if not match.correcting and random.random() < corrections:
            match = match.correction()
        elif not (prompt.real or match.correcting) and random.random() < clever:
            match.answer(engine.computer(match.state, prompt))
        else:
            match.answer(random.choice(list(prompt.options)))
    raise AssertionError("the game never ends")


def computer_wins(game: Game, players: int, games: int) -> int:
    """How many of these games the computer wins against random play. It takes each seat in turn."""
    wins = 0
    for seed in range(games):
        engine, random, seat = game.open(setup_for(game.id, players, seed)), Random(seed), seed % players + 1
        match = Match.start(engine.rules, saves=False)
        while prompt := match.prompt:
            mine = prompt.seat == seat
            match.answer(engine.computer(match.state, prompt) if mine else random.choice([*prompt.options]))
        assert match.result is not None
        wins += seat in match.result.winners
    return wins


def _check_question(question: Question) -> None:
    cues = (cue.at(level) for cue in (question.cue, question.again) if cue for level in Verbosity)
    labels = map(sentence, (*question.labels.values(), *question.short.values()))
    for words in filter(None, (question.text, *cues, *labels)):
        check_words(words)


def _check_in_depth(game: Game, engine: Engine[Any], match: Match[Any], random: Random) -> None:
    state, prompt, guide = match.state, match.prompt, engine.guide
    before = encode(state)
    save = match.save()
    save = replace(save, checkpoint=json.loads(json.dumps(save.checkpoint)))
    loaded = Match.restore(match.rules, save)
    assert not loaded.asked_again and encode(loaded.state) == before
    assert prompt and loaded.prompt
    assert (loaded.prompt.kind, list(loaded.prompt.options)) == (prompt.kind, list(prompt.options))
    for option in random.sample(list(prompt.options), min(len(prompt.options), 8)):
        trial = Match.restore(match.rules, save)
        trial.answer(option)
        narrate(engine, trial.take_events())
        for line in engine.narrator.changes(trial.state, state):
            check_words(line.at(Verbosity.FULL))
    for viewer in (None, prompt.seat):
        json.dumps(engine.rules.view(state, viewer))
        for topic in guide.topics(state):
            for part in guide.answer(state, prompt, topic.id, viewer).whole().parts:
                check_words(part)
    for attempt in (*game.pieces, *game.verbs, "7", "nonsense"):
        if attempt not in prompt.options and attempt not in prompt.shortcuts:
            check_words(engine.narrator.refusal(state, prompt, attempt).text)
    for piece in game.pieces:
        check_words(" ".join(guide.look(state, prompt, piece, prompt.seat).parts))
    assert all(cell for row in guide.grid(state) for cell in row) and engine.narrator.recap(state)
    assert prompt.real or match.correcting or engine.computer(state, prompt) in prompt.options
    assert encode(state) == before, "a question changed the game"
