"""Putting a fact right. Cards come from the discards or the deck and go back there, so none is lost."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from engines.core.prompt import ask, named, seated
from engines.kastles import events, view
from engines.kastles.box import LARGEST_HAND, MOST_SHOTS, WALLS
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.prompts import Ask, Fact, Fixing, Mend, Step
from engines.kastles.rules import walls
from engines.kastles.rules.play import Play
from engines.kastles.state import Deed, Kastle, Phase, Place, Turn

T = TypeVar("T")

_ON_WALLS = {Fact.GUNPOWDER: Kind.GUNPOWDER, Fact.SABOTEUR: Kind.SABOTEUR, Fact.JACKO: Kind.JACKO}
_BESIDE = {Fact.MOAT: Kind.MOAT, Fact.BOAT: Kind.BOAT}
_COUNTED = {Fact.CATAPULTS: Kind.CATAPULT, Fact.MOATS: Kind.MOAT, Fact.BOATS: Kind.BOAT}
_OF_THE_TURN = (Fact.FIRED, Fact.FRENZY, Fact.DECK)


async def correct(play: Play) -> None:
    fixer = _Fixer(play)
    seats = {fact: [seat for seat in play.kastles if fixer.applies(fact, seat)] for fact in Fact}
    fact = await fixer.ask(named(fact for fact in Fact if seats[fact]), Fixing(Step.FACT))
    seat = play.state.turn.seat
    if fact not in _OF_THE_TURN:
        seat = await fixer.ask(seated(seats[fact]), Fixing(Step.SEAT, fact))
    await fixer.fix(fact, seat)
    _drop_void_attack(play)


def _row(kastle: Kastle, kind: Kind) -> list[str]:
    return {Kind.CATAPULT: kastle.catapults, Kind.MOAT: kastle.moats, Kind.BOAT: kastle.boats}[kind]


class _Fixer:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.box = play.box
        self.state = play.state

    async def ask(self, options: Mapping[str, T], about: Fixing) -> T:
        return await ask(Ask.FIX, self.state.turn.seat, options, about=about, waits=True)

    def applies(self, fact: Fact, seat: int) -> bool:
        state, kastle = self.state, self.state.kastles[seat]
        if fact is Fact.WALL:
            return bool(self._walls(fact, seat))
        if not kastle.walls:
            return False
        if fact in _ON_WALLS or fact is Fact.SPY:
            return bool(self._walls(fact, seat))
        if fact in _BESIDE:
            return bool(_row(kastle, _BESIDE[fact]) or self._spare(_BESIDE[fact]))
        if fact in (Fact.MOATS, Fact.BOATS):  # with no second one to be had, the yes or no above does it
            return len(_row(kastle, _COUNTED[fact])) + self._spares(_COUNTED[fact]) > 1
        playing = seat == state.turn.seat and not state.chores
        return {
            Fact.CATAPULTS: bool(kastle.catapults or self._spare(Kind.CATAPULT)),
            Fact.HAND: self.box.real_cards and bool(kastle.hand_size or self._can_draw),
            Fact.EXCHANGE: True,
            Fact.DO_OR_DIE: bool(kastle.royal and kastle.true_walls),
            Fact.TURN: not state.chores,
            Fact.FIRED: playing and bool(kastle.catapults),
            Fact.FRENZY: playing,
            Fact.DECK: self.box.real_cards and bool(state.discards),
        }[fact]

    async def fix(self, fact: Fact, seat: int) -> None:
        if fact in (Fact.WALL, Fact.SPY, *_ON_WALLS):
            wall = await self._number(self._walls(fact, seat), Fixing(Step.WALL, fact, seat))
            self._fix_place(fact, seat, wall)
        elif fact is Fact.HAND and self.play.is_known(seat):
            await self._fix_rack(seat)
        elif fact in (*_COUNTED, Fact.HAND, Fact.FIRED):
            await self._fix_number(fact, seat)
        else:
            self.play.tell(events.Corrected(fact, seat, self._switch(fact, seat)))

    @property
    def _can_draw(self) -> bool:
        return bool(self.state.deck or self.state.discards)

    async def _number(self, numbers: Iterable[int], about: Fixing) -> int:
        return await self.ask(named(numbers), about)

    def _spare(self, kind: Kind) -> str | None:
        """A copy to bring into play. A virtual deck is not searched: that would tell what it has."""
        cards = self.box.of_kind(kind, reversed(self.state.discards))
        if not cards and self.box.real_cards and self.state.deck:
            cards = self.box.of_kind(kind, view.unseen(self.box, self.state, None))
        return next(iter(cards), None)

    def _fetch(self, kind: Kind) -> str:
        card = self._spare(kind)
        assert card is not None
        if card in self.state.discards:
            self.state.discards.remove(card)
        else:
            self.state.deck -= 1
        return card

    def _toggle(self, place: Place, field: str, kind: Kind) -> bool:
        """Discard the card that lies there, or lay one. Tells whether there is one now."""
        if card := getattr(place, field):
            self.play.discard([card])
        setattr(place, field, None if card else self._fetch(kind))
        return not card

    def _walls(self, fact: Fact, seat: int) -> list[int]:
        """The places where this fact could be other than it is."""
        kastle = self.state.kastles[seat]
        ordinary = [wall for wall in WALLS if wall not in kastle.royal]
        if fact is Fact.WALL:
            may_fall = len(self.state.survivors) > 1 or kastle.true_walls > 1
            return [wall for wall in ordinary if (may_fall if wall in kastle.walls else self._can_draw)]
        if fact is Fact.SPY:
            spare = self.box.real_cards and self.box.of_kind(
                Kind.SPY, view.unseen(self.box, self.state, None)
            )
            return [wall for wall in ordinary if wall in kastle.walls and (spare or wall in kastle.spies)]
        fitting = [wall for wall in WALLS if (wall in kastle.walls) != (fact is Fact.JACKO)]
        spare_card = self._spare(_ON_WALLS[fact])
        return [wall for wall in fitting if spare_card or getattr(kastle.places[wall], fact)]

    def _fix_place(self, fact: Fact, seat: int, wall: int) -> None:
        kastle = self.state.kastles[seat]
        place = kastle.places[wall]
        if fact is Fact.WALL:
            there = not place.standing
            self.play.bury([] if there else [place.card])
            self.play.discard(place.laid)
            kastle.places[wall] = Place(standing=True, card=self._wall_card()) if there else Place()
        elif fact is Fact.SPY:
            there = place.spy = not place.spy
            if self.box.real_cards:
                place.card = self.box.of_kind(Kind.SPY)[0] if there else None
        else:
            there = self._toggle(place, fact, _ON_WALLS[fact])
        self.play.tell(events.Corrected(fact, seat, there, wall))
        if fact is Fact.WALL and not there:
            walls.check_kastle(self.play, seat)

    def _wall_card(self) -> str | None:
        """A real wall that was wrongly destroyed is still on the table, and not among the discards."""
        if self.box.real_cards and None in self.state.discards:
            self.state.discards.remove(None)
            return None
        return self.play.top_card("walls")

    async def _fix_number(self, fact: Fact, seat: int) -> None:
        state, kastle, about = self.state, self.state.kastles[seat], Fixing(Step.NUMBER, fact, seat)
        if fact is Fact.FIRED:
            most = min(state.turn.fired + len(kastle.catapults), MOST_SHOTS)
            number = state.turn.fired = await self._number(range(most + 1), about)
        elif fact is Fact.HAND:
            most = min(LARGEST_HAND, kastle.unseen + state.deck + len(state.discards))
            number = await self._number(range(most + 1), about)
            while kastle.unseen < number:
                self.play.give(seat, self.play.top_card())
            state.deck += kastle.unseen - number
            kastle.unseen = number
        else:
            kind = _COUNTED[fact]
            number = await self._number(range(len(_row(kastle, kind)) + self._spares(kind) + 1), about)
            self._set_count(kastle, kind, number)
        self.play.tell(events.Corrected(fact, seat, number))

    def _set_count(self, kastle: Kastle, kind: Kind, number: int) -> None:
        row = _row(kastle, kind)
        self.play.discard(row[number:])
        del row[number:]
        while len(row) < number:
            row.append(self._fetch(kind))

    def _spares(self, kind: Kind) -> int:
        state, box = self.state, self.box
        discarded = len(box.of_kind(kind, state.discards))
        hidden = box.copies[kind] - len(box.of_kind(kind, state.face_up())) - discarded
        return discarded + (max(0, min(hidden, state.deck)) if box.real_cards else 0)

    async def _fix_rack(self, seat: int) -> None:
        play, kastle = self.play, self.state.kastles[seat]
        mends = [Mend.REPLACE, Mend.REMOVE] if kastle.hand else []
        mends += [Mend.ADD] if self._can_draw and kastle.hand_size < LARGEST_HAND else []
        mend = await self.ask(named(mends), Fixing(Step.MEND, Fact.HAND, seat))
        wrong = right = None
        if mend is not Mend.ADD:
            wrong = await self._card(seat, kastle.hand, Step.WRONG_CARD)
        if mend is not Mend.REMOVE:
            right = await self._card(
                seat, [*view.unseen(self.box, self.state, seat), *kastle.hand], Step.RIGHT_CARD
            )
        play.tell(events.Corrected(Fact.HAND, seat, kastle.hand_size + bool(right) - bool(wrong)))
        self.state.recycled += 1
        if wrong:
            play.take(seat, [wrong])
            self.state.deck += 1
        if right:
            play.top_card()
            play.give(seat, right)

    async def _card(self, seat: int, cards: list[str], step: Step) -> str:
        options, about = named(cards), Fixing(step, Fact.HAND, seat)
        return await ask(
            Ask.FIX, seat, options, about=about, private=True, shortcuts=self.box.shortcuts(cards)
        )

    def _switch(self, fact: Fact, seat: int) -> int:
        """A fact that needs no more questions. Returns its new value."""
        state, kastle = self.state, self.state.kastles[seat]
        if fact in _BESIDE:
            number = 0 if _row(kastle, _BESIDE[fact]) else 1
            self._set_count(kastle, _BESIDE[fact], number)
            return number
        if fact is Fact.EXCHANGE:
            kastle.exchanged = not kastle.exchanged
            return kastle.exchanged
        if fact is Fact.FRENZY:
            state.turn.frenzy = not state.turn.frenzy
            return state.turn.frenzy
        if fact is Fact.DECK:
            state.deck, state.discards = state.deck + len(state.discards), []
            state.shuffles += 1
            return state.deck
        if fact is Fact.DO_OR_DIE:
            return self._recall_royal(seat)
        _cancel_attack(self.play)
        state.turn, state.owed = Turn(seat), []
        return seat

    def _recall_royal(self, seat: int) -> int:
        """The royal card goes back to the middle. Returns the place that it leaves empty."""
        kastle = self.state.kastles[seat]
        kept, emptied = kastle.places[kastle.royal[0]], kastle.royal[-1]
        if kept.card == ROYAL:
            kept.card = kastle.places[emptied].card
        self.play.discard(kastle.places[emptied].laid)
        kastle.places[emptied], kastle.royal = Place(), []
        return emptied


def _drop_void_attack(play: Play) -> None:
    """A correction can take away what an attack was aimed at, or the attacker."""
    state, attack = play.state, play.state.attack
    if attack is None:
        return
    kastle = play.kastles[attack.target]
    there = {Deed.IGNITE: kastle.gunpowder, Deed.SABOTAGE: kastle.saboteurs}.get(attack.deed, kastle.walls)
    attack.walls = tuple(wall for wall in attack.walls if wall in there)
    aimed = kastle.boats if attack.deed is Deed.BURN_BOAT else attack.walls
    if not aimed or state.turn.phase is not Phase.PLAY:
        _cancel_attack(play)


def _cancel_attack(play: Play) -> None:
    if play.state.attack:
        play.discard(play.state.attack.cards)
        play.state.attack = None
