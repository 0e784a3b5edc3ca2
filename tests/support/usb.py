"""USB sound cards and keyboard-like devices, as udev, ALSA and the kernel show them."""

import os
from itertools import count

import miniaudio

from controller import keyboards, sound_devices
from controller.readers import keyboard

PLUGINS = {"null": "Discard all samples", "default": "Default Audio Device"}


def link_both(folder, name, target):
    """As Trixie does."""
    for usb in ("usb", "usbv2"):
        (folder / "by-path" / name.format(usb)).symlink_to(target)


def unlink_both(folder, name):
    for usb in ("usb", "usbv2"):
        (folder / "by-path" / name.format(usb)).unlink()


class SoundSystem:
    """Cards go by their socket's number, and socket 0 is built in. ALSA gives each its lowest free number."""

    LINK = "platform-xhci-{{}}-0:{}:1.0"

    def __init__(self, folder, monkeypatch):
        self.folder, self.cards, self.streams = folder, {}, []
        (folder / "by-path").mkdir(parents=True)
        (folder / "amixer").write_text(f'#!/bin/sh\nread -r line; echo "$line" > {folder}/level-"$4"\n')
        (folder / "amixer").chmod(0o755)
        system = self

        class Devices:
            backend = "ALSA"

            def __init__(self, backends): ...

            def get_playbacks(self):
                names = PLUGINS | {f":{number},0": model for number, model in system.cards.copy().values()}
                return [
                    {"name": name, "id": miniaudio.ffi.new("char[]", address.encode())}
                    for address, name in names.items()
                ]

        class PlaybackDevice:
            def __init__(self, *, device_id, **_):
                address = miniaudio.ffi.string(device_id).decode() if device_id else ":0,0"
                found = [socket for socket, card in system.cards.items() if address == f":{card[0]},0"]
                if not found or "hdmi" in system.cards[found[0]][1]:
                    raise miniaudio.MiniaudioError("failed to init device", -1)
                self.socket = found[0]

            def start(self, feed):
                self.feed, self.running = feed, True
                system.streams.append(self)

            def close(self):
                self.running = False

        monkeypatch.setattr(sound_devices, "SND", folder)
        monkeypatch.setattr(sound_devices, "_Devices", Devices)
        monkeypatch.setattr(miniaudio, "PlaybackDevice", PlaybackDevice)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def plug(self, socket, model="USB Audio Device, USB Audio"):
        number = next(each for each in count() if each not in [card[0] for card in self.cards.values()])
        self.cards[socket] = number, model
        for node in (f"controlC{number}", f"pcmC{number}D0p"):
            (self.folder / node).touch()
        if socket > 0:
            link_both(self.folder, self.LINK.format(socket), f"../controlC{number}")

    def unplug(self, socket):
        number, _ = self.cards.pop(socket)
        for node in (f"controlC{number}", f"pcmC{number}D0p", f"level-{number}"):
            (self.folder / node).unlink(missing_ok=True)
        unlink_both(self.folder, self.LINK.format(socket))
        for stream in self.streams:
            stream.running &= stream.socket != socket

    def level(self, socket):
        file = self.folder / f"level-{self.cards[socket][0]}"
        return file.read_text().split()[3] if file.exists() else None

    def pull(self, frames):
        """The sockets that sound."""
        return {each.socket for each in self.streams.copy() if each.running and any(each.feed.send(frames))}


class InputSystem:
    """Each device is a pipe that carries the kernel's events."""

    LINK = "platform-xhci-{{}}-0:{}:1.0-event-kbd"

    def __init__(self, folder, monkeypatch):
        from evdev.eventio import EventIO

        self.folder, self.files, self.grabbed, self.clock = folder, {}, set(), 1000.0
        (folder / "by-path").mkdir(parents=True)
        system = self

        class InputDevice(EventIO):
            def __init__(self, path):
                self.fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

            def grab(self):
                system.note_grab(self.fd)

            def read(self):
                if not os.fstat(self.fd).st_nlink:
                    raise OSError("No such device")
                return super().read()

            def close(self):
                os.close(self.fd)

        monkeypatch.setattr("evdev.InputDevice", InputDevice)
        monkeypatch.setattr(keyboard.fcntl, "ioctl", lambda file, *_: self.note_grab(file))
        monkeypatch.setattr(keyboards, "PATTERN", keyboards.PATTERN.replace("/dev/input", str(folder)))
        monkeypatch.setattr(keyboards, "SYSFS", folder / "sys")

    def note_grab(self, file):
        self.grabbed |= {socket for socket, own in self.files.items() if os.path.sameopenfile(own, file)}

    def path(self, socket):
        return str(self.folder / "by-path" / self.LINK.format(socket).format("usb"))

    def plug(self, socket, model):
        device = self.folder / "sys" / f"event{socket}" / "device"
        (device / "id").mkdir(parents=True, exist_ok=True)
        for part, text in {"id/vendor": "ffff", "id/product": "0035", "name": model}.items():
            (device / part).write_text(f"{text}\n")
        os.mkfifo(self.folder / f"event{socket}")
        self.files[socket] = os.open(self.folder / f"event{socket}", os.O_RDWR)
        link_both(self.folder, self.LINK.format(socket), f"../event{socket}")

    def unplug(self, socket):
        unlink_both(self.folder, self.LINK.format(socket))
        (self.folder / f"event{socket}").unlink()
        os.close(self.files.pop(socket))
        self.grabbed.discard(socket)

    def type(self, socket, *codes, gap=0.01):
        self.clock += 5
        events = b""
        for code in codes:
            self.clock += gap
            stamp = int(self.clock), int(self.clock % 1 * 1e6)
            events += b"".join(keyboard.INPUT_EVENT.pack(*stamp, 1, code, value) for value in (1, 0))
        os.write(self.files[socket], events)
