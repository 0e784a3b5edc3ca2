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
