"""A photo of one piece on a plain ground, made worse in the ways that a real one would be."""

from collections.abc import Callable
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter, ImageFont

from controller.camera.patches import patch_of
from controller.table.tags.sight import Print
from tests.support.faces import as_file

SKINS = ((232, 190, 160), (198, 140, 105), (120, 78, 55))


def _ground(picture: Image.Image) -> tuple[int, ...]:
    return tuple(map(int, np.median(np.asarray(picture)[::8, ::8], axis=(0, 1))))


def outline(picture: Image.Image) -> Image.Image:
    """White where the piece is."""
    ground = Image.new("RGB", picture.size, _ground(picture))
    differs = (np.asarray(ImageChops.difference(picture, ground)).max(axis=2) > 18).astype(np.uint8)
    points = cv2.findNonZero(cv2.morphologyEx(differs, cv2.MORPH_OPEN, np.ones((3, 3))))
    return Image.fromarray(cv2.fillConvexPoly(np.zeros_like(differs), cv2.convexHull(points), 255))


def _spot(picture: Image.Image) -> tuple[float, float, float]:
    left, top, right, bottom = outline(picture).getbbox()
    return (left + right) / 2, (top + bottom) / 2, (right - left + bottom - top) / 4


def perspective(picture: Image.Image, chance: Random) -> Image.Image:
    """From about 35 degrees off the vertical."""
    width, height = picture.size
    squeeze, lean = chance.uniform(0.12, 0.2) * width, chance.uniform(-0.06, 0.06) * width
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    moved = corners + np.float32([(squeeze + lean, height / 4), (lean - squeeze, height / 4), (0, 0), (0, 0)])
    warp = cv2.getPerspectiveTransform(corners, moved)
    return Image.fromarray(
        cv2.warpPerspective(np.asarray(picture), warp, picture.size, borderValue=_ground(picture))
    )


def glare(picture: Image.Image, chance: Random) -> Image.Image:
    """A lamp's reflection, anywhere on the piece, and pure white in its middle."""
    x, y, radius = _spot(picture)
    x, y = (each + chance.uniform(-0.6, 0.6) * radius for each in (x, y))
    rows, columns = np.ogrid[: picture.height, : picture.width]
    shine = np.minimum(1, 1.1 * np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (0.35 * radius) ** 2))
    return Image.composite(
        Image.new("RGB", picture.size, "white"), picture, Image.fromarray(np.uint8(255 * shine))
    )


def clutter(picture: Image.Image, chance: Random) -> Image.Image:
    """A grained table, with odds and ends and some print."""
    grain = np.random.default_rng(chance.getrandbits(32)).integers(70, 170, (160, 8), np.uint8)
    table = ImageChops.multiply(
        Image.fromarray(grain).resize(picture.size, Image.BICUBIC).convert("RGB"),
        Image.new("RGB", picture.size, (255, 200, 140)),
    )
    draw = ImageDraw.Draw(table)
    for words in ("", "", "", "", "", "", "Salted peanuts", "Score 12 to 9", "best before May"):
        x, y, size = (
            chance.randrange(picture.width),
            chance.randrange(picture.height),
            chance.randint(40, 110),
        )
        draw.regular_polygon((x, y, size), chance.randint(3, 8), fill=tuple(chance.choices(range(256), k=3)))
        draw.text((x, y), words, "white", ImageFont.load_default(chance.randint(24, 44)), "mm")
    return Image.composite(picture, table, outline(picture))


def fingers(picture: Image.Image, chance: Random) -> Image.Image:
    """Two hold it by the edge, wherever that falls."""
    x, y, radius = _spot(picture)
    picture, skin, turn = picture.copy(), chance.choice(SKINS), chance.uniform(0, 2 * np.pi)
    for way in (turn, turn + np.pi):
        tip, hand = ((x + far * radius * np.cos(way), y + far * radius * np.sin(way)) for far in (0.85, 6))
        finger(picture, tip, hand, 0.2 * radius, skin)
    return picture


def finger(picture: Image.Image, tip: tuple, hand: tuple, radius: float, skin: tuple) -> None:
    draw = ImageDraw.Draw(picture)
    for shrink in np.linspace(1, 0.3, 8):
        shade = tuple(int(each * (1.1 - 0.3 * shrink**3)) for each in skin)
        draw.line([tip, hand], shade, int(2 * radius * shrink))
        draw.circle(tip, radius * shrink, shade)


def dim(picture: Image.Image, chance: Random) -> Image.Image:
    """A third of the light, from a warm lamp, with a sensor's noise and a slight shake."""
    dark = np.asarray(ImageEnhance.Brightness(picture.filter(ImageFilter.GaussianBlur(1.2))).enhance(0.35))
    noise = np.random.default_rng(chance.getrandbits(32)).normal(0, 4, dark.shape)
    return Image.fromarray(np.uint8(np.clip(dark * (1.1, 1, 0.75) + noise, 0, 255)))


def large(picture: Image.Image, _: Random) -> bytes:
    """12 megapixels, stored on its side as a phone does."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return as_file(picture.resize((3700, 3240)).transpose(Image.ROTATE_90), exif=exif, quality=92)


def half_hidden(picture: Image.Image, chance: Random, name: Print) -> Image.Image:
    """A finger comes from one end of the name, and covers a third to two thirds of it."""
    picture, side, radius = picture.copy(), chance.choice((-1, 1, 1)), 0.55 * name.height
    tip, hand = (side * (chance.uniform(-1, 1) * name.length / 6 + radius), side * 3000)
    finger(picture, patch_of(name).place(tip, 0), patch_of(name).place(hand, 0), radius, chance.choice(SKINS))
    return picture


def side_by_side(one: Image.Image, other: Image.Image) -> Image.Image:
    both = Image.new("RGB", (2 * one.width, one.height), _ground(one))
    both.paste(one)
    both.paste(other, (one.width, 0), outline(other))
    return both


def _filed(change: Callable[[Image.Image, Random], Image.Image]) -> Callable[[Image.Image, Random], bytes]:
    return lambda picture, chance: as_file(change(picture, chance), quality=85)


HARDER = {
    "In perspective": _filed(perspective),
    "With glare": _filed(glare),
    "Among clutter": _filed(clutter),
    "Held in fingers": _filed(fingers),
    "Dim and noisy": _filed(dim),
    "12 megapixels, turned by EXIF": large,
}
