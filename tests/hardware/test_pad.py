"""A reader board, its pins and its cable fit between the pad's base and its flat lid."""

import pytest
import shapely

from tests.hardware.solids import sizes, solid

# In millimeters, round the antenna's center, with the cable's end up the page.
BOARDS = {
    "rc522": ("pad-base", shapely.box(-20, -20, 20, 40)),
    "pn532": ("pad-base-pn532", shapely.box(-21.35, -20.2, 21.35, 20.2)),
    "pn532-turned": ("pad-base-pn532", shapely.box(-20.2, -21.35, 20.2, 21.35)),
}
THICKEST, THINNEST = 1.6, 1.0
PIN_TAIL = 3  # a header's pins go through the board, and stand out on the lid's side
PLUGS = (
    8 * 2.54,
    7,
)  # the width and depth of eight jumper plugs on a bent header, which exceed a USB-C plug's


@pytest.mark.parametrize(("name", "board"), BOARDS.values(), ids=BOARDS)
def test_the_lid_clears_the_header_pins_and_the_base_clears_the_chips_and_plugs(name, board):
    base = solid(name)
    levels = sorted({corner[2] for face in base.faces for corner in face})
    ledge = next(level for level in levels if not base.cut(level + 0.01).intersects(board))
    lid = next(level for level in levels if base.cut(level + 0.01).area < 50)  # only the pegs go higher
    assert ledge + PIN_TAIL + 0.4 <= lid
    assert ledge + THICKEST + 2.2 <= lid  # longer pins, or a blob of solder
    assert base.cut(ledge - 0.01).intersection(board).convex_hull.contains(board.buffer(-2))
    assert base.cut(ledge + 0.01).distance(board) < 0.6

    width, depth = PLUGS
    cable = shapely.box(-width / 2, 0, width / 2, 100)
    assert not base.cut(ledge - depth).intersects(board.buffer(-2) | cable)
    assert not base.cut(lid - 0.01).intersects(cable)
    (deck,) = sizes("pad", "deck")
    assert lid + deck - (ledge + THINNEST) <= 4.5  # from the antenna to a tag
    assert sizes("camera-stand", "pad.z") == [pytest.approx(lid + deck)]
