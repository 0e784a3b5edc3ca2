"""The game in a terminal, in plain lines that suit a screen reader or a braille display."""

import errno
import os
import signal
import threading
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import wait
from dataclasses import dataclass
from typing import TextIO

from controller.table.output.chooser import Chooser
from controller.table.ports import Health, Inputs
from engines.core.setup import Json

MOST_LINES = 1000
LONGEST_INPUT = 1000
SETTLE_SECONDS = 0.05
"""The choices wait this long for the rest of the news, so that they are the last thing shown."""
DRAWS = ("card", "token")
LONGEST_DRAW_LIST = 6
_DIRECTION_MARKS = frozenset(("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))


@dataclass(frozen=True)
class Choices:
    text: str
    options: tuple[tuple[str, str], ...]
    draw: bool = False

    def lines(self, keys: Mapping[str, str], *, asked: bool) -> list[str]:
        if self.draw and len(self.options) > LONGEST_DRAW_LIST and not asked:
            return ["Type its name, or press Enter for the list."]
        own = Chooser(dict(self.options)).keys  # until the table's own arrive
        numbered = ((keys.get(option) or own[option], label) for option, label in self.options)
        return [label if label == number else f"{number}. {label}" for number, label in numbered]


class Terminal:
    """A `Part` and a `Watcher`. It shows only what is public. Either stream may be None."""

    def __init__(self, inputs: Inputs, stdin: TextIO | None, stdout: TextIO | None) -> None:
        self._inputs = inputs
        self._stdin = stdin
        self._stdout = stdout
        self._lines: deque[str] = deque(maxlen=MOST_LINES)
        self._skipped = 0
        self._last_line = ""
        self._prompt: Choices | None = None
        self._menu: Choices | None = None
        self._keys: Mapping[str, str] = {}
        self._shown: Choices | None = None
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._reader = threading.Thread(target=self._read, name="terminal input", daemon=True)
        self._writer = threading.Thread(target=self._write, name="terminal output", daemon=True)

    def start(self) -> None:
        self._reader.start()
        self._writer.start()

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._changed.notify()
        if self._writer.is_alive():
            self._writer.join(1)

    def health(self) -> Health:
        typing = "takes typed lines" if self._reader.is_alive() else "has no keyboard"
        showing = "shows the game" if self._writer.is_alive() else "has no display"
        return Health(True, f"The terminal {showing} and {typing}.")

    def on_speech(self, line: Json) -> None:
        with self._changed:
            self._add(line["text"])

    def on_state(self, state: Json) -> None:
        prompt = state.get("prompt")
        with self._changed:
            self._prompt = _choices(prompt, "options") if prompt else None
            self._changed.notify()

    def on_table(self, table: Json) -> None:
        menu = table.get("menu")
        if menu and menu.get("seat"):  # a seat's own, which the terminal's numbers do not reach
            menu = None
        with self._changed:
            self._menu = _choices(menu, "items") if menu else None
            self._keys = (menu or table).get("keys") or {}
            self._changed.notify()

    def _add(self, line: str) -> None:
        self._skipped += len(self._lines) == MOST_LINES
        self._lines.append(line)
        self._last_line = line
        self._changed.notify()

    def _add_choices(self, *, asked: bool) -> None:
        self._shown = choices = self._menu or self._prompt
        if choices:
            if asked or choices.text not in self._last_line:
                self._add(choices.text)
            for line in choices.lines(self._keys, asked=asked):
                self._add(line)
        elif asked:
            self._add("Nothing is being asked. Type menu for the table's menu.")

    def _next_lines(self) -> list[str]:
        """Empty once the terminal is closed and all has been shown."""
        with self._changed:
            while not self._lines:
                if self._shown != (self._menu or self._prompt):
                    if self._closed.is_set() or not self._changed.wait(SETTLE_SECONDS):
                        self._add_choices(asked=False)
                elif self._closed.is_set():
                    break
                else:
                    self._changed.wait()
            lines = [f"{self._skipped} lines were skipped."] if self._skipped else []
            lines += self._lines
            self._lines.clear()
            self._skipped = 0
        return lines

    def _write(self) -> None:
        while self._stdout and (lines := self._next_lines()):
            try:
                _send(self._stdout, "".join(f"{plain(line)}\n" for line in lines))
            except (OSError, ValueError):
                return

    def _read(self) -> None:
        for typed in self._typed_lines():
            if self._closed.is_set():
                return
            if text := plain(typed.lstrip("\ufeff"))[:LONGEST_INPUT]:
                wait([self._inputs.enter(text)])  # so that a pasted script cannot flood the queue
            else:
                with self._changed:
                    self._add_choices(asked=True)

    def _typed_lines(self) -> Iterator[str]:
        if self._stdin is None:
            return
        descriptor = _descriptor(self._stdin)
        if descriptor is None:
            try:
                yield from self._stdin
            except (OSError, ValueError):
                return
            return
        rest = b""
        for block in self._blocks(descriptor):
            *lines, rest = (rest + block).split(b"\n")
            rest = rest[: LONGEST_INPUT * 4]
            yield from (line.decode(self._stdin.encoding, "replace") for line in lines)
        if rest:
            yield rest.decode(self._stdin.encoding, "replace")

    def _blocks(self, descriptor: int) -> Iterator[bytes]:
        if hasattr(signal, "SIGTTIN"):  # or else a read would suspend a table that runs in the background
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        while not self._closed.is_set():
            try:
                block = os.read(descriptor, 4096)
            except OSError as error:
                if error.errno not in (errno.EIO, errno.EAGAIN):
                    return
                self._closed.wait(0.5)
            else:
                if not block:
                    return
                yield block


def _choices(question: Json, key: str) -> Choices:
    options = tuple((option["id"], option["label"]) for option in question.get(key) or ())
    return Choices(question["text"], options, question.get("kind") in DRAWS)


def plain(text: str) -> str:
    """One line, with nothing that a terminal would obey."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (
        " "
        if unicodedata.category(char) in ("Cc", "Cs") or unicodedata.bidirectional(char) in _DIRECTION_MARKS
        else char
        for char in text
    )
    return " ".join("".join(kept).split())


def _descriptor(stream: TextIO) -> int | None:
    """Python aborts at exit if a thread is blocked inside a buffered stream, so real ones are bypassed."""
    try:
        return stream.fileno()
    except (OSError, ValueError):
        return None


def _send(stream: TextIO, text: str) -> None:
    descriptor = _descriptor(stream)
    if descriptor is None:
        stream.write(text)
        stream.flush()
        return
    data = text.encode(stream.encoding, "replace")
    while data:
        data = data[os.write(descriptor, data) :]
