"""Structures, Boulders, the Keep and the Engineer. The last two are spoken at every verbosity."""

from engines.castle_panic import events
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.engines_of_war.events import Facing
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import place, structure, towers_standing
from engines.castle_panic.words.news_cards import mind_the_rack
from engines.castle_panic.words.telling import Telling, verb, word
from engines.core.english import counted, listed, number
from engines.core.line import Sound

_ATTACKS = {"wall": "break", "fortify": "break", "tower": "destroy", "barricade": "hit"}
_FEW_TOWERS = 3
_STAYS = {"wall": "outside", "fortify": "outside", "barricade": "back"}


@word.register
def _destroyed(event: events.Destroyed, t: Telling) -> None:
    t.begin()
    kind, attackers, name = event.structure, event.attackers, t.piece(event.structure)
    equipment = kind in t.box.obstacles
    where = place(event.space) if equipment else f"arc {event.space.arc}"
    full = f"The {name} in {where} is destroyed."
    if attackers:
        action = verb(_ATTACKS[kind], attackers) if kind in _ATTACKS else f"{verb('set', attackers)} off"
        stays = f", and {verb('stay', attackers)} {_STAYS[kind]}" if kind in _STAYS else ""
        full = f"{t.group(attackers)} {action} the {name} in {where}{stays}."
        t.here = None if kind == "barricade" else event.space
    t.say(
        f"Remove {name} in {where}." if t.box.real_board else f"The {name} in {where} falls.",
        f"{name} spent." if equipment else f"{name} {event.space.arc} falls.",
        sound=Sound.FALL,
        rule="field-equipment" if equipment else kind,
        full=full + f" Remove the {name}." * t.box.real_board,
    )
    if event.towers:
        left = f"{number(event.towers)} left." if event.towers <= _FEW_TOWERS else ""
        t.say(left, left if event.towers == 1 else "", full=towers_standing(event.towers))


@word.register
def _built(event: events.Built, t: Telling) -> None:
    name = t.piece(event.structure)
    text = f"Put a {name} in arc {event.arc}." if t.box.real_board else f"Arc {event.arc} gets a {name}."
    t.say(text, f"{name} in arc {event.arc}.", rule="fortify" if event.structure == "fortify" else None)


@word.register
def _burning(event: events.Burning, t: Telling) -> None:
    name = structure(event.structure)
    if event.gained:
        t.say(f"{name} is hit by fire, and has {counted(event.flames, 'flame')}.", rule="burning-structure")
    else:
        t.say(f"{name} has {counted(event.flames, 'flame')} left.", rule="burning-structure")


@word.register
def _fortify_moved(event: wizards.FortifyMoved, t: Telling) -> None:
    t.say(f"The Fortify token leaves arc {event.origin}.")


@word.register
def _launched(event: events.Launched, t: Telling) -> None:
    if event.piece in t.box.monsters:
        t.begin()
        t.say(f"The {t.piece(event.piece)} breathes fire down arc {event.arc}.", rule="burning-structure")
    else:
        t.say(
            f"Rolled arc {event.arc}.",
            f"Arc {event.arc}.",
            rule="boulder",
            full=f"It comes down arc {event.arc}.",
        )


@word.register
def _passed(event: events.PassedBy, t: Telling) -> None:
    t.say(f"It misses {listed(f'the {t.piece(seen.kind)}' for seen in event.monsters)}.", "")


@word.register
def _left(event: events.LeftTheBoard, t: Telling) -> None:
    t.say(f"It leaves the board by arc {event.arc}.", "It passes.")


@word.register
def _assigned(event: engines.TaskAssigned, t: Telling) -> None:
    t.begin()
    name, paid_at_once = t.piece(event.task), isinstance(t.near(1), engines.Committed)
    needs = "" if paid_at_once else f" It needs {t.amounts(event.needs)}."
    full = f"The Engineer's task is the {name}.{needs}"
    t.say(
        f"New task: {name}.{needs}" if not paid_at_once else "",
        None,
        t.box.tasks[event.task].text,
        rule="engineer",
        full=full,
    )


@word.register
def _committed(event: engines.Committed, t: Telling) -> None:
    if not isinstance(t.near(-1), engines.TaskAssigned):
        t.begin()
    card, name = t.piece(event.held.card), t.piece(event.task)
    if t.box.is_computer(event.seat):
        t.say(f"{t.who(event.seat)} adds {t.slotted([event.held])}.", rule="engineer")
    else:
        t.say(f"{card} added.", "", rule="engineer")
    if event.needs:
        needs = t.amounts(event.needs)
        t.say(f"{name} needs {needs}.", full=f"The {name} still needs {needs}.")
    t.after_line = lambda: mind_the_rack(t, event.seat, [event.held])


@word.register
def _completed(event: engines.TaskCompleted, t: Telling) -> None:
    name = t.piece(event.task)
    t.say(
        f"{name} built. Engineer free.",
        f"{name} built.",
        full=f"The {name} is built, and the Engineer is free.",
    )
    if t.box.real_cards:
        t.add("Discard the Resources.")
    if event.space:
        where = place(event.space)
        t.say(
            f"Put it in {where}." if t.box.real_board else f"It lies in {where}.",
            where,
            rule="field-equipment",
        )
    if event.facing:
        faces = f"The Keep faces {event.facing}."
        t.say(faces, rule="weapons", full=f"It goes on the Keep. {faces}")


@word.register
def _canceled(event: engines.TaskCanceled, t: Telling) -> None:
    t.begin()
    t.say(f"The {t.piece(event.task)} is canceled. The Engineer has no task.", rule="engineer")
    if event.discarded:
        lost = t.amounts(event.discarded)
        t.say(f"Discard {lost}." if t.box.real_cards else f"That loses {lost}.")


@word.register
def _faces(event: engines.KeepFaces, t: Telling) -> None:
    t.begin()
    t.say(f"The Keep faces {event.facing}.", rule="keep")
    if event.why is Facing.ROTATED and t.box.is_computer(event.seat):
        t.do("Turn it that way.")


@word.register
def _keep_destroyed(event: engines.KeepDestroyed, t: Telling) -> None:
    t.begin()
    weapons = f", with {listed(map(t.task, event.weapons))}" if event.weapons else ""
    t.say(f"The Keep is destroyed{weapons}.", sound=Sound.FALL, rule="keep")
    t.do("Remove it.")


@word.register
def _weapon_burned(event: engines.WeaponBurned, t: Telling) -> None:
    t.begin()
    left = listed(map(t.task, event.left)) or "no weapon"
    t.say(
        f"Fire destroys {t.task(event.weapon)}. The Keep faces {event.facing}, with {left}.",
        sound=Sound.FALL,
        rule="burning-structure",
    )


@word.register
def _fired(event: engines.Fired, t: Telling) -> None:
    t.begin()
    computer = t.box.is_computer(event.seat)
    cards = t.slotted(event.ammunition) if computer else t.cards(held.card for held in event.ammunition)
    full = f"{t.who(event.seat)} fires {t.task(event.weapon)} with {cards}."
    t.say(
        full if computer else "",
        None if computer else "",
        rule="weapons",
        full=full,
    )
    t.after_line = lambda: mind_the_rack(t, event.seat, event.ammunition)
