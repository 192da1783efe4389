"""A board's grid of squares or hexagons."""

import math
from collections.abc import Iterator, Sequence

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.draw.look import mix
from generator.pieces.drawing.press import Press
from generator.pieces.model.board import Grid
from generator.scene.nodes import Colour, Node, Outline, Paint, Shape
from generator.scene.shapes import hexagon, rectangle
from generator.spec.tables.table import column_letter
from generator.text.style import TextStyle

Cells = dict[tuple[int, int], Box]
_LEAST_CELL = 3


def grid_cells(grid: Grid, field: Box) -> Cells:
    """Hexagons have a point on top, and every second row is moved half a cell to the right."""
    hexagons = grid.shape == "hexagon"
    tall, pitch = (2 / math.sqrt(3), math.sqrt(3) / 2) if hexagons else (1, 1)
    stagger = 0.5 if hexagons and grid.rows > 1 else 0
    across, down = grid.columns + stagger, (grid.rows - 1) * pitch + tall
    left, top = (field.x if grid.x is None else grid.x), (field.y if grid.y is None else grid.y)
    width, height = field.right - left, field.bottom - top
    cell = grid.cell or min(width / across, height / down)
    if cell < _LEAST_CELL:
        raise InputError(f"the cells would be under {_LEAST_CELL} mm wide", "Use fewer, or a larger board.")
    left += (width - cell * across) / 2 if grid.x is None else 0
    top += (height - cell * down) / 2 if grid.y is None else 0
    return {
        (x, y): Box(left + (x + y % 2 * stagger) * cell, top + y * pitch * cell, cell, cell * tall)
        for y in range(grid.rows)
        for x in range(grid.columns)
    }


def draw_grid(
    grid: Grid, cells: Cells, marks: Sequence[Node], colour: Colour, press: Press
) -> Iterator[Node]:
    hexagons = grid.shape == "hexagon"
    outlines = {cell: hexagon(box) if hexagons else rectangle(box) for cell, box in cells.items()}
    side = cells[0, 0].width

    def shaded(shade: int) -> Outline:
        """No two neighbours have the same shade."""
        return tuple(
            segment
            for (x, y), outline in outlines.items()
            if ((x + 2 * (y % 2)) % 3 if hexagons else (x + y) % 2 * 2) == shade
            for segment in outline
        )

    for shade in range(3):
        tint = mix("#ffffff", colour, 0 if press.look.saver else shade * 0.085)
        yield Shape(shaded(shade), Paint(tint, opacity=0.72))
    yield from marks
    every = tuple(segment for outline in outlines.values() for segment in outline)
    yield Shape(every, Paint(stroke=mix(colour, "#000000", 0.2), width=min(max(side / 60, 0.15), 0.5)))
    if grid.labels:
        typesetter = press.look.typesetter("en")
        style = TextStyle(press.look.font("body"), min(side / 8, 3.2), colour=mix(colour, "#000000", 0.3))
        for (x, y), box in cells.items():
            name = f"{column_letter(x)}{y + 1}"
            if hexagons:
                yield typesetter.label(name, style, box.centre[0], box.y + box.height * 0.17, "centre")
            else:
                yield typesetter.label(name, style, box.x + style.size * 0.4, box.y + style.size * 0.8)
