"""A seat moves to another phone only when someone at the table agrees."""

import pytest

from controller.table.api import RefusedError
from controller.table.origin import Origin
from tests.support.table import Rig


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start("kastles")
        rig.claim(1)
        yield rig


def holders(rig, new):
    return [rig.table.identify(key) for key in (rig.keys[0], new)]


def test_select_at_the_table_moves_the_seat(rig):
    rig.heard()
    key = rig.table.screens.seating.take_over(1)["key"]
    assert "Another phone asks for Ann's seat" in rig.heard()
    assert holders(rig, key) == [Origin(1), None]
    assert "Ann's seat has moved" in rig.press("select")
    rig.restart()
    assert holders(rig, key) == [None, Origin(1)]


def test_back_a_phone_or_a_late_press_moves_nothing(rig):
    def tap():
        with pytest.raises(RefusedError, match="table's own controls"):
            rig.table.choose(rig.host, "give", None)

    def press_late():
        rig.wait(121)
        assert "too old" in rig.press("select")

    for reply in (lambda: rig.press("back"), lambda: rig.pick("refuse"), tap, press_late):
        key = rig.table.screens.seating.take_over(1)["key"]
        reply()
        assert (holders(rig, key), rig.menu) == ([Origin(1), None], None)


def test_a_released_seat_is_asked_in_the_room_again(rig):
    rig.start()
    origin = rig.claim(1)
    rig.answer("done", "done")
    rig.table.screens.seating.release(origin, 1)
    said = rig.heard()
    assert "Ann's seat is released" in said and rig.state["prompt"]["text"] in said
