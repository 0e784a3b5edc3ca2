"""Monsters that arrive, move, suffer and die."""

from collections import Counter

from engines.castle_panic import events
from engines.castle_panic.board import Direction, Ring
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.events import Harm
from engines.castle_panic.pieces import MonsterKind, Token
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.tokens import Plague
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import arcs, place
from engines.castle_panic.words.telling import Telling, bare, verb, word
from engines.core.english import counted, listed, number
from engines.core.line import Sound


@word.register
def _token(event: events.TokenDrawn, t: Telling) -> None:
    t.begin()
    token = t.box.tokens[event.token]
    t.say(token.name, more=token.text, rule=_rule_of(token))
    if not event.left:
        t.say("That was the last token.")
    if isinstance(token, Plague) and not isinstance(t.near(1), events.Discarded | events.Instructed):
        t.say("Nobody has any.")


@word.register
def _no_tokens(_: events.NoTokens, t: Telling) -> None:
    t.begin()
    t.add("No Monster tokens are drawn.")


@word.register
def _more_tokens(event: events.MoreTokens, t: Telling) -> None:
    drawn = getattr(t.near(-1), "token", "")
    if event.count and str(event.count) not in drawn:
        t.say(f"{counted(event.count, 'more token')} must come.", f"{number(event.count)} more.")


@word.register
def _placed(event: events.Placed, t: Telling) -> None:
    seen, where = event.monster, place(event.monster.space)
    kind = t.box.monsters[seen.kind]
    named = event.drawn and any(isinstance(t.near(back), events.TokenDrawn) for back in (-1, -2))
    subject = "it" if named else f"the {kind.name}"
    text = f"put {subject} in {where}" if t.box.real_board else f"{subject} enters {where}"
    text = f"{listed(map(t.piece, event.by))}: {text}" if event.by else text
    if named and isinstance(t.near(-1), events.Rolled) and not event.by:
        text, full = f"Rolled {where}", text  # the face is the arc
    else:
        full = text
    crew = f", with {counted(event.crew, 'Orc')}" if event.crew else ""
    spot = f"arc {seen.arc}" if seen.ring is Ring.FOREST else where
    health = "" if kind.untouchable else f"Health {seen.health}."
    t.say(
        text + crew, spot if named else f"{kind.name}, {spot}", health, rule=_rule_of(kind), full=full + crew
    )
    t.here = seen.space


@word.register
def _withdrawn(event: events.Withdrawn, t: Telling) -> None:
    t.say(f"{t.pieces(each.kind for each in event.monsters)} never came to {place(event.monsters[0].space)}.")
    t.do("Take them off.")


@word.register
def _returned(event: events.Returned, t: Telling) -> None:
    t.begin()
    if event.tokens:
        t.say(f"{t.pieces(event.tokens)} {verb('go', event.tokens)} from the discards back into the pile.")


@word.register
def _marching(event: events.Marching, t: Telling) -> None:
    by_token = isinstance(t.near(-1), events.TokenDrawn)
    if not (by_token or isinstance(t.near(-1), events.Rolled)):
        t.begin()
    movers, scope = event.movers, f" in {event.color}" if event.color else ""
    if not movers:
        alone = listed(f"the {t.piece(seen.kind)}" for seen in event.apart)
        text = f"Only {alone} will move." if alone else "Nothing moves."
        t.say(text, None if by_token and not alone else "", rule="move")
        return
    for seen in event.held:
        t.say(f"{t.the(seen)} stays.", f"{t.monster(seen)} stays.")
    for seen in event.apart:
        t.say(f"The {t.piece(seen.kind)} waits.", "")
    forward, others = event.direction is Direction.FORWARD, bool(event.held or event.apart)
    action = "advance" if forward else f"move {event.direction}"
    count = counted(len(movers), "other Monster" if others else "Monster")
    t.say(
        "" if by_token and not others else f"{'The rest' if others else 'All'}{scope} {action}.",
        "" if by_token else f"{event.color or ''} {'advance' if forward else event.direction}",
        rule="move",
        full=(
            f"{count}{scope} "
            f"{verb('advance', movers) if forward else verb('move', movers) + f' one arc {event.direction}'}."
        ),
    )
    if forward and any(seen.ring is Ring.CASTLE for seen in movers):
        t.add("In the Castle, that is clockwise.", "castle")
    t.here = None


@word.register
def _at_the_walls(event: events.AtTheWalls, t: Telling) -> None:
    for walled, what in ((True, "the Wall"), (False, "the gap")):
        if monsters := [seen for seen, wall in event.monsters if wall is walled]:
            where = arcs(sorted(seen.arc for seen in monsters))
            t.add(f"{t.group(monsters)} {verb('reach', monsters)} {what} in {where}.")


@word.register
def _shifted(event: events.Shifted, t: Telling) -> None:
    seen, goal = event.monster, place(event.to)
    name, origin = t.monster(seen), "" if seen.space == t.here else f" from {place(seen.space)}"
    text = f"Move {name}{origin} to {goal}." if t.box.real_board else f"The {name} goes{origin} to {goal}."
    t.say(text, f"{name} to {goal}.")
    t.here = event.to


@word.register
def _stopped(event: events.Stopped, t: Telling) -> None:
    for seen in event.monsters:
        t.say(f"{t.the(seen)} is kept out too.", "")


@word.register
def _stayed(event: wizards.Stayed, t: Telling) -> None:
    t.say(f"{t.the(event.monster)} hovers.", "")


def _striker(t: Telling, source: events.Source) -> str:
    return t.piece(source.piece) if source.harm is Harm.CARD else f"the {t.piece(source.piece)}"


@word.register
def _damaged(event: events.Damaged, t: Telling) -> None:
    seen, source, health = event.monster, event.source, event.health
    if source.harm is Harm.FIRE:
        t.begin()
    the, rule = t.the(seen), "fire" if source.harm is Harm.FIRE else None
    text = f"Turn {bare(the)} to {health}." if t.box.real_board else f"{bare(the)} drops to {health}."
    full = f"Turn {the} to {health}." if t.box.real_board else text
    result = f"Turn it to {health}." if t.box.real_board else f"It drops to {health}."
    if source.harm is Harm.FIRE:
        text = full = f"{the} burns. {result}"
    elif source.harm is not Harm.STRUCTURE:
        points = f" for {seen.health - health}" if seen.health - health > 1 else ""
        full = f"{_striker(t, source)} hits {the}{points}. {result}"
        rule = "hit" if source.piece in t.box.cards and t.box.cards[source.piece].role else None
    t.say(text, f"{t.piece(seen.kind)}, {health}.", sound=Sound.DAMAGE, rule=rule, full=full)


@word.register
def _slain(event: events.Slain, t: Telling) -> None:
    seen, source, living = event.monster, event.source, t.box.monsters[event.monster.kind].living
    if source.harm is Harm.FIRE:
        t.begin()
    the, fate = t.the(seen), "slain" if living else "wrecked"
    if source.harm in (Harm.STRUCTURE, Harm.FIRE):
        full = f"{the} {'burns up' if source.harm is Harm.FIRE else 'dies' if living else 'is wrecked'}."
    else:
        blow = "crushes" if source.harm is Harm.BOULDER else "slays" if living else "wrecks"
        full = f"{_striker(t, source)} {blow} {the}."
    where = f" in arc {seen.arc}" if source.harm in (Harm.BOULDER, Harm.FIRE) else ""
    text = f"{bare(the)} {'burned up' if source.harm is Harm.FIRE else fate}."
    t.say(text, f"{t.piece(seen.kind)}{where} {fate}.", sound=Sound.DAMAGE, rule="slain", full=full)
    if event.trophy:
        t.say(f"{t.who(event.trophy)} keeps it.", "", rule="master-slayer")
    elif t.box.real_board:
        t.add("Remove it.")
    if event.crew:
        orcs = counted(len(event.crew), "Orc")
        t.say(f"It leaves {orcs}.", f"{orcs} left.", rule="siege-engine")


@word.register
def _healed(event: events.Healed, t: Telling) -> None:
    t.begin()
    t.say(
        f"The {t.piece(event.by)} {'heals' if event.monsters else 'finds nobody wounded'}.",
        None if event.monsters else "",
    )
    for seen in sorted(event.monsters, key=lambda seen: -seen.health):  # so that no two are ever mistaken
        health = seen.health + 1
        t.say(
            f"Turn {bare(t.the(seen))} up to {health}."
            if t.box.real_board
            else f"{t.the(seen)} is up to {health}.",
            "",
        )


@word.register
def _tarred(event: events.Tarred, t: Telling) -> None:
    the = t.the(event.monster)
    t.say(
        f"Put it on {the}." if t.box.real_board else f"It holds {the}.",
        f"{t.piece(event.monster.kind)} stuck.",
        rule="tar",
    )


@word.register
def _tar_removed(_: events.TarRemoved, t: Telling) -> None:
    t.begin()
    t.say("Take the Tar off." if t.box.real_board else "The Tar wears off.", "")


@word.register
def _ignited(event: events.Ignited, t: Telling) -> None:
    flames = counted(event.flames, "flame")
    t.say(
        f"{t.the(event.monster)} gains {flames}.",
        f"{t.piece(event.monster.kind)} gains {flames}.",
        rule="fire",
    )


@word.register
def _doused(event: wizards.Doused, t: Telling) -> None:
    t.say("Every flame goes out." if event.structures else "The flames on the Monsters go out.")


@word.register
def _summoned(event: wizards.Summoned, t: Telling) -> None:
    copies = max(Counter(event.arcs).values(), default=0)
    if not copies:
        t.say("No Imps are left to come.", "")
        return
    each = "each of " if len(set(event.arcs)) > 1 else ""
    imps = t.pieces(["imp"] * copies)
    where = f"the Forest of {each}{arcs(event.arcs)}"
    t.say(
        f"Put {imps} in {where}." if t.box.real_board else f"{imps} {verb('enter', range(copies))} {where}.",
        rule="imp",
    )


@word.register
def _doubled(event: wizards.Doubled, t: Telling) -> None:
    t.begin()
    name = t.piece(event.monster.kind)
    t.say(
        f"The {name} comes back, in place of the Doppelgänger in {place(event.monster.space)}.",
        rule="doppelganger",
    )


@word.register
def _breached(event: engines.Breached, t: Telling) -> None:
    t.begin()
    arc, crew = event.monster.arc, counted(event.crew, "Orc")
    t.say(
        f"The Siege Tower lodges in {'place of the Wall' if event.wall else 'the gap'} in arc {arc}.",
        sound=Sound.FALL,
        rule="siege-tower",
    )
    if event.wall:
        t.do("Remove the Wall.")
    if event.crew:
        t.say(f"Its crew of {crew} climbs out, and marches on with the others there.", f"{crew} out.")


@word.register
def _equalizing(event: engines.Equalizing, t: Telling) -> None:
    there = f"The board has {counted(event.monsters, 'Monster')}"
    if event.monsters >= event.wanted:
        t.say(f"{there}, so nothing happens.", "Nothing happens.")
    else:
        t.say(f"{there}, and must have {number(event.wanted)}.", "")


@word.register
def _set_aside(event: engines.TokenSetAside, t: Telling) -> None:
    t.begin()
    t.say(
        f"{t.piece(event.token)} does not count. {'Set it aside.' * t.box.real_tokens}",
        None if t.box.real_tokens else "",
    )


@word.register
def _equalized(event: engines.Equalized, t: Telling) -> None:
    t.begin()
    t.say("The Equalizer is done.", "")
    if event.returned and t.box.real_tokens:
        t.say(f"Put {counted(len(event.returned), 'token')} that you set aside back in the pile.")


def _rule_of(token: Token[Play]) -> str:
    """A token with a power of its own is its own rule."""
    return "monster" if isinstance(token, MonsterKind) and token.ordinary else token.id
