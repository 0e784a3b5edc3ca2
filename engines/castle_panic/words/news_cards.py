"""Cards that are drawn, lost, traded and played."""

from collections.abc import Sequence

from engines.castle_panic import events
from engines.castle_panic.events import Errand
from engines.castle_panic.wizards_tower import events as wizards
from engines.castle_panic.words.telling import Telling, word
from engines.core.english import counted, listed, plural
from engines.core.rack import Held

_IN_FORCE = {
    "missing": "No Monster tokens come this turn.",
    "berserk": "For this turn, each hit card earns a draw.",
    "rain-of-ice": "The Monsters are frozen for this turn.",
}


def spent(t: Telling, seat: int, cards: Sequence[Held]) -> str:
    """Someone must take a computer's real cards from its rack, so their slots are named."""
    if t.box.real_cards and t.box.is_computer(seat):
        return t.slotted(cards)
    return t.some(held.card for held in cards)


def mind_the_rack(t: Telling, seat: int, cards: Sequence[Held]) -> None:
    """Twins are alike to the table, so whichever was laid, the one that stays has its slot named."""
    for held in {each.card: each for each in cards}.values():
        if t.box.real_cards and held.twins and not t.box.is_computer(seat) and not t.box.hidden_hands:
            name, many = t.piece(held.card), len(held.twins) > 1
            slots = f"slot{'s' * many} {listed(held.twins)}"
            others = f"{name} cards belong" if many else f"{name} belongs"
            t.aside(seat, f"{t.who(seat)}, your other {others} in {slots}.", f"Other {name}: {slots}.")


def _take_out(t: Telling, seat: int, cards: Sequence[Held]) -> None:
    """For cards that a person did not lay, and must now find."""
    if t.box.real_cards and not t.box.is_computer(seat) and all(held.slot for held in cards):
        t.aside(seat, f"{t.who(seat)}, take {t.slotted(cards)}.")


def _same_draw(event: events.CardDrawn, other: object) -> bool:
    return isinstance(other, events.CardDrawn) and other.seat == event.seat


@word.register
def _drawn(event: events.CardDrawn, t: Telling) -> None:
    who = t.who(event.seat)
    if t.box.real_cards:
        t.begin()
        card, drawn_card = t.box.cards[event.held.card], t.some([event.held.card])
        t.did(f"{who}'s draw of {drawn_card}")
        t.say("", story=f"{who} draws {drawn_card}.")
        text = f"{card.name}, slot {event.held.slot}."
        t.aside(event.seat, f"{who} draws {text}" if t.box.is_computer(event.seat) else text, text, card.text)
    elif not _same_draw(event, t.near(-1)):
        cards: list[str] = []
        while _same_draw(event, drawn := t.near(len(cards))):
            cards.append(drawn.held.card)
        t.begin()
        t.did(f"{who}'s draw of {t.some(cards)}")
        t.say(f"{who} draws {t.some(cards)}.", "" if t.box.is_computer(event.seat) else None)


@word.register
def _held_already(_: events.HeldAlready, t: Telling) -> None:
    t.begin()
    t.instruct("That card should be in a hand. Lay the card that was drawn, or correct the hands.")


@word.register
def _nothing(event: events.NothingToDraw, t: Telling) -> None:
    t.begin()
    t.say(f"No card is left for {t.who(event.seat)} to draw.")


@word.register
def _reshuffled(event: events.Reshuffled, t: Telling) -> None:
    t.begin()
    name = t.box.decks[event.deck].name
    less = f", less {counted(event.lost, 'card')}" if event.lost else ""
    fact = f"The {name} deck is reshuffled{less}."
    if t.near(-1) is None and not event.done:
        t.did(f"the reshuffle of the {name} deck")
    if t.box.real_cards and not event.done:
        loss = f", and remove {counted(event.lost, 'card')} unseen" if event.lost else ""
        t.say(f"The {name} deck is empty. Shuffle its discards{loss}.", rule="reshuffle", story=fact)
    else:
        t.say(fact, None if event.lost else "", rule="reshuffle")


@word.register
def _banished(event: events.Banished, t: Telling) -> None:
    name = t.box.decks[event.deck].name
    lost = [f"{counted(event.face_down, 'card')} from the top of the {name} deck"] if event.face_down else []
    lost += [f"{t.cards(event.face_up)} from the {name} discards"] if event.face_up else []
    if lost:
        rule = "saboteur" if event.face_down else None
        fact = f"The game loses {listed(lost)}."
        t.say(f"Take {listed(lost)} out of the game." if t.box.real_cards else fact, rule=rule, story=fact)


def _errand(event: events.Instructed, t: Telling, you: str, your: str) -> str:
    count, plain = event.count, event.decks == t.box.plain_decks
    card = "card" if plain else f"{t.decks(event.decks)} card".strip()
    return {
        Errand.DRAW: f"draw {counted(count, card)}",
        Errand.DRAW_UP: f"draw up to {counted(count, card)}",
        Errand.REPLACE: "discard a card, and draw another"
        if count == 1
        else f"discard {_up_to(count)}, then draw as many {plural(card)}",
        Errand.DISCARD: f"discard {counted(count, card)}, if {you} have one",
        Errand.DISCARD_DOWN: f"discard down to {counted(count, 'card')}"
        if count
        else f"discard {your} whole hand",
        Errand.PLAGUE: f"discard all {your} {(event.role or '').capitalize()} cards",
        Errand.SCAVENGE: "take a card from the Castle discards",
        Errand.ORACLE: (
            f"look at the top {counted(count, 'Castle card')}, keep one, and put the rest back in any order"
        ),
    }[event.errand]


@word.register
def _instructed(event: events.Instructed, t: Telling) -> None:
    who = "Everyone" if len(event.seats) == len(t.box.defenders) > 1 else t.who(*event.seats)
    if t.near(-1) is None and event.errand in (Errand.REPLACE, Errand.DISCARD_DOWN):
        t.did(f"{t.who(*event.seats)}'s discard and draw")
    text, story = (
        f"{who}, {_errand(event, t, 'you', 'your')}.",
        f"{who} must {_errand(event, t, 'they', 'their')}.",
    )
    own_card = isinstance(t.near(-1), events.Played) and len(event.seats) == 1
    if own_card and event.errand in (Errand.DRAW, Errand.SCAVENGE):  # the card says so itself
        t.say("", full=text, story=story)
    else:
        t.say(text, story=story)


def _up_to(count: int) -> str:
    return f"up to {counted(count, 'card')}" if count else "any cards"


@word.register
def _discarded(event: events.Discarded, t: Telling) -> None:
    """One chosen card is the first news of its answer. A Plague's victims follow their token."""
    t.begin()
    who, cards = t.who(event.seat), t.some(held.card for held in event.cards)
    chosen = t.near(-1) is None
    laid = chosen and len(event.cards) == 1 and t.box.real_cards and not t.box.is_computer(event.seat)
    if chosen:
        t.did(f"{who}'s discard of {cards}")
    t.say(
        f"{who} discards {spent(t, event.seat, event.cards)}.",
        "" if laid else None,
        story=f"{who} discards {cards}.",
        gist="" if chosen or isinstance(t.near(-1), events.Played) else f"{who} lost {cards}.",
    )
    t.mark(concerns=(event.seat,))
    (mind_the_rack if laid else _take_out)(t, event.seat, event.cards)


@word.register
def _traded(event: events.Traded, t: Telling) -> None:
    t.begin()
    seats = event.seat, event.partner
    who, partner = map(t.who, seats)
    if not event.left:
        t.did(f"{who}'s trade with {partner}")
        t.say(f"{who} and {partner} trade a card.", rule="trade")
        return
    given, taken = event.left
    deal = f"{t.some([given.card])} for {partner}'s {t.piece(taken.card)}"
    t.did(f"{who}'s trade of {deal}")
    t.say(f"{who} trades {deal}.", rule="trade", gist=f"{who} traded {deal}.")
    t.mark(concerns=(event.partner,))
    laid = not any(map(t.box.is_computer, seats))
    for seat, gone, got in zip(seats, event.left, reversed(event.arrived), strict=True):
        if t.box.real_cards and got.slot:
            name, card = t.who(seat), t.piece(got.card)
            first = "" if laid else f"take {t.slotted([gone])}, and "
            whose = f"For {name}" if t.box.is_computer(seat) else name
            t.aside(seat, f"{whose}, {first}put {card} in slot {got.slot}.")
        if laid:
            mind_the_rack(t, seat, [gone])


@word.register
def _shown(event: events.HandShown, t: Telling) -> None:
    t.begin()
    t.did(f"the showing of {t.who(event.seat)}'s hand")
    t.say(f"{t.who(event.seat)} holds {t.some(event.cards) or 'no cards'}.")


@word.register
def _declined(event: events.TradeDeclined, t: Telling) -> None:
    t.did(f"{t.who(event.partner)}'s refusal of the trade")
    t.say(f"{t.who(event.partner)} declines the trade.")


@word.register
def _played(event: events.Played, t: Telling) -> None:
    t.begin()
    who, cards, effect = t.who(event.seat), [held.card for held in event.cards], t.near(1)
    t.cause = t.piece(cards[0])
    target, source = getattr(effect, "monster", None), getattr(effect, "source", None)
    against = f" on the {t.piece(target.kind)} in arc {target.arc}" if target else ""
    t.did(f"{who}'s play of {t.some(cards)}{against}")
    racked = t.box.real_cards and t.box.is_computer(event.seat)
    if racked or not (source and [source.piece] == cards):  # else the blow names its card
        t.say(
            f"{who} plays {spent(t, event.seat, event.cards)}.",
            None if t.box.is_computer(event.seat) else "" if source else t.cards(cards),
            "" if t.box.is_computer(event.seat) else t.box.cards[cards[0]].text,
            story=f"{who} plays {t.some(cards)}.",
        )
    mind_the_rack(t, event.seat, event.cards)


@word.register
def _in_force(event: events.InForce, t: Telling) -> None:
    t.say(_IN_FORCE[event.card], "")


@word.register
def _scavenged(event: events.Scavenged, t: Telling) -> None:
    who, card = t.who(event.seat), t.piece(event.held.card)
    t.say(f"{who} takes {t.some([event.held.card])} from the discards.", f"{who} takes {card}.")
    if t.box.real_cards:
        t.aside(event.seat, f"{card} goes in slot {event.held.slot}.")


@word.register
def _foreseen(event: wizards.Foreseen, t: Telling) -> None:
    if event.cards:
        t.did("the order of the Castle deck's top cards")
        t.say(f"From the top, the Castle deck now has {listed(map(t.piece, event.cards))}.")


@word.register
def _wizard_deck(event: wizards.WizardDeck, t: Telling) -> None:
    t.begin()
    fate = "is back in the game" if event.open else "leaves the game"
    t.say(
        f"That was the Wizard's Tower, so the Wizard deck {fate}.",
        rule="wizard-deck",
        gist=f"The Wizard deck {'came back' if event.open else 'left the game'}.",
    )
