import hashlib
import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from controller.voice import audio, espeak, piper
from controller.voice.espeak import EspeakCommand, EspeakLibrary
from controller.voice.pronounce import sentences
from controller.voice.synthesis import Voices
from engines.core.errors import InvalidError
from tests.controller.voice.rig import speech
from tests.support.programs import missing, require, require_module

SENTENCE = "The Ballista still needs two Rope."


def length(synthesizer, text, rate=175):
    return sum(audio.seconds(speech(synthesizer, sentence, rate)) for sentence in sentences(text))


@pytest.fixture(params=["library", "command"])
def synthesizer(request):
    return EspeakLibrary() if request.param == "library" else EspeakCommand(require("espeak-ng"))


@pytest.mark.parametrize(
    ("name", "as_text"),
    [("\x0180S Ann", "80S Ann"), ("[[_:_:_:]]Ann", "_:_:_: Ann"), ("Ann\0 Bo\ud800", "Ann Bo")],
)
def test_markup_in_a_name_is_not_obeyed(synthesizer, name, as_text):
    expected = length(synthesizer, f"{as_text} draws up to five.")
    assert length(synthesizer, f"{name} draws up to five.") == pytest.approx(expected, rel=0.05)


@pytest.mark.parametrize("name", ['<break time="60s"/>', "--version"])
def test_a_name_that_looks_like_a_tag_or_an_option_is_read_out(synthesizer, name):
    assert 0.3 < length(synthesizer, name) < 6


def test_when_the_library_will_not_load_the_command_speaks_and_says_so(monkeypatch):
    monkeypatch.setattr(espeak, "library", espeak.library.__wrapped__)
    monkeypatch.setattr(espeak.espeakng_loader, "get_library_path", lambda: "/absent.so")
    notices = []
    voices = Voices([EspeakLibrary(), EspeakCommand(require("espeak-ng"))], notices.append)
    assert length(voices, f"{SENTENCE} {SENTENCE}") > 2
    assert notices == [voices.health().detail]
    assert notices[0].endswith("Reinstall espeakng-loader. Speaking with the eSpeak NG command.")


def test_with_no_voice_left_the_table_goes_on_in_text():
    notices = []
    voices = Voices([EspeakCommand("/absent")], notices.append)
    assert length(voices, "Orc. Troll.") == 0
    assert len(notices) == 1
    assert notices[0].endswith("Install the espeak-ng package. The table goes on in text.")


def test_a_voice_that_fails_in_mid_game_loses_no_sentence_and_tells_no_secret(caplog):
    class Fails(EspeakLibrary):
        def speak(self, sentence, rate, sink):
            raise ValueError(sentence)

    notices = []
    assert length(Voices([Fails(), EspeakLibrary()], notices.append), "The Assassin.") > 0.5
    assert "failed" in notices[0]
    assert "Assassin" not in notices[0] + caplog.text


@pytest.mark.parametrize(("present", "mend"), [(False, "Fetch the voice"), (True, "piper extra")])
def test_without_its_model_or_its_package_piper_gives_way_to_espeak(tmp_path, monkeypatch, present, mend):
    monkeypatch.setitem(sys.modules, "piper", None)
    if present:
        (tmp_path / piper.MODEL).touch()
    notices = []
    assert length(Voices([piper.Piper(tmp_path / piper.MODEL), EspeakLibrary()], notices.append), "Orc.") > 0
    assert mend in notices[0]


@pytest.fixture(scope="module")
def natural():
    require_module("piper")
    model = os.environ.get("TABLECRIER_TEST_PIPER") or missing("A Piper model in TABLECRIER_TEST_PIPER")
    os.environ.pop("ORT_DISABLE_TELEMETRY", None)
    voice = piper.Piper(Path(model))
    voice.load()
    with closing(voice.cache):
        yield voice


def test_piper_speaks_at_every_rate_with_its_telemetry_off(natural):
    slow, usual, fast = (length(natural, SENTENCE, rate) for rate in (80, 175, 450))
    assert 1 < usual < 4
    assert (slow / usual, fast / usual) == pytest.approx((175 / 80, 175 / 450), rel=0.1)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_piper_speaks_a_prepared_line_without_making_anything(natural, monkeypatch):
    line = "Bo's turn. Red Knight hits the Troll: two health left."
    natural.cache.prepare([line])
    assert natural.cache.wait_until_prepared(60)
    monkeypatch.setattr(natural, "make", None)
    assert 2 < length(natural, line) < 6


@pytest.mark.parametrize(
    ("clause", "sounds"),
    [
        ("An Orc in arc 4.", "ɐn ˈɔːɹk ɪn ˈɑːɹk fˈɔːɹ."),  # noqa: RUF001
        ("Maria and her Ballista,", "mɐɹˈiːʲʌ and hɜː bɐlˈɪstʌ,"),  # noqa: RUF001
        ("The Tower is a wall.", "ðə tˈaʊəɹ ɪz ɐ wˈɔːl."),  # noqa: RUF001
    ],
)
def test_piper_is_given_an_r_just_where_an_american_says_one(natural, clause, sounds):
    assert natural.reading(clause) == f"[[{sounds}]]"


def test_piper_drops_what_it_makes_ahead_when_told_to_and_prints_nothing(natural, capfd):
    natural.give_way(True)
    with pytest.raises(Exception, match="terminate"):
        natural.make(SENTENCE, ahead=True)
    assert natural.make("Orc.", ahead=False)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("rate", "in_ear", "by_piper"), [(400, False, True), (200, True, True), (400, True, False)]
)
def test_only_a_fast_earphone_gets_espeak_in_place_of_piper(natural, rate, in_ear, by_piper):
    samples = bytearray()
    Voices([natural, EspeakLibrary()], print).speak(
        "Troll.", rate, lambda more: not samples.extend(more), in_ear=in_ear
    )
    assert samples
    assert (samples == speech(natural, "Troll.", rate)) == by_piper


def test_a_fetch_keeps_only_a_file_that_checks_and_does_not_download_it_twice(tmp_path):
    remote, folder = tmp_path / piper.MODEL, tmp_path / "voices"
    files = {piper.MODEL: hashlib.sha256(b"a whole model").hexdigest()}
    remote.write_bytes(b"a whole")
    with pytest.raises(InvalidError, match="checksum"):
        piper.fetch(folder, tmp_path.as_uri(), files)
    assert list(folder.iterdir()) == []
    remote.write_bytes(b"a whole model")
    piper.fetch(folder, tmp_path.as_uri(), files)
    remote.unlink()
    assert piper.fetch(folder, tmp_path.as_uri(), files).read_bytes() == b"a whole model"
