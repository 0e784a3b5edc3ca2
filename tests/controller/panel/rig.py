"""The real panel on gpiozero's mock pins and a piped number pad, with a clock that the test moves.

with Rig(inputs) as rig:  # and pass rig.panel to the table as a watcher
    rig.tap("next")
    rig.turn_keep("blue")
"""

import errno
import os
import struct
import threading
from concurrent.futures import Future

from gpiozero.pins.mock import MockFactory

from controller.panel import controls, dial
from controller.panel.number_pad import CODES, DOWN, EV_KEY, UP
from controller.panel.settings import (
    ButtonSettings,
    KeepDialSettings,
    KeepLightSettings,
    PanelSettings,
    StatusLightSettings,
)

EVERY_PIN = PanelSettings(ButtonSettings(), StatusLightSettings(), KeepLightSettings(), KeepDialSettings())


class Heard:
    """Stands where the table would, and keeps what it is sent."""

    def __init__(self):
        self.pressed, self.entered, self.notices, self.devices = [], [], [], []
        self.on_press = lambda command: None
        self._changed = threading.Condition()

    def press(self, command, origin=None):
        self.devices.append(origin and origin.device)
        self.on_press(command)
        return self._keep(self.pressed, command)

    def enter(self, text):
        return self._keep(self.entered, text)

    def notice(self, text):
        self._keep(self.notices, text)

    def wait_for(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, 10)

    def _keep(self, record, item):
        with self._changed:
            record.append(item)
            self._changed.notify_all()
        done = Future()
        done.set_result(None)
        return done


class _Waited:
    """Inputs whose presses have been handled by the time that they return."""

    def __init__(self, inputs):
        self._inputs = inputs
        self.notice = inputs.notice

    def press(self, *press):
        handled = self._inputs.press(*press)
        handled.result(30)
        return handled


class Rig:
    """Each gesture returns once `inputs` has handled what it caused."""

    def __init__(self, inputs, settings=EVERY_PIN, **wiring):
        self.now = 1000.0
        self.settings = settings
        self.factory = MockFactory()
        self.usb = UsbPort() if settings.number_pad else None
        hardware = controls.Hardware(self.factory, self.usb and self.usb.open, lambda: self.now)
        self.panel = controls.build(settings, _Waited(inputs), hardware=hardware, **wiring)

    def __enter__(self):
        self.panel.start()
        self.wait(0)
        return self

    def __exit__(self, *_):
        self.panel.close()
        self.factory.close()

    def wait(self, seconds):
        self.panel.step()
        self.now += seconds
        self.panel.step()
        self.panel.step()  # sees the answer to what the step before sent

    def pin(self, key):
        return self.factory.pin(self.settings.pins[key])

    def switch(self, key, closed, bounces=0):
        for level in [closed, not closed] * bounces + [closed]:
            self.pin(key).drive_low() if level else self.pin(key).drive_high()
            self.wait(0.002)

    def hold(self, *buttons, seconds=1.0, bounces=0):
        for closed, pause in ((True, seconds), (False, 0.05)):
            for button in buttons:
                self.switch(f"buttons.{button}", closed, bounces)
            self.wait(pause)

    def tap(self, button, bounces=0):
        self.hold(button, seconds=0.08, bounces=bounces)

    def turn_keep(self, *colors, rest=dial.SETTLE_SECONDS + 0.1):
        """Put the magnet over these switches. With none, the Keep is lifted."""
        for color in self.settings.keep_dial.pins:
            self.switch(f"keep_dial.{color}", color in colors)
        self.wait(rest)

    def keep_light(self):
        light = self.settings.keep_light
        return [color for color in light.pins if self.pin(f"keep_light.{color}").state != light.common_anode]

    def key(self, name, seconds=0.08):
        """Press a key of the number pad, by its name in `keys.NUMBER_PAD`."""
        self.usb.send((EV_KEY, CODES[name][0], DOWN))
        self.now += seconds
        self.usb.send((EV_KEY, CODES[name][0], UP))


class UsbPort:
    """A number pad that writes the kernel's event records to a pipe, for the real evdev to read."""

    def __init__(self):
        self.error = None
        self.grabbed = False
        self._pipe = None
        self._handled = threading.Semaphore(0)

    def open(self, path):
        from evdev.eventio import EventIO

        if self.error:
            raise OSError(self.error, os.strerror(self.error))
        port = self
        port._pipe = reading, writing = os.pipe()
        os.set_blocking(reading, False)

        class Device(EventIO):
            fd = reading

            def grab(self):
                port.grabbed = True

            def read(self):
                if port.error:
                    raise OSError(port.error, os.strerror(port.error))
                yield from super().read()
                port._handled.release()

            def close(self):
                port.grabbed = False
                os.close(reading)
                os.close(writing)

        return Device()

    def send(self, *events):
        """Returns once the events, each a type, a code and a value, have been handled."""
        os.write(self._pipe[1], b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))
        assert self._handled.acquire(timeout=30)

    def unplug(self):
        self.error = errno.ENODEV
        os.write(self._pipe[1], b"\0")
