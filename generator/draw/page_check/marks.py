"""A scene as a flat list of marks, from the bottom up. Each can say what it puts on the paper at a place."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.core.geometry import Box, Point
from generator.draw.page_check.areas import (
    NOWHERE,
    Area,
    Bounds,
    Index,
    Side,
    bounds_of,
    box_bounds,
    inverse,
    moved,
    scale_of,
)
from generator.draw.page_check.contrast import Rgb, Tint, over, rgb
from generator.scene.nodes import (
    EM,
    IDENTITY,
    Glyphs,
    Group,
    Label,
    Matrix,
    Node,
    Picture,
    Scene,
    Shape,
    Stamp,
)
from generator.scene.shapes import then

# Where a letter is probed: shares of its advance, and ems above the baseline. Small letters reach all five.
_PROBES = ((0.5, 0.3), (0.25, 0.1), (0.75, 0.1), (0.25, 0.5), (0.75, 0.5))
_CAPITALS = 0.66  # ems
REGIONS = ("region", "zone")
_WHOLE = ("icon", "picture", "art")  # whatever these are made of, each is one mark


class Setting(NamedTuple):
    """What a node takes from those that hold it."""

    matrix: Matrix = IDENTITY
    clips: tuple[Area, ...] = ()
    label: Label | None = None
    label_matrix: Matrix = IDENTITY
    region: Label | None = None

    def within(self, matrix: Matrix) -> "Setting":
        return self if matrix == IDENTITY else self._replace(matrix=then(matrix, self.matrix))

    def under(self, label: Label | None) -> "Setting":
        if not label:
            return self
        region = label if label.role in REGIONS else self.region
        return Setting(self.matrix, self.clips, label, self.matrix, region)


class Mark:
    bounds: Bounds
    setting: Setting

    @property
    def part(self) -> Label | None:
        """What its author would call it."""
        return self.setting.region or self.setting.label

    def fills(self, bounds: Bounds) -> bool:
        """It lays one or another of its `tints` on all of the box."""
        return self.side_of(bounds) == "inside"

    def _reaches_over(self, bounds: Bounds) -> bool:
        (left, top, right, bottom), clips = self.bounds, self.setting.clips
        within = left <= bounds[0] and top <= bounds[1] and bounds[2] <= right and bounds[3] <= bottom
        return within and all(clip.side_of(bounds) == "inside" for clip in clips)

    def side_of(self, bounds: Bounds) -> Side:
        """`inside` only if it lays one tint on all of the box."""
        return "outside" if any(clip.side_of(bounds) == "outside" for clip in self.setting.clips) else "edge"

    def tints(self, bounds: Bounds) -> Collection[Tint] | None:
        """All that it may lay on the box, if that is known."""
        return None

    def tint_at(self, x: float, y: float) -> Tint | None:
        return None

    def shows_at(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.bounds
        return left <= x <= right and top <= y <= bottom and all(c.holds(x, y) for c in self.setting.clips)


class Ink(Mark):
    """A shape's fill, or its line."""

    def __init__(self, area: Area, tint: Tint, setting: Setting, line: float = 0) -> None:
        self.area, self.tint, self.setting, self.line, self.bounds = area, tint, setting, line, area.bounds

    def side_of(self, bounds: Bounds) -> Side:
        sides = [area.side_of(bounds) for area in (self.area, *self.setting.clips)]
        if "outside" in sides:
            return "outside"
        return "edge" if "edge" in sides else "inside"

    def tints(self, bounds: Bounds) -> Collection[Tint]:
        return (self.tint,)

    def tint_at(self, x: float, y: float) -> Tint | None:
        return self.tint if self.shows_at(x, y) and self.area.holds(x, y) else None


class Photo(Mark):
    def __init__(self, picture: Picture, setting: Setting) -> None:
        self.bitmap, self.setting = picture.bitmap, setting
        x, y, width, height = picture.box
        self.bounds = box_bounds(picture.box, setting.matrix)
        self._to_shares = inverse(then((width, 0, 0, height, x, y), setting.matrix))

    def fills(self, bounds: Bounds) -> bool:
        a, b, c, d, _, _ = self.setting.matrix
        return (b == c == 0 or a == d == 0) and self._reaches_over(bounds)

    def tints(self, bounds: Bounds) -> Collection[Tint] | None:
        from generator.draw.page_check.pixels import tints_within

        left, top, right, bottom = bounds
        return tints_within(
            self.bitmap, box_bounds(Box(left, top, right - left, bottom - top), self._to_shares)
        )

    def tint_at(self, x: float, y: float) -> Tint | None:
        from generator.draw.page_check.pixels import tint_at

        return tint_at(self.bitmap, *moved([(x, y)], self._to_shares)[0]) if self.shows_at(x, y) else None


class Art(Mark):
    """An icon, a picture or an ornament. It is taken apart only if text lies on it or under it."""

    def __init__(self, node: Node, bounds: Bounds, setting: Setting) -> None:
        self.node, self.bounds, self.setting = node, bounds, setting

    @cached_property
    def _inside(self) -> Index[Mark]:
        bare = Setting(self.setting.matrix)
        if isinstance(self.node, Stamp):
            scene, matrix = self.node
            return Index(list(marks_of(Group(scene.nodes, matrix), bare)))
        return Index(list(marks_of(self.node, bare)))

    def fills(self, bounds: Bounds) -> bool:
        return self._reaches_over(bounds) and any(mark.fills(bounds) for mark in self._inside.near(bounds))

    def tints(self, bounds: Bounds) -> Collection[Tint] | None:
        found: set[Tint] = set()
        for mark in self._inside.near(bounds):
            tints = () if isinstance(mark, Run) else mark.tints(bounds)
            if tints is None:
                return None
            found.update(tints)
        return found

    def tint_at(self, x: float, y: float) -> Tint | None:
        if not self.shows_at(x, y):
            return None
        found: Tint | None = None
        for mark in reversed(self._inside.near((x, y, x, y))):
            if tint := mark.tint_at(x, y):
                found = _both(found, tint) if found else tint
                if found[1] >= 1:
                    break
        return found


class Run(Mark):
    """Words on one baseline."""

    def __init__(self, glyphs: Glyphs, setting: Setting) -> None:
        self.glyphs, self.setting = glyphs, setting
        x, y, size, colour, words = glyphs[:5]
        self.colour: Rgb = rgb(colour)
        self.size = size * scale_of(setting.matrix)
        self._box = Box(x, y - _CAPITALS * size, sum(word.width for word in words) * size, _CAPITALS * size)
        self.bounds = box_bounds(self._box, setting.matrix)

    @cached_property
    def text(self) -> str:
        return (self.glyphs.reading or "".join(word.text for word in self.glyphs.words)).strip()

    @cached_property
    def letters(self) -> list[list[Point]]:
        """The points at which each is probed."""
        x, y, size, _, words = self.glyphs[:5]
        letters = []
        for word in words:
            for text, advance, _ in word.clusters:
                width = advance * size / EM
                if text.strip():
                    letters.append(
                        moved(((x + u * width, y - v * size) for u, v in _PROBES), self.setting.matrix)
                    )
                x += width
        return letters

    def holds(self, x: float, y: float) -> bool:
        ((u, v),) = moved([(x, y)], inverse(self.setting.matrix))
        return self._box.contains(Box(u, v, 0, 0)) and self.shows_at(x, y)


def marks_of(node: Node, setting: Setting) -> Iterator[Mark]:
    label, matrix = setting.label, setting.matrix
    if label and label.role in _WHOLE:
        yield Art(node, box_bounds(label.box, matrix), setting)
    elif isinstance(node, Glyphs):
        yield Run(node, setting)
    elif isinstance(node, Shape):
        outline, paint = node
        if paint.fill:
            yield Ink(Area(outline, matrix, paint.even_odd), (rgb(paint.fill), paint.opacity), setting)
        if paint.stroke and (line := paint.width * scale_of(matrix)):
            yield Ink(
                Area(outline, matrix, reach=line / 2), (rgb(paint.stroke), paint.opacity), setting, line
            )
    elif isinstance(node, Picture):
        yield Photo(node, setting)
    elif isinstance(node, Group):
        setting = setting.within(node.matrix)
        if node.clip is not None:
            setting = setting._replace(clips=(*setting.clips, Area(node.clip, setting.matrix)))
        for child in node.nodes:
            yield from marks_of(child, setting)
    elif not node.scene.labels and (extent := _wordless_extent(node.scene)):
        yield Art(node, box_bounds(extent, then(node.matrix, matrix)), setting)
    else:
        yield from scene_marks(node.scene, setting.within(node.matrix))


def scene_marks(scene: Scene, setting: Setting) -> Iterator[Mark]:
    for node, label in zip(scene.nodes, scene.labels or [None] * len(scene.nodes), strict=True):
        yield from marks_of(node, setting.under(label))


_extents: WeakKeyDictionary[Scene, Box | None] = WeakKeyDictionary()


def _wordless_extent(scene: Scene) -> Box | None:
    """How far a stamp's art reaches, unless it has text. A page repeats a few stamps hundreds of times."""
    if scene not in _extents:
        marks = [mark for mark in scene_marks(scene, Setting()) if mark.bounds != NOWHERE]
        _extents[scene] = None
        if marks and not any(isinstance(mark, Run) for mark in marks):
            left, top, right, bottom = bounds_of([at for m in marks for at in (m.bounds[:2], m.bounds[2:])])
            _extents[scene] = Box(left, top, right - left, bottom - top)
    return _extents[scene]


def _both(upper: Tint, lower: Tint) -> Tint:
    opacity = upper[1] + lower[1] * (1 - upper[1])
    return over((upper[0], upper[1] / (opacity or 1)), lower[0]), opacity
