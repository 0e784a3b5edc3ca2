"""Everything that changes the game. Each move is checked, played and saved, and only then announced."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from controller.table.api import RefusedError
from controller.table.game import mending, secrecy
from controller.table.game.news import News
from controller.table.game.open_game import OpenGame
from controller.table.game.request import has_own_name, read_request, same_again
from controller.table.game.saved_games import SavedGames
from controller.table.origin import Origin
from controller.table.output.announcer import Announcer
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from controller.table.storage.database import StorageError
from controller.table.storage.records import Records
from engines.core.line import Line, Sound
from engines.core.setup import Json


class Moves:
    def __init__(
        self, records: Records, games: SavedGames, speech: Speech, announcer: Announcer, tutor: Tutor
    ) -> None:
        self._records = records
        self._games = games
        self._speech = speech
        self._announcer = announcer
        self._tutor = tutor
        self.begun: tuple[int, Sequence[str], Sequence[str]] | None = None
        """A phrase that lacks a detail: the revision, its answers so far, and the options for that detail."""

    def start_game(self, request: Json, earphones: Iterable[int] = ()) -> None:
        entered = self._records.box_values
        news = self._games.start(read_request(request, entered, self._records.tags()))
        self._speech.seat_players()
        game = self._games.game
        newcomers = self._announcer.learners.meet()
        self._seat_regulars(game, earphones)
        chosen = (key for key in ("seed", "position") if request.get(key) is not None)
        notes = [f"This game starts from a chosen {key}." for key in chosen] + newcomers
        values = game.definition.box_values
        stand_ins = any(not (each.confirmed or each.group or key in entered) for key, each in values.items())
        if stand_ins and self._tutor.first_time(f"stand-ins:{game.id}"):
            notes.append("Some numbers are stand-ins. Enter the printed ones under Box values in the menu.")
        self._tell([*(News(Line(note)) for note in notes), *news])

    def play_again(self) -> None:
        setup, earphones = self._games.last_seating()
        self.start_game(same_again(setup), earphones)

    def resume_game(self, number: int) -> None:
        news = self._games.resume(number)
        self._speech.seat_players()
        game = self._games.game
        recap = [Line(f"Resuming {game.definition.title}."), *game.recap()]
        self._tell([*news, *map(News, recap)], in_full=True)

    def end_game(self) -> None:
        unfinished = self._games.game.prompt is not None
        self._games.put_away()
        self._speech.seat_players()
        self._tell([News(Line("The game is put away." + (" It can be resumed." if unfinished else "")))])

    def answer(self, origin: Origin, attempt: str, echo: str = "") -> None:
        """Answer the prompt with an option, or with a verb that stands for some. `echo` is said back."""
        self._play(origin, lambda game: game.answer(attempt), echo)

    def lay(self, origin: Origin, piece: str, uid: str | None = None, echo: str = "") -> None:
        """Answer with a piece, and with all that it implies."""
        revision, answers, wanted = self.begun or (None, (), ())
        is_detail = uid and revision == self._games.revision and piece in wanted
        if is_detail and self._games.game.is_open_to(origin.owner):
            self._play(origin, lambda game: game.run(answers, piece, uid), echo)
        else:
            self._play(origin, lambda game: game.lay(piece, origin.owner, uid), echo)

    def run(self, origin: Origin, answers: Sequence[str], echo: str = "") -> None:
        """Several answers as one step, which one Undo takes back."""
        self._play(origin, lambda game: game.run(answers), echo)

    def lapse(self, option: str) -> None:
        self._tell(self._games.game.lapse(option))

    def undo(self, origin: Origin) -> None:
        game = self._games.game
        if not game.can_undo:
            raise RefusedError("There is nothing to undo.")
        secrecy.check_undo(game, origin)
        self._go_to(game.file.current - 1, f"Undid {game.label_of(game.file.current)}.")

    def redo(self) -> None:
        game = self._games.game
        if not game.can_redo:
            raise RefusedError("There is nothing to redo.")
        number = game.file.current + 1
        self._go_to(number, f"Redid {game.label_of(number)}.")

    def leave_choice(self, origin: Origin) -> None:
        game = self._games.game
        if not game.step.half_made:
            raise RefusedError("No choice is half made.")
        number = game.step_before(lambda step: step.half_made)
        secrecy.check_return(game, origin, number, "Back")
        self._go_to(number, "Canceled.")

    def correct(self, origin: Origin, answers: Sequence[str] = ()) -> None:
        """With `answers`, nobody hears the questions that they answer."""
        game = self._games.game
        if game.match.correcting:
            raise RefusedError("A correction is under way. Finish it, or press Back.")
        # A correction asks the action under way again, which takes back its answers.
        secrecy.check_return(game, origin, game.step_before(lambda step: bool(step.save.answers)), "Correct")
        asked = mending.asked_for(game.match, answers)
        news = game.begin_correction()
        for option in asked:
            news += game.answer(option)
        self._tell(news, in_full=game.match.correcting)

    def _seat_regulars(self, game: OpenGame, earphones: Iterable[int]) -> None:
        """Before the deal is told, which may be a secret."""
        for seat in filter(self._speech.voice.has_earphone, earphones):
            game.seats.give_earphone(seat)
        named = [seat for number, seat in enumerate(game.setup.seats, 1) if has_own_name(seat, number)]
        with suppress(StorageError):  # the game itself is saved
            self._speech.manner.players.remember_all(
                {seat.name: {"seat": seat.kind} for seat in reversed(named)}
            )

    def _play(self, origin: Origin, play: Callable[[OpenGame], list[News]], echo: str) -> None:
        game = self._games.game
        secrecy.check_answer(game, origin)
        to = game.private_to or self._speech.channels.of(origin.seat) or self._announcer.prompt_listener
        said_back = [News(Line(echo), (to,) if to else None)] if echo else []
        self._tell([*said_back, *play(game)], sound=Sound.ACCEPTED)

    def _go_to(self, number: int, words: str) -> None:
        self._tell([News(Line(words)), *self._games.game.go_to(number)], sound=Sound.ACCEPTED, in_full=True)

    def _tell(self, news: Iterable[News], *, sound: Sound | None = None, in_full: bool = False) -> None:
        if sound:
            self._speech.voice.play(sound)
        self._announcer.tell(news, in_full=in_full)
        with suppress(StorageError):  # the game itself is saved, and the next answer would say so if not
            self._games.keep_up()
