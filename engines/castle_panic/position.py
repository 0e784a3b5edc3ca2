"""Starting from a position: the same fields as the view. Every mistake is reported at once."""

import re
from collections import Counter

from engines.castle_panic.board import ARCS, Color, Ring
from engines.castle_panic.box import Box
from engines.castle_panic.pieces import P
from engines.castle_panic.state import (
    DEATH_BENEFIT,
    FATAL_FLAMES,
    Draw,
    DrawReason,
    Engineer,
    Equipment,
    Keep,
    Monster,
    Phase,
    Stage,
    State,
)
from engines.castle_panic.view import FIELDS, READ_ONLY
from engines.core import pile
from engines.core.fields import Field
from engines.core.rack import Rack

_MOST = 999
_MONSTER_FIELDS = ("id", "kind", "health", "arc", "ring", "crew", "flames", "tarred", "halted", "lodged")


def read(box: Box[P], position: Field) -> State:
    """Each mistake adds a reason. Whether the rules could have such a board is left to the caller."""
    position.record(*FIELDS, *READ_ONLY)
    state = box.unpacked()
    _turn(box, state, position)
    _board(box, state, position)
    _hands(box, state, position)
    _decks(box, state, position)
    _tokens(box, state, position)
    state.chores = ["take-over"] if position["hands"].given else ["take-over", "deal"]
    return state


def _turn(box: Box[P], state: State, position: Field) -> None:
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


def _board(box: Box[P], state: State, position: Field) -> None:
    _monsters(box, state, position["monsters"])
    lodged = [monster.arc for monster in state.monsters if monster.lodged]
    state.towers = _arcs(position["towers"], state.tower_sites)
    state.walls = _arcs(position["walls"], [arc for arc in state.walls if arc not in lodged])
    state.fortified = _arcs(position["fortified"], [])
    if _applies(position["flames"], box.numbers.get("fire")):
        flames = position["flames"].entries()
        state.flames = {name: count.number(1, FATAL_FLAMES - 1) for name, count in flames}
    if not state.towers:
        position.reasons.append("At least one Tower must stand, or the game is already lost.")
    for item in position["equipment"].items():
        if kind := item.record("kind", "arc", "ring")["kind"].name(box.obstacles, "Field Equipment"):
            state.equipment.append(Equipment(kind, item["arc"].number(1, 6), item["ring"].member(Ring)))
    if _applies(position["keep"], state.keep):
        state.keep = _keep(box, position["keep"].record("standing", "facing", "weapons"))
    if _applies(position["engineer"], state.engineer):
        work = position["engineer"].record("task", "committed")
        task = work["task"].name(box.tasks, "a task") if work["task"].given else None
        state.engineer = Engineer(task, work["committed"].names(box.cards, "a card"))
    if _applies(position["wizards_tower"], state.wizards_tower):
        state.wizards_tower = position["wizards_tower"].number(1, 6)
    _options(box, state, position)


def _applies(field: Field, part: object) -> bool:
    """Whether to read a field for a part that not every game has. A view leaves such a field empty."""
    if field.value not in (None, [], {}) and not part:
        field.refuse("null in this game")
    return field.given and bool(part)


def _arcs(field: Field, default: list[int]) -> list[int]:
    return field.numbers(1, 6) if field.given else default


def _keep(box: Box[P], keep: Field) -> Keep:
    facing = keep["facing"].member(Color, Color.RED)
    return Keep(keep["standing"].flag(True), facing, sorted(keep["weapons"].names(box.weapons, "a weapon")))


def _monsters(box: Box[P], state: State, monsters: Field) -> None:
    items = monsters.items()
    taken = [item["id"].value for item in items]
    spare = (f"m{n}" for n in range(1, 2 * len(items) + 1) if f"m{n}" not in taken)
    for item in items:
        name = item.record(*_MONSTER_FIELDS)["id"].value if item["id"].given else next(spare)
        if not (isinstance(name, str) and re.fullmatch(r"[\w-]{1,40}", name)) or state.monster(name):
            item["id"].refuse("a short name of letters and digits that no other Monster has")
        if kind := item["kind"].name(box.monsters, "a Monster"):
            state.monsters.append(_monster(box, str(name), kind, item))


def _monster(box: Box[P], name: str, kind_id: str, item: Field) -> Monster:
    kind, lodged = box.monsters[kind_id], item["lodged"].flag()
    most = [box.monsters[member].health for member in kind.crew]
    crew = [] if lodged else most
    if item["crew"].given:
        crew = [health.number(1, max(most, default=1)) for health in item["crew"].items()]
        if len(crew) > len(most):
            item["crew"].refuse(f"the health of at most {len(most)} Orcs")
    return Monster(
        id=name,
        kind=kind_id,
        health=item["health"].number(1, kind.health, kind.health),
        arc=item["arc"].number(1, 6),
        ring=item["ring"].member(Ring),
        crew=tuple(crew[: len(most)]),
        flames=item["flames"].number(0, 99 if box.numbers.get("fire") else 0, 0),
        tarred=item["tarred"].flag(),
        halted=item["halted"].flag(),
        lodged=lodged,
    )


def _options(box: Box[P], state: State, position: Field) -> None:
    """What the optional rules keep."""
    seats = len(box.defenders)
    if _applies(position["homes"], state.homes):
        homes = [home.number(1, 6) for home in position["homes"].items()]
        if len(homes) == len(set(homes)) == seats:
            state.homes = dict(zip(box.defenders, homes, strict=True))
        else:
            position["homes"].refuse("a different Tower for each player")
    state.out = [seat for seat, arc in state.homes.items() if arc not in state.towers]
    if state.homes and len(state.out) == seats:
        position.reasons.append("At least one player's home Tower must stand, or the game is already lost.")
    if _applies(position["kings_tower"], state.kings_tower):
        state.kings_tower = position["kings_tower"].number(1, 6)
        if state.kings_tower in state.homes.values():
            position["kings_tower"].refuse("a Tower that is nobody's home")
    elif state.kings_tower:
        state.kings_tower = max(set(ARCS) - set(state.homes.values()))
    if _applies(position["spare_walls"], state.spare_walls):
        state.spare_walls = position["spare_walls"].numbers(1, seats)
    once = ["not-over-yet", *[DEATH_BENEFIT] * bool(box.setup.options.get(DEATH_BENEFIT))]
    state.happened = position["happened"].names(once, "an optional rule")


def _hands(box: Box[P], state: State, position: Field) -> None:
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


def _decks(box: Box[P], state: State, position: Field) -> None:
    placed = state.cards_in_use()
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


def _counts(box: Box[P], heap: Field) -> Counter[str]:
    drawn = [token.id for token in box.tokens.values() if token.drawn]
    heap.record(*drawn)
    return +Counter({token: heap[token].number(0, _MOST, 0) for token in drawn})


def _tokens(box: Box[P], state: State, position: Field) -> None:
    trophies = position["trophies"].items()
    if len(trophies) > len(state.trophies):
        position["trophies"].refuse("at most one list for each player")
    for kept, given in zip(state.trophies, trophies, strict=False):
        kept += given.names(box.monsters, "a Monster")
    state.set_aside = position["set_aside"].names(box.tokens, "a token")
    if state.set_aside and not state.turn.resolving:
        position["set_aside"].refuse("empty unless the Equalizer is being resolved")
    placed, discards = box.placed_tokens(state), _counts(box, position["token_discards"])
    total = box.all_tokens()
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


def _summons(box: Box[P], token: str) -> bool:
    """A Harbinger, which never joins the discards."""
    return token not in box.monsters and bool(box.tokens[token].brings)


def _waiting(box: Box[P], heap: Counter[str]) -> Counter[str]:
    return sum((Counter(box.tokens[token].brings) for token in heap.elements()), Counter[str]())


def _default_pile(box: Box[P], placed: Counter[str]) -> Counter[str]:
    """All that a new game would have, less what is placed. A crew on the board was never in the pile."""
    full = Counter(box.starting_pile())
    came = {
        token
        for token in full
        if _summons(box, token) and any(placed[boss] for boss in box.tokens[token].brings)
    }
    crews = _waiting(box, Counter({token: placed[token] for token in box.monsters}))
    heap = full - (placed - crews) - Counter(came)
    return heap & (box.all_tokens() - placed)
