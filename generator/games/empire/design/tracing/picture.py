"""A picture, read by its colours."""

import colorsys
from collections import Counter
from itertools import pairwise
from math import gcd

import numpy as np
from PIL import Image

from generator.core.errors import InputError
from generator.games.empire.model.board import LARGEST, OPEN, SEATS, SMALLEST, Square, patches, reading_order

_START, _FIELD = "A", "3"
_LONG_SIDE = 24  # squares, for a picture that shows no squares of its own
_SAMPLES = 8  # pixels looked at along one side of a square
_HUES = ((15, _START), (70, "S"), (170, "F"), (255, "W"), (335, _FIELD), (360, _START))


def trace_picture(picture: Image.Image, size: tuple[int, int] | None) -> list[str]:
    """Each square takes the terrain that fills most of it. Each red spot is a start, however small."""
    paper = Image.new("RGBA", picture.size, "white")
    flat = Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
    width, height = size or _own_size(flat)
    samples = flat.resize((width * _SAMPLES, height * _SAMPLES), Image.Resampling.NEAREST)
    colours, which = np.unique(np.asarray(samples).reshape(-1, 3), axis=0, return_inverse=True)
    letters = np.array([_letter(*colour) for colour in colours.tolist()])[which]
    blocks = letters.reshape(height, _SAMPLES, width, _SAMPLES).swapaxes(1, 2).reshape(height, width, -1)
    counts = {(x, y): Counter(blocks[y, x].tolist()) for y in range(height) for x in range(width)}
    red = {square: count.pop(_START, 0) for square, count in counts.items()}
    found = {square: max(count, key=count.__getitem__, default=OPEN) for square, count in counts.items()}
    found |= dict(zip(_starts(red), SEATS, strict=False))
    return ["".join(found[x, y] for x in range(width)) for y in range(height)]


def _own_size(picture: Image.Image) -> tuple[int, int]:
    """A pixel a square; or a block of pixels, where the picture is such a one enlarged."""
    if max(picture.size) <= LARGEST:
        return picture.size
    pixels = np.asarray(picture)
    block = gcd(*picture.size)
    for lines in pixels, pixels.swapaxes(0, 1):
        block = gcd(block, *(at for at, (a, b) in enumerate(pairwise(lines), 1) if not np.array_equal(a, b)))
    width, height = (side // block for side in picture.size)
    if min(width, height) >= SMALLEST and max(width, height) <= LARGEST:
        return width, height
    width, height = (max(SMALLEST, round(side * _LONG_SIDE / max(picture.size))) for side in picture.size)
    return width, height


def _letter(red: int, green: int, blue: int) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.22:
        return "#"
    if saturation < 0.18:
        return OPEN if value > 0.78 else "M"
    letter = next(letter for end, letter in _HUES if hue * 360 <= end)
    brown = (letter == "S" and value < 0.68) or (letter == _START and value < 0.7 and saturation < 0.6)
    return "M" if brown else letter


def _starts(red: dict[Square, int]) -> list[Square]:
    spots = list(patches(frozenset(square for square, count in red.items() if count >= _SAMPLES)))
    if len(spots) > len(SEATS):
        advice = "Red marks the starts: paint two to four spots, and give the rest another colour."
        raise InputError(f"the picture has {len(spots)} red spots", advice)
    return [max(sorted(spot, key=reading_order), key=red.__getitem__) for spot in spots]
