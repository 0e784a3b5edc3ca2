"""Monsters that suffer, heal and die."""

from collections import Counter
from collections.abc import Sequence

from engines.castle_panic import events
from engines.castle_panic.events import Harm, Seen, Source
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import health, place
from engines.castle_panic.words.telling import Telling, word
from engines.core.english import article, counted, listed
from engines.core.line import Sound


def chosen(t: Telling, seen: Seen) -> None:
    """What befalls a Monster as the first news of an answer, befalls it by the players' choice."""
    if t.near(-1) is None:
        t.did(f"the choice of the {t.piece(seen.kind)} in arc {seen.arc}")


def crew_of(crew: Sequence[int]) -> str:
    """ "two Orcs with two health each"."""
    return listed(
        f"{counted(n, 'Orc')} with {health(points)}{' each' * (n > 1)}" for points, n in Counter(crew).items()
    )


def _blow(t: Telling, seen: Seen, source: Source, action: str) -> tuple[str, str]:
    """For the room, which knows whose turn it is, and for the journal."""
    name, card = t.piece(source.piece), t.box.cards.get(source.piece)
    ring_known = card is not None and card.role is not None and card.rings == (seen.ring,)
    if source.harm is Harm.FIRE:
        striker = owned = "Fire"
    else:
        striker = name if source.harm is Harm.CARD else f"the {name}"
        owned = f"{t.who(source.seat)}'s {name}" if source.seat else striker
    before, victim = t.near(-1), t.the(seen, ring_known=ring_known)
    if source.harm is Harm.BOULDER:
        striker = owned = t.shot(striker)
    elif isinstance(before, events.Destroyed) and before.attackers.count(seen) > 1:
        victim = victim.replace("the", "one", 1)
    deed = f"{action} {victim}."
    unseen = source.seat is not None and t.box.is_computer(source.seat) and not t.box.real_cards
    return f"{owned if unseen else striker} {deed}", f"{owned} {deed}"


@word.register
def _damaged(event: events.Damaged, t: Telling) -> None:
    seen, source, name = event.monster, event.source, t.piece(event.monster.kind)
    if source.harm is Harm.FIRE:
        t.begin()
    chosen(t, seen)
    left, turn = f"{health(event.health)} left", t.remind(f"Turn that {name} to show {health(event.health)}.")
    if source.harm is Harm.STRUCTURE and t.subject == seen:
        t.go_on(f"and has {left}", f"The {name} has {left}.", turn)
        return
    action = {Harm.FIRE: "burns", Harm.STRUCTURE: "wounds"}.get(source.harm, "hits")
    text, story = (f"{each} It has {left}." for each in _blow(t, seen, source, action))
    hit = source.piece in t.box.cards and t.box.cards[source.piece].role
    t.say(
        text,
        f"The {name} in arc {seen.arc} has {left}.",
        sound=Sound.DAMAGE,
        rule="fire" if source.harm is Harm.FIRE else "hit" if hit else None,
        full=f"{text} {turn}",
        story=story,
    )


@word.register
def _slain(event: events.Slain, t: Telling) -> None:
    seen, source, kind = event.monster, event.source, t.box.monsters[event.monster.kind]
    if source.harm is Harm.FIRE:
        t.begin()
    chosen(t, seen)
    fate = "slain" if kind.living else "wrecked"
    remove = "" if event.trophy else t.remind(f"Take that {kind.name} off the board.")
    if source.harm is Harm.STRUCTURE and t.subject == seen:
        t.go_on(f"and is {fate}", f"The {kind.name} is {fate}.", remove)
    else:
        action = "crushes" if source.harm is Harm.BOULDER else "slays" if kind.living else "wrecks"
        text, story = _blow(t, seen, source, action)
        victim = f"{article(kind.name)} in arc {seen.arc}"
        t.say(
            text,
            f"The {kind.name} in arc {seen.arc} is {fate}.",
            sound=Sound.DAMAGE,
            rule="slain",
            full=f"{text} {remove}",
            story=story,
            gist=f"{t.who(source.seat)} {'slew' if kind.living else 'wrecked'} {victim}."
            if source.seat
            else f"{victim} was {fate}.",
        )
    if event.trophy:
        t.say(f"{t.who(event.trophy)} takes it as a trophy.", "", rule="master-slayer")
    if event.crew:
        t.say(
            f"Its crew is left there: {crew_of(event.crew)}.",
            f"It leaves {counted(len(event.crew), 'Orc')}.",
            rule="siege-engine",
        )


@word.register
def _healed(event: events.Healed, t: Telling) -> None:
    t.begin()
    healer = f"The {t.piece(event.by)}"
    if not event.monsters:
        t.say(f"{healer} finds nobody wounded.", "")
        return
    count = counted(len(event.monsters), "Monster")
    t.say(f"{healer} heals {count}.", gist=f"{healer} healed {count}.")
    for seen in sorted(event.monsters, key=lambda seen: -seen.health):  # so that no two are ever mistaken
        t.say(f"{t.the(seen)} now has {health(seen.health + 1)}.", "")


@word.register
def _tarred(event: events.Tarred, t: Telling) -> None:
    seen, the = event.monster, t.the(event.monster)
    t.handle(
        f"Put the Tar token on {the}.",
        f"The Tar holds {the}.",
        f"The {t.piece(seen.kind)} in arc {seen.arc} is stuck.",
        rule="tar",
    )


@word.register
def _tar_removed(event: events.TarRemoved, t: Telling) -> None:
    t.begin()
    spaces = dict.fromkeys(seen.space for seen in event.monsters)
    heaps = ([seen for seen in event.monsters if seen.space == space] for space in spaces)
    freed = listed(
        f"{t.group(heap)} in {place(heap[0].space)}"
        if heap[1:]
        else t.the(heap[0]._replace(confusable=False))
        for heap in heaps
    )
    t.handle(f"Take the Tar token off {freed}.", f"The Tar wears off {freed}.", "")


@word.register
def _ignited(event: events.Ignited, t: Telling) -> None:
    seen, flames = event.monster, counted(event.flames, "flame")
    chosen(t, seen)
    t.say(f"{t.the(seen)} gains {flames}.", f"The {t.piece(seen.kind)} gains {flames}.", rule="fire")


@word.register
def _doused(event: wizards.Doused, t: Telling) -> None:
    if event.structures:
        t.say("Every flame goes out.", gist="Every flame went out.")
    else:
        t.say("The flames on the Monsters go out.")
