"""Seeded random play of any game, with all that must hold at every prompt."""

import json
from random import Random

from controller.table.game.request import read_request
from engines.catalog import GAMES
from engines.core.codec import decode, encode
from engines.core.line import Verbosity
from engines.core.match import Match, Save

MOST_ANSWERS = 30_000
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
REAL = {"cards": "table", "tokens": "table", "dice": "table"}


def open_game(game, players, seed, **request):
    """`players` is a count of tracked seats, or a list of kinds of seat."""
    kinds = ["tracked"] * players if isinstance(players, int) else players
    seats = [{"name": name, "seat": kind} for name, kind in zip(NAMES, kinds, strict=False)]
    return GAMES[game].open(read_request({"game": game, "players": seats, "seed": seed, **request}, {}))


def narrate(engine, events):
    audiences = dict.fromkeys(event.audience for event in events)
    narrator = engine.narrator
    return [
        line for each in audiences for line in narrator.narrate([e for e in events if e.audience == each])
    ]


def play_randomly(game, players, seed, *, thorough=0.03, clever=0.0, corrections=0.0, watch=None, **request):
    """The finished match. The shares are of prompts: checked in depth, left to the computer, corrected."""
    engine, random = open_game(game, players, seed, **request), Random(str(seed))
    match = Match.start(engine.rules)
    for _ in range(MOST_ANSWERS):
        for line in narrate(engine, match.take_events()):
            for words in filter(None, map(line.at, Verbosity)):
                check_words(words)
            assert line.rule is None or line.rule in engine.guide.rules, line
        if match.between_actions and not match.correcting:
            assert not (faults := engine.rules.faults(_checkpoint(match))), faults
        if match.prompt is None:
            assert match.result is not None
            return match
        question = engine.narrator.question(match.state, match.prompt)
        assert list(question.labels) == list(match.prompt.options)
        check_words(question.text)
        if random.random() < thorough:
            _check_in_depth(GAMES[game], engine, match, random)
        if watch:
            watch(engine, match)
        if not match.correcting and random.random() < corrections:
            match = match.correction()
        elif not (match.prompt.real or match.correcting) and random.random() < clever:
            match.answer(engine.computer(match.state, match.prompt))
        else:
            match.answer(random.choice(list(match.prompt.options)))
    raise AssertionError("the game never ends")


def check_words(text):
    assert text and text[-1] in ".?!" and not text[0].islower(), text
    assert not any(slip in text for slip in ("  ", " .", " ,", "..", "!.", "None", "{", "_")), text


def _checkpoint(match):
    return decode(match.rules.state_type, match.save().checkpoint)


def _copy(match):
    save = match.save()
    return Match.restore(
        match.rules, Save(json.loads(json.dumps(save.checkpoint)), save.answers, save.correcting)
    )


def _check_in_depth(game, engine, match, random):
    state, prompt, guide = match.state, match.prompt, engine.guide
    before = encode(state)
    loaded = _copy(match)
    assert not loaded.asked_again and encode(loaded.state) == before
    assert (loaded.prompt.kind, list(loaded.prompt.options)) == (prompt.kind, list(prompt.options))
    for option in random.sample(list(prompt.options), min(len(prompt.options), 8)):
        trial = _copy(match)
        trial.answer(option)
        narrate(engine, trial.take_events())
        for line in engine.narrator.changes(trial.state, state):
            check_words(line.at(Verbosity.FULL))
    for viewer in (None, prompt.seat):
        json.dumps(engine.rules.view(state, viewer))
        for topic in guide.topics(state):
            for part in guide.answer(state, prompt, topic.id, viewer).parts:
                check_words(part)
    for attempt in (*game.pieces, *game.verbs, "7", "nonsense"):
        if attempt not in prompt.options and attempt not in prompt.shortcuts:
            check_words(engine.narrator.refusal(state, prompt, attempt).text)
    for piece in game.pieces:
        check_words(" ".join(guide.look(state, prompt, piece, prompt.seat).parts))
    assert all(cell for row in guide.grid(state) for cell in row) and engine.narrator.recap(state)
    assert prompt.real or match.correcting or engine.computer(state, prompt) in prompt.options
    assert encode(state) == before, "a question changed the game"
