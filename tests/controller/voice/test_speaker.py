import os
import subprocess
import sys
import threading
from array import array
from itertools import combinations

import miniaudio
import pytest

from controller.voice import audio, output, sounds
from controller.voice.cards import NoOutputError, SoundCards
from controller.voice.channel import Channel
from controller.voice.delivery import Deliveries
from controller.voice.floor import Floor
from controller.voice.settings import Earphone, VoiceSettings
from controller.voice.synthesis import Voices
from engines.core.errors import InvalidError
from engines.core.line import Sound
from tests.controller.voice.rig import Cards, news, prompt, until
from tests.support.process import ROOT

LINE = "The Troll in arc 1 reaches the Wall. Draw a Monster token."
EARPHONES = (Earphone("ann", seat=1), Earphone("spare"))


def test_an_input_cuts_a_prompt_at_the_next_sample_but_not_news(start):
    speaker = start(cards := Cards("Room"))
    for line, least, most in ((prompt(LINE), 0, 0), (news(LINE), 2, 5)):
        speaker.say(line)
        cards.begin("Room")
        speaker.interrupt()
        assert least <= cards.listen(speaker)["Room"] <= most


def test_stop_cuts_everything_at_the_next_sample_and_speech_goes_on_afterwards(start):
    speaker = start(cards := Cards("Room"))
    for _ in range(5):
        speaker.say(news(LINE, LINE))
    cards.begin("Room")
    speaker.play(Sound.FALL)
    assert not speaker.wait_until_quiet(0)
    speaker.stop()
    assert cards.listen(speaker) == {"Room": 0}
    speaker.say(news("Orc."))
    assert 0.1 < cards.listen(speaker)["Room"] < 1


def test_every_sound_is_made_before_the_first_line_needs_one(start):
    sounds.samples.cache_clear()
    speaker = start(cards := Cards("Room"))
    speaker.say(news("Orc."))
    cards.begin("Room")
    assert sounds.samples.cache_info().currsize == len(Sound)


def test_the_rate_runs_from_slow_to_450(start):
    speaker = start(cards := Cards("Room"))
    lengths = []
    for rate in (80, 175, 450):
        speaker.configure(rate=rate, volume=100)
        speaker.say(news(LINE))
        lengths.append(cards.listen(speaker)["Room"])
    assert lengths[0] > 1.7 * lengths[1] > 1.7 * 2 * lengths[2] > 0


def test_a_sound_is_in_the_very_next_samples_at_the_chosen_volume(start):
    speaker = start(cards := Cards("Room"))
    peaks = []
    for volume in (100, 50, 0):
        speaker.configure(rate=175, volume=volume)
        speaker.play(Sound.TICK)
        peaks.append(max(array("h", cards.streams["Room"].pull(1000))))
    assert peaks[0] > 5000
    assert peaks[1:] == [peaks[0] // 4, 0]


def test_a_hung_voice_holds_up_neither_the_table_nor_its_sounds():
    entered, released = threading.Event(), threading.Event()

    class Hung:
        def load(self):
            pass

        def speak(self, *_):
            entered.set()
            released.wait()

    channel = Channel(Voices([Hung()], print), Deliveries(), Floor())
    channel.set_heard(True)
    channel.start()
    channel.say(news(LINE))
    assert entered.wait(30)
    channel.stop()
    channel.say(news(LINE))
    channel.play(Sound.TICK)
    assert any(channel.pull(100))
    released.set()
    channel.close()


def test_loud_tracks_clip_and_do_not_wrap_round():
    assert audio.mix([audio.pack([30000, -30000, 5]), audio.pack([30000, -30000])], 100) == audio.pack(
        [32767, -32767, 5]
    )


def test_the_sounds_are_short_and_any_two_differ_in_length_or_pitch():
    def shape(sound):
        values = array("h", sounds.samples(sound))
        crossings = sum(1 for index in range(1, len(values)) if values[index - 1] < 0 <= values[index])
        return len(values), crossings / len(values)

    assert all(audio.seconds(sounds.samples(sound)) <= 0.4 for sound in Sound)
    for one, other in combinations(map(shape, Sound), 2):
        assert max(max(pair) / min(pair) for pair in zip(one, other, strict=True)) > 1.3


@pytest.mark.parametrize(("seat", "card"), [(None, "Room"), (1, "Ann's USB"), (2, "Spare USB")])
def test_a_line_and_its_sound_reach_one_listener_only(start, seat, card):
    speaker = start(cards := Cards("Room", "Ann's USB", "Spare USB"), earphones=EARPHONES)
    speaker.say(news("The Assassin.", seat=seat, sound=Sound.REFUSED))
    assert [name for name, seconds in cards.listen(speaker).items() if seconds] == [card]


@pytest.mark.parametrize(
    ("plugged", "settings"),
    [
        (["Room"], {}),
        (["Room", "Spare"], {"earphones": EARPHONES}),
        (["Room", "Ann 1", "Ann 2"], {"earphones": EARPHONES[:1]}),
        (["Ann's Room"], {"earphones": EARPHONES[:1], "device": "room"}),
    ],
    ids=["none set", "unplugged", "ambiguous", "is the loudspeaker"],
)
def test_a_secret_with_no_earphone_of_its_own_is_heard_by_nobody(start, plugged, settings):
    speaker = start(cards := Cards(*plugged), **settings)
    speaker.say(news("The Assassin.", seat=1, sound=Sound.REFUSED))
    assert not any(cards.listen(speaker).values())
    assert not speaker.has_earphone(1)


def test_a_secret_cut_off_by_unplugging_is_not_played_to_whoever_plugs_in_next(start, notices):
    speaker = start(cards := Cards("Room", "Spare"), earphones=EARPHONES[1:])
    assert speaker.has_earphone(3)
    speaker.say(news(LINE, seat=3))
    cards.begin("Spare")
    for plugged in (["Room"], ["Room", "Spare"]):
        cards.plugged = plugged
        cards.streams["Spare"].running = False
        cards.check(speaker)
    assert not any(cards.listen(speaker).values())
    assert [notice.split(".")[0] for notice in notices] == [
        "There is no shared earphone",
        "The shared earphone is connected",
    ]


def test_a_loudspeaker_that_comes_late_or_stalls_is_missed_once_and_then_found(start, notices, recaps):
    speaker = start(cards := Cards())
    for _ in range(2):
        for _ in range(3):
            cards.check(speaker)
        speaker.say(news(LINE))
        assert speaker.wait_until_quiet(0)
        assert not speaker.health().ok
        cards.plugged = ["Room"]
        cards.check(speaker)
        speaker.say(news("Orc."))
        assert 0.1 < cards.listen(speaker)["Room"] < 1
        assert speaker.health().ok
        cards.plugged = []
    assert recaps == [None, None]
    assert [notice.split(".")[0] for notice in notices] == [
        "There is no loudspeaker",
        "The loudspeaker is connected",
    ] * 2


def test_an_output_that_was_there_from_the_start_asks_for_no_recap(start, recaps):
    speaker = start(cards := Cards("Room", "Ann", "Spare"), earphones=EARPHONES)
    cards.check(speaker)
    assert recaps == []


def test_an_earphone_that_stops_is_gone_at_once_and_gets_its_recap_when_it_is_back(start, recaps):
    speaker = start(cards := Cards("Room", "Ann"), earphones=EARPHONES[:1])
    cards.streams["Ann"].running = False
    assert not speaker.has_earphone(1)
    for _ in range(2):
        cards.check(speaker)
    assert (speaker.has_earphone(1), recaps) == (True, [1])


def test_an_earphone_that_opens_but_takes_no_sound_is_no_earphone(start, notices, recaps):
    speaker = start(cards := Cards("Room", "Ann"), earphones=EARPHONES[:1])
    for _ in range(5):
        cards.check(speaker, dead=["Ann"])
        assert not speaker.has_earphone(1)
    assert (len(notices), recaps) == (1, [])
    assert "It takes no sound" in notices[0]


def test_a_loudspeaker_is_looked_for_without_being_asked(start, monkeypatch):
    monkeypatch.setattr(output, "CHECK_SECONDS", 0.01)
    start(cards := Cards())
    cards.plugged = ["Room"]
    until(lambda: cards.streams)


def test_a_real_miniaudio_stream_opened_by_name_plays_a_line_to_its_end(start, notices):
    cards = SoundCards(backends=[miniaudio.Backend.NULL])
    speaker = start(cards, device="null")
    speaker.configure(rate=450, volume=80)
    speaker.say(news("Orc."))
    assert speaker.wait_until_quiet(30)
    assert (speaker.health().ok, notices) == (True, [])
    with pytest.raises(NoOutputError):
        cards.open("An unplugged earphone", bytes)


@pytest.mark.skipif(sys.platform != "linux", reason="hides the sound cards from ALSA")
def test_with_no_sound_card_there_is_one_notice_and_no_noise(tmp_path):
    (tmp_path / "alsa.conf").touch()
    hidden = {"ALSA_CONFIG_PATH": f"{tmp_path}/alsa.conf", "PULSE_SERVER": f"unix:{tmp_path}/none"}
    program = (
        "from controller.voice.speaker import *; s = build(VoiceSettings(), print); s.start();"
        "s.say(Utterance('Orc.', '', True)); assert s.wait_until_quiet(0); s.close()"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | hidden,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr, len(run.stdout.splitlines())) == (0, "", 1)
    assert run.stdout.startswith("There is no loudspeaker.")


def test_with_speech_off_no_card_is_opened(start):
    speaker = start(cards := Cards("Room", "Spare"), output="none", earphones=EARPHONES)
    speaker.say(news(LINE, seat=2))
    assert (cards.streams, speaker.has_earphone(2), speaker.health().ok) == ({}, False, True)


@pytest.mark.parametrize(
    ("settings", "mend"),
    [
        ({"output": "wav:"}, "Use speaker, none or wav:DIR"),
        ({"earphones": (Earphone(" "),)}, "a device of its own"),
        ({"device": "USB", "earphones": (Earphone("usb"),)}, "a device of its own"),
        ({"earphones": (Earphone("a", 2), Earphone("b", 2))}, "more than one earphone for seat 2"),
    ],
)
def test_a_mistake_in_the_settings_says_how_to_mend_it(settings, mend):
    with pytest.raises(InvalidError, match=mend):
        VoiceSettings(**settings)
