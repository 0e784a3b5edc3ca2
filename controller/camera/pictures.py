"""From an uploaded file to upright pixels, or to a refusal that says why."""

from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from engines.core.errors import InvalidError

Pixels = NDArray[Any]
"""Rows of blue, green and red bytes, as OpenCV has them."""

MOST_MEGAPIXELS = 65
MOST_MEGAPIXELS_WHOLE = 25
"""An ordinary JPEG shrinks as it is decoded. A progressive one, or a PNG, is first held whole."""
LEAST_SIDE = 32
_KEPT_SIDE = 2000
_KINDS = {b"\xff\xd8\xff": JpegImageFile, b"\x89PNG\r\n\x1a\n": PngImageFile}
_DAMAGED = "The picture is cut short or damaged. Take it again."


def decode(data: bytes) -> Pixels:
    kind = next((kind for start, kind in _KINDS.items() if data.startswith(start)), None)
    if kind is None:
        raise InvalidError("That is not a JPEG or PNG picture. Send the file itself as the body.")
    try:
        with kind(BytesIO(data)) as picture:  # only the header, so far
            _check_size(picture)
            return _pixels(picture)
    except InvalidError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        raise InvalidError(_DAMAGED) from error


def _check_size(picture: Image.Image) -> None:
    width, height = picture.size
    shrinks = picture.format == "JPEG" and not picture.info.get("progressive")
    most = MOST_MEGAPIXELS if shrinks else MOST_MEGAPIXELS_WHOLE
    size = f"{width} by {height} pixels"
    if width * height > most * 10**6:
        raise InvalidError(f"The picture is too large, at {size}. The most is {most} megapixels.")
    if min(width, height) < max(LEAST_SIDE, LEAST_SIDE * max(width, height) / _KEPT_SIDE):
        raise InvalidError(f"The picture is too small or too narrow to read, at {size}.")


def _pixels(picture: Image.Image) -> Pixels:
    shrink = min(1, 0.75 * _KEPT_SIDE / max(picture.size))
    picture.draft("RGB", (int(picture.width * shrink), int(picture.height * shrink)))
    picture.load()
    if picture.mode.startswith("I"):  # 16 bits of gray, which a conversion would clip
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA")
    picture.thumbnail((_KEPT_SIDE + 48,) * 2, Image.Resampling.BILINEAR)
    picture = ImageOps.exif_transpose(picture)
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return np.ascontiguousarray(np.asarray(picture.convert("RGB"))[:, :, ::-1])
