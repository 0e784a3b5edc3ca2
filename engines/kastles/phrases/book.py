"""Kastles' phrasebook."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engines.core.event import Event, Viewer
from engines.core.phrasebook import MINE, THEIRS, Lookup, Offer, Query, Word, senses
from engines.core.phrases.common import COST, CUES, WHAT_IT_DOES
from engines.core.prompt import Prompt
from engines.kastles import events as told
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.guide import board
from engines.kastles.phrases import offers
from engines.kastles.phrases.offers import IN_PLAY
from engines.kastles.phrases.vocabulary import VOCABULARY
from engines.kastles.prompts import Aiming, Ask, Loading, Striking, Using, Verb
from engines.kastles.rules.moves import Move
from engines.kastles.state import Deed, State
from engines.kastles.words.names import Names

_PAIRS = {
    Deed.BURN_BOAT: Kind.FLAMING_ARROW,
    Deed.FILL_MOAT: Kind.JACKO,
    Deed.MELT: Kind.CRUCIBLE,
    **dict.fromkeys((Deed.STEAL_CATAPULT, Deed.STEAL_BOAT, Deed.SNATCH), Kind.THIEVES),
}
_FROM_HIDING = (Deed.SPY, Deed.SNATCH, Deed.SEEK_DRAGON)
_ASKS = {Aiming: "Which wall?", Loading: "Which cards as ammo?", Striking: "At whom?", Using: "How?"}
_ATTEMPTS: dict[str, str] = {
    "discard-all": Verb.DISCARD_ALL,
    "to-discard": Verb.DISCARD,
    "do-or-die": Verb.DO_OR_DIE,
    IN_PLAY: Verb.FIRE,
    **{kind: kind for kind in Kind},
    "to-fire": Verb.FIRE,
    "to-build": Kind.JACKO,
}
_CUES = {
    "ten": r"10|(can|could) i (fire|shoot)|ammo|add up",
    "piles": r"deck|discards?|piles?",
    "scores": r"how many walls|fewest|most walls|weakest|strongest",
}
_LAST_CUES = {"board": r"kastles?|castles?|walls|everyone", "hand": r"cards"}


class Phrasebook:
    vocabulary = VOCABULARY

    def __init__(self, names: Names) -> None:
        self._names = names

    def reword(self, words: Sequence[Word]) -> Sequence[Word]:
        """A Catapult may be the one that fires, a target, ammo, or a card to play."""
        query = Query("", words)
        if query.first(["to-discard", "to-trade"]) and query.first(["all", "hand"]) and not query.first(Kind):
            return [Word("discard all", senses("discard-all")), *words]
        return [
            replace(word, senses=senses(IN_PLAY))
            if word.means(Kind.CATAPULT) and _stands(words, at)
            else word
            for at, word in enumerate(words)
        ]

    def offers(self, state: State, prompt: Prompt[Any]) -> Mapping[str, Offer]:
        return offers.offers(self._names, state, prompt)

    def facts(self, before: State, after: State, events: Sequence[Event]) -> Iterator[Offer]:
        names = self._names
        for event in events:
            if isinstance(event, told.Played):
                move = Move(event.deed, event.target, event.walls)
                yield from offers.settled(names, event.seat, move, _PAIRS.get(event.deed))
            elif isinstance(event, told.Fired):
                yield from (
                    offers.target(names, event.target),
                    offers.walls(event.walls, THEIRS, event.target),
                )
            elif isinstance(event, told.Defended):
                yield offers.target(names, event.attacker)
                yield offers.walls(event.walls, MINE, event.seat)
                yield from [Offer("Water", Kind.WATER)] * 2 * (event.against is Deed.DRAGON)

    def conceals(self, state: State, events: Sequence[Event]) -> bool:
        """A wall or another hand gives up a card."""
        return any(
            isinstance(event, told.WallsFell)
            or (isinstance(event, told.Played) and event.deed in _FROM_HIDING)
            for event in events
        )

    def asks(self, prompt: Prompt[Any]) -> str:
        usual = {Ask.ACTION: "Which move?", Ask.FIRST_PLAYER: "Which player?"}
        return _ASKS.get(type(prompt.about)) or usual.get(Ask(prompt.kind), "Which card?")

    def attempt(self, prompt: Prompt[Any], words: Sequence[Word]) -> str | None:
        query = Query("", words)
        if prompt.kind != Ask.ACTION:
            return None if isinstance(prompt.about, Using | Aiming) else query.first(Kind)
        if query.first(["to-steal"]):
            return Kind.THIEVES
        return _ATTEMPTS.get(query.first(_ATTEMPTS) or "")

    def look_up(self, state: State, query: Query, viewer: Viewer) -> Lookup | None:
        names, general, seat = self._names, query.topic(CUES), query.seat
        kind = Kind.CATAPULT if query.first([IN_PLAY]) else query.first(Kind)
        if general in ("hint", "since", "read-back", "turn"):
            return Lookup(general)
        if seat and seat != viewer and query.has("cards?|hand|holding|hold"):
            return Lookup(text=f"{board.hand_sizes(names, state)} Which cards they are is hidden.")
        if seat and not query.has("hand|cards"):
            return Lookup(f"kastle-{seat}")
        if query.first([ROYAL]):
            return Lookup(text=f"{names.card(ROYAL)}. {names.box.royal['text']}")
        if kind and query.has(f"{COST}|boulders?"):
            printed = dict.fromkeys(map(names.printed, names.box.of_kind(Kind(kind))))
            return (
                Lookup(text=" ".join(f"{each}." for each in printed)) if printed else Lookup(f"card-{kind}")
            )
        if kind and query.has("where|who|any(one|body)") and not query.has("does|works?"):
            return Lookup(text=board.in_play(names, state, Kind(kind)) or "None lies face up.")
        if kind and not (general in ("hand", "plays") and not query.has(f"what .*({WHAT_IT_DOES})")):
            return Lookup(f"card-{kind}")
        if viewer and general != "threats" and query.has(r"my (kastle|castle|walls?)|walls (do|have) i"):
            return Lookup(f"kastle-{viewer}")
        topic = query.topic(_CUES) or general or query.topic(_LAST_CUES)
        return Lookup(topic) if topic else None


def _stands(words: Sequence[Word], at: int) -> bool:
    """Whether this Catapult is on the table, and not in the hand."""
    word, query = words[at], Query("", words)
    cards = [each for each in words if each.means(VOCABULARY.cards)]
    before = next((each for each in reversed(words[:at]) if each.needed), word)
    if word.side == THEIRS or word.mark in ("on", "at") or before.means("to-steal to-melt to-hit"):
        return word.mark != "with" or len(cards) == 1
    is_played = before.means("to-build to-do") and before.text != "use"
    listed = [
        each for each in words[at + 1 : at + 2] if each.pause and (word.mark or each.clause > word.clause)
    ]
    is_ammo = any(each.means(VOCABULARY.cards) for each in (*listed, *words[:at][-1:]))
    aimed = query.seat or any(
        sense.startswith(("wall", "to-fire")) for each in words for sense in each.senses
    )
    return bool(aimed or any(each.mark == "with" for each in cards[1:])) and not (is_played or is_ammo)
