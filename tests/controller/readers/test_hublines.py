import contextlib
import os
import re
from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.readers.hub import Patience, SerialHub
from controller.readers.hublines import LONGEST, Splitter, VersionError, encode
from controller.readers.hubreports import HubPads, Report, parse_report
from controller.readers.settings import HubSettings
from tests.controller.readers.recorder import LONG, A, C, Recorder
from tests.support.process import ROOT

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
numbers = st.integers(0, 2**32)
readings = st.tuples(*[st.sampled_from(["-", "?", "+", "!", ".", A, C, LONG])] * 8)
reports = st.builds(Report, st.just("0badf00d"), numbers, st.integers(0, 128), numbers, readings)


def line_of(report):
    return encode(
        "pads", report.boot, report.sequence, report.waiting, report.elapsed_ms, ",".join(report.readings)
    )


def sealed(body):
    return body + b"*%08X\n" % crc32(body)


def test_version_1_lines_stay_as_they_are():
    line = sealed(b"TC1 pads 0badf00d 7 0 26 DEADBEEF,-,.,.,.,.,.,.")
    assert parse_report(line) == Report("0badf00d", 7, 0, 26, (C, "-", *"......"))


@seeded
@given(st.lists(reports, max_size=3), st.integers(1, 300), st.sampled_from([b"\n", b"\r\n"]))
def test_reports_survive_any_chunking(sent, size, ending):
    stream, splitter = b"".join(map(line_of, sent)).replace(b"\n", ending), Splitter()
    lines = [line for at in range(0, len(stream), size) for line in splitter.feed(stream[at : at + size])]
    assert [parse_report(line) for line in lines] == sent


@seeded
@given(reports, numbers, st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_line_is_never_another_report(report, place, cut, junk):
    line = line_of(report)
    at = place % len(line)
    assert parse_report(line[:at] + junk + line[at + cut :]) in (None, report)


@seeded
@given(
    st.binary() | st.text().map(str.encode), st.sampled_from([b"", b"TC", b"TC1 pads ", b"TC1 pads 0 1 2 3 "])
)
def test_nonsense_with_a_good_checksum_is_no_report(junk, start):
    with contextlib.suppress(VersionError):
        assert parse_report(sealed(start + junk)) is None


def test_a_line_with_no_end_is_not_hoarded():
    splitter = Splitter()
    for _ in range(100):
        splitter.feed(b"x" * 4096)
    assert splitter.feed(b"\nnext\n") == [b"x" * LONGEST, b"next"]


@pytest.fixture
def port():
    far, near = os.openpty()
    yield far, os.ttyname(near)
    os.close(far)
    os.close(near)


@contextlib.contextmanager
def opened(path):
    hub = SerialHub(HubSettings(port=str(path)), Recorder(), Patience(first_report=0))
    hub.prepare()
    with contextlib.closing(hub):
        yield hub


def test_health_names_missing_firmware_and_firmware_of_another_version(port):
    with opened(port[1]) as hub:
        assert "sends no reports. Stop the table" in hub.health().detail
        os.write(port[0], sealed(b"TC2 anything"))
        for _ in range(3):
            hub.step()
        assert "another release. Stop the table" in hub.health().detail


def test_health_names_a_port_in_use(port):
    with opened(port[1]), opened(port[1]) as second:
        assert "Another program is using" in second.health().detail


@pytest.mark.parametrize(("count", "mend"), [(0, "Plug it in"), (1, "Check its cable"), (2, "Name one")])
def test_health_names_a_wrong_port(tmp_path, count, mend):
    for number in range(count):
        (tmp_path / f"tty{number}").touch()
    with opened(tmp_path / "tty*") as hub:
        assert not hub.health().ok
        assert mend in hub.health().detail


def test_the_manuals_example_is_a_real_report_and_its_acknowledgment():
    report, ack = re.findall(rb"^TC.*\n", (ROOT / "docs/readers.md").read_bytes(), re.MULTILINE)
    assert HubPads(HubSettings.pads, Recorder()).take(parse_report(report)) == ack
