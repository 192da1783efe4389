"""The players' recording tables, each under its player's name."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.errors import located
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.core.suggest import quoted
from generator.games.empire.pages.arrangement import GAP, TOO_NARROW, Heights
from generator.games.empire.pages.board import seat_colour, start_icon
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.score_rows import HEAD, ScoreRows
from generator.games.empire.pages.wording import ISOLATE, player_name
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle
from generator.text.style import TextStyle

_NARROWEST_COLUMN = 44.0
_ROW = Heights(5.6, 6.6, 10.0)
_ROOMY_ROW = 8.4
_ONE_LINE_PLATE = 78.0  # a narrower table has its name on a line of its own


class Rows(NamedTuple):
    """How many a table needs. With `exact`, it gets no more than `best`."""

    least: int
    best: int
    exact: bool


class Tables(NamedTuple):
    players: int
    rows: Rows
    bonus: bool  # a column for it
    head_start: bool  # a row for it


class _Grid(NamedTuple):
    across: int
    down: int
    width: float  # of one table
    columns: int  # in one table

    @property
    def plate(self) -> float:
        return 7.6 if self.width >= _ONE_LINE_PLATE else 12.4

    def height(self, rows: int, row: float) -> float:
        return self.down * (self.plate + HEAD + math.ceil(rows / self.columns) * row + GAP) - GAP


class ScoreTables:
    def __init__(self, press: Press, tables: Tables) -> None:
        self.press = press
        self.players, self.rows, self.bonus, self.head_start = tables

    def heights(self, width: float) -> Heights:
        if not (grid := self._grid(width)):
            return TOO_NARROW
        most = self.rows.best if self.rows.exact else self.rows.best * 3 // 2
        return Heights(*map(grid.height, (self.rows.least, self.rows.best, most), _ROW))

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.press, width, height)
        grid = self._grid(width)
        assert grid
        tables = self._tables(grid, canvas.box)
        rows = self._rows(grid, tables[0].height - grid.plate)
        for seat, table in enumerate(tables):
            plate, body = table.cut_top(grid.plate)
            canvas.panel(plate, f"{seat_colour(seat)}-tint")
            canvas.shape(rectangle(plate.cut_bottom(2)[0]), self.press.paint(f"{seat_colour(seat)}-tint"))
            canvas.place(rows, body)
            canvas.lines([((body.x, body.y), (body.right, body.y))], seat_colour(seat), "thin")
            canvas.panel(table, None, seat_colour(seat), 0.4)
            self._plate(canvas, seat, plate)
        return canvas.scene()

    def names(self, width: float, height: float, names: Sequence[str]) -> Scene:
        """What differs from sheet to sheet: each player's name, or a line to write it on."""
        canvas = Canvas(self.press, width, height)
        grid = self._grid(width)
        assert grid
        for seat, table in enumerate(self._tables(grid, canvas.box)):
            box = self._name_box(seat, table.cut_top(grid.plate)[0])
            if seat < len(names):
                with located(None, f"the pupil {quoted(plain(names[seat]).strip(ISOLATE))}"):
                    canvas.fit(names[seat], self._name_style(names[seat], box), box, 0.45)
            else:
                self._name_line(canvas, box)
        return canvas.scene()

    def _grid(self, width: float) -> _Grid | None:
        grids = []
        for across in (count for count in range(self.players, 0, -1) if self.players % count == 0):
            table = (width - GAP * (across - 1)) / across
            if table >= _NARROWEST_COLUMN:
                columns = min(int(table // _NARROWEST_COLUMN), math.ceil(self.rows.best / 5))
                grids.append(_Grid(across, self.players // across, table, columns))
        return min(grids, key=lambda grid: grid.height(self.rows.best, _ROW.best), default=None)

    def _tables(self, grid: _Grid, box: Box) -> list[Box]:
        return [
            table for row in box.rows([1] * grid.down, GAP) for table in row.columns([1] * grid.across, GAP)
        ]

    def _rows(self, grid: _Grid, height: float) -> Scene:
        """Enough rows come first, then rows of a good height, then more rows."""
        room = height - HEAD + 1e-6
        columns = min(grid.columns, math.ceil(self.rows.best / max(1, room // _ROW.best)))
        deep = math.ceil(self.rows.best / columns)
        if not self.rows.exact:
            deep = max(min(deep, int(room // _ROW.least)), int(room // _ROOMY_ROW))
        count = self.rows.best if self.rows.exact else deep * columns
        numbers = [number + (not self.head_start) for number in range(count)]
        grid = grid._replace(columns=math.ceil(count / deep))
        canvas = Canvas(self.press, grid.width, height)
        for index, box in enumerate(canvas.box.columns([1] * grid.columns)):
            own: list[int | None] = [*numbers[index * deep :], *[None] * deep]
            canvas.place(ScoreRows(self.press, box.width, bonus=self.bonus).scene(height, own[:deep]), box)
            canvas.lines([((box.x, 0), (box.x, height))] if index else [], "muted", 0.35)
        return canvas.scene()

    def _plate(self, canvas: Canvas, seat: int, plate: Box) -> None:
        line = plate.cut_top(7.6 if plate.width >= _ONE_LINE_PLATE else 6.8)[0]
        middle = line.centre[1]
        canvas.icon(start_icon(seat), Box.around((line.x + 4.2, middle), 5.6, 5.6))
        style = self.press.style(3.7, seat_colour(seat), "heading")
        canvas.label(player_name(self.press.words, seat), style, (line.x + 8, middle), "left")
        canvas.icon("commando", Box.around((line.right - 8.4, middle), 4.8, 4.8))
        tick_box = Box.around((line.right - 3.6, middle), 3.6, 3.6)
        canvas.shape(rectangle(tick_box, 0.5), self.press.paint("paper", "ink"))

    def _name_box(self, seat: int, plate: Box) -> Box:
        if plate.width < _ONE_LINE_PLATE:
            return plate.cut_bottom(6.2)[0].inset(1.8, 0.1)
        style = self.press.style(3.7, font="heading")
        before = 11 + self.press.setter.width(player_name(self.press.words, seat), style)
        return Box(plate.x + before, plate.y + 0.3, plate.width - before - 12.5, plate.height - 0.6)

    def _name_style(self, name: str, box: Box) -> TextStyle:
        """A name shrinks a little to stay on one line, before it takes two."""
        style = self.press.style(3.7, bold=True, leading=1.02)
        one_line = style.size * (box.width - 0.1) / max(1, self.press.setter.width(name, style))
        return style._replace(size=min(style.size, max(2.7, one_line)))

    def _name_line(self, canvas: Canvas, box: Box) -> None:
        box = box.inset(0, 0.7)
        canvas.shape(rectangle(box, 1), self.press.paint("paper", "faint" if self.press.look.saver else None))
        canvas.label(
            self.press.words("sheet.name"),
            self.press.style("tiny", "muted"),
            (box.x + 1, box.y + 1.6),
            "left",
        )
