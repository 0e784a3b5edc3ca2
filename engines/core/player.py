"""The computer player of any game, and the hints that come from it."""

from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any

from engines.core.event import Viewer
from engines.core.game import HINT, Engine, Reply
from engines.core.match import Match
from engines.core.search import Answer, Judge, Plan, search
from engines.core.setup import Level

_MOST_DECISIONS = 60
"""In one turn. Plans that are made anew could go round in a circle, which rules of thumb never do."""
Think = Callable[[Callable[[], Plan[Any] | None]], Plan[Any] | None]
"""Runs a search, perhaps on another thread, and waits for it."""


def at_once(work: Callable[[], Plan[Any] | None]) -> Plan[Any] | None:
    return work()


class Player:
    """It keeps to a plan for as long as the game goes as foreseen. Make a new one after a person's answer."""

    def __init__(self, engine: Engine[Any], think: Think = at_once) -> None:
        self._engine = engine
        self._think = think
        self._ahead: deque[Answer] = deque()
        self._decisions = Counter[int]()

    def choose(self, match: Match[Any], level: Level) -> str:
        prompt = match.prompt
        assert prompt is not None
        if self._ahead and self._ahead[0][:3] == (prompt.kind, prompt.seat, frozenset(prompt.options)):
            return self._ahead.popleft().option
        self._ahead.clear()
        turn = self._engine.rules.turns(match.state)
        self._decisions[turn] += 1
        may_search = level is not Level.EASY and self._decisions[turn] <= _MOST_DECISIONS
        judge = self._engine.judge(match.state, prompt, level) if may_search else None
        if judge and (plan := plan_for(judge, match, self._think)):
            self._ahead.extend(_to_follow(plan, len(match.half_made_answers or ())))
            return self._ahead.popleft().option
        options = judge.worth_trying(judge.imagine(0)[1], prompt) if judge and not judge.searches else ()
        return options[0] if options else self._engine.computer(match.state, prompt)


def plan_for(
    judge: Judge[Any], match: Match[Any], think: Think = at_once, *, whole: bool = False
) -> Plan[Any] | None:
    given = match.half_made_answers
    if match.prompt is None or given is None or not judge.searches:
        return None
    return think(partial(search, judge, match.prompt, given, whole=whole))


def reply(
    engine: Engine[Any], match: Match[Any], topic: str, viewer: Viewer, think: Think = at_once
) -> Reply:
    """The guide's answer. A hint for the seat that is asked comes from the strong player's plan."""
    prompt = match.prompt
    may_plan = prompt and not (prompt.real or match.correcting) and viewer == prompt.seat
    if topic == HINT and prompt and may_plan:
        judge = engine.judge(match.state, prompt, Level.STRONG)
        if judge and (plan := plan_for(judge, match, think, whole=True)):
            return engine.guide.advise(match.state, prompt, plan)
    return engine.guide.answer(match.state, prompt, topic, viewer).whole()


def _to_follow(plan: Plan[Any], given: int) -> list[Answer]:
    """Up to the first thing that could go otherwise. Among several worlds, only one answer is agreed."""
    answers: list[Answer] = []
    for action in plan.actions:
        answers += action.answers
        if not action.is_sure:
            break
    first, *later = answers[given:]
    own = [*takewhile(lambda answer: answer.seat == first.seat, later)]
    return [first, *own] if plan.judge.effort.worlds == 1 else [first]
