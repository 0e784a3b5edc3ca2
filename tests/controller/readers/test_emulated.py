import pytest

from controller.readers.emulated import EmulatedReaders
from engines.core.errors import InvalidError
from tests.controller.readers.recorder import LONG, A, B, C, Recorder


@pytest.fixture
def heard():
    return Recorder()


@pytest.fixture
def readers(heard):
    readers = EmulatedReaders(heard)
    readers.start()
    return readers


@pytest.mark.parametrize("uid", [C, A, LONG, "88123456"])
def test_a_laid_tag_ticks_once_and_is_scanned_whole(readers, heard, uid):
    readers.lay("look", uid)
    assert (heard.touches, heard.scans, heard.notices) == (1, [("look", uid)], [])


def test_a_different_tag_acts_at_once_and_the_same_tag_only_after_a_lift(readers, heard):
    for uid in (A, B, A, A, None, A):
        readers.lay("play", uid)
    assert heard.uids == [A, B, A, A]


def test_a_piece_laid_on_the_other_pad_leaves_the_first(readers, heard):
    for pad in ("look", "play", "look"):
        readers.lay(pad, A)
    assert heard.scans == [("look", A), ("play", A), ("look", A)]


@pytest.mark.parametrize(
    ("pad", "uid", "reason"),
    [("side", A, "play and look"), ("play", "04A1", "not a UID"), ("play", "0077705923", "only part")],
)
def test_a_bad_request_is_explained_and_leaves_the_pad_as_it_was(readers, heard, pad, uid, reason):
    readers.lay("play", A)
    with pytest.raises(InvalidError, match=reason):
        readers.lay(pad, uid)
    readers.lay("play", "04:a1:b2:c3:d4:e5:80")
    assert heard.uids == [A]


def test_a_run_of_random_uids_is_one_phone_until_it_is_lifted(readers, heard):
    for times in (1, 2):
        for number in range(10):
            readers.lay("play", f"08A1B2C{number}")
        readers.lay("play", None)
        assert (heard.touches, len(heard.notices)) == (times, times)
    assert "A phone or a bank card" in heard.notices[0]
    readers.lay("play", A)
    assert heard.uids == ["08A1B2C0", "08A1B2C0", A]  # each first number rested, as a sticker's does
