"""The doctor's trial of the microphone."""

from contextlib import closing

from controller.cli import main
from controller.cli.listening import try_microphone
from controller.settings import load
from controller.table.origin import TABLE
from controller.voice import speaker
from tests.controller.listening.rig import UsbMicrophone, require_recognizer, spoken


def test_the_doctor_lists_the_inputs_and_says_how_to_get_a_missing_model(config, capsys):
    with UsbMicrophone():
        status = main(
            ["doctor", "--config", str(config("[listening]\nfolder = 'none'\n[listening.microphone]"))]
        )
    lines = dict(line.partition(": ")[::2] for line in capsys.readouterr().out.splitlines())
    assert (status, lines["Sound inputs"]) == (1, "USB PnP Sound Device")
    assert lines["Microphone"].startswith("needs mending. The microphone is open.")
    assert "listen" in lines["Microphone"]


def test_it_repeats_what_is_said_while_the_key_is_down(config, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    require_recognizer()
    settings, told = load(config("[listening.microphone]")), []
    talk = try_microphone(settings, speaker.build(settings.speech, print), told.append)
    with UsbMicrophone() as usb, closing(talk):
        talk.microphone.check()
        talk.down(TABLE)
        usb.pause(0.1)
        usb.play(spoken("Good morning."))
        talk.up(TABLE)
        usb.pause(0.1)
        talk.wait_until_heard(60)
    assert [line.casefold().strip(".!") for line in told] == ["heard: good morning"]
