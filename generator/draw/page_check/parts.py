"""The named parts of a piece: squeezed, off the piece, hidden, cropped, or over each other."""

from collections.abc import Iterator, Sequence
from itertools import product

from generator.core.geometry import Box
from generator.draw.page_check.areas import Area, Bounds, Index, box_bounds, spread, touch
from generator.draw.page_check.faults import Fault
from generator.draw.page_check.flatten import Art
from generator.draw.page_check.marks import REGIONS, Ink, Mark
from generator.scene.nodes import IDENTITY, Group, Label, Matrix, Node, Picture, Scene, Stamp
from generator.scene.shapes import then

_LEAST_SIDE = {"icon": 1.0, "picture": 1.0, "art": 0.01, "shape": 0.01}  # mm: a rule may be a hair thin
_SMALL_ICON = 1 / 3  # of the piece's shorter side: a larger one may be an ornament that runs off the edge
_LEAST_ON_PIECE = 0.75  # of a small icon
_PROBES_ALONG = 6
_MOST_CROPPED = 1 / 3 + 0.005  # what rounds to a third
_OVERLAP = 0.5  # mm: regions may share an edge, and their lines
_OVERLAP_PROBES_ALONG = 16


def part_faults(marks: Sequence[Mark], edge: Area) -> Iterator[Fault]:
    index, judged = Index(marks), set()
    piece_side = min(edge.bounds[2:])
    for mark in marks:
        _, _, label, matrix, region = mark.setting
        if not label or label in judged or label.role in ("text", *REGIONS):
            continue
        judged.add(label)
        part, bounds, side = region or label, box_bounds(label.box, matrix), min(label.box[2:])
        if side < 0 and not touch(bounds, edge.bounds):  # it was cut back to the bleed
            yield Fault("page.off", part)
        elif side < _LEAST_SIDE.get(label.role, 0):
            yield Fault("page.squeezed", part, values={"mm": max(side, 0)})
        elif label.role == "icon" and side <= _SMALL_ICON * piece_side:
            x, y = label.box.centre  # an icon is about square, whatever its room
            square = box_bounds(Box.around((x, y), side, side), matrix)
            if (share := _share_within(square, edge)) < _LEAST_ON_PIECE:
                yield Fault("page.partly-off" if share else "page.off", part)
        elif not touch(bounds, edge.bounds) or (label.role != "line" and _is_off(bounds, edge)):
            yield Fault("page.off", part)
        if label.role in ("icon", "picture") and side > 0 and (cover := _cover(mark, index.near(bounds))):
            yield Fault("page.hidden", part, cover.part)


def _share_within(bounds: Bounds, edge: Area) -> float:
    if edge.side_of(bounds) == "inside":
        return 1
    points = spread(bounds, _PROBES_ALONG)
    return sum(edge.holds(*point) for point in points) / len(points)


def _is_off(bounds: Bounds, edge: Area) -> bool:
    left, top, right, bottom = bounds
    return edge.side_of((left + _LEAST_SIDE["art"], top + _LEAST_SIDE["art"], right, bottom)) == "outside"


def _cover(mark: Mark, near: list[Mark]) -> Mark | None:
    """A later fill that hides all of it."""
    if mark not in near:
        return None
    left, top, right, bottom = mark.bounds
    inner = left + _OVERLAP, top + _OVERLAP, right - _OVERLAP, bottom - _OVERLAP
    fills = (later for later in near[near.index(mark) + 1 :] if isinstance(later, Ink) and later.tint[1] >= 1)
    return next((fill for fill in fills if fill.side_of(inner) == "inside"), None)


def crop_faults(marks: Sequence[Mark]) -> Iterator[Fault]:
    """By proportions, so that bleed, which goes from all four sides, is no crop."""
    for mark in marks:
        label = mark.setting.label
        if not (isinstance(mark, Art) and label and label.role == "picture") or min(label.box[2:]) <= 0:
            continue
        left, top, right, bottom = _extent(mark.node, IDENTITY) or box_bounds(label.box)
        across, down = min(label.box.width / (right - left), 1), min(label.box.height / (bottom - top), 1)
        if (cropped := 1 - min(across, down) / max(across, down)) > _MOST_CROPPED:
            key = "page.cropped-across" if across < down else "page.cropped-down"
            values = {"share": cropped, "width": label.box.width, "height": label.box.height}
            yield Fault(key, mark.part, values=values)


def _extent(node: Node, matrix: Matrix) -> Bounds | None:
    """Of a whole picture, before it is clipped."""
    if isinstance(node, Picture):
        return box_bounds(node.box, matrix)
    if isinstance(node, Stamp):
        return box_bounds(node.scene.box, then(node.matrix, matrix))
    if isinstance(node, Group) and node.nodes:
        return _extent(node.nodes[-1], then(node.matrix, matrix))
    return None


class Region:
    def __init__(self, label: Label, matrix: Matrix) -> None:
        self.label, self.area = label, Area(label.shape or (), matrix, even_odd=True)
        self.bounds = self.area.bounds

    def has_room_at(self, x: float, y: float) -> bool:
        """The point is in it, and not just on its edge."""
        reach = _OVERLAP / 2
        return all(self.area.holds(x + u, y + v) for u, v in product((-reach, reach), repeat=2))


def overlaps(scene: Scene) -> Iterator[tuple[Region, Region]]:
    """The upper and the lower of each two regions that lie over each other."""
    regions = list(_regions(scene, IDENTITY))
    index = Index(regions)
    for upper in regions:
        near = index.near(upper.bounds)
        yield from ((upper, lower) for lower in near[: near.index(upper)] if _overlap(upper, lower))


def _regions(scene: Scene, matrix: Matrix) -> Iterator[Region]:
    for node, label in zip(scene.nodes, scene.labels, strict=False):
        if label and label.role in REGIONS and label.shape:
            yield Region(label, matrix)
        elif isinstance(node, Stamp):
            yield from _regions(node.scene, then(node.matrix, matrix))


def _overlap(upper: Region, lower: Region) -> bool:
    left, top = (max(pair) + _OVERLAP for pair in zip(upper.bounds[:2], lower.bounds[:2], strict=True))
    right, bottom = (min(pair) - _OVERLAP for pair in zip(upper.bounds[2:], lower.bounds[2:], strict=True))
    if left > right or top > bottom:
        return False
    room, held = lower.label.box, upper.label.box
    if lower.label.role == "zone" and room != held and room.contains(held):
        return False
    steps = [n / (_OVERLAP_PROBES_ALONG - 1) for n in range(_OVERLAP_PROBES_ALONG)]
    points = ((left + u * (right - left), top + v * (bottom - top)) for u, v in product(steps, steps))
    return any(upper.has_room_at(*point) and lower.has_room_at(*point) for point in points)
