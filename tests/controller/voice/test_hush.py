"""While a player speaks, the table is silent on every output."""

import pytest

from engines.core.line import Sound
from tests.controller.voice.rig import news
from tests.controller.voice.test_floor import CARDS, LONG, SHORT, Tape


@pytest.fixture
def tape(start):
    return Tape(start)


@pytest.fixture
def whole(start):
    alone = Tape(start)
    alone.say(news(LONG))
    return alone.run().seconds("Room")


def after(tape, step, name="Room"):
    return sum(each >= step for each in tape.loud(name)) / 100


def test_nothing_sounds_and_then_the_cut_sentence_starts_again_and_the_rest_follows(tape, whole):
    tape.say(news(LONG))
    tape.run(1)
    with tape.speaker.hushed(sounds_too=True):
        tape.say(news(SHORT, seat=1))
        tape.speaker.play(Sound.TICK)
        tape.run(1)
        assert [after(tape, 100, name) for name in CARDS] == [0, 0, 0]
    assert tape.run().voices(*CARDS) == ["Room", "Ann"]
    assert after(tape, 200) == pytest.approx(whole, rel=0.1)


def test_a_tap_only_pauses_the_sentence(tape, whole):
    tape.say(news(LONG))
    tape.run(1)
    with tape.speaker.hushed(sounds_too=True):
        tape.run(0.2)
    assert tape.run().seconds("Room") == pytest.approx(whole, rel=0.1)


def test_a_tick_can_sound_while_the_speech_waits(tape):
    with tape.speaker.hushed():
        tape.say(news(LONG))
        tape.speaker.play(Sound.TICK)
        assert 0 < tape.run(0.5).seconds("Room") < 0.05


def test_a_hush_is_not_the_quiet_that_lets_a_question_lapse(tape):
    with tape.speaker.hushed():
        assert not tape.speaker.wait_until_quiet(0)
    assert tape.speaker.wait_until_quiet(0)
