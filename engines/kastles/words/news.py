"""The events in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import singledispatch

from engines.core import pile
from engines.core.english import counted, listed, number, sentence
from engines.core.event import Event
from engines.core.line import Line, Sound
from engines.kastles import events
from engines.kastles.box import Option
from engines.kastles.cards import Kind
from engines.kastles.events import Reason
from engines.kastles.prompts import Fact
from engines.kastles.state import Deed
from engines.kastles.words.names import Names, verb, walls

# The news, what to do with the real cards, and the rule.
_PLAYS = {
    Deed.PLANT: ("{who} lays Gunpowder on {walls}.", "", "gunpowder"),
    Deed.IGNITE: ("{who} shoots a Flaming Arrow at the Gunpowder on {walls}.", "", "flaming-arrow"),
    Deed.BURN_BOAT: ("{who} shoots two Flaming Arrows at {target}'s Boat.", "", "boat"),
    Deed.HUNT: ("{who}'s Jacko chases the Saboteur off wall {wall}.", "Discard both.", "jacko"),
    Deed.REBUILD: ("{who}'s Jacko starts to rebuild wall {wall}.", "Lay him face up in the gap.", "rebuild"),
    Deed.FILL_MOAT: ("{who}'s two Jackos fill in {target}'s Moat.", "Discard all three.", "moat"),
    Deed.SABOTAGE: ("{who} lays a Saboteur on {walls}.", "", "saboteur"),
    Deed.DOUSE: ("{who}'s Water washes the Gunpowder off wall {wall}.", "Discard both.", "water"),
    Deed.SET_CATAPULT: ("{who} sets up a Catapult.", "Lay it beside the kastle.", "catapult"),
    Deed.STEAL_CATAPULT: (
        "{who}'s two Thieves steal a Catapult from {target}.",
        "Move it over, and discard the Thieves.",
        "thieves",
    ),
    Deed.STEAL_BOAT: (
        "{who}'s two Thieves steal {target}'s Boat.",
        "Move it over, and discard the Thieves.",
        "thieves",
    ),
    Deed.SNATCH: (
        "{who}'s three Thieves snatch a card from {target}'s hand.",
        "Discard the Thieves.",
        "snatch-n-grab",
    ),
    Deed.SPY: ("{who}'s Spy takes the place of {walls}.", "Swap them, face down.", "spy"),
    Deed.MELT: ("{who}'s two Crucibles destroy a Catapult of {target}'s.", "Discard all three.", "crucible"),
    Deed.DIG_MOAT: ("{who} digs a Moat.", "Lay it in front of the kastle.", "moat"),
    Deed.LAUNCH_BOAT: ("{who} launches a Boat.", "Lay it beside the kastle.", "boat"),
    Deed.DRAGON: ("{who} sends the Dragon at {walls}!", "", "dragon"),
    Deed.SEEK_DRAGON: ("{who}'s Wizard calls for the Dragon in {target}'s hand.", "Discard him.", "wizard"),
}
_DEFENSES = {
    (Deed.STRIKE, Kind.CRUCIBLE): ("{who}'s Crucible throws the boulders back!", "Discard it.", "crucible"),
    (Deed.IGNITE, Kind.WATER): (
        "{who}'s Water puts it out, and wall {wall} stands.",
        "Discard the Water, the Arrow and the Gunpowder.",
        "water",
    ),
    (Deed.BURN_BOAT, Kind.WATER): ("{who}'s Water saves the Boat.", "Discard it and both Arrows.", "water"),
    (Deed.DRAGON, Kind.WIZARD): (
        "{who}'s Wizard turns the Dragon away, and {who} takes it!",
        "Discard the Wizard.",
        "wizard",
    ),
    (Deed.DRAGON, Kind.WATER): (
        "{who}'s two Waters smoke the Dragon out!",
        "Discard all three.",
        "smoking-dragon",
    ),
    (Deed.SABOTAGE, Kind.JACKO): ("{who}'s Jacko chases him off at once.", "Discard both.", "defense"),
}
_FALLS = {
    Deed.IGNITE: ("blows up", "blow up"),
    Deed.STRIKE: ("is smashed", "are smashed"),
    Deed.DRAGON: ("burns down", "burn down"),
    Deed.SABOTAGE: ("falls to the Saboteur", "fall to the Saboteurs"),
}
_WEAPONS = {Deed.IGNITE: ["the Arrow"], Deed.DRAGON: ["the Dragon"]}
# When the value is 0, and when it is not.
_CORRECTIONS = {
    Fact.WALL: ("{walls} is down.", "{walls} stands."),
    Fact.GUNPOWDER: ("{walls} has no Gunpowder.", "{walls} has Gunpowder."),
    Fact.SABOTEUR: ("{walls} has no Saboteur.", "{walls} has a Saboteur."),
    Fact.JACKO: ("no Jacko is rebuilding {walls}.", "a Jacko is rebuilding {walls}."),
    Fact.SPY: ("{walls} is not known to be a Spy.", "{walls} is a Spy."),
    Fact.CATAPULTS: ("{who} has no Catapult.", "{who} has {catapults}."),
    Fact.MOAT: ("{who} has no Moat.", "{who} has a Moat."),
    Fact.BOAT: ("{who} has no Boat.", "{who} has a Boat."),
    Fact.HAND: ("{who}'s hand is empty.", "{who}'s hand has changed, and holds {cards}."),
    Fact.EXCHANGE: ("{who} may still discard a whole hand.", "{who} has already discarded a whole hand."),
    Fact.DO_OR_DIE: ("", "{who}'s royal card is back in the middle, and place {value} is a gap."),
    Fact.TURN: ("", "the turn goes to {who}."),
    Fact.FIRED: ("no Catapult has fired this turn.", "this turn {who} has fired {catapults}."),
    Fact.FRENZY: ("{who} has had no Frenzy this turn.", "{who} has had this turn's Frenzy."),
    Fact.DECK: ("", "the discards are shuffled into the deck, which has {cards}."),
}


def narrate(names: Names, told: Sequence[Event]) -> list[Line]:
    lines, dealt = [], []
    for event in told:
        if isinstance(event, events.Draws) and event.reason is Reason.DEAL:
            dealt.append(event)
        else:
            lines.append(_line(event, names))
    began = next((n for n, event in enumerate(told) if isinstance(event, events.Began)), None)
    if began is not None:
        lines[began + 1 : began + 1] = _set_up(names, told[began], dealt)
    return lines


def _set_up(names: Names, began: Event, dealt: list[events.Draws]) -> Iterator[Line]:
    box = names.box
    size = pile.size(box.deck)
    if box.fully_tagged:
        yield Line(f"The deck is your {size} tagged cards.", brief="", rule="deck")
    elif box.tagged:
        yield Line(f"Only {counted(box.tagged, 'card')} had tags, so stand-ins make the deck up to {size}.")
    if not box.real_cards:
        yield from [Line("The hands are dealt.", brief="")] if dealt else []
        return
    if began == events.Began(from_position=False):
        leave_out = "Take out the Moats and Boats. " * (Option.NO_MOATS in box.options)
        yield Line(
            f"{leave_out}Give each player a Kingster and Queenie, and shuffle the rest. "
            "Without looking, lay six "
            "walls face down round each royal card. "
            "Wall 1 is the farthest from its owner, and they count clockwise.",
            rule="set-up",
        )
    for count in dict.fromkeys(draw.count for draw in dealt):
        trusted = [
            names.who(draw.seat) for draw in dealt if draw.count == count and box.is_trusted(draw.seat)
        ]
        if trusted:
            yield Line(f"{listed(trusted)}, draw {counted(count, 'card')}{' each' * (len(trusted) > 1)}.")


@singledispatch
def _line(event: Event, names: Names) -> Line:
    raise TypeError(f"{type(event).__name__} has no wording")


@_line.register
def _began(event: events.Began, names: Names) -> Line:
    players = listed(map(names.who, names.box.setup.numbers))
    return Line(f"Kastles, with {players}. The last kastle standing wins.", brief="Kastles.", rule="goal")


@_line.register
def _first_player(event: events.FirstPlayer, names: Names) -> Line:
    return Line(f"{names.who(event.seat)} is the grumpiest, and starts.", brief="")


@_line.register
def _turn_began(event: events.TurnBegan, names: Names) -> Line:
    text, run = f"{names.who(event.seat)}'s turn.", event.saboteurs
    if run:
        text += f" {verb(run, 'A Saboteur', 'Saboteurs')} will bring down {walls(run)} as it ends."
    return Line(text, sound=Sound.YOUR_TURN, rule="turn")


@_line.register
def _walls_built(event: events.WallsBuilt, names: Names) -> Line:
    run = event.walls
    chore = f"Discard {verb(run, 'the Jacko', 'each Jacko')}, and lay the deck's top card there, face down."
    text = f"{names.walls_of(event.seat, run)} {verb(run, 'stands', 'stand')} again."
    return names.news(text, chore, rule="rebuild")


@_line.register
def _draws(event: events.Draws, names: Names) -> Line:
    who, cards = names.who(event.seat), counted(event.count, "card")
    if names.box.is_trusted(event.seat):
        return Line(f"{who}, draw {cards}.", brief=f"Draw {number(event.count)}.", rule="draw")
    return Line(f"{who} draws {cards}.", brief="", rule="draw")


@_line.register
def _reshuffled(event: events.Reshuffled, names: Names) -> Line:
    if names.box.real_cards:
        return Line("When the deck runs out, shuffle the discards to make a new one.", rule="reshuffle")
    return Line("The discards are shuffled into a new deck.", brief="", rule="reshuffle")


@_line.register
def _gained(event: events.Gained, names: Names) -> Line:
    card = event.held.card
    slot = f" Slot {event.held.slot}." if names.box.real_cards else ""
    more = names.box.text(names.box.kind(card))
    return Line(f"{names.printed(card)}.{slot}", more=more)


@_line.register
def _lost(event: events.Lost, names: Names) -> Line:
    if not names.box.real_cards:
        return Line(f"You lose {names.several(held.card for held in event.held)}.")
    parts = []
    for card, last in {held.card: held for held in event.held}.items():
        slots = [held.slot or 0 for held in event.held if held.card == card]
        name, plural = names.card(card), names.box.plural(names.box.kind(card))
        parts.append(f"{verb(slots, f'{name} leaves', f'{plural} leave')} {walls(slots, 'slot')}.")
        if last.twins:
            parts.append(f"Keep the other {verb(last.twins, name, plural)} in {walls(last.twins, 'slot')}.")
    return Line(" ".join(parts))


@_line.register
def _racked(event: events.Racked, names: Names) -> Line:
    slots = f"{names.who(event.seat)}'s {walls(event.slots, 'slot')}"
    if event.arriving:
        return Line(f"Put it face down in {slots}.", brief=sentence(walls(event.slots, "slot")))
    return Line(f"Take {verb(event.slots, 'the card', 'the cards')} from {slots}.")


@_line.register
def _played(event: events.Played, names: Names) -> Line:
    text, chore, rule = _PLAYS[event.deed]
    who, target = names.who(event.seat), names.who(event.target)
    place = (
        f"their own {walls(event.walls)}"
        if event.target == event.seat
        else f"{target}'s {walls(event.walls)}"
    )
    text = text.format(who=who, target=target, walls=place, wall=listed(event.walls))
    if event.deed is Deed.SNATCH:
        blind = names.box.is_trusted(event.target)
        chore += " Take a card without looking." if blind else " The table picks which card is handed over."
    attacks = event.deed in (Deed.IGNITE, Deed.BURN_BOAT, Deed.DRAGON)
    return names.news(text, chore, sound=Sound.DAMAGE if attacks else None, rule=rule)


@_line.register
def _fired(event: events.Fired, names: Names) -> Line:
    catapults = "a Catapult" if event.catapults == 1 else counted(event.catapults, "Catapult")
    text = f"{names.who(event.seat)} fires {catapults} at {names.walls_of(event.target, event.walls)}"
    rule = "catapult" if len(event.walls) == 1 else "strikes" if event.catapults > 1 else "big-whack"
    line = names.news(
        f"{text}, loaded with {names.several(event.ammo)}.",
        "Discard the ammo.",
        brief=f"{text}.",
        sound=Sound.DAMAGE,
        rule=rule,
    )
    boulders = " plus ".join(str(names.box.cards[card].boulders) for card in event.ammo)
    return replace(line, more=f"{boulders} makes {names.box.boulders(event.ammo)}.")


@_line.register
def _defended(event: events.Defended, names: Names) -> Line:
    text, chore, rule = _DEFENSES[event.against, event.kind]
    if event.kind is Kind.CRUCIBLE and Option.CURVE_BALL in names.box.options:
        rule = Option.CURVE_BALL.value
    return names.news(text.format(who=names.who(event.seat), wall=listed(event.walls)), chore, rule=rule)


@_line.register
def _walls_fell(event: events.WallsFell, names: Names) -> Line:
    run = event.walls
    text = f"{names.walls_of(event.seat, run)} {verb(run, *_FALLS[event.cause])}."
    left = f" {sentence(counted(event.left, 'wall') + ' left')}" if event.left else ""
    debris = [f"the {names.card(card)}" for card in dict.fromkeys(event.debris)]
    extras = list(dict.fromkeys([*debris, *_WEAPONS.get(event.cause, ())]))
    chore = f"Discard {listed([verb(run, 'the wall', 'the walls'), *extras])}." if event.left else ""
    chained = event.cause is Deed.IGNITE and len(run) > 1
    return names.news(text + left, chore, sound=Sound.FALL, rule="chain-blasts" if chained else "walls")


@_line.register
def _walls_shown(event: events.WallsShown, names: Names) -> Line:
    return Line(f"{verb(event.cards, 'It was', 'They were')} {names.several(event.cards)}.", brief="")


@_line.register
def _boat_sank(event: events.BoatSank, names: Names) -> Line:
    text = f"{names.who(event.seat)}'s Boat sinks."
    return names.news(text, "Discard it and both Arrows.", sound=Sound.FALL, rule="boat")


@_line.register
def _dragon_sought(event: events.DragonSought, names: Names) -> Line:
    who, target = names.who(event.seat), names.who(event.target)
    return Line(f"{target} hands the Dragon to {who}!" if event.found else f"{target} does not have it.")


@_line.register
def _exchanged(event: events.Exchanged, names: Names) -> Line:
    who, cards = names.who(event.seat), names.several(event.cards)
    if not event.cards:
        return Line(
            f"{who}, discard {'your whole hand' if event.whole_hand else 'one card'}.", rule="exchange"
        )
    if event.whole_hand:
        return Line(f"{who} discards a whole hand: {cards}.", brief=f"{who} discards all.", rule="exchange")
    return Line(f"{who} discards {cards}.", rule="exchange")


@_line.register
def _frenzy(event: events.Frenzy, names: Names) -> Line:
    return Line(f"Frenzy! {names.who(event.seat)} has played every card.", brief="Frenzy!", rule="frenzy")


@_line.register
def _hand_emptied(event: events.HandEmptied, names: Names) -> Line:
    return Line(f"{names.who(event.seat)} is out of cards, and has had a Frenzy.", brief="", rule="frenzy")


@_line.register
def _royal_hid(event: events.RoyalHid, names: Names) -> Line:
    text = f"Do or die! {names.who(event.seat)}'s royal card is now wall {listed(event.walls, 'or')}."
    chore = "Shuffle it with the last wall, and lay them face down in those places without looking."
    return names.news(text, chore, rule="do-or-die")


@_line.register
def _royal_tested(event: events.RoyalTested, names: Names) -> Line:
    who = names.who(event.seat)
    if event.exposed:
        return Line(f"{who}'s Kingster and Queenie are caught!", rule="do-or-die")
    return Line(f"So {who}'s royal card is wall {event.wall}.", rule="do-or-die")


@_line.register
def _knocked_out(event: events.KnockedOut, names: Names) -> Line:
    chore = "Discard the hand face down, and the rest of that kastle."
    return names.news(f"{names.who(event.seat)} is out!", "" if event.last else chore, rule="out")


@_line.register
def _won(event: events.Won, names: Names) -> Line:
    return Line(f"{names.who(event.seat)} wins, with the last kastle standing!", rule="goal")


@_line.register
def _corrected(event: events.Corrected, names: Names) -> Line:
    fact = _CORRECTIONS[event.fact][bool(event.value)].format(
        who=names.who(event.seat),
        walls=names.walls_of(event.seat, (event.wall,)),
        catapults=counted(event.value, "Catapult"),
        cards=counted(event.value, "card"),
        value=event.value,
    )
    return Line(f"Corrected: {fact}")
