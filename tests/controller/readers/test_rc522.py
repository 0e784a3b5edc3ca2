import ast
import random
from pathlib import Path

import pytest

from controller.readers import rc522
from controller.readers.emulator.chip import Clock
from controller.readers.rc522 import CROWDED, DEAD, GARBLED, GLANCES, REFRESH_SCANS, SILENCE, Rc522, crc_a
from tests.controller.readers.faults import DEATHS, GARBLES, FaultyChip
from tests.controller.readers.recorder import LONG, A, B, C


@pytest.fixture
def chip():
    return FaultyChip(Clock())


@pytest.fixture
def scan(chip):
    driver = Rc522(chip.read, chip.write, chip.clock.sleep_us)

    def scan():
        chip.clock.sleep_us(10_000)
        return driver.scan()

    return scan


@pytest.mark.parametrize(
    ("data", "crc"),
    [
        ("0000", "a01e"),
        ("1234", "26cf"),
        ("5000", "57cd"),
        ("93708804A1B29F", "ae4b"),
        (b"123456789".hex(), "05bf"),
    ],
)
def test_crc_a_matches_known_vectors(data, crc):
    assert crc_a(bytes.fromhex(data)).hex() == crc


def test_the_protocol_file_imports_nothing_at_run_time():
    statements = ast.parse(Path(rc522.__file__).read_text()).body
    running = [
        s for s in statements if not (isinstance(s, ast.If) and ast.unparse(s.test) == "TYPE_CHECKING")
    ]
    assert not [n for s in running for n in ast.walk(s) if isinstance(n, ast.Import | ast.ImportFrom)]


@pytest.mark.parametrize("uid", [C, A, LONG, "88123456", "04A1B288223381"])
def test_a_resting_tag_is_read_whole_on_every_scan_and_the_field_is_left_off(chip, scan, uid):
    chip.lay(uid)
    assert [scan() for _ in range(4)] == [uid] * 4
    assert not chip.field_is_on
    chip.lay()
    assert scan() == SILENCE


@pytest.mark.parametrize("version", [0x90, 0x91, 0x88, 0x12, 0x15, 0x80, 0x82, 0x89, 0xB2])
def test_a_clone_works_even_if_it_takes_50_ms_to_boot(chip, scan, version):
    chip.version, chip.boot_us = version, 50_000
    chip.lay(A)
    assert scan() == A


@pytest.mark.parametrize("reading", ["in-frame", "in-bytes", "in-uid"])
def test_several_tags_never_give_a_uid_however_the_chip_counts_collisions(chip, scan, reading):
    chip.collision_reading = reading
    chance = random.Random(1)
    crowds = [[A, B], [A, C], [A, A[:-1] + "1"]]
    crowds += [[chance.randbytes(chance.choice([4, 7, 10])).hex() for _ in range(n)] for n in [2, 3, 4] * 10]
    for crowd in crowds:
        chip.lay(*crowd)
        assert scan() == CROWDED, crowd


def test_a_weak_tag_drowned_by_a_strong_one_is_still_noticed(chip, scan, monkeypatch):
    broadcast = chip._broadcast

    def strongest_only(frame, last_bits):
        return broadcast(frame, last_bits)[:1]

    monkeypatch.setattr(chip, "_broadcast", strongest_only)
    chip.lay(A, C)
    assert scan() == CROWDED
    for rested in range(2, 2 * GLANCES):
        chip.lay(A)
        assert [scan() for _ in range(rested)] == [A] * rested
        chip.lay(A, C)
        assert [scan() for _ in range(GLANCES + 3)][-3:] == [CROWDED] * 3


@pytest.mark.parametrize("twin", [A[:-1] + "1", A + "010203", B])
def test_a_glance_at_a_resting_tag_is_short_but_misses_no_swap_or_stack(chip, scan, twin):
    for uids, reading in (((twin,), twin), ((A, twin), CROWDED), ((), SILENCE)):
        chip.lay(A)
        costs = []
        for _ in range(3):
            chip.transfers = 0
            assert scan() == A
            costs.append(chip.transfers)
        assert costs[2] < 0.7 * costs[1]
        chip.lay(*uids)
        assert scan() == reading


@pytest.mark.parametrize(("fault", "reading"), [(f, DEAD) for f in DEATHS] + [(f, GARBLED) for f in GARBLES])
def test_a_fault_is_neither_silence_nor_a_uid_and_passes(chip, scan, fault, reading):
    chip.lay(A)
    scan()
    chip.inject(fault)
    assert [scan(), scan()] == [reading] * 2
    chip.inject(None)
    assert scan() == A


@pytest.mark.parametrize("fault", ["spontaneous-reset", "deaf"])
def test_a_chip_that_a_reset_mends_never_loses_sight_of_its_tag(chip, scan, fault):
    chip.lay(A)
    scan()
    chip.inject(fault)
    assert scan() == A


def test_a_chip_that_goes_deaf_while_empty_is_reset_before_long(chip, scan):
    scan()
    chip.inject("deaf")
    chip.lay(A)
    assert A in [scan() for _ in range(REFRESH_SCANS + 1)]
