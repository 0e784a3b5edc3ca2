"""Saying which piece a sticker is on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from controller.table.input.dialog import BackError, Typed
from controller.table.input.menus.tagging.pads import PadMenu, ask, pick
from controller.table.input.parts import Parts
from controller.table.output.chooser import Chooser
from controller.table.storage.records import Tag
from controller.table.tags import kit
from controller.table.tags.registry import COMMAND
from engines.catalog import GAMES
from engines.core.english import listed, slug
from engines.core.game import Game, Piece

_GUESSES_READ = 6


async def which_game(table: Parts) -> Game:
    """The running game comes first."""
    games = [table.games.game.definition] if table.games.current else []
    return GAMES[
        await pick(table, "Which game?", {game.id: game.title for game in (*games, *GAMES.values())})
    ]


async def game_in_hand(table: Parts) -> Game:
    return (
        table.games.game.definition
        if table.games.current and table.games.game.prompt
        else await which_game(table)
    )


async def which_piece(
    table: Parts, game: Game, *, likely: Piece | None = None, more: Mapping[str, str] | None = None
) -> Piece | str:
    """By its group and then its name, or by typing. It may give the id of one of the `more` items instead."""
    groups = {slug(name): members for name, members in kit.groups(game).items()}
    items = {"same": f"Another {likely.name}"} if likely else {}
    items |= {group: members[0].group for group, members in groups.items()} | dict(more or {})
    every = _by_item([piece for members in groups.values() for piece in members])
    while True:
        answer = await ask(table, PadMenu("What is it?", items, takes_text=True))
        if isinstance(answer, Typed):
            if piece := _typed(table, answer.text, game.pieces):
                return piece
        elif answer in groups:
            with suppress(BackError):
                names = {item: piece.name for item, piece in _by_item(groups[answer]).items()}
                return every[await pick(table, f"{items[answer]}.", names)]
        else:
            return likely if likely and answer == "same" else answer


async def ask_values(table: Parts, piece: Piece, last: Mapping[str, int]) -> dict[str, int]:
    """Select alone repeats the last card's."""
    values = {}
    for key, value in piece.values.items():
        if kit.is_yes_or_no(value):
            text, items = f"{value.label}? 1 for yes, 0 for no.", {"0": "No", "1": "Yes"}
        else:
            text = f"{value.label}, from {value.allowed[0]} to {value.allowed[-1]}?"
            items = {str(number): str(number) for number in value.allowed}
        values[key] = int(await pick(table, text, items, start=str(last.get(key, "")), lists=False))
    return values


def copies(table: Parts, piece: Piece) -> list[Tag]:
    return [tag for tag in table.records.every_tag() if (tag.game, tag.piece) == (piece.box, piece.id)]


async def enroll(
    table: Parts, uid: str, piece: Piece, values: dict[str, int], instead: str = "Choose again"
) -> None:
    """One more than the box holds is most likely a slip, so it is questioned. Back enrolls nothing."""
    tag = Tag(uid, piece.box, piece.id, values)
    if piece.box != COMMAND and kit.Tally(table.records.tags()).is_full(piece):
        items = {"again": instead, "torn": "It replaces a torn sticker", "spare": "It is a spare copy"}
        item = await pick(table, f"Every {piece.name} already has a tag.", items, either_pad=True)
        if item == "again":
            raise BackError
        if item == "torn":
            table.tags.replace_torn(tag, [each.uid for each in copies(table, piece)])
            return
    table.records.change_tags([tag])


async def say_missing(table: Parts, tally: kit.Tally, pieces: Sequence[Piece], done: str = "tagged") -> None:
    first, *rest = tally.missing(pieces) or [""]
    words = f"{tally.summary(pieces, done)} {f'Missing: {first}' if first else 'Nothing is missing.'}"
    with suppress(BackError):
        for part in rest:
            items = {"more": "More", "enough": "Enough"}
            if await pick(table, f"{words} Select for more.", items, lists=False) == "enough":
                return
            words = part
        table.replies.say(words)


def _by_item(pieces: Sequence[Piece]) -> dict[str, Piece]:
    """A command card may share its id with a piece, or with a menu number."""
    return {f"card-{piece.id}" if piece.box == COMMAND else piece.id: piece for piece in pieces}


def _typed(table: Parts, text: str, pieces: Mapping[str, Piece]) -> Piece | None:
    names = Chooser({item: piece.name for item, piece in pieces.items()})
    near = []
    if slug(text) and not slug(text).isdecimal():  # a number is a slip for one of the menu's
        near = [exact] if (exact := names.named(text)) else names.resembling(text)
    if len(near) == 1:
        return pieces[near[0]]
    if 1 < len(near) <= _GUESSES_READ:
        table.replies.refuse(f"Which one: {listed((pieces[item].name for item in near), 'or')}?")
    else:
        table.replies.refuse("Type more of its name." if near else "This game has no piece of that name.")
    return None
