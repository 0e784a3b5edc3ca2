"""From text to words: which of a game's names are in it, however they are spelled."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from engines.core.phrasebook import Vocabulary, Word, senses
from engines.core.phrases import common, grammar
from engines.core.phrases.common import FILLER, TALK, UNKNOWN
from engines.core.phrases.spelling import blurred, is_number, nearest, outline, sound, stems, tokens
from engines.core.prompt import seat_option

_BEFORE_A_NOUN = {*common.ARTICLES, *common.POSSESSIVES, *common.PREPOSITIONS, "and", ",", "play", "add"}
_AFTER_A_VERB = {*common.ARTICLES, "i", "you", "we", "it", "be", "not", "me", "my", "out", "back"}
_FAMILY = (
    {"dad", "daddy", "papa"},
    {"mum", "mummy", "mom", "mommy", "mama"},
    {"grandpa", "grandad", "granddad", "gramps"},
    {"grandma", "granny", "gran", "nana"},
)
_ALSO_NAMES = ("may", "will", "hope")
_PARTICLES = ("away", "back", "out", "off", "up", "down")
_MOST_JOINED = 3
_SHORTEST_JOINED, _SHORTEST_BLURRED = 4, 6


@dataclass(frozen=True)
class Phrase:
    text: str
    """Its tokens, as they were said."""
    words: Sequence[Word]
    guessed: bool
    """Whether a spelling was mended by more than its sound."""


@cache
def _ways(wordings: str) -> list[tuple[str, ...]]:
    return [tuple(way.split()) for way in " ".join(tokens(wordings)).split(",")]


class Lexicon:
    """One game's words, with its players' names."""

    def __init__(self, vocabulary: Vocabulary, players: Sequence[str]) -> None:
        self._vocabulary = vocabulary
        self._senses: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for wordings in (common.WORDINGS, vocabulary.wordings):
            for sense, ways in wordings.items():
                for way in _ways(ways):
                    self._senses[way].add(sense)
        self._senses.pop((), None)
        self._names = self._add_players(players)
        self._longest = max(map(len, self._senses))
        self._joined = {"".join(way).replace("'", ""): way for way in self._senses}
        self.known = {token for way in self._senses for token in way}
        plain = {way[0] for way, meant in self._senses.items() if not way[1:] and meant & {FILLER, TALK}}
        self._mendable = sorted(each for each in self.known - plain if each.isalpha() and len(each) > 2)
        verbs = {
            way[0]
            for way, meant in self._senses.items()
            if not way[1:] and all(each[:3] == "to-" for each in meant)
        }
        self._by_sound = {sound(each): each for each in self._mendable if each not in verbs}
        self._blurred = {
            blurred(each): (each,) for each in self._by_sound.values() if (each,) in self._senses
        }
        self._misheard = {slip: word for word, slips in vocabulary.misheard.items() for slip in slips.split()}

    def read(self, text: str, mover: int | None = None, speaker: int | None = None) -> Phrase:
        """`mover` is the seat that is asked, and `speaker` the one whose own controls these are."""
        said = tokens(text)
        heard = [self._by_ear(said, at) for at in range(len(said))]
        mended = [self._by_eye(heard, at) for at in range(len(heard))]
        words = [
            replace(word, senses=word.senses | {f"self-{speaker or 0}"}) if word.means("self") else word
            for word in self._with_particles([*self._words(mended)])
        ]
        plain = " ".join(token for token in said if token != ",").replace("'s", "s")
        return Phrase(plain, grammar.relate(words, self._vocabulary, mover), mended != heard)

    def _add_players(self, players: Sequence[str]) -> dict[str, str]:
        """One part of a longer name will do, if it is nobody else's. Returns those parts by their sound."""
        names = [[token for token in tokens(name) if token != ","] for name in players]
        owners = Counter(token for name in names for token in {*name})
        parts: dict[str, str] = {}
        for seat, name in enumerate(names, 1):
            own = [each for each in name if owners[each] == 1 and each.isalpha()]
            own = [each for each in own if not name[1:] or (each,) not in self._senses]
            parts |= {sound(each): each for each in own}
            own += [each for kin in _FAMILY if kin & {*own} for each in kin if each not in owners]
            ways = [name, ["player", str(seat)], ["seat", str(seat)], *([each] for each in own)]
            for way in filter(None, ways):
                self._senses[*way].add(seat_option(seat))
                self._senses[*way].discard(TALK)
                for ending in (("'s", "turn"), ("'s", "go"), ("'s", "up"), ("is", "up")):
                    self._senses[*way, *ending].add("next-up")
                for start in (("your", "turn"), ("your", "go"), ("over", "to"), ("over", "to", "you")):
                    self._senses[*start, *way].add("next-up")
                    self._senses[*start, ",", *way].add("next-up")
        return parts

    def _is_known(self, token: str) -> bool:
        return not token.isalpha() or any(stem in self.known for stem in stems(token))

    def _by_ear(self, said: Sequence[str], at: int) -> str:
        token, before, after = said[at], said[at - 1] if at else ",", [*said[at + 1 : at + 2], ","][0]
        if after == "'s" and sound(token) in self._names:
            return self._names[sound(token)]
        if (
            after == "'s"
            and token not in self._mendable
            and (token in _ALSO_NAMES or not self._is_known(token))
        ):
            alike = [name for name in self._names.values() if outline(name) == outline(token)]
            if len(alike) == 1:
                return alike[0]
        if token in self._misheard and not (
            token not in self.known and self._joins(said[at : at + 2], 0) and after != ","
        ):
            # "Would" is Wood only where a noun can stand.
            is_verb = after in _AFTER_A_VERB
            is_verb |= token.startswith("wh") and before == "," and after not in (",", "please")
            is_noun = (before in _BEFORE_A_NOUN or is_number(before)) and not is_verb
            return self._misheard[token] if is_noun or token not in self.known else token
        if self._is_known(token) or self._joins(said, at):
            return token
        sounds = [sound(stem) for stem in stems(token)]
        return next(
            (each[key] for each in (self._names, self._by_sound) for key in sounds if key in each), token
        )

    def _by_eye(self, heard: Sequence[str], at: int) -> str:
        token = heard[at]
        if self._is_known(token) or self._joins(heard, at):
            return token
        found = nearest(token, self._mendable)
        return found if found and found.endswith("ed") >= token.endswith("ed") else token

    def _joins(self, said: Sequence[str], at: int) -> bool:
        """Whether it is part of a name that dictation has split, or is one that it has run together."""
        starts = range(max(0, at - _MOST_JOINED + 1), at + 1)
        runs = (said[start:end] for start in starts for end in range(at + 1, start + _MOST_JOINED + 1))
        return any(self._run_together(run) for run in runs)

    def _run_together(self, run: Sequence[str]) -> tuple[str, ...] | None:
        """Words that are all known alone stay apart, or "Bo at" would be a Boat."""
        if all((token,) in self._senses or not token.isalpha() for token in run):
            return None
        if "'s" in run and run[0] in self._names.values():  # "Di's cards" are no discards
            return None
        whole = "".join(run).replace("'", "")
        if run[1:] and len(whole) < _SHORTEST_JOINED:
            return None
        whole = self._misheard.get(whole, whole) if run[1:] else whole
        is_split = run[1:] and len(whole) >= _SHORTEST_BLURRED and all(len(token) > 1 for token in run)
        by_ear = self._blurred.get(blurred(whole)) if is_split and not self._is_known(run[0]) else None
        return next((self._joined[stem] for stem in stems(whole) if stem in self._joined), by_ear)

    def _words(self, said: Sequence[str]) -> Iterator[Word]:
        at = 0
        while at < len(said):
            runs = (said[at:end] for end in range(min(len(said), at + self._longest), at, -1))
            run, way = next(((run, way) for run in runs if (way := self._way(run))), (said[at : at + 1], ()))
            text, at = " ".join(run), at + len(run)
            meant = frozenset(self._senses[way] if way else ())
            if is_number(text):  # even if a player is called that
                meant |= senses(f"#{int(text)} numeral")
            elif not way:
                meant = senses(FILLER if text == "," else TALK if text.endswith("ed") else UNKNOWN)
            yield Word(text, meant, needed=FILLER not in meant)

    def _with_particles(self, words: list[Word]) -> list[Word]:
        """ "Throw the Brick away" is "throw away the Brick"."""
        for at, particle in enumerate(words):
            if particle.text in _PARTICLES and not any(each.needed for each in words[at + 1 : at + 2]):
                pauses = (place for place in range(at) if words[place].text in (",", *common.JOINERS))
                # "Put the Temple and the Manor back" has one verb for both.
                verb = max((place for place in range(at) if words[place].is_verb), default=0)
                pauses = (place for place in pauses if place < verb or words[place].text != "and")
                clause = range(max(pauses, default=0), at)
                verbs = (place for place in reversed(clause) if words[place].is_verb)
                ways = ((place, self._way([*words[place].text.split(), particle.text])) for place in verbs)
                place, way = next((each for each in ways if each[1]), (0, None))
                if way:
                    words[place] = Word(f"{words[place].text} {particle.text}", frozenset(self._senses[way]))
        return words

    def _way(self, run: Sequence[str]) -> tuple[str, ...] | None:
        ways = [(*run[:-1], stem) for stem in stems(run[-1])]
        ways += [(stem, *run[1:]) for stem in stems(run[0])[1:] if run[1:]]
        ways += [tuple(common.NUMBER_SOUNDS.get(token, token) for token in run)] if run[2:] else []
        known = (way for way in ways if way in self._senses and (way == ways[0] or self._inflects(way)))
        return next(known, None) or (self._run_together(run) if len(run) <= _MOST_JOINED else None)

    def _inflects(self, way: tuple[str, ...]) -> bool:
        """ "Thing" is no form of "the"."""
        return FILLER not in self._senses[way]
