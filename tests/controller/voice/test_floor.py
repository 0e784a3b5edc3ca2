"""What a player with one earphone hears. All the cards are pulled in step, so their samples are the clock."""

from itertools import groupby
from random import Random

import pytest

from controller.voice import audio, floor, sounds
from controller.voice.settings import Earphone
from engines.core.line import Sound
from tests.controller.voice.rig import Cards, news, prompt, until

STEP = 220
"""Frames: a hundredth of a second."""
PAUSE = 0.6
"""Seconds. A longer silence parts two stretches of speech."""
SHORT, LONG = "Red Knight.", "The Troll in arc 1 reaches the Wall and breaks it down."
CARDS = ("Room", "Ann", "Bo")


class Tape:
    def __init__(self, start, plugged=CARDS, **earphone):
        self.cards = Cards(*plugged)
        earphones = Earphone("Ann", 1, **earphone), Earphone("Bo", 2)
        self.speaker = start(self.cards, device="Room", earphones=earphones)
        self.tracks = {name: [] for name in CARDS}

    def say(self, *lines):
        for line in lines:
            self.speaker.say(line)

    def run(self, seconds=None):
        """For so long, or until all is said. The tape stands still while the synthesizer is behind."""
        steps = 0
        while steps < 100 * seconds if seconds else not self.speaker.wait_until_quiet(0):
            until(self._made)
            for name, track in self.tracks.items():
                stream = self.cards.streams.get(name)
                track.append(stream.pull(STEP) if stream and stream.running else b"")
            steps += 1
        return self

    def _made(self):
        channels = [listener.lines for listener in self.speaker._listeners]
        with channels[0]._changed:
            return all(not each.head or (each._begun and not each._begun[0].unmade) for each in channels)

    def loud(self, name):
        return [step for step, samples in enumerate(self.tracks[name]) if any(samples)]

    def seconds(self, name):
        return len(self.loud(name)) / 100

    def voices(self, *names):
        """Who is heard, in turn. Two at once is a stretch of its own."""
        steps = zip(*(self.tracks[name] for name in names), strict=True)
        heard = (
            "+".join(name for name, part in zip(names, step, strict=True) if any(part)) for step in steps
        )
        return [name for name, _ in groupby(filter(None, heard))]


@pytest.fixture
def tape(start):
    return Tape(start)


@pytest.fixture
def length(start):
    def length(text):
        alone = Tape(start)
        alone.say(news(text))
        return alone.run().seconds("Room")

    return length


def test_the_rooms_lines_and_a_seats_news_come_in_story_order_with_no_echo(tape, length):
    tape.say(news(LONG), news(SHORT, seat=1), news(SHORT), prompt(SHORT, seat=1))
    assert tape.run().voices(*CARDS) == ["Room", "Ann", "Room", "Ann"]
    assert tape.seconds("Ann") == pytest.approx(2 * length(SHORT), rel=0.15)


def test_two_seats_are_told_their_news_together(tape):
    tape.say(news(LONG, seat=1), news(LONG, seat=2), news(SHORT))
    assert "Ann+Bo" in tape.run().voices(*CARDS)
    assert tape.voices("Room", "Ann") == ["Ann", "Room"]


def test_the_room_speaks_at_once_over_browsing_which_takes_up_its_sentence_afresh(tape, length):
    tape.say(prompt(f"{SHORT} {LONG}", seat=1))
    tape.run(2)
    tape.say(news(SHORT))
    assert tape.run().voices(*CARDS) == ["Ann", "Room", "Ann"]
    assert tape.loud("Room")[0] < 200 + 10
    resumed = [step for step in tape.loud("Ann") if step >= 200]
    assert len(resumed) / 100 == pytest.approx(length(LONG), rel=0.1)


def test_the_room_waits_only_so_long_for_a_seats_news(tape, monkeypatch):
    monkeypatch.setattr(floor, "LONGEST_WAIT", 1)
    for _ in range(2):
        began = len(tape.tracks["Room"])
        tape.say(news(LONG, seat=1), news(SHORT), news(SHORT))
        tape.run().run(0.1)
        assert next(step for step in tape.loud("Room") if step >= began) - began == pytest.approx(100, abs=10)
    assert tape.voices(*CARDS) == ["Ann", "Room", "Ann", "Room", "Ann"]


def test_a_reply_starts_at_once_in_a_quiet_room_whatever_another_seat_hears(tape):
    tape.say(prompt(LONG, seat=1), prompt(LONG, seat=2))
    tape.run(0.5)
    tape.speaker.interrupt(1)
    tape.say(prompt(SHORT, seat=1))
    assert tape.run().seconds("Ann") < 1.5 < tape.seconds("Bo")
    assert any(50 <= step < 60 for step in tape.loud("Ann"))


def test_a_key_pressed_while_the_room_speaks_ticks_at_once_and_is_answered_right_after(tape, length):
    tape.say(prompt(LONG))
    tape.run(0.5)
    tape.speaker.interrupt(1)
    tape.say(prompt(SHORT, seat=1), prompt(SHORT, seat=1))
    tape.run()
    tick = sounds.samples(Sound.TICK)
    assert b"".join(tape.tracks["Ann"][50:]).startswith(tick)
    reply = next(step for step in tape.loud("Ann") if step > 55)
    assert 0 < reply - tape.loud("Room")[-1] < 100 * PAUSE
    assert tape.seconds("Room") == pytest.approx(length(LONG), rel=0.1)


def test_an_earphone_that_talks_over_does_so_only_for_a_reply(start):
    tape = Tape(start, talks_over=True)
    tape.speaker.interrupt(1)
    tape.say(news(LONG), prompt(SHORT, seat=1))
    assert tape.run().voices(*CARDS) == ["Room", "Ann"]
    tape.say(news(LONG))
    tape.speaker.interrupt(1)
    tape.say(prompt(SHORT, seat=1))
    assert "Room+Ann" in tape.run().voices(*CARDS)


@pytest.mark.parametrize(
    ("action", "seat", "left"),
    [
        ("interrupt", None, {"Ann", "Bo"}),
        ("interrupt", 1, {"Room", "Bo"}),
        ("interrupt", 3, set(CARDS)),
        ("stop", 2, {"Room", "Ann"}),
        ("stop", None, set()),
    ],
)
def test_an_interruption_or_a_stop_is_for_one_channel_and_the_tables_stop_for_all(tape, action, seat, left):
    tape.say(prompt(SHORT), prompt(SHORT, seat=1), prompt(SHORT, seat=2))
    getattr(tape.speaker, action)(seat)
    tape.run()
    assert {name for name in CARDS if tape.loud(name)} == left


def test_each_earphone_has_its_own_rate_and_volume(tape):
    tape.speaker.configure(rate=350, volume=50, seat=1)
    tape.speaker.configure(rate=150, volume=100)
    tape.say(news(LONG), news(LONG, seat=1), news(LONG, seat=2))
    assert tape.run().seconds("Bo") == pytest.approx(tape.seconds("Room"), rel=0.1)
    assert tape.seconds("Ann") < 0.6 * tape.seconds("Bo")
    peak = {name: max(memoryview(b"".join(tape.tracks[name])).cast("h")) for name in CARDS}
    assert peak["Ann"] <= audio.LOUDEST / 4 < peak["Bo"]


def test_with_no_loudspeaker_the_earphones_carry_the_room_until_it_is_back(start, length):
    tape = Tape(start, plugged=CARDS[1:])
    tape.say(news(SHORT), news(SHORT, seat=1), prompt(LONG))
    tape.speaker.interrupt()
    assert tape.run().seconds("Ann") == pytest.approx(2 * length(SHORT), rel=0.15)
    assert tape.seconds("Bo") == pytest.approx(length(SHORT), rel=0.15)
    tape.say(news(LONG))
    tape.cards.plugged.append("Room")
    tape.cards.check(tape.speaker)
    assert tape.speaker.wait_until_quiet(0)


def test_the_room_does_not_wait_for_an_earphone_that_is_pulled_out(tape):
    tape.say(news(LONG, seat=1), news(SHORT))
    tape.run(0.2)
    tape.cards.plugged.remove("Ann")
    tape.cards.streams["Ann"].running = False
    tape.cards.check(tape.speaker)
    assert tape.run().loud("Room")[0] < 20 + 10


def test_whatever_is_said_and_whenever_nobody_hears_two_voices(tape):
    chance = Random(1)
    for _ in range(60):
        seat = chance.choice([None, 1, 2])
        if chance.random() < 0.2:
            chance.choice([tape.speaker.stop, lambda _: tape.speaker.interrupt()])(seat)
        tape.say(chance.choice([news, prompt])(chance.choice([SHORT, "Orc. Wood."]), seat=seat))
        tape.run(chance.choice([0.01, 0.3, 1]))
    tape.run()
    assert set(tape.voices("Room", "Ann")) == {"Room", "Ann"}
    assert set(tape.voices("Room", "Bo")) == {"Room", "Bo"}
