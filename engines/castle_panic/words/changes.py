"""Where the game stands, and how two of its states differ."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engines.castle_panic.board import DEPTH, turned
from engines.castle_panic.state import Monster, State
from engines.castle_panic.words.names import Names, health, place, structure, towers_standing
from engines.core.english import article, counted, grouped, listed, sentence
from engines.core.line import Line
from engines.core.rack import by_slot

_WAYS = {
    (-1, 6): "one ring outward",
    (1, 6): "one ring inward",
    (0, 1): "one arc clockwise",
    (0, 5): "one arc counter-clockwise",
}
"""By the rings gone inward and the arcs gone clockwise, of which six are none."""
_MANY = 3


def recap(names: Names, state: State) -> list[Line]:
    monsters = counted(len(state.monsters), "Monster")
    summary = f"The board has {monsters}. {towers_standing(len(state.towers))}"
    parts = (sentence(summary), names.keep(state), names.engineer(state))
    return [Line(part) for part in parts if part]


def differences(names: Names, old: State, new: State, *, handle: bool) -> list[str]:
    """With `handle`, as what to do with the real pieces; otherwise as facts."""
    real = handle and names.box.real_board
    found = [
        *_monsters(names, old, new, real),
        *_structures(names, old, new, real),
        *([names.keep(new)] if old.keep != new.keep else []),
        *([names.engineer(new)] if old.engineer != new.engineer else []),
        *_cards(names, old, new, handle and names.box.real_cards),
        *_tokens(names, old, new, handle),
    ]
    return [sentence(each) for each in found]


def _monsters(names: Names, old: State, new: State, real: bool) -> Iterator[str]:
    pairs = [(was, now) for was in old.monsters if (now := new.monster(was.id)) and now.kind == was.kind]
    for gone in old.monsters:
        if all(gone is not was for was, _ in pairs):
            the = _the(names, gone, old)
            yield f"Take off {the}" if real else f"{the} is gone"
    yield from _moves(names, pairs, old, real)
    for was, now in pairs:
        yield from _condition(was, now, _the(names, replace(was, arc=now.arc, ring=now.ring), new), real)
    for now in new.monsters:
        if all(now is not kept for _, kept in pairs):
            name, where = article(names.piece(now.kind)), f"in {place(now.space)}, {names.state_of(now)}"
            yield f"Put {name} {where}" if real else f"{name} is {where}"


def _the(names: Names, monster: Monster, state: State) -> str:
    """With its health, where another of its kind shares its space."""
    alike = (each for each in state.monsters if (each.kind, each.space) == (monster.kind, monster.space))
    which = f" with {health(monster.health)}" * any(each.id != monster.id for each in alike)
    return f"the {names.piece(monster.kind)}{which} in {place(monster.space)}"


def _moves(names: Names, pairs: list[tuple[Monster, Monster]], old: State, real: bool) -> Iterator[str]:
    """A move that most of the Monsters share is said once."""
    ways = [_WAYS.get((DEPTH[now.ring] - DEPTH[was.ring], turned(now.arc, -was.arc))) for was, now in pairs]
    way, sharing = next(iter(Counter(filter(None, ways)).most_common(1)), (None, 0))
    if real and sharing >= _MANY and sharing > len(pairs) - sharing:
        pairs = [pair for pair, its in zip(pairs, ways, strict=True) if its != way]
        others = listed(_the(names, was, old) for was, _ in pairs)
        yield f"Except for {others}, move every Monster {way}" if others else f"Move every Monster {way}"
    for was, now in pairs:
        if was.space != now.space:
            the, goal = _the(names, was, old), place(now.space)
            yield f"Move {the} to {goal}" if real else f"{the} is now in {goal}"


def _condition(was: Monster, now: Monster, the: str, real: bool) -> Iterator[str]:
    if was.tarred != now.tarred:
        fact = f"{the} is {'' if now.tarred else 'not '}tarred"
        yield (
            fact
            if not real
            else f"Put the Tar token on {the}"
            if now.tarred
            else f"Take the Tar token off {the}"
        )
    if was.lodged != now.lodged:
        yield f"{the} is {'' if now.lodged else 'not '}lodged"
    if was.crew != now.crew:
        yield f"{the} has a crew of {counted(len(now.crew), 'Orc')}"
    if was.flames != now.flames:
        yield f"{the} has {counted(now.flames, 'flame')}"
    if was.health != now.health:
        yield f"Turn {the} to show {health(now.health)}" if real else f"{the} now has {health(now.health)}"


def _structures(names: Names, old: State, new: State, real: bool) -> Iterator[str]:
    def standing(state: State) -> list[str]:
        parts = (("tower", state.towers), ("wall", state.walls), ("fortify", state.fortified))
        built = [structure(f"{kind}-{arc}") for kind, arcs in parts for arc in arcs]
        return built + [f"the {names.piece(item.kind)} in {place(item.space)}" for item in state.equipment]

    before, after = standing(old), standing(new)
    yield from (f"Take off {each}" if real else f"{each} is gone" for each in before if each not in after)
    yield from (f"Put up {each}" if real else f"{each} stands" for each in after if each not in before)
    for seat, arc in new.homes.items():
        if old.homes.get(seat) != arc:
            yield f"{names.who(seat)}'s home is the Tower in arc {arc}"
    if old.wizards_tower != new.wizards_tower:
        yield f"the Wizard's Tower is in arc {new.wizards_tower}"
    for name in sorted({*old.flames, *new.flames} & set(new.burnable)):
        if old.flames.get(name) != new.flames.get(name):
            yield f"{structure(name)} has {counted(new.flames.get(name, 0), 'flame')}"


def _cards(names: Names, old: State, new: State, real: bool) -> Iterator[str]:
    if old.extra_cards != new.extra_cards:
        yield f"a full hand is {counted(names.box.hand_size + new.extra_cards, 'card')}"
    for seat, (was, now) in enumerate(zip(old.racks, new.racks, strict=True), 1):
        if was is None or now is None or was == now or names.box.hidden_hands:
            continue
        before, after = (set(by_slot(rack).items()) for rack in (was, now))
        for slot, card in sorted(before - after):
            name = names.piece(card)
            yield (
                f"{names.who(seat)}, take {name} out of slot {slot}"
                if real
                else f"{names.who(seat)} no longer has {name}"
            )
        for slot, card in sorted(after - before):
            name, where = names.piece(card), f" in slot {slot}" * names.box.real_cards
            yield f"{names.who(seat)}, put {name}{where}" if real else f"{names.who(seat)} has {name}{where}"


def _tokens(names: Names, old: State, new: State, handle: bool) -> Iterator[str]:
    if handle and not names.box.real_tokens:
        return
    before, after = (
        Counter({t: n for t, n in state.pile.items() if not names.box.tokens[t].blind})
        for state in (old, new)
    )
    if back := list((after - before).elements()):
        yield (
            f"Put {_named(names, back)} back in the Monster pile"
            if handle
            else f"The Monster pile gains {_named(names, back)}"
        )
    if out := list((before - after).elements()):
        yield (
            f"Take {_named(names, out)} out of the Monster pile"
            if handle
            else f"The Monster pile loses {_named(names, out)}"
        )


def _named(names: Names, tokens: list[str]) -> str:
    return grouped(f"{names.piece(token)} token" for token in tokens)
