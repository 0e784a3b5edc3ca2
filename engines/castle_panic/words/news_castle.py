"""Structures, Boulders, the Keep and the Engineer. The last two are spoken at every verbosity."""

from engines.castle_panic import events
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.engines_of_war.events import Facing
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.names import place, structure, towers_standing
from engines.castle_panic.words.news_cards import mind_the_rack, spent
from engines.castle_panic.words.telling import Telling, verb, word
from engines.core.english import article, counted, listed
from engines.core.line import Sound

_ATTACKS = {
    "wall": ("break", "broke"),
    "fortify": ("break", "broke"),
    "barricade": ("break", "broke"),
    "tower": ("destroy", "destroyed"),
    "pit": ("trigger", "triggered"),
    "spring-trap": ("trigger", "triggered"),
}


@word.register
def _destroyed(event: events.Destroyed, t: Telling) -> None:
    t.begin()
    kind, attackers, name = event.structure, event.attackers, t.piece(event.structure)
    equipment, alone = kind in t.box.obstacles, len(attackers) == 1
    what = f"the {name} in {place(event.space) if equipment else f'arc {event.space.arc}'}"
    if attackers:
        who, (action, past) = t.group(attackers), _ATTACKS[kind]
        text = f"{article(t.monster(attackers[0])) if alone else who} {verb(action, attackers)} {what}"
        gist = f"{who} {past} {what}"
    elif t.cause:
        text, gist = f"{t.cause} destroys {what}", f"{t.cause} destroyed {what}"
    else:
        text, gist = f"{what} is destroyed", f"{what} was destroyed"
    if attackers and kind == "barricade":
        text += f", and {verb('get', attackers)} no further"
    t.say(
        text,
        f"{what} {'is gone' if equipment else 'falls'}.",
        t.remind(f"Take off {what}."),
        Sound.FALL,
        "field-equipment" if equipment else kind,
        gist=gist,
    )
    if attackers and kind != "barricade":  # which keeps them out of its space
        t.here, t.subject = event.space, attackers[0] if alone else None
        if equipment:
            t.close(f"The {name} is used up.", "")
    if attackers and kind in ("wall", "fortify"):
        t.close("", full="No Monster gets through on this move.")
    if event.towers:
        t.close(towers_standing(event.towers), None if event.towers == 1 else "")


@word.register
def _built(event: events.Built, t: Telling) -> None:
    name, arc = t.piece(event.structure), event.arc
    if t.near(-1) is None:
        t.did(f"the placing of the {name} in arc {arc}")
    if event.structure == "fortify":
        wall = f"the Wall in arc {arc}"
        fact = f"{wall} is fortified."
        t.handle(f"Put a {name} on {wall}.", fact, fact, "fortify", f"{wall} was fortified.")
    else:
        t.handle(
            f"Put a {name} in arc {arc}.",
            f"A {name} goes up in arc {arc}.",
            f"New {name} in arc {arc}.",
            gist=f"A {name} went up in arc {arc}.",
        )


@word.register
def _burning(event: events.Burning, t: Telling) -> None:
    name, flames = structure(event.structure), counted(event.flames, "flame")
    if event.gained:
        t.say(
            f"{name} catches fire, and has {flames}.", rule="burning-structure", gist=f"{name} caught fire."
        )
    else:
        t.say(f"{name} has {flames} left.", rule="burning-structure")
    t.here = None


@word.register
def _fortify_moved(event: wizards.FortifyMoved, t: Telling) -> None:
    wall = f"the Wall in arc {event.origin}"
    t.handle(f"Take the Fortify token off {wall}.", f"The Fortify token leaves {wall}.")


@word.register
def _launched(event: events.Launched, t: Telling) -> None:
    name = t.piece(event.piece)
    if event.piece in t.box.monsters:
        t.begin()
        t.cause = f"the {name}'s fire"
        t.say(f"The {name} breathes fire down arc {event.arc}.", rule="burning-structure")
    else:
        t.cause = f"the {name}"
        flight = "shoots" if event.piece == "trebuchet" else "rolls"
        t.say(f"The {name} {flight} down arc {event.arc}.", f"Down arc {event.arc}.", rule="boulder")
        t.in_flight = True


@word.register
def _passed(event: events.PassedBy, t: Telling) -> None:
    t.say(f"{t.shot(t.cause or 'the shot')} does not harm {listed(map(t.the, event.monsters))}.", "")


@word.register
def _left(event: events.LeftTheBoard, t: Telling) -> None:
    t.say(f"{t.shot(t.cause or 'the shot')} leaves the board by arc {event.arc}.", "It leaves the board.")


@word.register
def _assigned(event: engines.TaskAssigned, t: Telling) -> None:
    t.begin()
    who, task = t.who(event.seat), t.task(event.task)
    paid = t.near(1) if isinstance(t.near(1), engines.Committed) else None
    t.did(
        f"{who}'s {t.piece(paid.held.card)} for {task}" if paid else f"{who}'s choice of {task} as the task"
    )
    paying = f", with {t.piece(paid.held.card)}" if paid else ""
    first = f", with {who}'s {spent(t, event.seat, [paid.held])}" if paid else ""
    t.say(
        f"The Engineer starts on {task}{first}.",
        None if t.box.is_computer(event.seat) else f"New task: {task}.",
        t.box.tasks[event.task].text,
        rule="engineer",
        story=f"{who} sets the Engineer to build {task}{paying}.",
        gist=f"The Engineer started on {task}.",
    )
    if not paid:
        t.say(f"It needs {t.amounts(event.needs)}.")


@word.register
def _committed(event: engines.Committed, t: Telling) -> None:
    if not isinstance(t.near(-1), engines.TaskAssigned):
        t.begin()
        who, card, task = t.who(event.seat), t.piece(event.held.card), t.task(event.task)
        t.did(f"{who}'s {card} for {task}")
        gives = f"{who} gives {spent(t, event.seat, [event.held])}" if t.box.is_computer(event.seat) else card
        t.say(f"{gives} for {task}.", rule="engineer", story=f"{who} gives {card} for {task}.")
    if event.needs:
        t.say(f"It still needs {t.amounts(event.needs)}.")
    mind_the_rack(t, event.seat, [event.held])


@word.register
def _completed(event: engines.TaskCompleted, t: Telling) -> None:
    task, where = t.task(event.task), f" in {place(event.space)}" if event.space else ""
    t.say(
        f"{task} is built, and the Engineer is free.",
        f"{task} is built.",
        "Discard the Engineer's Resources." * t.box.real_cards,
        gist="" if event.task == "wall" else f"The Engineer built {task}{where}.",
    )
    if event.space:
        t.handle(f"Put {task}{where}.", f"{task} lies{where}.", rule="field-equipment")
    if event.facing:
        t.handle(f"Put {task} on the Keep.", f"{task} goes on the Keep.", "", "weapons")
        t.say(f"The Keep faces {event.facing}.")


@word.register
def _canceled(event: engines.TaskCanceled, t: Telling) -> None:
    t.begin()
    task = t.task(event.task)
    if event.seat:
        t.did(f"{t.who(event.seat)}'s canceling of {task}")
    t.say(
        f"{task} is canceled.",
        rule="engineer",
        story=f"{t.who(event.seat)} cancels {task}." if event.seat else None,
        gist=f"{task} was canceled.",
    )
    t.say("The Engineer has no task.")
    if event.discarded:
        lost = t.amounts(event.discarded)
        fact = f"That loses {lost}."
        t.say(f"Discard the Engineer's Resources: {lost}." if t.box.real_cards else fact, story=fact)


@word.register
def _faces(event: engines.KeepFaces, t: Telling) -> None:
    if event.why is not Facing.REBUILT:
        t.begin()
    who, color = t.who(event.seat), event.facing
    if event.why is not Facing.ROTATED:
        t.did(f"the choice of {color} for the Keep to face")
        t.say(f"The Keep faces {color}.", rule="keep")
        return
    t.did(f"{who}'s rotation of the Keep to {color}")
    story = f"{who} rotates the Keep to face {color}."
    t.say(f"The Keep faces {color}.", rule="keep", story=story, gist=f"{who} rotated the Keep to {color}.")
    if t.box.is_computer(event.seat) and t.box.real_board:
        t.instruct(f"Turn the Keep that way for {who}.", "")


@word.register
def _keep_destroyed(event: engines.KeepDestroyed, t: Telling) -> None:
    t.begin()
    weapons = f", with {listed(map(t.task, event.weapons))}" if event.weapons else ""
    t.say(
        f"The Keep is destroyed{weapons}.",
        more=t.remind("Take the Keep off the board."),
        sound=Sound.FALL,
        rule="keep",
        story=f"{t.cause} destroys the Keep{weapons}." if t.cause else None,
        gist=f"The Keep was destroyed{weapons}.",
    )


@word.register
def _weapon_burned(event: engines.WeaponBurned, t: Telling) -> None:
    t.begin()
    weapon, left = t.task(event.weapon), listed(map(t.task, event.left)) or "no weapon"
    if t.near(-1) is None:
        t.did(f"the choice of {weapon} to burn")
    t.say(
        f"Fire destroys {weapon}. The Keep faces {event.facing}, with {left}.",
        sound=Sound.FALL,
        rule="burning-structure",
        gist=f"Fire destroyed {weapon}.",
    )


@word.register
def _fired(event: engines.Fired, t: Telling) -> None:
    t.begin()
    who, weapon = t.who(event.seat), t.task(event.weapon)
    t.did(f"{who}'s shot with {weapon}")
    t.say(
        f"{who} fires {weapon}, loaded with {spent(t, event.seat, event.ammunition)}.",
        None if t.box.is_computer(event.seat) else f"{who} fires {weapon}.",
        rule="weapons",
        story=f"{who} fires {weapon}, loaded with {t.some(held.card for held in event.ammunition)}.",
    )
    mind_the_rack(t, event.seat, event.ammunition)
