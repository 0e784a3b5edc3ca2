"""Looking into the data folder's files, and changing them as another program might."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from controller.table.storage import database

GAME, RECORDS = "games/1.sqlite", "table.sqlite"


def on_backup_thread(work):
    return database._backups.submit(work).result()


def wait_for_backups():
    on_backup_thread(int)


def bytes_written(whose):
    """By Linux's count, for the process (`self`) or the calling thread (`thread-self`)."""
    return int(re.search(r"wchar: (\d+)", Path(f"/proc/{whose}/io").read_text())[1])


def change(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql, values)


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())
