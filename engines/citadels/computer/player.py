"""A computer player, whose choices are also the hints. It is handed only what its seat may know."""

from collections.abc import Callable
from typing import Any, NamedTuple
from zlib import crc32

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, HIDDEN, Box, name
from engines.citadels.prompts import DRAW, TAKE_GOLD, About, Kind
from engines.citadels.state import State
from engines.citadels.view import seen_by
from engines.core.english import counted
from engines.core.prompt import DONE, Prompt, seat_option


class Advice(NamedTuple):
    option: str
    reason: str


def advise(box: Box, state: State, prompt: Prompt[Any]) -> Advice:
    return _Mind(box, seen_by(state, prompt.seat), prompt).advice()


def imagined_choice(box: Box, state: State, prompt: Prompt[Any]) -> str:
    """In an imagined world there is nothing to hide, which saves a copy."""
    return _Mind(box, state, prompt).advice().option


_ALWAYS_WORTH_IT = {
    "murder": "It costs nothing, and may cost a rival a turn.",
    "rob": "It costs nothing, and may bring gold.",
    "take-card": "It is a free card.",
}


class _Mind:
    def __init__(self, box: Box, state: State, prompt: Prompt[Any]) -> None:
        self._box, self._state, self._prompt = box, state, prompt
        self._options = prompt.options
        self._about = prompt.about if isinstance(prompt.about, About) else About()
        self._me = state.player(prompt.seat)
        self._rivals = [state.player(seat) for seat in state.others(prompt.seat)]

    def advice(self) -> Advice:
        ways: dict[str, Callable[[], Advice]] = {
            Kind.CHARACTER: self._character,
            Kind.BURY: lambda: Advice(max(self._options, key=self._threat), "It would suit your rival best."),
            Kind.VICTIM: self._victim,
            Kind.ACTION: self._gather if TAKE_GOLD in self._options else self._build,
            Kind.BUILD: self._build,
            Kind.POWER: self._power,
            Kind.KEEP: self._keep,
            Kind.TAKE: self._keep,
            Kind.DISCARD: self._discard,
            Kind.PLAYER: self._player,
            Kind.DISTRICT: self._district,
            Kind.BELL: self._bell,
            Kind.GRAVEYARD: lambda: Advice("buy", "A card for 1 gold is cheaper than drawing one."),
            Kind.THANKS: lambda: Advice("thanks", "Otherwise the turn is lost."),
        }
        first = Advice(next(iter(self._options)), "It is as good as any.")
        return ways[self._prompt.kind]() if self._prompt.kind in ways else first

    def _useful(self) -> list[str]:
        """The cards in hand that the city has room for. An unseen card is taken to be one."""
        box, me = self._box, self._me
        return [card for card in me.hand if card == HIDDEN or city.has_room_for(box, me, card)]

    def _points(self, seat: int) -> int:
        return city.scores(self._box, self._state)[seat - 1].total

    def _whim(self, card: str) -> float:
        """From 0 to 1. It keeps rivals guessing, yet the same question still gets the same answer."""
        return crc32(f"{card} {self._state.round.number} {self._me.gold} {self._me.hand}".encode()) / 2**32

    def _gift(self, character: str) -> tuple[float, str]:
        """Roughly what its power is worth now, in gold, and why."""
        me, cards = self._me, len(self._useful())
        richest = max(rival.gold for rival in self._rivals)
        if self._box.kids:
            return {
                "thief": (min(2.5, sum(rival.gold for rival in self._rivals)), "The others have gold."),
                "magician": (3.5 if cards < 2 else 0.8, "It brings new cards."),
                "king": (2.0 if cards > 1 else 1.0, "It builds for less."),
            }.get(character, (1.0, "Its power is worth about 1 gold."))
        fullest = max(len(rival.hand) for rival in self._rivals)
        return {
            "assassin": (1.2, "Nobody can murder or rob it."),
            "thief": (0.4 + richest / 3, "There is gold to steal."),
            "magician": (min(3, (fullest - cards) * 0.7), "It can get you a better hand."),
            "wizard": (2.0, "It brings a card, and an extra build."),
            "king": (1.0, "It picks first next round."),
            "merchant": (1.2, "It gets extra gold."),
            "alchemist": (min(me.gold + 1, 5) * bool(cards), "It builds for nothing."),
            "architect": (2.0 + (me.gold > 3), "It brings two cards and more builds."),
            "navigator": (2.5 if me.gold < 2 else 0, "It fills your purse."),
            "witch": (0.0, "It may take over a turn."),
        }.get(character, (0.7, "Its power may help."))

    def _character(self) -> Advice:
        def value(card: str) -> float:
            return city.income(self._me, card) + self._gift(card)[0] + self._whim(card)

        best = max(self._options, key=value)
        gift, reason = self._gift(best)
        if (earned := city.income(self._me, best)) >= max(1, gift):
            reason = f"Your {CHARACTERS[best].color} districts would earn {earned} gold."
        return Advice(best, reason)

    def _threat(self, character: str) -> float:
        """How much the rivals would like it."""
        liked = character in ("merchant", "architect", "alchemist")
        return (
            max(city.income(rival, character) for rival in self._rivals) + liked + 2 * self._whim(character)
        )

    def _victim(self) -> Advice:
        safe = (*self._me.characters, *self._state.round.face_up)
        best = max(self._options, key=lambda card: (card not in safe, self._threat(card)))
        return Advice(best, "A rival is likely to have picked it.")

    def _free_power(self) -> Advice | None:
        for verb, reason in _ALWAYS_WORTH_IT.items():
            if verb in self._options:
                return Advice(verb, reason)
        useful = len(self._useful())
        if "swap-hands" in self._options and max(len(rival.hand) for rival in self._rivals) > useful + 1:
            return Advice("swap-hands", "Another hand is much bigger than yours.")
        for verb in ("redraw", "use-museum", "use-laboratory"):
            if verb in self._options and useful < len(self._me.hand):
                return Advice(verb, "You hold a card that you cannot build.")
        return None

    def _gather(self) -> Advice:
        if advice := self._free_power():
            return advice
        turn = self._state.turn
        gets_cards = turn and turn.character == ("magician" if self._box.kids else "architect")
        if DRAW in self._options and not self._useful() and not gets_cards:
            return Advice(DRAW, "You have nothing to build.")
        return Advice(TAKE_GOLD, "Gold will pay for your next district.")

    def _appeal(self, card: str) -> float:
        box, me = self._box, self._me
        if not city.has_room_for(box, me, card):
            return 0
        color = DISTRICTS[card].color
        new_color = not box.kids and all(DISTRICTS[each.kind].color != color for each in me.city)
        return box.cost(card) + 0.9 * new_color + 0.5 * (color == "purple")

    def _build(self) -> Advice:
        districts = [option for option in self._options if option in DISTRICTS]
        if districts:
            best = max(districts, key=self._appeal)
            return Advice(best, f"It adds {counted(self._box.cost(best), 'point')}, and you can pay for it.")
        return self._free_power() or self._last_power() or Advice(DONE, "Save your gold for a later turn.")

    def _last_power(self) -> Advice | None:
        me, seat = self._me, self._prompt.seat
        if "use-smithy" in self._options and not self._useful():
            return Advice("use-smithy", "You have nothing to build.")
        if "beautify" in self._options and me.gold > 2:
            return Advice("beautify", "It turns spare gold into points.")
        open_to_attack = [
            (rival, each)
            for rival in self._state.others(seat)
            for each in city.exposed(self._box, self._state, rival)
        ]
        tolls = [city.toll(self._box, self._state.player(rival), each) for rival, each in open_to_attack]
        if "destroy" in self._options and tolls and min(tolls) - 1 <= me.gold // 3:
            return Advice("destroy", "A rival has a district that is cheap to destroy.")
        return None

    def _power(self) -> Advice:
        if self._about.why == "navigator" and DRAW in self._options and not self._useful():
            return Advice(DRAW, "You have nothing to build.")
        return Advice(next(iter(self._options)), "It costs nothing.")

    def _keep(self) -> Advice:
        best = max(self._options, key=lambda card: self._appeal(card) * (card not in self._me.hand))
        return Advice(best, f"The {name(best)} would do most for your city.")

    def _discard(self) -> Advice:
        worst = min((card for card in self._options if card != DONE), key=self._appeal)
        if DONE in self._options and self._appeal(worst):
            return Advice(DONE, "The rest are worth keeping.")
        return Advice(worst, "It would do least for your city.")

    def _player(self) -> Advice:
        seats = {option: seat for option, seat in self._options.items() if seat}
        own, why = seat_option(self._prompt.seat), self._about.why
        if why == "bishop":
            return (
                Advice(own, "It adds a point to your city.")
                if own in seats
                else Advice(DONE, "It would help a rival.")
            )
        if why == "emperor" and seats:
            return Advice(
                min(seats, key=lambda each: self._points(seats[each])), "That player is furthest behind."
            )
        rivals = [option for option in seats if option != own]
        if why in ("warlord", "armory", "diplomat") and rivals:
            best = max(rivals, key=lambda each: (-self._cheapest(seats[each]), self._points(seats[each])))
            return Advice(best, "That city has the easiest target.")
        return Advice(next(iter(self._options)), "That player has the most.")

    def _cheapest(self, seat: int) -> int:
        owner = self._state.player(seat)
        return min(city.toll(self._box, owner, district) for district in owner.city)

    def _district(self) -> Advice:
        worth = {option: city.worth(self._box, district) for option, district in self._options.items()}
        if self._about.why == "warlord" and self._box.kids:
            best = max(worth, key=lambda option: (6 - worth[option]) * (worth[option] + 2))
            return Advice(best, "It is worth knocking down, and the roll is not too hard.")
        if self._about.why in ("warlord", "offer"):
            return Advice(min(worth, key=worth.__getitem__), "It is the cheapest.")
        return Advice(max(worth, key=worth.__getitem__), "It is worth the most.")

    def _bell(self) -> Advice:
        if len(self._me.city) > max(len(rival.city) for rival in self._rivals):
            return Advice("ring", "Your city is the biggest, so an early end suits you.")
        return Advice(DONE, "A rival could finish before you.")
