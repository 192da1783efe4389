"""The key to a board: its starts, its terrain and its bonus fields."""

import math
from collections.abc import Sequence, Set
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.board import FIELD_KINDS, TERRAINS, FieldKind, Obstacle, Rectangle, Terrain
from generator.games.empire.pages.arrangement import TOO_NARROW, Heights
from generator.games.empire.pages.board import FIELD_ICONS, BoardDrawing, start_icon
from generator.games.empire.pages.wording import player_name
from generator.scene.nodes import Scene

_EMBLEMS: dict[Terrain, str] = {
    "forest": "fir",
    "mountains": "peak",
    "desert": "cactus",
    "water": "waves",
    "obstacle": "bricks",
}
_SWATCH, _CELL, _HEADING, _ROW = 6.0, 22.5, 5.6, 6.9


class _Group(NamedTuple):
    heading: str
    entries: Sequence[tuple[Scene, str]]


class Legend:
    def __init__(self, context: Context, players: int, terrains: Set[Terrain], kinds: Set[FieldKind]) -> None:
        self.context = context
        words = context.words
        in_order = [terrain for terrain in dict.fromkeys(TERRAINS.values()) if terrain in terrains]
        starts = [(context.icon(start_icon(seat)), player_name(words, seat)) for seat in range(players)]
        obstacles = [(self._terrain(terrain), words(f"sheet.key.{terrain}")) for terrain in in_order]
        fields = [(self._field(kind), words(f"sheet.key.{kind}")) for kind in FIELD_KINDS if kind in kinds]
        groups = (("starts", starts), ("obstacles", obstacles), ("fields", fields))
        self.groups = [_Group(words(f"sheet.key.{name}"), entries) for name, entries in groups if entries]

    def heights(self, width: float) -> Heights:
        if width < _CELL:
            return TOO_NARROW
        least = sum(_HEADING + _ROW * rows for _, _, rows in self._bands(width))
        return Heights(least, least * 1.08, least * 1.7)

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.context, width, height)
        bands = self._bands(width)
        boxes = canvas.box.rows([_HEADING + _ROW * rows for _, _, rows in bands])
        stretch = height / self.heights(width).least
        for (groups, columns, _), band in zip(bands, boxes, strict=True):
            shares = [min(len(group.entries), columns) for group in groups]
            for group, share, box in zip(groups, shares, band.columns(shares, 3), strict=True):
                self._group(canvas, group, box, share, stretch)
        return canvas.scene()

    def _bands(self, width: float) -> list[tuple[list[_Group], int, int]]:
        """Groups that stand side by side, with the columns and rows of entries that they take."""
        columns = int(width // _CELL)
        bands: list[list[_Group]] = []
        for group in self.groups:
            if bands and sum(len(other.entries) for other in (*bands[-1], group)) <= columns:
                bands[-1].append(group)
            else:
                bands.append([group])
        return [(band, columns, math.ceil(len(band[0].entries) / columns)) for band in bands]

    def _group(self, canvas: Canvas, group: _Group, box: Box, columns: int, stretch: float) -> None:
        head, rest = box.cut_top(_HEADING * stretch)
        title = head.cut_bottom(min(head.height - 0.6, 6.6))[0]
        canvas.fit(group.heading, self.context.style(3.1, font="heading", leading=1), title, 0.62)
        canvas.lines([((head.x, head.bottom - 0.5), (head.right, head.bottom - 0.5))], "tint-line", "thin")
        rows = math.ceil(len(group.entries) / columns)
        cells = [cell for row in rest.rows([1] * rows) for cell in row.columns([1] * columns)]
        side = min(_SWATCH * stretch, 8.5, cells[0].width * 0.29)
        style = self.context.style(min(3.3, side * 0.42), leading=1.05)
        for (swatch, label), cell in zip(group.entries, cells, strict=False):
            canvas.place(swatch, cell._replace(width=side))
            room = cell._replace(x=cell.x + side + 1.1, width=cell.width - side - 1.1)
            canvas.fit(label, style, room, 0.68)

    def _terrain(self, terrain: Terrain) -> Scene:
        drawing = BoardDrawing(self.context, 1, 1, _SWATCH)
        drawing.terrain(Obstacle(terrain, frozenset({(0, 0)}), Rectangle(0, 0, 1, 1)), scenery=False)
        drawing.icon(_EMBLEMS[terrain], drawing.box.inset(0.15 if terrain == "obstacle" else 0.5))
        return drawing.scene()

    def _field(self, kind: FieldKind) -> Scene:
        drawing = BoardDrawing(self.context, 1, 1, _SWATCH)
        drawing.panel(drawing.box.inset(0.15), "field", "field-line", 0.42, radius=0)
        drawing.icon(FIELD_ICONS[kind], drawing.box.inset(0.9))
        return drawing.scene()
