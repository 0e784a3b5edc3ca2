"""Castle Panic's phrasebook."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

from engines.castle_panic import events as told
from engines.castle_panic.board import COLORS, FIELD
from engines.castle_panic.box import Box
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.guide.guide import Guide
from engines.castle_panic.phrases import offers, questions, things
from engines.castle_panic.phrases.vocabulary import vocabulary
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import State
from engines.castle_panic.words.names import Names
from engines.core.event import Event, Viewer
from engines.core.phrasebook import Lookup, Offer, Query, Vocabulary, Word, senses
from engines.core.prompt import DONE, Prompt

_ZONES = {
    **{role.value: f"ring:{role}" for role in FIELD},
    **{f"{color}-{role}": f"zone:{color}-{role}" for color in COLORS for role in FIELD},
}
_ASKS: dict[str, str] = {
    **dict.fromkeys((Kind.TARGET, Kind.VICTIM, Kind.DOUBLE), "Which Monster?"),
    **dict.fromkeys((Kind.WALL, Kind.FORTIFY, Kind.TOWER, Kind.ARC), "Which arc?"),
    **dict.fromkeys((Kind.FACING, Kind.COLOR), "Which color?"),
    **dict.fromkeys((Kind.TOKEN, Kind.OVERLORD, Kind.ARRANGE), "Which token?"),
    **dict.fromkeys((Kind.FIRST_PLAYER, Kind.SHOWER), "Which player?"),
    Kind.ACTION: "Which move?",
    Kind.PARTNER: "With whom?",
    Kind.GIVE: "Which card do you give?",
    Kind.TAKE: "Which card do you get?",
    Kind.AMMUNITION: "Which cards as ammunition?",
    Kind.HIT_CARD: "With which hit card?",
    Kind.SHOW: "Which cards?",
    Kind.RING: "Which ring?",
    Kind.TASK: "Which task?",
    Kind.DECK: "Which deck?",
    Kind.DOUSE: "Where?",
    Kind.WEAPON: "Which weapon?",
    Kind.DIE: "Which number?",
}
_VERBS = {
    "to-trade": "trade",
    "to-discard": "discard",
    "to-cancel": "cancel-task",
    "to-douse": "douse",
    "to-show": "show-hand",
    "all-for-one": "all-for-one",
}


class Phrasebook:
    def __init__(self, box: Box[Play], guide: Guide) -> None:
        self._box = box
        self._guide = guide

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self._box)

    def reword(self, words: Sequence[Word]) -> Sequence[Word]:
        """A Knight can be a card or a ring, and a place after "to" is where a spell sends its Monster."""
        found: list[Word] = []
        sends, is_goal = any(word.means("teleport lightning-bolt") for word in words), False
        decks = " ".join(self._box.decks)
        renews = any(word.means("new-card") or (word.mark == "for" and word.means(decks)) for word in words)
        words = _with_change(words)
        for word, after in zip_longest(words, words[1:]):
            if word.means("numeral") and (word.mark == "for" or (after and after.means("damage"))):
                continue  # the rules know the damage
            if word.means("each-deck"):
                found += [Word(deck, senses(deck), counted=True) for deck in ("castle", "resource")]
                continue
            if (renews and word.means("to-trade")) or (word.means("discards") and word.mark in ("on", "to")):
                word = replace(word, senses=senses("to-discard"))
            if zones := {_ZONES[each] for each in word.senses if each in _ZONES}:
                after_arc = (
                    found
                    and not word.mark
                    and any(each.startswith(("arc:", "#")) for each in found[-1].senses)
                )
                if word.mark == "in":
                    word = replace(word, senses=frozenset(zones))
                elif after_arc or word.mark in ("on", "at", "to"):
                    word = replace(word, senses=word.senses | zones)
            is_place = any(
                each.startswith(("arc:", "ring:", "zone:", "#")) or each in COLORS for each in word.senses
            )
            is_goal = sends and is_place and (is_goal or word.mark == "to")
            found.append(
                replace(word, senses=frozenset(f"to:{each}" for each in word.senses)) if is_goal else word
            )
        return found

    def offers(self, state: State, prompt: Prompt[Any]) -> Mapping[str, Offer]:
        wording = offers.Offers(Play(self._box, state), prompt)
        return {option: wording.of(option) for option in prompt.options}

    def facts(self, before: State, after: State, events: Sequence[Event]) -> Iterator[Offer]:
        play = Play(self._box, before)
        for event in events:
            if isinstance(event, told.Marching | told.TokenDrawn):  # the rest is no doing of the player's
                return
            yield from _facts(play, event)

    def conceals(self, state: State, events: Sequence[Event]) -> bool:
        """The Oracle's cards come with no chance taken, and a real draw is checked against hidden hands."""
        unseen = self._box.hidden_hands or not self._box.real_cards
        return unseen and any(isinstance(event, told.CardDrawn | told.HeldAlready) for event in events)

    def asks(self, prompt: Prompt[Any]) -> str:
        return _ASKS.get(prompt.kind, "Which card?")

    def attempt(self, prompt: Prompt[Any], words: Sequence[Word]) -> str | None:
        box, query = self._box, Query("", words)
        if prompt.kind != Kind.ACTION:
            return query.first([*box.cards, *box.tokens] if prompt.real else [*box.cards, DONE])
        tries = [_VERBS[verb] for verb in _VERBS if query.first([verb])]
        if query.first(["to-fire", "to-hit", "to-load"]) and (weapon := query.first(box.weapons)):
            tries.append(f"fire-{weapon}")
        if query.first(["to-turn"]) and "rotate" in box.verbs:
            return query.first(COLORS) or "rotate"
        card = query.first(box.cards) or query.first(box.tasks)
        if not card and not box.tasks and query.first(["to-build"]):
            card = "brick"
        return next((verb for verb in tries if verb in box.verbs), card)

    def look_up(self, state: State, query: Query, viewer: Viewer) -> Lookup | None:
        return questions.look_up(self._guide, Play(self._box, state), query, viewer)


def _with_change(words: Sequence[Word]) -> Sequence[Word]:
    """In "change my Knight to blue and hit the Troll", blue is where the Troll stands."""
    if not any(word.means("change-color change-range") for word in words):
        return words
    places = " ".join([*COLORS, *_ZONES.values()])
    last = words[-1].clause
    return [
        replace(word, clause=last) if word.mark == "to" and word.means(places) else word for word in words
    ]


def _facts(play: Play, event: Event) -> Iterator[Offer]:
    match event:
        case told.Damaged() | told.Slain() | told.Tarred() | told.Ignited() | told.Shifted():
            yield replace(things.monster(play, event.monster), also="monster place to-hit damage to-share")
        case told.Played(cards=cards) | told.Discarded(cards=cards):
            yield from (things.card(play, each.card) for each in cards)
        case engines.Fired(ammunition=cards):
            yield from (things.card(play, each.card, "with {}", "to-discard") for each in cards)
        case told.Scavenged(held=held):
            yield things.card(play, held.card, "for {}")
        case told.Traded(partner=partner, left=left):
            yield offers.partner(play.box.who(partner), partner)
            yield from (offers.traded(play, each.card, given=not at) for at, each in enumerate(left))
        case told.Built(arc=arc):
            yield things.arc_offer(arc)
        case told.Destroyed(space=space):
            yield things.arc_offer(space.arc)
        case told.Burning(structure=structure):
            yield offers.flame(structure)
        case engines.TaskAssigned(task=task) | engines.Committed(task=task):
            yield offers.task(Names(play.box), task)
        case engines.TaskCompleted(space=space) if space:
            yield from (things.arc_offer(space.arc), things.ring_offer(space))
