"""What is recorded while a key is down, and when the table is hushed for it."""

import threading
from contextlib import contextmanager

import pytest

from controller.listening import talk
from controller.listening.loader import Loader
from controller.listening.settings import MicrophoneSettings
from controller.table.origin import TABLE, from_device
from engines.core.line import Sound
from tests.controller.listening.rig import UsbMicrophone
from tests.support.process import until

KEYPAD = from_device("pad")


class Bench:
    """Stands where the voice and the table would."""

    def __init__(self, usb, folder):
        self.usb, self.hushes, self.sounds, self.notices, self.heard = usb, [], [], [], []
        self.play, self.free = self.sounds.append, threading.Event()
        self.free.set()
        self.key = talk.PushToTalk(
            MicrophoneSettings(), Loader(folder), self.begin, self, self.notices.append, 0.1
        )
        self.key.microphone.check()

    @contextmanager
    def hushed(self, sounds_too=False):
        self.hushes.append(sounds_too)
        try:
            yield
        finally:
            self.hushes.remove(sounds_too)

    def begin(self, origin):
        return lambda clip: self.free.wait(30) and self.heard.append((origin, round(clip.seconds, 2)))

    def hold(self, seconds, origin=TABLE):
        self.key.down(origin)
        self.usb.pause(seconds)
        self.key.up(origin)
        self.usb.pause(1)

    def outcome(self):
        self.key.wait_until_heard(30)
        assert self.hushes == []
        return self.heard, self.notices


@pytest.fixture
def bench(tmp_path):
    with UsbMicrophone() as usb:
        yield Bench(usb, tmp_path)


def test_only_the_time_between_the_loudspeakers_last_sound_and_just_after_the_release_is_heard(bench):
    bench.usb.pause(3)
    bench.hold(1, KEYPAD)
    assert bench.outcome() == ([(KEYPAD, 1 - 0.1 + talk.TAIL_SECONDS)], [])


def test_all_is_hushed_at_once_and_after_the_releases_tick_the_speech_waits_for_the_reply(bench):
    bench.free.clear()
    bench.key.down(TABLE)
    assert (bench.hushes, bench.sounds) == ([True], [])
    bench.usb.pause(1)
    bench.key.up(TABLE)
    bench.usb.pause(1)
    until(lambda: bench.sounds)
    assert (bench.hushes, bench.sounds) == ([False], [Sound.TICK])
    bench.free.set()
    assert len(bench.outcome()[0]) == 1


def test_a_tap_is_told_to_hold_and_a_cancelled_press_is_told_nothing(bench):
    bench.hold(0.1)
    bench.key.down(KEYPAD)
    bench.key.cancel(KEYPAD)
    bench.key.up(KEYPAD)
    assert bench.outcome() == ([], [talk.TOO_SHORT])


def test_a_stuck_key_gives_the_table_its_voice_back_and_leaves_the_other_keys_working(bench):
    bench.key.down(TABLE)
    bench.usb.pause(60)
    assert bench.outcome() == ([], [talk.TOO_LONG])
    bench.hold(1, KEYPAD)
    bench.key.up(TABLE)
    assert [origin for origin, _ in bench.outcome()[0]] == [KEYPAD]


def test_a_phrase_that_is_cut_by_unplugging_is_dropped_and_the_next_press_is_told_why(bench, monkeypatch):
    monkeypatch.setattr(talk, "LATE_SECONDS", 0.01)
    bench.key.down(TABLE)
    bench.usb.pause(1)
    bench.usb.plugged.clear()
    bench.key.up(TABLE)
    assert bench.outcome() == ([], [talk.NO_SOUND])
    bench.key.microphone.check()
    bench.key.microphone.check()
    bench.hold(1)
    assert [notice.split(".")[0] for notice in bench.outcome()[1][1:]] == ["There is no microphone"] * 2


def test_of_two_keys_the_first_has_the_phrase(bench):
    bench.key.down(KEYPAD)
    bench.hold(1)
    bench.key.up(KEYPAD)
    bench.usb.pause(1)
    heard, notices = bench.outcome()
    assert ([origin for origin, _ in heard], notices) == ([KEYPAD], [talk.OVERLAP])


def test_phrases_do_not_pile_up_behind_a_slow_recognizer(bench):
    bench.free.clear()
    for _ in range(talk.MOST_WAITING + 2):
        bench.hold(1)
    bench.free.set()
    heard, notices = bench.outcome()
    assert (len(heard), notices) == (talk.MOST_WAITING + 1, [talk.BUSY])
