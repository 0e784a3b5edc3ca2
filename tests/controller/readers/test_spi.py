import errno
import random
import sys

import pytest

from controller.readers.registers import import_mfrc522
from controller.readers.settings import SpiPad, SpiSettings
from controller.readers.spi import SpiReaders
from controller.table.ports import Role
from tests.controller.readers.faults import DEATHS, GARBLES, PHONE
from tests.controller.readers.recorder import LONG, A, B, C, Recorder, wait_until
from tests.controller.readers.spi_rig import SpiRig


@pytest.fixture
def heard():
    return Recorder()


@pytest.fixture
def unstarted(heard, monkeypatch, tmp_path):
    return SpiRig(heard, monkeypatch, tmp_path)


@pytest.fixture
def rig(unstarted):
    with unstarted as rig:
        yield rig


def test_scans_go_through_the_packages_own_register_methods(heard, unstarted, monkeypatch):
    package = import_mfrc522().MFRC522
    read, reads = package.Read_MFRC522, []
    monkeypatch.setattr(package, "Read_MFRC522", lambda self, at: reads.append(at) or read(self, at))
    with unstarted as rig:
        rig.lay("play", A)
        rig.lay("look", LONG)
    assert heard.scans == [("play", A), ("look", LONG)]
    assert 0x09 in reads
    assert "RPi.GPIO" not in sys.modules


def test_the_thread_scans_until_it_is_closed(heard, unstarted):
    part = unstarted.part
    part.start()
    try:
        wait_until(lambda: part.pads[0].presence.settled)
        unstarted.chips["play"].lay(A)
        wait_until(lambda: heard.scans)
    finally:
        part.close()
    assert heard.uids == [A]
    assert not any(chip.field_is_on for chip in unstarted.chips.values())


def test_only_one_field_is_ever_on_even_if_a_killed_program_left_one_on(unstarted, monkeypatch):
    play, look = unstarted.chips.values()
    look.write(0x14, 0x83)
    broadcast, other_field = play._broadcast, set()
    monkeypatch.setattr(play, "_broadcast", lambda *a: other_field.add(look.field_is_on) or broadcast(*a))
    with unstarted as rig:
        rig.lay("play", A)
    assert other_field == {False}


def test_each_pad_has_its_own_gain(heard, monkeypatch, tmp_path):
    pads = (SpiPad(gain=48), SpiPad(role=Role.LOOK, bus=1, device=2))
    with SpiRig(heard, monkeypatch, tmp_path, SpiSettings(pads=pads)) as rig:
        assert [chip.read(0x26) >> 4 for chip in rig.chips.values()] == [7, 4]


@pytest.mark.parametrize("fault", [*DEATHS, "hung"])
def test_a_dead_reader_is_announced_once_and_its_return_replays_nothing(rig, heard, fault):
    rig.lay("play", A)
    rig.inject("play", fault)
    rig.run(1200)
    assert not rig.part.health().ok
    assert "play pad does not answer at /dev/spidev0.0" in rig.part.health().detail
    rig.lay("look", B)
    rig.run(5000)
    if fault != "hung":  # which the reset pin has mended by now
        rig.inject("play", None)
    rig.run(1000)
    assert heard.uids == [A, B]
    assert heard.notices == [
        "The play pad is not answering. Check its wires.",
        "The play pad is working again.",
    ]
    assert rig.part.health().ok


def test_a_tag_overheard_from_the_next_pad_does_not_act(rig, heard):
    rig.lay("look", A)
    rig.chips["play"].lay(A)
    rig.run(2000)
    rig.chips["play"].lay()
    rig.lay("look", None)
    assert (heard.scans, heard.touches) == ([("look", A)], 1)


def test_a_card_moved_straight_from_look_to_play_acts(rig, heard):
    rig.lay("look", A)
    rig.chips["look"].lay()
    rig.chips["play"].lay(A)
    rig.run(500)
    assert heard.scans == [("look", A), ("play", A)]


def test_a_resting_phone_ticks_once_and_is_explained_once(rig, heard):
    rig.lay("play", PHONE)
    rig.run(3000)
    assert (heard.touches, heard.scans) == (1, [])
    rig.lay("play", A)
    assert heard.uids == [A]
    assert heard.notices == [
        "A phone or a bank card is on the play pad. The table cannot use it, so please take it off."
    ]


@pytest.mark.parametrize(
    ("alone_ms", "advice"), [(100, []), (700, []), (3000, ["lift it and lay it again."])]
)
def test_the_lower_of_two_stacked_cards_is_never_played(rig, heard, alone_ms, advice):
    for uids, ms in (((A, B), 500), ((B,), alone_ms), ((), 400)):
        rig.chips["play"].lay(*uids)
        rig.run(ms)
    assert heard.scans == []
    assert heard.notices[0].startswith("One at a time")
    assert [notice.partition("To use it, ")[2] for notice in heard.notices[1:]] == advice
    rig.lay("play", B)
    assert heard.uids == [B]


def test_brief_faults_of_every_kind_lose_and_double_no_placement(rig, heard):
    chance = random.Random(3)
    faults = [*DEATHS, *GARBLES, "lost-replies", "spontaneous-reset", "deaf"] * 5
    laid = chance.choices([A, B, C, LONG], k=len(faults))
    for uid, fault in zip(laid, faults, strict=True):
        rig.chips["play"].lay(uid)
        rig.run(chance.choice([0, 30, 100]))
        rig.inject("play", fault)
        rig.run(chance.randrange(30, 200))
        rig.inject("play", None)
        rig.run(150)
        rig.lay("play", None)
    assert (heard.uids, heard.notices) == (laid, [])


def test_a_bus_error_is_explained_and_the_device_is_opened_again(rig, heard, monkeypatch):
    def fail(data):
        raise OSError(errno.EIO, "Input/output error")

    rig.lay("play", A)
    with monkeypatch.context() as patch:
        patch.setattr(rig.chips["play"], "xfer2", fail)
        rig.run(3000)
        assert "Input/output error" in rig.part.health().detail
    rig.run(3000)
    rig.lay("play", B)
    assert heard.uids == [A, B]


def test_with_spi_off_the_table_says_so_once_and_does_not_blame_the_wires(unstarted, heard):
    del unstarted.wired[0, 1]
    with unstarted as rig:
        rig.run(5000)
        assert "/dev/spidev0.1" in rig.part.health().detail
    mend = "Put dtparam=spi=on in /boot/firmware/config.txt, and restart the Pi."
    assert heard.notices == [f"The look pad cannot be used. SPI is off. {mend}"]


@pytest.mark.parametrize(("module", "mend"), [("spidev", "python3-spidev"), ("mfrc522", "--no-deps")])
def test_health_says_how_to_install_what_is_missing(unstarted, monkeypatch, module, mend):
    import_mfrc522.cache_clear()
    monkeypatch.setitem(sys.modules, module, None)
    with unstarted as rig:
        assert mend in rig.part.health().detail


def test_a_second_program_is_refused_the_readers(rig, heard):
    second = SpiReaders(SpiSettings(reset_pin=0), heard, rig.clock)
    second.prepare()
    assert "Another program is using it (/dev/spidev0.0)" in second.health().detail


def test_health_notes_a_clone(unstarted):
    unstarted.chips["look"].version = 0x12
    with unstarted as rig:
        health = rig.part.health()
    assert health.ok
    assert health.detail.count("clone (version 12)") == 1
