"""Answers about one tracked seat's own cards. All of them are private."""

from collections import Counter
from typing import Any

from engines.core.english import counted, listed, sentence
from engines.core.prompt import Prompt
from engines.core.rack import by_slot
from engines.kastles.computer.player import Computer, Why
from engines.kastles.prompts import Ask, Loading
from engines.kastles.rules import ammo, moves
from engines.kastles.state import Deed, State
from engines.kastles.words.names import Names
from engines.kastles.words.questions import Asker, move_label
from engines.kastles.words.refusals import why_unplayable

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
    Deed.STRIKE: "Your cards make a strike.",
    Deed.STEAL_BOAT: "With the pair, you gain a way past Moats.",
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
    Why.FIRST: "The weakest kastle and the least threatened wall come first.",
}
_LOADS_SPOKEN = 4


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
    labels = " ".join(sentence(move_label(names, state, seat, move)) for move in able)
    return labels or why_unplayable(names, state, seat, kind)


def plays(names: Names, state: State, seat: int) -> list[str]:
    box, kastle = names.box, state.kastles[seat]
    cards = {box.kind(card): card for card in moves.playable(box, state, seat, Counter(kastle.hand))}
    can = [f"play {listed(map(names.one, cards), 'or')}"] if cards else []
    can += ["fire"] if ammo.loads(box, kastle.hand, ammo.strikes(box, state, seat)) else []
    when = "You can" if seat == state.turn.seat else "On your turn you could"
    first = f"{when} {', or '.join(can)}." if can else "You have nothing to play as things stand."
    return [
        first,
        *(
            f"{names.card(card)}{names.slot(kastle, card)}. {uses(names, state, seat, card)}"
            for card in cards.values()
        ),
    ]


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
        return [f"Nothing makes {box.strikes[0]}. Your boulders are {listed(values) or 'none'}."]
    parts = []
    for load in found[:_LOADS_SPOKEN]:
        used, words = loaded.copy(), []
        for card in (Counter(load) - loaded).elements():
            words.append(
                f"{names.card(card)} {box.cards[card].boulders}{names.slot(kastle, card, used[card])}"
            )
            used[card] += 1
        parts.append(f"For {box.boulders(load)}: {', plus '.join(words) or 'fire now'}.")
    if len(parts) > 1:
        parts[0] += f" Ask again for {counted(len(parts) - 1, 'more way')}."
    return parts


def hint(names: Names, state: State, prompt: Prompt[Any]) -> list[str]:
    advice = Computer(names.box).advise(state, prompt)
    label = Asker(names, state, prompt).question().labels[advice.option]
    plays_card = prompt.kind in (Ask.ACTION, Ask.DEFEND) and advice.option in names.box.cards
    return [f"{'Play ' * plays_card}{label}. {_REASONS[advice.why]}"]
