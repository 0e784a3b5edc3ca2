"""Starting from a position: the same fields as the view. Every mistake is reported at once."""

from collections import Counter

from engines.castle_panic import position_board
from engines.castle_panic.box import Box
from engines.castle_panic.rules import setting_up
from engines.castle_panic.rules.faults import board_faults, placed_tokens
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Draw, DrawReason, Phase, Stage, State
from engines.castle_panic.view import FIELDS, READ_ONLY
from engines.core import pile
from engines.core.errors import InvalidError
from engines.core.fields import Field
from engines.core.hand import Rack
from engines.core.setup import Json

_MOST = 999


def read(box: Box, given: Json) -> State:
    reasons: list[str] = []
    position = Field(given, "position", reasons).record(*FIELDS, *READ_ONLY)
    state = setting_up.unpacked(box)
    _turn(box, state, position)
    position_board.read(box, state, position)
    _hands(box, state, position)
    _decks(box, state, position)
    _tokens(box, state, position)
    reasons += board_faults(Play(box, state))
    if reasons:
        raise InvalidError(*dict.fromkeys(reasons))
    state.chores = ["take-over"] if position["hands"].given else ["take-over", "deal"]
    return state


def _turn(box: Box, state: State, position: Field) -> None:
    turn, seats = state.turn, len(box.defenders)
    so_far = position["this_turn"].record(
        "begun", "open", "trades", "used", "tokens_owed", "resolving", "draws"
    )
    turn.seat = position["seat"].number(1, seats, 1)
    turn.phase = position["phase"].member(Phase, Phase.PLAY)
    turn.begun = so_far["begun"].flag()
    if so_far["open"].given:
        stages = [item.member(Stage) for item in so_far["open"].items()]
        turn.stages = [stage for stage in Stage if stage in stages]
    turn.trades = so_far["trades"].number(0, box.trades, 0)
    turn.used = so_far["used"].names([*box.pieces, *box.verbs, *box.turn_marks], "a verb or piece")
    turn.tokens_owed = so_far["tokens_owed"].number(0, _MOST, 0)
    if so_far["resolving"].given:
        turn.resolving = so_far["resolving"].name(box.tokens, "a token")
    about_to_begin = turn.phase is Phase.DRAW_UP and not turn.begun
    state.turns = position["turn_number"].number(1, _MOST, 1) - about_to_begin
    for draw in so_far["draws"].items():
        seat = draw.record("seat", "reason", "decks")["seat"].number(1, seats)
        decks = tuple(draw["decks"].names(box.decks, "a deck"))
        if state.racks[seat - 1] is not None:
            state.draws.append(Draw(seat, draw["reason"].member(DrawReason, DrawReason.CARD), decks))
    state.hand_change = position["hand_change"].number(-1, 1, 0)


def _hands(box: Box, state: State, position: Field) -> None:
    hands, slots = position["hands"].items(), position["slots"].items()
    if position["hands"].given and len(hands) not in (len(box.defenders), len(state.racks)):
        position["hands"].refuse(f"one hand for each of the {len(box.defenders)} players")
        return
    for seat, hand in zip(box.defenders, hands, strict=False):
        if state.racks[seat - 1] is None:
            if hand.given:
                hand.refuse("null for a trusted seat")
        elif hand.given:
            cards = hand.names(box.cards, "a card")
            state.racks[seat - 1] = _rack(cards, slots[seat - 1] if seat <= len(slots) else None)
        else:
            hand.refuse("a list of cards, since that seat is not trusted")


def _rack(cards: list[str], slots: Field | None) -> Rack:
    if slots is None or not slots.given:
        return list(cards)
    numbers = slots.numbers(1, 99)
    if len(numbers) != len(cards) or numbers != slots.value:
        slots.refuse("a rising slot number for each card")
        return list(cards)
    by_slot = dict(zip(numbers, cards, strict=True))
    return [by_slot.get(slot) for slot in range(1, max(numbers, default=0) + 1)]


def _decks(box: Box, state: State, position: Field) -> None:
    placed = Counter(card for rack in state.racks for card in rack or () if card)
    placed.update(state.engineer.committed if state.engineer else ())
    for part in ("discards", "banished", "missing"):
        position[part].record(*box.decks)
    for name, deck in state.decks.items():
        discards, banished = (
            position[part][name].names(deck.unseen, "a card") for part in ("discards", "banished")
        )
        if not deck.pooled:
            deck.discards, deck.banished = discards, banished
        taken = placed + Counter(discards + banished)
        for card, count in box.deck_cards(name).items():
            if taken[card] > count:
                position.reasons.append(f"The position has {taken[card]} of {card}, and the box has {count}.")
            pile.take(deck.unseen, card, min(count, (placed if deck.pooled else taken)[card]))
        missing = position["missing"][name].number(0, pile.size(deck.unseen), 0)
        deck.missing = 0 if deck.pooled else missing


def _counts(box: Box, heap: Field) -> Counter[str]:
    drawn = [token.id for token in box.tokens.values() if token.drawn]
    heap.record(*drawn)
    return +Counter({token: heap[token].number(0, _MOST, 0) for token in drawn})


def _tokens(box: Box, state: State, position: Field) -> None:
    trophies = position["trophies"].items()
    if len(trophies) > len(state.trophies):
        position["trophies"].refuse("at most one list for each player")
    for kept, given in zip(state.trophies, trophies, strict=False):
        kept += given.names(box.monsters, "a Monster")
    state.set_aside = position["set_aside"].names(box.tokens, "a token")
    if state.set_aside and not state.turn.resolving:
        position["set_aside"].refuse("empty unless the Equalizer is being resolved")
    placed, discards = placed_tokens(box, state), _counts(box, position["token_discards"])
    total = Counter({token.id: token.count for token in box.tokens.values()})
    heap = _counts(box, position["pile"]) if position["pile"].given else _default_pile(box, placed + discards)
    for token, count in ((placed + discards + heap) - total).items():
        position.reasons.append(
            f"The position has {total[token] + count} of {token}, and the box has {total[token]}."
        )
    left = total - placed - discards - heap
    if position["pile"].given and not position["token_discards"].given:
        in_use = Counter(
            {token: count for token, count in box.starting_pile().items() if not _summons(box, token)}
        )
        discards = (left - _waiting(box, heap)) & in_use
        left -= discards
    blind = sum(box.tokens[token].blind for token in heap)
    usual = 0 if position["pile"].given else min(box.absent, max(blind - 1, 0))
    state.absent = position["absent"].number(0, max(blind - 1, 0), usual)
    state.pile, state.token_discards, state.reserve = dict(heap), dict(discards), dict(left)


def _summons(box: Box, token: str) -> bool:
    """A Harbinger, which never joins the discards."""
    return token not in box.monsters and bool(box.tokens[token].brings)


def _waiting(box: Box, heap: Counter[str]) -> Counter[str]:
    return sum((Counter(box.tokens[token].brings) for token in heap.elements()), Counter[str]())


def _default_pile(box: Box, placed: Counter[str]) -> Counter[str]:
    """All that a new game would have, less what is placed. A crew on the board was never in the pile."""
    full = Counter(box.starting_pile())
    came = {
        token
        for token in full
        if _summons(box, token) and any(placed[boss] for boss in box.tokens[token].brings)
    }
    crews = _waiting(box, Counter({token: placed[token] for token in box.monsters}))
    heap = full - (placed - crews) - Counter(came)
    return heap & (Counter({token.id: token.count for token in box.tokens.values()}) - placed)
