"""Answers about one tracked seat's own cards. All of them are private."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from engines.core.english import counted, in_parts, listed, sentence
from engines.core.prompt import Prompt
from engines.core.rack import by_slot
from engines.kastles.cards import Kind
from engines.kastles.computer.player import Computer, Why
from engines.kastles.guide import chances
from engines.kastles.prompts import Ask, Loading
from engines.kastles.rules import ammo, moves
from engines.kastles.state import Deed, State
from engines.kastles.words.names import Names, boulders
from engines.kastles.words.plays import phrases
from engines.kastles.words.questions import Asker
from engines.kastles.words.refusals import why_no_shot, why_unplayable

_REASONS: dict[Deed | Why, str] = {
    Deed.HUNT: "Otherwise the Saboteur takes your wall as this turn ends.",
    Deed.DRAGON: "Nothing does more damage, and only the Wizard is sure to stop it.",
    Deed.IGNITE: "There is Gunpowder to light.",
    Deed.DIG_MOAT: "It keeps out Gunpowder and Saboteurs.",
    Deed.LAUNCH_BOAT: "It gets you past any Moat, and frees a place in your hand.",
    Deed.STEAL_CATAPULT: "With the pair, you gain a Catapult and they lose one.",
    Deed.SABOTAGE: "It costs them a wall or a Jacko.",
    Deed.REBUILD: "You get a wall back next turn.",
    Deed.PLANT: "A Flaming Arrow can then destroy that wall.",
    Deed.FILL_MOAT: "The pair opens that kastle to Gunpowder and Saboteurs.",
    Deed.SET_CATAPULT: "It turns spare cards into fallen walls.",
    Deed.STRIKE: "Your cards make a Catapult shot.",
    Deed.STEAL_BOAT: "With the pair, you take their way past Moats.",
    Deed.SNATCH: "Three Thieves win you a card and cost them one.",
    Deed.SPY: "It brings you a fresh card.",
    Deed.DOUSE: "One Flaming Arrow would destroy that wall.",
    Deed.MELT: "The pair destroys a Catapult.",
    Deed.BURN_BOAT: "The pair sinks a Boat.",
    Deed.SEEK_DRAGON: "Playing your last card earns a Frenzy.",
    Why.DEFEND: "It stops this attack.",
    Why.NO_DEFENSE: "Nothing in your hand stops it.",
    Why.STUCK: "You have no card worth playing now.",
    Why.FINISHED: "Nothing else is worth playing.",
    Why.LAST_STAND: "The next hit may then miss your royal card.",
    Why.CHEAPEST: "You will miss it least.",
    Why.LOADED: "No more ammo is worth spending.",
    Why.SPARE: "Only a spare Moat or Boat is at stake, but it makes room in your hand.",
    Why.FIRST: "The weakest kastle and the least threatened wall come first.",
}
_LOADS_SPOKEN = 4
_STOPS = {
    Kind.WATER: "a Flaming Arrow",
    Kind.CRUCIBLE: "a Catapult shot",
    Kind.WIZARD: "the Dragon",
    Kind.JACKO: "a new Saboteur",
}


def hand(names: Names, state: State, seat: int) -> list[str]:
    kastle = state.kastles[seat]
    if not kastle.hand:
        return ["You have no cards."]
    racked = by_slot(kastle.rack).items()
    slots = {slot: f"Slot {slot}, " if names.box.real_cards else "" for slot, _ in racked}
    short = " ".join(f"{slots[slot]}{names.card(card)}." for slot, card in racked)
    return [
        short if names.box.real_cards else f"You hold {names.several(kastle.hand)}.",
        " ".join(f"{slots[slot]}{names.printed(card)}." for slot, card in racked),
    ]


def uses(names: Names, state: State, seat: int, card: str) -> str:
    """What a card of the hand could do on the seat's turn."""
    box, kind = names.box, names.box.kind(card)
    public = moves.moves(box, state, seat, kind)
    able = moves.affordable(box, Counter(state.kastles[seat].hand), kind, public)
    can = phrases(names, state, seat, able)
    return " ".join(map(sentence, can)) or why_unplayable(names, state, seat, kind)


def plays(names: Names, state: State, seat: int) -> list[str]:
    """Every way to act, on this turn or else on the seat's next."""
    box, kastle = names.box, state.kastles[seat]
    if not kastle.walls:
        return [f"You are out. {names.turn(state)}"]
    own_turn = seat == state.turn.seat
    cards = {box.kind(card): card for card in moves.playable(box, state, seat, Counter(kastle.hand))}
    blows = chances.blows(box, state, seat)
    shots = [blow for blow in blows if blow.deed is Deed.STRIKE]
    can = [f"play {listed(map(names.one, cards), 'or')}"] if cards else []
    can += ["fire a Catapult"] if any(not shot.sets_up for shot in shots) else []
    when = "You can" if own_turn else "On your turn you could"
    sentences = [
        "" if own_turn else names.turn(state),
        f"{when} {', or '.join(can)}." if can else "You have nothing to play as things stand.",
        *(
            f"{names.card(card)}{names.slot(kastle, card)}. {uses(names, state, seat, card)}"
            for card in cards.values()
        ),
        *(chances.offer(names, state, seat, blow) for blow in blows if blow.deed is Deed.PLANT),
    ]
    for target in dict.fromkeys(shot.target for shot in shots):
        sentences.append(
            chances.offer(names, state, seat, next(shot for shot in shots if shot.target == target))
        )
    if kastle.catapults and not shots:
        sentences.append(why_no_shot(names, state, seat))
    return in_parts([*sentences, *_defenses(names, state, seat), *_other_ways(names, state, seat)])


def _defenses(names: Names, state: State, seat: int) -> Iterator[str]:
    box, kastle = names.box, state.kastles[seat]
    for kind, attack in _STOPS.items():
        if cards := [card for card in box.of_kind(kind, kastle.hand) if box.cards[card].red_dot]:
            yield f"In defense, {names.yours(kastle, cards[:1])} stops {attack}."


def _other_ways(names: Names, state: State, seat: int) -> Iterator[str]:
    kastle = state.kastles[seat]
    if moves.can_do_or_die(names.box, kastle):
        yield "Do or die would hide your royal card as a second wall."
    if kastle.hand and not (seat == state.turn.seat and state.turn.played):
        whole = "" if kastle.exchanged else ", or once a game your whole hand"
        yield f"Instead of playing, you may discard and replace one card{whole}."


def ten(names: Names, state: State, prompt: Prompt[Any] | None, seat: int) -> list[str]:
    """The ways to load a Catapult, whether or not there is one yet. While loading, what is still needed."""
    box, kastle = names.box, state.kastles[seat]
    about = prompt.about if prompt and prompt.seat == seat else None
    loaded = Counter(about.loaded if isinstance(about, Loading) else ())
    goals = {box.strikes[0], *ammo.strikes(box, state, seat)}
    found = [load for load in ammo.loads(box, kastle.hand, goals) if loaded <= Counter(load)]
    found.sort(key=box.boulders)
    if not found:
        values = sorted(filter(None, (box.cards[card].boulders for card in kastle.hand)))
        held = f"Your cards are worth {listed(values)}." if values else "You hold no card with boulders."
        return [f"Nothing makes exactly {boulders(box.strikes[0])}. {held}"]
    parts = []
    for load in found[:_LOADS_SPOKEN]:
        used, words = loaded.copy(), []
        for card in (Counter(load) - loaded).elements():
            words.append(
                f"{names.card(card)} worth {box.cards[card].boulders}{names.slot(kastle, card, used[card])}"
            )
            used[card] += 1
        parts.append(f"To make {boulders(box.boulders(load))}: {', plus '.join(words) or 'fire now'}.")
    if len(parts) > 1:
        parts[0] += f" Ask again for {counted(len(parts) - 1, 'more way')}."
    return parts


def hint(names: Names, state: State, prompt: Prompt[Any]) -> list[str]:
    advice = Computer(names.box).advise(state, prompt)
    label = Asker(names, state, prompt).question().labels[advice.option]
    plays_card = prompt.kind in (Ask.ACTION, Ask.DEFEND) and advice.option in names.box.cards
    return [f"{'Play ' * plays_card}{label}. {_REASONS[advice.why]}"]
