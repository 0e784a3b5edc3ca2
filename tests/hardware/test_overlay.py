"""The overlay agrees with the rules' board, and holders fit their tokens, posts and spaces."""

import math
import re
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from engines.castle_panic.board import ARCS, RINGS, Color, Space, color_of, turned
from engines.core.box import BoxFile
from tests.hardware.solids import (
    PARTS,
    chosen,
    clockwise,
    extent,
    holes,
    islands,
    openscad,
    read_braille,
    sizes,
    solid,
)

DECK = 2.4
FLOOR = 4.8
RIM = 8
SOME_ARCS = [int(name[-1]) for name in chosen(*(f"overlay-forest-{arc}" for arc in ARCS))]
HOLDERS = {
    "holder-triangle": ("triangle", [3, 2, 1]),
    "holder-triangle-4": ("triangle", [4, 3, 2]),
    "holder-square": ("square", [4, 3, 2, 1]),
    "holder-pentagon": ("pentagon", [5, 4, 3, 2, 1]),
}
CENTER = shapely.Point(0, 0)


def tiles(arc, height):
    """An arc's field and forest, moved from the printer's diagonal to their place on the board."""
    names = (f"overlay-field-{color_of(arc)}", f"overlay-forest-{arc}")
    return [clockwise(solid(name).cut(height), 60 * arc - 75) for name in names]


def bearing(point):
    return math.degrees(math.atan2(point.x, point.y)) % 360


def space_of(point):
    (rings,) = sizes("overlay", "rings")
    return Space(
        int(bearing(point) // 60) + 1, RINGS[-1 - sum(point.distance(CENTER) > edge for edge in rings)]
    )


def posts(arc):
    """Each one's outline, and the middle of its round part."""
    standing = shapely.union_all([solid("overlay-castle").cut(5), *tiles(arc, 5)])
    for post in islands(standing):
        if max(extent(post)) < 12 and space_of(post.centroid).arc == arc:
            point = min(post.exterior.coords, key=lambda corner: math.hypot(*corner))
            yield post, shapely.Point([n * (1 + 7 / math.hypot(*point)) for n in point])


def seated(shape, middle, turn=0):
    return affinity.translate(clockwise(shape, bearing(middle) + turn), middle.x, middle.y)


def token(shape):
    """Drawn afresh from its measurements, with a corner pointing down."""
    ((corners, side, bulge),) = sizes("holder", shape)
    flat = side / 2 / math.tan(math.pi / corners)
    edge = shapely.MultiPoint([(side * n / 20, -flat - bulge * (1 - (n / 10) ** 2)) for n in range(-10, 11)])
    return shapely.union_all([clockwise(edge, 360 * (n + 0.5) / corners) for n in range(corners)]).convex_hull


def test_each_arc_has_the_color_that_the_rules_give_it():
    assert sizes("overlay", *(f"color_of({arc})" for arc in ARCS)) == [color_of(arc) for arc in ARCS]


def test_the_whole_overlay_runs_clockwise_from_arc_1():
    whole = openscad("overlay", "csg")
    turns = re.findall(r"^\t{0,3}multmatrix\(\[\[(\S+), (\S+),", whole, re.M)
    assert re.findall(r'text\(text = "(.*?)"', whole) == [str(arc) for arc in ARCS]
    middles = [shapely.Point(100 * float(sine), 100 * float(cosine)) for cosine, sine in turns[-6:]]
    assert [space_of(middle).arc for middle in middles] == list(ARCS)


@pytest.mark.parametrize("arc", SOME_ARCS)
def test_an_arc_bears_its_number_in_braille(arc):
    plate = solid(f"overlay-forest-{arc}")
    assert read_braille(plate, DECK, lambda shape: clockwise(shape, 135)) == "⠼" + "⠁⠃⠉⠙⠑⠋"[arc - 1]


@pytest.mark.parametrize("arc", SOME_ARCS)
def test_a_finger_finds_the_colors_texture_at_both_sides_of_each_space(arc):
    raised = shapely.union_all(tiles(arc, DECK - 0.1))
    (rings,) = sizes("overlay", "rings")
    for inner in rings[:-1]:
        for degrees, side in ((60 * arc - 60, 1), (60 * arc, -1)):
            strip = clockwise(raised, -degrees) & shapely.box(0, inner + 8, side * 6, inner + 28)
            marks = [extent(mark) for mark in islands(strip)]
            across, along = max(marks, key=math.prod)
            felt = Color.RED if along > 19 else Color.BLUE if across > 2 * along else Color.GREEN
            assert felt is color_of(arc)
            assert len(marks) == 1 if felt is Color.RED else len(marks) > 1


@pytest.mark.parametrize("arc", SOME_ARCS)
def test_tiles_lock_together_and_leave_most_of_the_board_in_sight(arc):
    field, forest = tiles(arc, 0.5)
    castle = solid("overlay-castle").cut(0.5)
    following = (
        tiles(turned(arc, 1), 0.5) if len(SOME_ARCS) > 1 else [clockwise(n, 60) for n in (field, forest)]
    )
    for a, b in ((castle, field), (field, forest), (field, following[0]), (forest, following[1])):
        assert 0.05 < a.distance(b) < 0.5
        pulls = ((math.cos(n * math.tau / 8), math.sin(n * math.tau / 8)) for n in range(8))
        assert all(affinity.translate(a, *pull).intersects(b) for pull in pulls)
    board = CENTER.buffer(sizes("overlay", "rings")[0][-1])
    assert ((field | forest) & board).area + castle.area / 6 < 0.3 * board.area / 6


@pytest.mark.parametrize("arc", SOME_ARCS)
def test_a_space_has_one_post_more_than_the_ring_inside_it(arc):
    spaces = [space_of(middle) for _, middle in posts(arc)]
    assert [spaces.count(Space(arc, ring)) for ring in RINGS] == [5, 4, 3, 2, 1]


@pytest.mark.parametrize("arc", SOME_ARCS)
def test_a_holder_on_every_post_stays_in_its_space_and_touches_nothing(arc):
    outline = shapely.Polygon(solid("holder-triangle").cut(RIM - 0.1).exterior)
    holders = [(seated(outline, middle), space_of(middle)) for _, middle in posts(arc)]
    for holder, space in holders:
        assert {space_of(shapely.Point(corner)) for corner in holder.exterior.coords} == {space}
        assert not holder.intersects(solid("overlay-castle").cut(9))
    assert not any(a.intersects(b) for (a, _), (b, _) in combinations(holders, 2))


@pytest.mark.parametrize("name", chosen(*HOLDERS))
def test_a_holder_takes_its_token_and_stacks_on_another(name):
    holder, piece = solid(name), token(HOLDERS[name][0])
    (pocket,) = holes(holder.cut(FLOOR + 0.1))
    assert pocket.contains(piece)
    assert piece.buffer(1).contains(pocket)
    lift = FLOOR + sizes("holder", "cardboard")[0]
    assert lift < RIM - 1
    for height in (RIM - 0.1, RIM + 0.5, RIM + 1):
        assert not holder.cut(height).intersects(holder.cut(height - lift))


@pytest.mark.parametrize("name", chosen(*HOLDERS))
def test_each_clockwise_turn_of_a_holder_points_one_stud_fewer_at_the_castle(name):
    health = HOLDERS[name][1]
    step = 360 / len(health)
    studs = solid(name).cut(RIM + 0.5)
    for damage, left in enumerate(health):
        bearings = [bearing(stud.centroid) for stud in islands(clockwise(studs, damage * step))]
        assert sum(abs(each - 180) < step / 2 for each in bearings) == left


@pytest.mark.parametrize("name", chosen(*HOLDERS))
def test_a_holder_goes_on_a_post_only_with_a_corner_toward_the_castle(name):
    stem, corners = solid(name).cut(1), len(HOLDERS[name][1])
    for post, middle in posts(SOME_ARCS[0]):
        for turn in (360 * n / corners for n in range(corners)):
            assert not seated(stem, middle, turn).intersects(post)
            assert seated(stem, middle, turn + 15).intersects(post)


def test_there_is_a_holder_for_every_monsters_health():
    boxes = [BoxFile(f"engines.castle_panic{box}") for box in ("", ".engines_of_war", ".wizards_tower")]
    most = max(monster["health"] for box in boxes for monster in box.read({})["monsters"].values())
    assert most == max(health[0] for _, health in HOLDERS.values())
    assert {*HOLDERS, "holder-tower"} == {name for name in PARTS if name.startswith("holder")}


def test_the_castle_has_places_for_walls_towers_and_the_keep():
    castle, foot = solid("overlay-castle"), solid("holder-tower")
    cardboard, rings = sizes("overlay", "cardboard", "rings")
    jaws = islands(castle.cut(9))
    for arc in ARCS:
        inner, outer = (jaw for jaw in jaws if space_of(jaw.centroid).arc == arc)
        assert cardboard < inner.distance(outer) < cardboard + 0.5
        assert rings[0] - 8 < inner.distance(CENTER) < rings[0]
    post, middle = min(posts(SOME_ARCS[0]), key=lambda each: each[1].distance(CENTER))
    assert 0.1 < seated(foot.cut(2), middle).distance(castle.cut(5)) < 0.5
    assert seated(foot.cut(2), middle, 15).intersects(post)
    assert cardboard < shapely.distance(*islands(foot.cut(5))) < cardboard + 0.5
    (collar,) = sizes("keep-dial", "collar_radius + 5")
    assert collar < castle.cut(1).distance(CENTER) < collar + 0.5


def test_the_tiles_of_a_larger_board_still_fit_the_bed():
    assert sizes("overlay", "rings", changed="board_side=560")[0][-1] == pytest.approx(273, abs=1)
    for name in chosen("overlay-field-red", "overlay-forest-1"):
        larger = solid(name, "board_side=560")
        assert larger.count_pieces() == 1
        assert max(extent(solid(name).cut(0.5))) < max(extent(larger.cut(0.5))) <= 220
