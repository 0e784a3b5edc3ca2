"""Where every input ends up: it changes the game, and then says and shows what happened."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from controller.table.api import RefusedError
from controller.table.game.holders import Holders
from controller.table.game.open_game import News, OpenGame
from controller.table.game.request import read_request
from controller.table.game.saved_games import SavedGames
from controller.table.game.seats import Seats
from controller.table.input.dialog import Dialog, Menu
from controller.table.output import documents
from controller.table.output.chooser import Chooser
from controller.table.output.crier import Crier
from controller.table.output.tutor import Tutor
from controller.table.ports import Watcher
from controller.table.storage.database import NewerFormatError, StorageError
from controller.table.storage.records import Records
from controller.table.tags.registry import Tags
from engines.core.event import Viewer
from engines.core.line import Line, Sound, Verbosity
from engines.core.prompt import Use
from engines.core.setup import Json

NO_GAME = "No game is running. Press Select for the menu."


class IllegalMoveError(RefusedError):
    """A refusal by the rules, which may be for one seat's ears."""

    def __init__(self, line: Line, seat: Viewer = None) -> None:
        super().__init__(line.text)
        self.line = line
        self.seat = seat


@dataclass
class Memory:
    """What the controls remember from one input to the next."""

    look_next: bool = False
    helping: bool = False
    unknown_uid: str | None = None
    asked: tuple[str, int, int] = ("", 0, 0)
    """The last topic, the revision that it was asked at, and the part of its answer that was given."""
    prompted: tuple[str, int] = ("", 0)
    """The kind and seat of the last prompt."""
    shown: dict[str, Json] = field(default_factory=dict)


class Desk:
    """Used only on the table's thread."""

    def __init__(self, records: Records, crier: Crier, watchers: Sequence[Watcher]) -> None:
        self.records = records
        self.crier = crier
        self.shelf = SavedGames(records)
        self.tags = Tags(records)
        self.tutor = Tutor(records)
        self.memory = Memory()
        self.chooser = Chooser({})
        self.dialog: Dialog | None = None
        self.holders: Holders | None = None
        self.menu_serial = 0
        self.at_table = True
        """Whether the input in hand came from the table's own controls, rather than from a phone."""
        self.address = ""
        """Where phones find the table, to be spoken on request."""
        self._watchers = watchers

    @property
    def sitting(self) -> OpenGame:
        if self.shelf.sitting is None:
            raise RefusedError(NO_GAME)
        return self.shelf.sitting

    @property
    def menu(self) -> Menu | None:
        return self.dialog.menu if self.dialog else None

    @property
    def listener(self) -> Viewer:
        """Who hears about the current prompt: everyone, unless it is private."""
        prompt = self.shelf.sitting and self.shelf.sitting.prompt
        return prompt.seat if prompt and prompt.private else None

    @property
    def asker(self) -> Viewer:
        """The seat that the table's own controls speak for: the one that is being asked."""
        prompt = self.shelf.sitting and self.shelf.sitting.prompt
        return prompt.seat if prompt else None

    def prefer(self, **changes: object) -> None:
        if changes:
            self.records.prefer(**changes)
        preferences = self.records.preferences
        self.crier.verbosity = preferences.verbosity
        self.crier.voice.configure(rate=preferences.rate, volume=preferences.volume)

    def wake(self) -> None:
        """At power-on: take up the saved game, or say that the table is ready for one."""
        self.prefer()
        if self.records.database.damaged:
            self.crier.announce(
                Line("The file of tags and settings was damaged. Its backup is in use, if it had one.")
            )
        number = self.records.current_game
        if number is not None:
            try:
                self.resume_game(number)
                return
            except NewerFormatError:
                raise
            except StorageError as error:
                self.crier.announce(Line(str(error)))
                self.shelf.give_up_saved_game()
        self.crier.announce(
            Line("The table is ready. Press Select for the menu, or start a game from a phone.")
        )

    def start_game(self, request: Json) -> None:
        entered = self.records.box_values
        news = self.shelf.start(read_request(request, entered, self.records.tags()))
        self._seat_players()
        game = self.sitting.game
        notes = [
            f"This game starts from a chosen {key}."
            for key in ("seed", "position")
            if request.get(key) is not None
        ]
        stand_ins = any(not value.confirmed and key not in entered for key, value in game.box_values.items())
        if stand_ins and self.tutor.first_time(f"stand-ins:{game.id}"):
            notes.append("Some numbers are stand-ins. Enter the printed ones under Box values in the menu.")
        self._tell([*(News(Line(note)) for note in notes), *news])

    def resume_game(self, number: int) -> None:
        news = self.shelf.resume(number)
        self._seat_players()
        sitting = self.sitting
        recap = [Line(f"Resuming {sitting.game.title}."), *sitting.engine.narrator.recap(sitting.state)]
        self._tell([*news, *map(News, recap)], in_full=True)

    def end_game(self) -> None:
        unfinished = self.sitting.prompt is not None
        self.shelf.put_away()
        self._seat_players()
        self._tell([News(Line("The game is put away." + (" It can be resumed." if unfinished else "")))])

    def answer(self, attempt: str, uid: str | None = None) -> None:
        """Answer the prompt with an option, or with a piece or verb that stands for some."""
        sitting = self.sitting
        prompt = sitting.prompt
        if prompt is None:
            raise RefusedError("The game is over. Start another from the menu, or Undo.")
        answers = (attempt,) if attempt in prompt.options else prompt.shortcuts.get(attempt)
        if answers is None:
            raise IllegalMoveError(
                sitting.engine.narrator.refusal(sitting.state, prompt, attempt), self.listener
            )
        if uid and sitting.is_spent(uid, attempt):
            again = "That very piece has just been used. Lay another copy, or choose it with Next and Select."
            raise IllegalMoveError(Line(again), self.listener)
        if sitting.match.correcting and prompt.private and not self.at_table:
            raise RefusedError("That corrects a hidden card, so do it at the table.")
        news = sitting.play(answers, (uid, attempt) if uid else None)
        if self.holders and uid and prompt.private and prompt.use is Use.DRAW:
            self.holders.drew(uid, prompt.seat, attempt)
        elif self.holders and uid:
            self.holders.laid(uid)
        self._tell(news, sound=Sound.ACCEPTED)

    def undo(self) -> None:
        sitting = self.sitting
        if not sitting.can_undo:
            raise RefusedError("There is nothing to undo.")
        if sitting.step.secret and not self.at_table:
            raise RefusedError("That involved a hidden card, so press Undo at the table.")
        self._go_to(sitting.file.current - 1, f"Undid {sitting.step.label}.")

    def redo(self) -> None:
        sitting = self.sitting
        if not sitting.can_redo:
            raise RefusedError("There is nothing to redo.")
        number = sitting.file.current + 1
        self._go_to(number, f"Redid {sitting.file.step(number).label}.")

    def leave_choice(self) -> None:
        if not self.sitting.step.half_made:
            raise RefusedError("No choice is half made.")
        self._go_to(self.sitting.before_choice(), "Canceled.")

    def correct(self) -> None:
        if self.sitting.match.correcting:
            raise RefusedError("A correction is under way. Finish it, or press Back.")
        self._tell(self.sitting.begin_correction(), in_full=True)

    def toggle_look(self) -> None:
        self.memory.look_next = not self.memory.look_next
        self.crier.reply("Look. Lay a piece." if self.memory.look_next else "Look is off.")

    def say_prompt(self, *, in_full: bool = True) -> None:
        """Its cue as it comes up; the whole question when people have lost the thread."""
        sitting = self.shelf.sitting
        if sitting is None or sitting.prompt is None or sitting.question is None:
            if in_full or sitting:
                self.crier.reply("The game is over. Press Select for the menu." if sitting else NO_GAME)
            return
        prompt, question = sitting.prompt, sitting.question
        if in_full or prompt.private:
            self.crier.reply(question.text)
        again, self.memory.prompted = (
            self.memory.prompted == (prompt.kind, prompt.seat),
            (prompt.kind, prompt.seat),
        )
        cue = (question.again if again else None) or question.cue
        if cue and (prompt.private or not in_full):
            self.crier.reply(cue, self.listener)
            self._teach(cue, self.listener)
        if question.lists:
            offer = self.chooser.offer(question.short)
            self.crier.reply(offer.at(Verbosity.FULL) if in_full else offer, self.listener)
        if tip := self.tutor.tip_for(prompt, question):
            self.crier.announce(tip)

    def state(self, viewer: Viewer) -> Json:
        return documents.state(self.shelf.sitting, self.shelf.revision, viewer)

    def table(self) -> Json:
        return documents.table(self.shelf.sitting, self.crier.seats, self.menu, self.menu_serial)

    def publish(self) -> None:
        """Show the watchers whatever has changed."""
        self.crier.show_lines()
        shown = self.memory.shown
        if (table := self.table()) != shown.get("table"):
            shown["table"] = table
            for watcher in self._watchers:
                watcher.on_table(table)
        if "state" not in shown or shown["state"]["revision"] != self.shelf.revision:
            shown["state"] = self.state(None)
            for watcher in self._watchers:
                watcher.on_state(shown["state"])

    def _seat_players(self) -> None:
        sitting = self.shelf.sitting
        self.crier.seats = Seats(sitting.setup, sitting.file.database) if sitting else None
        self.holders = Holders(sitting) if sitting and sitting.game.hides(sitting.setup) else None
        self.dialog = None if self.menu else self.dialog  # a menu that is under way ends by itself
        self.crier.history.forget_secrets()
        self.crier.rule = None

    def _go_to(self, number: int, words: str) -> None:
        changes = self.sitting.go_to(number)
        self._tell(map(News, [Line(words), *changes]), sound=Sound.ACCEPTED, in_full=True)

    def _tell(self, news: Iterable[News], *, sound: Sound | None = None, in_full: bool = False) -> None:
        """The game has changed and is saved: announce it, and put the next question."""
        if sound:
            self.crier.voice.play(sound)
        if self.menu and not self.menu.takes_scans:
            self.dialog = None  # the buttons belong to the game again
        for line, audience in news:
            for seat in audience or (None,):
                self.crier.announce(line, seat)
                self._teach(line, seat)
        self.chooser = self._new_chooser()
        self.say_prompt(in_full=in_full)
        if self.holders:
            self.holders.follow()
        with suppress(StorageError):  # the game itself is saved, and the next answer would say so if not
            self.shelf.keep_up()

    def _teach(self, line: Line, seat: Viewer) -> None:
        """Only public lines teach: a lesson that was missing later would tell what a seat had heard."""
        sitting = self.shelf.sitting
        if (
            sitting
            and seat is None
            and (lesson := self.tutor.rule_for(sitting.game.id, line, sitting.engine.guide.rules))
        ):
            self.crier.announce(lesson)

    def _new_chooser(self) -> Chooser:
        sitting = self.shelf.sitting
        if sitting is None or sitting.prompt is None or sitting.question is None:
            return Chooser({})
        labels = {option: sitting.question.labels[option] for option in sitting.prompt.options}
        # No draw or roll is likelier than another, so Select must not guess one.
        return Chooser(
            labels,
            first_is_default=not sitting.prompt.real or len(labels) == 1,
            fixed=sitting.question.numbers,
        )
