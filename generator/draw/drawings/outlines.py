"""The outlines of an SVG's shapes, and their geometry."""

import math
from collections.abc import Iterable, Iterator
from operator import itemgetter
from xml.etree.ElementTree import Element

from generator.core.geometry import Box
from generator.draw.drawings.state import State
from generator.draw.drawings.values import Inexact, numbers
from generator.scene import shapes
from generator.scene.nodes import IDENTITY, Matrix, Outline
from generator.scene.shapes import compound, ellipse, line, polygon, polyline, rectangle, rounded
from generator.scene.svg_path import is_within_reach, readable_part

_VERB = itemgetter(0)
_FLAT = 1e-6  # twice the area, in the drawing's coordinates, of a triangle that is only a line


def outline_of(element: Element, state: State) -> Outline:
    tag = element.tag
    if tag == "path":
        return readable_part(element.get("d", ""))
    if tag == "line":
        x1, y1, x2, y2 = state.lengths(element, "x1", "y1", "x2", "y2")
        return line((x1, y1), (x2, y2))
    if tag in ("polygon", "polyline"):
        values = numbers(element.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return (polygon if tag == "polygon" else polyline)(points) if len(points) > 1 else ()
    rx, ry = state.lengths(element, "r", "r") if tag == "circle" else _radii(element, state)
    if tag == "rect":
        box = state.box(element.attrib, "0", "0")
        if box.width <= 0 or box.height <= 0:
            return ()
        return rounded(box, min(rx, box.width / 2), min(ry, box.height / 2)) if rx and ry else rectangle(box)
    x, y = state.lengths(element, "cx", "cy")
    if rx <= 0 or ry <= 0:
        return ()
    curves = [segment for segment in ellipse(Box.around((x, y), 2 * rx, 2 * ry)) if segment[0] == "C"]
    return ("M", (x + rx, y)), *curves[1:], curves[0], ("Z", ())  # dashes begin on the right


def _radii(element: Element, state: State) -> tuple[float, float]:
    """One stands for both."""
    given = [state.length(name, element.attrib[name]) for name in ("rx", "ry") if name in element.attrib]
    radii = [radius for radius in given if radius >= 0] or [0]
    return radii[0], radii[-1]


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    """Refused if it then lies out of reach."""
    if matrix != IDENTITY:
        outline = shapes.transformed(outline, matrix)
    if not is_within_reach(outline):
        raise Inexact("coordinates")
    return outline


def with_area(outline: Outline) -> Outline:
    """Without the parts that enclose nothing: PDF viewers fill those with a hairline."""
    if list(map(_VERB, outline)).count("M") == 1:
        return () if _is_flat(outline) else outline
    parts = _parts(outline)
    kept = [part for part in parts if not _is_flat(part)]
    return outline if len(kept) == len(parts) else compound(kept)


def has_dots(outline: Outline) -> bool:
    """Whether a part of it has no length."""
    return any(len(part) > 1 and not any(bounds([part])[2:]) for part in _parts(outline))


def _parts(outline: Outline) -> list[Outline]:
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    return [outline[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _is_flat(part: Outline) -> bool:
    left, top = part[0][1]
    dx = dy = 0.0
    for _, values in part[1:]:
        for index in range(0, len(values), 2):
            x, y = values[index] - left, values[index + 1] - top
            if abs(x * dy - y * dx) > _FLAT:
                return False
            if x * x + y * y > dx * dx + dy * dy:
                dx, dy = x, y
    return True


def bounds(outlines: Iterable[Outline]) -> Box:
    """Of the curves themselves, not of their handles."""
    xs: list[float] = []
    ys: list[float] = []
    for outline in outlines:
        for verb, values in outline:
            if verb == "C":
                x, y = xs[-1], ys[-1]
                xs += _turning_points(x, *values[::2])
                ys += _turning_points(y, *values[1::2])
            xs += values[-2:-1]
            ys += values[-1:]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Box(0, 0, 0, 0)


def _turning_points(p0: float, p1: float, p2: float, p3: float) -> Iterator[float]:
    a, b, c = p3 - 3 * p2 + 3 * p1 - p0, p2 - 2 * p1 + p0, p1 - p0  # the slope is 3(at² + 2bt + c)
    if b * b >= a * c and (q := -b - math.copysign(math.sqrt(b * b - a * c), b)):
        for t in (c / q, q / a if a else 0):
            if 0 < t < 1:
                yield p0 + t * (3 * c + t * (3 * b + t * a))
