"""Tagging with no sight: a USB camera or a phone's photo names each piece, in any order."""

from contextlib import suppress
from dataclasses import replace

from controller.table.api import RefusedError
from controller.table.input.dialog import BackError, Scanned, Seen, latest_origin
from controller.table.input.menus.phones import say_how_to_join
from controller.table.input.menus.tagging import camera_menu, naming, pads
from controller.table.input.menus.tagging.camera_menu import LOOKING, CameraMenu
from controller.table.input.menus.tagging.job import Job
from controller.table.input.parts import Parts
from controller.table.ports import Role
from controller.table.storage.records import Bookmark
from controller.table.tags import advice, kit
from controller.table.tags.recognition import Doubt, Recognizer, Verdict, face_of
from controller.table.tags.sight import NOT_INSTALLED, Sight
from engines.core.game import Game, Piece
from engines.core.line import Sound

_FEW = 8
_OPENING = (
    "I will name the pieces, in any order. Keep all but one out of the camera's view. "
    "A card's sticker goes on its face, and a token's on its back. Next reads the choices, and Back pauses."
)
_FIND_FACE = "Before it has a sticker, press Select to find its face."
_CONNECT = "If no phone is connected yet, press Select for the address."
_NO_WORDS = "If neither side has words, set it aside. At the end, you can name it from what is missing."


async def begin(table: Parts, game: Game | None = None) -> None:
    need_camera(table)
    await pads.warn_of_secrets(table)
    game = game or await naming.which_game(table)
    await ByCamera(table, Bookmark(game.id, guided=False, by_camera=True)).go()


def need_camera(table: Parts) -> None:
    if not table.camera.installed:
        raise RefusedError(NOT_INSTALLED)


class ByCamera(Job):
    """A name is good for one piece: whatever happens next uses it up, or drops it."""

    def __init__(self, table: Parts, bookmark: Bookmark) -> None:
        super().__init__(table, bookmark)
        self._recognizer = Recognizer(self.game, commands=bookmark.group == kit.COMMAND_CARDS)
        self._ticket: object = None
        """Of the picture that is being read."""
        self._uid = ""
        """The sticker of the piece in hand, if it has been laid."""
        self._verdict: Verdict | None = None
        """What the camera made of the piece in hand."""
        self._last_tagged = ""
        self._by_phone = False
        self._told_of_no_words = False
        self._unknown: set[str] = set()
        """The values for which the stand-in was kept. They are asked again only if they are read."""
        self._undone: set[str] = set()

    async def run(self) -> None:
        self.mark(self.bookmark)
        self.table.camera.get_ready()
        self.table.replies.say(_OPENING)
        text = f"{self._invitation()} {_FIND_FACE if self.table.camera.plugged_in else _CONNECT}"
        while True:
            keys = () if self.bookmark.group == kit.COMMAND_CARDS else pads.KEYS
            answer = await CameraMenu(text, self._items(), keys=keys, takes_photos_for=self._recognizer)
            if answer == "finish":
                if any(map(self.tally().lacks, self.pieces)):
                    await naming.say_missing(self.table, self.tally(), self.pieces)
                return
            if isinstance(answer, Seen):
                text = await self._on_seen(answer) or text
            elif isinstance(answer, Scanned):
                text = await self._on_scan(answer) or text
            else:
                text = await self._on_item(str(answer))

    @property
    def _has_one_pad(self) -> bool:
        return self.table.fitted.pads == {Role.PLAY}

    @property
    def _camera_pad(self) -> Role:
        return Role.PLAY if self._has_one_pad else self.table.camera.pad

    def _invitation(self) -> str:
        if self.table.camera.plugged_in:
            return f"Lay a piece face up on the {self._camera_pad} pad, and take your hand away."
        return "Photograph a piece's face, with Tag the pieces on your phone."

    def _items(self) -> dict[str, str]:
        """Select alone never names a piece."""
        items: dict[str, str] = {}
        if not (self._uid or self._verdict or any(map(self.tally().lacks, self.pieces))):
            items["finish"] = "Finish"
        if self.table.camera.plugged_in:
            items["again"] = "Look, and tag nothing"
        else:
            items["join"] = "Address and code for a phone"
        items["missing"] = "What is missing?"
        items |= {f"is-{piece.id}": f"It is {piece.name}" for piece in self._choices()}
        if self._uid or self._verdict:
            items["name"] = "Name it myself"
        other = "the game's pieces" if self.bookmark.group else "command cards"
        return items | self.items() | {"group": f"Tag {other} instead", "finish": "Finish"}

    def _choices(self) -> tuple[Piece, ...]:
        verdict = self._verdict
        is_open = verdict and verdict.doubt not in (None, Doubt.SEVERAL)
        return verdict.candidates if verdict and is_open and len(verdict.candidates) <= _FEW else ()

    def _drop(self) -> None:
        self._ticket, self._uid, self._verdict = None, "", None

    async def _on_seen(self, seen: Seen) -> str | None:
        if seen.sight is None:
            self._drop()
            self._ticket, self._by_phone = seen.ticket, True
            return LOOKING
        if seen.ticket is not self._ticket:
            return None
        self._ticket = None
        if isinstance(seen.sight, str):
            self.table.speech.voice.play(Sound.REFUSED)
            return seen.sight
        self._verdict = verdict = self._recognizer.judge(seen.sight)
        return await self._known(verdict) if verdict.piece else self._advise(verdict, seen.sight)

    def _advise(self, verdict: Verdict, sight: Sight) -> str:
        self.table.speech.voice.play(Sound.REFUSED)
        words = advice.worded(verdict, sight, self.game)
        if verdict.stranger and verdict.candidates:  # only its text told them apart
            return f"{words} Set it aside. If it did come from {self.game.title}, Next reads its name."
        if verdict.stranger:
            self._drop()
            return f"{words} Set it aside."
        if verdict.doubt is Doubt.NO_WORDS and not self._told_of_no_words:
            self._told_of_no_words = True
            return f"{words} {_NO_WORDS}"
        return words + " If you know which it is, Next reads the names." * (len(self._choices()) > 1)

    async def _on_scan(self, scan: Scanned) -> str | None:
        table, verdict = self.table, self._verdict
        at_camera = scan.role is self._camera_pad and (await latest_origin()).seat is None
        under_camera = at_camera and table.camera.plugged_in
        if not pads.check_new(table, scan.uid):
            # The last piece may only have been nudged, while the next was photographed.
            if (
                scan.uid == self._last_tagged
                and not (self._uid or under_camera)
                and (verdict or self._ticket)
            ):
                return None
            self._drop()
            return self._invitation()
        if under_camera:
            return self._look_at(scan.uid)
        if verdict and verdict.piece and self._by_phone:  # the USB camera checks each piece as it is laid
            self._uid = scan.uid
            return await self._known(verdict)
        if self._ticket and not self._uid:
            table.replies.refuse("Wait for its name, then lay it again.")
            return None
        self._drop()
        self._uid = scan.uid
        table.replies.refuse("I have not seen that piece, so it is not tagged.")
        return self._invitation()

    def _look_at(self, uid: str) -> str:
        self._drop()
        self._by_phone = False
        self._uid, self._ticket = uid, camera_menu.look(self.table, self._recognizer)
        return LOOKING

    async def _on_item(self, item: str) -> str:
        if item == "again":
            return self._look_at("")  # the piece may have been swapped for one with no sticker
        if item == "join":
            await say_how_to_join(self.table)
            return self._invitation()
        chosen = next((piece for piece in self._choices() if item == f"is-{piece.id}"), None)
        if chosen or item == "name":
            numbers, self._ticket = self._verdict.numbers if self._verdict else (), None
            with suppress(BackError):
                return await self._known(Verdict((chosen or await self._named(),), numbers=numbers))
        self._drop()
        if item == "group":
            group = "" if self.bookmark.group else kit.COMMAND_CARDS
            self.mark(replace(self.bookmark, group=group))
            self.pieces = kit.pieces(self.game, group)
            self._recognizer = Recognizer(self.game, commands=bool(group))
            self.table.replies.say(f"{group or self.game.title}.")
        elif not (chosen or item == "name"):
            await self.take(item)
        return self._invitation()

    async def _named(self) -> Piece:
        """Near the end, the box's counts leave only a few that it could be."""
        missing = {piece.id: piece for piece in self.pieces if self.tally().lacks(piece)}
        if 0 < len(missing) <= _FEW:
            items = {f"is-{piece.id}": piece.name for piece in missing.values()} | {"other": "Another piece"}
            item = await pads.pick(
                self.table, "These are still missing. Which is it?", items, either_pad=True
            )
            if item != "other":
                return missing[item.removeprefix("is-")]
        piece = await naming.which_piece(self.table, self.game)
        assert isinstance(piece, Piece)
        return piece

    async def _known(self, verdict: Verdict) -> str:
        """Tags it if it has been laid, or else asks for that."""
        piece, uid, table = verdict.candidates[0], self._uid, self.table
        self._drop()
        if not uid:
            self._verdict = verdict
            if not self._by_phone:
                return f"{piece.name}, face up. Put its sticker on if it has none, and lay it there again."
            play_is_filmed = table.camera.plugged_in and self._camera_pad is Role.PLAY
            pad = Role.LOOK if play_is_filmed and not self._has_one_pad else Role.PLAY
            return f"{piece.name}. Lay it on the {pad} pad."
        try:
            values = await self._card_values(piece, verdict)
            printed = await self._box_values(piece, verdict)
            words = await self.enroll(uid, piece, values, instead="Set it aside")
        except BackError:
            return f"It is not tagged. {self._invitation()}"
        self._enter(printed)
        self._last_tagged = uid
        pads.accept(table)
        if piece.values or any(map(self.tally().lacks, self.pieces)):
            return words
        return f"{words} {self.tally().summary(self.pieces)} Select finishes."

    async def _card_values(self, piece: Piece, verdict: Verdict) -> dict[str, int]:
        values: dict[str, int] = {}
        for key, value in piece.values.items() if self.bookmark.asks_values else ():
            read = verdict.numbers[0] if len(verdict.numbers) == 1 and not kit.is_yes_or_no(value) else None
            values |= await self._ask(key, f"{piece.name}. {value.label}", value.allowed, read)
        return values

    async def _box_values(self, piece: Piece, verdict: Verdict) -> dict[str, int]:
        value = self.game.box_values.get(face_of(piece).number)
        if not (value and self.bookmark.asks_values):
            return {}
        if value.key in self.table.records.box_values.keys() - self._undone:
            return {}
        read = camera_menu.highest(verdict.numbers)
        # A number that the camera missed would pass for a lower one.
        expected = f", expected {value.value}" * (read not in (None, value.value))
        return await self._ask(value.key, value.label + expected, value.allowed, read)

    async def _ask(self, key: str, label: str, allowed: range, read: int | None) -> dict[str, int]:
        """Nothing, if the stand-in is kept."""
        if read not in allowed and key in self._unknown:
            return {}
        if (number := await camera_menu.ask_value(self.table, label, allowed, read)) is None:
            self._unknown.add(key)
            return {}
        return {key: number}

    def _enter(self, printed: dict[str, int]) -> None:
        """Taking the tag back takes these back too, and they are asked again."""
        if not printed:
            return
        records, untag = self.table.records, self.steps.pop()
        before = {key: self.game.box_values[key].given(records.box_values) for key in printed}

        def take_back() -> None:
            records.set_box_values(before)
            self._undone |= before.keys()
            untag()

        self.steps.append(take_back)
        records.set_box_values(printed)
        self._undone -= printed.keys()
