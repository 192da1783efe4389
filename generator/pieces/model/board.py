"""`kind: board`: a playing surface of any size, with a picture, a grid, a track and marked spaces."""

import re
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from generator.core import limits
from generator.core.errors import InputError, Problems
from generator.core.suggest import quoted
from generator.pieces.model.model import PrintedFile
from generator.pieces.model.printed import Printed, printed
from generator.pieces.model.sizes import PieceSize
from generator.pieces.templates.loading import Template, named_template
from generator.spec.images.files import ImageFile, find_image
from generator.spec.model import Length, Model, Text, parse_model
from generator.spec.source import Source
from generator.spec.tables.table import column_letter

_CELL = re.compile(r"([A-Z]{1,2})([0-9]{1,3})")
_MOST_CELLS_ALONG = 100


class Mark(Model):
    title: Text = Field("", description="Words to print in it.")
    icon: str = Field("", description="An icon to print in it.")
    colour: str = Field("", description="Its colour.")


class Space(Mark):
    x: Length = Field(ge=0, description="From the board's left edge to that of the space.")
    y: Length = Field(ge=0, description="From the board's top edge to that of the space.")
    size: PieceSize = Field(description="One length, a card size such as poker, or a width and a height.")
    shape: Literal["rectangle", "circle", "hexagon"] = Field("rectangle", description="Its outline.")


class Grid(Model):
    columns: int = Field(ge=1, le=_MOST_CELLS_ALONG, description="How many cells across.")
    rows: int = Field(ge=1, le=_MOST_CELLS_ALONG, description="How many cells down.")
    shape: Literal["square", "hexagon"] = Field("square", description="The cells' outline.")
    cell: Length | None = Field(None, ge=3, description="A cell's width. By default, as large as fits.")
    x: Length | None = Field(None, ge=0, description="From the board's left edge. By default, centred.")
    y: Length | None = Field(None, ge=0, description="From the board's top edge. By default, centred.")
    labels: bool = Field(False, description="Print each cell's name, such as B3, in it.")
    cells: dict[str, Mark] = Field({}, description="Marks for cells: `B3`, a block `B3:D5`, or `A1, C2`.")


class BoardFile(PrintedFile):
    kind: Literal["board"] = Field(description="What the file describes.")
    size: PieceSize = Field(description="A width and a height. One larger than the paper becomes a poster.")
    template: str = Field("board", description="The design of its frame, title and ground.")
    title: Text | None = Field(None, description="The words on it. By default its name; '' for none.")
    colour: str = Field("", description="The colour of its frame and marks.")
    image: str | None = Field(None, description="A picture that covers its ground.")
    scenery: str = Field("", description="A landscape for its ground, such as forest or sea.")
    track: int | None = Field(None, ge=8, le=400, description="The number of squares in a track round it.")
    grid: Grid | None = Field(None, description="Squares or hexagons to play on.")
    spaces: list[Space] = Field([], description="Marked places for cards and pieces.")


@dataclass(frozen=True)
class Board:
    about: Printed
    file: BoardFile
    source: Source
    template: Template
    image: ImageFile | None
    marked: dict[tuple[int, int], str]  # each marked cell's column and row, to its key in `grid.cells`


def load_board(source: Source) -> Board:
    file = parse_model(BoardFile, source)
    limits.PARTS.check(len(file.spaces), source.at("spaces"))
    problems = Problems()
    for index, space in enumerate(file.spaces):
        excess = max(
            space.x + space.size.width - file.size.width, space.y + space.size.height - file.size.height
        )
        if excess > 0.01:
            cause = f"this space reaches {excess:.1f} mm past the edge of the board"
            problems.add(cause, "Move it, or make the board larger.", source.at("spaces", index))
    marked = _marked(file.grid, source, problems) if file.grid else {}
    problems.raise_if_any()
    image = find_image(file.image, source.access, source.at("image")) if file.image else None
    return Board(
        printed(file, source), file, source, named_template(source, file.template, "template"), image, marked
    )


def _marked(grid: Grid, source: Source, problems: Problems) -> dict[tuple[int, int], str]:
    limits.PARTS.check(sum(key.count(",") + 1 for key in grid.cells), source.at("grid", "cells"))
    marked: dict[tuple[int, int], str] = {}
    for key in grid.cells:
        with problems.catching(source.at("grid", "cells", key)):
            marked |= dict.fromkeys(_cells(key, grid), key)
    return marked


def _cells(key: str, grid: Grid) -> list[tuple[int, int]]:
    cells = []
    for block in dict.fromkeys(key.upper().replace(" ", "").split(",")):
        first, _, last = block.partition(":")
        columns, rows = map(sorted, zip(_cell(first, grid), _cell(last or first, grid), strict=True))
        cells += [(x, y) for x in range(columns[0], columns[1] + 1) for y in range(rows[0], rows[1] + 1)]
    return cells


def _cell(name: str, grid: Grid) -> tuple[int, int]:
    letters = [column_letter(index) for index in range(grid.columns)]
    match = _CELL.fullmatch(name)
    if not match or match[1] not in letters or not 1 <= int(match[2]) <= grid.rows:
        raise InputError(
            f"the grid has no cell {quoted(name)}", f"It runs from A1 to {letters[-1]}{grid.rows}."
        )
    return letters.index(match[1]), int(match[2]) - 1
