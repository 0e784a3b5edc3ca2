"""Castle Panic's part in the search: what to imagine, and how a turn has come out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engines.castle_panic.board import Ring
from engines.castle_panic.box import Box
from engines.castle_panic.computer.appraisal import Appraiser
from engines.castle_panic.computer.choices import Breadth, Choices
from engines.castle_panic.prompts import Drawing, Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.rules.showing import with_shown_hands
from engines.castle_panic.state import DrawReason, Overlord, Phase, State
from engines.core import pile
from engines.core.event import Tell
from engines.core.prompt import Prompt, named
from engines.core.rack import cards_in
from engines.core.search import LOST, Acting, Effort, Outlook
from engines.core.setup import Level

_EFFORTS = {
    Level.NORMAL: (Effort(width=1, positions=40), Breadth(swaps=1, targets=2, sites=1, loads=1)),
    Level.STRONG: (Effort(width=3, positions=140), Breadth(swaps=3, targets=5, sites=2, loads=1)),
}
_LAST_STAND = Effort(width=1, positions=220), Breadth(swaps=99, targets=3, sites=2, loads=2)
_HOPES, _DECK, _TOLLS = _NOTES = "hopes", "replaced from ", "tolls"
"""In an imagined state's counters: the cards that it would have drawn, a discard's deck, and its tolls."""
_TOLL = 0.01
"""Each action costs one, so that nobody has to listen to a play that gains next to nothing."""
_CANCELING = 50
"""The tolls for canceling a task, which a Resource for a new one pays back."""
_HOPE = 0.05
"""What a card that is still to be drawn adds to a finished turn. If that is lost, it is worth far more."""
_FOE_WINS, _FRIEND_WINS = 2 * LOST, 5.0


def judge(box: Box[Play], state: State, prompt: Prompt[Any], level: Level) -> "Judge | None":
    plays = prompt.seat in Play(box, state).seats and state.racks[prompt.seat - 1] is not None
    return Judge(box, state, prompt, level) if plays and not state.chores else None


def deck_to_draw(box: Box[Play], state: State, prompt: Prompt[Any]) -> str | None:
    """The strong player's choice, at a question for a deck or for a real card from one of several."""
    about = prompt.about
    if not isinstance(about, Drawing) or len(about.decks) < 2 or about.reason is DrawReason.DEAL:
        return None
    asked = replace(prompt, kind=Kind.DECK, options=named(about.decks), real=False)
    strong = judge(box, state, asked, Level.STRONG)
    return strong.worth_trying(strong.imagine(0)[1], asked)[0] if strong else None


def awaits_cards(imagined: State) -> bool:
    return _HOPES in imagined.counters


def deck_for_discard(imagined: State) -> str | None:
    return next((note.removeprefix(_DECK) for note in imagined.counters if note.startswith(_DECK)), None)


class _Rules(Referee):
    async def act_on(self, state: State, tell: Tell, chosen: str) -> None:
        tolls, card = state.counters.get(_TOLLS, 0), self.box.cards.get(chosen)
        if card and card.deck == "resource":
            tolls %= _CANCELING
        state.counters[_TOLLS] = tolls + (_CANCELING if chosen == "cancel-task" else 1)
        await self.act(state, tell, chosen)


class Judge:
    def __init__(self, box: Box[Play], state: State, prompt: Prompt[Any], level: Level) -> None:
        self.effort, breadth = _EFFORTS[level]
        self.seat = prompt.seat
        is_own_turn = state.turn.phase is Phase.PLAY and prompt.seat == state.turn.seat
        self.searches = is_own_turn and not state.draws and prompt.kind != Kind.ORACLE
        self._box = box.imagined(f"turn {state.turns}", deals=False)
        self.appraiser = Appraiser(self._box)
        self._rules = _Rules(self._box)
        self._start = self._as_known(state)
        self._in_danger = self.searches and self._loses(self._start)
        self._is_last_stand = False
        self._choices = Choices(self.appraiser, self.seat, breadth, in_danger=self._in_danger)

    def imagine(self, world: int) -> tuple[Acting[State], State]:
        return self._rules, self._start.copy()

    def try_harder(self) -> bool:
        self.effort, breadth = _LAST_STAND
        self._is_last_stand = True
        self._choices = Choices(self.appraiser, self.seat, breadth, in_danger=True)
        return True

    def worth_trying(self, state: State, prompt: Prompt[Any]) -> Sequence[str]:
        return () if prompt.real else self._choices.among(Play(self._box, state, seat=self.seat), prompt)

    def settle(self, rules: Acting[State], state: State) -> Outlook:
        """A card that is owed stays undrawn. The plan pauses there, unless it must be sure of a rescue."""
        notes = state.counters
        is_sure = not state.draws and all(note.startswith(_NOTES) for note in notes)
        if state.winners is not None:
            return Outlook(self._ending(state), True, is_sure)
        if state.turn.phase is not Phase.PLAY:
            return Outlook(self._at_end(state) - _TOLL * notes.get(_TOLLS, 0), True)
        now = self.appraiser.now(state)
        if draws := [draw for draw in state.draws if draw.seat == self.seat and draw.decks]:
            score, _ = now.best_deck(draws[0].decks, now.moment)
            notes[_HOPES] = notes.get(_HOPES, 0) + len(draws)
            if draws[0].reason is DrawReason.REPLACE and len(draws[0].decks) > 1:
                notes[_DECK + max(draws[0].decks, key=partial(now.after_drawing, owed=len(draws)))] = 1
        else:
            score = now.score()
        pauses, state.draws = bool(state.draws) and not self._in_danger, []
        if self._is_last_stand:
            return Outlook(score + self._relief(state), False, is_sure, self._line(state))
        work = state.engineer  # tasks score alike until they are begun, so each needs a line of its own
        line = self._in_danger and _HOPES in notes, (work and not work.committed and work.task) or None
        return Outlook(score, pauses, is_sure, line, pauses)

    def _ending(self, state: State) -> float:
        winners = state.winners or ()
        if self.seat in winners:
            return -LOST + len(state.towers)
        return _FRIEND_WINS if any(seat in self._box.defenders for seat in winners) else _FOE_WINS

    def _loses(self, state: State) -> bool:
        moved = self.appraiser.moved(state)
        return moved.winners is not None and self._ending(moved) < 0

    def _at_end(self, state: State) -> float:
        moved, hopes = self.appraiser.moved(state), state.counters.get(_HOPES, 0)
        if moved.winners is None:
            return self.appraiser.after_move(state).score() + _HOPE * hopes
        if self._loses(state):  # the board before the move shows which play came nearest to saving the game
            return LOST + self.appraiser.now(state).score() + hopes
        return self._ending(moved) - 0.5

    def _relief(self, state: State) -> float:
        """In a last stand, all that counts is to get nearer to surviving the move."""
        near = (Ring.SWORDSMAN, Ring.CASTLE)
        health = sum(each.health + sum(each.crew) for each in state.monsters if each.ring in near)
        return -health if self._loses(state) else 100

    def _line(self, state: State) -> tuple[object, ...]:
        """A trade, a task or a turn of the Keep is no help until it is followed up."""
        seat, work = self.seat - 1, state.engineer
        gained = set(state.racks[seat] or ()) - set(self._start.racks[seat] or ()) - {None}
        return frozenset(gained), work and work.task, state.keep and state.keep.facing

    def _as_known(self, real: State) -> State:
        """Hidden hands go back into their decks, where for all this seat knows they may be."""
        state = with_shown_hands(Play(self._box, real)).state.copy()
        state.counters, state.on_top = {}, []
        state.overlord = state.overlord and Overlord()
        for seat, rack in enumerate(state.racks, 1):
            if self._box.hidden_hands and seat != self.seat and rack:
                for card in cards_in(rack):
                    pile.put(state.decks[self._box.cards[card].deck].unseen, card)
                rack.clear()
        return state
