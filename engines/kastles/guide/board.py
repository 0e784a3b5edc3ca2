"""Answers about what everyone can see."""

from engines.core.english import counted, in_parts, listed, number
from engines.kastles.box import WALLS
from engines.kastles.cards import Kind
from engines.kastles.guide.threats import Warner
from engines.kastles.rules import harm
from engines.kastles.state import Kastle, State
from engines.kastles.words.names import Names


def turn(names: Names, state: State) -> list[str]:
    turn, kastle = state.turn, state.kastles[state.turn.seat]
    who = names.who(turn.seat)
    notes = [f"{who} holds {counted(kastle.hand_size, 'card')}."]
    if turn.fired:
        notes.append(f"{who} has fired {counted(turn.fired, 'Catapult shot')}.")
    if turn.frenzy:
        notes.append("This turn has had its Frenzy.")
    notes += [f"{names.who(seat)} plays next." for seat in state.opponents(turn.seat)[:1]]
    return [names.turn(state), " ".join(notes)]


def hand_sizes(names: Names, state: State) -> str:
    sizes = (
        f"{names.who(seat)} holds {counted(state.kastles[seat].hand_size, 'card')}"
        for seat in state.survivors
    )
    return f"{listed(sizes)}."


def kastles(names: Names, state: State, first: int) -> list[str]:
    seats = sorted(state.kastles, key=lambda seat: seat < first)
    return [names.kastle(seat, state.kastles[seat]) for seat in seats]


def board(names: Names, state: State, first: int) -> list[str]:
    """If the kastles do not fit in one answer, it begins with everyone's count of walls."""
    described = kastles(names, state, first)
    parts = in_parts(described)
    if len(parts) > 1:
        parts = in_parts([names.scores(state), *described])
    return [*parts, hand_sizes(names, state)]


def scores(names: Names, state: State) -> list[str]:
    """With who is nearly out, and so who has nearly won."""
    notes = []
    for seat in state.survivors:
        kastle, others = state.kastles[seat], state.opponents(seat)
        if others and harm.fate_of_any(names.box, kastle, names.box.runs(kastle.walls, 1)):
            wins = f", and {names.who(others[0])} would win" * (len(others) == 1)
            notes.append(f"One more hit could put {names.who(seat)} out{wins}.")
    return in_parts([names.scores(state), *notes])


def threats(names: Names, state: State, first: int) -> list[str]:
    """All that can hit one kastle, then what lies in wait for the others."""
    if len(state.survivors) == 1:
        return [f"The game is over. {names.turn(state)}"]
    warners = [Warner(names, state, seat) for seat in sorted(state.survivors, key=lambda seat: seat < first)]
    own, *others = (
        warner.warnings(warner.remedy) or [f"No card in play threatens {warner.whose} walls."]
        for warner in warners
    )
    return [
        *in_parts([*own, *warners[0].from_hands()]),
        *(part for warnings in others for part in in_parts(warnings)),
    ]


def in_play(names: Names, state: State, kind: Kind) -> str:
    """Where the face-up cards of one kind lie."""
    found = []
    for seat, kastle in state.kastles.items():
        runs = {
            Kind.GUNPOWDER: kastle.gunpowder,
            Kind.SABOTEUR: kastle.saboteurs,
            Kind.JACKO: kastle.jackos,
            Kind.SPY: kastle.spies,
        }
        if run := runs.get(kind):
            found.append(f"at {names.walls_of(seat, run)}")
        elif cards := names.box.of_kind(kind, kastle.face_up):
            found.append(f"{number(len(cards))} at {names.whose(seat)} kastle")
    return f"{names.box.plural(kind)} in play: {', and '.join(found)}." if found else ""


def piles(names: Names, state: State) -> list[str]:
    discarded = counted(len(state.discards), "card")
    text = f"The deck has {counted(state.deck, 'card')}, and the discard pile {discarded}."
    known = [card for card in state.discards if card]
    if not known:
        return [text]
    unscanned = len(state.discards) - len(known)
    rest = f" The table has not seen {counted(unscanned, 'other')}." if unscanned else ""
    return [text, f"The discards include {names.several(known)}.{rest}"]


def read_back(names: Names, state: State) -> list[str]:
    used = [names.who(seat) for seat in state.survivors if state.kastles[seat].exchanged]
    exchanges = f"{listed(used) or 'Nobody'} {'have' if used[1:] else 'has'} discarded a whole hand."
    return [*kastles(names, state, 1), hand_sizes(names, state), exchanges, names.turn(state)]


def grid(names: Names, state: State) -> list[list[str]]:
    """A row for each kastle: its six places, then what stands beside it."""
    return [_row(names, seat, kastle) for seat, kastle in state.kastles.items()]


def _row(names: Names, seat: int, kastle: Kastle) -> list[str]:
    who = names.who(seat)
    places = [f"{who}'s wall {wall}: {names.place(kastle, wall) or 'standing'}." for wall in WALLS]
    return [*places, f"Beside {who}'s kastle: {names.grounds(kastle) or 'nothing'}."]
