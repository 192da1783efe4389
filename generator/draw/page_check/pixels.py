"""The colours of a picture, from a small copy of it."""

import math
from functools import lru_cache
from io import BytesIO
from typing import Any
from weakref import ReferenceType, ref

from PIL import Image

from generator.draw.page_check.areas import Bounds
from generator.draw.page_check.contrast import Tint
from generator.scene.nodes import Bitmap
from generator.spec.images.photo import Photo

_SIDE = 160  # pixels: on a card, about four to a letter
_MOST_TINTS = 400


def tint_at(bitmap: Bitmap | Photo, across: float, down: float) -> Tint | None:
    """At those shares of its width and height."""
    if not (0 <= across < 1 and 0 <= down < 1):
        return None
    image = _thumbnail(ref(bitmap))
    return _tint(image.getpixel((int(across * image.width), int(down * image.height))))


def tints_within(bitmap: Bitmap | Photo, shares: Bounds) -> list[Tint] | None:
    """Those of a part of it, unless they are too many to be worth trying one by one."""
    image = _thumbnail(ref(bitmap))
    left, top, right, bottom = (min(max(share, 0), 1) for share in shares)
    width, height = image.size
    part = image.crop(
        (int(left * width), int(top * height), math.ceil(right * width), math.ceil(bottom * height))
    )
    colours = part.getcolors(_MOST_TINTS)
    return None if colours is None else [_tint(pixel) for _, pixel in colours]


def _tint(pixel: Any) -> Tint:
    red, green, blue, alpha = pixel
    return (red, green, blue), alpha / 255


@lru_cache(maxsize=16)
def _thumbnail(held: ReferenceType[Bitmap | Photo]) -> Image.Image:
    """Held weakly, so that a photo is not kept for its thumbnail's sake."""
    bitmap = held()
    assert bitmap
    if isinstance(bitmap, Photo):
        return bitmap.thumbnail(_SIDE).convert("RGBA")
    with Image.open(BytesIO(bitmap.data)) as image:
        image.draft("RGB", (_SIDE, _SIDE))
        small = image.convert("RGBA")
    small.thumbnail((_SIDE, _SIDE), Image.Resampling.BOX)
    return small
