"""Questions about cards: a hand, what it can do, and a hint."""

from typing import Any

from engines.castle_panic.computer import action, player
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import turn
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.words.labels import labels
from engines.castle_panic.words.names import Names, place
from engines.core.english import listed, sentence
from engines.core.prompt import Prompt
from engines.core.rack import by_slot

_MOST_TARGETS = 3
_WHY = {
    "draw": "More cards give more to play.",
    "attack": "Damage now is damage that the Walls need not take.",
    "aim": "A weapon can fire there.",
    "danger": "A Monster is about to break something.",
    "build": "It strengthens the Castle, and makes room in the hand.",
    "stuck": "That task cannot be finished.",
    "rest": "It buys a turn with no new Monsters.",
    "delay": "It buys a move, and makes room in the hand.",
    "done": "Nothing else is worth playing now.",
}
_WHY_THIS = {
    Kind.TARGET: "It is the best mix of near and weak.",
    Kind.VICTIM: "It has the most to lose.",
    Kind.DISCARD: "It is the least useful card.",
    Kind.AMMUNITION: "It is the least useful card that fits.",
    Kind.TASK: "It helps most for what you hold.",
    Kind.DECK: "That is what the hand lacks most.",
}


def hand(names: Names, play: Play, seat: int) -> str:
    rack, who = play.state.racks[seat - 1], names.who(seat)
    if rack is None:
        return f"The table does not track {who}'s hand."
    if names.box.real_cards and any(rack):
        return f"{who} has: " + " ".join(
            f"{slot}, {sentence(names.piece(card))}" for slot, card in by_slot(rack).items()
        )
    return f"{who} has {names.cards(filter(None, rack)) or 'no cards'}."


def targets(names: Names, play: Play, monsters: list[Monster]) -> str:
    named = [
        f"the {names.piece(each.kind)} in {place(each.space)}" for each in play.distinct(monsters).values()
    ]
    named = list(dict.fromkeys(named))
    return listed([*named[:_MOST_TARGETS], *(["others"] if len(named) > _MOST_TARGETS else [])], "or")


def plays(names: Names, play: Play) -> list[str]:
    """For a trusted seat, the hit cards that would work."""
    box, known = play.box, play.hand().known
    cards = [card for card in turn.playable_cards(play) if known or box.cards[card].role]
    verbs = [
        verb.name for verb in box.verbs.values() if verb.stage in play.turn.stages and verb.allowed(play)
    ]

    def slotted(card: str) -> str:
        slot = play.hand().find(card).slot
        return names.piece(card) + (f" in slot {slot}" if slot and names.box.real_cards else "")

    lead = "You can play" if known else "These would hit:"
    short = (
        f"{lead} {listed(map(slotted, cards))}."
        if cards
        else "No card can be played."
        if known
        else "No hit card has a target."
    )
    aims = [
        f"{names.piece(card)}: {found}."
        for card in cards
        if (found := targets(names, play, box.cards[card].targets(play)))
    ]
    also = [f"Also on offer: {listed(verbs)}."] if verbs and play.seat == play.turn.seat else []
    return [short, *([" ".join(aims)] if aims else []), *also]


def hint(names: Names, play: Play, prompt: Prompt[Any] | None) -> str:
    if prompt is None or prompt.real or prompt.kind == Kind.FIX:
        return "There is nothing to decide just now."
    play = play.acting(prompt.seat)
    if not play.hand().known and any(option in play.box.cards for option in prompt.options):
        urgent = play.by_urgency(play.touchable)[:1]
        advice = (
            f"Deal with {targets(names, play, urgent)} first: it is nearest the Castle."
            if urgent
            else "Build while it is quiet."
        )
        return f"The table does not know your cards. {advice}"
    if prompt.kind != Kind.ACTION:
        label = labels(names, play, prompt)[player.choose(play.box, play.state, prompt)]
        return f"{sentence(label)} {_WHY_THIS.get(Kind(prompt.kind), 'That meets the nearest danger.')}"
    option, why = action.advise(play, prompt.options)
    if option == "discard":
        return f"Discard {names.piece(why)} and draw. It has nothing to do soon."
    if swap := option == "trade" and action.best_swap(play):
        return (
            f"Trade {names.piece(swap.give)} for {names.who(swap.partner)}'s {names.piece(swap.take)}, "
            "which works now."
        )
    if option == "rotate":
        return f"Turn the Keep to {action.best_facing(play)}. {_WHY[why]}"
    return f"{sentence(('Play ' if option in play.box.cards else '') + names.piece(option))} {_WHY[why]}"
