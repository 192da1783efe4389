"""How far apart two colours look on paper."""

import math
from functools import lru_cache

from generator.scene.nodes import Colour

Rgb = tuple[int, int, int]
Tint = tuple[Rgb, float]  # with its opacity

PAPER: Rgb = (255, 255, 255)
# Contrast is in steps of CIE lightness: 100 from black to white, and 24 from #bbb to white.
BODY_CONTRAST = 24
_LEAST_CONTRAST = 6  # for the largest letters, which are often meant as a watermark
_LARGEST_BODY = 6  # mm: larger type needs less, in proportion
# The eye finds the edges of letters by lightness. Red against green helps a little, yellow against blue less.
_RED_GREEN, _YELLOW_BLUE = 0.25, 0.1


def rgb(colour: Colour) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def over(tint: Tint, ground: Rgb) -> Rgb:
    colour, opacity = tint
    if opacity >= 1:
        return colour
    red, green, blue = (round(b + (a - b) * opacity) for a, b in zip(colour, ground, strict=True))
    return red, green, blue


def needed(size: float) -> float:
    """The contrast at which type of that size, in mm, can be read."""
    return max(BODY_CONTRAST * _LARGEST_BODY / max(size, _LARGEST_BODY), _LEAST_CONTRAST)


def contrast(first: Rgb, second: Rgb, grey: bool) -> float:
    return math.dist(_seen(first, grey), _seen(second, grey))


@lru_cache(maxsize=4096)
def _seen(colour: Rgb, grey: bool) -> tuple[float, float, float]:
    """CIELAB, with hue weighed as above."""
    red, green, blue = colour
    if grey:
        red = green = blue = round(0.299 * red + 0.587 * green + 0.114 * blue)  # as the backends do
    r, g, b = _linear(red), _linear(green), _linear(blue)
    x = _felt(0.4339 * r + 0.3762 * g + 0.1899 * b)
    y = _felt(0.2126 * r + 0.7152 * g + 0.0722 * b)
    z = _felt(0.0177 * r + 0.1095 * g + 0.8728 * b)
    return 116 * y - 16, 500 * (x - y) * _RED_GREEN, 200 * (y - z) * _YELLOW_BLUE


def _linear(channel: int) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else math.pow((share + 0.055) / 1.055, 2.4)


def _felt(light: float) -> float:
    return math.cbrt(light) if light > 0.008856 else 7.787 * light + 16 / 116
