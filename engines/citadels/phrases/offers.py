"""How people speak of each option."""

from dataclasses import replace
from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, Box, name
from engines.citadels.prompts import DRAW, INCOME, NOBODY, TAKE_GOLD, Kind
from engines.citadels.state import District, State
from engines.citadels.words.names import VERBS
from engines.citadels.words.questions import about_of
from engines.core.phrasebook import MINE, THEIRS, Offer
from engines.core.prompt import DONE, Prompt, seat_of
from engines.core.rack import slots_of

_SUMS = " ".join(f"#{amount}" for amount in range(10))
_ANY_DISTRICT = " ".join(DISTRICTS)
# The words that name each power, the others that fit it, and those that suggest it.
_POWERS = {
    "murder": ("to-murder", "character", "power assassin"),
    "rob": ("to-rob", "character loot to-take all", "power thief"),
    "swap-hands": ("swap-hands", "hand card all their own to-give", "power magician to-trade to-take"),
    "redraw": ("to-discard", f"card hand deck to-draw to-take district {_SUMS}", "power magician to-trade"),
    "take-card": ("to-look", "card hand their #1", "power wizard to-take to-rob"),
    "destroy": ("to-destroy", f"district gold {_SUMS}", "power warlord"),
    "trade": ("to-trade", "district", "power diplomat to-give"),
    "beautify": ("to-beautify", "district worth #1", "power artist gold"),
    "use-laboratory": ("laboratory", "power card to-discard to-trade to-take #1 #2", "to-sell"),
    "use-smithy": ("smithy", "power card to-draw to-take to-build #2 #3", ""),
    "use-museum": ("museum", "power card #1", "to-tuck"),
    "use-armory": ("armory", "power district to-destroy to-discard", ""),
}
_KIDS_POWERS = {
    "rob": Offer("Roll the die", "to-rob to-roll yes", "gold to-rob to-roll", "power thief rolled"),
    "redraw": Offer("Draw four cards", "to-draw yes", "card #4 #2 to-take to-discard", "power magician"),
}
_AIMS = {
    "thief": ("from {}", "to-rob to-take gold loot"),
    "bishop": ("for {}", "gold worth to-beautify to-give #1"),
    "artist": ("for {}", "gold worth to-beautify to-give #1"),
    "magician": ("with {}", "hand card to-trade"),
    "wizard": ("from {}", "hand card to-look to-take"),
    "emperor": ("Crown {}", "crown to-crown to-give"),
    "diplomat": ("with {}", "to-trade to-take to-give"),
    "offer": ("with {}", "to-trade to-take to-give"),
}
_ATTACK = ("against {}", "to-destroy")
_VICTIMS = {"murder": "to-murder", "rob": "to-rob loot", "bewitch": "to-bewitch witch power"}
_OTHERS = {
    "thanks": Offer("Thanks, your Excellency", "thanks yes"),
    "forgot": Offer("Forgot to say it", "forgot no"),
    "pay-gold": Offer("Pay 1 gold", "gold", "to-give #1 their"),
    "pay-card": Offer("Pay a card", "card", "to-give #1 their"),
    "buy": Offer("Buy it", "to-build yes graveyard", f"to-take gold #1 {_ANY_DISTRICT}"),
    "ring": Offer("Ring the bell", "to-ring yes bell"),
}


class Offers:
    def __init__(self, box: Box, state: State, prompt: Prompt[Any]) -> None:
        self.box, self.state, self.prompt, self.about = box, state, prompt, about_of(prompt)
        self.character = state.turn.character if state.turn else ""

    def of(self, option: str) -> Offer:
        value = self.prompt.options[option]
        if option == DONE:
            return self._done()
        if isinstance(value, District):
            return self._built(value)
        if seat := seat_of(option):
            return self._seat(seat)
        if option.isdecimal():
            is_die = self.prompt.kind == Kind.DIE
            return Offer(
                f"rolled a {option}" if is_die else option, f"#{option}", "to-roll" if is_die else "card"
            )
        if option in CHARACTERS:
            return self._character(option)
        if option in DISTRICTS:
            return self._card(option)
        return self._verb(option)

    def _done(self) -> Offer:
        kind = self.prompt.kind
        if self.about.just_scanned:
            return Offer("Take it", "to-take to-keep yes done", f"{self.about.just_scanned} to-be")
        if kind == Kind.DISCARD:
            return Offer("", "done no", closes=True)
        if kind == Kind.ACTION:
            return Offer("End turn", "done no-build", "done no-build", "next-up")
        names = "done no nobody no-power" + " no-build" * (kind == Kind.BUILD)
        declined = "anything power to-destroy to-rob to-roll to-draw to-beautify to-ring"
        return Offer("No, thanks", names, f"{names} {declined}", "next-up")

    def _built(self, district: District) -> Offer:
        why, kind = self.about.why, district.kind
        says = f"{'for my' if why == 'offer' else 'the'} {name(kind)}" + " with gold" * bool(district.coins)
        also = (
            f"district {DISTRICTS[kind].color} {_AIMS.get(why, _ATTACK)[1]} {'gold' * bool(district.coins)}"
        )
        own = self.about.seat == self.prompt.seat
        side = (MINE if own else THEIRS) if self.about.seat else ""
        return Offer(says, kind, f"{also} seat-{self.about.seat} {'their' * (not own)}", side=side)

    def _seat(self, seat: int) -> Offer:
        about, kind = self.about, self.prompt.kind
        if kind != Kind.PLAYER:
            own = f"self-{seat}" + " self-0" * (kind == Kind.FIRST and seat == self.prompt.seat)
            says = f"{'for ' * (kind == Kind.CLAIMANT)}{self.box.who(seat)}"
            return Offer(says, f"seat-{seat} {own}", f"to-start to-be to-have it-is {about.card}")
        offer = player(self.box, seat, about.why)
        if about.why == "thief":
            return replace(offer, again=about.total - about.number)
        offer = replace(offer, names=f"{offer.names} {'own' * (seat == self.prompt.seat)}")
        # Here a child may name only the district, which must then be answered as well.
        owned = " ".join(district.kind for district in self.state.player(seat).city if self.box.kids)
        return replace(offer, also=f"{offer.also} {self.character} power", leads_to=owned)

    def _character(self, card: str) -> Offer:
        kind, rank = self.prompt.kind, f"character card #{CHARACTERS[card].rank}"
        if kind == Kind.VICTIM:
            return Offer(f"the {name(card)}", card, f"{rank} {_VICTIMS[self.about.why]}")
        if kind == Kind.BURY:
            return Offer(f"Set aside the {name(card)}", card, f"{rank} to-bury to-discard")
        picks = "to-take to-keep to-be" if kind == Kind.CHARACTER else "to-be to-have it-is to-draw"
        called = " present" * (kind == Kind.CALL and card == self.about.card)
        return Offer(name(card), card + called, f"{rank} {picks} {called}")

    def _card(self, card: str) -> Offer:
        kind, rack = self.prompt.kind, self.state.player(self.prompt.seat).rack
        slots = [f"slot:{slot}" for slot in slots_of(rack if self.prompt.private else None, card)]
        names, also = " ".join([card, *slots]), f"district card {DISTRICTS[card].color}"
        if kind in (Kind.ACTION, Kind.BUILD):
            price = city.price(self.box, self.state.player(self.prompt.seat), card, self.about.number)
            also += f" gold purse #{price} power {self.character}"
            return Offer(f"Build the {name(card)}", names, also, "to-build", costly=True)
        verbs = {
            Kind.KEEP: "to-keep to-take rest deck",
            Kind.TAKE: "to-keep to-take to-rob",
            Kind.DISCARD: "to-discard to-give to-tuck to-sell to-trade deck",
            Kind.LEAVE_OUT: "to-discard to-bury",
        }
        if kind == Kind.KEEP and not self.prompt.real:
            names += f" wanted:{DISTRICTS[card].color}"
        others = [each for each in self.prompt.options if each != card]
        hints = (
            f"unwanted:{others[0]}" if kind == Kind.KEEP and len(others) == 1 and not self.prompt.real else ""
        )
        return Offer(f"the {name(card)}", names, f"{also} {verbs.get(Kind(kind), 'deck')}", hints)

    def _verb(self, verb: str) -> Offer:
        count, gathers = 4 if self.about.why == "navigator" else 2, TAKE_GOLD in self.prompt.options
        if verb == TAKE_GOLD:
            also = f"to-take to-draw deck power {self.character}"
            return Offer(f"Take {count} gold", "gold", also, f"#{count}", costly=True)
        if verb == DRAW:
            also = f"card to-draw to-take to-keep deck district #1 #{count} {self.character}"
            return Offer(
                "Draw", "to-draw card", also + " #3" * self.state.player(self.prompt.seat).owns("observatory")
            )
        if verb == INCOME:
            color = CHARACTERS[self.character].color
            names = "income" if gathers else "income gold purse"
            return Offer("Collect income", names, f"to-take district {color} {self.character} {_SUMS}")
        if self.box.kids and verb in _KIDS_POWERS:
            return _KIDS_POWERS[verb]
        if verb == NOBODY:
            return Offer("Nobody", "nobody no", f"nobody no to-have to-be character {self.about.card}")
        if verb not in _POWERS:
            return _OTHERS[verb]
        names, also, hints = _POWERS[verb]
        if self.box.is_trusted(self.prompt.seat) and verb in ("use-laboratory", "use-museum"):
            also += f" {_ANY_DISTRICT}"  # the card is not asked for
        if verb in ("use-laboratory", "use-smithy"):
            also += " gold" * (not gathers) + " paid-gold"
        says = "Redraw" if verb == "redraw" else VERBS[verb]
        return Offer(says, names, also, hints, leads_to="for" * (verb == "trade"))


def player(box: Box, seat: int, why: str) -> Offer:
    says, also = _AIMS.get(why, _ATTACK)
    return Offer(says.format(box.who(seat)), f"seat-{seat}", f"{also} seat-{seat} their district")
