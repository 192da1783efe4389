"""A drawing's edges, carried on as vectors: a sliver of the drawing is stretched over each gap."""

import math
from collections.abc import Iterator

from generator.core.geometry import Box
from generator.scene.nodes import Group, Node, Stamp
from generator.scene.shapes import around, polygon, rectangle

_INSIDE = 0.1  # mm from the edge, where a background that was drawn a little short has begun
_SLIVER = 0.1  # mm. Viewers fail to stretch a thinner one of a bitmap in the drawing
_OVERLAP = 0.2  # mm that a patch reaches under its neighbour, so that no seam shows
_ARC_STEPS = 12


def with_edges_extended(art: Stamp, box: Box, bleed: float, radius: float) -> Group:
    """`box` is where the drawing lies, and `radius` that of corners to fill. The drawing is the last node."""
    if not radius:
        return Group((*_margins(art, box, bleed), art))
    radius = min(radius, box.width / 2, box.height / 2)
    rounded = Group((art,), clip=rectangle(box.inset(_INSIDE), radius - _INSIDE))
    return Group((*_margins(art, box, bleed), *_corners(art, box, bleed, radius), rounded))


def _margins(art: Stamp, box: Box, bleed: float) -> Iterator[Node]:
    """The four corners of the bleed, and then its four sides."""
    outer, depth = box.inset(-bleed - _OVERLAP), bleed + 2 * _OVERLAP
    inner = box.inset(_INSIDE)
    # Where each sliver begins, and where its patch does.
    columns = (inner.x, outer.x), (inner.right - _SLIVER, outer.right - depth)
    rows = (inner.y, outer.y), (inner.bottom - _SLIVER, outer.bottom - depth)
    for u, x in columns:
        for v, y in rows:
            yield _stretched(art, Box(u, v, _SLIVER, _SLIVER), Box(x, y, depth, depth))
    for u, x in columns:
        yield _stretched(art, box._replace(x=u, width=_SLIVER), box._replace(x=x, width=depth))
    for v, y in rows:
        yield _stretched(art, box._replace(y=v, height=_SLIVER), box._replace(y=y, height=depth))


def _corners(art: Stamp, box: Box, bleed: float, radius: float) -> Iterator[Node]:
    """Outside its arc, each takes the colour that the drawing has at the middle of the arc."""
    inner, within, reach = box.inset(radius), max(radius - _INSIDE - _OVERLAP, 0), radius + bleed + _OVERLAP
    centres = (inner.right, inner.bottom), (inner.x, inner.bottom), (inner.x, inner.y), (inner.right, inner.y)
    for quarter, centre in enumerate(centres):
        start = 90 * quarter
        arc = [around(centre, within, start + 90 * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1)]
        tip = around(centre, reach * math.sqrt(2), start + 45)
        outline = polygon([*arc, around(centre, reach, start + 90), tip, around(centre, reach, start)])
        spot = Box.around(around(centre, within, start + 45), _SLIVER, _SLIVER)
        square = Box(min(tip[0], centre[0]), min(tip[1], centre[1]), reach, reach)
        yield Group((_stretched(art, spot, square),), clip=outline)


def _stretched(art: Stamp, taken: Box, over: Box) -> Group:
    across, down = over.width / taken.width, over.height / taken.height
    matrix = (across, 0, 0, down, over.x - taken.x * across, over.y - taken.y * down)
    return Group((Group((art,), matrix),), clip=rectangle(over))
