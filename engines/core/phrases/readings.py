"""The runs of answers that account for every word of a phrase. The rules say which runs there are."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engines.core.phrasebook import Offer, Word, senses
from engines.core.phrases.common import REMARKS
from engines.core.phrases.trial import Trial
from engines.core.prompt import Prompt

_MOST_TRIALS = 250
_MOST_UNSAID = 8
"""Among more options than this, a detail that was left out is asked for before the rest is looked at."""

_ROLLING, _DRAWING = "to-be it-is rolled", f"{REMARKS} to-draw card nth:1 nth:2"

MayAnswer = Callable[[Trial], bool]


class Step(NamedTuple):
    at: Trial
    option: str
    offer: Offer

    @property
    def prompt(self) -> Prompt[Any]:
        assert self.at.prompt
        return self.at.prompt


@dataclass(frozen=True)
class Reading:
    """A run of answers, and the words that it has accounted for so far."""

    end: Trial
    steps: tuple[Step, ...] = ()
    taken: frozenset[int] = frozenset()
    allowed: frozenset[str] = frozenset()
    began: int = 0
    """The step at which its last action began."""
    cut: int = 0
    """The word at which it did."""
    settled: tuple[str, ...] = ()
    """The details that the rules did not need to ask."""
    actions: int = 1
    guessed: bool = False
    """Whether it has an answer that no word names."""
    doubtful: bool = False
    unseen: int | None = None
    """After a virtual draw: how many more times the same question may be answered."""
    lacks: bool = False
    """Whether it stops for want of a detail."""
    left: tuple[Word, ...] = ()
    """The words that must wait for that detail, or else for something hidden to be shown."""

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(step.option for step in self.steps)

    @property
    def gist(self) -> tuple[str, ...]:
        """The same for runs that differ only in their order, as two cards of ammunition do."""
        return tuple(sorted((*(step.offer.says for step in self.steps), *self.settled)))


class _TooManyError(Exception):
    pass


class Search:
    def __init__(self, start: Trial, words: Sequence[Word], may_answer: MayAnswer) -> None:
        self.nearest = Reading(start, left=tuple(word for word in words if word.needed))
        """The run that got farthest through the words, for telling why none fits."""
        self._start = start
        self._words = words
        self._may_answer = may_answer
        self._found: dict[object, list[Reading]] = {}
        self._trials = 0

    def readings(self, given: Sequence[str] = ()) -> list[Reading]:
        """The best, and all that are as good. The given answers come first, whatever the words say."""
        path = Reading(self._start)
        for option in given:
            if path.steps and not path.end.answers:
                path = replace(self._next_action(path) or path, began=len(path.steps))
            path = self._step(path, option)
        return self._best(lambda: self._onward(path) if given else self._begin(path))

    def replies(self, among: Sequence[str]) -> list[Reading]:
        """For the answer to "which?", where "the red one" is enough."""
        start = Reading(self._start)
        others = among if self._left(start) and len(among) <= _MOST_UNSAID else ()
        unnamed = (self._step(start, option) for option in others)
        found = self._best(lambda: self._by_name(start, among) or self._among(unnamed))
        return [reading for reading in found if not reading.left]

    def _best(self, find: Callable[[], list[Reading]]) -> list[Reading]:
        try:
            found = find()
        except _TooManyError:
            return []

        def rank(reading: Reading) -> tuple[bool, bool, int]:
            return bool(reading.left), reading.guessed, reading.actions

        best = min(map(rank, found), default=None)
        return [*{each.gist: each for each in reversed(found) if rank(each) == best}.values()][::-1]

    def _left(self, path: Reading) -> list[int]:
        return [
            at
            for at, word in enumerate(self._words)
            if word.needed and at not in path.taken and (word.counted or not word.senses & path.allowed)
        ]

    def _among(self, paths: Iterator[Reading]) -> list[Reading]:
        return [reading for path in paths for reading in self._onward(path)]

    def _begin(self, path: Reading, within: str = "") -> list[Reading]:
        """An action's first answer is never taken for granted."""
        offers = path.end.offers
        options = [each for each in offers if not within or senses(offers[each].names) & senses(within)]
        named = self._by_name(path, options)
        if within or any(not each.left for each in named):
            return named
        return named + self._among(self._hinted(path))

    def _onward(self, path: Reading) -> list[Reading]:
        key = (path.gist, path.taken, path.allowed, path.guessed, len(path.end.answers))
        if key not in self._found:
            self._found[key] = self._go_on(path)
        return self._found[key]

    def _go_on(self, path: Reading) -> list[Reading]:
        left, end = tuple(self._words[at] for at in self._left(path)), path.end
        is_open = end.prompt is not None and path.unseen != 0 and self._may_answer(end)
        if is_open and end.answers and path.unseen is None:
            self._note(replace(path, left=left))
            return self._detail(path, left)
        if not left:
            return [path]
        following = self._next_action(path)
        self._note(replace(path, left=left, end=end if following else replace(end, prompt=None)))
        if not is_open:
            return [replace(path, left=left)] if following and not path.guessed else []
        found = self._begin(following) if following else []
        if not found and (then := path.steps[path.began].offer.then):
            found = self._begin(replace(path, began=len(path.steps), actions=path.actions + 1), then)
        return found

    def _note(self, path: Reading) -> None:
        def progress(each: Reading) -> tuple[int, int]:
            return self._words.index(each.left[0]), -len(each.left)

        if path.left and not path.guessed and progress(path) >= progress(self.nearest):
            self.nearest = path

    def _next_action(self, path: Reading) -> Reading | None:
        """Another action needs words of its own, after a pause: a card's name can also be a place's."""
        left, prompt = self._left(path), path.end.prompt
        if not left:
            return None
        pauses = (at for at in range(left[0], -1, -1) if self._words[at].pause)
        cut = left[0] if prompt and prompt.real else next(pauses, 0)
        if cut <= path.cut or any(at >= cut for at in path.taken):
            return None
        cards = path.end.book.vocabulary.cards
        if left == [cut] and self._words[cut].means(cards) and self._words[cut - 1].mark == "with":
            return None  # "with a Knight and a Rope" is one payment, or nothing
        taken, began, actions = frozenset(range(cut)), len(path.steps), path.actions + 1
        return replace(path, taken=taken, allowed=frozenset(), began=began, cut=cut, actions=actions)

    def _detail(self, path: Reading, left: tuple[Word, ...]) -> list[Reading]:
        """Within an action: what is named, or else hinted at, or else whatever lets the other words fit."""
        end = path.end
        assert end.prompt
        closing = next((option for option, offer in end.offers.items() if offer.closes), None)
        if closing and self._start.answers and not left:
            return [path]  # someone who began the list by hand may not have finished it
        named = (left or end.half_made) and any(self._takes(path, offer) for offer in end.offers.values())
        found = self._by_name(path, [*end.offers]) if named else []
        if not found and (left or end.half_made):
            found = self._among(self._hinted(path))
        only = (
            next(iter(end.offers)) if end.half_made and end.prompt.private and len(end.offers) == 1 else None
        )
        if not found and (option := closing or only) and not end.prompt.real:
            return self._onward(self._step(path, option, unsaid=bool(left) and not closing))
        if found or not end.half_made or end.prompt.real:
            return found or [path] * (not left)
        asking = [replace(path, lacks=True, left=left)]
        if not left or len(end.offers) > _MOST_UNSAID:
            return [] if named and left else asking
        try:
            return self._among(self._step(path, option, unsaid=True) for option in end.offers)
        except _TooManyError:
            if path.guessed:
                raise
            return asking

    def _by_name(self, path: Reading, options: Sequence[str]) -> list[Reading]:
        """An option gives way to one that fits its words and more. A list is taken in its spoken order."""
        takes = {option: (*self._takes(path, path.end.offers[option]),) for option in options}
        found: list[Reading] = []
        fitted: list[set[int]] = []
        for words in sorted({*takes.values()} - {()}, key=lambda words: (words[0], -len(words))):
            if any(set(words) < each for each in fitted):
                continue
            if fitted and found[0].steps[len(path.steps) + 1 :] and words[0] > min(fitted[0]):
                one, other = found[0].steps[len(path.steps) : len(path.steps) + 2]
                if _is_same_question(one.prompt, other.prompt):
                    break
            more = self._among(self._step(path, option) for option in options if takes[option] == words)
            found += more
            fitted += [set(words)] * bool(more)
        return found

    def _hinted(self, path: Reading) -> Iterator[Reading]:
        free = [word for at, word in enumerate(self._words) if at not in path.taken]
        for option, offer in path.end.offers.items():
            if any(word.means(f"{offer.hints} {offer.leads_to}") for word in free) and not self._takes(
                path, offer
            ):
                yield self._step(replace(path, doubtful=path.doubtful or offer.costly), option)

    def _takes(self, path: Reading, offer: Offer) -> list[int]:
        """One word for each of its names, all from one clause."""
        names, found = set(senses(offer.names)), list[int]()
        for at, word in enumerate(self._words):
            in_clause = (
                not found or not self._words[found[0]].needed or word.clause == self._words[found[0]].clause
            )
            if at not in path.taken and in_clause and word.senses & names and _is_on_side(word, offer):
                names -= word.senses
                found.append(at)
        return found

    def _step(self, path: Reading, option: str, *, unsaid: bool = False) -> Reading:
        """An `unsaid` answer takes no word, or the one that a word names would lose to its rivals."""
        self._trials += 1
        if self._trials > _MOST_TRIALS:
            raise _TooManyError
        step = Step(path.end, option, path.end.offers[option])
        offer, taken = step.offer, () if unsaid else self._takes(path, step.offer)
        usual = "to-do" if not step.prompt.real else _ROLLING if option.isdecimal() else _DRAWING
        # A card that nobody named is never spent unasked.
        spends = len(step.at.offers) > 1 and _subject(offer) in senses(step.at.book.vocabulary.cards)
        path = replace(
            path,
            steps=(*path.steps, step),
            taken=path.taken.union(taken),
            guessed=path.guessed or unsaid,
            doubtful=path.doubtful or (unsaid and spends),
            allowed=path.allowed | senses(offer.also) | senses(offer.hints) | senses(usual),
        )
        again = offer.again if path.unseen is None else path.unseen - 1
        if offer.again and any(self._words[at].means("all") for at in self._left(path)):
            steps = (*path.steps, *[step] * again)
            return replace(path, steps=steps, allowed=path.allowed | {"all"}, unseen=0)
        if path.unseen is not None:
            return replace(path, unseen=again)
        end = step.at.then(option)
        if end.prompt is None and again:
            return replace(path, unseen=again)
        return self._with_facts(replace(path, end=end), step.at)

    def _with_facts(self, path: Reading, before: Trial) -> Reading:
        """They account only for the words that come next, so that they take none from a later action."""
        if not path.end.events:
            return path
        answered, facts = Counter(_subject(step.offer) for step in path.steps[path.began :]), []
        for fact in before.book.facts(before.state, path.end.state, path.end.events):
            path = replace(path, allowed=path.allowed | senses(fact.also) | senses(fact.hints))
            answered[_subject(fact)] -= 1
            facts += [(fact, set(senses(fact.names)))] * (answered[_subject(fact)] < 0)
        path = replace(path, settled=(*path.settled, *(fact.says for fact, _ in facts)))
        for at in self._left(path):
            word = self._words[at]
            names = next(
                (names for fact, names in facts if word.senses & names and _is_on_side(word, fact)), None
            )
            if names is None:
                break
            names -= word.senses
            path = replace(path, taken=path.taken | {at})
        return path


def _is_same_question(one: Prompt[Any], other: Prompt[Any]) -> bool:
    return one.kind == other.kind and type(one.about) is type(other.about)


def _subject(offer: Offer) -> str:
    return offer.names.partition(" ")[0]


def _is_on_side(word: Word, offer: Offer) -> bool:
    return not (word.side and offer.side) or word.side == offer.side


def parting(readings: Sequence[Reading]) -> tuple[Reading, list[str]]:
    """Where several readings part: the run that they share, and the options that they take from there."""
    first, at = readings[0], 0
    while len({each.answers[at : at + 1] for each in readings}) == 1:
        at += 1
    onward = [each.steps[at] for each in readings if each.steps[at:]]
    return Reading(onward[0].at, first.steps[:at]), [*dict.fromkeys(step.option for step in onward)]


def worded(steps: Sequence[Step]) -> str:
    """A run as the table says it back. It can be said to the table in the same words."""
    text, last = "", None
    for step in steps:
        says = step.offer.says
        if last and not step.at.answers:
            text += ", then"
        elif last and says and _is_same_question(last.prompt, step.prompt):
            text, says = f"{text} and", says.removeprefix("with ")
        text, last = f"{text} {says}".strip(), step
    return text
