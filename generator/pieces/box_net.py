"""The flat shape that folds into a tuck box.

      lid tongue
      lid     flap           flap
tab   back    side   front   side
      base    flap           flap
      base tongue
"""

from itertools import pairwise
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.scene.nodes import Outline, Segment
from generator.scene.shapes import compound, end_of, line

_PLAY = 0.8  # so that a flap clears its neighbour
_ROUND = 0.55  # how far a Bézier handle reaches on a rounded corner


class Net(NamedTuple):
    width: float
    height: float
    panels: dict[str, Box]
    cut: Outline
    folds: Outline
    slits: Outline  # at the ends of a tongue's fold: they catch on the flaps and keep the box shut


def tuck_net(width: float, height: float, depth: float) -> Net:
    tab, tongue = min(depth - _PLAY, 11), min(15, height / 3)
    top = tongue + depth
    bottom = top + height
    back = Box(tab, top, width, height)
    left = Box(back.right, top, depth, height)
    front = Box(left.right, top, width, height)
    right = Box(front.right, top, depth, height)
    lid, base = Box(tab, tongue, width, depth), Box(tab, bottom, width, depth)
    panels = {"tab": Box(0, top, tab, height), "back": back, "left": left, "front": front, "right": right}
    flap = min(width / 2 - _PLAY, max(depth, 12), top)

    def end(y: float, out: int, notch: float) -> list[Segment]:
        """The edge from the tab to the far side; `out` is -1 along the top and 1 along the bottom."""
        return [
            *_lines((0, y - out * tab / 2), (tab, y)),
            *_tongue(back, y + out * depth, out * tongue),
            *_lines((back.right, y), *_flap(left, y, out * flap, front_is_right=True)),
            *_notch(front.centre[0], y, notch),
            *_lines(*_flap(right, y, out * flap, front_is_right=False)),
        ]

    upper, lower = end(top, -1, min(9, width / 6)), end(bottom, 1, 0)
    cut = (("M", end_of(upper[0])), *upper[1:], *_reversed(lower), ("Z", ()))
    slit = min(5, width / 8)
    folds = [line((panel.x, top), (panel.x, bottom)) for panel in (back, left, front, right)]
    folds += [line((panel.x, y), (panel.right, y)) for panel in (back, left, right) for y in (top, bottom)]
    folds += [line((back.x + slit, y), (back.right - slit, y)) for y in (lid.y, base.bottom)]
    slits = [line((x, y), (x + slit, y)) for x in (back.x, back.right - slit) for y in (lid.y, base.bottom)]
    panels |= {"lid": lid, "base": base}
    return Net(right.right, bottom + top, panels, cut, compound(folds), compound(slits))


def _lines(*points: Point) -> list[Segment]:
    return [("L", point) for point in points]


def _tongue(back: Box, y: float, reach: float) -> list[Segment]:
    left, right, tip = back.x + _PLAY, back.right - _PLAY, y + reach
    corner, knee = min(abs(reach) * 0.8, back.width / 3), y + reach * 0.25
    bend, pull = knee + (tip - knee) * _ROUND, corner * (1 - _ROUND)
    return [
        *_lines((back.x, y), (left, y), (left, knee)),
        ("C", (left, bend, left + pull, tip, left + corner, tip)),
        *_lines((right - corner, tip)),
        ("C", (right - pull, tip, right, bend, right, knee)),
        *_lines((right, y), (back.right, y)),
    ]


def _flap(side: Box, y: float, reach: float, front_is_right: bool) -> list[Point]:
    """Its edge by the front has a shoulder, which the tongue's slit catches."""
    taper = min(side.width / 4, 3)
    points: list[Point] = [(0, 0.0), (_PLAY + taper / 2, 0.2), (_PLAY + taper / 2, 1)]
    points += [(side.width - taper * 1.4, 1), (side.width - taper * 0.6, 0.35), (side.width - 0.3, 0.25)]
    points += [(side.width - 0.3, 0), (side.width, 0)]
    if front_is_right:
        return [(side.x + u, y + v * reach) for u, v in points]
    return [(side.right - u, y + v * reach) for u, v in reversed(points)]


def _notch(x: float, y: float, radius: float) -> list[Segment]:
    """For a thumb."""
    if not radius:
        return []
    low = y + radius * 1.1
    return [("L", (x - radius, y)), ("C", (x - radius, low, x + radius, low, x + radius, y))]


def _reversed(edge: list[Segment]) -> list[Segment]:
    back: list[Segment] = [("L", end_of(edge[-1]))]
    for before, (verb, values) in reversed(list(pairwise(edge))):
        handles = (*values[2:4], *values[:2]) if verb == "C" else ()
        back.append((verb, (*handles, *end_of(before))))
    return back
