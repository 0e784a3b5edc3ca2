"""The real table and voice, on emulated cards."""

from contextlib import closing

import pytest

from controller.sound_devices import matching
from controller.table.ports import Fitted
from controller.table.table import Table
from controller.voice import mixer, output
from controller.voice.cards import SoundCards
from controller.voice.settings import Earphone, VoiceSettings
from controller.voice.speaker import build
from tests.controller.voice.rig import news, until
from tests.support.table import Rig
from tests.support.usb import SoundSystem

JACK, SPEAKER = "bcm2835 Headphones, bcm2835 Headphones", "UACDemoV1.0, USB Audio"


class Room(Rig):
    """What the table says is kept as text, and not synthesized, which would take seconds."""

    def __init__(self, folder, usb):
        super().__init__(folder)
        self.usb, self.voice = usb, None

    def power_on(self, **settings):
        self.close()
        self.voice = build(VoiceSettings(**{"by_ear": True} | settings), lambda text: self.table.notice(text))
        self.say, self.voice.say = self.voice.say, self.ears.say
        self.table = Table(self.folder, self.voice, [], fitted=Fitted(True, outputs=self.voice.switchboard))
        self.voice.start()
        self.table.start()

    def close(self):
        self.table.close()
        if self.voice:
            self.voice.close()

    def settle(self):
        self.voice.switchboard._later(lambda: None).result()
        self.usb.pull(0)
        for listener in self.voice._listeners:
            listener.part.check()
        self.table.state(self.host)

    def listen(self):
        sounded = set()

        def quiet():
            sounded.update(self.usb.pull(4000))
            return self.voice.wait_until_quiet(0) and not (called and called.channel.head)

        called = self.voice.switchboard._called
        until(quiet)
        return sounded | self.usb.pull(4000)

    def asked_on(self):
        self.settle()
        self.voice._room.lines.stop()  # the key's tick
        return self.listen()

    def sounds(self, seat=None):
        self.settle()
        self.voice.stop()
        self.usb.pull(8000)
        self.say(news("Orc.", seat=seat))
        return self.listen()

    def open(self, item):
        self.enter("menu")
        return self.pick("settings", "devices", item)

    def set_up(self):
        """The loudspeaker is in socket 1, and the earphones are those of seats 1 and 2."""
        self.open("earphones")
        self.pick("no", "no", "yes", "seat-1", "yes", "seat-2", "yes", "leave")


@pytest.fixture
def usb(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "CHECK_SECONDS", 600)
    usb = SoundSystem(tmp_path / "snd", monkeypatch)
    usb.plug(-1, "vc4-hdmi, MAI PCM i2s-hifi-0")
    usb.plug(0, JACK)
    return usb


@pytest.fixture
def room(tmp_path, usb):
    usb.plug(1, "Z " + SPEAKER)
    usb.plug(2)
    usb.plug(3)
    with closing(Room(tmp_path / "data", usb)) as room:
        yield room


def test_a_name_has_its_socket_once_and_older_settings_fit_what_they_did(usb):
    usb.plug(2)
    usb.plug(1)
    *_, jack, second, first = names = SoundCards().names()
    assert first == "USB Audio Device, USB Audio [:3,0] [at platform-xhci-usb-0:1:1.0,0]"
    for setting, fits in {
        "USB Audio Device, USB Audio [:2,0]": [second],
        "usb-0:1:1.0": [first],
        "USB Audio Device, USB Audio [at platform-xhci-usb-0:2:1.0,0]": [second],
        "1,0": [jack],
        "usb audio": [second, first],
    }.items():
        assert matching(setting, names) == fits


def test_a_new_table_speaks_everywhere_until_the_introduction_finds_its_loudspeaker(room, usb):
    room.power_on()
    assert (room.sounds(), room.sounds(seat=1), usb.level(2)) == ({0, 1, 2, 3}, set(), "60%")
    assert "Trying sound output 1 of 4." in room.press("select", "next", "back")
    for socket in (2, 3):
        assert room.asked_on() == {socket}
        room.press("next")
    assert room.asked_on() == {1}
    assert "That is the loudspeaker, from now on. Is the volume right?" in room.press("select")
    assert (room.sounds(), usb.level(1), usb.level(2)) == ({1}, "100%", "60%")
    assert "Do you have any plugged in?" in room.press("select", "select")
    assert "Earphone 1 of 3" in room.press("next", "next", "select")


def test_an_earphone_gets_secrets_only_once_it_is_confirmed(room):
    room.power_on()
    room.open("earphones")
    room.pick("no", "no", "yes")
    assert room.asked_on() == {2}
    room.pick("seat-2")
    assert (room.asked_on(), room.sounds(seat=2)) == ({2}, set())
    room.pick("no", "seat-1", "yes")
    assert (room.asked_on(), room.sounds(seat=1), room.sounds(seat=2)) == ({3}, {2}, set())
    room.pick("seat-1", "yes", "shared", "yes")
    assert (room.sounds(seat=1), room.sounds(seat=5), room.sounds()) == ({3}, {0}, {1})
    room.open("take-back")
    assert room.sounds(seat=1) == set()


def test_twins_keep_their_seats_when_alsa_numbers_them_the_other_way(room, usb):
    room.power_on()
    room.set_up()
    for restart in (False, True):
        order = (2, 3) if restart else (3, 2)
        for socket in order:
            usb.unplug(socket)
        for socket in order:
            usb.plug(socket)
        if restart:
            room.power_on()
        room.settle()
        assert [room.sounds(seat) for seat in (None, 1, 2)] == [{1}, {2}, {3}]
        assert (usb.level(2), usb.level(1)) == ("60%", "100%")


def test_a_cards_second_pcm_control_is_turned_up_too(usb):
    usb.plug(1)
    (usb.folder / "amixer").write_text(f"#!/bin/sh\ncat > {usb.folder}/commands\n")
    mixer.set_level(SoundCards().names()[-1], 100)
    assert "sset PCM,1 playback 100% unmute\n" in (usb.folder / "commands").read_text()


def test_a_pis_jack_is_turned_up_short_of_clipping_unless_it_may_be_in_an_ear(tmp_path, usb):
    with closing(Room(tmp_path / "data", usb)) as room:
        room.power_on()
        room.settle()
        assert (usb.level(0), room.voice.switchboard.loudspeakers()) == ("85%", [JACK])
        usb.plug(1, SPEAKER)
        room.settle()
        assert (usb.level(0), usb.level(1)) == ("51%", "100%")


def test_a_loudspeaker_in_an_earphones_socket_speaks_to_the_room_and_gets_no_secret(room, usb):
    room.power_on()
    room.set_up()
    usb.unplug(1)
    assert (room.sounds(), room.voice.health().ok) == ({0, 2, 3}, False)
    usb.unplug(2)
    usb.plug(2, "Z " + SPEAKER)
    assert (room.sounds(), room.sounds(seat=1), usb.level(2)) == ({2}, set(), "100%")
    assert "The loudspeaker is connected." in room.heard()
    room.power_on()
    assert room.voice.health().ok, "an earphone that stays in its drawer is no fault"


@pytest.mark.parametrize("twin_has_seat", [False, True])
def test_a_twin_of_the_loudspeaker_is_not_turned_up_in_its_place(room, usb, twin_has_seat):
    room.power_on()
    room.open("earphones")
    room.pick("yes", *(("seat-1", "yes") if twin_has_seat else ("leave",)), "leave", "leave")
    assert (room.sounds(), usb.level(2)) == ({2}, "100%")
    usb.unplug(2)
    if twin_has_seat:
        usb.plug(4)
        room.power_on()
    room.settle()
    assert 3 in room.sounds()
    assert (usb.level(4 if twin_has_seat else 3), room.voice.health().ok) == ("60%", False)


def test_the_settings_win_over_what_was_learned(room):
    room.power_on()
    room.set_up()
    room.power_on(device="usb-0:2:", earphones=(Earphone("bcm", seat=2),))
    assert [room.sounds(seat) for seat in (None, 1, 2)] == [{2}, set(), {0}]
    room.open("earphones")
    assert "seat-2" not in [item["id"] for item in room.menu["items"]]


def test_without_the_setting_only_a_name_that_fits_several_is_asked_about(room, usb):
    room.power_on(by_ear=False, device="USB Audio")
    assert room.sounds() == {1, 2, 3}
    room.open("loudspeaker")
    room.pick("yes")
    assert (room.sounds(), usb.level(2)) == ({2}, None)
    room.power_on(by_ear=False)
    assert room.voice.switchboard.loudspeakers() == room.voice.switchboard.earphones() == []


def test_a_question_that_is_left_open_ends_as_the_table_closes(room):
    room.power_on()
    room.set_up()
    room.open("loudspeaker")
    assert room.sounds() == {0, 1, 2, 3}
    room.table.close()
    room.voice.switchboard._later(lambda: None).result()
    assert room.voice.switchboard._called is None


def test_a_question_that_is_left_open_ends_when_a_game_starts(room):
    room.power_on()
    room.set_up()
    room.open("loudspeaker")
    assert room.sounds() == {0, 1, 2, 3}
    room.start()
    assert room.sounds() == {1}
