"""Cutting a turned rectangle out of a picture, and judging how a picture or a line of print looks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, hypot, sin

import cv2
import numpy as np

from controller.camera.pictures import Pixels
from controller.table.tags.sight import Beside, Flaw, Print

_THUMBNAIL = 320
_EDGE = 28
"""The least slope of brightness that counts as detail."""
_MOST_DISCS = 6
_LINE = 24
"""The height in pixels at which a line's surroundings are judged."""


@dataclass(frozen=True)
class Patch:
    x: float
    y: float
    length: float
    height: float
    angle: float = 0

    def place(self, right: float, down: float) -> tuple[float, float]:
        """Where in the picture a point is that lies so far from the patch's middle."""
        c, s = cos(self.angle), sin(self.angle)
        return self.x + right * c - down * s, self.y + right * s + down * c

    def cut(self, picture: Pixels, scale: float, border: int = cv2.BORDER_REPLICATE) -> Pixels:
        """Upright. A warp skips pixels as it shrinks, so it is made larger and then averaged down."""
        size = max(1, round(self.length * scale)), max(1, round(self.height * scale))
        over = max(1, min(3, round(1 / scale)))
        c, s = cos(self.angle) / scale / over, sin(self.angle) / scale / over
        left, top = self.place(-self.length / 2, -self.height / 2)
        warped = cv2.warpAffine(
            picture,
            np.array([[c, -s, left], [s, c, top]]),
            (size[0] * over, size[1] * over),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=border,
        )
        return cv2.resize(warped, size, interpolation=cv2.INTER_AREA)


def patch_of(line: Print) -> Patch:
    return Patch(line.x, line.y, line.length, line.height, line.angle)


def brightened(picture: Pixels) -> Pixels:
    brightest = float(np.percentile(_thumbnail(picture), 99.5))
    return cv2.convertScaleAbs(picture, alpha=min(6, 235 / max(brightest, 1))) if brightest < 200 else picture


def detailed_parts(picture: Pixels) -> list[Patch]:
    """All that is not bare table, and then each large thing in it that lies apart. None on a bare table."""
    small = _thumbnail(picture)
    edges = (_slopes(cv2.GaussianBlur(small, (3, 3), 0)) > _EDGE).astype(np.float32)
    detail = (cv2.blur(edges, (7, 7)) > 0.25).astype(np.uint8)
    outlines, _ = cv2.findContours(
        cv2.dilate(detail, np.ones((3, 3))), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    things = [*map(cv2.boundingRect, outlines)]
    if not things:
        return []
    largest, scale = max(max(box[2:]) for box in things), picture.shape[1] / small.shape[1]
    return [
        Patch(
            (left + width / 2) * scale,
            (top + height / 2) * scale,
            (width + 12) * scale,
            (height + 12) * scale,
        )
        for left, top, width, height in (
            cv2.boundingRect(detail),
            *(box for box in things if min(box[2:]) > largest / 4),
        )
    ]


def is_aside(picture: Pixels, line: Print, things: Sequence[Patch]) -> bool:
    """The piece that is meant may be the other one, face down. A name that lies bare is no thing itself."""

    def from_middle(thing: Patch) -> float:
        return hypot(thing.x - picture.shape[1] / 2, thing.y - picture.shape[0] / 2)

    own = [
        thing
        for thing in things
        if abs(line.x - thing.x) < thing.length / 2 and abs(line.y - thing.y) < thing.height / 2
    ]
    if not any(min(thing.length, thing.height) > max(line.length, 4 * line.height) for thing in own):
        return False
    return any(from_middle(thing) < 1.5 * min(map(from_middle, own)) for thing in things if thing not in own)


def with_looks(picture: Pixels, line: Print) -> Print:
    """Adds the shade of its letters, and what lies on each side of it."""
    n = _LINE
    around = replace(patch_of(line), length=line.length + 2 * line.height, height=3 * line.height)
    colors = around.cut(picture, n / line.height, cv2.BORDER_CONSTANT)
    gray = cv2.cvtColor(colors, cv2.COLOR_BGR2GRAY)
    lab = cv2.cvtColor(colors, cv2.COLOR_BGR2LAB).astype(np.float32) * (0.5, 1, 1)  # shadows count for less
    columns, inset = slice(n, -n), n + min(n // 2, (gray.shape[1] - 2 * n) // 4)
    letters = slice(n, 2 * n), slice(inset, -inset)  # its very ends may be under a cover
    darkest, middle, lightest = np.percentile(gray[letters], (3, 50, 97))
    pale = bool(lightest - middle > middle - darkest)
    ground = np.median(lab[letters][gray[letters] <= middle if pale else gray[letters] >= middle], axis=0)
    hue = ground * (0, 1, 1) - (0, 128, 128)
    hue /= max(np.linalg.norm(hue), 20)
    deeper = np.maximum((lab - ground) @ hue, 0)[..., None] * hue  # a deeper shade is still the ground
    other = np.linalg.norm(lab - ground - deeper, axis=2) > 16
    smooth = _slopes(cv2.GaussianBlur(gray, (3, 3), 0)) < 0.3 * (lightest - darkest)

    def beside(rows: slice, columns: slice) -> Beside:
        if (other & smooth)[rows, columns].mean() > 0.6:
            return Beside.COVER
        return Beside.ART if other[rows, columns].mean() > 0.4 else Beside.GROUND

    def at_end(strips: list[slice]) -> Beside:
        """From the nearest outward. A cover's rim is not smooth, nor is half a letter that sticks out."""
        near, *rest = (beside(slice(n + n // 5, 2 * n - n // 5), strip) for strip in strips)
        return Beside.COVER if Beside.COVER in rest[: 1 if near is Beside.GROUND else None] else near

    steps, width = range(n, n // 3 - 1, -n // 6), gray.shape[1]
    return replace(
        line,
        pale=pale,
        before=at_end([slice(step - n // 3, step) for step in steps]),
        after=at_end([slice(width - step, width - step + n // 3) for step in steps]),
        above=beside(slice(n * 2 // 3, n + 1), columns),
        below=beside(slice(2 * n, 2 * n + n * 2 // 3), columns),
    )


def discs(picture: Pixels, view: Patch) -> list[Patch]:
    """The plainest circles in a square view, of a size to hold a digit."""
    side, scale = _THUMBNAIL, _THUMBNAIL / view.length
    gray = cv2.GaussianBlur(cv2.cvtColor(view.cut(picture, scale), cv2.COLOR_BGR2GRAY), (3, 3), 0)
    circles = cv2.HoughCircles(
        gray,
        cv2.HOUGH_GRADIENT,
        1,
        side / 10,
        param1=120,
        param2=16,
        minRadius=side // 32,
        maxRadius=side // 12,
    )
    return [
        Patch(*view.place((x - side / 2) / scale, (y - side / 2) / scale), *[2 * radius / scale] * 2)
        for x, y, radius in ([] if circles is None else circles[0][:_MOST_DISCS].tolist())
    ]


def flaws(picture: Pixels, part: Patch | None, lines: Sequence[Print]) -> frozenset[Flaw]:
    """What may be to blame, should the words not be enough."""
    rows, columns = picture.shape[:2]
    whole = _thumbnail(picture)
    found = {Flaw.DARK: np.percentile(whole, 99.5) < 70, Flaw.EMPTY: part is None}
    if part:
        gray = cv2.cvtColor(part.cut(picture, _THUMBNAIL / max(part.length, part.height)), cv2.COLOR_BGR2GRAY)
        contrast = float(np.ptp(np.percentile(gray, (1, 99))))
        found[Flaw.GLARE] = _has_glare(gray)
        found[Flaw.BLURRED] = np.percentile(_slopes(gray), 99.5) < 0.9 * contrast
        found[Flaw.SMALL] = max(part.length, part.height) < max(rows, columns) / 7
    ends = [
        patch_of(line).place(side * (line.length + line.height) / 2, 0)
        for line in lines
        if len(line.text) > 2
        for side in (-1, 1)
    ]
    found[Flaw.CUT_OFF] = any(not (0 < x < columns and 0 < y < rows) for x, y in ends)
    return frozenset(flaw for flaw, is_there in found.items() if is_there)


def _has_glare(gray: Pixels) -> bool:
    """It fades at its rim, where a white sticker or border stops short."""
    white = cv2.morphologyEx((gray > 245).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5)))
    rim = cv2.dilate(white, np.ones((9, 9))) > cv2.dilate(white, np.ones((5, 5)))
    return bool(0 < white.mean() < 0.3 and np.percentile(gray[rim], 25) > 205)


def _thumbnail(picture: Pixels) -> Pixels:
    scale = _THUMBNAIL / max(picture.shape)
    gray = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    return cv2.resize(gray, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _slopes(gray: Pixels) -> Pixels:
    return cv2.magnitude(cv2.Sobel(gray, cv2.CV_32F, 1, 0), cv2.Sobel(gray, cv2.CV_32F, 0, 1))
