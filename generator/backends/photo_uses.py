"""How large each photo prints, and which part of it shows."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.core.geometry import Box, Point
from generator.scene.nodes import Group, Matrix, Node, Picture, Scene, Stamp
from generator.scene.shapes import then
from generator.spec.images.photo import WHOLE, Photo


class Need(NamedTuple):
    """What serves every use of a photo in one file."""

    pixel: float  # the most mm that one of its pixels covers
    part: Box  # in the photo's own width and height, and past them where its edges are extended
    finished: bool


class _Use(NamedTuple):
    photo: Photo
    matrix: Matrix  # from the unit square
    part: Box
    finished: bool


class Needs:
    def __init__(self) -> None:
        self.of: dict[Photo, Need] = {}
        self._stamped: WeakKeyDictionary[Scene, list[_Use]] = WeakKeyDictionary()

    def add(self, page: Scene) -> None:
        corners = [(0, 0), (page.width, 0), (page.width, page.height), (0, page.height)]
        for photo, (a, b, c, d, _, _), part, finished in _clipped(self._uses(page.nodes), corners):
            pixel = max(math.hypot(a, b) / photo.width, math.hypot(c, d) / photo.height)
            if known := self.of.get(photo):
                pixel, finished = max(pixel, known.pixel), finished or known.finished
                part = _bounds([*_ends(part), *_ends(known.part)])
            self.of[photo] = Need(pixel, part, finished)

    def _uses(self, nodes: Iterable[Node]) -> Iterator[_Use]:
        for node in nodes:
            if isinstance(node, Picture) and isinstance(node.bitmap, Photo):
                x, y, width, height = node.box
                if width > 0 and height > 0:
                    part = WHOLE.inset(-node.bleed / width, -node.bleed / height)
                    yield _Use(node.bitmap, (width, 0, 0, height, x, y), part, node.finished)
            elif isinstance(node, Group):
                uses = list(self._uses(node.nodes))
                if uses and node.clip is not None:
                    points = [xy for _, at in node.clip for xy in zip(at[::2], at[1::2], strict=True)]
                    uses = list(_clipped(uses, points))
                yield from _moved(uses, node.matrix)
            elif isinstance(node, Stamp):
                if node.scene not in self._stamped:
                    self._stamped[node.scene] = list(self._uses(node.scene.nodes))
                yield from _moved(self._stamped[node.scene], node.matrix)


def _moved(uses: list[_Use], matrix: Matrix) -> Iterator[_Use]:
    return (use._replace(matrix=then(use.matrix, matrix)) for use in uses)


def _clipped(uses: Iterable[_Use], points: list[Point]) -> Iterator[_Use]:
    """To the box that holds the points. Uses that it hides are left out."""
    for use in uses:
        a, b, c, d, e, f = use.matrix
        area = a * d - b * c
        if not area or not points:
            continue
        clip = _bounds(
            [(((x - e) * d - (y - f) * c) / area, ((y - f) * a - (x - e) * b) / area) for x, y in points]
        )
        left, top = max(clip.x, use.part.x), max(clip.y, use.part.y)
        right, bottom = min(clip.right, use.part.right), min(clip.bottom, use.part.bottom)
        if right > left and bottom > top:
            yield use._replace(part=Box(left, top, right - left, bottom - top))


def _ends(box: Box) -> tuple[Point, Point]:
    return (box.x, box.y), (box.right, box.bottom)


def _bounds(points: list[Point]) -> Box:
    # Rounded, so that a photo's pixels do not depend on where on a page it lies.
    xs, ys = ([round(value, 6) for value in values] for values in zip(*points, strict=True))
    return Box(min(xs), min(ys), round(max(xs) - min(xs), 6), round(max(ys) - min(ys), 6))
