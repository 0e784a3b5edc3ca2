"""What only play shows: prompts, fixed menu numbers, topics and views. Also what a position may hold."""

import re
from collections import Counter
from contextlib import suppress
from random import Random
from unittest import mock

from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.fields import Field
from engines.core.match import Match
from tests.support.invariants import REAL, open_game
from tests.surface.facts import shape

# A record keeps what came up in several games, and a check plays until it has seen all of that. So a change
# of rules that only sends the seeded games another way breaks nothing.
_GAMES_RECORDED, _SEEN_IN, _MOST_GAMES = 200, 10, 600
# Wrong values do no harm here: these only lead the reading into every part of a position.
_EVERY_PART = {
    "castle-panic": {
        "monsters": [{"id": "m1"}],
        "pile": {},
        "equipment": [{}],
        "this_turn": {"draws": [{}]},
        "keep": {},
        "engineer": {},
    },
    "kastles": {"kastles": [{}] * 3},
    "citadels": {"cities": [[{}], [], []]},
    "kids-citadels": {"cities": [[{}], [], []]},
}


def survey(facts, _folder, released):
    for game in GAMES:
        _describe_position(facts, game)
        for subject, fact in sorted(_until_seen(game, released) if released else _often_seen(game)):
            facts.offer(subject, fact)


def _often_seen(game):
    seen = Counter(fact for seed in range(_GAMES_RECORDED) for fact in _play(game, seed))
    return {fact for fact, games in seen.items() if games >= _SEEN_IN}


def _until_seen(game, released):
    offered = released.offered.items()
    wanted = {
        (subject, fact)
        for subject, facts in offered
        if subject.startswith(f"{game} in play")
        for fact in facts
    }
    seen = set()
    for seed in range(_MOST_GAMES):
        if wanted <= seen:
            break
        seen |= _play(game, seed)
    return seen


def _play(game, seed):
    random, found, asked = Random(seed), set(), set()
    engine, seats = _open_at_random(GAMES[game], random, seed)
    corrects = seed % 2 == 1  # that needs saves, which are slow, so these games are short
    pieces, match = GAMES[game].pieces, Match.start(engine.rules, saves=corrects)
    for answers in range(150 if corrects else 600):
        if (prompt := match.prompt) is None:
            break
        kind = str(prompt.kind)
        found |= {(f"prompt {kind}", _general(option, pieces)) for option in prompt.options}
        if kind not in asked or answers % 40 == 0:
            numbers = engine.narrator.question(match.state, prompt).numbers
            found |= {(f"numbers of {kind}", f"{option} is {number}") for option, number in numbers.items()}
        if answers % 40 == 0:
            found |= {("topics", _general(topic.id, ())) for topic in engine.guide.topics(match.state)}
            view = engine.rules.view(match.state, random.choice([None, *range(1, seats + 1)]))
            found |= {("view", field) for field in shape(view, names=pieces)}
        asked.add(kind)
        if corrects and not match.correcting and random.random() < 0.2:
            match = match.correction()
        else:
            match.answer(random.choice(list(prompt.options)))
        match.take_events()
    return {(f"{game} in play, {subject}", fact) for subject, fact in found}


def _general(option, pieces):
    """Pieces are listed elsewhere, and which Monster comes up is chance."""
    return "(a piece)" if option in pieces else re.sub(r"\bm\d+$", "m(a number)", option)


def _open_at_random(game, random, seed):
    while True:
        options = {
            name: random.choice(list(option.choices) or [True])
            for name, option in game.options.items()
            if random.random() < 0.3
        }
        real, seats = random.random() < 0.5, random.choice(game.players)
        kinds = [random.choice(["tracked", "trusted"]) if real else "tracked" for _ in range(seats)]
        with suppress(InvalidError):  # not every option goes with every other
            engine = open_game(game.id, kinds, seed, options=options, chance=REAL if real else {})
            engine.rules.start()
            return engine, seats


def _describe_position(facts, game):
    record = Field.record

    def noting(field, *names):
        path = re.sub(r"\[\d+\]", "[]", field.path)
        facts.offer(f"{game} {path}", *names)
        return record(field, *names)

    open_game(game, 3, 1, position={}).rules.start()  # no field is needed
    position = _EVERY_PART.get(game, _EVERY_PART["castle-panic"])
    with mock.patch.object(Field, "record", noting), suppress(InvalidError):
        open_game(game, 3, 1, position=position).rules.start()
