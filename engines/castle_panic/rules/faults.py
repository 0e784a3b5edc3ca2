"""What must always hold between actions. A position that breaks any of it is impossible."""

from collections import Counter
from collections.abc import Iterator

from engines.castle_panic.board import Ring
from engines.castle_panic.rules.play import Play


def faults(play: Play) -> list[str]:
    return [*_lost_cards(play), *_lost_tokens(play), *board_faults(play)]


def _lost_cards(play: Play) -> Iterator[str]:
    state = play.state
    found = state.cards_in_use()
    for name, deck in state.decks.items():
        found.update(deck.unseen)
        found.update(deck.discards + deck.banished)
        if deck.size < 0:
            yield f"The {name} deck has lost more cards than it had."
    for card in play.box.cards.values():
        if found[card.id] != card.count:
            yield f"There are {found[card.id]} of {card.id}, not {card.count}."


def _lost_tokens(play: Play) -> Iterator[str]:
    state = play.state
    found = play.box.placed_tokens(state)
    for heap in (state.pile, state.token_discards, state.reserve):
        found.update(heap)
    for token in play.box.tokens.values():
        if found[token.id] != token.count:
            yield f"There are {found[token.id]} of {token.id}, not {token.count}."
    if state.overlord and Counter(state.overlord.hand) - Counter(state.pile):
        yield "The Overlord holds a token that has left the pile."


def board_faults(play: Play) -> Iterator[str]:
    yield from _monster_faults(play)
    yield from _structure_faults(play)
    yield from _engine_faults(play)


def _monster_faults(play: Play) -> Iterator[str]:
    state = play.state
    for monster in state.monsters:
        kind, item = play.kind(monster), state.equipment_at(monster.space)
        named = f"The {kind.name} {monster.id}"
        if not 1 <= monster.health <= kind.health:
            yield f"{named} has health {monster.health}."
        if monster.ring is Ring.CASTLE and monster.arc in state.towers:
            yield f"{named} is in the Castle in arc {monster.arc}, so that Tower cannot stand."
        if kind.fixed and monster.ring is not Ring.FOREST:
            yield f"{named} must be in the Forest."
        if monster.lodged and not (kind.lodges and monster.ring is Ring.SWORDSMAN and not monster.crew):
            yield f"{named} cannot be lodged: only a Siege Tower in the Swordsman ring, with no crew, can."
        if monster.lodged and monster.arc in state.walls:
            yield f"{named} is lodged in arc {monster.arc}, so no Wall can stand there."
        if item and play.box.obstacles[item.kind].affects(kind) and state.winners is None:
            yield f"{named} cannot share a space with the {play.box.obstacles[item.kind].name}."


def _structure_faults(play: Play) -> Iterator[str]:
    state = play.state
    for arc in set(state.fortified) - set(state.walls):
        yield f"Arc {arc} has a Fortify token and no Wall."
    if len(state.fortified) > play.box.fortify_tokens:
        yield f"There are only {play.box.fortify_tokens} Fortify tokens."
    for name in state.flames:
        if name not in state.burnable:
            yield f"{name[:40]!r} is not a structure that can be burning."


def _engine_faults(play: Play) -> Iterator[str]:
    state, tasks = play.state, play.box.tasks
    built = Counter([*(item.kind for item in state.equipment), *(state.keep.weapons if state.keep else ())])
    for task, count in built.items():
        if count > tasks[task].count:
            yield f"There are {count} of {task}, and the box has {tasks[task].count}."
    spaces = [item.space for item in state.equipment]
    if len(set(spaces)) < len(spaces):
        yield "Only one piece of Field Equipment fits in a space."
    if any(space.ring is Ring.FOREST for space in spaces):
        yield "Field Equipment cannot be in the Forest."
    if state.keep and state.keep.weapons and not state.keep.standing:
        yield "A fallen Keep can hold no weapon."
    if work := state.engineer:
        cost = Counter(tasks[work.task].cost if work.task else ())
        if work.committed and not Counter(work.committed) < cost:
            yield "The Engineer's committed Resources must be some, but not all, of the task's cost."
