"""Renders the printed parts with OpenSCAD, and cuts their meshes into outlines that can be measured."""

import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import shapely
from shapely import affinity

from tests.support.process import ROOT
from tests.support.programs import require

PRINTING = ROOT / "hardware/printing"
PARTS = {
    name: (source, settings)
    for name, source, settings in re.findall(
        r"^([^#\s]+) (\S+) (\S+)$", (PRINTING / "parts.txt").read_text("utf-8"), re.M
    )
}
# All the parts take over a minute to render, so the suite takes a sample unless ALL_PARTS is set.
_SAMPLE = re.compile(
    r"overlay-(castle|field-green|forest-3)|holder-(triangle|tower)|.*-mat-[23]|(sticker|camera)-.*"
)


def chosen(*names):
    return [name for name in names or PARTS if os.environ.get("ALL_PARTS") or _SAMPLE.fullmatch(name)]


def openscad(source, suffix, settings=""):
    with TemporaryDirectory() as folder:
        output = Path(folder, f"part.{suffix}")
        command = [
            require("openscad"),
            "--hardwarnings",
            "-o",
            output,
            "-D",
            settings,
            PRINTING / f"{source}.scad",
        ]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return output.read_text("utf-8")


@cache
def sizes(source, *names, changed=""):
    """The values of a file's variables."""
    echo = openscad(source, "echo", f'part="none";asked=echo([{",".join(names)}]) 0;{changed}')
    return json.loads(re.search(r"^ECHO: (\[.*)", echo, re.M)[1])


@cache
def solid(name, changed=""):
    source, settings = PARTS[name]
    return Solid(openscad(source, "stl", f"{settings};{changed}"))


class Solid:
    def __init__(self, stl):
        points = [tuple(map(float, each.split())) for each in re.findall(r"vertex (.*)", stl)]
        self.faces = list(zip(points[::3], points[1::3], points[2::3], strict=True))
        self.low, self.high = ([end(axis) for axis in zip(*points, strict=True)] for end in (min, max))
        self.edges = [edge for face in self.faces for edge in _edges(face)]
        self.cut = cache(self._cut)

    def _cut(self, height):
        """The material at this height."""
        lines = []
        for face in self.faces:
            crossing = [
                sorted(edge) for edge in _edges(face) if (edge[0][2] < height) != (edge[1][2] < height)
            ]
            if crossing:
                lines.append([_between(*edge, height) for edge in crossing])
        return shapely.build_area(shapely.node(shapely.MultiLineString(lines)))

    def count_pieces(self):
        near = {}
        for start, end in self.edges:
            near.setdefault(start, []).append(end)
        count = 0
        while near:
            count += 1
            reached = [next(iter(near))]
            while reached:
                reached += near.pop(reached.pop(), [])
        return count

    def overhang(self):
        """The area above the bed that leans out by more than 50 degrees."""
        area = 0
        for a, b, c in self.faces:
            u, v = ([end[n] - a[n] for n in range(3)] for end in (b, c))
            normal = [u[n - 2] * v[n - 1] - u[n - 1] * v[n - 2] for n in range(3)]
            if max(a[2], b[2], c[2]) > 0 and -normal[2] > 0.766 * sum(n * n for n in normal) ** 0.5:
                area -= normal[2] / 2
        return area


def _edges(face):
    return zip(face, face[1:] + face[:1], strict=True)


def _between(start, end, height):
    share = (height - start[2]) / (end[2] - start[2])
    return tuple(round(start[n] + share * (end[n] - start[n]), 4) for n in (0, 1))


def islands(shape):
    return list(shapely.get_parts(shape))


def holes(shape):
    """The largest first."""
    found = [shapely.Polygon(ring) for island in islands(shape) for ring in island.interiors]
    return sorted(found, key=lambda hole: -hole.area)


def clockwise(shape, degrees):
    return affinity.rotate(shape, -degrees, origin=(0, 0))


def extent(shape):
    left, near, right, far = shape.bounds
    return right - left, far - near


def read_braille(part, surface, upright=lambda shape: shape):
    """The two cells on a surface, as a finger finds them. Dots that break ADA table 703.3.1 fail."""

    def dots(height):
        return [each for each in islands(upright(part.cut(surface + height))) if max(extent(each)) < 2]

    assert all(1.5 <= round(2 * shapely.minimum_bounding_radius(dot), 2) <= 1.6 for dot in dots(0.01))
    assert len(dots(0.6)) == len(dots(0.01))
    assert not dots(0.9)
    # Both signs that open a label have dot 6, at the bottom right of the first cell.
    centers = [dot.centroid for dot in dots(0.01)]
    left = min(dot.x for dot in centers)
    six = max((dot for dot in centers if dot.x < left + 3), key=lambda dot: dot.x - dot.y)
    cells = [0x2800, 0x2800]
    for dot in centers:
        cell, across = divmod(dot.x - six.x + 2.5 + 0.01, 6.2)
        column, row = across / 2.5, 2 - (dot.y - six.y) / 2.5
        assert abs(column - round(column)) + abs(row - round(row)) < 0.02
        cells[int(cell)] |= 1 << (3 * round(column) + round(row))
    return "".join(map(chr, cells))
