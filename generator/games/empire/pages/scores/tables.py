"""The players' tables: a plate each, side by side or one under another, with score rows below or without."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.handout import Teams
from generator.games.empire.pages.board import seat_colour
from generator.games.empire.pages.scores.plate import Plate
from generator.games.empire.pages.scores.rows import ScoreRows
from generator.scene.nodes import Scene

TALLEST_ROW = 1.25  # times the least: spare room beyond that becomes more rows
BETWEEN_TABLES, _BETWEEN_PLATES = 2.0, 1.2  # mm
_BORDER = 0.4


class Tables(NamedTuple):
    """One way to set them in a width."""

    plate: Plate
    rows: ScoreRows | None
    width: float
    across: int
    down: int
    columns: int  # of rows, in each table

    @property
    def _gap(self) -> float:
        return BETWEEN_TABLES if self.rows else _BETWEEN_PLATES * self.plate.edition.sizes.weight

    @property
    def table_width(self) -> float:
        return (self.width - self._gap * (self.across - 1)) / self.across

    @property
    def sprawls(self) -> bool:
        """Whether its rows are so wide that two would go in each."""
        return bool(self.rows and self.table_width / self.columns > 2 * self.rows.width)

    def height(self, deep: int = 0, tallness: float = 1) -> float:
        """With so many rows in each column, that many times as high as they must be."""
        table = self.plate.height(self.table_width)
        if self.rows:
            table += self.rows.heading_height(self.table_width / self.columns)
            table += deep * tallness * self.plate.edition.sizes.row
        return self.down * (table + self._gap) - self._gap

    def most_deep(self, height: float, tallness: float = 1) -> int:
        row = self.down * tallness * self.plate.edition.sizes.row
        return max(0, math.floor((height - self.height()) / row + 1e-6))

    def scene(self, height: float, deep: int = 0, first: int = 1) -> Scene:
        """All but the names. Rows are numbered from `first`."""
        edition = self.plate.edition
        canvas = Canvas(edition.context, self.width, height)
        boxes = list(self._boxes(height))
        rows = self._rows(boxes[0][0].height - boxes[0][1].height, deep, first)
        for seat, (table, plate) in enumerate(boxes):
            colour = seat_colour(seat)
            canvas.panel(plate if rows else table, f"{colour}-tint")
            if rows:
                canvas.panel(plate.cut_bottom(2)[0], f"{colour}-tint", radius=0)
                canvas.put(rows, plate.x, plate.bottom)
                canvas.lines([((plate.x, plate.bottom), (plate.right, plate.bottom))], colour, "thin")
            canvas.panel(table, None, colour, _BORDER * edition.sizes.weight)
            self.plate.draw(canvas, seat, plate)
        return canvas.scene()

    def names(self, height: float, teams: Teams) -> Scene:
        """What differs from sheet to sheet. It lies over `scene`."""
        canvas = Canvas(self.plate.edition.context, self.width, height)
        for seat, (_, plate) in enumerate(self._boxes(height)):
            self.plate.draw_name(canvas, teams[seat] if seat < len(teams) else (), plate)
        return canvas.scene()

    def _boxes(self, height: float) -> Iterator[tuple[Box, Box]]:
        """Each seat's table, and its plate: at the top, or without rows in the middle."""
        width = self.table_width
        own = self.plate.height(width)
        for line in Box(0, 0, self.width, height).rows([1] * self.down, self._gap):
            for place in range(self.across):
                table = line._replace(x=place * (width + self._gap), width=width)
                spare = 0 if self.rows else (table.height - own) / 2
                yield table, Box(table.x, table.y + spare, width, own)

    def _rows(self, height: float, deep: int, first: int) -> Scene | None:
        if not self.rows:
            return None
        edition, width = self.plate.edition, self.table_width / self.columns
        canvas = Canvas(edition.context, self.table_width, height, mirrors=False)
        row = (height - self.rows.heading_height(width)) / deep
        for index in range(self.columns):
            start, x = first + index * deep, index * width
            canvas.put(self.rows.column(width, row, range(start, start + deep)), x, 0)
            if index:
                canvas.lines([((x, 0), (x, height))], "muted", _BORDER * edition.sizes.weight)
        return canvas.scene()


def ways_to_set(plate: Plate, rows: ScoreRows | None, players: int, width: float) -> Iterator[Tables]:
    """Those that fit the width, the ones side by side first."""
    for across in (count for count in range(players, 0, -1) if players % count == 0):
        tables = Tables(plate, rows, width, across, players // across, 1)
        if math.isfinite(plate.height(tables.table_width)):
            most = int(tables.table_width / rows.width + 1e-6) if rows else 1
            yield from (tables._replace(columns=columns) for columns in range(1, most + 1))
