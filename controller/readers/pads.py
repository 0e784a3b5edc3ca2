"""Pads as the table knows them: each has a role and a presence filter, and reports in players' words."""

from collections.abc import Iterable

from controller.readers.device import spoken
from controller.readers.presence import Event, Presence
from controller.readers.rc522 import DEAD, SILENCE
from controller.readers.settings import PadSettings
from controller.table.origin import Origin, from_device
from controller.table.ports import Health, Inputs, Role

PHONE = "A phone or a bank card is on the {place}. The table cannot use it, so please take it off."
NOTICES = {
    Event.CROWDED: "One at a time, please. There is more than one piece on the {name} pad.",
    Event.UNREADABLE: "The {name} pad cannot read that. Lift it, and lay it flat in the middle.",
    Event.DIED: "The {name} pad is not answering. Check its wires.",
    Event.RETURNED: "The {name} pad is working again.",
    Event.MISSED: "The piece on the {name} pad was not counted. To use it, lift it and lay it again.",
    Event.STAYED: "One piece is left on the {name} pad. It has already been counted, so carry on.",
    Event.PHONE: PHONE.format(place="{name} pad"),
}


class Pad:
    def __init__(self, name: str, role: Role, inputs: Inputs, neighbors: list["Pad"], device: str) -> None:
        self.name = name
        self.presence = Presence()
        self.reading = ""
        """The latest, unfiltered."""
        self.problem = ""
        """Why it cannot be scanned at all, when its wires are not to blame."""
        self.origin = from_device(device)
        self._role = role
        self._inputs = inputs
        self._neighbors = neighbors

    def report(self, reading: str, now_ms: int, origin: Origin | None = None) -> None:
        self.reading = reading
        if any(pad is not self and pad.holds(reading) for pad in self._neighbors):
            reading = SILENCE  # overheard from the next pad
        for event in self.presence.see(reading, now_ms):
            if event is Event.TOUCHED:
                self._inputs.touch()
            elif event is Event.LAID:
                self._inputs.scan(self._role, reading, origin or self.origin)
            elif event is Event.DIED and self.problem:
                self._inputs.notice(spoken(self.health("").detail))
            else:
                self._inputs.notice(NOTICES[event].format(name=self.name))

    def holds(self, uid: str) -> bool:
        return self.presence.settled and self.presence.uid == uid

    def health(self, place: str) -> Health:
        if self.problem:
            return Health(False, f"The {self.name} pad cannot be used. {self.problem}")
        if self.reading == DEAD:
            mend = "Check its solder joints, that it has 3.3 V, and that each wire is on the right pin."
            return Health(False, f"The {self.name} pad does not answer at {place}. {mend}")
        if not self.reading:
            return Health(False, f"The {self.name} pad at {place} has not been scanned yet.")
        return Health(True, f"The {self.name} pad answers at {place}.")


def pads_for(settings: Iterable[PadSettings], inputs: Inputs, hub: str = "") -> list[Pad]:
    """Pads that lie near enough to overhear each other's tags."""
    pads: list[Pad] = []
    pads += [Pad(pad.spoken_name, pad.role, inputs, pads, f"{hub} {pad.address}".strip()) for pad in settings]
    return pads
