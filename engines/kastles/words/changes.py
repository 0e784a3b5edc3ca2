"""How to make the real cards match after an undo or redo, from public facts alone."""

from collections.abc import Iterator

from engines.core.english import counted
from engines.core.line import Line
from engines.kastles import view
from engines.kastles.state import Kastle, State
from engines.kastles.words.names import Names, verb, walls

_LAID = {"gunpowder": "Gunpowder", "saboteurs": "Saboteur", "jackos": "Jacko"}


def changes(names: Names, old: State, new: State) -> list[Line]:
    lines: list[Line] = []
    for seat, kastle in new.kastles.items():
        before = old.kastles[seat]
        lines += _kastle(names, seat, before, kastle)
        if kastle.walls and kastle.hand_size != before.hand_size:
            chore = "Take back what was played." if kastle.hand_size > before.hand_size else ""
            text = f"{names.who(seat)} holds {counted(kastle.hand_size, 'card')}."
            lines.append(names.news(text, chore if new.deck >= old.deck else ""))
    if new.shuffles != old.shuffles:
        lines.append(names.news("That crosses a reshuffle.", "Go on with the deck as it is.", brief=""))
    elif new.deck > old.deck:
        back = f"Put {counted(new.deck - old.deck, 'card')} back on it."
        lines.append(names.news(f"The deck has {counted(new.deck, 'card')}.", back, brief=""))
    if new.turn.seat != old.turn.seat:
        lines.append(Line(f"It is {names.who(new.turn.seat)}'s turn."))
    return lines


def _kastle(names: Names, seat: int, old: Kastle, new: Kastle) -> Iterator[Line]:
    before, after, who = view.kastle_view(old), view.kastle_view(new), names.who(seat)
    if not new.walls or not old.walls or old.royal != new.royal:
        if before != after:
            yield names.news(names.kastle(seat, new), "Lay out that kastle to match." if new.walls else "")
        return
    raised, fallen = _difference(before["walls"], after["walls"])
    if raised:
        text = f"{names.walls_of(seat, raised)} {verb(raised, 'stands', 'stand')}."
        yield names.news(text, f"Lay {verb(raised, 'it', 'them')} face down.")
    if fallen:
        text = f"{names.walls_of(seat, fallen)} {verb(fallen, 'is', 'are')} down."
        yield names.news(text, f"Take {verb(fallen, 'it', 'them')} away.")
    for key, card in _LAID.items():
        laid, lifted = _difference(before[key], after[key])
        if laid:
            yield names.news(f"{card} on {names.walls_of(seat, laid)}.", "Lay it there.")
        if lifted:
            yield names.news(f"No {card} on {names.walls_of(seat, lifted)}.", "Take it off.")
    swapped = set(before["spies"]) ^ set(after["spies"])
    for wall in sorted(swapped - {*raised, *fallen}):
        text = f"{who}'s {walls((wall,))} is {'a Spy' if wall in new.spies else 'not a Spy'}."
        yield names.news(text, "Swap the cards, face down.")
    if names.grounds(old) != names.grounds(new):
        yield Line(f"{who} has {names.grounds(new) or 'no Catapult, Moat or Boat'}.")


def _difference(old: list[int], new: list[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """What has come, and what has gone."""
    return tuple(wall for wall in new if wall not in old), tuple(wall for wall in old if wall not in new)
