"""Which phone or earphone belongs to each seat of one game."""

import hashlib
import secrets

from controller.table.api import RefusedError
from controller.table.storage.database import Database
from engines.core.setup import SeatKind, Setup


class Seats:
    """Only a digest of each key is stored."""

    def __init__(self, setup: Setup, database: Database) -> None:
        self._setup = setup
        self._database = database
        self._keys: dict[str, int] = database.fact("keys", {})
        self._earphones: list[int] = database.fact("earphones", [])

    def holder(self, key: str) -> int | None:
        return self._keys.get(_digest(key))

    def is_claimed(self, seat: int) -> bool:
        return seat in self._keys.values()

    def on_earphone(self, seat: int) -> bool:
        return seat in self._earphones

    def check_person(self, seat: int) -> None:
        if seat not in self._setup.numbers:
            raise RefusedError(f"This game has no seat {seat}.")
        if self._setup.seat(seat).kind is SeatKind.COMPUTER:
            raise RefusedError(f"The computer plays seat {seat}.")

    def claim(self, seat: int, key: str) -> None:
        self.check_person(seat)
        name = self._setup.seat(seat).name
        if self.on_earphone(seat):
            raise RefusedError(f"{name} listens on the earphone. Release the seat from the table's menu.")
        if self.is_claimed(seat):
            raise RefusedError(f"{name}'s seat is taken. Release it from the table's menu.")
        self.hand_over(seat, key)

    def hand_over(self, seat: int, key: str) -> None:
        """Whoever had the seat loses it."""
        keys = {digest: holder for digest, holder in self._keys.items() if holder != seat}
        self._store(keys | {_digest(key): seat}, [other for other in self._earphones if other != seat])

    def give_earphone(self, seat: int) -> None:
        self.release(seat)
        self._store(self._keys, [*self._earphones, seat])

    def release(self, seat: int) -> None:
        keys = {digest: holder for digest, holder in self._keys.items() if holder != seat}
        self._store(keys, [other for other in self._earphones if other != seat])

    def _store(self, keys: dict[str, int], earphones: list[int]) -> None:
        self._database.set(keys=keys, earphones=earphones)
        self._keys, self._earphones = keys, earphones


def new_key() -> str:
    return secrets.token_urlsafe(24)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
