"""What is said around a move and is no part of it: a reason, a remark, a slip that is put right."""

from engines.core.phrasebook import Vocabulary, Word, senses
from engines.core.phrases.common import REMARKS, TALK, UNKNOWN
from engines.core.prompt import seat_of

_INTENTS = ("i will", "i am going to", "i think i will", "let us", "let me")
_SUBJECTS = ("he", "she", "it", "they", "the")
_CONDITIONS = ("if", "when", "unless", "next turn", "next round", "next time", "later", "said", "maybe")
_DOUBT = Word("", senses(UNKNOWN))
_OUR_SUBJECTS = ("we", "i", "there", "no", "nobody", "nothing")
_DOUBTS = {
    "not",
    "no",
    "never",
    "would",
    "could",
    "might",
    "was",
    "were",
    "or",
    "but",
    "what",
    "joke",
    "kidding",
}


def resolved(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "I do not need the Brick, discard it": of the remark, only what "it" stands for is kept."""
    at = next((at for at, word in enumerate(words) if word.text in (",", "so") and _is_talk(words[:at])), 0)
    first, then = words[:at], words[at:]
    verb = next((at for at, word in enumerate(then[:-1]) if word.needed and word.text != "am"), None)
    if verb is None or not (then[verb].is_verb and then[verb + 1].text in ("it", "him")):
        return words
    things = [word for word in first if word.means(f"{vocabulary.cards} {vocabulary.countable}")]
    is_anothers = any(word.means("their") or any(map(seat_of, word.senses)) for word in first)
    if len(things) != 1 or is_anothers or any(word.text in _CONDITIONS for word in first):
        return words
    chatter = f"{TALK} {UNKNOWN} {REMARKS} opinion"
    named = [word for word in first if word.needed and not (word.is_verb or word.means(chatter))]
    is_meant = any(word.means("self") or word.text == "my" for word in words) and _has_card(words, vocabulary)
    return [*then[: verb + 1], *named, *then[verb + 2 :], *[_DOUBT] * (not is_meant)]


def without_comment(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "I will play my Hero, he is too close". Unless it only tells the result, "
    "it may have to be confirmed."""
    for at, word in enumerate(words[:-1]):
        first, then = words[:at], words[at + 1 :]
        if word.text not in (",", "and") or not _is_comment(then, vocabulary):
            continue
        if sum(each.needed for each in first) > 1 and not _is_talk(first, but="am"):
            last = [each for each in then if each.needed][-1]
            is_result = last.text == "dead" or (then[0].text == "that" and last.means("to-hit"))
            is_result &= first[0].text not in ("a", "an")
            is_meant = is_result or any(each.means("self") for each in first)
            return first if is_meant and _has_card(first, vocabulary) else [*first, _DOUBT]
    return words


def _is_comment(words: list[Word], vocabulary: Vocabulary) -> bool:
    """It is about something else, casts no doubt, and has no detail that a move could need."""
    said = [token for word in words for token in word.text.split(" ")]
    details = f"{vocabulary.cards} numeral rather self done"
    return (
        said[0] in (*_SUBJECTS, "that")
        and any(word.means(f"{TALK} {UNKNOWN}") for word in words)
        and not {"is", "'s", "will", "should", "has"}.isdisjoint(said)
        and {*_DOUBTS, *_CONDITIONS}.isdisjoint([*said, *(word.text for word in words)])
        and not any(word.means(details) or any(map(seat_of, word.senses)) for word in words)
    )


def _has_card(words: list[Word], vocabulary: Vocabulary) -> bool:
    return any(word.means(vocabulary.cards) for word in words)


def unrepeated(words: list[Word]) -> list[Word]:
    """ "The King, the King!" is said once. "Rope, Rope" is two."""
    texts = [word.text for word in words if word.text != ","]
    half = len(texts) // 2
    return words[:half] if texts[:1] == ["the"] and texts[:half] == texts[half:] else words


def without_remarks(words: list[Word]) -> list[Word]:
    """A reason after a move is dropped. A remark before one stays as an unknown word, to be confirmed."""
    if any(word.text in _CONDITIONS for word in words):
        return words
    for at, word in enumerate(words[:-1]):
        first, then = words[:at], words[at + 1 :]
        subject = then[0].text.split(" ")[0]
        may_be_reason = word.text == "before" or (word.text in ("so", "so that") and _is_talk(then))
        gives_reason = word.text in ("because", "since") or (may_be_reason and subject in _SUBJECTS)
        is_purpose = word.text in ("so", "so that") and subject in _OUR_SUBJECTS and _is_talk(then, but="am")
        # "Let us draw a Resource, we need Wood". In a trade, what is needed is part of the move.
        is_need = (
            word.text == "," and subject in ("we", "i") and any(each.text == "need" for each in then[1:2])
        )
        is_need &= not any(each.means("to-give to-trade to-hit") for each in first)
        gives_reason |= (is_purpose or is_need) and any(each.means("self") for each in first)
        if gives_reason and any(each.is_verb for each in first):
            return first
        if word.text in (",", "so") and then[0].text in _INTENTS and _is_talk(first):
            return [_DOUBT, word, *then]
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


def _is_talk(words: list[Word], but: str = "") -> bool:
    return any(word.means(f"{TALK} {UNKNOWN} to-be") and word.text != but for word in words)


def _kind(word: Word, vocabulary: Vocabulary) -> tuple[bool, ...]:
    kinds = (vocabulary.cards, vocabulary.countable, vocabulary.units, "numeral", TALK)
    return word.is_verb, any(map(seat_of, word.senses)), *map(word.means, kinds)
