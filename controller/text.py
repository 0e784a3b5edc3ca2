"""Reading a text file however an editor or a spreadsheet saved it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

ODD_SPACES = dict.fromkeys("\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))), " ")
ODD_SPACES |= dict.fromkeys("\u180e\u200b\u2060\ufeff", "")
"""Unicode's other spaces, each with what it looks like: a plain space, or nothing."""


def plain_spaces(text: str) -> str:
    return text.translate(str.maketrans(ODD_SPACES | {"\t": " "}))


def decode_text(data: bytes) -> str:
    """With plain newlines, and no byte order mark or end-of-file sign."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    # In UTF-16 with no mark, ASCII leaves every other byte zero. One stray zero is only damage.
    if encoding is None and data[:200].count(0) > len(data[:200]) // 8:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", "replace")
    return (
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    )


def quoted(text: str) -> str:
    """Someone's text, made short and harmless enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
