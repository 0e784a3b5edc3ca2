"""What is said around a move and is no part of it: a reason, a remark, a slip that is put right."""

from engines.core.phrasebook import Vocabulary, Word, senses
from engines.core.phrases.common import TALK, UNKNOWN
from engines.core.prompt import seat_of

_INTENTS = ("i will", "i am going to", "i think i will", "let us", "let me")
_SUBJECTS = ("he", "she", "it", "they", "the")
_CONDITIONS = ("if", "when", "unless", "next turn", "next round", "next time", "later", "said", "maybe")


def without_remarks(words: list[Word]) -> list[Word]:
    """A reason after a move is dropped. A remark before one stays as an unknown word, to be confirmed."""
    if any(word.text in _CONDITIONS for word in words):
        return words
    for at, word in enumerate(words[:-1]):
        first, then = words[:at], words[at + 1 :]
        subject = then[0].text.split()[0]
        may_be_reason = word.text == "before" or (word.text in ("so", "so that") and _is_talk(then))
        gives_reason = word.text in ("because", "since") or (may_be_reason and subject in _SUBJECTS)
        if gives_reason and any(each.is_verb for each in first):
            return first
        if word.text in (",", "so") and then[0].text in _INTENTS and _is_talk(first):
            return [Word("", senses(UNKNOWN)), word, *then]
    return words


def corrected(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "On the Orc, no wait, the Troll": a word takes the place of its like, and a verb begins afresh."""
    at = next((at for at in reversed(range(len(words) - 1)) if words[at].means("rather")), None)
    if at is None or (words[at].text.endswith("no") and words[at + 1].needed):  # "Sorry, no Water."
        return words
    first, then = words[:at], words[at + 1 :]
    new = [word for word in then if word.needed]
    if not any(word.needed for word in first) or any(word.is_verb for word in new):
        return then
    for word in new:
        kind = _kind(word, vocabulary)
        alike = [at for at, each in enumerate(first) if each.needed and _kind(each, vocabulary) == kind]
        if len(alike) != 1 or word.means(f"{TALK} {UNKNOWN}"):
            return words
        first[alike[0]] = word
    return first if new else words


def _is_talk(words: list[Word]) -> bool:
    return any(word.means(f"{TALK} {UNKNOWN} to-be") for word in words)


def _kind(word: Word, vocabulary: Vocabulary) -> tuple[bool, ...]:
    kinds = (vocabulary.cards, vocabulary.countable, vocabulary.units, "numeral", TALK)
    return word.is_verb, any(map(seat_of, word.senses)), *map(word.means, kinds)
