"""How to make the real cards match after an undo or redo, from public facts alone."""

from collections import Counter
from collections.abc import Iterator

from engines.core.english import counted, sentence
from engines.core.line import Line
from engines.kastles import view
from engines.kastles.cards import Kind
from engines.kastles.state import Kastle, State
from engines.kastles.words.names import Names, verb, walls

_LAID = {"gunpowder": Kind.GUNPOWDER, "saboteurs": Kind.SABOTEUR, "jackos": Kind.JACKO}


def changes(names: Names, old: State, new: State) -> list[Line]:
    lines: list[Line] = []
    for seat, kastle in new.kastles.items():
        lines += _kastle(names, seat, old.kastles[seat], kastle)
    if new.shuffles == old.shuffles and (
        back := [*filter(None, (Counter(old.discards) - Counter(new.discards)).elements())]
    ):
        text = f"{names.several(back)} {verb(back, 'is', 'are')} no longer discarded."
        lines.append(
            names.news(sentence(text), f"Take {verb(back, 'it', 'them')} off the discard pile.", brief="")
        )
    for seat, kastle in new.kastles.items():
        if kastle.walls and (gained := kastle.hand_size - old.kastles[seat].hand_size):
            who = names.who(seat)
            flying = old.attack.cards if old.attack and seat == old.turn.seat else []
            cards = names.several(flying) if len(flying) == gained else counted(gained, "card")
            chore = f"{who} takes back {cards}." if gained > 0 and new.deck >= old.deck else ""
            lines.append(names.news(f"{who} now holds {counted(kastle.hand_size, 'card')}.", chore))
    if new.shuffles != old.shuffles:
        lines.append(
            names.news("The deck was reshuffled in between.", "Go on with the deck as it is.", brief="")
        )
    elif new.deck > old.deck:
        chore = f"Put the last {counted(new.deck - old.deck, 'card')} drawn back on top of it."
        lines.append(names.news(f"The deck has {counted(new.deck, 'card')}.", chore, brief=""))
    if new.turn.seat != old.turn.seat:
        lines.append(Line(f"It is {names.who(new.turn.seat)}'s turn."))
    if new.attack and new.attack != old.attack:
        lines.append(Line(names.attack(new)))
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
        yield names.news(text, f"Lay {verb(raised, 'its card', 'their cards')} there, face down.")
    if fallen:
        text = f"{names.walls_of(seat, fallen)} {verb(fallen, 'is', 'are')} down."
        yield names.news(text, f"Take {verb(fallen, 'that wall', 'those walls')} away.")
    for key, kind in _LAID.items():
        laid, lifted = _difference(before[key], after[key])
        card = names.box.name(kind)
        if laid:
            text = f"{names.walls_of(seat, laid)} {verb(laid, 'has', 'each have')} {names.one(kind)}."
            yield names.news(text, f"Lay {verb(laid, 'the', 'each')} {card} there.")
        if lifted:
            text = f"{names.walls_of(seat, lifted)} {verb(lifted, 'has', 'have')} no {card} now."
            yield names.news(text, f"Take {verb(lifted, 'the', 'each')} {card} off.")
    swapped = set(before["spies"]) ^ set(after["spies"])
    for wall in sorted(swapped - {*raised, *fallen}):
        text = f"{who}'s {walls((wall,))} is {'a Spy' if wall in new.spies else 'not a Spy'}."
        yield names.news(text, "Swap the Spy and that wall's own card, face down.")
    if names.grounds(old) != names.grounds(new):
        yield Line(f"{who} now has {names.grounds(new) or 'no Catapult, Moat or Boat'}.")


def _difference(old: list[int], new: list[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """What has come, and what has gone."""
    return tuple(wall for wall in new if wall not in old), tuple(wall for wall in old if wall not in new)
