"""Players who lay their pieces on their own pads, and press only when that will not do."""

from typing import NamedTuple

from engines.catalog import GAMES
from tests.by_hand.scripts import Answer

_NO_MORE = {("action", "done"), ("call", "nobody"), ("action", "take-gold"), ("defend", "done")}
_DEFENSES = ("water", "crucible", "wizard", "jacko")


class Input(NamedTuple):
    answer: Answer
    is_piece: bool
    count: int
    first_line: int
    """The place in `ears.utterances` of the first line that it caused."""


class Players:
    def __init__(self, rig, script):
        self.rig, self.script, self.inputs = rig, script, []
        self._pieces = GAMES[rig.state["game"]].pieces
        self._game = rig.table._parts.games.game
        self._given = 0

    def play(self, between=lambda: None):
        """Every input must lead the table along the script."""
        while self._given < len(self.script):
            between()
            self.rig.now += 1
            first, before = len(self.rig.ears.utterances), self.rig.state["revision"]
            answer = self._piece_ahead() or self.script[self._given]
            is_piece = answer.option in self._pieces and answer.kind not in (
                "victim",
                "character",
                "keep",
                "scavenge",
            )
            if is_piece or (answer.kind == "facing" and answer is not self.script[self._given]):
                count, said = 1, self.rig.lay_at(answer.holder, answer.option)
            else:
                count, said = self._press(answer)
            assert self.rig.state["revision"] == before + 1, (answer, said)
            self.inputs.append(Input(answer, is_piece, count, first))
            if self._game.step.answers == ("task",) != (answer.option,):  # a lone Resource asks first
                self.inputs.append(
                    Input(answer._replace(kind="task"), False, 1, len(self.rig.ears.utterances))
                )
                self.rig.press_at(answer.seat, "select")
                assert self._game.step.answers[1:] == (answer.option,)
                self._given += 1
            else:
                self._follow(said)
        assert self.rig.state["result"]
        return self

    def _follow(self, said):
        answers = list(self._game.step.answers)
        expected = [each.option for each in self.script[self._given : self._given + len(answers)]]
        assert answers == expected, said
        self._given += len(answers)

    def _press(self, answer):
        """On the keypad of the seat that is asked: Done, Select for the first choice, or the number."""
        conversation = self.rig.table._conversations.of(answer.seat)
        chooser, presses = conversation.chooser, []
        if answer.option == "done":
            presses = ["done"]
        elif answer.option == chooser.selected():
            presses = ["select"]
        before, said = self.rig.state["revision"], ""
        for count, key in enumerate([*(presses or chooser.keys[answer.option]), "select"], 1):
            said += self.rig.press_at(answer.seat, key)
            if self.rig.state["revision"] > before:
                return count, said
        return 0, said

    def _piece_ahead(self):
        """The next piece that someone would lay, if it says all that comes before it."""
        now, *later = self.script[self._given : self._given + 40]
        if self._game.step.waiting:
            return None
        if (now.option, now.kind) == ("trade", "action") or now.kind == "partner":
            return (
                next((each for each in later[:3] if each.kind == "take"), None)
                if self._is_scanned_trade(later)
                else None
            )
        if (now.kind, now.option) == ("action", "rotate"):  # the dial, or a color's card
            return later[0]
        if (now.kind, now.option) not in _NO_MORE:
            return None
        goal = next((each for each in later if not self._goes_without_saying(now, each)), None)
        return goal if goal and goal.option in self._pieces and self._says(now, goal) else None

    def _is_scanned_trade(self, later):
        return any(each.kind == "give" for each in later[:2])

    def _goes_without_saying(self, now, later):
        if self._game.id == "kastles":
            return False
        if "citadels" not in self._game.id:
            return later.kind in ("victim", "weapon") and later.turn == now.turn
        same_turn = later.turn == now.turn and later.kind == "action" and later.option == "done"
        return same_turn or (later.option == "nobody" and later.why != "last")

    def _says(self, now, goal):
        if self._game.id == "kastles":
            if now.kind == "defend":
                return not now.private and goal.why == "fallen-wall" and goal.option not in _DEFENSES
            return (
                goal.kind == "action"
                and goal.seat == now.seat % len(self._game.setup.seats) + 1
                and not now.private
            )
        if "citadels" not in self._game.id:
            return goal.kind == "token" and goal.turn == now.turn
        if goal.kind in ("action", "build"):
            return now.option == "take-gold" and goal.turn == now.turn
        is_own_gold = now.option == "take-gold" and self._game.setup.seat(now.seat).kind == "tracked"
        murdered = goal.option == self._game.public_view["murdered"]
        return goal.kind == "call" and not (is_own_gold or murdered)
