"""The phrasebook of both Citadels games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from engines.citadels import events as told
from engines.citadels.box import CHARACTERS, COLORS, DISTRICTS, Box, name
from engines.citadels.phrases import offers
from engines.citadels.phrases.vocabulary import VOCABULARY
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, Kind
from engines.citadels.state import Phase, State
from engines.citadels.words.names import Names
from engines.citadels.words.picture import Picture
from engines.citadels.words.questions import about_of
from engines.core.english import listed
from engines.core.event import Event, Viewer
from engines.core.phrasebook import Lookup, Offer, Query, Word, senses
from engines.core.phrases.common import CUES
from engines.core.prompt import DONE, Prompt

_PUTS_BACK = "to-discard to-return"
_LOOKS = ("inspects", "searches", "swapped", "swapped-racks", "gives-card")
_ASKS: dict[str, str] = {
    **dict.fromkeys((Kind.CHARACTER, Kind.BURY, Kind.VICTIM, Kind.CALL), "Which character?"),
    **dict.fromkeys((Kind.PLAYER, Kind.CLAIMANT, Kind.FIRST), "Which player?"),
    **dict.fromkeys((Kind.ACTION, Kind.POWER), "Which move?"),
    **dict.fromkeys((Kind.DISTRICT, Kind.BUILD), "Which district?"),
    Kind.AMOUNT: "How many?",
    Kind.DIE: "Which number?",
}
_VERBS = {
    "to-murder": "murder",
    "to-rob": "rob",
    "to-destroy": "destroy",
    "to-beautify": "beautify",
    "to-trade": "swap-hands",
    "income": INCOME,
}
_CUES = {
    "character": r"who am i|my (character|role|power|ability)|(character|role) (am|did|do|have) i|what am i",
    "powers": r"powers|abilities|characters do|each character",
    "gold": r"gold|coins?|money|cash|richest|rich",
    "plays": r"afford|(can|could) i",
    "round": r"characters?|face up|sitting out|killed|murdered|assassinated|robbed|bewitched|called|round",
    "threats": r"close to|finish\w*",
}
_LAST_CUES = {"board": r"cities|city|districts|built|everyone", "hand": r"cards"}


def _with_unwanted(words: list[Word]) -> Iterator[Word]:
    """To put back one of two cards is to keep the other."""
    starts = [at for at, word in enumerate(words) if word.pause or not at]
    for start, end in pairwise([*starts, len(words)]):
        part = words[start:end]
        cards = [each for word in part for each in word.senses if each in DISTRICTS]
        if len(cards) == 1 and any(word.means(_PUTS_BACK) for word in part):
            unwanted = {f"unwanted:{cards[0]}"}
            part = [
                replace(word, senses=word.senses | unwanted)
                if word.means(f"{_PUTS_BACK} {cards[0]}")
                else word
                for word in part
            ]
        yield from part


class Phrasebook:
    vocabulary = VOCABULARY

    def __init__(self, box: Box) -> None:
        self._box = box

    def reword(self, words: Sequence[Word]) -> Sequence[Word]:
        """ "Keep" is a verb before another district, and "build it" is of the last one named."""
        found: list[Word] = []
        for at, word in enumerate(words):
            later = [each for each in words[at + 1 :] if each.needed and each.clause == word.clause]
            named = [each for each in found if each.means(VOCABULARY.cards)]
            if (
                word.means("keep")
                and later
                and later[0].means(f"{VOCABULARY.cards} numeral")
                and not later[0].mark
            ):
                word = word if later[0].pause else replace(word, senses=senses("to-keep"))
            elif word.means("gold") and (
                word.mark == "for" or any(each.text == "pay" for each in found[-2:])
            ):
                word = replace(word, senses=word.senses | {"paid-gold"})
            elif word.text == "is" and found and found[-1].means(" ".join(CHARACTERS)):
                word = replace(word, senses=senses("to-have"))  # "The King is mine" is a claim, and no pick.
            elif word.text == "am" and any(each.pause for each in words[at + 1 :]):
                word = replace(word, needed=False)  # "I am the King, and I take gold."
            if any(each.means("to-keep to-take") for each in found) and any(
                each.means("to-discard") for each in (*found, word)
            ):
                word = replace(word, senses=word.senses | {"rest"})
            if word.means(" ".join(COLORS)) and not any(each.means(_PUTS_BACK) for each in words):
                word = replace(word, senses=word.senses | {f"wanted:{each}" for each in word.senses})
            found.append(word)
            if word.means("to-build") and word.pause and named and not later:
                found.append(replace(named[-1], clause=word.clause, pause=False))
        return [*_with_unwanted(found)]

    def offers(self, state: State, prompt: Prompt[Any]) -> Mapping[str, Offer]:
        wording = offers.Offers(self._box, state, prompt)
        return {option: wording.of(option) for option in prompt.options}

    def facts(self, before: State, after: State, events: Sequence[Event]) -> Iterator[Offer]:
        for event in events:
            match event:
                case told.Note(what=what, other=other) if what in _LOOKS and other:
                    yield offers.player(self._box, other, "wizard")
                case told.Note(what="murder" | "rob" | "bewitch", card=card):
                    yield Offer(name(card), card)
                case told.Called(seat=seat, claimed=True):
                    yield Offer(self._box.who(seat), f"seat-{seat}")
        if before.turn and after.turn is None:
            yield Offer("End turn", also="done next-up")

    def conceals(self, state: State, events: Sequence[Event]) -> bool:
        """Cards come from the deck or a hand, or the next character is called."""
        draws = not self._box.real_cards and any(isinstance(event, told.Drew) for event in events)
        looks = any(isinstance(event, told.Note) and event.what in _LOOKS for event in events)
        calls = any(isinstance(event, told.Called) for event in events)
        return draws or looks or calls or (state.phase is Phase.TURNS and state.turn is None)

    def asks(self, prompt: Prompt[Any]) -> str:
        offered = about_of(prompt).why == "offer"
        return "Which district do you give?" if offered else _ASKS.get(prompt.kind, "Which card?")

    def attempt(self, prompt: Prompt[Any], words: Sequence[Word]) -> str | None:
        query = Query("", words)
        verb = _VERBS.get(query.first(_VERBS) or "") if prompt.kind == Kind.ACTION else None
        others = {"gold": TAKE_GOLD, "to-draw": DRAW, "done": DONE}
        return verb or query.first([*DISTRICTS, *CHARACTERS]) or others.get(query.first(others) or "")

    def look_up(self, state: State, query: Query, viewer: Viewer) -> Lookup | None:
        names, general, seat = Names(self._box), query.topic(CUES), query.seat
        card = query.first([*DISTRICTS, *CHARACTERS]) or ""
        if general in ("hint", "since", "read-back", "turn"):
            return Lookup(general)
        if card in CHARACTERS and not query.has("who|anyone|been|(is|was) the \\w+ (in|out|dead|murdered)"):
            return Lookup(text=f"{name(card)}. {names.power(card)}")
        if card in DISTRICTS and not (seat or general in ("hand", "plays")):
            owners = listed(
                f"{names.who(each)}'s city" for each in state.seats if state.player(each).owns(card)
            )
            stands = (
                f"One stands in {owners}." if owners else "Nobody has built one." * query.has("who|where")
            )
            return Lookup(text=" ".join(filter(None, (f"{names.card(card)}.", DISTRICTS[card].text, stands))))
        if card in CHARACTERS or (seat and query.has(r"character|role|who is")):
            return Lookup("round")
        if (
            seat
            and seat != viewer
            and query.has(f"cards?|hand|hold\\w*|how many|points|score|doing|{_CUES['gold']}")
        ):
            return Lookup(text=Picture(names, state, None).standing(seat))
        if (owner := seat or viewer) and (seat or query.has("my (city|districts)|have i built")):
            return Lookup("hand" if query.has("cards?|hand") else query.topic(_CUES) or f"city-{owner}")
        if query.has("crown"):
            return Lookup(text=f"{names.who(state.crown)} has the crown.")
        topic = query.topic(_CUES) or general or query.topic(_LAST_CUES)
        return Lookup(topic) if topic else None
