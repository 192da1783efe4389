"""A drawing's edges, carried on as vectors: a sliver of the drawing is stretched over each gap."""

import math
from itertools import product

from generator.core.geometry import Box
from generator.scene.nodes import Group, Node, Scene, Stamp
from generator.scene.shapes import around, polygon, rectangle

_INSIDE = 0.1  # mm from the edge, where a background that was drawn a little short has begun
_SLIVER = 0.02  # mm
_ARC_STEPS = 12

Span = tuple[float, float]  # a start and a length


def with_bleed(art: Stamp, box: Box, bleed: float) -> Group:
    """`box` is where the drawing lies. The drawing itself is the group's last node."""
    across, down = _spans(box.x, box.width, bleed), _spans(box.y, box.height, bleed)
    patches = [
        _stretched(art, Box(u, v, across_from, down_from), Box(x, y, width, height))
        for ((u, across_from), (x, width)), ((v, down_from), (y, height)) in product(across, down)
    ]
    # The first is the drawing's own place. Corners go lowest, so that the sides cover their seams.
    order = (4, 5, 7, 8, 1, 2, 3, 6)
    return Group((*(patches[index] for index in order), art))


def _spans(start: float, length: float, bleed: float) -> list[tuple[Span, Span]]:
    """What is taken and where it goes: the middle, and then each end."""
    end, reach = start + length, bleed + 2 * _INSIDE
    return [
        ((start, length), (start, length)),
        ((start + _INSIDE, _SLIVER), (start - bleed - _INSIDE, reach)),
        ((end - _INSIDE - _SLIVER, _SLIVER), (end - _INSIDE, reach)),
    ]


def with_corners_filled(art: Stamp, box: Box, radius: float) -> Stamp:
    """Outside its arc, each corner takes the colour that the drawing has at the middle of the arc."""
    radius = min(radius, box.width / 2, box.height / 2)
    inner, within = box.inset(radius), max(radius - 2 * _INSIDE, 0)
    centres = (inner.right, inner.bottom), (inner.x, inner.bottom), (inner.x, inner.y), (inner.right, inner.y)
    nodes: list[Node] = [art]
    for quarter, centre in enumerate(centres):
        start = 90 * quarter
        arc = [around(centre, within, start + 90 * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1)]
        tip = around(centre, radius * math.sqrt(2), start + 45)
        corner = polygon([*arc, around(centre, radius, start + 90), tip, around(centre, radius, start)])
        spot = Box.around(around(centre, within, start + 45), _SLIVER, _SLIVER)
        square = Box(min(tip[0], centre[0]), min(tip[1], centre[1]), radius, radius)
        nodes.append(Group((_stretched(art, spot, square),), clip=corner))
    return Stamp(Scene(box.right, box.bottom, tuple(nodes)))


def _stretched(art: Stamp, taken: Box, over: Box) -> Group:
    across, down = over.width / taken.width, over.height / taken.height
    matrix = (across, 0, 0, down, over.x - taken.x * across, over.y - taken.y * down)
    return Group((Group((art,), matrix),), clip=rectangle(over))
