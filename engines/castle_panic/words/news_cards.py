"""Cards that are drawn, lost, traded and played."""

from collections.abc import Sequence

from engines.castle_panic import events
from engines.castle_panic.events import Errand
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.telling import Telling, word
from engines.core.english import counted, listed, number, plural
from engines.core.rack import Held

_IN_FORCE = {
    "missing": "No tokens this turn.",
    "berserk": "For this turn, each hit card earns a draw.",
    "rain-of-ice": "The Monsters are frozen for this turn.",
}


def mind_the_rack(t: Telling, seat: int, cards: Sequence[Held]) -> None:
    """Twins are alike to the table, so whichever was laid, the one that stays has its slot named."""
    for held in {each.card: each for each in cards}.values():
        if t.box.real_cards and held.twins and not t.box.is_computer(seat) and not t.box.hidden_hands:
            slots = f"slot{'s' * (len(held.twins) > 1)} {listed(held.twins)}"
            t.say(
                f"Twin in {slots}.",
                f"Twin, {listed(held.twins)}.",
                full=f"Keep the other {t.piece(held.card)} in {slots}.",
            )


def _same_draw(event: events.CardDrawn, other: object) -> bool:
    return isinstance(other, events.CardDrawn) and other.seat == event.seat


@word.register
def _drawn(event: events.CardDrawn, t: Telling) -> None:
    if t.box.real_cards:
        t.begin()
        card, slot = t.box.cards[event.held.card], event.held.slot
        t.say(f"{card.name}, slot {slot}.", f"{card.name}, {slot}.", card.text)
    elif not _same_draw(event, t.near(-1)):
        cards: list[str] = []
        while _same_draw(event, drawn := t.near(len(cards))):
            cards.append(drawn.held.card)
        t.begin()
        t.say(f"{t.who(event.seat)} draws {t.cards(cards)}.", "" if t.box.is_computer(event.seat) else None)


@word.register
def _held_already(_: events.HeldAlready, t: Telling) -> None:
    t.begin()
    t.say("That card should be in a hand. Lay the card that was drawn, or correct the hands.")


@word.register
def _nothing(event: events.NothingToDraw, t: Telling) -> None:
    t.begin()
    t.say(f"No card is left for {t.who(event.seat)} to draw.")


@word.register
def _reshuffled(event: events.Reshuffled, t: Telling) -> None:
    t.begin()
    name = t.box.decks[event.deck].name
    if t.box.real_cards and not event.done:
        loss = f", and remove {number(event.lost)} unseen" if event.lost else ""
        t.say(f"The {name} deck is empty. Shuffle its discards{loss}.", rule="reshuffle")
    else:
        loss = f", less {counted(event.lost, 'card')}" if event.lost else ""
        t.say(f"The {name} deck is reshuffled{loss}.", None if event.lost else "", rule="reshuffle")


@word.register
def _banished(event: events.Banished, t: Telling) -> None:
    name = t.box.decks[event.deck].name
    lost = [f"the top {counted(event.face_down, f'{name} card')}"] if event.face_down else []
    lost += [f"{t.cards(event.face_up)} from the {name} discards"] if event.face_up else []
    if lost:
        rule = "saboteur" if event.face_down else None
        t.say(f"Banish {listed(lost)}." if t.box.real_cards else f"The game loses {listed(lost)}.", rule=rule)


@word.register
def _instructed(event: events.Instructed, t: Telling) -> None:
    count, deck = (
        event.count,
        "card" if event.decks == t.box.plain_decks else f"{t.decks(event.decks)} card".strip(),
    )
    errands = {
        Errand.DRAW: f"draw {counted(count, deck)}",
        Errand.DRAW_UP: f"draw up to {counted(count, deck)}",
        Errand.REPLACE: f"discard {_up_to(count)}, then draw as many {plural(deck)}",
        Errand.DISCARD: f"discard {counted(count, deck)}, if you have one",
        Errand.DISCARD_DOWN: f"discard down to {counted(count, 'card')}"
        if count
        else "discard your whole hand",
        Errand.PLAGUE: f"discard your {plural((event.role or '').capitalize())}",
        Errand.SCAVENGE: "take a card from the Castle discards",
        Errand.ORACLE: (
            f"look at the top {counted(count, 'Castle card')}, keep one, and put the rest back in any order"
        ),
    }
    if event.errand is Errand.REPLACE and count == 1:
        errands[Errand.REPLACE] = "discard a card, and draw another"
    everyone = len(event.seats) == len(t.box.defenders) > 1
    text, own_card = errands[event.errand], isinstance(t.near(-1), events.Played) and len(event.seats) == 1
    if own_card and event.errand in (Errand.DRAW, Errand.SCAVENGE):  # the card says so itself
        t.add(text)
    else:
        t.say(f"{'Everyone' if everyone else t.who(*event.seats)}, {text}.")


def _up_to(count: int) -> str:
    return f"up to {counted(count, 'card')}" if count else "any cards"


def _just_laid(event: events.Discarded, t: Telling) -> bool:
    """One chosen card is the first news of its answer. A Plague's victims follow their token."""
    return len(event.cards) == 1 and t.near(-1) is None


@word.register
def _discarded(event: events.Discarded, t: Telling) -> None:
    t.begin()
    full = f"{t.who(event.seat)} discards {t.slotted(event.cards)}."
    if _just_laid(event, t) and t.box.real_cards and not t.box.is_computer(event.seat):
        t.say(f"{t.cards(held.card for held in event.cards)} discarded.", "", full=full)
        mind_the_rack(t, event.seat, event.cards)
    else:
        t.say(full)


@word.register
def _traded(event: events.Traded, t: Telling) -> None:
    t.begin()
    seat, partner = t.who(event.seat), t.who(event.partner)
    if not event.left:
        t.say(f"{seat} and {partner} trade a card.", rule="trade")
        return
    full = f"{seat} gives {t.slotted(event.left[:1])}, for {partner}'s {t.slotted(event.left[1:])}."
    by_hand = t.box.real_cards and not (t.box.is_computer(event.seat) or t.box.is_computer(event.partner))
    t.say("Traded." if by_hand else full, "" if by_hand else None, rule="trade", full=full)
    for name, held, gone in zip((partner, seat), event.arrived, reversed(event.left), strict=True):
        if t.box.real_cards and held.slot:
            full = f"{name}, {t.piece(held.card)} goes in slot {held.slot}."
            t.say(
                f"{name}, slot {held.slot}.",
                "" if held.slot == gone.slot else f"{name}, {held.slot}.",
                full=full,
            )
    for giver, held in zip((event.seat, event.partner), event.left, strict=True):
        mind_the_rack(t, giver, [held])


@word.register
def _declined(event: events.TradeDeclined, t: Telling) -> None:
    t.say(f"{t.who(event.partner)} declines the trade.")


@word.register
def _played(event: events.Played, t: Telling) -> None:
    t.begin()
    cards = [held.card for held in event.cards]
    source = getattr(t.near(1), "source", None)
    if t.box.is_computer(event.seat):
        t.say(f"{t.who(event.seat)} plays {t.slotted(event.cards)}.")
    elif not (source and [source.piece] == cards):
        t.say(t.cards(cards), "" if source else None, t.box.cards[cards[0]].text)
    t.after_line = lambda: mind_the_rack(t, event.seat, event.cards)


@word.register
def _in_force(event: events.InForce, t: Telling) -> None:
    t.say(_IN_FORCE[event.card], "")


@word.register
def _scavenged(event: events.Scavenged, t: Telling) -> None:
    slot = f", into slot {event.held.slot}" if t.box.real_cards else ""
    t.say(
        f"{t.who(event.seat)} takes {t.piece(event.held.card)} from the discards{slot}.",
        f"{t.piece(event.held.card)}{slot}.",
    )


@word.register
def _foreseen(event: wizards.Foreseen, t: Telling) -> None:
    if event.cards:
        t.say(f"From the top, the deck now has {listed(map(t.piece, event.cards))}.")


@word.register
def _wizard_deck(event: wizards.WizardDeck, t: Telling) -> None:
    t.begin()
    fate = "is back in the game" if event.open else "leaves the game"
    t.say(f"That was the Wizard's Tower, so the Wizard deck {fate}.", rule="wizard-deck")
