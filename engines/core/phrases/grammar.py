"""How a phrase's words bear on each other: clauses, numbers, and whose each thing is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from engines.core.phrasebook import MINE, THEIRS, Vocabulary, Word, senses
from engines.core.phrases.asides import corrected, resolved, unrepeated, without_comment, without_remarks
from engines.core.phrases.common import (
    ARTICLES,
    FILLER,
    JOINERS,
    NUMBER_SOUNDS,
    POSSESSIVES,
    PREPOSITIONS,
    TALK,
    UNKNOWN,
)
from engines.core.prompt import seat_of, seat_option

_MOST_COPIES = 6
_NOTHING = Word("", frozenset(), needed=False)


def relate(words: Sequence[Word], vocabulary: Vocabulary, mover: int | None) -> list[Word]:
    """Fillers leave, once they have marked the words after them."""
    words = without_remarks(resolved(unrepeated(list(words)), vocabulary))
    words = _without_subject(corrected(without_comment(words, vocabulary), vocabulary), mover)
    words = [_in_context(words, at, vocabulary) for at in range(len(words))]
    if _is_general(words, vocabulary):
        words.append(Word("", senses(TALK)))
    words = _with_units(list(_marked(words, vocabulary, mover)), vocabulary)
    return _counted(_said_once(words, vocabulary), vocabulary)


def number_of(word: Word) -> int | None:
    numbers = (each.removeprefix("#").removeprefix("nth:") for each in word.senses)
    return next((int(each) for each in numbers if each.isdecimal()), None)


def _filler(word: Word) -> Word:
    return Word(word.text, senses(FILLER), needed=False)


def _without_subject(words: list[Word], mover: int | None) -> list[Word]:
    """ "Ann plays her Knight", in Ann's turn, is "I play my Knight"."""
    first = next((at for at, word in enumerate(words) if word.needed), len(words))
    name, verb = [*words[first : first + 2], _NOTHING, _NOTHING][:2]
    acts = (verb.is_verb or verb.means("done")) and verb.text.split()[0].endswith("s")
    if not (mover and name.means(seat_option(mover)) and (acts or verb.means("drew rolled"))):
        return words
    rest = words[first + 1 :]
    own = next((at for at, word in enumerate(rest) if word.text == "for"), len(rest))
    mine = Word("my", senses(FILLER), needed=False)
    return [mine if word.text in ("his", "her") and at < own else word for at, word in enumerate(rest)]


def _is_general(words: Sequence[Word], vocabulary: Vocabulary) -> bool:
    """ "Knights hit Trolls" and "a Knight hits a Troll" state a rule."""
    first, second, third = [*words[:3], *[_NOTHING] * 3][:3]
    if first.text in ("a", "an"):
        return second.means(vocabulary.cards) and third.is_verb and third.text.endswith("s")
    is_plural = first.text.endswith("s") and first.text.replace(" ", "-") not in first.senses
    return is_plural and first.means(vocabulary.cards) and second.is_verb


def _in_context(words: Sequence[Word], at: int, vocabulary: Vocabulary) -> Word:
    word, earlier, later = words[at], words[:at], words[at + 1 :]
    before, after = earlier[-1] if at else _NOTHING, later[0] if later else _NOTHING
    opens, closes = not any(each.needed for each in earlier), not any(each.needed for each in later)
    if word.text in NUMBER_SOUNDS and _wants_number(before, after, vocabulary):
        return Word(word.text, senses(f"#{NUMBER_SOUNDS[word.text]} numeral"))
    is_any = after.text == "of" and before.text != "number" and not before.means(f"{vocabulary.units} rolled")
    if word.text == "1" and (is_any or _is_pronoun(earlier, vocabulary)):
        return _filler(word)
    if word.means("hedge"):
        is_decided = (closes and not opens) or after.means("done")
        return _filler(word) if is_decided else replace(word, senses=senses(UNKNOWN))
    is_aside = (
        (word.text in ("am", "are") and before.means("self") and after.text.split(" ")[0].endswith("ing"))
        or (word.text in ("am", "are") and before.means("self") and after.means("done"))
        or (word.means("to-have") and word.text.endswith("have") and after.means("done drew rolled"))
        or (word.text in ("is", "will") and _is_own_card(earlier, vocabulary) and _is_future(word, after))
        or (word.text in ("that is", "which", "who") and not opens and before.text != ",")
        or (word.text == "is" and before.text in ("which", "who") and len(earlier) > 1)
        or (
            word.means("to-have")
            and any(each.means("to-do self") for each in later)
            and any(each.is_verb for each in later)
        )
        or (word.text == "it is" and closes and before.needed and not before.is_verb)
        or (word.text == "i will have" and after.text == "my" and any(each.is_verb for each in later[1:3]))
        or (word.text == "here is" and sum(each.needed for each in later) > 1)
        or (word.text == "first" and (after.means("self") or after.is_verb))
    )
    if is_aside:
        return _filler(word)
    if meant := _by_frame(word, earlier, later, vocabulary):
        return meant
    is_thing = before.means(f"{vocabulary.cards} {vocabulary.countable} numeral")
    if (
        word.means("to-be")
        and is_thing
        and not (before.text == "1" and _is_pronoun(earlier[:-1], vocabulary))
    ):
        return replace(word, senses=senses(TALK))  # "That Troll is big."
    if word.means("yes") and not closes:
        return replace(word, needed=False)
    # A word that a game has a use for is a sign of table talk only if no option takes it.
    if word.senses > {TALK}:
        return replace(word, senses=word.senses - {TALK} | {"doubtful"})
    return replace(word, needed=True) if word.means("their") else word


def _is_own_card(earlier: Sequence[Word], vocabulary: Vocabulary) -> bool:
    return bool(earlier[1:]) and earlier[-2].text == "my" and earlier[-1].means(vocabulary.cards)


def _is_future(word: Word, after: Word) -> bool:
    return after.text == "going to" if word.text == "is" else after.is_verb


def _by_frame(
    word: Word, earlier: Sequence[Word], later: Sequence[Word], vocabulary: Vocabulary
) -> Word | None:
    """A word whose meaning the shape of the sentence settles."""
    before, after = [_NOTHING, *earlier][-1], [*later, _NOTHING][0]
    if word.text == "after" and any(each.text.startswith(("send", "go")) for each in earlier):
        return replace(_filler(word), text="at")
    if word.means("opinion"):  # "Hit the stupid Troll", but not "Stupid Troll!".
        is_aside = after.needed and not after.is_verb and any(each.needed for each in earlier)
        return _filler(word) if is_aside else replace(word, senses=senses(UNKNOWN))
    is_held = word.text.startswith("i ") and word.means("to-have") and not word.means("drew")
    if is_held and any(a.means(vocabulary.cards) and b.text == "for" for a, b in pairwise(later)):
        return replace(word, senses=senses(UNKNOWN))  # "I have a Knight for the Orc" may be only an offer.
    if (
        word.text in ("gets", "takes", "can have", "is getting", "will get")
        and _describes(before)
        and after.text == "my"
    ):
        return replace(word, senses=senses("to-give"))  # "Bo gets my Brick."
    if word.text == "need" and before.text == "i" and any(each.means("to-give") for each in later):
        return replace(word, senses=senses("to-take"))  # "I need Bo's Tar, he can have my Brick."
    states_rule = word.text in ("make", "makes", "beat", "beats") and before.means(vocabulary.cards)
    if states_rule or (
        word.text == "right" and before.text == "," and all(each.text == "," for each in later)
    ):
        return Word(word.text, senses(UNKNOWN))  # "Rope and Wood make a trap, right."
    if word.text == "toss" and not any(each.text in PREPOSITIONS for each in later):
        return replace(word, senses=senses("to-discard"))
    if word.means(UNKNOWN) and after.text == "the" and not any(each.needed for each in earlier):
        means = [*dropwhile(lambda each: PREPOSITIONS.get(each.text) != "with", later)]
        if any(each.means(vocabulary.cards) for each in means):
            return replace(word, senses=senses("to-do"))  # "Clonk the Troll with my Knight."
    return None


def _wants_number(before: Word, after: Word, vocabulary: Vocabulary) -> bool:
    """ "Wall for" is wall 4, but not in "a Wall for arc 3"."""
    goes_on = (after.needed and not after.means("their")) or after.text in (*ARTICLES, *POSSESSIVES)
    if before.text in ("a", "number") or before.means("rolled"):
        return not goes_on
    is_unit = before.means(vocabulary.units) or before.text.split(" ")[-1] in senses(vocabulary.units)
    return is_unit and (not goes_on or before.means("arc"))


def _is_pronoun(earlier: Sequence[Word], vocabulary: Vocabulary) -> bool:
    """ "The one in arc 3", "the red one", "a new one"."""
    if not earlier or earlier[-1].text in ("a", "number", ",", *PREPOSITIONS, *JOINERS):
        return False
    near = [word.text for word in earlier[-3:]]
    pointed = any(
        each in near[-2:] for each in ("the", "that", "this", "new", "another", "last", "my", "which")
    )
    return pointed and not earlier[-1].means(f"{vocabulary.units} to-be to-roll")


def _marked(words: Sequence[Word], vocabulary: Vocabulary, mover: int | None) -> Iterator[Word]:
    clause, pause, mark, side = 0, False, "", ""
    barters = all(any(word.means(verb) for word in words) for verb in ("to-give", "to-take"))
    swap, usual = _exchange(words, vocabulary, mover)
    for at, word in enumerate(words):
        after = words[at + 1] if words[at + 1 :] else _NOTHING
        if word.text == "," or word.text in JOINERS:
            in_list = at and words[at - 1].means("numeral") and after.means("numeral")
            clause += word.text != "," and not in_list
            pause, mark, side, usual = True, "", "", usual * (barters or at < swap)
        elif word.text in PREPOSITIONS and not word.needed:
            mark, side = PREPOSITIONS[word.text], ""
            if mark == "for":
                usual = (MINE if usual == THEIRS else THEIRS) if swap and at == swap else usual
                yield Word(word.text, senses("for"), needed=False, clause=clause, pause=pause)
        elif barters and word.means("to-give to-take"):
            usual = MINE if word.means("to-give") else THEIRS
        side = _owner(word, after, mover) or ("" if word.text in ("the", "a", "an") else side)
        if word.needed or word.senses != {FILLER}:
            yield replace(word, clause=clause, pause=pause, mark=mark, side=side or usual)
            pause, mark = pause and not word.needed, "" if word.needed and not _describes(word) else mark


def _exchange(words: Sequence[Word], vocabulary: Vocabulary, mover: int | None) -> tuple[int, str]:
    """In "this for that": where the "for" is, and whose the first thing is. Otherwise 0, and nobody's."""
    at = next((at for at, word in enumerate(words) if PREPOSITIONS.get(word.text) == "for"), 0)
    before, after = words[:at], words[at + 1 :]
    trades = any(word.means(f"to-trade {vocabulary.cards}") for word in before)
    if not (trades and any(word.means(vocabulary.cards) for word in after)):
        return 0, ""
    return at, _last_side(before, mover) or (THEIRS if after[0].text == "my" else MINE)


def _describes(word: Word) -> bool:
    return word.means("their") or any(map(seat_of, word.senses))


def _owner(word: Word, after: Word, mover: int | None) -> str:
    if word.text in POSSESSIVES:
        return THEIRS if word.means("their") else MINE
    seats = {*filter(None, map(seat_of, word.senses))}
    return ("" if after.text != "'s" else MINE if mover in seats else THEIRS) if seats else ""


def _last_side(words: Sequence[Word], mover: int | None) -> str:
    """Whose the thing before "for" was: "Bo's Brick", "take a Brick", "a Brick from Bo"."""
    for word, after in reversed([*pairwise([*words, _NOTHING])]):
        if side := _owner(word, after, mover):
            return side
        if word.means("to-take") or word.text == "from":
            return THEIRS
    return ""


def _with_units(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else _NOTHING
        number, units = None, frozenset[str]()
        if word.means("numeral") and not word.mark:
            number, units = number_of(word), last.senses & senses(vocabulary.units)
        elif not word.mark or word.mark == "of":
            number = number_of(last)
            units = word.senses & senses(vocabulary.measures if last.means("numeral") else vocabulary.units)
        if number is None or not units or word.pause:
            joined.append(word)
        else:
            meant = frozenset(f"{unit}:{number}" for unit in units)
            joined[-1] = replace(last, text=f"{last.text} {word.text}", senses=meant)
    return joined


def _said_once(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "Sabotage the wall with my Saboteur" has one card."""
    cards = [word for word in words if word.means(vocabulary.cards)]
    is_one = (
        len(cards) == 2
        and cards[0].senses & cards[1].senses
        and not cards[0].mark
        and cards[1].mark == "with"
    )
    return [word for word in words if not (is_one and word is cards[1])]


def _counted(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "Two Ropes" is a Rope and a Rope, and "two on the Orc" an Orc and an Orc."""
    found: list[Word] = []
    at = 0
    while at < len(words):
        word, before = words[at], next((each for each in reversed(found) if each.needed), _NOTHING)
        count = 2 if word.means("pair") else (word.means("numeral") and number_of(word)) or 0
        thing = at + 1 + any(each.means("damage gold card") for each in words[at + 1 : at + 2])
        noun = words[thing] if words[thing:] else _NOTHING
        shares = noun.mark in ("on", "to", "from", "at") and not noun.means(vocabulary.cards)
        countable = noun.means(f"{vocabulary.cards} {vocabulary.countable}") or (shares and _describes(noun))
        countable &= shares or not noun.mark or not words[thing - 1].means("gold")
        follows_noun = before.needed and not (word.pause or word.mark or before.is_verb)
        follows_noun &= not before.means("all drew to-have it-is") and (shares or noun.text[-1:] != "s")
        is_place = word.mark in ("in", "at", "on") and not word.means("pair")
        is_player = _describes(word) and noun.side  # "Give Two my Wood."
        if (
            0 < count <= _MOST_COPIES
            and countable
            and not (noun.pause or follows_noun or is_place or is_player)
        ):
            found = [each for each in found if not (each is before and each.means("all"))]
            first = replace(noun, counted=True, pause=word.pause, mark=noun.mark if shares else word.mark)
            found += [first, *[replace(first, pause=False)] * (count - 1)]
            at = thing
        elif word.means("twice") and before.needed:
            found.append(replace(before, counted=True, pause=False))
        else:
            found.append(word)
        at += 1
    return found


def shared_out(words: Sequence[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "Knight and Hero on the Troll" as two plays, each with the target. Empty if it has no such form."""
    needed = [word for word in words if word.needed]
    places = [at for at, word in enumerate(needed) if word.means(vocabulary.cards)]
    if len(places) < 2 or places[-1] - places[0] >= len(places):
        return []
    if not all(needed[at].pause or needed[at].counted for at in places[1:]):
        return []
    rest = [word for at, word in enumerate(needed) if at not in places]
    return [
        replace(word, clause=clause, pause=not place)
        for clause, at in enumerate(places)
        for place, word in enumerate((needed[at], *rest))
    ]
