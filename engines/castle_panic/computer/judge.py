"""Castle Panic's part in the search: what to imagine, what to try, and how a turn has come out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engines.castle_panic.board import FIELD, Space
from engines.castle_panic.box import Box
from engines.castle_panic.computer import player, scoring
from engines.castle_panic.computer.scoring import WEIGHTS, Board, Fact
from engines.castle_panic.computer.values import prize
from engines.castle_panic.engines_of_war import ammunition
from engines.castle_panic.prompts import REDO, Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.rules.showing import with_shown_hands
from engines.castle_panic.state import DrawReason, Engineer, Monster, Overlord, Phase, State
from engines.core import pile, search
from engines.core.prompt import DONE, Prompt, seat_option
from engines.core.rack import cards_in
from engines.core.search import LOST, Acting, Effort
from engines.core.setup import Level

_EFFORTS = {Level.NORMAL: Effort(width=1, positions=40), Level.STRONG: Effort(width=2, positions=130)}
_LAST_STAND = Effort(width=3, positions=450)
_HOPED, _DISCARDED = "hoped", "discarded"
"""Notes in an imagined state's counters: what unseen draws are worth, in hundredths, and a discard."""
_HIT_NOW, _PLAYED_NOW = 0.4, 0.1

Swap = tuple[int, str, str]
"""The partner, the card to give, and the card to take."""


def judge(box: Box[Play], state: State, prompt: Prompt[Any], level: Level) -> "Judge | None":
    plays = prompt.seat in box.defenders and state.racks[prompt.seat - 1] is not None and not state.chores
    return Judge(box, state, prompt, level) if plays else None


class Judge:
    def __init__(self, box: Box[Play], state: State, prompt: Prompt[Any], level: Level) -> None:
        self.effort = _EFFORTS[level]
        self.searches = state.turn.phase is Phase.PLAY and prompt.seat == state.turn.seat and not state.draws
        self.seat = prompt.seat
        self._box = box.imagined(f"turn {state.turns}", deals=False)
        self._rules = Referee(self._box)
        self._start = self._as_known(state)
        self._most = 3 if level is Level.STRONG else 1
        """How many trades and targets are tried."""
        self._boards: dict[Hashable, tuple[bool, Board]] = {}
        self._kinds: dict[Hashable, dict[str, Fact]] = {}
        self._draws: dict[str, float] = {}
        self._swaps: dict[Hashable, list[Swap]] = {}
        self._loads: dict[Hashable, bool] = {}

    def imagine(self, world: int) -> tuple[Acting[State], State]:
        return self._rules, self._start.copy()

    def try_harder(self) -> bool:
        self.effort, self._most = _LAST_STAND, 8
        self._swaps.clear()
        return True

    def settle(self, rules: Acting[State], state: State) -> search.Outlook:
        """A card that is owed stays undrawn, and counts as an average one."""
        if state.winners is not None:
            return search.Outlook(-LOST if self.seat in state.winners else LOST, is_over=True)
        play, notes = Play(self._box, state, seat=self.seat), state.counters
        is_sure = not state.draws and notes.keys() <= {_HOPED, _DISCARDED}
        for draw in state.draws:
            worth = max(self._draw_worth(play, deck) for deck in draw.decks) if draw.decks else 0
            notes[_HOPED] = notes.get(_HOPED, 0) + int(100 * worth * (1 if draw.seat == self.seat else 0.5))
            notes[_DISCARDED] = notes.get(_DISCARDED, 0) | (draw.reason is DrawReason.REPLACE)
        state.draws = []
        is_lost, board = self._after_move(play)
        score = (
            LOST * is_lost
            + board.worth
            + scoring.worth(self._holdings(play, board))
            + notes.get(_HOPED, 0) / 100
        )
        is_over = state.turn.phase is not Phase.PLAY
        line = notes.get(_DISCARDED, 0), bool(state.turn.trades)
        return search.Outlook(score if is_over else score + self._promise(play), is_over, is_sure, line)

    def facts(self) -> list[Fact]:
        """Of the position as it stands, for learning the weights."""
        play = Play(self._box, self._start, seat=self.seat)
        board = self._after_move(play)[1]
        return [*board.facts, *self._holdings(play, board)]

    def worth_trying(self, state: State, prompt: Prompt[Any]) -> Sequence[str]:
        if prompt.real:
            return ()
        ways: dict[str, Callable[[Play, Prompt[Any]], Sequence[str]]] = {
            Kind.ACTION: self._actions,
            Kind.DECK: self._deck,
            Kind.TARGET: self._targets,
            Kind.TASK: self._tasks,
            **dict.fromkeys((Kind.PARTNER, Kind.GIVE, Kind.TAKE), self._trades),
            **dict.fromkeys((Kind.DISCARD, Kind.AMMUNITION, Kind.PAY), self._cheapest),
            **dict.fromkeys((Kind.SCAVENGE, Kind.ORACLE), self._dearest),
            **dict.fromkeys((Kind.ARC, Kind.RING, Kind.WALL, Kind.FORTIFY, Kind.TOWER), self._sites),
            **dict.fromkeys((Kind.HIT_CARD, Kind.FACING, Kind.COLOR), _each),
        }
        way = ways.get(prompt.kind) if prompt.seat == self.seat else None
        options = way(Play(self._box, state, seat=self.seat), prompt) if way else None
        return (
            (options if self.searches else options[:1])
            if options
            else [player.choose(self._box, state, prompt)]
        )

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

    # Scoring

    def _after_move(self, play: Play) -> tuple[bool, Board]:
        """Whether the Monsters' move loses the game, and the board that it leaves."""
        state = play.state
        key = (
            *((each.likeness, each.halted) for each in state.monsters),
            (*state.walls,),
            (*state.fortified,),
            (*state.towers,),
            *state.equipment,
            *state.flames.items(),
            "rain-of-ice" in state.turn.used,
        )
        if key not in self._boards:
            moved = state.copy()
            moved.turn.phase, moved.turn.begun = Phase.MOVE, False
            search.play_action(self._rules, moved, partial(player.choose, self._box, moved))
            # If the move loses, the board before it shows which play came nearest to saving the game.
            is_lost = not moved.towers
            self._boards[key] = is_lost, Board(play if is_lost else Play(self._box, moved))
        return self._boards[key]

    def _holdings(self, play: Play, board: Board) -> list[Fact]:
        keep, work = play.state.keep, play.state.engineer
        kinds = self._kinds.setdefault(keep and work and (bool(keep.weapons), work.task, *work.committed), {})
        no_tokens = ("missing", float("missing" in play.turn.used))
        return [no_tokens, *scoring.works(play.state), *scoring.hands(play, board, kinds)]

    def _promise(self, play: Play) -> float:
        """Roughly what the rest of the turn could add, so that a trade is followed up."""
        state, cards = play.state, cards_in(play.state.racks[self.seat - 1])
        promise = _HIT_NOW * sum(
            bool(card.role and card.targets(play)) for card in map(self._box.cards.__getitem__, cards)
        )
        if state.keep and any(f"fire-{weapon}" not in state.turn.used for weapon in state.keep.weapons):
            in_sights = (
                each for each in state.monsters if each.ring in FIELD and each.color is state.keep.facing
            )
            promise += 0.3 * max(
                (each.health for each in in_sights if self._can_load(play, cards, each.space)), default=0
            )
        return promise

    def _can_load(self, play: Play, cards: list[str], space: Space) -> bool:
        key = (*cards, space)
        if key not in self._loads:
            self._loads[key] = ammunition.can_load(play, space)
        return self._loads[key]

    def _worth_now(self, play: Play, name: str) -> float:
        """In this seat's hand, with its turn's plays still to come."""
        card = self._box.cards[name]
        later = scoring.in_hand(play, self._after_move(play)[1], name, len(play.seats) - 1)
        if play.turn.seat != self.seat or play.turn.phase is Phase.DRAW_MONSTERS:
            return later
        if card.role:
            return max((later, *(_HIT_NOW + 0.2 * (each.ring is FIELD[-1]) for each in card.targets(play))))
        if card.deck == "resource":
            return max(later, self._resource_worth(play, name))
        return _HIT_NOW if scoring.kept(play, name)[0] != f"card.{name}" else max(later, 0) + _PLAYED_NOW

    def _draw_worth(self, play: Play, name: str) -> float:
        if name not in self._draws:
            deck, held = play.state.decks[name], play.hand().cards() if name == "resource" else {}
            cards = deck.unseen if deck.size else dict.fromkeys(deck.discards, 1)
            worths = (
                self._worth_now(play, card) * 0.5 ** held.get(card, 0) * n
                for card, n in sorted(cards.items())
            )
            self._draws[name] = sum(worths) / max(pile.size(cards), 1)
        return self._draws[name]

    def _resource_worth(self, play: Play, card: str) -> float:
        """Its share in the best task that could take it now."""
        work = play.state.engineer
        assert work is not None
        so_far = scoring.worth(fact for fact in scoring.works(play.state) if fact[0].startswith("paid"))
        if work.committed and work.task:
            needs = self._box.task_needs(play.state)
            return (self._task_worth(play, work.task) - so_far) / len(needs) if card in needs else -1
        tasks = (task for task in self._box.tasks.values() if card in task.cost)
        return max(0.6 * self._task_worth(play, task.id) / len(task.cost) for task in tasks)

    def _task_worth(self, play: Play, task: str) -> float:
        state = play.state
        assert state.keep is not None
        if task in self._box.obstacles:
            return WEIGHTS[f"equipment.met.{task}"]
        if not self._box.tasks[task].buildable(play):
            return 0
        if task == "wall":
            return WEIGHTS["wall"] + WEIGHTS["wall.early"] * scoring.time_left(state) - WEIGHTS["unwalled"]
        built = replace(state.keep, standing=True, weapons=[*state.keep.weapons, *[task] * (task != "keep")])
        before, after = (
            State(keep=keep, engineer=Engineer(), pile=state.pile) for keep in (state.keep, built)
        )
        return scoring.worth(scoring.works(after)) - scoring.worth(scoring.works(before))

    # What to try

    def _actions(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        state = play.state
        unfired = state.keep and any(f"fire-{weapon}" not in state.turn.used for weapon in state.keep.weapons)
        task = state.engineer and state.engineer.task
        useless = {
            "show-hand": True,
            "rotate": not unfired,
            "task": not task,
            "cancel-task": self._most <= 3
            and bool(task)
            and self._box.tasks[task or ""].buildable(play)
            and self._task_worth(play, task or "") > 0.9,
            "trade": "trade" in prompt.options and not self._best_swaps(play),
            "mortar": "brick" in prompt.options and not state.engineer,
        }
        return [option for option in prompt.options if not useless.get(option)]

    def _deck(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        return [max(prompt.options, key=partial(self._draw_worth, play))]

    def _targets(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        monsters = [each for each in prompt.options.values() if isinstance(each, Monster)]
        ranked = sorted(monsters, key=lambda each: -prize(play, each, about))
        return [
            each.id
            for each in ranked[: 1 if about.shared is not None and self._most <= 3 else self._most + 1]
        ]

    def _tasks(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        return sorted(prompt.options, key=lambda task: -self._task_worth(play, task))[: self._most + 1]

    def _sites(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        first = player.choose(self._box, play.state, prompt)
        about: Any = prompt.about
        piece = getattr(about, "piece", "")
        options = [*dict.fromkeys((first, *prompt.options))]
        if self._most > 3:
            return options
        is_aimed = piece in (*self._box.weapons, *self._box.cards) and piece != "teleport"
        return options[: self._most + 1 if is_aimed else 2 if prompt.kind == Kind.WALL else 1]

    def _cheapest(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        cards = sorted((each for each in prompt.options if each != DONE), key=partial(self._worth_now, play))
        if DONE in prompt.options and prompt.kind == Kind.DISCARD:
            return (
                cards[:1]
                if cards and self._worth_now(play, cards[0]) < self._draw_worth(play, "castle")
                else [DONE]
            )
        return cards[: self._most if self._most > 3 and prompt.kind == Kind.AMMUNITION else 1]

    def _dearest(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        if self._box.pooled:  # only these are known to be among the discards
            return [card for card in prompt.options if card in play.state.seen_discards][:1] or [""]
        return sorted(prompt.options, key=lambda card: -self._worth_now(play, card))[: self._most]

    def _trades(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        if prompt.kind == Kind.PARTNER and about:  # to stand together
            return [*prompt.options][: self._most]
        swaps = self._best_swaps(play) if play.turn.seat == self.seat else []
        if prompt.kind == Kind.PARTNER:
            return [*dict.fromkeys(seat_option(partner) for partner, _, _ in swaps)]
        swaps = [each for each in swaps if each[0] == about.partner]
        if prompt.kind == Kind.GIVE:
            return [*dict.fromkeys(give for _, give, _ in swaps)]
        return [take for _, give, take in swaps if give == about.give] or self._cheapest(play, prompt)

    def _best_swaps(self, play: Play) -> list[Swap]:
        """By what each card is worth in its new hand and in its old."""
        state = play.state
        key = (state.turn.trades, *(tuple(rack or ()) for rack in state.racks))
        if key in self._swaps:
            return self._swaps[key]
        later = partial(scoring.in_hand, play, self._after_move(play)[1])
        mine = {card: self._worth_now(play, card) for card in play.hand().cards()}
        gains: dict[Swap, float] = {}
        for turn, partner in enumerate(play.seats[1:]):
            gifts = {card: later(card, turn) - worth for card, worth in mine.items()}
            for take in dict.fromkeys(cards_in(state.racks[partner - 1])):
                usable = not self._box.cards[take].role and self._box.cards[take].playable(play)
                gain = self._worth_now(play, take) - later(take, turn) + self._need(play, take) * usable
                if others := [card for card in gifts if card != take]:
                    give = max(others, key=gifts.__getitem__)
                    gains[partner, give, take] = gain + gifts[give]
        ranked = sorted(gains, key=lambda swap: -gains[swap])
        self._swaps[key] = (
            ranked if self._most > 3 else [each for each in ranked[: self._most] if gains[each] > 0.03]
        )
        return self._swaps[key]

    def _need(self, play: Play, card: str) -> float:
        """A card that works anywhere is wanted now if a Monster is about to break something."""
        near = (
            each for each in self._box.cards[card].targets(play) if each.ring not in (*FIELD[:2], "forest")
        )
        return 0.15 + 0.2 * max((each.health for each in near), default=0)


def _each(_play: Play, prompt: Prompt[Any]) -> list[str]:
    return [option for option in prompt.options if option != REDO]
