"""How the players like their speech."""

from dataclasses import dataclass

SLOWEST, FASTEST = 80, 450


@dataclass(frozen=True)
class Delivery:
    rate: int = 175
    volume: int = 100


class Deliveries:
    """The room's goes under None, and serves every seat that has not chosen its own."""

    def __init__(self) -> None:
        self._chosen: dict[int | None, Delivery] = {None: Delivery()}

    def choose(self, seat: int | None, rate: int, volume: int) -> None:
        self._chosen[seat] = Delivery(max(SLOWEST, min(FASTEST, rate)), max(0, min(100, volume)))

    def of(self, seat: int | None) -> Delivery:
        return self._chosen.get(seat) or self._chosen[None]
