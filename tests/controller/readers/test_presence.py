"""Each character is one scan, 100 ms apart: a letter is a tag, and the marks are the driver's own.

A digit is a UID of the kind that phones make up.
"""

import pytest

from controller.readers.presence import Event, Presence

EMPTY = "----"


def story(scans, step_ms=100):
    presence, told = Presence(), []
    for index, scan in enumerate(scans):
        reading = scan * 8 if scan.isalpha() else "08" + scan * 6 if scan.isdigit() else scan
        events = presence.see(reading, index * step_ms)
        told += [scan if e is Event.LAID else e.name.lower() for e in events if e is not Event.TOUCHED]
    return " ".join(told)


CASES = {
    "one placement is one event": (EMPTY + "A" * 50, "A"),
    "one read is not a placement": (EMPTY + "A-----", ""),
    "a different tag acts at once": (EMPTY + "AABBAA", "A B A"),
    "a flicker is not a lift": (EMPTY + "AA--AA-A--AA", "A"),
    "a lift lets the same tag act again": (EMPTY + "AA---AA", "A A"),
    "one stray read changes nothing": (EMPTY + "AABAA", "A"),
    "garble is not a lift": (EMPTY + "AA" + "?" * 20 + "--?--AA", "A"),
    "endless garble is explained once and counts as a lift": (
        EMPTY + "AA" + "?" * 90 + "AA",
        "A unreadable A",
    ),
    "a tag resting at the start does not act": ("AAAABB", "B"),
    "nor does it after a bad first scan": ("-?AAAA", ""),
    "two tags are told once, and lifting them plays neither": (
        EMPTY + "+++++A+++++BBBBB-AA---BB",
        "crowded B",
    ),
    "nor does a quick tap of two": (EMPTY + "++BB---", "crowded"),
    "the one left of two is asked for again": (EMPTY + "+++++" + "B" * 30 + "---BB", "crowded missed B"),
    "a card laid on another does not act as both go": (EMPTY + "AA+++++BBB---", "A crowded"),
    "one collision as a tag comes near is no crowd": (EMPTY + "+AA", "A"),
    "a phone is explained once": (EMPTY + "123456789" * 5 + "AA", "phone A"),
    "even one that answers only now and then": (EMPTY + "1------2------3?4------5", "phone"),
    "or keeps a number for a while": (EMPTY + "1222333444", "phone"),
    "or was there at the start": ("1234AA", "phone A"),
    "and again when it is laid again": (EMPTY + "123" + "-" * 20 + "456", "phone phone"),
    "stickers whose fixed numbers look random still act": (EMPTY + "1111---222AA11", "1 2 A 1"),
    "taking the second tag away does not replay the first": (
        EMPTY + "AA+++++" + "A" * 30,
        "A crowded stayed",
    ),
    "one card sliding over another is no crowd": (EMPTY + "AA++BB", "A B"),
    "a glitch is not announced and loses nothing": (EMPTY + "AA!!!AA!!!BB", "A B"),
    "a dead reader is no lift": (EMPTY + "AA" + "!" * 50 + "AAAA", "A died returned"),
    "a flapping reader is announced once": (EMPTY + ("!" * 15 + "-") * 3 + EMPTY, "died returned"),
    "a tag laid on a dead reader is asked for again": ("!" * 15 + "BB---BB", "died returned missed B"),
}


@pytest.mark.parametrize(("scans", "told"), CASES.values(), ids=CASES)
def test_presence(scans, told):
    assert story(scans) == told


def test_a_lift_takes_both_three_scans_and_300_ms():
    assert story("-" * 40 + "AA" + "-" * 25 + "AA", step_ms=10) == "A"
    assert story(EMPTY + "AA--AA", step_ms=1000) == "A"


def test_the_tick_comes_on_the_first_read_and_only_then():
    presence = Presence()
    for now in (0, 200, 400):
        presence.see("-", now)
    events = [presence.see(reading, 500) for reading in ("AAAAAAAA", "?", "AAAAAAAA", "AAAAAAAA", "AAAAAAAA")]
    assert events == [[Event.TOUCHED], [], [], [Event.LAID], []]


def test_a_crowd_that_a_hub_reports_sparsely_counts_until_the_next_reading():
    presence, a, b = Presence(), "A" * 8, "B" * 8
    reports = [(a, 0), (a, 30), ("+", 60), ("+", 90), ("+", 120), (b, 365), (b, 395)]
    assert [event for report in reports for event in presence.see(*report)] == [Event.CROWDED]
