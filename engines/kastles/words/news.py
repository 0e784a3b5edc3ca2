"""The events in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import singledispatch

from engines.core import pile
from engines.core.english import counted, listed, sentence
from engines.core.event import Event
from engines.core.line import Line, Sound
from engines.kastles import events
from engines.kastles.box import Option
from engines.kastles.events import Reason
from engines.kastles.state import Deed
from engines.kastles.words import corrections, deeds
from engines.kastles.words.names import Names, verb, walls

# The weapon, and what it does and did.
_FALLS = {
    Deed.IGNITE: ("Flaming Arrow", "blows up", "blew up"),
    Deed.STRIKE: ("boulders", "smash", "smashed"),
    Deed.DRAGON: ("Dragon", "burns down", "burned down"),
}
_WEAPONS = {Deed.IGNITE: ["the Arrow"], Deed.DRAGON: ["the Dragon"]}


def narrate(names: Names, told: Sequence[Event]) -> list[Line]:
    lines: list[Line] = []
    dealt, deed = [], ""
    for event in told:
        if isinstance(event, events.Draws) and event.reason is Reason.DEAL:
            dealt.append(event)
        elif isinstance(event, events.Finished):  # what follows says enough, but Undo must name it
            deed = f"the end of {names.whose(event.seat)} turn"
        else:
            line = _line(event, names)
            lines.append(replace(line, deed=deed) if deed else line)
            deed = ""
    began = next((n for n, event in enumerate(told) if isinstance(event, events.Began)), None)
    if began is not None:
        lines[began + 1 : began + 1] = _set_up(names, dealt)
    return lines


def _set_up(names: Names, dealt: list[events.Draws]) -> Iterator[Line]:
    box = names.box
    size = pile.size(box.deck)
    if box.fully_tagged:
        yield Line(f"The deck is your {size} tagged cards.", brief="", rule="deck")
    elif box.tagged:
        yield Line(
            f"Only {counted(box.tagged, 'card')} had tags, so stand-ins make the deck up to {size} cards."
        )
    if not box.real_cards:
        yield from [Line("The hands are dealt.", brief="")] if dealt else []
        return
    for count in dict.fromkeys(draw.count for draw in dealt):
        trusted = [
            names.who(draw.seat) for draw in dealt if draw.count == count and box.is_trusted(draw.seat)
        ]
        if trusted:
            yield Line(
                f"{listed(trusted)}, draw {counted(count, 'card')}{' each' * (len(trusted) > 1)}.",
                rule="set-up",
                story="",
            )


@singledispatch
def _line(event: Event, names: Names) -> Line:
    raise TypeError(f"{type(event).__name__} has no wording")


_line.register(deeds.played)
_line.register(deeds.fired)
_line.register(deeds.defended)
_line.register(deeds.undefended)
_line.register(deeds.exchanged)
_line.register(corrections.corrected)


@_line.register
def _began(event: events.Began, names: Names) -> Line:
    players = listed(map(names.who, names.box.setup.numbers))
    return Line(f"Kastles, with {players}. The last kastle standing wins.", brief="Kastles.", rule="goal")


@_line.register
def _first_player(event: events.FirstPlayer, names: Names) -> Line:
    who = names.who(event.seat)
    return Line(f"{who} is the grumpiest, and starts.", brief="", deed=f"the choice of {who} to start")


@_line.register
def _turn_began(event: events.TurnBegan, names: Names) -> Line:
    text, run = f"{names.whose(event.seat)} turn.", event.saboteurs
    if run:
        saboteurs = verb(run, "A Saboteur", "Saboteurs")
        text += f" {saboteurs} will bring down {names.walls_of(event.seat, run)} as this turn ends."
    story = f"{names.whose(event.seat)} turn begins."
    return Line(text, sound=Sound.YOUR_TURN, rule="turn", story=story, opens_turn=event.seat)


@_line.register
def _walls_built(event: events.WallsBuilt, names: Names) -> Line:
    run = event.walls
    jackos = f"{names.whose(event.seat)} {verb(run, 'Jacko', 'Jackos')}"
    chore = verb(
        run,
        "Discard the Jacko, and lay the deck's top card face down in his place.",
        "Discard the Jackos, and lay a card from the deck face down in each place.",
    )
    text = f"{jackos} {verb(run, 'has', 'have')} rebuilt {walls(run)}."
    return names.news(text, chore, rule="rebuild", gist=f"{jackos} rebuilt {walls(run)}.")


@_line.register
def _draws(event: events.Draws, names: Names) -> Line:
    who, cards = names.who(event.seat), counted(event.count, "card")
    story = f"{who} draws {cards}."
    if names.box.is_trusted(event.seat):
        return Line(f"{who}, draw {cards}.", brief=f"Draw {cards}.", rule="draw", story=story)
    return Line(story, brief="", rule="draw")


@_line.register
def _reshuffled(event: events.Reshuffled, names: Names) -> Line:
    story = "The discards are shuffled into a new deck."
    if names.box.real_cards:
        text = "When the deck runs out, shuffle the discards to make a new one."
        return Line(text, rule="reshuffle", story=story)
    return Line(story, brief="", rule="reshuffle")


@_line.register
def _gained(event: events.Gained, names: Names) -> Line:
    card, slot = event.held.card, event.held.slot
    kind, printed = names.box.kind(card), names.printed(card)
    story, more = f"You get {names.one(kind)}.", names.box.text(kind)
    if names.box.real_cards:
        return Line(f"{printed}. Put it in slot {slot}.", f"{printed}. Slot {slot}.", more, story=story)
    return Line(f"New card: {printed}.", f"{printed}.", more, story=story)


@_line.register
def _lost(event: events.Lost, names: Names) -> Line:
    lost = f"You lose {names.several(held.card for held in event.held)}."
    if not names.box.real_cards:
        return Line(lost, gist=f"You lost {names.several(held.card for held in event.held)}.")
    parts = []
    for card, last in {held.card: held for held in event.held}.items():
        slots = [held.slot or 0 for held in event.held if held.card == card]
        name, plural = names.card(card), names.box.plural(names.box.kind(card))
        if event.unasked:
            parts.append(f"Hand over the {name} from {walls(slots, 'slot')}.")
        else:
            parts.append(f"{verb(slots, f'{name} leaves', f'{plural} leave')} {walls(slots, 'slot')}.")
        if last.twins:
            parts.append(f"Keep the other {verb(last.twins, name, plural)} in {walls(last.twins, 'slot')}.")
    return Line(" ".join(parts), story=lost if event.unasked else "")


@_line.register
def _racked(event: events.Racked, names: Names) -> Line:
    slots = f"{names.whose(event.seat)} {walls(event.slots, 'slot')}"
    if event.arriving:
        brief, deed = sentence(walls(event.slots, "slot")), f"the scan of a card for {names.who(event.seat)}"
        return Line(f"Put that card face down in {slots}.", brief, story="", deed=deed)
    return Line(f"Take {verb(event.slots, 'the card', 'the cards')} from {slots}.", story="")


@_line.register
def _walls_fell(event: events.WallsFell, names: Names) -> Line:
    run, place = event.walls, names.walls_of(event.seat, event.walls)
    if event.by is None:
        cause, does, did = (
            verb(run, "The Saboteur", "The Saboteurs"),
            verb(run, "brings down", "bring down"),
            "brought down",
        )
    else:
        weapon, does, did = _FALLS[event.cause]
        cause = f"{names.whose(event.by)} {weapon}"
        if event.reflected:
            cause = f"The boulders from {names.whose(event.by)} Crucible"
    text = f"{cause} {does} {place}."
    if event.left:
        text += f" {names.who(event.seat)} has {counted(event.left, 'wall')} left."
    # A wall that is to be named is discarded after that.
    rubble = [verb(run, "the wall", "the walls")] * (Option.UNSCANNED_WALLS in names.box.options)
    debris = Counter(map(names.box.kind, event.debris))
    rubble += [
        f"the {names.box.name(kind) if n == 1 else names.box.plural(kind)}" for kind, n in debris.items()
    ]
    rubble += _WEAPONS.get(event.cause, ())
    chained = event.cause is Deed.IGNITE and len(run) > 1
    return names.news(
        text,
        f"Discard {listed(rubble)}." if event.left and rubble else "",
        sound=Sound.FALL,
        rule="chain-blasts" if chained else "walls",
        deed=f"the fall of {place}",
        gist=f"{cause} {did} {place}.",
    )


@_line.register
def _walls_shown(event: events.WallsShown, names: Names) -> Line:
    run, place = event.walls, names.walls_of(event.seat, event.walls)
    text = f"{place} {verb(run, 'was', 'were')} {names.several(event.cards)}."
    chore = "" if Option.UNSCANNED_WALLS in names.box.options else f"Discard {verb(run, 'it', 'them')}."
    return names.news(text, chore, brief="", deed=f"the scan of {place}")


@_line.register
def _boat_sank(event: events.BoatSank, names: Names) -> Line:
    arrows, boat = f"{names.whose(event.by)} Flaming Arrows", f"{names.whose(event.seat)} Boat"
    chore, gist = "Discard the Boat and both Arrows.", f"{arrows} sank {boat}."
    line = names.news(f"{arrows} sink {boat}.", chore, sound=Sound.FALL, rule="boat", gist=gist)
    left = f"{names.who(event.seat)} still has {counted(event.left, 'Boat')}."
    return deeds.also(line, left) if event.left else line


@_line.register
def _dragon_sought(event: events.DragonSought, names: Names) -> Line:
    who, target = names.who(event.seat), names.who(event.target)
    deed = f"{target}'s answer to {who}'s Wizard"
    if not event.found:
        return Line(f"{target} does not have the Dragon.", deed=deed)
    gist = f"{who}'s Wizard took the Dragon from {target}."
    return Line(f"{target} hands the Dragon to {who}!", deed=deed, gist=gist)


@_line.register
def _frenzy(event: events.Frenzy, names: Names) -> Line:
    text = f"Frenzy! {names.who(event.seat)} has played every card, and goes on with a new hand."
    return Line(text, brief="Frenzy!", rule="frenzy")


@_line.register
def _hand_emptied(event: events.HandEmptied, names: Names) -> Line:
    text = f"{names.who(event.seat)} has no cards left after the Frenzy, so the turn ends."
    return Line(text, brief="", rule="frenzy")


@_line.register
def _royal_hid(event: events.RoyalHid, names: Names) -> Line:
    who, where = names.who(event.seat), f"wall {listed(event.walls, 'or')}"
    return names.news(
        f"Do or die! {who}'s royal card now hides as {where}.",
        f"Shuffle it with the last wall, and without looking lay the two face down as {walls(event.walls)}.",
        rule="do-or-die",
        deed=f"{who}'s Do or die",
        gist=f"{who} hid the royal card as {where}.",
    )


@_line.register
def _royal_tested(event: events.RoyalTested, names: Names) -> Line:
    whose = names.whose(event.seat)
    deed = f"the search for {whose} royal card"
    if event.exposed:
        return Line(
            f"That finds {whose} royal card: Kingster and Queenie are caught!", rule="do-or-die", deed=deed
        )
    text = f"That was not the royal card, so {whose} royal card is wall {event.wall}."
    return Line(
        text, rule="do-or-die", deed=deed, gist=f"{whose} royal card turned out to be wall {event.wall}."
    )


@_line.register
def _knocked_out(event: events.KnockedOut, names: Names) -> Line:
    who = names.who(event.seat)
    chore = "" if event.last else f"Discard {who}'s hand face down, and every card left at that kastle."
    return names.news(
        f"{who}'s kastle has fallen. {who} is out!",
        chore,
        brief=f"{who} is out!",
        rule="out",
        gist=f"{who} went out.",
    )


@_line.register
def _won(event: events.Won, names: Names) -> Line:
    who = names.who(event.seat)
    return Line(f"{who} wins, with the last kastle standing!", rule="goal", gist=f"{who} won the game.")
