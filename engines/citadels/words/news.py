"""Events in words."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from engines.citadels import events as ev
from engines.citadels.box import DISTRICTS, STARTING_GOLD, TITLES, name
from engines.citadels.words import notes, sums
from engines.citadels.words.names import Names, cards, nth_card, the
from engines.core.english import article, counted, listed, number, sentence
from engines.core.event import Event
from engines.core.line import Line, Sound


def narrate(names: Names, events: Sequence[Event]) -> list[Line]:
    lines: list[Line] = []
    for kind, run in groupby(events, _kind):
        if kind in _TOGETHER:
            lines += _TOGETHER[kind](names, [*run])
        else:
            lines += (_ALONE[kind](names, event) for event in run)
    return lines


def _kind(event: Event) -> object:
    return "deal" if isinstance(event, ev.Drew) and event.why == "deal" else type(event)


def _began(names: Names, event: ev.Began) -> Line:
    box = names.box
    text = f"Welcome to {TITLES[box.setup.game]}. {number(box.goal).capitalize()} districts finish a city."
    if not event.fresh:
        return Line(text, rule="goal")
    if box.kids and names.real:
        text += f" Use only {the(box.characters)}, and no purple districts."
    elif names.real or len(box.characters) > 8:
        text += f" The characters are {listed(map(name, box.characters))}."
    if names.real and not box.kids:
        extras = the(box.extras) if box.extras else "no starred districts"
        text += f" Use {extras}." + (" Leave out the Graveyard." if "diplomat" in box.characters else "")
    return Line(f"{text} Everyone has {STARTING_GOLD} gold.", rule="goal")


def _round(names: Names, event: ev.RoundBegan) -> Line:
    shuffle = " Shuffle the characters, and set one aside face down." if names.real else ""
    return Line(f"Round {event.number}. {names.who(event.crown)} has the crown.{shuffle}", rule="draft")


def _turned_up(_names: Names, run: list[ev.TurnedUp]) -> list[Line]:
    lines = [
        Line(
            f"The {name(each.character)} cannot sit out. Turn up another, then shuffle him back.",
            rule="face-up",
        )
        for each in run
        if not each.stays
    ]
    if out := [each.character for each in run if each.stays]:
        verb = "sits" if len(out) == 1 else "sit"
        lines.append(Line(sentence(f"{the(out)} {verb} out this round"), rule="face-up"))
    return lines


def _picks_unseen(names: Names, run: list[ev.PicksUnseen]) -> list[Line]:
    lines = []
    for (adds, buries), alike in groupby(run, lambda each: (each.takes_face_down, each.buries)):
        seats = [each.seat for each in alike]
        who = ", then ".join(map(names.who, seats))
        steps = ["add the face-down card"] * adds + ["pick a character"] + ["put another face down"] * buries
        lines.append(Line(f"{who}, {listed(steps)}.", rule="last-pick" if adds else None))
    return lines


def _picked(names: Names, run: list[ev.Picked]) -> list[Line]:
    lines: list[Line] = []
    for placed, alike in groupby(run, lambda each: names.real or each.buried):
        if placed:
            lines += (_placed_pick(names, each) for each in alike)
        else:
            seats = [*dict.fromkeys(each.seat for each in alike)]
            lines.append(Line(f"{names.all_of(seats)} {'has' if len(seats) == 1 else 'have'} picked.", ""))
    return lines


def _placed_pick(names: Names, event: ev.Picked) -> Line:
    who = names.who(event.seat)
    if names.real and not event.place:
        step = "set one aside face down" if event.buried else "take your character from the row"
        return Line(f"{who}, {step}.")
    if not event.place:
        return Line(f"{who} sets one aside.", "", rule="two-characters")
    if event.buried:
        return Line(f"Set position {event.place} aside, face down.", rule="two-characters")
    return Line(f"{who} picks position {event.place}. Put it face down at {who}'s place, and leave the gap.")


def _chose(_names: Names, event: ev.Chose) -> Line:
    card = name(event.character)
    if event.buried:
        return Line(
            f"You set the {card} aside." + (f" It is at position {event.place}." if event.place else "")
        )
    return Line(f"You are the {card}." + (f" Take position {event.place}." if event.place else ""))


def _unanswered(_names: Names, run: list[ev.Unanswered]) -> list[Line]:
    return [Line(f"No {listed((name(each.character) for each in run), 'or')}.", "")]


def _called(names: Names, event: ev.Called) -> Line:
    who, card = names.who(event.seat), name(event.character)
    text = f"The {card} is {who}{'!' if names.box.kids else f', with {event.gold} gold.'}"
    text = f"A late claim. {text}" if event.late else text
    more = names.power(event.character)
    return Line(text, f"{card}, {who}.", more, Sound.YOUR_TURN, event.character)


def _deal(names: Names, run: list[ev.Drew]) -> list[Line]:
    """Cards that are to be scanned are asked for by a prompt, so they must not be dealt here as well."""
    lines = []
    for (count, unseen), alike in groupby(run, lambda each: (each.count, names.box.is_trusted(each.seat))):
        seats = [each.seat for each in alike]
        gets = f"{names.all_of(seats)} {'gets' if len(seats) == 1 else 'each get'} {cards(count)}."
        lines.append(Line(f"Deal {cards(count)} to {names.all_of(seats)}.") if unseen else Line(gets, ""))
    return lines


def _drew(names: Names, event: ev.Drew) -> Line:
    who, trusted = names.who(event.seat), names.box.is_trusted(event.seat)
    if not event.count:
        return Line("The deck is empty.")
    text = f"{who}, draw {cards(event.count)}" if trusted else f"{who} draws {cards(event.count)}"
    if event.keeps:
        text += f"{' and' if trusted else ', to'} keep {number(event.keeps)}"
    elif event.why in (*DISTRICTS, "architect"):
        text += f" for the {name(event.why)}"
    return Line(f"{text}.", rule=event.why)


def _racked(names: Names, event: ev.Racked) -> Line:
    card = nth_card(event.place) if event.place else "it"
    return Line(f"Put {card} face down in {names.who(event.seat)}'s slot {event.slot}.")


def _unracked(names: Names, event: ev.Unracked) -> Line:
    return Line(f"Take the card from {names.who(event.seat)}'s slot {event.slot}.")


def _got(names: Names, run: list[ev.Got]) -> list[Line]:
    lines = []
    for index, each in enumerate(run):
        card, more = each.held.card, DISTRICTS[each.held.card].text
        if names.real:
            where = f"Put {nth_card(each.place)} in slot" if each.place else "Slot"
            lines.append(Line(f"{names.card(card)}. {where} {each.held.slot}.", more=more))
        else:
            lines.append(Line(f"{'' if index else 'You get: '}{names.card(card)}.", more=more))
    return lines


def _gave(names: Names, event: ev.Gave) -> Line:
    card = name(event.held.card)
    if not names.real:
        return Line(f"The {card} leaves your hand.", "")
    twins = event.held.twins
    if twins:
        return Line(f"The {card} leaves slot {event.held.slot}. Keep the other in slot {listed(twins)}.")
    return Line(f"The {card} leaves slot {event.held.slot}.")


def _discarded(names: Names, event: ev.Discarded) -> Line:
    who = names.who(event.seat)
    if event.why == "rest":
        rest = "the other card" if event.count == 1 else "the other cards"
        return Line(f"Put {rest} under the deck.") if names.real else Line(f"{who} puts back {rest}.", "")
    if names.box.is_trusted(event.seat):
        return Line(f"{who}, put {cards(event.count)} under the deck.")
    return Line(f"{who} puts {cards(event.count)} under the deck.")


def _built(names: Names, event: ev.Built) -> Line:
    who, card = names.who(event.seat), DISTRICTS[event.card]
    one = f"the {card.name}" if card.text or event.card == "docks" else article(card.name)
    what = f"{who} builds {one}"
    size = counted(event.size, "district")
    if not event.paid:
        text = f"{what} for free! That makes {size}."
    elif names.box.kids:
        sums = f"{event.purse + event.paid} gold take away {event.paid} leaves {event.purse}."
        text = f"{what}! {sums} That is {size}."
    else:
        text = f"{what} for {event.paid} gold, leaving {event.purse}. That makes {size}."
    rule = event.card if card.text else "build"
    return Line(text, f"{what}.", f"It is {card.color}. {card.text}".strip(), rule=rule)


def _rolled(names: Names, event: ev.Rolled) -> Line:
    text = f"{names.who(event.seat)} rolls {event.face}."
    if not event.target:
        return Line(text, sound=Sound.DIE, rule="thief")
    if event.face > event.worth:
        return Line(f"{text} {event.face} is more than {event.worth}.", text, sound=Sound.DIE, rule="warlord")
    safe = f"The {name(event.target)} is safe!"
    return Line(
        f"{text} That is not more than {event.worth}. {safe}",
        f"{text} {safe}",
        sound=Sound.DIE,
        rule="warlord",
    )


def _destroyed(names: Names, event: ev.Destroyed) -> Line:
    verb = "knocks down" if names.box.kids else "destroys"
    text = f"{names.who(event.seat)} {verb} {names.who(event.owner)}'s {name(event.card)}."
    coins = names.by_hand("Its coins go back to the bank.") if event.coins else ""
    return Line(text + coins, sound=Sound.FALL)


def _raised(names: Names, event: ev.Raised) -> Line:
    whose = "the" if event.owner == event.seat else f"{names.who(event.owner)}'s"
    text = f"{names.who(event.seat)} puts a coin on {whose} {name(event.card)}."
    if names.box.kids:
        return Line(f"{text} {event.worth - 1} plus 1 makes {event.worth} points.", text, rule="bishop")
    return Line(f"{text} It is worth {event.worth}.", text, rule="artist")


def _traded(names: Names, event: ev.Traded) -> Line:
    theirs = f"{names.who(event.owner)}'s {name(event.taken)}"
    return Line(f"{names.who(event.seat)} trades the {name(event.given)} for {theirs}.", rule="diplomat")


def _corrected(names: Names, event: ev.Corrected) -> Line:
    who, card = names.who(event.seat), event.card and name(event.card)
    facts = {
        "gold": f"{who} has {event.amount} gold",
        "crown": f"{who} has the crown",
        "add-district": f"{who}'s city has the {card}",
        "remove-district": f"the {card} leaves {who}'s city",
        "coins": f"{who}'s {card} has {counted(event.amount, 'coin')}",
        "hand": f"{who}'s hidden hand now has {cards(event.amount)}",
        "character": f"{who}'s hidden character",
    }
    return Line(f"Corrected: {facts[event.fact]}.")


_TOGETHER: dict[object, Callable[[Names, list[Any]], list[Line]]] = {
    ev.TurnedUp: _turned_up,
    ev.PicksUnseen: _picks_unseen,
    ev.Picked: _picked,
    ev.Unanswered: _unanswered,
    "deal": _deal,
    ev.Got: _got,
    ev.Ended: lambda names, run: sums.ended(names, run[0]),
}
_ALONE: dict[object, Callable[[Names, Any], Line]] = {
    ev.Began: _began,
    ev.LeftOut: lambda _names, event: Line(f"The {name(event.card)} is left out of the deck."),
    ev.RoundBegan: _round,
    ev.Chose: _chose,
    ev.Called: _called,
    ev.Note: notes.note,
    ev.Paid: sums.paid,
    ev.Drew: _drew,
    ev.Racked: _racked,
    ev.Unracked: _unracked,
    ev.Gave: _gave,
    ev.Discarded: _discarded,
    ev.Built: _built,
    ev.Rolled: _rolled,
    ev.Destroyed: _destroyed,
    ev.Raised: _raised,
    ev.Traded: _traded,
    ev.Corrected: _corrected,
}
