"""A game's part in understanding speech: its words, and what they can mean. `phrases/` does the matching.

A sense is a short id for one meaning: a piece's id, a verb such as `to-trade`, `seat-2`, a bare number such
as `#3`, or one with its unit, such as `arc:3`. Several senses are written in one string, with spaces between.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

from engines.core.event import Event, Viewer
from engines.core.prompt import Prompt, seat_of

S_contra = TypeVar("S_contra", contravariant=True)
MINE, THEIRS = "mine", "theirs"


@lru_cache(maxsize=4096)
def senses(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True)
class Vocabulary:
    wordings: Mapping[str, str]
    """For each sense, the ways to say it, with commas between. Plurals and -ing forms need no entry."""
    cards: str
    """The senses of what is played from a hand."""
    countable: str = ""
    """Other senses that a number multiplies: "two on the Troll"."""
    units: str = ""
    """Senses that join the number after them, as `arc` does in `arc:3`."""
    measures: str = ""
    """Senses that join the number before them, as `health` does in `health:2`."""
    everyday: str = ""
    """Senses whose words are also plain English, so that alone they are confirmed: "Nice shot!"."""
    misheard: Mapping[str, str] = field(default_factory=dict)
    """For each word, what dictation writes for it that neither its sound nor its spelling would find."""


@dataclass(frozen=True)
class Word:
    """One word of a phrase, or several that make one name."""

    text: str
    senses: frozenset[str]
    needed: bool = True
    """Whether a reading must account for it."""
    clause: int = 0
    """It rises at each "and" or "then"."""
    pause: bool = False
    """Whether one of those, or a comma, comes before it."""
    mark: str = ""
    """The preposition before it."""
    side: str = ""
    """Whether it is said to be the mover's, or another player's."""
    counted: bool = False
    """Whether a number gave it, so that it needs an answer of its own."""

    @property
    def is_verb(self) -> bool:
        return any(each.startswith("to-") and each not in ("to-be", "to-have") for each in self.senses)

    def means(self, any_of: str) -> bool:
        return not self.senses.isdisjoint(senses(any_of))


@dataclass(frozen=True)
class Offer:
    """How people speak of one option."""

    says: str
    """Its part of the move as the table says it back. Options that say the same are the same."""
    names: str = ""
    """A word with one of these senses picks it, and is used up. The first says what it is."""
    also: str = ""
    """These may be said along with it."""
    hints: str = ""
    """These may be said too, and pick it if nothing is named."""
    leads_to: str = ""
    """These pick it as hints do, but a later answer must account for them."""
    side: str = ""
    then: str = ""
    """The names of what may follow as a move of its own, in any order and with no "and"."""
    closes: bool = False
    """Whether it only ends a list, so that it goes without saying."""
    costly: bool = False
    """Whether a hint is too little to spend it unasked."""
    again: int = 0
    """How many more times this question comes, whatever chance brings meanwhile."""


@dataclass(frozen=True)
class Query:
    """A question, in plain lower case with its contractions written out."""

    text: str
    words: Sequence[Word]

    def has(self, pattern: str) -> bool:
        return re.search(rf"\b(?:{pattern})\b", self.text) is not None

    def first(self, among: Iterable[str]) -> str | None:
        """The first of these senses to be named."""
        wanted = list(among)
        return next((each for word in self.words for each in wanted if each in word.senses), None)

    def topic(self, cues: Mapping[str, str]) -> str:
        """The first topic whose pattern is there."""
        return next((topic for topic, pattern in cues.items() if self.has(pattern)), "")

    @property
    def seat(self) -> int | None:
        """The player who is named."""
        named = (seat_of(each) for word in self.words if word.needed for each in sorted(word.senses))
        return next(filter(None, named), None)


class Lookup(NamedTuple):
    """Where a question's answer is: under one of the guide's topics, or else in this public text."""

    topic: str = ""
    text: str = ""


class Phrasebook(Protocol[S_contra]):
    @property
    def vocabulary(self) -> Vocabulary: ...

    def reword(self, words: Sequence[Word]) -> Sequence[Word]:
        """Settle the senses that depend on a word's neighbors."""

    def offers(self, state: S_contra, prompt: Prompt[Any]) -> Mapping[str, Offer]:
        """By option. They use only what the prompt's seat may know."""

    def facts(self, before: S_contra, after: S_contra, events: Sequence[Event]) -> Iterable[Offer]:
        """The details that the rules settled unasked, such as an only target. A phrase may name them too."""

    def conceals(self, state: S_contra, events: Sequence[Event]) -> bool:
        """Whether what follows these events could depend on a secret. Virtual chance is known to."""

    def asks(self, prompt: Prompt[Any]) -> str:
        """The question for a detail that a phrase lacks."""

    def attempt(self, prompt: Prompt[Any], words: Sequence[Word]) -> str | None:
        """The piece or verb that these words try, for `Narrator.refusal`."""

    def look_up(self, state: S_contra, query: Query, viewer: Viewer) -> Lookup | None: ...
