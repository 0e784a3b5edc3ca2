"""Events in words."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from engines.citadels import events as ev
from engines.citadels.box import DISTRICTS, FREE_EXTRAS, STARTING_GOLD, STEADY_CALLS, TITLES, name
from engines.citadels.words import cities, drafting, notes, sums
from engines.citadels.words.names import Names, cards, gold, instruction, nth_card, the
from engines.core.english import counted, listed, number
from engines.core.event import Event
from engines.core.line import Line, Sound

_DRAWS_FOR = (*DISTRICTS, "architect", "magician", "navigator")


def narrate(names: Names, events: Sequence[Event]) -> list[Line]:
    lines: list[Line] = []
    for kind, run in groupby(events, _kind):
        alike = [*run]
        worded = (
            [_TOGETHER[kind](names, alike)]
            if kind in _TOGETHER
            else [_ALONE[kind](names, each) for each in alike]
        )
        for each in worded:
            lines += [each] if isinstance(each, Line) else each
    return lines


def _kind(event: Event) -> object:
    return "deal" if isinstance(event, ev.Drew) and event.why == "deal" else type(event)


def _began(names: Names, event: ev.Began) -> list[Line]:
    box, goal = names.box, counted(names.box.goal, "district")
    aim = f"Build a city of {goal}. The most points win."
    welcome = f"Welcome to {TITLES[box.setup.game]}. {aim}"
    story = f"A game of {TITLES[box.setup.game]} begins."
    lines = [Line(welcome, rule="goal", story=story)]
    if not event.fresh:
        return lines
    if not box.kids and (names.real or len(box.characters) > 8):
        lines.append(instruction(f"The characters are {listed(map(name, box.characters))}."))
    if names.real and len(box.extras) > FREE_EXTRAS:
        lines.append(instruction("Shuffle the other purple districts into the district deck."))
    crown = f"the gift of the first crown to {names.who(event.crown)}"
    return [*lines, Line(f"Everyone starts with {gold(STARTING_GOLD)}.", rule="goal", deed=crown)]


def _left_out(_names: Names, event: ev.LeftOut) -> Line:
    card = name(event.card)
    return Line(f"The {card} is left out of the deck.", deed=f"the choice to leave out the {card}")


def _unanswered(names: Names, run: list[ev.Unanswered]) -> Line:
    """A murdered character is silent too, so this must not say that nobody has it."""
    deed = f"the unanswered call for the {name(run[0].character)}" if run[0].asked else ""
    text = f"Nobody answers as {the((each.character for each in run), 'or')}."
    if names.box.setup.options.get(STEADY_CALLS) and len(run) == 1 and run[0].asked:  # the next call says so
        return Line("", "", full=text, story=text, deed=deed)
    return Line(text, "", rule="calls", deed=deed)


def _called(names: Names, event: ev.Called) -> Line:
    who, card = names.who(event.seat), name(event.character)
    turn = f"{who}'s turn, as the {card}"
    text = f"It is {turn}!" if names.box.kids else f"{turn}, with {gold(event.gold)}."
    late = f"{who} missed the call, and plays now. " * event.late
    return Line(
        late + text,
        f"{turn}.",
        names.power(event.character),
        Sound.YOUR_TURN,
        event.character,
        deed=f"{who}'s claim to be the {card}" * event.claimed,
        opens_turn=event.seat,
    )


def _deal(names: Names, run: list[ev.Drew]) -> list[Line]:
    """Cards that are to be scanned are asked for by a prompt, so they must not be dealt here as well."""
    lines = []
    for (count, unseen), alike in groupby(run, lambda each: (each.count, names.box.is_trusted(each.seat))):
        seats = [each.seat for each in alike]
        gets = f"{names.all_of(seats)} {'gets' if len(seats) == 1 else 'each get'} {cards(count)}."
        deal = (
            f"Deal {counted(count, 'district card')} to {'each of ' * (len(seats) > 1)}{names.all_of(seats)}."
        )
        lines.append(Line(deal, story=gets) if unseen else Line(gets, ""))
    return lines


def _drew(names: Names, event: ev.Drew) -> Line:
    who = names.who(event.seat)
    if not event.count:
        return Line(f"The district deck is empty, so {who} draws nothing.")
    cause = ""
    if event.why in _DRAWS_FOR:
        cause = f" {'for' if event.why in DISTRICTS else 'as'} the {name(event.why)}"
    kept = number(event.keeps) if event.keeps else ""
    story = f"{who} draws {cards(event.count)}{cause}{kept and f', and will keep {kept}'}."
    order = f"{who}, draw {counted(event.count, 'district card')}{cause}{kept and f', and keep {kept}'}."
    chosen = event.why in ("action", "magician", "navigator")
    return Line(
        order if names.box.is_trusted(event.seat) else story,
        rule=event.why,
        story=story,
        deed=f"{who}'s draw of {cards(event.count)}" * chosen,
    )


def _racked(names: Names, event: ev.Racked) -> Line:
    card = nth_card(event.place) if event.place else "that card"
    return instruction(f"Put {card} face down in {names.who(event.seat)}'s slot {event.slot}.")


def _unracked(names: Names, event: ev.Unracked) -> Line:
    return instruction(f"Take the card from {names.who(event.seat)}'s slot {event.slot}.")


def _got(names: Names, run: list[ev.Got]) -> list[Line]:
    lines = []
    for index, each in enumerate(run):
        card = each.held.card
        text = f"You {'also ' * bool(index)}get the {names.card(card)}."
        if names.real:
            which = nth_card(each.place) if each.place else "it"
            text = f"{names.card(card)}. Put {which} in slot {each.held.slot}."
        lines.append(Line(text, more=DISTRICTS[card].text, story=f"You get the {name(card)}."))
    return lines


def _gave(names: Names, event: ev.Gave) -> Line:
    held = event.held
    story = f"The {name(held.card)} leaves your hand."
    if not names.real:
        return Line(story, "")
    twins = f" Keep the other in slot {listed(held.twins)}." if held.twins else ""
    return Line(f"The {name(held.card)} leaves slot {held.slot}.{twins}", story=story)


def _discarded(names: Names, event: ev.Discarded) -> Line:
    who, trusted = names.who(event.seat), names.box.is_trusted(event.seat)
    if event.why == "rest":
        rest = "the other card" if event.count == 1 else "the other cards"
        story = f"{who} puts {rest} under the deck."
        order = f"Put {rest} that {who} drew under the district deck."
        deed = f"{who}'s choice of what to keep"
        return Line(order, story=story, deed=deed) if names.real else Line(story, "", deed=deed)
    cause = " for the Laboratory" * (event.why == "laboratory")
    story = f"{who} puts {cards(event.count)} under the deck{cause}."
    order = f"{who}, put {cards(event.count)} from your hand under the district deck."
    return Line(order if trusted else story, story=story, deed=f"{who}'s discard of {cards(event.count)}")


def _corrected(names: Names, event: ev.Corrected) -> Line:
    who, card = names.who(event.seat), event.card and name(event.card)
    fact, what = {
        "gold": (f"{who} has {gold(event.amount)}", f"{who}'s gold"),
        "crown": (f"{who} has the crown", "the crown"),
        "add-district": (f"{who}'s city has the {card}", f"{who}'s city"),
        "remove-district": (f"the {card} leaves {who}'s city", f"{who}'s city"),
        "coins": (f"{who}'s {card} has {counted(event.amount, 'coin')}", f"the coins on {who}'s {card}"),
        "hand": (f"{who}'s hidden hand now has {cards(event.amount)}", f"{who}'s hand"),
        "character": (f"{who}'s hidden character is changed", f"{who}'s character"),
    }[event.fact]
    return Line(f"Corrected: {fact}.", deed=f"the correction of {what}")


_TOGETHER: dict[object, Callable[[Names, list[Any]], Line | list[Line]]] = {
    ev.TurnedUp: drafting.turned_up,
    ev.PicksUnseen: drafting.picks_unseen,
    ev.Picked: drafting.picked,
    ev.Unanswered: _unanswered,
    "deal": _deal,
    ev.Got: _got,
}
_ALONE: dict[object, Callable[[Names, Any], Line | list[Line]]] = {
    ev.Began: _began,
    ev.LeftOut: _left_out,
    ev.RoundBegan: drafting.round_began,
    ev.Chose: drafting.chose,
    ev.Called: _called,
    ev.Note: notes.note,
    ev.Paid: sums.paid,
    ev.Looted: sums.looted,
    ev.Drew: _drew,
    ev.Racked: _racked,
    ev.Unracked: _unracked,
    ev.Gave: _gave,
    ev.Discarded: _discarded,
    ev.Built: cities.built,
    ev.Rolled: cities.rolled,
    ev.Destroyed: cities.destroyed,
    ev.Raised: cities.raised,
    ev.Traded: cities.traded,
    ev.Corrected: _corrected,
    ev.Ended: sums.ended,
}
