"""A position as a state. A new game is the position that gives nothing."""

from collections import Counter

from engines.citadels import city
from engines.citadels.box import HIDDEN, PURPLES, STARTING_CARDS, STARTING_GOLD, Box, name
from engines.citadels.state import District, Phase, Player, State
from engines.core.chance import Chance
from engines.core.fields import Field

_FIELDS = ("round", "crown", "gold", "hands", "cities", "deck", "characters", "calling", "face_up")
_CLASSIC_FIELDS = ("murdered", "robbed", "bewitched", "first", "bell", "removed")
_MISCHIEF = {"murdered": "assassin", "robbed": "thief", "bewitched": "witch"}
_MOST = 999


def read(box: Box, given: object) -> State:
    return _Reader(box, given).state()


class _Reader:
    """Each method notes what is wrong and goes on with a harmless value, so that every reason is found."""

    def __init__(self, box: Box, given: object) -> None:
        self._box = box
        fields = _FIELDS if box.kids else _FIELDS + _CLASSIC_FIELDS
        whole = Field(given, "position", []).record(*fields)
        self._given = Field({name: whole[name].value for name in fields}, whole.path, whole.reasons)
        self._need = whole.need
        self._state = State([Player(STARTING_GOLD) for _ in box.setup.seats], [])

    def state(self) -> State:
        state, given = self._state, self._given
        state.round.number = given["round"].number(1, _MOST, 1)
        state.crown = given["crown"].number(1, len(state.players), 1)
        for seat, gold in self._each_seat("gold").items():
            state.player(seat).gold = gold.number(0, _MOST)
        state.issued = sum(player.gold for player in state.players)
        for seat, built in self._each_seat("cities").items():
            state.player(seat).city = [each for each in map(self._district, built.items()) if each]
        self._hands()
        self._deck()
        self._finish()
        self._round()
        given.check()
        return state

    def _each_seat(self, name: str) -> dict[int, Field]:
        """The entries that are not null."""
        field, count = self._given[name], len(self._state.players)
        entries = field.items()
        if isinstance(field.value, list) and len(entries) != count:
            field.refuse(f"a list with an entry for each of the {count} seats")
        return {seat: entry for seat, entry in enumerate(entries[:count], 1) if entry.given}

    def _district(self, entry: Field) -> District | None:
        box = self._box
        named = entry.record("kind", "coins", "tucked")["kind"] if isinstance(entry.value, dict) else entry
        kind = named.name(box.copies, "a district")
        if kind is None:
            return None
        coins = entry["coins"].number(0, _MOST if box.kids else int("artist" in box.characters), 0)
        tucked = entry["tucked"].number(0, sum(box.copies.values()) if kind == "museum" else 0, 0)
        return District(kind, coins, [HIDDEN] * tucked)

    def _hands(self) -> None:
        hands = self._each_seat("hands")
        self._state.undealt = [seat for seat in self._state.seats if seat not in hands]
        for seat, hand in hands.items():
            if self._box.is_trusted(seat):
                self._state.player(seat).rack = [HIDDEN] * hand.number(0, _MOST)
            else:
                self._state.player(seat).rack = [*hand.names(self._box.copies, "a district")]

    def _deck(self) -> None:
        box, state = self._box, self._state
        top = self._given["deck"].names(box.copies, "a district")
        self._need(not (top and box.real_cards), "The order of a real deck cannot be given.")
        purples = [card for card in PURPLES if card in box.copies]
        state.removed = self._given["removed"].names(purples, "an unstarred purple district")
        districts = [district for player in state.players for district in player.city]
        placed = Counter([*top, *state.removed, *(district.kind for district in districts)])
        placed.update(card for player in state.players for card in player.hand)
        unseen = placed.pop(HIDDEN, 0) + sum(len(district.tucked) for district in districts)
        for card, count in placed.items():
            most = box.copies[card]
            self._need(count <= most, f"The position has {count} of {name(card)}, but the box has {most}.")
        rest = Chance(box.setup, state.chance).shuffled("deck", (Counter(box.copies) - placed).elements())
        if not self._need(unseen <= len(rest), "The position has more cards than the box."):
            return
        if box.real_cards:
            state.deck = [HIDDEN] * (len(rest) - unseen)
            return
        for district in districts:
            district.tucked = [rest.pop() for _ in district.tucked]
        dealt = STARTING_CARDS * len(state.undealt)
        state.deck = [*rest[:dealt], *top, *rest[dealt:]]

    def _finish(self) -> None:
        state = self._state
        state.bell = self._given["bell"].flag()
        standing = any(player.owns("bell-tower") for player in state.players)
        self._need(standing or not state.bell, "bell needs a Bell Tower in a city.")
        finished = [seat for seat in state.seats if city.is_finished(self._box, state, seat)]
        first = self._given["first"].numbers(1, len(state.players))
        self._need(set(first) <= set(finished), "first may list only seats whose cities are finished.")
        state.first = first or finished[:1]

    def _round(self) -> None:
        box, state, given = self._box, self._state, self._given
        if not given["characters"].given:
            for field in ("calling", "face_up", *_MISCHIEF):
                self._need(
                    given[field].value in (None, []), f"{field} needs characters, as it follows the draft."
                )
            return
        state.phase = Phase.TURNS
        self._characters()
        for calling in self._one_character("calling"):
            state.round.calls = box.characters.index(calling)
        for field, culprit in _MISCHIEF.items():
            for victim in self._one_character(field):
                self._mischief(field, culprit, victim)
        self._show_called()

    def _one_character(self, field: str) -> list[str]:
        given = self._given[field]
        card = given.given and given.name(self._box.characters, "a character")
        return [card] if card else []

    def _characters(self) -> None:
        box, state = self._box, self._state
        given = self._each_seat("characters")
        for seat in state.seats:
            what = f"Seat {seat}'s characters"
            held = given[seat].names(box.characters, "a character") if seat in given else []
            if box.is_trusted(seat):
                held += [HIDDEN] * (box.characters_each - len(held))
            self._need(len(held) == box.characters_each, f"{what} must number {box.characters_each}.")
            state.player(seat).characters = held
        face_up = state.round.face_up = self._given["face_up"].names(box.characters, "a character")
        self._need(len(face_up) <= box.face_up, f"face_up may have at most {box.face_up} with these players.")
        self._need(box.kids or box.characters[3] not in face_up, "The King or Emperor is never face up.")
        named = Counter([*face_up, *(card for player in state.players for card in player.characters)])
        for card in box.characters:
            self._need(named[card] <= 1, f"The {name(card)} is in two places.")

    def _mischief(self, field: str, culprit: str, victim: str) -> None:
        cast, this_round = self._box.characters, self._state.round
        played = culprit in cast[: this_round.calls] and self._state.holder(culprit)
        if not self._need(played, f"{field} needs the {name(culprit)} to have been called."):
            return
        spared = [*cast[: cast.index(culprit) + 1]]
        if field == "robbed":
            spared += self._one_character("murdered") + self._one_character("bewitched")
            self._need(this_round.murdered != culprit, "A murdered Thief robs nobody.")
        self._need(victim not in spared, f"The {name(victim)} cannot be {field}.")
        setattr(this_round, field, victim)

    def _show_called(self) -> None:
        state, this_round = self._state, self._state.round
        for card in self._box.characters[: this_round.calls]:
            holder = state.holder(card)
            if holder and card != this_round.murdered:
                state.player(holder).characters.remove(card)
                state.player(holder).shown.append(card)
                witch = this_round.powers.get("witch") if card == this_round.bewitched else None
                this_round.powers[card] = witch or holder
            elif card not in this_round.face_up:
                this_round.unanswered.append(card)
