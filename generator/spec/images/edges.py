"""Carrying a picture's edges on: into the bleed, and into its rounded corners."""

import math

from PIL import Image

_SOFT_EDGE = 1.5  # pixels along a curve that are mixed with what lay outside it


def extended(image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    """Like `crop`, but past each edge its last pixels are repeated."""
    left, top, _, _ = box
    result = image.crop(box)
    width, height = result.size
    before, after, above, below = -left, image.width - left, -top, image.height - top
    _stretch(result, (before, 0, before + 1, height), (0, 0, before, height))
    _stretch(result, (after - 1, 0, after, height), (after, 0, width, height))
    _stretch(result, (0, above, width, above + 1), (0, 0, width, above))
    _stretch(result, (0, below - 1, width, below), (0, below, width, height))
    return result


def _stretch(image: Image.Image, line: tuple[int, int, int, int], over: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = over
    if right > left and bottom > top:
        image.paste(image.crop(line).resize((right - left, bottom - top), Image.Resampling.NEAREST), over)


def with_corners_filled(image: Image.Image, radius: float) -> Image.Image:
    """Each pixel outside the corners' arcs takes the colour of the nearest one within."""
    radius = min(radius, image.width / 2, image.height / 2)
    within = max(radius - _SOFT_EDGE, 0)
    result = image.copy()
    pixels = result.load()
    assert pixels is not None
    last_x, last_y = image.width - 1, image.height - 1
    for y in range(int(radius)):
        for x in range(int(radius)):
            across, down = radius - x - 0.5, radius - y - 0.5
            distance = math.hypot(across, down)
            if distance <= within:
                break
            u, v = int(radius - across * within / distance), int(radius - down * within / distance)
            pixels[x, y] = pixels[u, v]
            pixels[last_x - x, y] = pixels[last_x - u, v]
            pixels[x, last_y - y] = pixels[u, last_y - v]
            pixels[last_x - x, last_y - y] = pixels[last_x - u, last_y - v]
    return result
