"""Pieces dealt onto sheets of paper. Nothing is drawn yet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, groupby, islice, repeat

from generator.core import limits
from generator.core.geometry import Box
from generator.scene.document import Piece
from generator.sheets.frame import Frame
from generator.sheets.packing import Size, hull, pack

BLOCK_GAP = 9.0  # between grids of different pieces, for their cut marks
_ROUND_GAP = 1.0  # scissors need a way between discs


@dataclass(frozen=True)
class Block:
    size: Size
    places: list[Box]
    pieces: list[Piece]


@dataclass
class Sheet:
    frame: Frame
    blocks: list[Block] = field(default_factory=list)


def copies(pieces: Iterable[Piece]) -> Iterator[Piece]:
    total = 0
    for piece in pieces:
        total += piece.copies
        limits.PIECES.check(total)
        yield from repeat(piece, piece.copies)


def size_of(piece: Piece) -> Size:
    return Size(round(piece.front.width, 4), round(piece.front.height, 4), piece.cut)


def plan(pieces: Iterable[Piece], frames: list[Frame], bleed: float, gap: float) -> Iterator[Sheet | Piece]:
    """Sheets, in the order of the pieces. A piece that no sheet holds is handed back, to become a poster."""
    last: Sheet | None = None
    for size, group in groupby(copies(pieces), size_of):
        frame, places = best_grid(size, frames, bleed, gap)
        waiting: Iterator[Piece] = group
        if last:
            free = _places_below(last, size, _spacing(size, bleed, gap), bleed)
            few = list(islice(waiting, len(free) + 1))
            if len(few) <= len(free):
                last.blocks.append(Block(size, free[: len(few)], few))
                continue
            yield last
            last, waiting = None, chain(few, waiting)
        if not places:
            yield from waiting
        while batch := list(islice(waiting, len(places))):
            if last:
                yield last
            last = Sheet(frame, [Block(size, places[: len(batch)], batch)])
    if last:
        yield last


def _spacing(size: Size, bleed: float, gap: float) -> float:
    return 2 * bleed + (max(gap, _ROUND_GAP) if size.cut == "circle" else gap)


def best_grid(size: Size, frames: list[Frame], bleed: float, gap: float) -> tuple[Frame, list[Box]]:
    """The way to lay the paper that holds the most pieces, and their places."""
    spacing = _spacing(size, bleed, gap)
    # The gap lies between pieces only, so the outer ones may reach half of it past the area.
    grids = [(frame, pack(size, frame.area.inset(-gap / 2), spacing)) for frame in frames]
    frame, places = max(grids, key=lambda grid: (len(grid[1]), _suits(size, grid[0], len(grid[1]))))
    if not places:
        return frame, []
    width, height = size.grown((spacing - gap) / 2)
    block = hull(places).inset((size.width - width) / 2, (size.height - height) / 2)
    goal = frame.settled(block)
    return frame, [place.moved(goal.x - block.x, goal.y - block.y) for place in places]


def _suits(size: Size, frame: Frame, count: int) -> bool:
    """A lone board looks best on a page that lies the same way."""
    return count == 1 and frame.landscape == (size.width > size.height)


def _places_below(sheet: Sheet, size: Size, spacing: float, bleed: float) -> list[Box]:
    area = sheet.frame.area
    top = hull(sheet.blocks[-1].places).bottom + bleed + BLOCK_GAP
    left = max(area.x, hull(sheet.blocks[0].places).x - bleed)
    return pack(size, Box(left, top, area.right - left, area.bottom - top), spacing)
