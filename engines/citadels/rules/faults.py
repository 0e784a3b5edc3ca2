"""What must be true between actions."""

from collections import Counter
from collections.abc import Iterator

from engines.citadels.box import HIDDEN, Box
from engines.citadels.state import Phase, State


def faults(box: Box, state: State) -> Iterator[str]:
    yield from _card_faults(box, state)
    yield from _player_faults(box, state)


def _card_faults(box: Box, state: State) -> Iterator[str]:
    found = Counter([*state.deck, *state.removed])
    for player in state.players:
        found.update(player.hand)
        for district in player.city:
            found.update([district.kind, *district.tucked])
    # Real cards are taken at their word, so only their number is sure.
    if found.total() != sum(box.copies.values()) or not (box.real_cards or found == Counter(box.copies)):
        yield "The district cards do not add up to the deck."
    held = [card for player in state.players for card in (*player.characters, *player.shown)]
    places = Counter([*held, *state.round.face_up, *state.round.pack, state.round.face_down])
    if any(count > 1 for card, count in places.items() if card not in (None, HIDDEN)):
        yield "A character is in two places."


def _player_faults(box: Box, state: State) -> Iterator[str]:
    if sum(player.gold for player in state.players) != state.issued:
        yield "The purses do not add up to what the bank has issued."
    for seat, player in enumerate(state.players, 1):
        if player.gold < 0:
            yield f"Seat {seat} is in debt."
        if any((card == HIDDEN) != box.is_trusted(seat) for card in player.hand):
            yield f"Seat {seat} holds a card that is tracked the wrong way."
        if state.phase is Phase.TURNS and len(player.characters) + len(player.shown) != box.characters_each:
            yield f"Seat {seat} has the wrong number of characters."
