"""Learn to play: a game's lesson, a step at a time. It is only a dialog, so it can harm no stored game."""

from collections.abc import Mapping
from functools import partial

from controller.table.game.practice import play, practice_at
from controller.table.input import questions
from controller.table.input.dialog import Answer, Scanned, branch, choose
from controller.table.input.menus import steps
from controller.table.input.menus.new_game import new_game
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.output.chooser import prompt_chooser
from controller.table.storage.records import Tag
from controller.table.tags.registry import name_of
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.game import Game
from engines.core.lesson import Do, Find, Step, Tell
from engines.core.line import Line, Sound
from engines.core.setup import Medium

_ITEMS = steps.ITEMS | {"skip": "Leave the lesson"}
_KEYS = "Press Back for the step before. To repeat a step, or to leave, press Next."
_WAYS = {"pieces": "With the real pieces", "buttons": "With the buttons alone"}


async def learn(table: Parts) -> None:
    titles = {title.id: (title.title, partial(teach_and_offer, table, title)) for title in GAMES.values()}
    await branch("Learn which game?", titles)


async def teach_and_offer(table: Parts, title: Game) -> None:
    await teach(table, title)
    items = {"real": "Start a real game", "not-now": "Not now"}
    if _is_playing(table):  # one Select too many must not put that game aside
        items = {"not-now": "Back to the game under way", "real": "Start another game. This one stays saved"}
    if await choose("The lesson is over.", items) == "real":
        await new_game(table, title)
    else:
        table.announcer.say_where(table.replies.listener)


async def teach(table: Parts, title: Game) -> None:
    """It returns when the lesson is finished or left. Back at its start raises `BackError`."""
    await _Lesson(table, title).give()


def _is_playing(table: Parts) -> bool:
    return bool(table.games.current and table.games.current.prompt)


class _Lesson:
    def __init__(self, table: Parts, title: Game) -> None:
        self._table = table
        self._title = title
        self._hands_on = False
        self._kept: set[str] = set()
        self._early: set[str] = set()
        """Those that were found before their step."""

    async def give(self) -> None:
        script = list(enumerate(self._title.lesson.steps))
        await self._begin()
        given = [(place, step) for place, step in script if self._hands_on or not isinstance(step, Find)]
        await steps.step_through([partial(self._step, *each) for each in given])
        if self._kept:
            self._table.replies.say("Put the practice pieces back with the others.")

    async def _begin(self) -> None:
        lead, ways = f"{self._title.title}: a lesson of about five minutes.", _WAYS
        if busy := self._why_not_pieces():
            self._table.replies.say(f"{lead} {busy}, so we will practice with the buttons.")
            return
        tagged = {tag.piece for tag in self._table.records.tags() if self._is_ours(tag)}
        if not tagged >= set(self._title.lesson.pieces):
            untagged = "Some of its pieces" if tagged else "Its pieces"
            lead, ways = f"{lead} {untagged} have no tags yet.", dict(reversed(ways.items()))
        self._hands_on = await choose(f"{lead} How will you practice?", ways) == "pieces"

    def _why_not_pieces(self) -> str:
        if not self._has_pads:
            return "The pads are in use"
        return "The pieces are in use" if self._pieces_are_in_play else ""

    @property
    def _has_pads(self) -> bool:
        """One player's lesson must not take the scans that the others mean for their game."""
        return self._table.replies.seat is None or not _is_playing(self._table)

    @property
    def _pieces_are_in_play(self) -> bool:
        if not _is_playing(self._table):
            return False
        game = self._table.games.game
        ours, theirs = (
            {piece.box for piece in each.pieces.values()} for each in (self._title, game.definition)
        )
        return bool(ours & theirs) and Medium.TABLE in (game.setup.cards, game.setup.tokens, game.setup.board)

    async def _step(self, place: int, step: Step) -> str:
        if isinstance(step, Do):
            return await self._do(place, step)
        return await (self._find(step) if isinstance(step, Find) else self._tell(place, step))

    async def _tell(self, place: int, step: Tell) -> str:
        keys = f"Select goes on. {_KEYS * (place == 0)}"
        text = " ".join(filter(None, (step.text, step.hands * self._hands_on, keys))).strip()
        while isinstance(answer := await self._menu(text, _ITEMS), Scanned):
            self._table.replies.say(f"{self._read(answer)[1]} There is nothing to lay in this step.")
        return str(answer)

    async def _find(self, step: Find) -> str:
        """The decks may be mixed, so a piece that a later step needs is kept too."""
        left = [piece for piece in step.pieces if piece not in self._early]
        self._early -= {*step.pieces}  # to come back here is to search again
        text = f"{step.text} Lay them on the pad one by one, to find {self._names(left)}."
        if not self._kept:
            text += " I will say which to keep. Select goes on without them."
        while left:
            if not isinstance(answer := await self._menu(text, _ITEMS, either_pad=True), Scanned):
                return str(answer)
            piece, name = self._read(answer)
            if piece in left:
                left.remove(piece)
                text = f"{name} Keep it."
            elif piece in self._title.lesson.pieces and piece not in self._kept:
                self._early.add(piece)
                text = f"{name} Keep it for later."
            else:
                text = f"{name} {'You have one already.' if piece in self._kept else 'Try another.'}"
                continue
            self._kept.add(piece)
            self._table.speech.voice.play(Sound.ACCEPTED)
            if left:
                text += f" Still to find: {self._names(left)}."
            else:
                self._table.replies.say(f"{text} That is all from this pile.")
        return "on"

    async def _do(self, place: int, step: Do) -> str:
        """The list is the real prompt's, with its real numbers. After a slip, Select alone does the step."""
        game = practice_at(self._title, place)
        assert game.prompt
        chooser = prompt_chooser(game)
        labels = {step.answer: chooser.labels[step.answer]} if game.prompt.real else dict(chooser.labels)
        items = labels | {item: label for item, label in _ITEMS.items() if item != "on"}
        numbers = {item: int(chooser.number_of(item)) for item in labels}
        wanted = labels[step.answer].partition(",")[0]
        how = f"Press Next until you hear {wanted}, then Select."
        if step.lays and self._hands_on:
            how = f"Lay {self._names([step.answer])} on the play pad."
        text, start = f"{step.text} {how}", ""
        while (answer := await self._menu(text, items, start=start, numbers=numbers)) not in _ITEMS:
            if isinstance(answer, Scanned):
                given, name = self._read(answer)
            else:
                given, name = str(answer), f"{labels[str(answer)].partition(',')[0]}."
            if given == step.answer:
                self._table.speech.voice.play(Sound.ACCEPTED)
                for line in [*play(game, step), Line(step.hands * self._hands_on)]:
                    self._table.replies.say(line)
                return "on"
            text = f"{name} Not this time, but no harm done. {how} Or just press Select, and I will do it."
            start = step.answer
        return str(answer)

    async def _menu(
        self,
        text: str,
        items: Mapping[str, str],
        *,
        start: str = "",
        numbers: Mapping[str, int] | None = None,
        either_pad: bool = False,
    ) -> Answer:
        return await PadMenu(
            text,
            items,
            lists=False,
            start=start,
            numbers=numbers or {},
            takes_scans=self._has_pads,
            either_pad=either_pad,
        )

    def _read(self, scan: Scanned) -> tuple[str, str]:
        """The piece, if it is one of this title's, and a sentence that names it."""
        table, tag = self._table, self._table.tags.find(scan.uid)
        if tag is None:
            return "", "Unknown tag."
        if table.games.has_secrets and self._is_in_play(tag):
            return "", "That could be a hidden card of the game under way, so I will not read it."
        return (tag.piece, f"{name_of(tag)}.") if self._is_ours(tag) else ("", questions.name_and_box(tag))

    def _is_in_play(self, tag: Tag) -> bool:
        setup = self._table.games.game.setup
        return Medium.TABLE in (setup.cards, setup.tokens) and questions.belongs(self._table, tag)

    def _is_ours(self, tag: Tag) -> bool:
        piece = self._title.pieces.get(tag.piece)
        return piece is not None and piece.box == tag.game

    def _names(self, pieces: list[str]) -> str:
        return listed(f"the {self._title.pieces[piece].name}" for piece in pieces)
