"""The questions of a correction, and the news of it."""

from typing import Any

from engines.core.english import counted, listed, number
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import Prompt
from engines.kastles import events
from engines.kastles.prompts import Fact, Fixing, Mend, Step
from engines.kastles.state import State
from engines.kastles.words.names import Names

_FACTS = {
    Fact.WALL: "A wall",
    Fact.GUNPOWDER: "Gunpowder on a wall",
    Fact.SABOTEUR: "A Saboteur on a wall",
    Fact.JACKO: "A Jacko in a gap",
    Fact.SPY: "A Spy as a wall",
    Fact.CATAPULTS: "Catapults",
    Fact.MOAT: "A Moat",
    Fact.BOAT: "A Boat",
    Fact.MOATS: "How many Moats",
    Fact.BOATS: "How many Boats",
    Fact.HAND: "A hand",
    Fact.EXCHANGE: "Who has discarded a whole hand",
    Fact.DO_OR_DIE: "Take back Do or die",
    Fact.TURN: "Whose turn it is",
    Fact.FIRED: "Catapult shots this turn",
    Fact.FRENZY: "This turn's Frenzy",
    Fact.DECK: "The discards were shuffled in",
}
_UNITS = {Fact.CATAPULTS: "Catapult", Fact.MOATS: "Moat", Fact.BOATS: "Boat", Fact.FIRED: "Catapult shot"}
_MENDS = {Mend.REPLACE: "A card is wrong", Mend.REMOVE: "A card too many", Mend.ADD: "A card is missing"}
# When the value is 0, and when it is not.
_CORRECTIONS = {
    Fact.WALL: ("{walls} is down.", "{walls} stands."),
    Fact.GUNPOWDER: ("{walls} has no Gunpowder.", "{walls} has Gunpowder."),
    Fact.SABOTEUR: ("{walls} has no Saboteur.", "{walls} has a Saboteur."),
    Fact.JACKO: ("no Jacko is rebuilding {walls}.", "a Jacko is rebuilding {walls}."),
    Fact.SPY: ("{walls} is not known to be a Spy.", "{walls} is a Spy."),
    Fact.CATAPULTS: ("{who} has no Catapult.", "{who} has {things}."),
    Fact.MOAT: ("{who} has no Moat.", "{who} has a Moat."),
    Fact.BOAT: ("{who} has no Boat.", "{who} has a Boat."),
    Fact.MOATS: ("{who} has no Moat.", "{who} has {things}."),
    Fact.BOATS: ("{who} has no Boat.", "{who} has {things}."),
    Fact.HAND: ("{who}'s hand is empty.", "{who}'s hand has changed, and holds {things}."),
    Fact.EXCHANGE: ("{who} may still discard a whole hand.", "{who} has already discarded a whole hand."),
    Fact.DO_OR_DIE: ("", "{who}'s royal card is back in the middle, and wall {value} is a gap."),
    Fact.TURN: ("", "the turn goes to {who}."),
    Fact.FIRED: ("no Catapult has fired this turn.", "this turn {who} has fired {things}."),
    Fact.FRENZY: ("{who} has had no Frenzy this turn.", "{who} has had this turn's Frenzy."),
    Fact.DECK: ("", "the discards are shuffled into the deck, which has {things}."),
}


def corrected(event: events.Corrected, names: Names) -> Line:
    fact = _CORRECTIONS[event.fact][bool(event.value)].format(
        who=names.who(event.seat),
        walls=names.walls_of(event.seat, (event.wall,)),
        things=counted(event.value, _UNITS.get(event.fact, "card")),
        value=event.value,
    )
    return Line(f"Corrected: {fact}", deed=f"the correction that {fact.removesuffix('.')}")


def question(names: Names, state: State, prompt: Prompt[Any], about: Fixing) -> Question:
    options = prompt.options
    if about.fact is None:
        return _to_room("What is wrong?", {fact: _FACTS[Fact(fact)] for fact in options}, lists=True)
    if about.step is Step.SEAT:
        text = "Whose turn is it?" if about.fact is Fact.TURN else "For which player?"
        return _to_room(text, {option: names.who(seat) for option, seat in options.items()}, lists=True)
    who, kastle = names.who(about.seat), state.kastles[about.seat]
    if about.step is Step.WALL:
        labels = {
            option: f"Wall {wall}, {names.place(kastle, wall) or 'standing'}"
            for option, wall in options.items()
        }
        return _to_room(f"Which of {who}'s walls is wrong: {listed(options, 'or')}?", labels)
    if about.step is Step.NUMBER:
        thing = _UNITS.get(about.fact, "card")
        text = f"How many {thing}s has {who} {'fired' if about.fact is Fact.FIRED else 'got'}?"
        return _to_room(
            text,
            {option: f"{number(n).capitalize()} {thing}{'s' * (n != 1)}" for option, n in options.items()},
        )
    if about.step is Step.MEND:
        labels = {option: _MENDS[mend] for option, mend in options.items()}
        return _to_room(f"What is wrong with {who}'s hand?", labels, lists=True)
    if about.step is Step.WRONG_CARD:
        labels = {card: names.held(state.kastles[prompt.seat], card) for card in options}
        return Question(f"{who}, which card do you not really hold?", labels, lists=True)
    return Question(f"{who}, scan the card that you hold.", {card: names.distinct(card) for card in options})


def _to_room(text: str, labels: dict[str, str], *, lists: bool = False) -> Question:
    return Question(text, labels, Line(text), lists, to_room=True)
