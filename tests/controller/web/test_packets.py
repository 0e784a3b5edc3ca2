from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paho.mqtt.client import topic_matches_sub

from controller.mqtt import topics
from controller.web import packets
from controller.web.packets import Kind, PacketError, Splitter

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def paths(*levels):
    return st.lists(st.sampled_from(levels), min_size=1, max_size=4).map("/".join)


@seeded
@given(st.lists(st.tuples(st.integers(0, 255), st.sampled_from([0, 1, 127, 128, 4096]))), st.integers(1, 300))
def test_packets_come_out_whole_however_the_stream_is_cut(shapes, size):
    sent = [(kind, b"\xff" * length) for kind, length in shapes[:4]]
    stream = b"".join(packets.packet(*each) for each in sent)
    splitter = Splitter()
    assert [p for at in range(0, len(stream), size) for p in splitter.feed(stream[at : at + size])] == sent


@seeded
@given(st.binary(max_size=12), st.sampled_from([Kind.SUBSCRIBE, Kind.UNSUBSCRIBE]))
def test_any_bytes_are_refused_or_rebuilt_as_the_same_filters(tail, kind):
    with suppress(PacketError):
        asked = packets.filters(kind, b"\x00\x01\x00\x01a" + tail)
        [(rebuilt_kind, body)] = Splitter().feed(packets.with_filters(kind, b"\x00\x01", asked))
        assert (rebuilt_kind, packets.filters(kind, body)) == (kind, asked)


def test_a_length_that_never_ends_is_refused():
    with pytest.raises(PacketError):
        list(Splitter().feed(b"\x82\x80\x80\x80\x80"))


@seeded
@given(paths("tablecrier", "v1", "home", "+"), st.sampled_from(["", "/#"]))
def test_a_narrowed_filter_matches_just_what_the_filter_matched_under_our_root(start, end):
    narrow = packets.narrowed(start + end)
    for topic in (
        "home",
        "home/v1/home",
        "tablecrier/home/v1",
        "tablecrier/v1/home",
        "tablecrier/v1/v1/home",
    ):
        expected = topic.startswith(topics.ROOT) and topic_matches_sub(start + end, topic)
        assert bool(narrow and topic_matches_sub(narrow, topic)) == expected


@pytest.mark.parametrize("sizes", [(0, 5), (127, 128, 0), (16_384, 1)])
def test_only_whole_packets_of_the_brokers_go_on_wherever_its_stream_is_cut(sizes):
    stream, ends = bytearray(), [0]
    for size in sizes:
        stream += packets.packet(0x30, b"\xff" * size)
        ends.append(len(stream))
    for cut in {min(len(stream), max(0, end + step)) for end in ends for step in range(-5, 6)}:
        assert packets.whole_length(stream[:cut]) == max(end for end in ends if end <= cut)
