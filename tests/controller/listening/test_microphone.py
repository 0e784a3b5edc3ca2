from contextlib import closing
from unittest.mock import patch

import miniaudio
import pytest

from controller import sound_devices
from controller.listening import microphone
from controller.listening.microphone import Microphone
from controller.listening.settings import MicrophoneSettings
from tests.controller.listening.rig import UsbMicrophone
from tests.support.process import until
from tests.support.usb import SoundSystem

INPUTS = ("Built-in", "Monitor of USB Speaker", "USB Yeti")


def test_the_real_sound_library_opens_as_asked_and_gives_floats(monkeypatch):
    monkeypatch.setattr(sound_devices, "real_backends", lambda: [miniaudio.Backend.NULL])
    periods = []
    with closing(Microphone(MicrophoneSettings("null"), periods.append, print)) as opened:
        opened.start()
        until(lambda: periods)
        assert (opened.health().ok, periods[0].typecode, len(periods[0])) == (True, "f", 960)


@pytest.mark.parametrize(
    ("plugged", "device", "opened"),
    [(INPUTS, "", "USB Yeti"), (INPUTS, "built", "Built-in"), (INPUTS[:2], "", None)],
)
def test_it_opens_the_one_that_is_named_or_the_only_usb_one_or_the_default(plugged, device, opened):
    with UsbMicrophone(*plugged) as usb:
        Microphone(MicrophoneSettings(device), print, print).check()
        assert usb.stream.name == opened


@pytest.mark.parametrize(
    ("device", "mend"), [("", "2 sound inputs fit"), ("Rode", "no sound input is named")]
)
def test_it_never_guesses_between_inputs(device, mend):
    notices = []
    with UsbMicrophone(*INPUTS, "USB Webcam") as usb:
        Microphone(MicrophoneSettings(device), print, notices.append).check()
        assert (usb.stream, mend in notices[0]) == (None, True)


def test_on_a_pi_a_plain_microphone_is_taken_over_an_adapter_a_webcam_and_a_loudspeaker(
    tmp_path, monkeypatch
):
    cards, notices = SoundSystem(tmp_path / "snd", monkeypatch), []
    (tmp_path / "v4l/by-path").mkdir(parents=True)
    (tmp_path / "v4l/by-path/platform-xhci-usb-0:3:1.2-video-index0").touch()

    def plug(socket, model, ways):
        cards.plug(socket, model)
        (cards.folder / f"pcmC{socket - 1}D0p").unlink()
        for way in ways:
            (cards.folder / f"pcmC{socket - 1}D0{way}").touch()

    def opened():
        usb.stream and usb.pause(0.1)
        watched.check()
        return miniaudio.ffi.string(usb.stream.name).decode()

    devices = sound_devices._Devices
    devices.get_captures = devices.get_playbacks
    with UsbMicrophone() as usb, patch.object(sound_devices, "_Devices", devices):
        watched = Microphone(MicrophoneSettings(), lambda _: None, notices.append)
        plug(1, "USB Loudspeaker", "p")
        plug(2, "USB Earphone Adapter", "pc")
        assert opened() == ":1,0"
        plug(3, "USB Webcam", "c")
        plug(4, "USB Microphone", "c")
        assert opened() == ":3,0"
        cards.unplug(3)
        cards.unplug(4)
        assert opened() == ":1,0"
    assert notices == [
        f"The microphone has changed, to USB {to}." for to in ("Microphone", "Earphone Adapter")
    ]


def test_a_check_that_fails_does_not_end_the_watch(monkeypatch, caplog):
    monkeypatch.setattr(microphone, "CHECK_SECONDS", 0.01)
    with UsbMicrophone(), closing(Microphone(MicrophoneSettings(), print, print)) as watched:
        watched.start()
        watched.check = lambda: 1 / 0
        until(lambda: "Microphone failed, and carries on" in caplog.text)


def test_unplugging_is_told_once_and_it_works_again_when_it_gives_sound():
    notices = []
    with UsbMicrophone() as usb:
        watched = Microphone(MicrophoneSettings(), lambda _: None, notices.append)
        watched.check()
        name = usb.plugged.pop()
        for _ in range(3):
            watched.check()
        usb.plugged.append(name)
        watched.check()
        assert (len(notices), watched.health().ok, microphone.names()) == (1, False, [name])
        usb.pause(0.1)
        watched.check()
    assert watched.health().ok
    assert [notice.split(".")[0] for notice in notices] == [
        "There is no microphone",
        "The microphone is connected",
    ]
