"""A piece larger than the paper, cut into overlapping parts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from generator.core import limits
from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.scene.document import Piece
from generator.scene.nodes import Group, Node, Scene, Shape, Stamp
from generator.scene.place import shift
from generator.sheets.frame import Frame
from generator.sheets.marks import MARK, OUTLINE, edge, ticks
from generator.sheets.packing import Size
from generator.sheets.plan import Block, Sheet, size_of


@dataclass(frozen=True)
class Part:
    label: str
    window: Box  # what its page shows, in the piece's own coordinates
    share: Box  # what is left of it once it is trimmed at the marks


@dataclass(frozen=True)
class Poster:
    piece: Piece
    frame: Frame
    bleed: float
    parts: list[Part]

    @property
    def needs_map(self) -> bool:
        """Two halves need no more than the small map in their margins."""
        return len(self.parts) > 2

    def sheet(self, part: Part) -> tuple[Sheet, list[Node]]:
        """The part as a piece of its own on a sheet, and its trim marks."""
        window, back = part.window, self.piece.back
        behind = back and self._seen_through(back, window.mirrored(back.box))
        tile = Piece(part.label, self._seen_through(self.piece.front, window, outlined=True), behind)
        place = self.frame.settled(window)
        share = part.share.moved(place.x - window.x, place.y - window.y)
        marks = ticks(place, (share.x, share.right), (share.y, share.bottom), self.frame.room)
        block = Block(Size(window.width, window.height, "rectangle"), [place], [tile])
        return Sheet(self.frame, [block]), [Shape(marks, MARK)]

    def _seen_through(self, scene: Scene, window: Box, outlined: bool = False) -> Scene:
        size, corner = size_of(self.piece), shift(-window.x, -window.y)
        nodes: list[Node] = [Group((Stamp(scene),), corner, edge(size, scene.box.centre, self.bleed))]
        if outlined and size.cut in ("hexagon", "circle"):
            nodes.append(Group((Shape(edge(size, scene.box.centre), OUTLINE),), corner))
        return Scene(window.width, window.height, tuple(nodes))


def poster(piece: Piece, frames: list[Frame], bleed: float, overlap: float) -> Poster:
    """The way to tile the piece that takes the fewest sheets."""
    whole = piece.front.box.inset(-bleed)

    def counts(frame: Frame) -> tuple[int, int]:
        return _count(whole.width, frame.area.width, overlap), _count(
            whole.height, frame.area.height, overlap
        )

    frame = min(frames, key=lambda frame: (math.prod(counts(frame)), not frame.strip_below))
    across, down = counts(frame)
    limits.PAGES.check(across * down)
    parts = [
        Part(
            f"{_letters(row)}{column + 1}", Box(x, y, width, height), Box(left, top, right - left, low - top)
        )
        for row, (y, height, top, low) in enumerate(_spans(piece.front.height, bleed, down, overlap))
        for column, (x, width, left, right) in enumerate(_spans(piece.front.width, bleed, across, overlap))
    ]
    return Poster(piece, frame, bleed, parts)


def _count(length: float, most: float, overlap: float) -> int:
    if overlap >= most:
        raise InputError("the overlap is as wide as the page", "Lower `overlap` under `print`.")
    return max(1, math.ceil((length - overlap) / (most - overlap) - 1e-9))


def _spans(
    length: float, bleed: float, count: int, overlap: float
) -> Iterator[tuple[float, float, float, float]]:
    """For each part: where its window starts, its length, and its two trim lines, mid-way in each overlap."""
    step = (length + 2 * bleed - overlap) / count
    for index in range(count):
        start = index * step - bleed
        first, last = start + overlap / 2, start + step + overlap / 2
        yield start, step + overlap, first if index else 0, last if index < count - 1 else length


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)
