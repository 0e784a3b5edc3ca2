"""Bringing a backup up to date by writing only the rows that differ, since writing wears a memory card out.

The rows are compared, not tracked, so undo, a rewritten step and another process's change need no care.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from controller.table.storage import disk


def catch_up(backup: Path, live_uri: str) -> bool:
    """In one transaction. False if the backup is missing, damaged or of another shape, and must be remade."""
    if not backup.exists():
        return False
    try:
        with closing(_connect(backup)) as sql:
            sql.executescript("PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;")
            sql.execute("ATTACH ? AS live", (live_uri,))
            sound = sql.execute("PRAGMA main.integrity_check(1)").fetchall() == [("ok",)]
            if not sound or _shape(sql, "main") != _shape(sql, "live"):
                return False
            sql.execute("BEGIN")
            for (table,) in sql.execute(
                "SELECT name FROM live.sqlite_master WHERE type = 'table'"
            ).fetchall():
                _copy_changes(sql, table)
            sql.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        if disk.is_damage(error):
            return False
        raise
    except UnicodeDecodeError:  # SQLite's message quoted a damaged schema
        return False
    return True


def roll_back(backup: Path) -> None:
    """After a power cut in `catch_up`. SQLite plays its journal back once it may write to the file."""
    if backup.exists() and journal(backup).exists():
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(_connect(backup)) as sql:
            sql.execute("PRAGMA user_version")


def journal(backup: Path) -> Path:
    return Path(f"{backup}-journal")


def _connect(backup: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{backup.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)


def _shape(sql: sqlite3.Connection, side: str) -> object:
    tables = sql.execute(f"SELECT name, sql FROM {side}.sqlite_master ORDER BY name").fetchall()
    return tables, sql.execute(f"PRAGMA {side}.user_version").fetchall()


def _copy_changes(sql: sqlite3.Connection, table: str) -> None:
    columns = sql.execute("SELECT name FROM pragma_table_info(?, 'live')", (table,))
    same = " AND ".join(f'old."{name}" IS new."{name}"' for (name,) in columns)
    old, new = f'main."{table}" AS old', f'live."{table}" AS new'
    sql.execute(f"DELETE FROM {old} WHERE NOT EXISTS (SELECT 1 FROM {new} WHERE {same})")
    sql.execute(
        f'INSERT INTO main."{table}" SELECT * FROM {new} WHERE NOT EXISTS (SELECT 1 FROM {old} WHERE {same})'
    )
