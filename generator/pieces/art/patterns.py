"""Ornaments that fill a box. Each is centred on the box, so that a back looks the same either way up."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from generator.core.geometry import Box, Point
from generator.scene.nodes import Colour, Outline, Paint, Scene, Shape, Stamp
from generator.scene.shapes import around, circle, compound, hexagon, line, polygon

_MOST_REPEATS = 60  # along a side
_HEXAGON_ROWS = math.sqrt(3) / 2


@lru_cache(maxsize=64)
def pattern(name: str, box: Box, repeat: float, colour: Colour) -> Stamp:
    """It reaches past the box: clip it."""
    repeat = max(repeat, max(box.width, box.height) / _MOST_REPEATS)
    filled, stroked = _PATTERNS[name](box, repeat)
    shapes = Shape(filled, Paint(colour)), Shape(stroked, Paint(stroke=colour, width=repeat / 28))
    return Stamp(Scene(box.right, box.bottom, tuple(shape for shape in shapes if shape.outline)))


def _points(box: Box, across: float, down: float) -> Iterator[Point]:
    """Rows of points, every other one shifted by half a step."""
    x, y = box.centre
    columns, rows = math.ceil(box.width / across / 2) + 1, math.ceil(box.height / down / 2) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield x + (column + row % 2 / 2) * across, y + row * down


def _diagonals(box: Box, repeat: float, slope: float) -> Outline:
    x, run = box.centre[0], box.height / 2 * slope
    count = math.ceil((box.width / 2 + abs(run)) / repeat)
    starts = (x + (n + 0.5) * repeat for n in range(-count - 1, count + 1))
    return compound(line((at - run, box.y), (at + run, box.bottom)) for at in starts)


def _lattice(box: Box, repeat: float) -> tuple[Outline, Outline]:
    r = repeat * 0.11
    pips = (
        polygon(((x, y - 1.4 * r), (x + r, y), (x, y + 1.4 * r), (x - r, y)))
        for x, y in _points(box, repeat, repeat * 0.7)
    )
    return compound(pips), _diagonals(box, repeat, 1 / 1.4) + _diagonals(box, repeat, -1 / 1.4)


def _rays(box: Box, repeat: float) -> tuple[Outline, Outline]:
    reach = math.hypot(box.width, box.height)
    count = 4 * max(2, round(reach / repeat / 2.5))
    step, centre = 360 / count, box.centre
    wedges = (
        polygon((centre, around(centre, reach, (n - 0.25) * step), around(centre, reach, (n + 0.25) * step)))
        for n in range(count)
    )
    return compound(wedges), ()


def _scales(box: Box, repeat: float) -> tuple[Outline, Outline]:
    r, low = repeat / 2, repeat * 2 / 3
    arcs: Iterator[Outline] = (
        (("M", (x - r, y)), ("C", (x - r, y + low, x + r, y + low, x + r, y)))
        for x, y in _points(box, repeat, r)
    )
    return (), compound(arcs)


def _dots(box: Box, repeat: float) -> tuple[Outline, Outline]:
    return compound(circle(point, repeat / 8) for point in _points(box, repeat, repeat * _HEXAGON_ROWS)), ()


def _stripes(box: Box, repeat: float) -> tuple[Outline, Outline]:
    return (), _diagonals(box, repeat / 2, -1)


def _honeycomb(box: Box, repeat: float) -> tuple[Outline, Outline]:
    centres = _points(box, repeat, repeat * _HEXAGON_ROWS)
    return (), compound(hexagon(Box.around(centre, repeat, repeat / _HEXAGON_ROWS)) for centre in centres)


_PATTERNS: dict[str, Callable[[Box, float], tuple[Outline, Outline]]] = {
    "lattice": _lattice,
    "rays": _rays,
    "scales": _scales,
    "dots": _dots,
    "stripes": _stripes,
    "honeycomb": _honeycomb,
}
