"""A game's first state, from a position. A new game is the empty position."""

from engines.core import pile
from engines.core.chance import Chance
from engines.core.english import listed
from engines.core.fields import Field
from engines.core.setup import Json
from engines.kastles.box import LARGEST_HAND, MOST_SHOTS, WALLS, Box, Option
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.state import Kastle, Phase, State, Turn

_FIELDS = ("seat", "phase", "played", "frenzy", "fired", "kastles", "hands", "hand_sizes", "discards")
_VIEW_ONLY = ("slots", "deck", "aim", "cards", "attack")
_PLACE_FIELDS = ("walls", "gunpowder", "saboteurs", "jackos", "spies", "royal")
_GROUNDS_FIELDS = ("catapults", "moat", "boat", "spare_moats", "spare_boats")
_KASTLE_FIELDS = (*_PLACE_FIELDS, *_GROUNDS_FIELDS, "wall_cards", "exchanged")


def read(box: Box, position: Json) -> State:
    """Raises `InvalidError` with every reason."""
    reader = _Reader(box)
    given = Field(position, "position", reader.reasons).record(*_FIELDS, *_VIEW_ONLY)
    reader.read(given)
    given.check()
    reader.deal_unknown_cards()
    return reader.state


class _Reader:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.reasons: list[str] = []
        self.state = State(kastles={seat: Kastle() for seat in box.setup.numbers})
        self.pool = dict(box.deck)
        self._names = {name for card in box.cards.values() for name in card.spellings}

    def read(self, position: Field) -> None:
        state = self.state
        if Option.NO_MOATS in self.box.options and len(state.kastles) > 2:
            self.reasons.append("Moats and Boats can be left out only with two players.")
        if position["attack"].given:
            self.reasons.append("A position cannot start in the middle of an attack.")
        kastles, hands, sizes = (self._by_seat(position[key]) for key in ("kastles", "hands", "hand_sizes"))
        # Named cards go first, so that a Catapult on the table does not use up the copy that a hand names.
        state.discards = [self._card(card) if card.given else None for card in position["discards"].items()]
        for seat, kastle in state.kastles.items():
            kastle.rack = None if self.box.is_trusted(seat) else [*map(self._card, hands[seat].items())]
        for seat, kastle in state.kastles.items():
            self._read_kastle(kastle, kastles[seat].record(*_KASTLE_FIELDS))
            self._read_hand_size(seat, hands[seat], sizes[seat])
        self._read_turn(position)
        self._count_deck()

    def deal_unknown_cards(self) -> None:
        """Real ones stay unknown."""
        if self.box.real_cards:
            return
        state, chance = self.state, Chance(self.box.setup, self.state.counters)
        for kastle in state.kastles.values():
            if len(kastle.royal) == 2:
                kastle.places[kastle.royal[chance.below("royal", 2)]].card = ROYAL
            for place in (kastle.places[wall] for wall in kastle.walls):
                place.card = place.card or pile.draw(self.pool, chance, "walls")
        state.buried = [pile.draw(self.pool, chance, "walls") for card in state.discards if card is None]
        state.stock = self.pool

    def _by_seat(self, field: Field) -> dict[int, Field]:
        seats = self.box.setup.numbers
        if isinstance(field.value, list) and len(field.value) == len(seats):
            return dict(zip(seats, field.items(), strict=True))
        if field.given:
            field.refuse(f"a list with one entry for each of the {len(seats)} seats")
        return dict.fromkeys(seats, Field(None, field.path, self.reasons))

    def _card(self, field: Field) -> str | None:
        name = field.name(self._names, "a deck card")
        return self._take(self.box.meanings(name), name) if name else None

    def _any(self, kind: Kind) -> str | None:
        return self._take(self.box.of_kind(kind), kind)

    def _take(self, fitting: list[str], name: str) -> str | None:
        card = next((card for card in fitting if card in self.pool), None)
        if card is None:
            copies = sum(self.box.deck[card] for card in fitting)
            self.reasons.append(f"Too many copies of {name} are placed: the deck has {copies}.")
        else:
            pile.take(self.pool, card)
        return card

    def _read_kastle(self, kastle: Kastle, data: Field) -> None:
        given = {key: data[key].numbers(WALLS[0], WALLS[-1]) for key in _PLACE_FIELDS}
        if not isinstance(data["walls"].value, list):
            given["walls"] = [*WALLS]
        self._check_places(data.path, given)
        for wall, place in kastle.places.items():
            place.standing, place.spy = wall in given["walls"], wall in given["spies"]
            place.card = self._any(Kind.SPY) if place.spy else ROYAL if given["royal"] == [wall] else None
            place.gunpowder = self._any(Kind.GUNPOWDER) if wall in given["gunpowder"] else None
            place.saboteur = self._any(Kind.SABOTEUR) if wall in given["saboteurs"] else None
            place.jacko = self._any(Kind.JACKO) if wall in given["jackos"] else None
        kastle.royal = given["royal"]
        self._read_wall_cards(kastle, data["wall_cards"])
        catapults = data["catapults"].number(0, self.box.copies[Kind.CATAPULT], 0)
        kastle.catapults = [card for _ in range(catapults) if (card := self._any(Kind.CATAPULT))]
        kastle.moats, kastle.boats = self._with_spares(Kind.MOAT, data), self._with_spares(Kind.BOAT, data)
        kastle.exchanged = data["exchanged"].flag()

    def _with_spares(self, kind: Kind, data: Field) -> list[str]:
        first, field = data[kind.value].flag(), data[f"spare_{kind}s"]
        spares = field.number(0, self.box.copies[kind], 0)
        if spares and not first:
            field.refuse(f"0 unless {kind} is true")
        return [card for _ in range(first + spares) if (card := self._any(kind))]

    def _check_places(self, path: str, given: dict[str, list[int]]) -> None:
        standing, royal = set(given["walls"]), given["royal"]
        for key in ("gunpowder", "saboteurs", "spies", "royal"):
            if fallen := sorted(set(given[key]) - standing):
                self.reasons.append(f"{path}.{key} has {listed(fallen)}, where no wall stands.")
        if taken := sorted(standing & set(given["jackos"])):
            self.reasons.append(f"{path}.jackos has {listed(taken)}, where a wall stands.")
        if royal and Option.DO_OR_DIE not in self.box.options:
            self.reasons.append(f"{path}.royal needs the option do-or-die.")
        if len(royal) > 2 or set(royal) & set(given["spies"]):
            self.reasons.append(f"{path}.royal must be one or two walls that are not spies.")
        if royal and len(standing) == 1 and not self.box.royal_is_wall:
            self.reasons.append(f"{path} has only its royal card, so it is out.")

    def _read_wall_cards(self, kastle: Kastle, named: Field) -> None:
        if named.given and self.box.real_cards:
            self.reasons.append(f"{named.path} is for virtual cards only.")
        free = {str(wall): wall for wall in kastle.walls if wall not in (*kastle.royal, *kastle.spies)}
        for key, card in named.entries():
            if key in free:
                kastle.places[free[key]].card = self._card(card)
            else:
                self.reasons.append(f"{card.path} is no ordinary standing wall.")

    def _read_hand_size(self, seat: int, hand: Field, size: Field) -> None:
        kastle = self.state.kastles[seat]
        named = len(kastle.rack or ())
        count = size.number(
            0, LARGEST_HAND, named if hand.given else self.box.hand_size if kastle.walls else 0
        )
        if not hand.given:
            self.state.undealt[seat] = count
        elif kastle.rack is None:
            hand.refuse("null, since that seat is trusted")
        elif named > LARGEST_HAND:
            self.reasons.append(f"{hand.path} has more than {LARGEST_HAND} cards.")
        elif count != named:
            size.refuse(f"{named}, the number of cards in that hand")
        if not kastle.walls and (count or kastle.face_up):
            self.reasons.append(f"Seat {seat} has no wall, so it is out and can have no cards.")

    def _read_turn(self, position: Field) -> None:
        state = self.state
        seat = position["seat"].number(1, len(state.kastles), 1)
        phase = position["phase"].member(Phase, Phase.PLAY)
        played, frenzy = position["played"].flag(), position["frenzy"].flag()
        fired = position["fired"].number(0, MOST_SHOTS, 0)
        state.turn = Turn(seat, phase, played or frenzy or fired > 0, frenzy, fired)
        if state.turn.played and phase is Phase.DRAW_UP:
            self.reasons.append("Nothing can have been played before the draw-up.")
        if len(state.survivors) < 2:
            self.reasons.append("At least two kastles must have a wall standing.")
        elif seat not in state.survivors:
            self.reasons.append(f"It cannot be the turn of seat {seat}, which is out.")

    def _count_deck(self) -> None:
        state = self.state
        walls = sum(kastle.true_walls for kastle in state.kastles.values())
        held = sum(len(kastle.rack or ()) for kastle in state.kastles.values())
        placed = walls + held + len([*state.face_up()]) + len(state.discards)
        state.deck = pile.size(self.box.deck) - placed
        needed = placed + sum(state.undealt.values())
        if needed > pile.size(self.box.deck):
            self.reasons.append(f"This needs {needed} cards, and the deck has {pile.size(self.box.deck)}.")
