import random
from dataclasses import replace

import pytest

from controller.readers.hub import SerialHub
from controller.readers.settings import HubPad
from tests.controller.readers.faults import DEATHS, PHONE
from tests.controller.readers.recorder import LONG, A, B, C, Recorder, wait_until
from tests.firmware.hub_rig import PATIENT, HubRig


@pytest.fixture
def heard():
    return Recorder()


@pytest.fixture
def rig(heard, tmp_path):
    with HubRig(heard, tmp_path) as rig:
        yield rig


def test_each_placement_ticks_once_and_is_scanned_once_with_its_pads_role(rig, heard):
    for pad, uid in [("play", A), ("look", C), ("play", LONG), ("play", None), ("play", LONG)]:
        rig.lay(pad, uid)
    rig.pico.run(1000)
    assert heard.scans == [("play", A), ("look", C), ("play", LONG), ("play", LONG)]
    assert (heard.touches, heard.notices, rig.part.health().ok) == (4, [], True)


def test_eight_full_pads_are_read_each_at_its_own_gain(heard, tmp_path):
    pads = tuple(HubPad(name=str(n), socket=n, gain=48 if n == 3 else 33) for n in range(1, 9))
    with HubRig(heard, tmp_path, pads) as rig:
        for n in range(1, 9):
            rig.lay(str(n), f"{LONG[:-1]}{n}")
        assert rig.pico.run(0) == [0x48, 0x48, 0x78, 0x48, 0x48, 0x48, 0x48, 0x48]
    assert heard.uids == [f"{LONG[:-1]}{n}" for n in range(1, 9)]


def test_noise_echoes_and_half_lines_lose_and_double_nothing(rig, heard):
    rig.noise = 0.3
    taps = random.Random(2).choices([A, B, C], k=20)
    for uid in taps:  # at the players' pace, never waiting for the Pi
        rig.put("play", uid)
        rig.pico.run(150)
        rig.put("play")
        rig.pico.run(500)
    rig.lay("look", LONG)
    assert heard.uids == [*taps, LONG]
    assert rig.spoiled > 20


def test_taps_that_come_and_go_while_no_line_gets_through_still_count(rig, heard):
    rig.muted = True
    for uids in ([A], [], [A], [B], []):
        rig.put("play", *uids)
        rig.pico.run(500)
    assert heard.scans == []
    rig.muted = False
    rig.lay("look", C)
    assert heard.uids == [A, A, B, C]


def test_a_brief_unplugging_replays_nothing_and_loses_nothing(rig, heard):
    rig.lay("play", A)
    rig.unplug()
    wait_until(lambda: not rig.part.health().ok)
    rig.put("look", B)
    rig.plug_in()
    rig.wait_for("look", B)
    rig.lay("play", C)
    assert (heard.uids, heard.notices) == ([A, B, C], [])


def test_a_long_absence_is_announced_once_and_a_piece_laid_meanwhile_is_asked_for_again(heard, tmp_path):
    with HubRig(heard, tmp_path, patience=replace(PATIENT, announce=1)) as rig:
        rig.lay("play", A)
        heard.notices.clear()
        rig.unplug()
        wait_until(lambda: heard.notices)
        rig.put("look", B)
        rig.plug_in()
        rig.wait_for("look", B)
        rig.lay("play", C)
    assert heard.uids == [A, C]
    assert heard.notices == [
        "The reader hub is not answering. Check its USB cable.",
        "The reader hub is working again.",
        "The piece on the look pad was not counted. To use it, lift it and lay it again.",
    ]


def test_a_silent_hub_is_restarted_and_its_resting_card_is_not_replayed(heard, tmp_path):
    with HubRig(heard, tmp_path, patience=replace(PATIENT, restart=1)) as rig:
        rig.lay("play", A)
        rig.hang()
        rig.lay("look", B)
    assert heard.uids == [A, B]


def test_what_happened_before_the_table_started_does_not_act(heard, tmp_path):
    rig = HubRig(heard, tmp_path)
    with rig:
        rig.part.close()
        for uids in ([A], [], [B], [], [C]):
            rig.put("play", *uids)
            rig.pico.run(500)
        rig.part = SerialHub(rig.settings, heard, PATIENT)
        rig.part.start()
        rig.wait_for("play", C)
        rig.lay("play", A)
    assert heard.uids == [A]


@pytest.mark.parametrize("fault", DEATHS)
def test_a_dead_board_is_named_and_the_others_play_on(rig, heard, fault):
    rig.lay("play", A)
    rig.inject("play", fault)
    wait_until(lambda: heard.notices)
    assert "play pad does not answer at the hub's socket 1" in rig.part.health().detail
    rig.lay("look", B)
    rig.inject("play", None)
    rig.wait_for("play", A)
    wait_until(lambda: len(heard.notices) == 2)
    assert heard.uids == [A, B]


def test_a_hung_board_is_revived_by_the_reset_pin(rig, heard):
    rig.inject("play", "hung")
    rig.pico.run(3000)
    rig.lay("look", B)
    wait_until(lambda: rig.part.pads[1].holds(None))
    rig.lay("play", A)
    assert heard.uids == [B, A]


def test_two_tags_get_one_at_a_time_and_lifting_them_plays_neither(rig, heard):
    for uids, ms in (((A, B), 500), ((B,), 200), ((), 1000)):
        rig.put("play", *uids)
        rig.pico.run(ms)
    rig.lay("play", C)
    assert heard.uids == [C]
    assert heard.notices[0].startswith("One at a time")


def test_a_resting_phone_ticks_once_is_explained_once_and_does_not_flood_the_line(rig, heard):
    rig.muted = True
    rig.put("play", PHONE)
    rig.pico.run(500)
    rig.put("look", A)
    rig.pico.run(200)
    rig.put("look")
    rig.pico.run(8000)  # more sweeps than the hub can hold reports
    rig.muted = False
    rig.lay("play", B)
    assert (heard.uids, heard.touches) == ([A, B], 3)
    assert [notice.partition(".")[0] for notice in heard.notices] == [
        "A phone or a bank card is on the play pad"
    ]
