"""A piece larger than the paper, cut into overlapping parts, with maps of how they go together."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.core import limits
from generator.core.errors import bad_input
from generator.core.geometry import Box
from generator.scene.document import Piece
from generator.scene.nodes import Group, Label, Node, Paint, Scene, Shape, Stamp
from generator.scene.shapes import circle, fitting, rectangle, shift
from generator.sheets.margin import HEADING, INK, Margin
from generator.sheets.packing import PieceGrid, Sheet, TrimSize, size_of
from generator.sheets.page_setup import STRIP, PageSetup
from generator.sheets.sides import CUT_LINE, CUT_MARK, edge, sides, ticks
from generator.spec.tables.table import column_letter

_LONGEST_KEY = 12  # mm, of the small map in the margin


class PosterPart(NamedTuple):
    label: str
    window: Box  # what its page shows, in the piece's own coordinates
    share: Box  # what is left of it once it is trimmed at the marks


class Poster(NamedTuple):
    piece: Piece
    setup: PageSetup
    bleed: float
    parts: list[PosterPart]

    @property
    def needs_map(self) -> bool:
        """Two halves need no more than the small map in their margins."""
        return len(self.parts) > 2

    @property
    def sheets(self) -> int:
        return len(self.parts) + 1 if self.needs_map else len(self.parts)


def poster(piece: Piece, setups: list[PageSetup], bleed: float, overlap: float) -> Poster:
    """The way to tile the piece that takes the fewest sheets."""
    whole = piece.front.box.inset(-bleed)

    def counts(setup: PageSetup) -> tuple[int, int]:
        area = setup.area
        return _count(whole.width, area.width, overlap), _count(whole.height, area.height, overlap)

    setup = min(setups, key=lambda setup: (math.prod(counts(setup)), not setup.strip_below))
    across, down = counts(setup)
    limits.PAGES.check(across * down)
    parts = []
    for row, (y, height, top, bottom) in enumerate(_bands(piece.front.height, bleed, down, overlap)):
        for column, (x, width, left, right) in enumerate(_bands(piece.front.width, bleed, across, overlap)):
            share = Box(left, top, right - left, bottom - top)
            parts.append(PosterPart(f"{column_letter(row)}{column + 1}", Box(x, y, width, height), share))
    return Poster(piece, setup, bleed, parts)


def _count(length: float, most: float, overlap: float) -> int:
    if overlap >= most:
        raise bad_input("sheets.overlap")
    return max(1, math.ceil((length - overlap) / (most - overlap) - 1e-9))


def _bands(length: float, bleed: float, count: int, overlap: float) -> Iterator[tuple[float, ...]]:
    """The start, length and two trim lines of each row or column. Those lie mid-way in each overlap."""
    step = (length + 2 * bleed - overlap) / count
    for index in range(count):
        start = index * step - bleed
        first = 0 if index == 0 else start + overlap / 2
        last = length if index == count - 1 else start + step + overlap / 2
        yield start, step + overlap, first, last


def poster_pages(tiled: Poster, marked: bool, margin: Margin, numbers: Iterator[int]) -> Iterator[Scene]:
    """Each sheet takes the next of `numbers`."""
    for part, small_map in zip(tiled.parts, _small_maps(tiled), strict=True):
        sheet, marks = _part_on_a_sheet(tiled, part)
        label = margin.words("poster.part", number=next(numbers), part=part.label)
        strip = margin.strip(sheet.setup, label, small_map)
        yield from sides(sheet, 0, [marks, strip] if marked else [strip])
    if tiled.needs_map:
        next(numbers)
        page = _assembly_page(tiled, margin)
        yield page
        if tiled.setup.two_sided:
            yield Scene(page.width, page.height, ())


def _part_on_a_sheet(tiled: Poster, part: PosterPart) -> tuple[Sheet, Shape]:
    """The part as a piece of its own on a sheet, and its trim marks."""
    window, back = part.window, tiled.piece.back
    behind = _seen_through(tiled, back, window.mirrored(back.box)) if back else None
    tile = Piece(part.label, _seen_through(tiled, tiled.piece.front, window, outlined=True), behind)
    place = tiled.setup.centred(window)
    share = part.share.moved(place.x - window.x, place.y - window.y)
    marks = ticks(place, (share.x, share.right), (share.y, share.bottom), tiled.setup.room)
    block = PieceGrid(TrimSize(window.width, window.height, "rectangle"), [place], [tile])
    return Sheet(tiled.setup, [block]), Shape(marks, CUT_MARK)


def _seen_through(tiled: Poster, scene: Scene, window: Box, outlined: bool = False) -> Scene:
    size, corner = size_of(tiled.piece), shift(-window.x, -window.y)
    nodes: list[Node] = [Group((Stamp(scene),), corner, edge(size, scene.box.centre, tiled.bleed))]
    if outlined and size.cut in ("hexagon", "circle"):
        nodes.append(Group((Shape(edge(size, scene.box.centre), CUT_LINE),), corner))
    return Scene(window.width, window.height, tuple(nodes))


def _small_maps(tiled: Poster) -> Iterator[Scene]:
    """For the margin of each part: all of them, with that one filled in."""
    front = tiled.piece.front
    across, along = (front.height, front.width) if tiled.setup.strip_below else (front.width, front.height)
    scale = min((STRIP - 0.6) / across, _LONGEST_KEY / along)
    width, height = front.width * scale, front.height * scale
    outlines = [rectangle(Box(*(side * scale for side in part.share))) for part in tiled.parts]
    grid = Stamp(Scene(width, height, tuple(Shape(outline, Paint(None, INK, 0.1)) for outline in outlines)))
    for outline in outlines:
        yield Scene(width, height, (grid, Shape(outline, Paint(INK, INK, 0.1))))


def _assembly_page(tiled: Poster, margin: Margin) -> Scene:
    words, front = margin.words, tiled.piece.front
    size = words("poster.size", width=round(front.width), height=round(front.height), times="×")
    steps = [words("poster.trim"), words("poster.join"), size]
    nodes, room = margin.instructions(words("poster.heading"), steps)
    room = room._replace(height=min(room.height, room.width * front.height / front.width))
    matrix = fitting(front, room)
    # To the page check, the board is only a picture here: the parts' names are meant to lie on it.
    picture = Scene(front.width, front.height, (Stamp(front),), (Label("", None, "art", front.box),))
    nodes.append(Group((Stamp(picture),), matrix, edge(size_of(tiled.piece), front.box.centre)))
    scale, _, _, _, left, top = matrix
    for part in tiled.parts:
        box = Box(*(side * scale for side in part.share)).moved(left, top)
        radius = min(7, box.width / 3, box.height / 3)
        nodes += [
            Shape(rectangle(box), Paint(None, "#ffffff", 1)),
            Shape(rectangle(box), Paint(None, INK, 0.4)),
            Shape(circle(box.centre, radius), Paint("#ffffff", INK, radius / 18)),
            margin.setter.label(part.label, HEADING._replace(size=radius * 0.75), *box.centre, "centre"),
        ]
    return Scene(margin.paper.width, margin.paper.height, tuple(nodes))
