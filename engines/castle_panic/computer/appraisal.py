"""What a position is worth to the defenders, and what it would be worth with other cards in the hands."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from engines.castle_panic.board import COLORS
from engines.castle_panic.box import Box
from engines.castle_panic.computer import player
from engines.castle_panic.computer.facts import Board, Foe, setting, weapon_bits
from engines.castle_panic.computer.hands import Hand, Holdings, Moment, Sorter
from engines.castle_panic.computer.network import Fact, network
from engines.castle_panic.rules.exchanges import barring
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.state import Phase, Stage, State
from engines.core import search
from engines.core.rack import cards_in


class _Known(NamedTuple):
    board: Board
    total: int
    """The network's, for its facts."""
    scores: dict[Hashable, float]
    """For each set of hands."""


class Appraiser:
    """For one decision. It remembers the boards that it has seen, since many plays lead to the same."""

    def __init__(self, box: Box[Play]) -> None:
        self.box, self.network, self.sorter = box, network(), Sorter(box)
        self._rules = Referee(box)
        self._settings: dict[int, int] = {}
        self._boards: dict[Hashable, _Known] = {}
        self._foes: dict[Hashable, Foe] = {}
        self._moves: dict[Hashable, State] = {}

    def now(self, state: State, *, moved: bool = False) -> "Appraisal":
        return Appraisal(self, state, self._board(state, moved))

    def after_move(self, state: State) -> "Appraisal":
        return Appraisal(self, state, self._board(self.moved(state), True))

    def moved(self, state: State) -> State:
        """As the Monsters' move would leave it. Only its board and its winners are to be read."""
        key = _key(state)
        if key not in self._moves:
            moved = self._moves[key] = state.copy()
            moved.turn.phase, moved.turn.begun, moved.draws = Phase.MOVE, False, []
            search.play_action(self._rules, moved, partial(player.choose, self.box, moved))
        return self._moves[key]

    def _board(self, state: State, moved: bool) -> _Known:
        key = _key(state), moved
        if key not in self._boards:
            play, size = Play(self.box, state), state.pile_size
            if size not in self._settings:
                self._settings[size] = self.network.add(setting(play))
            board = Board(play, moved, self._foes)
            self._boards[key] = _Known(board, self._settings[size] + self.network.add(board.facts), {})
        return self._boards[key]


def _key(state: State) -> Hashable:
    keep, work = state.keep, state.engineer
    return (
        *[(each.likeness, each.halted) for each in state.monsters],
        (*state.walls, 0, *state.fortified, 0, *state.towers),
        *state.equipment,
        *state.flames.items(),
        keep and work and (keep.standing, *keep.weapons, work.task, *work.committed),
        "rain-of-ice" in state.turn.used,
    )


class Appraisal:
    """One board with the hands of `state`. Scores are the log-odds of a win."""

    def __init__(self, appraiser: Appraiser, state: State, known: _Known) -> None:
        self._appraiser = appraiser
        self._board, self._total, self._scores = known
        self._play = play = Play(appraiser.box, state)
        seats = play.seats
        self.seats = [*seats[1:], seats[0]] if known.board.moved else seats
        self._hands = [appraiser.sorter.hand(cards_in(state.racks[seat - 1])) for seat in self.seats]
        self.moment = _moment(play)

    def score(self, moment: Moment | None = None, hands: Sequence[Hand] | None = None) -> float:
        key = (moment or self.moment, *[hand.names for hand in hands or self._hands])
        if (score := self._scores.get(key)) is None:
            net = self._appraiser.network
            total = self._total + net.add(self._holdings(moment, hands))
            score = self._scores[key] = net.score(total, self._board.moved)
        return score

    def facts(self) -> list[Fact]:
        """All that the score rests on, for learning."""
        return [*setting(self._play), *self._board.facts, *self._holdings(None, None)]

    def cards(self, seat: int) -> list[str]:
        """One of each."""
        return [*dict.fromkeys(self._hands[self.seats.index(seat)].names)]

    def changed(self, *changes: tuple[int, Iterable[str], Iterable[str]]) -> list[Hand]:
        """The hands, if each of these seats lost some cards and gained others."""
        hands = self._hands.copy()
        for seat, lost, gained in changes:
            place = self.seats.index(seat)
            names = [*hands[place].names, *gained]
            for card in lost:
                names.remove(card)
            hands[place] = self._appraiser.sorter.hand(names)
        return hands

    def best_deck(
        self, decks: Iterable[str], moment: Moment, hands: Sequence[Hand] | None = None
    ) -> tuple[float, str]:
        """For the next of the cards that are owed, at a glance. A real choice needs `after_drawing`."""
        return max((self.score(moment._replace(next_deck=deck), hands), deck) for deck in decks)

    def after_drawing(self, deck: str, owed: int) -> float:
        """The mean over every card that the deck could give, as the first of those that are owed."""
        state, moment = self._play.state, self.moment._replace(owed=owed - 1)
        cards = state.decks[deck]
        heap = cards.unseen if cards.has_cards() else Counter(cards.discards)
        hands = {card: self.changed((state.turn.seat, (), [card])) for card in sorted(heap)}
        total = sum(heap[card] * self.score(moment, hands[card]) for card in hands)
        return total / sum(heap.values()) if heap else search.LOST

    def _holdings(self, moment: Moment | None, hands: Sequence[Hand] | None) -> list[Fact]:
        has_engines = self._play.state.keep is not None
        return Holdings(self._board, hands or self._hands, moment or self.moment, has_engines).facts


def _moment(play: Play) -> Moment:
    state = play.state
    turn, keep = state.turn, state.keep
    stages, used = turn.stages, turn.used
    others = tuple("wizard" in draw.decks for draw in state.draws if draw.seat != turn.seat)
    return Moment(
        Stage.DISCARD in stages and not barring(play, Stage.DISCARD),
        Stage.TRADE in stages and turn.trades < play.box.trades and not barring(play, Stage.TRADE),
        "missing" in used,
        "berserk" in used,
        weapon_bits([each for each in play.box.weapons if f"fire-{each}" in used]) if keep and used else 0,
        COLORS.index(keep.facing) if keep and "rotate" in used else None,
        len(state.draws) - len(others),
        "castle",
        others,
        play.hand_size,
        "barbarian" in state.decks["castle"].discards,
    )
