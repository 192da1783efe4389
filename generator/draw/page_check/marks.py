"""What is drawn, as marks: each can say what it puts on the paper at a place."""

import math
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.draw.page_check.areas import (
    Area,
    Bounds,
    Side,
    box_bounds,
    moved,
    touch,
)
from generator.draw.page_check.contrast import Rgb, Tint, over, rgb
from generator.scene.nodes import (
    EM,
    IDENTITY,
    Glyphs,
    Gradient,
    Label,
    Matrix,
    Picture,
)
from generator.scene.shapes import inverse, scale_of, then

# Where a letter is probed: shares of its advance, and ems above the baseline. Small letters reach all five.
_PROBES = ((0.5, 0.3), (0.25, 0.1), (0.75, 0.1), (0.25, 0.5), (0.75, 0.5))
_CAPITALS, _ABUTTING = 0.66, 0.05  # ems
REGIONS = ("region", "zone")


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


class Shading(Mark):
    """A shape that is filled with a gradient."""

    def __init__(self, area: Area, gradient: Gradient, opacity: float, setting: Setting) -> None:
        self._area, self._gradient, self._opacity = area, gradient, opacity
        self.setting, self.bounds = setting, area.bounds
        self._to_gradient = inverse(then(gradient.matrix, setting.matrix))

    def tint_at(self, x: float, y: float) -> Tint | None:
        if not (self.shows_at(x, y) and self._area.holds(x, y)):
            return None
        ((u, v),) = moved([(x, y)], self._to_gradient)
        along, stops = math.hypot(u, v) if self._gradient.focus else u, self._gradient.stops
        for (start, first), (end, second) in pairwise(stops):
            if along < end:
                share = max(along - start, 0) / (end - start or 1)
                return over((rgb(second), share), rgb(first)), self._opacity
        return rgb(stops[-1][1]), self._opacity


class Pixels(Mark):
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

    def side_of(self, bounds: Bounds) -> Side:
        """Runs that only abut, as those of one line do, are apart."""
        (left, top, right, bottom), slack = self.bounds, self.size * _ABUTTING
        core = left + slack, top + slack, right - slack, bottom - slack
        return super().side_of(bounds) if touch(core, bounds) else "outside"

    def holds(self, x: float, y: float) -> bool:
        ((u, v),) = moved([(x, y)], inverse(self.setting.matrix))
        return self._box.contains(Box(u, v, 0, 0)) and self.shows_at(x, y)
