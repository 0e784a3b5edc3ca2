import struct
import zlib

import pytest

from engines.core.errors import InvalidError
from tests.support.faces import Image, as_file

from controller.camera.pictures import decode  # isort: skip (faces skips first, if the extra is missing)

NOISE = Image.effect_noise((200, 100), 60)


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + (data := as_file(NOISE, "PNG"))[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a JPEG or PNG"),
        (as_file(NOISE, "GIF"), "not a JPEG or PNG"),
        (as_file(NOISE)[:2000], "cut short"),
        (as_file(NOISE)[:30], "cut short"),
        (as_file(NOISE, "PNG")[:2000], "cut short"),
        (png_that_claims(6000, 6000), "too large, at 6000 by 6000"),
        (png_that_claims(10**5, 10**5), "too large"),
        (png_that_claims(60000, 40), "too narrow"),
        (as_file(NOISE.resize((8, 8))), "too small"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, reason):
    with pytest.raises(InvalidError, match=reason):
        decode(data)


@pytest.mark.parametrize(("mode", "kind"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("LA", "PNG")])
def test_any_kind_of_color_is_taken(mode, kind):
    pixels = decode(as_file(NOISE.convert(mode), kind))
    assert (pixels.shape, round(pixels.mean() / 16)) == ((100, 200, 3), 8)


def test_a_phones_photo_is_shrunk_and_turned_upright():
    picture, exif = Image.new("RGB", (4032, 3024)), Image.Exif()
    picture.paste("red", (0, 0, 400, 400))
    exif[0x0112] = 6
    pixels = decode(as_file(picture, exif=exif))
    assert pixels.shape == (2016, 1512, 3)
    assert pixels[10, -10, 2] > 200
