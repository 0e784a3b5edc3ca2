"""One search for every game: a beam over a turn's actions, played through the real rules on copies.

It never peeks, since it plays only in worlds that the game imagines from what the seat may know. It is
bounded by a count of positions, so it gives the same answer on any machine.
"""

from collections import defaultdict
from collections.abc import Callable, Coroutine, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from engines.core.copying import copied
from engines.core.event import Event, Tell, unheard
from engines.core.prompt import Prompt

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)
LOST = -1000.0
"""A score at or below half of this is a lost game."""
_MOST_ACTIONS = 24


class Acting(Protocol[S_contra]):
    async def act(self, state: S_contra, tell: Tell) -> None: ...


@runtime_checkable
class Skipping(Protocol[S_contra]):
    async def act_on(self, state: S_contra, tell: Tell, chosen: str) -> None:
        """As `act`, but with the first question answered, so that its options need not be listed again."""


class Outlook(NamedTuple):
    score: float
    """For the seat that plans. Until its turn is over, this includes what it could still do."""
    is_over: bool
    is_sure: bool = True
    """False if the action rested on a draw, a roll or a rival's answer, so that the plan is made anew."""
    line: Hashable = None
    """Each line of play has a beam of its own, so that one whose gain comes late is not crowded out."""
    pauses: bool = False
    """It is over only until a draw is seen. A hint goes on from there as if the draw brought nothing."""


class Effort(NamedTuple):
    width: int
    positions: int
    """For each world. After so many, only the best line is searched further, and the others just end.
    After twice as many, that ends too."""
    worlds: int = 1


class Judge(Protocol[S]):
    """A game's part in one decision of one seat."""

    effort: Effort
    searches: bool
    """If not, the first option that is worth trying is the answer."""

    def imagine(self, world: int) -> tuple[Acting[S], S]:
        """The start of this action, with all that the seat cannot know made up, the seed included."""

    def worth_trying(self, state: S, prompt: Prompt[Any]) -> Sequence[str]:
        """At the main question, the first must lead to the end of the turn. Another seat's has just one."""

    def settle(self, rules: Acting[S], state: S) -> Outlook:
        """After an action: play on to this seat's next choice, and say how things stand."""

    def try_harder(self) -> bool:
        """Every plan loses the game. Widen the search, if it can be."""


class Answer(NamedTuple):
    kind: str
    seat: int
    options: frozenset[str]
    option: str


class Action(NamedTuple):
    answers: tuple[Answer, ...]
    is_sure: bool


@dataclass(frozen=True)
class Plan(Generic[S]):
    actions: tuple[Action, ...]
    """The first begins with the answers that had been given already."""
    scores: dict[str, float]
    """For each option that was tried at the prompt: the best that follows it, over all the worlds."""
    judge: Judge[S]

    def rehearse(
        self, watch: Callable[[S, Prompt[Any], str], None] | None = None
    ) -> tuple[S, list[list[Event]]]:
        """Play it in the first world. Returns the state at its end, and each action's events."""
        rules, state = self.judge.imagine(0)
        told: list[list[Event]] = []
        for action in self.actions:
            answers = iter(action.answers)

            def choose(prompt: Prompt[Any], answers: Iterator[Answer] = answers) -> str:
                option = next(answers).option
                if watch:
                    watch(state, prompt, option)
                return option

            told.append([])
            play_action(rules, state, choose, told[-1].append)
            self.judge.settle(rules, state)
        return state, told


class _Node(NamedTuple):
    outlook: Outlook
    state: Any
    actions: tuple[Action, ...]


class _DeadEnd(Exception):
    pass


def play_action(
    rules: Acting[S], state: S, choose: Callable[[Prompt[Any]], str], tell: Tell = unheard
) -> None:
    _drive(rules.act(state, tell), choose)


def _drive(action: Coroutine[Any, Any, None], choose: Callable[[Prompt[Any]], str]) -> None:
    answer = None
    try:
        while True:
            try:
                prompt = action.send(answer)
            except StopIteration:
                return
            answer = choose(prompt)
    finally:
        action.close()


def search(
    judge: Judge[S], prompt: Prompt[Any], given: Sequence[str], *, whole: bool = False
) -> Plan[S] | None:
    """`given` are this action's answers so far. None if they do not lead to this prompt.

    A `whole` plan goes on past any pause, to the end of the turn.
    """
    plan = _search(judge, prompt, given, whole)
    if plan and max(plan.scores.values()) <= LOST / 2 and judge.try_harder():
        return _search(judge, prompt, given, whole)
    return plan


def _search(judge: Judge[S], prompt: Prompt[Any], given: Sequence[str], whole: bool) -> Plan[S] | None:
    beams = [_Beam(judge, world) for world in range(judge.effort.worlds)]
    worlds = [beam.best_after(prompt, given) for beam in beams]
    tried = [option for option in worlds[0] if all(option in world for world in worlds)]
    scores = {option: fmean(world[option].outlook.score for world in worlds) for option in tried}
    if not scores:
        return None
    best = worlds[0][max(scores, key=scores.__getitem__)]
    return Plan((beams[0].to_the_end(best) if whole else best).actions, scores, judge)


class _Beam(Generic[S]):
    def __init__(self, judge: Judge[S], world: int) -> None:
        self._judge = judge
        self._rules, self._start = judge.imagine(world)
        self._left = judge.effort.positions
        self._skipping = self._rules if isinstance(self._rules, Skipping) else None

    def best_after(self, prompt: Prompt[Any], given: Sequence[str]) -> dict[str, _Node]:
        """For each option at the prompt, the best whole turn that was found to start with it."""

        def choice(node: _Node) -> str:
            answer = node.actions[0].answers[len(given) :][:1]
            return answer[0].option if answer and answer[0].kind == prompt.kind else ""

        found = self._children(_Node(Outlook(0, False), self._start, ()), tuple(given))
        return self._follow([each for each in found if choice(each) in prompt.options], choice)

    def to_the_end(self, node: _Node) -> _Node:
        while node.outlook.pauses and (best := self._follow([*self._children(node, ())], lambda _: "")):
            node = best[""]
        return node

    def _follow(self, nodes: list[_Node], choice: Callable[[_Node], str]) -> dict[str, _Node]:
        best: dict[str, _Node] = {}
        effort = self._judge.effort
        while nodes:
            lines: dict[Hashable, dict[float, _Node]] = defaultdict(dict)
            for node in nodes:
                option, (score, is_over, _, line, _) = choice(node), node.outlook
                if is_over:
                    if option not in best or score > best[option].outlook.score + 1e-9:
                        best[option] = node
                elif len(node.actions) < _MOST_ACTIONS:  # the same plays in another order score the same
                    lines[line, option if effort.worlds > 1 else ""].setdefault(round(score, 9), node)
            width = effort.width
            beam = [line[score] for line in lines.values() for score in sorted(line, reverse=True)[:width]]
            beam.sort(key=lambda node: -node.outlook.score)
            nodes = [child for place, node in enumerate(beam) for child in self._within_budget(node, place)]
        return best

    def _within_budget(self, node: _Node, place: int) -> Iterator[_Node]:
        spare = 0 if place else self._judge.effort.positions
        return islice(self._children(node, ()), None if self._left + spare > 0 else 1)

    def _children(self, node: _Node, given: tuple[str, ...]) -> Iterator[_Node]:
        """A coroutine cannot be copied, so each way through the action is played from its start."""
        scripts, first = [given], list[Answer]()
        while scripts:
            state, script, answers = copied(node.state), scripts.pop(), list[Answer]()

            def choose(
                prompt: Prompt[Any],
                state: S = state,
                script: tuple[str, ...] = script,
                answers: list[Answer] = answers,
            ) -> str:
                rest = script[len(answers) :] or self._branch(state, prompt, answers, scripts)
                if not rest or rest[0] not in prompt.options:
                    raise _DeadEnd
                answers.append(Answer(prompt.kind, prompt.seat, frozenset(prompt.options), rest[0]))
                return rest[0]

            self._left -= 1
            try:
                if first and self._skipping:
                    answers.append(Answer(*first[0][:3], script[0]))
                    _drive(self._skipping.act_on(state, unheard, script[0]), choose)
                else:
                    play_action(self._rules, state, choose)
                    first = answers
            except _DeadEnd:
                continue
            outlook = self._judge.settle(self._rules, state)
            alone = len({answer.seat for answer in answers}) == 1
            yield _Node(outlook, state, (*node.actions, Action(tuple(answers), outlook.is_sure and alone)))

    def _branch(
        self, state: S, prompt: Prompt[Any], answers: list[Answer], scripts: list[tuple[str, ...]]
    ) -> Sequence[str]:
        options = self._judge.worth_trying(state, prompt)
        so_far = [answer.option for answer in answers]
        scripts += [(*so_far, option) for option in reversed(options[1:])]
        return options
