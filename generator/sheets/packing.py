"""Where equal pieces go in a rectangle."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.core.geometry import Box
from generator.scene.document import Cut

_SIN_60 = 3**0.5 / 2
_SLACK = 1e-6


class Size(NamedTuple):
    """What pieces must have in common to share a grid."""

    width: float
    height: float
    cut: Cut

    def grown(self, by: float) -> tuple[float, float]:
        """The width and height once every edge has moved out `by`."""
        if self.cut != "hexagon":
            return self.width + 2 * by, self.height + 2 * by
        scale = 1 + 2 * by / min(self.width, self.height)
        return self.width * scale, self.height * scale


def pack(size: Size, area: Box, spacing: float) -> list[Box]:
    """As many places as `area` holds, in reading order, from its upper left; edges are `spacing` apart."""
    width, height = size.grown(spacing / 2)
    if size.cut == "hexagon":
        patterns = [_staggered(area, width, height, 0.75, rows=height > width)]
    else:
        patterns = [_rows(area, width, height, height, 0)]
        if size.cut == "circle":
            patterns += [_staggered(area, width, height, _SIN_60, rows) for rows in (True, False)]
    cells = max((list(pattern) for pattern in patterns), key=len)
    return [Box.around(cell.centre, size.width, size.height) for cell in cells]


def hull(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)


def _rows(area: Box, width: float, height: float, pitch: float, stagger: float) -> Iterator[Box]:
    for row in range(int((area.height - height + _SLACK) // pitch) + 1):
        indent = stagger * (row % 2)
        for column in range(int((area.width - indent + _SLACK) // width)):
            yield Box(area.x + indent + column * width, area.y + row * pitch, width, height)


def _staggered(area: Box, width: float, height: float, pitch: float, rows: bool) -> Iterator[Box]:
    """A honeycomb, with every second row (or column) moved along by half a piece."""
    if rows:
        return _rows(area, width, height, height * pitch, width / 2)
    cells = map(_transposed, _staggered(_transposed(area), height, width, pitch, rows=True))
    return iter(sorted(cells, key=lambda cell: (round(cell.y, 3), cell.x)))


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
