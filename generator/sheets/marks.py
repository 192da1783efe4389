"""Cut marks and fold lines. None crosses a piece."""

from collections.abc import Iterable, Iterator

from generator.core.geometry import Box
from generator.scene.nodes import Outline, Paint, Segment, Shape
from generator.scene.shapes import ellipse, hexagon, line, rectangle
from generator.sheets.frame import Frame
from generator.sheets.packing import Size, hull

MARK = Paint(stroke="#000000", width=0.15)
OUTLINE = Paint(stroke="#555555", width=0.1)
FOLD = Paint(stroke="#555555", width=0.15, dash=(2, 1.5))
_LONGEST = 3.5
_CLEARANCE = 0.3


def edge(size: Size, centre: tuple[float, float], grown_by: float = 0) -> Outline:
    """The line that a piece is cut along, moved outwards."""
    box = Box.around(centre, *size.grown(grown_by))
    return hexagon(box) if size.cut == "hexagon" else ellipse(box) if size.cut == "circle" else rectangle(box)


def cut_marks(size: Size, places: list[Box], bleed: float, room: Box) -> list[Shape]:
    if size.cut == "drawn":
        return []
    if size.cut != "rectangle":
        # Marks in the margin cannot show these cuts, so the line runs along the cut itself.
        return [Shape(edge(size, place.centre, OUTLINE.width / 2), OUTLINE) for place in places]
    xs = {round(x, 4) for place in places for x in (place.x, place.right)}
    ys = {round(y, 4) for place in places for y in (place.y, place.bottom)}
    return [Shape(ticks(hull(places).inset(-bleed), sorted(xs), sorted(ys), room), MARK)]


def ticks(block: Box, xs: Iterable[float], ys: Iterable[float], room: Box) -> Outline:
    """Short lines outside a block, in line with each x and each y."""
    segments: list[Segment] = []
    for x in xs:
        for near, far in _reaches(block.y, block.bottom, room.y, room.bottom):
            segments += line((x, near), (x, far))
    for y in ys:
        for near, far in _reaches(block.x, block.right, room.x, room.right):
            segments += line((near, y), (far, y))
    return tuple(segments)


def fold_line(frame: Frame) -> Shape:
    page, room = frame.paper.box, frame.room
    x, y = page.centre
    ends = ((x, room.y), (x, room.bottom)) if frame.mirrors_across else ((room.x, y), (room.right, y))
    return Shape(line(*ends), FOLD)


def _reaches(start: float, end: float, least: float, most: float) -> Iterator[tuple[float, float]]:
    yield start - _CLEARANCE, max(least, start - _CLEARANCE - _LONGEST)
    yield end + _CLEARANCE, min(most, end + _CLEARANCE + _LONGEST)
