"""How the game stands for one listener: who is close to winning, and what that listener can pay for."""

from collections.abc import Sequence
from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import About, Kind
from engines.citadels.state import Phase, State, Step, Turn
from engines.citadels.view import picker, seen_by
from engines.citadels.words.names import CLOSE, Names, cards, districts, gold, points, the
from engines.core.english import counted, listed, sentence
from engines.core.event import Viewer
from engines.core.prompt import Prompt

_MOST_NAMED = 3
_ACTION_GOLD = 2


class Picture:
    """It reads only what the listener may know. Only a tracked seat has secrets, and is called "you"."""

    def __init__(self, names: Names, state: State, viewer: Viewer) -> None:
        self.names, self.box = names, names.box
        self.seat = viewer
        self.you = viewer if viewer and self.box.is_tracked(viewer) else None
        self.state = seen_by(state, self.you)

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names.who(seat)}'s"

    def have(self, *seats: int) -> str:
        """The start of a sentence: "You have", "Bo has", "You and Bo have"."""
        return self._subject(seats, "has", "have")

    def _subject(self, seats: Sequence[int], one: str, many: str) -> str:
        others = [self.names.who(seat) for seat in seats if seat != self.you]
        if self.you in seats:
            return f"{listed(['You', *others])} {many}"
        who = listed(others)
        return f"{who[0].upper()}{who[1:]} {one if len(others) == 1 else many}"

    def whose_turn(self) -> str:
        state = self.state
        if state.phase is Phase.OVER:
            return "The game is over."
        if state.turn:
            return f"It is {self.whose(state.turn.seat)} turn, as the {name(state.turn.character)}."
        if state.phase is Phase.DRAFT:
            return f"It is {self.whose(picker(state))} turn to pick a character."
        if state.phase is Phase.TURNS:
            return "The characters are being called."
        return "The cards are being set out."

    def round_so_far(self) -> str:
        if self.state.phase is Phase.OVER:
            return self.whose_turn()
        crown = f"{self.have(self.state.crown)} the crown."
        return f"{self.whose_turn()} This is round {self.state.round.number}. {crown}"

    def standing(self, seat: int) -> str:
        player, score = self.state.player(seat), city.scores(self.box, self.state)[seat - 1]
        built = districts(len(player.city)) + (f", {points(score.total)}" if score.total else "")
        return f"{self.have(seat)} {built}, {gold(player.gold)} and {cards(len(player.hand))}."

    # Who is close to winning

    def by_size(self) -> list[int]:
        """Nearest to finishing first."""
        totals = self._totals()
        return sorted(self.state.seats, key=lambda seat: (self._to_go(seat), -totals[seat]))

    def alarm(self) -> str:
        """Nothing, unless the end is near."""
        return self.race() if self._to_go(self.by_size()[0]) <= CLOSE else ""

    def race(self) -> str:
        to_go = self._to_go(self.by_size()[0])
        nearest = [seat for seat in self.state.seats if self._to_go(seat) == to_go]
        if self.state.phase is Phase.OVER:
            return "The game is over."
        if not to_go and self.box.kids:
            return f"{self.have(*nearest)} a big city, so this may be the last round."
        if not to_go:
            return f"This is the last round. {self.have(*nearest)} finished a city."
        if not self.state.player(nearest[0]).city:
            return "Nobody has built a district yet."
        more = f"{'only ' * (to_go <= CLOSE)}{counted(to_go, 'more district')} to finish"
        if len(nearest) == len(self.state.seats):
            return f"Everyone needs {more}."
        needs = f"{self._subject(nearest, 'needs', 'need')} {more}"
        return f"{needs}." if to_go <= CLOSE else f"{needs}, and nobody is closer."

    def richest(self) -> str:
        purses = {seat: self.state.player(seat).gold for seat in self.state.seats}
        most = max(purses.values())
        richest = [seat for seat, purse in purses.items() if purse == most]
        if len(richest) == len(purses):
            return f"Everyone has {gold(most)}." if most else "Nobody has any gold."
        return f"{self.have(*richest)} the fullest purse{'s' * (len(richest) > 1)}, with {gold(most)}."

    def lead(self) -> str:
        totals = self._totals()
        best = max(totals.values())
        leaders = [seat for seat, total in totals.items() if total == best]
        if not best:
            return ""
        if len(leaders) == len(totals):
            return f"Everyone has {points(best)}."
        text = f"{self.have(*leaders)} the lead, with {points(best)}"
        if self.seat and self.seat not in leaders:
            return f"{text}, and {self.whose(self.seat)} city has {points(totals[self.seat])}."
        return f"{text}."

    def _totals(self) -> dict[int, int]:
        return {score.seat: score.total for score in city.scores(self.box, self.state)}

    def _to_go(self, seat: int) -> int:
        return max(0, city.goal(self.box, self.state) - len(self.state.player(seat).city))

    # What the listener can pay for

    def own_turn(self) -> Turn | None:
        turn = self.state.turn
        return turn if turn and turn.seat == self.seat else None

    def due(self) -> int:
        """Gold that the listener's own turn will still bring unasked, in time for building."""
        turn = self.own_turn()
        if turn is None:
            return 0
        extra = turn.character == "merchant" and turn.step is not Step.BUILD and not turn.action_only
        return city.income_due(self.state, turn) + extra

    def shortfall(self, card: str) -> int:
        """How much more gold the listener needs for it."""
        assert self.seat
        player, turn = self.state.player(self.seat), self.own_turn()
        cheaper = bool(self.box.kids and turn and turn.character == "king" and turn.step is not Step.BUILD)
        return max(0, city.price(self.box, player, card, cheaper) - player.gold - self.due())

    def has_room_for(self, card: str) -> bool:
        assert self.seat
        turn = self.own_turn()
        return city.has_room_for(self.box, self.state.player(self.seat), card, turn.character if turn else "")

    def gain(self, card: str) -> str:
        """What building it would bring besides its points, to follow "it"."""
        assert self.seat
        player = self.state.player(self.seat)
        fifth = not self.box.kids and city.missing_colors(player) == [DISTRICTS[card].color]
        gains = ["finishes your city"] * (self._to_go(self.seat) == 1) + ["adds your fifth color"] * fifth
        return listed(gains)

    def means(self, prompt: Prompt[Any] | None) -> list[str]:
        """The purse, and what it would build."""
        if self.seat is None or self.state.phase is Phase.OVER:
            return []
        player, due = self.state.player(self.seat), self.due()
        purse = f"{self.have(self.seat)} {gold(player.gold)}"
        if not self.you:
            purse += f" and {cards(len(player.hand))}"
        brings = (
            f", and this turn brings {due} more." if player.gold else f", but this turn brings {gold(due)}."
        )
        purse += brings if due else "."
        return [purse, *self._builds(prompt)] if self.you else [purse]

    def _builds(self, prompt: Prompt[Any] | None) -> list[str]:
        assert self.you
        hand, turn = self.state.player(self.you).hand, self.own_turn()
        if turn and (turn.action_only or turn.character in ("witch", "navigator")):
            return ["You cannot build in this turn."]
        if turn and city.builds_left(turn) <= 0:
            return ["You can build no more in this turn."]
        if not hand:
            return ["You have no cards to build."]
        fitting = sorted(filter(self.has_room_for, set(hand)), key=lambda card: (-self.box.cost(card), card))
        if not fitting:
            return ["Your city already has every district that is in your hand."]
        more = _ACTION_GOLD if not turn or _may_take_gold(turn, prompt) else 0
        now = [card for card in fitting if not self.shortfall(card)]
        then = [card for card in fitting if 0 < self.shortfall(card) <= more]
        found = [f"You can pay for {_some(now)}."] if now else []
        if then:
            when = "If you take 2 gold" if turn else "If you take 2 gold in your turn"
            found.append(f"{when}, you can {'also ' if now else ''}pay for {_some(then)}.")
        cheapest = min(fitting, key=self.shortfall)
        need = f"you need {self.shortfall(cheapest)} more gold for the {name(cheapest)}"
        return found or [sentence(f"{need}, the cheapest that you could build")]

    def before_picking(self) -> list[str]:
        """What bears on the choice of a character. Each one's income is in its label."""
        assert self.seat
        own = self.state.player(self.seat)
        if own.characters:  # a second pick, and nothing has changed since the first
            return [f"You already have the {name(card)}." for card in own.characters if card in CHARACTERS]
        found = [self.alarm(), self.lead(), f"You have {gold(own.gold)} and {cards(len(own.hand))}."]
        if own.hand:
            found.append(self._builds(None)[0])
        if any(player.gold > max(own.gold, _ACTION_GOLD) for player in self.state.players):
            found.append(self.richest())
        return [text for text in found if text]


def _may_take_gold(turn: Turn, prompt: Prompt[Any] | None) -> bool:
    """The step moves on only once the cards are drawn, so the prompt must tell whether that has begun."""
    why = prompt.about.why if prompt and isinstance(prompt.about, About) else ""
    drawing = prompt is not None and (prompt.kind == Kind.KEEP or why in ("choice", "deck"))
    return turn.step in (Step.BEGIN, Step.GATHER) and not (turn.borrowed or drawing)


def _some(dearest_first: list[str]) -> str:
    if len(dearest_first) <= _MOST_NAMED:
        return the(dearest_first, "or")
    named = [f"the {name(card)}" for card in dearest_first[: _MOST_NAMED - 1]]
    return listed([*named, counted(len(dearest_first) - len(named), "other card")], "or")
