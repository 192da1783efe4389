"""SVG path data as an outline."""

from functools import lru_cache
from itertools import chain

from generator.core.errors import bad_input, quoted
from generator.scene.nodes import Outline, Segment
from generator.scene.shapes import end_of

_FARTHEST = 1e6
_VERBS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "C", "closePath": "Z"}


@lru_cache(maxsize=4096)  # the same drawing comes in many colours, and in every language
def svg_path(data: str) -> Outline:
    try:
        outline = _parsed(data)
    except (ValueError, IndexError, TypeError, ArithmeticError, AssertionError):
        outline = ()
    numbers = (number for _, values in outline for number in values)
    if [verb for verb, _ in outline[:1]] != ["M"] or not all(abs(number) < _FARTHEST for number in numbers):
        raise bad_input("scene.not-a-path", text=quoted(data))
    return outline


def _parsed(data: str) -> Outline:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path

    pen = RecordingPen()
    parse_path(data, pen)
    segments: list[Segment] = []
    for call, points in pen.value:
        if call == "qCurveTo":
            (x, y), end = points
            handles = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (end_of(segments[-1]), end)]
            points = (*handles, end)
        if call != "endPath":  # an open outline needs no mark
            segments.append((_VERBS[call], tuple(chain(*points))))
    return tuple(segments)
