"""Monsters on the move."""

from collections.abc import Sequence

from engines.castle_panic import events
from engines.castle_panic.board import Direction, Ring
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.events import Seen
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import place
from engines.castle_panic.words.news_monsters import chosen, crew_of
from engines.castle_panic.words.telling import Telling, verb, word
from engines.core.english import counted, listed
from engines.core.line import Sound

_FEW = 3
"""So many movers are named. More are only counted."""


@word.register
def _marching(event: events.Marching, t: Telling) -> None:
    before = t.near(-1)
    if event.ends or not isinstance(before, events.TokenDrawn | events.Rolled):
        t.begin()
    if event.ends:
        t.did(f"the end of {t.who(event.ends)}'s play, and the Monsters' move")
    elif isinstance(before, events.Placed | wizards.Doubled):
        t.say(f"The {t.piece(before.monster.kind)} orders a move.", "")
    if not event.movers:
        alone = listed(f"the {t.piece(seen.kind)}" for seen in event.apart)
        nobody = f"No Monster moves{f' in {event.color}' if event.color else ''}."
        t.say(f"Only {alone} will move." if alone else nobody, "" if event.ends else None, rule="move")
        return
    for seen in event.held:
        t.say(f"{t.the(seen)} {'is stuck in Tar' if seen.tarred else 'is held back'}.")
    for seen in event.apart:
        t.say(f"The {t.piece(seen.kind)} will move in its own way.", "")
    _march(event, t)
    t.here = None


def _march(event: events.Marching, t: Telling) -> None:
    movers, forward = event.movers, event.direction is Direction.FORWARD
    other = "other " * bool(event.held or event.apart)
    if len(movers) <= (_FEW if event.color else 1):
        who = t.group(movers)
    else:
        who = counted(len(movers), f"{other}Monster") if event.color else f"the {other}Monsters"
    scope = f"In {event.color}, " if event.color else ""
    action = verb("advance", movers) if forward else f"{verb('move', movers)} one arc {event.direction}"
    text = f"{scope}{who} {action}"
    brief = f"{scope}{other}Monsters {'advance' if forward else f'move {event.direction}'}."
    t.say(text, brief, rule="move", full=text + " one ring" * forward)
    if forward and any(seen.ring is Ring.CASTLE for seen in movers):
        t.add("In the Castle ring, they go one arc clockwise.", "castle")


def _by_arc(t: Telling, monsters: Sequence[Seen]) -> list[tuple[str, int]]:
    found = sorted({seen.arc for seen in monsters})
    return [(t.group([seen for seen in monsters if seen.arc == arc]), arc) for arc in found]


def _roll_call(groups: Sequence[tuple[str, int]]) -> str:
    """An "and" after each arc keeps its number from the next count."""
    return ", and ".join(f"{who} in arc {arc}" for who, arc in groups)


@word.register
def _at_the_walls(event: events.AtTheWalls, t: Telling) -> None:
    t.begin()
    for walled, what in ((False, "gap"), (True, "Wall")):
        monsters = [seen for seen, wall in event.monsters if wall is walled]
        groups = _by_arc(t, monsters)
        if len(groups) == 1:
            t.say(f"{groups[0][0]} {verb('reach', monsters)} the {what} in arc {groups[0][1]}.", "")
        elif groups:
            t.say(f"Now at the {what}s: {_roll_call(groups)}.", "")


@word.register
def _roaming(event: events.Roaming, t: Telling) -> None:
    t.begin()
    t.say(f"Now in the Castle ring: {_roll_call(_by_arc(t, event.monsters))}.", "", rule="castle")


@word.register
def _shifted(event: events.Shifted, t: Telling) -> None:
    seen, goal = event.monster, place(event.to)
    chosen(t, seen)
    name, origin = t.monster(seen), "there" if seen.space == t.here else place(seen.space)
    t.handle(
        f"Move the {name} from {origin} to {goal}.",
        f"The {name} goes from {origin} to {goal}.",
        f"The {name} goes to {goal}.",
        gist=f"{t.piece(event.by)} sent the {t.piece(seen.kind)} to {goal}." if event.by else "",
    )
    t.here = event.to


@word.register
def _stopped(event: events.Stopped, t: Telling) -> None:
    for seen in event.monsters:
        t.say(f"{t.the(seen)} is kept out too.", "")


@word.register
def _stayed(event: wizards.Stayed, t: Telling) -> None:
    t.say(f"{t.the(event.monster)} hovers, and does not move.", "")


@word.register
def _breached(event: engines.Breached, t: Telling) -> None:
    t.begin()
    arc = event.monster.arc
    what = (
        f"breaks the Wall in arc {arc}, and lodges there" if event.wall else f"lodges in the gap in arc {arc}"
    )
    t.say(
        f"The Siege Tower {what}.",
        more=t.remind(f"Take off the Wall in arc {arc}.") * event.wall,
        sound=Sound.FALL,
        rule="siege-tower",
        gist=f"The Siege Tower lodged in arc {arc}{', and broke the Wall' * event.wall}.",
    )
    if event.crew:
        t.say(
            f"Its crew goes on into the Castle: {crew_of(event.crew)}.",
            f"Into the Castle: {counted(len(event.crew), 'Orc')}.",
        )
