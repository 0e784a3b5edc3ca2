"""Packing the real pieces away, and setting them up again."""

from collections.abc import Iterator

from engines.citadels.state import Phase, State
from engines.citadels.words.names import Names, cards, gold, the
from engines.core.english import listed, sentence
from engines.core.game import Placing, racked


def packing(names: Names, state: State) -> Iterator[Placing]:
    if names.real:
        for seat, player in enumerate(state.players, 1):
            also = ", with any character card" * bool(player.characters)
            also += ", and the cards under the Museum" * any(each.tucked for each in player.city)
            yield Placing(f"Put {names.who(seat)}'s hand in a bag of its own, face down{also}.")
        yield Placing("Put the district deck in a bag, in its order.")
        if state.phase is Phase.DRAFT:
            yield Placing("Put the character pack in a bag, in its order, and the face-down card in another.")
    yield Placing("Everything else goes in the box. The table remembers the cities and the gold.")


def rebuilding(names: Names, state: State) -> Iterator[Placing]:
    for seat, player in enumerate(state.players, 1):
        who = names.who(seat)
        built = listed(f"the {names.built(each)}" for each in player.city) or "no districts"
        crown = " and the crown" * (seat == state.crown)
        yield Placing(
            f"{who} has {gold(player.gold)}{crown}. {who}'s city has {built}.",
            [(each.kind, f"{who}'s city") for each in player.city],
        )
        if names.real:
            yield from _hand(names, state, seat)
    if names.real:
        yield Placing(f"Take the district deck out of its bag. It has {cards(len(state.deck))}.")
        if out := state.round.face_up:
            yield Placing(sentence(f"Lay {the(out)} face up, to sit out"), [(card, "") for card in out])
        if state.phase is Phase.DRAFT:
            yield Placing("Take the character pack and the face-down card out of their bags.")


def _hand(names: Names, state: State, seat: int) -> Iterator[Placing]:
    player, who = state.player(seat), names.who(seat)
    if player.shown:
        yield Placing(
            f"Lay {the(player.shown)} face up in front of {who}.", [(card, "") for card in player.shown]
        )
    hidden = " Keep the character face down." * bool(player.characters)
    if names.box.is_trusted(seat) or not player.hand:
        yield Placing(f"{who}'s bag has a hand of {cards(len(player.hand))}.{hidden}")
    else:
        held = [
            *racked(player.rack),
            *((card, "face down, in front of the rack") for card in player.characters),
        ]
        yield Placing(f"Lay each card from {who}'s bag face down, to hear where it goes.", held, seat)
