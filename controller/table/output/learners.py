"""The guide follows the player: who is being taught, what each has heard, and where it is said to them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from controller.table.game.request import has_own_name
from controller.table.game.saved_games import SavedGames
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor, rule_lesson, tips
from controller.table.storage.database import StorageError
from engines.core.english import listed
from engines.core.event import Viewer
from engines.core.line import Line
from engines.core.setup import SeatKind


class Learners:
    """A player with no setting of their own follows the table's, and shares what the room has been taught."""

    def __init__(self, tutor: Tutor, games: SavedGames, speech: Speech) -> None:
        self._tutor = tutor
        self._games = games
        self._speech = speech
        self._players = speech.manner.players
        self._asked: Viewer = None
        """The seat whose answer the next news will follow."""

    def is_guided(self, seat: int) -> bool:
        own = self._players.named(self._name(seat)).guided
        return self._tutor.guides_everyone if own is None else own

    def guide(self, seat: int, guided: bool) -> None:
        """Turning it on starts that player's lessons afresh."""
        self._remember({seat: {"guided": guided, "taught": ()}})

    def follow_table(self) -> None:
        """The table's setting has been changed by hand, which is meant for all who are playing."""
        if self._games.current:
            self._remember({seat: {"guided": None, "taught": ()} for seat in self.people})

    def meet(self) -> list[str]:
        """For a new game, before its players are remembered: a newcomer among regulars gets the guide."""
        self._asked, setup, regulars = None, self._games.game.setup, self._players.regulars()
        named = [seat for seat in setup.numbers if has_own_name(setup.seat(seat), seat)]
        new = [seat for seat in named if self._name(seat) not in regulars]
        if not new or new == named:
            return []
        with suppress(StorageError):  # the game itself is saved
            self._remember({seat: {"guided": True} for seat in new})
            return [f"The guide is on for {listed(map(self._name, new))}, new at this table."]
        return []

    def follow_line(self, line: Line, went_to: Viewer) -> None:
        """Teach the rule behind a public line, to those who heard it."""
        if lesson := rule_lesson(self._games.game, line.rule):
            self._teach(*lesson, [went_to] if went_to else self.people)

    def follow_prompt(self) -> None:
        """Tell whoever is asked how to answer. One who missed the opening words first hears the aim."""
        game = self._games.game
        assert game.prompt and game.question
        self._asked = game.prompt.seat
        seats = [self._asked] if self._asked in self.people else self.people
        if self._players.named(self._name(self._asked)).guided and (aim := rule_lesson(game, "goal")):
            self._teach(*aim, seats)
        for lesson in tips(game.prompt, game.question, game.setup.cards):
            if self._teach(*lesson, seats, is_own=True):
                return

    def _teach(self, key: str, text: str, seats: Sequence[int], *, is_own: bool = False) -> bool:
        """The room is taught what all its players lack. Whoever has no channel hears the rest in turn."""
        channel, lacking = self._speech.channels.of, [seat for seat in seats if self._lacks(seat, key)]
        if not lacking:
            return False
        is_for_all = all(self._lacks(seat, key) for seat in self.people)
        if (is_for_all and not is_own and seats == self.people) or any(
            channel(seat) is None and (is_for_all or seat == self._asked) for seat in lacking
        ):
            self._speech.announce(text)
            self._note(key, [seat for seat in self.people if self._lacks(seat, key)], in_room=True)
            return True
        reached = [seat for seat in lacking if channel(seat)]
        for seat in reached:
            self._speech.announce(text, seat)
        self._note(key, reached, in_room=False)
        return bool(reached)

    def _lacks(self, seat: int, key: str) -> bool:
        name = self._name(seat)
        player, tutor = self._players.named(name), self._tutor
        if player.guided is not None:
            return player.guided and key not in player.taught
        return tutor.guides_everyone and not (tutor.has_taught(key) or tutor.has_taught(f"{key} to {name}"))

    def _note(self, key: str, seats: Sequence[int], *, in_room: bool) -> None:
        players = {seat: self._players.named(self._name(seat)) for seat in seats}
        for seat in (seat for seat, player in players.items() if player.guided is None):
            self._tutor.first_time(key if in_room else f"{key} to {self._name(seat)}")
        if own := {seat: {"taught": (*each.taught, key)} for seat, each in players.items() if each.guided}:
            with suppress(StorageError):  # at worst it is heard twice
                self._remember(own)

    def _remember(self, changes: Mapping[int, Mapping[str, Any]]) -> None:
        """All the seats, so that New game still offers these players in their order."""
        self._players.remember_all(
            {self._name(seat): changes.get(seat, {}) for seat in reversed(self.people)}
        )

    @property
    def people(self) -> list[int]:
        setup = self._games.game.setup
        return [seat for seat in setup.numbers if setup.seat(seat).kind is not SeatKind.COMPUTER]

    def _name(self, seat: int) -> str:
        return self._games.game.setup.seat(seat).name
