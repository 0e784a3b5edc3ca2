"""All the controls that are fitted, as one part."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from controller.panel.buttons import Buttons
from controller.panel.dial import KeepDial
from controller.panel.gpio import Board, Clock, PinError
from controller.panel.keep import Keep
from controller.panel.lights import BLINK_SECONDS, KeepLight, StatusLight
from controller.panel.number_pad import NumberPad, open_device
from controller.panel.settings import PanelSettings
from controller.panel.talk import Talk, TalkButton
from controller.table.ports import Health, Inputs
from engines.core.english import listed
from engines.core.setup import Json

log = logging.getLogger(__name__)

BUSY_SECONDS = 0.005


class Control(Protocol):
    def open(self) -> None:
        """Raises `PinError`."""

    def step(self, now: float) -> bool:
        """Do what is due, and tell whether more will be in a moment."""

    def fault(self) -> str:
        """What is wrong and how to mend it, or nothing."""


@dataclass(frozen=True)
class Hardware:
    """What a test replaces."""

    pin_factory: Any = None
    open_number_pad: Callable[[str], Any] = open_device
    clock: Clock = time.monotonic


class Shown:
    """The game as the controls last saw it. The table's thread writes, and the panel's reads."""

    def __init__(self) -> None:
        self.keep = Keep()
        self.real_board = True


class Panel:
    """A `Part` and a `Watcher`. One control that fails leaves the others working."""

    def __init__(
        self, controls: dict[str, Control], pads: list[NumberPad], board: Board, shown: Shown, inputs: Inputs
    ) -> None:
        self._fitted = controls
        self._pads = pads
        self._board = board
        self._shown = shown
        self._inputs = inputs
        self._working: dict[str, Control] = {}
        self._faults: list[str] = []
        self._stepping = threading.Lock()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="panel", daemon=True)

    def start(self) -> None:
        failed: dict[str, list[str]] = {}
        for title, control in self._fitted.items():
            try:
                control.open()
                self._working[title] = control
            except PinError as error:
                failed.setdefault(str(error), []).append(title)
        for mend, titles in failed.items():
            self._report(f"The {listed(titles)} will not work. {mend}")
        if self._working:
            self._thread.start()
        for pad in self._pads:
            pad.start()

    def close(self) -> None:
        self._closed = True
        self._board.stirred.set()
        if self._thread.is_alive():
            self._thread.join(2)
        self._board.close()
        for pad in self._pads:
            pad.close()

    def health(self) -> Health:
        working = self._working.copy()
        faults = [*self._faults, *filter(None, (control.fault() for control in working.values()))]
        faults += [health.detail for pad in self._pads if not (health := pad.health()).ok]
        titles = [*working, *(pad.title for pad in self._pads)]
        well = f"Ready: the {listed(titles)}." if titles else "No controls are fitted."
        return Health(not faults, " ".join(faults) or well)

    def on_state(self, state: Json) -> None:
        self._shown.keep = Keep.of(state)
        self._board.stirred.set()

    def on_table(self, table: Json) -> None:
        self._shown.real_board = table.get("board") != "virtual"

    def on_speech(self, line: Json) -> None:
        """No control follows the speech."""

    def step(self) -> bool:
        """Do what is due, and tell whether more will be in a moment."""
        busy = False
        with self._stepping:
            for title, control in self._working.copy().items():
                try:
                    busy |= control.step(self._board.clock())
                except Exception:
                    log.exception("The %s failed", title)
                    del self._working[title]
                    self._report(f"The {title} stopped working. Restart the table, and see its log.")
        return busy

    def _run(self) -> None:
        while not self._closed:
            self._board.stirred.clear()
            self._board.stirred.wait(BUSY_SECONDS if self.step() else BLINK_SECONDS)

    def _report(self, fault: str) -> None:
        self._faults.append(fault)
        self._inputs.notice(fault)


def build(
    settings: PanelSettings,
    inputs: Inputs,
    *,
    shutdown: Callable[[], None] | None = None,
    healthy: Callable[[], bool] = lambda: True,
    talk: Talk | None = None,
    hardware: Hardware | None = None,
) -> Panel:
    """Both callables run on the panel's thread, and must not wait.

    shutdown: asks for the safe shutdown, which the caller announces.
    healthy: whether the whole table is well, for the status light.
    talk: the microphone's, if one is fitted.
    """
    hardware = hardware or Hardware()
    board = Board(hardware.pin_factory, hardware.clock)
    shown = Shown()
    hold_seconds = settings.hold_ms / 1000
    controls: dict[str, Control] = {}
    if buttons := settings.buttons:
        controls[buttons.title] = Buttons(buttons, board, inputs, hold_seconds, shutdown)
    if talk and (button := settings.talk_button):
        controls[button.title] = TalkButton(button, board, talk)
    if status := settings.status_light:
        controls[status.title] = StatusLight(status, board, healthy)
    if light := settings.keep_light:
        controls[light.title] = KeepLight(light, board, lambda: shown.keep)
    if dial := settings.keep_dial:
        controls[dial.title] = KeepDial(
            dial, board, inputs, lambda: shown.keep if shown.real_board else Keep()
        )
    pads = [
        NumberPad(
            path,
            inputs,
            hold_seconds,
            hardware.clock,
            hardware.open_number_pad,
            "number pad" + f" {place}" * (place > 1),
            talk,
        )
        for place, path in enumerate(settings.keypads, 1)
    ]
    return Panel(controls, pads, board, shown, inputs)
