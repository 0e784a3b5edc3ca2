"""A hint from the search: the plan for the turn, and what it would change."""

from collections.abc import Iterator

from engines.core.english import counted, listed, sentence
from engines.core.event import Event
from engines.core.search import Plan
from engines.kastles import events
from engines.kastles.rules.moves import Move
from engines.kastles.state import Deed, State
from engines.kastles.words import plays
from engines.kastles.words.names import Names

_BLIND = (Deed.SPY, Deed.SNATCH, Deed.SEEK_DRAGON)


def hint(names: Names, state: State, seat: int, plan: Plan[State]) -> str:
    after, told = plan.rehearse()
    steps = []
    for action in told:
        steps += [step for event in action for step in _step(names, seat, event)]
        if any(isinstance(event, events.Played) and event.deed in _BLIND for event in action):
            return f"{sentence(', then '.join(steps))} That may bring a better card, so ask again afterward."
    if not steps:
        return "Choose Done. Your cards do more for you in your hand than any play would."
    reasons = listed(_changes(names, state, after, seat)) or "your hand has room for new cards"
    return f"{sentence(', then '.join(steps))} If nobody defends, {reasons}."


def _step(names: Names, seat: int, event: Event) -> Iterator[str]:
    match event:
        case events.Played(deed=Deed.DRAGON, target=target, walls=walls):
            yield f"send the Dragon at {names.walls_of(target, walls)}"
        case events.Played(deed=deed, target=target, walls=walls):
            yield plays.shared(names, seat, [Move(deed, target, walls)])
        case events.Fired(target=target, walls=walls, ammo=ammo):
            yield f"fire {names.several(ammo)} at {names.walls_of(target, walls)}"
        case events.Exchanged(cards=cards, whole_hand=whole):
            yield "discard your whole hand" if whole else f"discard {names.several(cards)}"
        case events.RoyalHid():
            yield "choose Do or die"


def _changes(names: Names, before: State, after: State, seat: int) -> Iterator[str]:
    old, new = before.kastles[seat], after.kastles[seat]
    if len(new.saboteurs) + len(new.gunpowder) < len(old.saboteurs) + len(old.gunpowder):
        yield "your own walls are safer"
    if len(new.jackos) > len(old.jackos):
        yield "you get a wall back next turn"
    if new.moats and not old.moats:
        yield "only a player with a Boat can reach you with Gunpowder or a Saboteur"
    for rival in before.opponents(seat):
        was, now = before.kastles[rival], after.kastles[rival]
        if not now.walls:
            yield f"{names.who(rival)} is out"
        elif len(now.walls) < len(was.walls):
            yield f"{names.who(rival)} is down to {counted(len(now.walls), 'wall')}"
        elif len(now.saboteurs) + len(now.gunpowder) > len(was.saboteurs) + len(was.gunpowder):
            yield f"{names.who(rival)} has a wall in danger"
    if before.kastles[seat].hand and not new.hand and not before.turn.frenzy:
        yield "your empty hand earns a Frenzy"
