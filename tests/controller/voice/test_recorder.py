import wave

from controller.voice.settings import Earphone, VoiceSettings
from controller.voice.speaker import build
from engines.core.line import Sound
from tests.controller.voice.rig import news, prompt


def record(folder, *lines, **settings):
    notices = []
    speaker = build(VoiceSettings(f"wav:{folder}", **settings), notices.append)
    speaker.start()
    for line in lines:
        speaker.play(line) if isinstance(line, Sound) else speaker.say(line)
        speaker.interrupt()
    speaker.close()
    return notices


def names(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def test_every_line_and_sound_is_a_numbered_file_by_the_time_it_closes(tmp_path):
    record(
        tmp_path,
        Sound.TICK,
        prompt("Which Orc?"),
        news("Rolled 5. Put it in 5 blue Forest.", sound=Sound.DIE),
    )
    assert names(tmp_path) == [
        "000001-sound-tick.wav",
        "000002-speech.wav",
        "000003-sound-die.wav",
        "000004-speech.wav",
    ]
    with wave.open(str(tmp_path / "000004-speech.wav")) as wav:
        assert 2 < wav.getnframes() / wav.getframerate() < 5
        assert any(wav.readframes(5000))


def test_a_restart_overwrites_nothing(tmp_path):
    record(tmp_path, news("Orc."))
    record(tmp_path, news("Troll."))
    assert names(tmp_path) == ["000001-speech.wav", "000002-speech.wav"]


def test_secrets_go_to_a_private_subfolder_and_move_no_public_number(tmp_path):
    lines = news("Thief.", seat=1), news("King.", seat=2), news("Ann has chosen.")
    record(tmp_path, *lines, earphones=(Earphone("USB", seat=1),))
    assert names(tmp_path) == ["000001-speech.wav", "earphone-1/000001-speech.wav"]
    assert (tmp_path / "earphone-1").stat().st_mode & 0o077 == 0


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "file").touch()
    notices = record(tmp_path / "file" / "speech", news("Orc."), news("Troll."))
    assert notices == ["Speech files cannot be written: Not a directory."]
