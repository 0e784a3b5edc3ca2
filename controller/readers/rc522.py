"""The RC522 protocol: from register reads and writes to what lies on the pad.

The Pico hub runs this same file under MicroPython, so it imports nothing at run time.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A reading is a UID, as upper-case hex in wire order, or one of these. The hub sends them as they are.
SILENCE = "-"
GARBLED = "?"
CROWDED = "+"
DEAD = "!"

GAINS = {18: 0x00, 23: 0x10, 33: 0x40, 38: 0x50, 43: 0x60, 48: 0x70}
DEFAULT_GAIN = 33

COMMAND = 0x01
COM_IRQ = 0x04
ERROR = 0x06
FIFO_DATA = 0x09
FIFO_LEVEL = 0x0A
CONTROL = 0x0C
BIT_FRAMING = 0x0D
TX_CONTROL = 0x14
TX_ASK = 0x15
RF_CONFIG = 0x26
T_MODE = 0x2A
T_PRESCALER = 0x2B
T_RELOAD_HIGH = 0x2C
T_RELOAD_LOW = 0x2D
VERSION = 0x37

IDLE, TRANSCEIVE, SOFT_RESET, POWER_DOWN = 0x00, 0x0C, 0x0F, 0x10
IRQ_TIMER, IRQ_RX, IRQ_ALL = 0x01, 0x20, 0x7F
ERROR_COLLISION, ERROR_FRAME = 0x08, 0x13
FIELD_OFF, FIELD_ON = 0x80, 0x83
FLUSH = START_SEND = 0x80

# The timer starts as sending ends, and gives up after 12 ticks of 25 us. A tag answers within 4.
SETUP = ((T_MODE, 0x80), (T_PRESCALER, 0xA9), (T_RELOAD_HIGH, 0), (T_RELOAD_LOW, 11), (TX_ASK, 0x40))

REQA = b"\x26"
HLTA = b"\x50\x00\x57\xcd"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
CASCADE_TAG = 0x88
SAK_MORE = 0x04

SETTLE_US = 5000  # for a tag to power up in the field, or to forget its state without it
BYTE_US = 85
HALT_US = 1100  # for a tag to obey HLTA, which has no reply
REFRESH_SCANS = 100
GLANCES = 7  # short scans of a resting tag, between two whole ones


def crc_a(data: bytes) -> bytes:
    """ISO 14443-A's checksum, low byte first. Computing it here saves a dozen transfers."""
    crc = 0x6363
    for byte in data:
        byte ^= crc & 0xFF
        byte = (byte ^ byte << 4) & 0xFF
        crc = crc >> 8 ^ byte << 8 ^ byte << 3 ^ byte >> 4
    return bytes((crc & 0xFF, crc >> 8))


def block_check(data: bytes) -> int:
    check = 0
    for byte in data:
        check ^= byte
    return check


def is_uid(reading: str) -> bool:
    return len(reading) > 1


class _ScanEnd(Exception):
    """Ends a scan early. Its argument is the reading."""


class Rc522:
    """One chip. Its field is on only inside `scan`, so pads that are scanned in turn never share the air."""

    def __init__(
        self,
        read: "Callable[[int], int]",
        write: "Callable[[int, int], None]",
        sleep_us: "Callable[[int], None]",
        gain: int = DEFAULT_GAIN,
    ) -> None:
        self._read = read
        self._write = write
        self._sleep_us = sleep_us
        self.gain = gain
        self.version = 0
        self._ready = False
        self._silences_left = REFRESH_SCANS
        self._last = SILENCE
        self._repeats = 0

    def reset(self) -> bool:
        """Restart and configure the chip, with its field off. False if it does not answer."""
        self._silences_left = REFRESH_SCANS
        self._write(COMMAND, SOFT_RESET)
        self._ready = self._wait_for_boot()
        if self._ready:
            for register, value in SETUP:
                self._write(register, value)
            self._write(RF_CONFIG, GAINS[self.gain] | 0x08)
            self._ready = self._is_configured()
        return self._ready

    def scan(self) -> str:
        """What lies on the pad.

        A chip can go deaf with every register right, and only a reset mends that. So silence is
        checked by a reset when it follows a tag, and again every `REFRESH_SCANS` scans.
        """
        reading = self._listen() if self._ready else DEAD
        if reading == SILENCE:
            self._silences_left -= 1
        if reading == DEAD or (reading == SILENCE and self._silences_left < 0):
            reading = self._listen() if self.reset() else DEAD
        if reading == DEAD:
            self._ready = False
        elif reading != SILENCE:
            self._silences_left = 0
        self._repeats = (self._repeats + 1) % (GLANCES + 1) if reading == self._last else 0
        self._last = reading
        return reading

    def _wait_for_boot(self) -> bool:
        for _ in range(12):
            self._sleep_us(SETTLE_US)
            command = self._read(COMMAND)
            if command == 0xFF:  # a floating data line: waiting would only hold up the other pads
                return False
            if not command & POWER_DOWN:
                self.version = self._read(VERSION)
                return self.version not in (0x00, 0xFF)
        return False

    def _is_configured(self) -> bool:
        return self._read(VERSION) == self.version and self._read(T_PRESCALER) == 0xA9

    def _listen(self) -> str:
        self._write(TX_CONTROL, FIELD_ON)
        try:
            self._sleep_us(SETTLE_US)
            reading = self._identify()
        except _ScanEnd as end:
            reading = end.args[0]
        finally:
            self._write(TX_CONTROL, FIELD_OFF)
        return reading if self._is_configured() else DEAD

    def _identify(self) -> str:
        """Collisions are never resolved: chips disagree on where one is, and a pad takes one tag."""
        if self._exchange(REQA, 2, last_bits=7) is None:
            return SILENCE
        uid = self._select(self._last if self._repeats else "")
        # A strong tag can drown a weak one with no collision, so halt it and ask who else is there.
        self._exchange(HLTA, 0)
        if self._exchange(REQA, 2, last_bits=7) is not None:
            return CROWDED
        return uid

    def _select(self, resting: str) -> str:
        """The UID. Hearing all of `resting` again ends the scan at once, so that other pads wait less."""
        uid = b""
        for level in CASCADE_LEVELS:
            part = self._exchange(bytes((level, 0x20)), 5)
            if part is None or block_check(part):
                break
            heard = (uid + part[:4]).hex().upper()
            if heard == resting:
                raise _ScanEnd(resting)
            frame = bytes((level, 0x70)) + part
            sak = self._exchange(frame + crc_a(frame), 3)
            if sak is None or crc_a(sak[:1]) != sak[1:]:
                break
            if not sak[0] & SAK_MORE:
                return heard
            if part[0] != CASCADE_TAG:
                break
            uid += part[1:4]
        raise _ScanEnd(GARBLED)

    def _exchange(self, frame: bytes, reply_size: int, last_bits: int = 0) -> "bytes | None":
        """Send a frame, and return the reply, or None for silence."""
        write = self._write
        write(COMMAND, IDLE)
        write(COM_IRQ, IRQ_ALL)
        write(FIFO_LEVEL, FLUSH)
        for byte in frame:
            write(FIFO_DATA, byte)
        write(COMMAND, TRANSCEIVE)
        write(BIT_FRAMING, START_SEND | last_bits)
        self._sleep_us(len(frame) * BYTE_US + ((reply_size + 2) * BYTE_US if reply_size else HALT_US))
        for _ in range(6):  # the host's own deadline, as a dead chip raises no flag
            flags = self._read(COM_IRQ)
            if flags & IRQ_RX:
                return self._receive(reply_size)
            if flags & IRQ_TIMER:
                return None
            self._sleep_us(1000)
        raise _ScanEnd(DEAD)

    def _receive(self, size: int) -> bytes:
        read = self._read
        errors = read(ERROR)
        if errors & ERROR_COLLISION:
            raise _ScanEnd(CROWDED)
        if errors & ERROR_FRAME or read(FIFO_LEVEL) != size or read(CONTROL) & 0x07:
            raise _ScanEnd(GARBLED)
        return bytes([read(FIFO_DATA) for _ in range(size)])
