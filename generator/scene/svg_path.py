"""SVG path data as an outline."""

import math
from functools import lru_cache
from typing import Any

from generator.core.errors import bad_input
from generator.core.suggest import quoted
from generator.scene.nodes import Outline, Segment
from generator.scene.shapes import end_of

_FARTHEST = 1e6


@lru_cache(maxsize=4096)  # the same drawing comes in many colours, and in every language
def svg_path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path

    pen = _Pen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError, AssertionError):
        pen.segments.clear()
    verbs = [verb for verb, _ in pen.segments]
    numbers = (number for _, point in pen.segments for number in point)
    if verbs[:1] != ["M"] or not all(math.fabs(number) < _FARTHEST for number in numbers):
        raise bad_input("scene.not-a-path", text=quoted(data))
    return tuple(pen.segments)


class _Pen:
    """The pen protocol of fontTools."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Any) -> None:
        self.segments.append(("M", tuple(point)))

    def lineTo(self, point: Any) -> None:
        self.segments.append(("L", tuple(point)))

    def curveTo(self, first: Any, second: Any, end: Any) -> None:
        self.segments.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Any, end: Any) -> None:
        start = end_of(self.segments[-1])
        first, second = ([(a + 2 * b) / 3 for a, b in zip(p, handle, strict=True)] for p in (start, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        """An open outline needs no mark."""
