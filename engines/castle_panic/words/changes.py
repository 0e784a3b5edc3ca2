"""Where the game stands, and how two of its states differ."""

from collections import Counter
from collections.abc import Iterator

from engines.castle_panic.state import Monster, State
from engines.castle_panic.words.names import Names, place, structure, towers_standing
from engines.core.english import counted, sentence
from engines.core.line import Line
from engines.core.rack import by_slot


def recap(names: Names, state: State) -> list[Line]:
    summary = f"{counted(len(state.monsters), 'Monster')} on the board. {towers_standing(len(state.towers))}"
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
    def same(monster: Monster, other: State) -> Monster | None:
        found = other.monster(monster.id)
        return found if found and found.kind == monster.kind else None

    for gone in (monster for monster in old.monsters if not same(monster, new)):
        named = f"the {names.piece(gone.kind)} in {place(gone.space)}"
        yield f"Take off {named}" if real else f"{named} is gone"
    for now in new.monsters:
        was, name, where = same(now, old), names.piece(now.kind), place(now.space)
        if was is None:
            yield f"Put the {name} in {where}, {names.state_of(now)}" if real else names.described(now)
            continue
        state = "" if names.state_of(was) == names.state_of(now) else f", {names.state_of(now)}"
        if was.space != now.space:
            yield (
                f"Move the {name} from {place(was.space)} to {where}{state}"
                if real
                else f"The {name} is in {where}{state}"
            )
        elif state:
            untarred = ", not tarred" if was.tarred and not now.tarred else ""
            yield (
                f"{'Set the' if real else 'The'} {name} in "
                f"{where}{' to' if real else ' has'}{state[1:]}{untarred}"
            )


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
    for seat, (was, now) in enumerate(zip(old.racks, new.racks, strict=True), 1):
        if was is None or now is None or was == now or names.box.hidden_hands:
            continue
        before, after = (set(by_slot(rack).items()) for rack in (was, now))
        for slot, card in sorted(before - after):
            name = names.piece(card)
            yield (
                f"{names.who(seat)}, give back {name} from slot {slot}"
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
        yield f"The pile gets back {names.pieces(back)}"
    if out := list((before - after).elements()):
        yield f"The pile no longer has {names.pieces(out)}"
