"""Every part can be printed, and those for cards and the camera fit what they hold."""

import math
import re
import subprocess
from collections import Counter
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from engines.core.box import BoxFile
from tests.hardware.solids import PARTS, PRINTING, chosen, extent, holes, openscad, read_braille, sizes, solid
from tests.support.programs import require

BED = 220
# Small blind holes, whose roofs a printer bridges: the area of each part's, in square millimeters.
BRIDGES = {"pad-lid-play": 37, "pad-lid-look": 37, "keep-dial-foot": 32}
BRAILLE = {
    **{str(digit): f"⠼{cell}" for digit, cell in enumerate("⠁⠃⠉⠙⠑⠋", 1)},
    **{letter: f"⠰{cell}" for letter, cell in zip("KCMB", "⠅⠉⠍⠃", strict=True)},
}


def card():
    return sizes("sticker-guide", "card")[0]


def test_every_drawing_has_its_parts_listed():
    assert {source for source, _ in PARTS.values()} == {path.stem for path in PRINTING.glob("*.scad")}


@pytest.mark.parametrize("name", chosen())
def test_a_part_is_one_closed_solid_that_fits_the_bed_and_needs_no_supports(name):
    part = solid(name)
    assert Counter(part.edges) == Counter({(end, start): 1 for start, end in part.edges})
    assert part.count_pieces() == 1
    assert part.low[2] == 0
    assert all(high - low <= BED for low, high in zip(part.low, part.high, strict=True))
    assert part.overhang() <= BRIDGES.get(name, 1)


def test_render_writes_the_parts_that_are_asked_for(tmp_path):
    require("openscad")
    render = [PRINTING.parent / "render", tmp_path / "my parts"]
    assert subprocess.run([*render, "camera-stand"], capture_output=True).returncode == 0
    written = {path.stem for path in tmp_path.glob("my parts/*.stl") if "vertex" in path.read_text()}
    assert written == {"camera-stand-base", "camera-stand-arm", "camera-stand-shelf"}
    refused = subprocess.run([*render, "teapot"], capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.split(".")[0]) == (2, "No part's name starts with teapot")


@pytest.mark.parametrize("name", chosen(*(f"kastle-mat-{label}" for label in BRAILLE)))
def test_a_tray_holds_a_card_and_bears_its_label(name):
    tray = solid(name)
    (window,) = holes(tray.cut(0.3))
    width, length = card()
    lying = affinity.translate(
        shapely.box(-length / 2, -width / 2, length / 2, width / 2), *window.centroid.coords[0]
    )
    assert lying.contains(window)
    assert 0.5 < lying.distance(tray.cut(2)) < 2
    assert read_braille(tray, 3.6) == BRAILLE[name[-1]]
    assert re.findall(r'text\(text = "(.*?)"', openscad(PARTS[name][0], "csg", PARTS[name][1])) == [name[-1]]


def test_the_mat_numbers_walls_as_the_table_does():
    """Clockwise from the one farthest from its owner, with those that touch in the rules side by side."""
    places = dict(sizes("kastle-mat", "places")[0])
    assert places["K"] == [0, 0]
    bearings = [math.atan2(*places[wall]) % math.tau for wall in range(1, 7)]
    assert bearings == sorted(set(bearings))
    assert bearings[0] == 0
    touching = {
        f"{a}-{b}": int(math.dist(places[a], places[b]) < 1.2) for a, b in combinations(range(1, 7), 2)
    }
    assert touching == BoxFile("engines.kastles").read({})["touching"]


def test_the_mats_trays_lock_together():
    """Each is drawn in its place, so the cuts only need laying side by side."""
    trays = [solid(name).cut(0.3) for name in chosen() if name.startswith("kastle-mat")]
    neighbors = [(a, b) for a, b in combinations(trays, 2) if a.distance(b) < 1]
    assert len(neighbors) >= len(trays) - 1
    for a, b in neighbors:
        assert a.distance(b) > 0.1
        assert all(affinity.translate(a, *pull).intersects(b) for pull in ((1, 0), (-1, 0), (0, 1), (0, -1)))


@pytest.mark.parametrize("name", ["sticker-guide-card", "sticker-guide-token"])
def test_a_guide_puts_the_whole_sticker_in_the_middle_of_the_piece(name):
    (sticker,) = sizes("sticker-guide", "sticker")
    (hole,), (pocket,) = holes(solid(name).cut(0.5)), holes(solid(name).cut(1.5))
    assert hole.contains(pocket.centroid.buffer(sticker / 2))
    assert max(extent(hole)) <= sticker + 1
    assert pocket.buffer(-0.4).contains(hole)


@pytest.mark.parametrize(("view", "picture"), [(60, (16, 9)), (55, (16, 9)), (90, (4, 3))])
def test_the_camera_sees_the_whole_card_and_nothing_of_its_stand(view, picture):
    arm = solid("camera-stand-arm", f"view={view};picture={list(picture)}")
    side = arm.cut(1)
    width, length = card()
    lens, face = arm.high[1] - arm.high[2], sizes("camera-stand", "pad.z")[0]
    long, short = (
        2 * (lens - face) * math.tan(math.radians(view / 2)) * n / math.hypot(*picture) for n in picture
    )
    assert long > length + 20
    assert short > width + 20
    assert not side.intersects(shapely.Polygon([(0, lens - 60), (-length / 2, face), (length / 2, face)]))
    assert max(extent(side)) <= BED


def test_the_stands_pieces_push_together_with_the_lens_over_the_pad():
    base, shelf, arm = (solid(f"camera-stand-{name}") for name in ("base", "shelf", "arm"))
    thick = arm.high[2]
    lens, *upper = (hole for hole in holes(shelf.cut(1)))
    for mortises, level in ((holes(base.cut(1)), 1), (upper, arm.high[1] - 1)):
        start, _, end, _ = arm.cut(1).intersection(shapely.LineString([(-999, level), (999, level)])).bounds
        for x in (-28, 28):
            tenon = shapely.box(x - thick / 2, start, x + thick / 2, end)
            assert any(hole.contains(tenon) and hole.area < 1.1 * tenon.area for hole in mortises)
    (outer,) = sizes("pad", "outer")
    pad = shapely.box(-outer[0] / 2, -outer[1] / 2, outer[0] / 2, outer[1] / 2)
    assert 0.1 < pad.distance(base.cut(1)) < 0.5
    assert lens.centroid.distance(pad.centroid) < 0.1
