"""Questions about cards: a hand, and a hint."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engines.castle_panic.computer import action, player
from engines.castle_panic.computer.judge import deck_to_draw
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.aims import Aims
from engines.castle_panic.words.labels import labels
from engines.castle_panic.words.names import Names
from engines.core.english import listed, sentence
from engines.core.event import Viewer
from engines.core.hand import TrackedHand
from engines.core.prompt import Prompt
from engines.core.rack import Held, by_slot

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
}


class Holder(NamedTuple):
    """A seat's cards, as they are named to the one who asks."""

    names: Names
    seat: int
    viewer: Viewer

    @property
    def who(self) -> str:
        return "you" if self.seat == self.viewer else self.names.who(self.seat)

    @property
    def whose(self) -> str:
        return "your" if self.seat == self.viewer else f"{self.who}'s"

    def find(self, play: Play, cards: Iterable[str]) -> list[Held]:
        """A second copy has the next slot that holds one."""
        left = TrackedHand(list(play.state.racks[self.seat - 1] or ()))
        return [left.take(card) for card in cards]

    def held(self, cards: Sequence[Held]) -> str:
        """With their slots, where there is a real rack."""
        if not self.names.box.real_cards or self.names.box.is_trusted(self.seat):
            return self.names.cards(each.card for each in cards)
        return listed(f"{self.names.piece(each.card)} in slot {each.slot}" for each in cards)


def hand(names: Names, play: Play, seat: int) -> str:
    rack, who = play.state.racks[seat - 1], names.who(seat)
    if rack is None:
        how = f" For {who} to show it, choose Show a hand." * (not names.box.hidden_hands)
        return f"The table does not know {who}'s cards.{how}"
    if names.box.is_trusted(seat):
        return f"{who} showed {names.cards(filter(None, rack)) or 'no cards'}."
    if names.box.real_cards and any(rack):
        slots = (f"{names.piece(card)} in slot {slot}" for slot, card in by_slot(rack).items())
        return f"{who} has {listed(slots)}."
    return f"{who} has {names.cards(filter(None, rack)) or 'no cards'}."


def hint(names: Names, play: Play, prompt: Prompt[Any] | None) -> str:
    if prompt and (deck := deck_to_draw(play.box, play.state, prompt)):
        return f"Draw this card from the {deck.capitalize()} deck. On average, its cards will help more."
    if prompt is None or prompt.real or prompt.kind == Kind.FIX:
        return "There is nothing to decide just now."
    play = play.acting(prompt.seat)
    if not play.hand().known and any(option in play.box.cards for option in prompt.options):
        urgent = play.by_urgency(play.touchable)[:1]
        advice = (
            f"Deal with {Aims(names, play).target(urgent[0], health=False)} first: it is nearest the Castle."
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
