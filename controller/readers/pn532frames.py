"""The PN532's frames, as its user manual UM0701 defines them. No port and no clock."""

from controller.readers.rc522 import CASCADE_TAG, CROWDED, GARBLED, SILENCE
from controller.table.tags.uids import SIZES

START = b"\x00\xff"
ACK = b"\x00\x00\xff\x00\xff\x00"
"""From the host, it aborts the command under way."""
SYNTAX_ERROR = b"\x7f"
TO_CHIP, TO_HOST = 0xD4, 0xD5


def encode(command: bytes) -> bytes:
    body = bytes([TO_CHIP]) + command
    return b"\x00" + START + bytes([len(body), -len(body) % 256, *body, -sum(body) % 256, 0])


def decode(data: bytes) -> list[bytes | None]:
    """What each start code leads to: a frame's body, which is empty for an ACK, or None if it is broken."""
    bodies: list[bytes | None] = []
    while START in data:
        data = data.partition(START)[2]
        if data.startswith(b"\x00\xff"):
            bodies.append(b"")
            data = data[2:]
            continue
        head, rest = (data[2:5], data[5:]) if data.startswith(b"\xff\xff") else (data[:2], data[2:])
        size = int.from_bytes(head[:-1])
        if 0 < size < len(rest) and sum(head) % 256 == sum(rest[: size + 1]) % 256 == 0:
            bodies.append(rest[:size])
            data = rest[size + 1 :]
        else:
            bodies.append(None)
    return bodies


def reading_of(targets: bytes) -> str:
    """InListPassiveTarget gives a count, and then each tag's number, ATQA, SAK, UID size, UID and any ATS."""
    if targets[:1] == b"\x00":
        return SILENCE
    if len(targets) < 6 or len(uid := targets[6 : 6 + targets[5]]) < targets[5]:
        return GARBLED
    # A weakly powered tag can forget that it was halted, and be listed twice.
    if targets[0] > 1 and uid not in targets[6 + len(uid) :]:
        return CROWDED
    if len(uid) in (8, 12) and set(uid[:-4:4]) == {CASCADE_TAG}:  # some firmware leaves these marks in
        uid = uid[1:4] + uid[5:-4] + uid[-4:]
    return uid.hex().upper() if len(uid) in SIZES else GARBLED
