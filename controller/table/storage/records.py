"""What outlasts a game: tags, box values, preferences and the list of saved games."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from controller.table.storage import disk
from controller.table.storage.database import Database, Guard
from controller.table.storage.tolerant import Rate, Volume, decode_known, decode_settings
from engines.core.codec import encode
from engines.core.line import Verbosity

_SCHEMA = """
CREATE TABLE tags (uid TEXT PRIMARY KEY, game TEXT NOT NULL, piece TEXT NOT NULL, card TEXT NOT NULL);
CREATE TABLE games (number INTEGER PRIMARY KEY, label TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0);
"""
_GAME_FILE = re.compile(r"/([1-9][0-9]{0,17})\.(?:sqlite|backup)(?=/)")
_ALIAS = "alias"
"""The `game` of a row of `tags` that is only another id for the tag whose UID is in its `piece`."""


@dataclass(frozen=True)
class Tag:
    uid: str
    game: str
    """The box that the piece comes from, or `command` for a command card."""
    piece: str
    values: dict[str, int] = field(default_factory=dict)
    """What is printed on this single card, where copies differ."""
    aliases: tuple[str, ...] = ()
    """What other readers call this same sticker."""


@dataclass(frozen=True)
class Torn:
    """Stickers that were replaced when they no longer read, so that nobody knows which UIDs they had."""

    game: str
    piece: str
    dead: int
    suspects: tuple[str, ...]
    """The tags of that piece that have not been scanned since. There are more of them than `dead`."""


@dataclass(frozen=True)
class Bookmark:
    """Where the tagging of a box has got to."""

    game: str
    guided: bool
    group: str = ""
    piece: str = ""
    asks_values: bool = True
    by_camera: bool = False


@dataclass(frozen=True)
class Preferences:
    verbosity: Verbosity = Verbosity.NORMAL
    rate: Rate = 175
    volume: Volume = 80
    guided: bool = False
    taught: tuple[str, ...] = ()
    """The rules, tips and warnings that have had their one hearing."""


class Records:
    """Tags are read afresh each time, so an import from the command line reaches a running table."""

    def __init__(self, folder: Path, *, recover: bool = True, guard: Guard | None = None) -> None:
        self.folder = folder
        self.guard = guard
        with disk.plain_errors(folder):
            used = (folder / "games").is_dir()
        self.database = Database(
            folder / "table.sqlite", _SCHEMA, recover=recover, expected=used, guard=guard
        )
        stored = self.database.fact("preferences", {})
        stored = stored if isinstance(stored, dict) else {"preferences": stored}
        self.preferences, self.unknown_preferences = decode_settings(Preferences, stored)
        """An unknown one stays stored until someone sets that very preference."""

    def close(self) -> None:
        self.database.close()

    def prefer(self, **changes: Any) -> None:
        preferences = replace(self.preferences, **changes)
        unknown = {name: value for name, value in self.unknown_preferences.items() if name not in changes}
        self._set(preferences=encode(preferences) | unknown)
        self.preferences, self.unknown_preferences = preferences, unknown

    def count_start(self) -> int:
        """How many times the table has started before."""
        starts: int = self.database.fact("starts", 0)
        self._set(starts=starts + 1)
        with disk.plain_errors(self.folder):
            disk.make_folder(self.folder / "games")  # from now on, a missing table.sqlite is a loss
        return starts

    @property
    def box_values(self) -> dict[str, int]:
        return dict(self.database.fact("box", {}))

    def set_box_values(self, values: Mapping[str, int]) -> None:
        self._set(box={**self.box_values, **values})

    def tag(self, uid: str) -> Tag | None:
        """By its UID, or by one of its aliases."""
        owners = self.database.rows("SELECT piece FROM tags WHERE uid = ? AND game = ?", uid, _ALIAS)
        uid = owners[0][0] if owners else uid
        return next(iter(self._tags("WHERE uid = ? OR (game = ? AND piece = ?)", uid, _ALIAS, uid)), None)

    def every_tag(self) -> list[Tag]:
        """All that may be scanned."""
        return self._tags("")

    def tags(self) -> list[Tag]:
        """One for each real piece, for counting: a suspect is left out for each torn sticker."""
        dead = {uid for torn in self.torn() for uid in torn.suspects[: torn.dead]}
        return [tag for tag in self.every_tag() if tag.uid not in dead]

    def torn(self) -> list[Torn]:
        """A record lapses if an import gives one of its suspects another meaning."""

        def holds(torn: Torn) -> bool:
            rows = self.database.rows(
                "SELECT uid FROM tags WHERE game = ? AND piece = ?", torn.game, torn.piece
            )
            return {uid for (uid,) in rows}.issuperset(torn.suspects)

        return [torn for each in self.database.fact("torn", []) if holds(torn := decode_known(Torn, each))]

    def change_tags(
        self, add: Iterable[Tag] = (), remove: Iterable[str] = (), torn: Sequence[Torn] | None = None
    ) -> None:
        """All or nothing. An added UID or alias replaces what it meant before."""
        rows = []
        for tag in add:
            rows.append((tag.uid, tag.game, tag.piece, json.dumps(tag.values)))
            rows.extend((alias, _ALIAS, tag.uid, "{}") for alias in tag.aliases)
        gone = [(uid,) for uid in (*remove, *(row[0] for row in rows))]
        facts = {} if torn is None else {"torn": [encode(each) for each in torn]}
        with self.database.commit(**facts) as sql:
            sql.executemany("DELETE FROM tags WHERE uid = ?", gone)
            sql.execute("DELETE FROM tags WHERE game = ? AND piece NOT IN (SELECT uid FROM tags)", (_ALIAS,))
            sql.executemany("REPLACE INTO tags VALUES (?, ?, ?, ?)", rows)
        self.database.back_up()

    @property
    def bookmark(self) -> Bookmark | None:
        stored = self.database.fact("tagging")
        return decode_known(Bookmark, stored) if stored else None

    def set_bookmark(self, bookmark: Bookmark | None) -> None:
        if bookmark != self.bookmark:
            self._set(tagging=bookmark and encode(bookmark))

    def game_path(self, number: int) -> Path:
        return self.folder / "games" / f"{number}.sqlite"

    def game_files(self) -> set[int]:
        """The numbers of the games that have a file or a backup."""
        games = self.folder / "games"
        with disk.plain_errors(self.folder):
            names = os.listdir(games) if games.is_dir() else []  # noqa: PTH208 (a Path each is slow)
        return set(map(int, _GAME_FILE.findall(f"/{'/'.join(names)}/")))

    def listed_games(self) -> set[int]:
        return {number for (number,) in self.database.rows("SELECT number FROM games")}

    def new_game_number(self) -> int:
        """One with no file, so that a start that was cut short is never mistaken for this game."""
        [(number,)] = self.database.rows("SELECT coalesce(max(number), 0) + 1 FROM games")
        while any(self.game_path(number).with_suffix(end).exists() for end in (".sqlite", ".backup")):
            number += 1
        return int(number)

    @property
    def current_game(self) -> int | None:
        number: int | None = self.database.fact("game")
        return number

    @property
    def resting_revision(self) -> int:
        """The revision while no game is open."""
        return int(self.database.fact("revision", 0))

    def open_game(self, number: int, label: str, revision: int) -> None:
        self.list_game(number, label, None, game=number, revision=revision)

    def list_game(self, number: int, label: str, finished: bool | None, **facts: object) -> None:
        with self.database.commit(**facts) as sql:
            sql.execute("INSERT OR IGNORE INTO games (number, label) VALUES (?, ?)", (number, label))
            change = "UPDATE games SET label = ?, finished = coalesce(?, finished) WHERE number = ?"
            sql.execute(change, (label, finished, number))
        self.database.back_up()

    def unlist_games(self, numbers: Iterable[int]) -> None:
        with self.database.commit() as sql:
            sql.executemany("DELETE FROM games WHERE number = ?", [(number,) for number in numbers])
        self.database.back_up()

    def game_label(self, number: int) -> str:
        rows = self.database.rows("SELECT label FROM games WHERE number = ?", number)
        return str(rows[0][0]) if rows else f"Game {number}"

    def rest_at(self, revision: int) -> None:
        self._set(revision=revision)

    def close_game(self, revision: int) -> None:
        self._set(game=None, revision=revision, **{"last game": self.current_game})

    def mark_finished(self, number: int, finished: bool) -> None:
        with self.database.commit() as sql:
            sql.execute("UPDATE games SET finished = ? WHERE number = ?", (finished, number))
        self.database.back_up()

    def unfinished_games(self) -> dict[int, str]:
        """Their labels, latest first."""
        return dict(self.database.rows("SELECT number, label FROM games WHERE NOT finished ORDER BY 1 DESC"))

    def _set(self, **facts: object) -> None:
        self.database.set(**facts)
        self.database.back_up()

    def _tags(self, clause: str, *values: object) -> list[Tag]:
        rows = self.database.rows(
            f"SELECT uid, game, piece, card FROM tags {clause} ORDER BY 2, 3, 1", *values
        )
        aliases: dict[str, list[str]] = {}
        for alias, game, owner, _ in rows:
            if game == _ALIAS:
                aliases.setdefault(owner, []).append(alias)
        return [
            Tag(uid, game, piece, json.loads(card), tuple(aliases.get(uid, ())))
            for uid, game, piece, card in rows
            if game != _ALIAS
        ]
