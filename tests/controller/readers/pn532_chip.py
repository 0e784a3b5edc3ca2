"""A PN532 as its serial line sees it. It shares no code with the driver, and notes each misuse."""

from tests.controller.readers.faults import PHONE

ACK, NACK = bytes.fromhex("0000ff00ff00"), bytes.fromhex("0000ffff0000")
ERROR = bytes.fromhex("0000ff01ff7f8100")

# In seconds. The last three are assumed.
BYTE = 10 / 115200
WAKING = 0.002
TAG_POWER = 0.005
THINKING = 0.001
EMPTY_TRY = 0.005
CASCADE_LEVEL = 0.004

DEATHS = ("mute", "acks-only")
GARBLES = ("error-frame", "short-uid", "endless-search")


def frame(body):
    return bytes([0, 0, 0xFF, len(body), 0x100 - len(body), *body, (0x100 - sum(body)) & 0xFF, 0])


class Pn532Chip:
    """`inject` takes one of `DEATHS` or `GARBLES`, `lost-replies`, or None to mend it; or a passing fault:

    `spontaneous-reset` happens once, and `deaf` lasts until the next SAMConfiguration.
    """

    def __init__(self):
        self.complaints = []
        self.fault = None
        self.search_takes = 0
        self._tags = {}
        """When each was laid."""
        self._phone = 0
        self.reset()

    def reset(self):
        self.field_is_on = self._normal = False
        self._awake_at = self._searching = None
        self._retries = 0xFF
        self._switched_at = -1
        self._read = set()
        """Tags that have been selected, and stay silent until they lose power."""
        self._heard = self._last = b""
        self._sending = []

    def lay(self, now, *uids):
        self._read &= set(uids)
        self._tags = {uid: self._tags.get(uid, now) for uid in uids}

    def inject(self, fault):
        self.fault = fault
        if fault == "spontaneous-reset":
            self.reset()

    @property
    def next_at(self):
        return self._sending[0][0] if self._sending else float("inf")

    def speak(self, now):
        """The frames that have been sent whole by now."""
        if self._searching and self._tags and not self.fault:
            self._reply(now, *self._search(now, self._searching))
        due = [data for at, data in self._sending if at <= now]
        del self._sending[: len(due)]
        return due

    def hear(self, now, data):
        if self.fault == "mute":
            return
        for byte in data:
            now += BYTE
            if self._awake_at is None and byte == 0x55:
                self._awake_at = now + WAKING
            if self._awake_at is not None and now >= self._awake_at:
                self._heard += bytes([byte])
        while (start := self._heard.find(b"\x00\xff")) >= 0:
            rest, self._heard = self._heard[start + 2 :], b""
            if rest[:2] == ACK[3:5]:
                self._sending, self._searching, self._heard = [], None, rest[2:]
            elif rest[:2] == NACK[3:5]:
                self._sending.append((now + THINKING, self._last))
            elif len(rest) > 2 and rest[0] + rest[1] == 0x100 and len(rest) > rest[0] + 2:
                body, check = rest[2 : rest[0] + 2], rest[rest[0] + 2]
                if (sum(body) + check) & 0xFF == 0:  # a damaged frame gets no answer at all
                    self._take(now, body)

    def _take(self, now, body):
        self._expect(not (self._sending or self._searching), "a command came before the last had ended")
        now += THINKING + len(ACK) * BYTE
        self._sending, self._searching = [(now, ACK)], None
        if self.fault != "acks-only":
            self._reply(now, *self._obey(now, body))

    def _reply(self, now, takes, data):
        if data:
            self._last, self._searching = data, None
            self._sending.append((now + takes + len(data) * BYTE, data))

    def _obey(self, now, body):
        match list(body):
            case [0xD4, 0x14, 1, *rest] if len(rest) <= 2:
                self._normal = True
                self.fault = None if self.fault in ("deaf", "spontaneous-reset") else self.fault
            case _ if not self._normal:
                return self._refuse("SAMConfiguration must come first")
            case [0xD4, 0x32, 1, 0 | 1 | 2 | 3 as field]:
                self._switch(now, bool(field & 1))
            case [0xD4, 0x32, 5, _, _, retries]:
                self._retries = retries
            case [0xD4, 0x4A, 1 | 2 as most, 0]:
                self._switch(now, True)
                return self._search(now, most)
            case _:
                return self._refuse(f"{body.hex()} is no command")
        return THINKING, frame([0xD5, body[1] + 1])

    def _switch(self, now, on):
        if on != self.field_is_on:
            if on and now - self._switched_at >= TAG_POWER:
                self._read = set()
            self.field_is_on, self._switched_at = on, now

    def _search(self, now, most):
        powered = [uid for uid, laid in self._tags.items() if max(laid, self._switched_at) + TAG_POWER <= now]
        found = [uid for uid in powered if uid not in self._read][:most]
        found = [] if self.fault in ("deaf", "lost-replies") else found
        if self.fault == "endless-search" or (self._retries == 0xFF and not found):
            self._searching = most
            return 0, b""
        if self.fault == "error-frame":
            return THINKING, ERROR
        self._read |= set(found)
        body = bytes([0xD5, 0x4B, len(found)]) + b"".join(map(self._describe, (1, 2), found))
        takes = sum(len(uid) // 6 for uid in found) * CASCADE_LEVEL
        takes += EMPTY_TRY * (1 if found else self._retries + 1)
        return takes + self.search_takes, frame(body[:-1] if self.fault == "short-uid" else body)

    def _describe(self, number, uid):
        if uid == PHONE:  # with a new UID each time, and an ATS after it
            self._phone += 1
            return bytes.fromhex(f"0{number} 0004 20 04 08{self._phone:06x} 05 78807002")
        data = bytes.fromhex(uid)
        atqa, sak = {4: (0x04, 0x08), 7: (0x44, 0), 10: (0x84, 0)}[len(data)]
        return bytes([number, 0, atqa, sak, len(data)]) + data

    def _refuse(self, complaint):
        self.complaints.append(complaint)
        return THINKING, ERROR

    def _expect(self, kept, complaint):
        if not kept:
            self.complaints.append(complaint)
