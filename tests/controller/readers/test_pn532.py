import random
import time
from contextlib import ExitStack, closing

import pytest
import serial

from controller.readers.build import build
from controller.readers.emulated import EmulatedReaders
from controller.readers.settings import Pn532Pad, ReaderSettings
from controller.table.ports import Role
from tests.controller.readers.faults import PHONE
from tests.controller.readers.pn532_chip import ACK, DEATHS, GARBLES
from tests.controller.readers.pn532_rig import BRIEF_FAULTS, Adapter, Pn532Rig, lay_through_faults
from tests.controller.readers.recorder import LONG, A, B, C, Recorder, wait_until

AWAY = ["The play pad is not answering. Check its USB cable.", "The play pad is working again."]


@pytest.fixture
def heard():
    return Recorder()


@pytest.fixture
def unstarted(heard, monkeypatch, tmp_path):
    rig = Pn532Rig(heard, monkeypatch, tmp_path)
    yield rig
    assert rig.chip.complaints == []


@pytest.fixture
def rig(unstarted):
    with unstarted as rig:
        yield rig


def test_each_placement_ticks_once_and_gives_its_whole_uid_once(rig, heard):
    for uid in (C, A, B, LONG, None, LONG):
        rig.lay(uid)
    rig.run(1000)
    assert heard.uids == [C, A, B, LONG, LONG]
    assert (heard.touches, heard.notices, rig.chip.field_is_on) == (5, [], False)
    assert rig.part.health().detail == f"The play pad answers at {rig.pattern}."


def test_a_tag_resting_at_the_start_does_not_act(unstarted, heard):
    unstarted.put(A)
    with unstarted as rig:
        rig.lay(B)
    assert (heard.uids, heard.notices) == ([B], [])


def test_a_search_that_another_program_left_running_is_ended(unstarted, heard):
    unstarted.chip.hear(-1, b"\x55" + bytes(40) + bytes.fromhex("0000ff03fdd414011700"))
    unstarted.chip.speak(-0.5)
    unstarted.chip.hear(-0.5, bytes.fromhex("0000ff04fcd44a0100e100"))
    assert unstarted.chip.speak(0) == [ACK]
    with unstarted as rig:
        rig.lay(A)
    assert heard.uids == [A]
    unstarted.chip.complaints.remove("a command came before the last had ended")  # which aborts that one


@pytest.mark.parametrize(
    "reword",
    [lambda data: data[1:-1], lambda data: bytes(20) + data + b"\xaa", lambda data: data * 2],
    ids=["bare", "padded", "repeated"],
)
def test_a_slow_chip_is_understood_however_it_pads_its_frames(unstarted, heard, reword):
    unstarted.reword, unstarted.chip.search_takes = reword, 0.25
    with unstarted as rig:
        for uids in ([], [A], [], [A]):
            rig.put(*uids, ms=800)
    assert (heard.uids, heard.notices) == ([A, A], [])


def test_a_tag_at_the_fields_edge_acts_once(rig, heard):
    chance = random.Random(1)
    for _ in range(12):
        rig.put(A, ms=chance.choice([20, 80]))
        rig.put(ms=chance.randrange(20, 250))
    assert (heard.uids, heard.notices) == ([A], [])


def test_a_flicker_and_then_an_outage_do_not_add_up_to_a_lift(rig, heard):
    rig.lay(A)
    rig.put(ms=80)
    rig.inject("unplugged")
    rig.put(A, ms=1000)
    rig.inject(None)
    rig.run(300)
    assert (heard.uids, heard.notices) == ([A], [])


def test_neither_of_two_stacked_cards_is_played(rig, heard):
    rig.put(A, C, ms=500)
    rig.put(C, ms=200)
    rig.lay(None)
    assert (heard.scans, [notice[:13] for notice in heard.notices]) == ([], ["One at a time"])


def test_a_resting_phone_is_explained_once(rig, heard):
    rig.put(PHONE, ms=1000)
    rig.lay(A)
    assert (heard.uids, [notice[:7] for notice in heard.notices]) == ([A], ["A phone"])


@pytest.mark.parametrize("fault", ["spontaneous-reset", "deaf"])
def test_a_chip_that_has_lost_its_settings_is_set_up_again_without_a_word(rig, heard, fault):
    rig.lay(A)
    rig.inject(fault)
    rig.run(1000)
    rig.lay(None)
    rig.inject(fault)
    rig.put(B, ms=3000)
    assert (heard.uids, heard.notices) == ([A, B], [])


@pytest.mark.parametrize("fault", [*DEATHS, "unplugged"])
@pytest.mark.parametrize(("left", "advice"), [(A, []), (B, ["lift it and lay it again."])])
def test_an_absence_is_announced_once_and_the_return_replays_nothing(rig, heard, fault, left, advice):
    rig.lay(A)
    rig.inject(fault)
    rig.put(left, ms=5000)
    assert not rig.part.health().ok
    rig.inject(None)
    rig.run(500)
    assert (heard.uids, heard.notices[:2], rig.part.health().ok) == ([A], AWAY, True)
    assert [notice.partition("To use it, ")[2] for notice in heard.notices[2:]] == advice


@pytest.mark.parametrize("fault", GARBLES)
def test_a_tag_that_the_chip_cannot_read_is_asked_for_again(rig, heard, fault):
    rig.inject(fault)
    rig.put(A, ms=9500 if fault == "endless-search" else 3200)
    assert (heard.scans, [notice[:29] for notice in heard.notices]) == ([], ["The play pad cannot read that"])


def test_noise_and_brief_faults_of_every_kind_lose_and_double_no_placement(rig, heard):
    laid = lay_through_faults(rig, 2 * len(BRIEF_FAULTS), seed=1)
    assert (heard.uids, heard.notices, rig.spoiled > 100) == (laid, [], True)
    rig.chip.complaints.clear()  # noise can swallow an abort


@pytest.mark.parametrize("holding", [True, False])
def test_a_board_whose_reset_is_wired_to_dtr_is_freed_and_revived(unstarted, heard, monkeypatch, holding):
    def drive(port):
        unstarted.chip.inject("mute" if port.dtr == holding else "spontaneous-reset")

    monkeypatch.setattr(serial.Serial, "_update_dtr_state", drive)
    with unstarted as rig:
        rig.lay(A)
        rig.inject("mute")
        rig.run(1500)
        rig.lay(B)
    assert (heard.uids, heard.notices) == ([A, B], [])


def test_a_port_with_no_pn532_on_it_is_explained_once(unstarted, heard):
    unstarted.inject("mute")
    with unstarted as rig:
        rig.run(5000)
    assert [notice[:66] for notice in heard.notices] == [
        "The play pad cannot be used. Its port opens, but no PN532 answers."
    ]


def test_two_names_for_one_adapter_are_one_device_but_two_adapters_are_not(unstarted, tmp_path):
    (tmp_path / "ttyUSB-again").symlink_to(unstarted.link)
    with unstarted as rig:
        assert rig.part.health().ok
        (tmp_path / "ttyUSB-twin").touch()
        rig.part.release()
        rig.run(100)
        assert "2 devices fit its path" in rig.part.health().detail


def test_two_readers_run_on_their_own_threads_each_with_its_role_and_its_own_name(heard, tmp_path):
    devices, scan = [], heard.scan
    heard.scan = lambda role, uid, origin: devices.append(origin.device) or scan(role, uid)
    with ExitStack() as stack:
        play, look = (stack.enter_context(Adapter(tmp_path, role).live()) for role in Role)
        pads = (Pn532Pad(port=play.pattern), Pn532Pad(port=look.pattern, role=Role.LOOK))
        parts = build(ReaderSettings(pn532=pads), heard).values()
        for part in parts:
            stack.enter_context(closing(part)).start()
        wait_until(lambda: all(part.pad.presence.settled for part in parts))
        look.chip.lay(time.monotonic(), A)
        wait_until(lambda: heard.scans)
        play.chip.lay(time.monotonic(), B)
        wait_until(lambda: len(heard.scans) == 2)
    assert (heard.scans, devices) == ([("look", A), ("play", B)], [look.pattern, play.pattern])


def test_a_tag_has_the_same_uid_as_on_an_rc522(rig, heard):
    (others := EmulatedReaders(elsewhere := Recorder())).start()
    for uid in (C, A, LONG):
        rig.lay(uid)
        others.lay("play", uid)
    assert heard.scans == elsewhere.scans != []
