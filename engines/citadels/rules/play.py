"""What every rule works with: the state, the box, chance, the purses and the crown."""

from collections.abc import Iterable

from engines.citadels.box import Box
from engines.citadels.events import Note, Paid
from engines.citadels.prompts import About, Kind
from engines.citadels.state import Player, State
from engines.core.chance import Chance
from engines.core.event import Tell
from engines.core.prompt import DONE, ask, seated


class Play:
    __slots__ = ("box", "state", "tell")

    def __init__(self, box: Box, state: State, tell: Tell) -> None:
        self.box = box
        self.state = state
        self.tell = tell

    def player(self, seat: int) -> Player:
        return self.state.players[seat - 1]

    @property
    def chance(self) -> Chance:
        return Chance(self.box.setup, self.state.chance)

    @property
    def host(self) -> int:
        """Who answers for the whole table: a person if there is one, counting from the crown."""
        seats = [self.state.crown, *self.state.others(self.state.crown)]
        return next((seat for seat in seats if not self.box.is_computer(seat)), seats[0])

    def pay(
        self, giver: int | None, taker: int | None, amount: int, why: str, *, requested: bool = False
    ) -> None:
        """None is the bank, which never runs out."""
        if giver:
            self.player(giver).gold -= amount
        if taker:
            self.player(taker).gold += amount
        self.state.issued += amount * ((giver is None) - (taker is None))
        self.tell(Paid(giver, taker, amount, why, self.player(taker or giver or 0).gold, requested))

    def give_crown(self, seat: int, by: int = 0) -> None:
        """To the King, unless it is `by` the Emperor."""
        if seat == self.state.crown:
            return
        self.state.crown = seat
        self.tell(Note("crowns", by, other=seat) if by else Note("crowned", seat))
        for owner in self.state.seats:
            if self.player(owner).owns("throne-room"):
                self.pay(None, owner, 1, "throne-room")

    async def choose_player(self, seat: int, seats: Iterable[int], about: About) -> int:
        return await ask(Kind.PLAYER, seat, seated(seats), about=about)

    async def choose_player_or_none(self, seat: int, seats: Iterable[int], about: About) -> int:
        """0 for none."""
        return await ask(Kind.PLAYER, seat, seated(seats) | {DONE: 0}, about=about)
