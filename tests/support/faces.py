"""Photos of pieces, drawn from each game's own words. They have the real layout, and no artwork."""

import os
import random
import textwrap
from io import BytesIO
from math import cos, radians, sin

import pytest

from controller.table.tags.recognition import face_of
from engines.catalog import GAMES

if not os.environ.get("CI"):  # which may not skip
    pytest.importorskip("rapidocr", reason="The camera extra is not installed")

from PIL import Image, ImageDraw, ImageFont

TABLE = (70, 100, 80)
_PAPER, _INK, _WOOD = (226, 208, 150), (25, 20, 20), (110, 60, 35)
_TOKENS = ("Monsters", "Effect tokens", "Equipment")


def face(piece, number=None):
    """Upright, on a clear ground. `number` is a Monster's health, or a card's boulders."""
    printed = face_of(piece)
    title = printed.title or piece.name
    if printed.bare:
        return token(title, ground=_WOOD, ink=(245, 235, 215))
    if piece.group not in _TOKENS:
        return card(title, _text(piece, printed), number)
    stand_in = GAMES[piece.box].box_values.get(printed.number)
    return token(title, (number or (stand_in.value if stand_in else 3)) * (piece.group == "Monsters"))


def card(title, text="", number=None):
    picture = Image.new("RGBA", (380, 530))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 0, 379, 529), 18, _PAPER, _INK, 8)
    _write(draw, (190, 64), title, 38, 17)
    draw.rectangle((40, 125, 340, 300), (90, 130, 170))
    draw.polygon([(60, 300), (170, 160), (320, 300)], (60, 80, 60))
    _write(draw, (190, 410), textwrap.shorten(text, 90, placeholder=""), 22, 28)
    draw.circle((190, 250), 70, "white")  # its sticker
    if number is not None:
        _disc(draw, (300, 165), number)
    return picture


def token(title, health=0, ground=_PAPER, ink=_INK):
    picture = Image.new("RGBA", (460, 460))
    draw = ImageDraw.Draw(picture)
    draw.regular_polygon((230, 230, 228), 6, fill=ground)
    _write(draw, (230, 215), title, 36, 14, ink)
    for n in range(health):
        turn = radians(90 + 360 * n / health)
        _disc(draw, (230 + 158 * cos(turn), 230 + 158 * sin(turn)), n + 1)
    return picture


def photo(*faces, seed=0, size=(960, 720), angle=None):
    """The faces lie side by side on a table, each at some angle."""
    chance, picture = random.Random(seed), Image.new("RGB", size, TABLE)
    for place, each in enumerate(faces):
        turned = each.rotate(chance.uniform(0, 360) if angle is None else angle, Image.BICUBIC, expand=True)
        x = size[0] * (place + 0.5) / len(faces) - turned.width / 2 + chance.uniform(-20, 20)
        picture.paste(turned, (int(x), (size[1] - turned.height) // 2), turned)
    return picture


def as_file(picture, kind="JPEG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def _text(piece, printed):
    if printed.title:
        return f"Strikes one Monster in {printed.says[0]} color, at the range of the {printed.title}."
    return piece.text


def _write(draw, middle, text, size, width, ink=_INK):
    font = ImageFont.load_default(size)
    draw.multiline_text(middle, textwrap.fill(text.replace("ä", "a"), width), ink, font, "mm", align="center")


def _disc(draw, middle, number):
    draw.circle(middle, 27, (250, 250, 250), _INK, 3)
    _write(draw, middle, str(number), 36, 1)
