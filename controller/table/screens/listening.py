"""How fully a seat, or the room, is spoken to, and whether the guide is on."""

from controller.table.input.menus.preferences import set_guide
from controller.table.origin import Origin
from controller.table.screens.access import TableAccess
from engines.core.errors import InvalidError
from engines.core.line import Verbosity
from engines.core.setup import Json


class Listening:
    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._table = access.parts

    def settings(
        self,
        origin: Origin,
        verbosity: str | None = None,
        guide: bool | None = None,
        own_guide: bool | None = None,
    ) -> Json:
        """As they stand after any change."""
        table, learners, seat = self._table, self._table.announcer.learners, origin.seat
        if own_guide is not None and seat is None:
            raise InvalidError("own_guide is for one player, so it needs a seat key.")

        def change() -> Json:
            if verbosity:
                table.speech.manner.change(origin.seat, verbosity=Verbosity(verbosity))
            if guide not in (None, table.records.preferences.guided):
                set_guide(table, bool(guide))
            if seat and own_guide not in (None, learners.is_guided(seat)):
                learners.guide(seat, bool(own_guide))
            return {
                "verbosity": table.speech.manner.of(origin.seat).verbosity.value,
                "guide": table.records.preferences.guided,
                "own_guide": learners.is_guided(seat) if seat else None,
                "first_game": table.tutor.is_new,
            }

        return self._access.run(change)
