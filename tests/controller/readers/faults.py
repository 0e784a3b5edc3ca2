"""An emulated RC522 that goes wrong on request. It runs under MicroPython too."""

from controller.readers.emulator.chip import COM_IRQ, Chip
from controller.readers.emulator.tag import Tag

DEATHS = ("all-00", "all-ff", "no-flags")
GARBLES = ("bad-bcc", "bad-crc", "short-reply", "leaves-between-levels")


PHONE = "phone"


class FaultyChip(Chip):
    """`inject` takes one of `DEATHS` or `GARBLES`, `lost-replies`, or None to mend it; or a passing fault:

    `spontaneous-reset` happens once, `deaf` lasts until any reset, and `hung` until the reset pin is pulsed.
    """

    fault = None
    collision_reading = "in-frame"

    phone = 0

    def lay(self, *uids):
        """`PHONE` shows a new UID whenever the field comes on."""
        self.phone = int(PHONE in uids)
        super().lay(*["08000000" if uid == PHONE else uid for uid in uids])

    def _switch_field(self, control):
        if self.phone and not self.field_is_on:
            self.phone += 1
            self.tags = [Tag(f"08{self.phone:06X}") if tag.uid[:2] == "08" else tag for tag in self.tags]
        super()._switch_field(control)

    def inject(self, fault):
        self.fault = fault
        if fault == "spontaneous-reset":
            self.reset()

    def reset(self):
        if self.fault in ("deaf", "hung", "spontaneous-reset"):
            self.fault = None
        super().reset()

    def xfer2(self, data):
        if self.fault in ("all-00", "all-ff", "hung"):
            self.clock.now += 40
            return [0xFF if self.fault == "all-ff" else 0] * len(data)
        return super().xfer2(data)

    def _load(self, register):
        return 0 if self.fault == "no-flags" and register == COM_IRQ else super()._load(register)

    def _broadcast(self, frame, last_bits):
        if self.fault in ("deaf", "lost-replies") or (self.fault, frame[0]) == (
            "leaves-between-levels",
            0x95,
        ):
            return []
        return [self._spoil(value, size) for value, size in super()._broadcast(frame, last_bits)]

    def _spoil(self, value, size):
        if (self.fault, size) == ("bad-bcc", 40):
            return value ^ 1 << 32, size
        if (self.fault, size) == ("bad-crc", 24):  # the flipped bit says "no more levels"
            return value ^ 0x04, size
        if (self.fault, size) == ("short-reply", 40):
            return value & 0xFFFFFF, 24
        return value, size

    def _collision_position(self, frame, bit):
        known = 8 * ((frame[1] >> 4) - 2) + (frame[1] & 7) if len(frame) > 1 else 0
        return bit + 1 + {"in-frame": 0, "in-bytes": known % 8, "in-uid": known}[self.collision_reading]
