"""The players' recording tables, each under its player's name: `__ × __ = __`, a bonus and a total."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.errors import located, message, quoted
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.pages.arrangement import GAP, TOO_NARROW, Heights
from generator.games.empire.pages.board import seat_colour, start_icon
from generator.games.empire.pages.wording import ISOLATE, player_name
from generator.scene.nodes import Scene
from generator.text.style import TextStyle

HEAD = 3.6
_SUM = (5.2, 3.0, 5.2, 3.0, 7.2)  # a blank, a sign, a blank, a sign and a blank
_NARROWEST_COLUMN = 44.0
_ROW = Heights(5.6, 6.6, 10.0)
_ROOMY_ROW = 8.4
_ONE_LINE_PLATE = 78.0  # a narrower table has its name on a line of its own

_Numbers = Sequence[int | None]


class FilledRow(NamedTuple):
    """A row filled in, as an example."""

    roll: tuple[int, int]
    times: int
    total: int


class ScoreRows(Canvas):
    """A row for each of `numbers`, in the size of `room`. Row 0 is the head start's; `None` is left empty."""

    def __init__(
        self, context: Context, room: Box, bonus: bool, numbers: _Numbers, entries: Sequence[FilledRow] = ()
    ) -> None:
        super().__init__(context, room.width, room.height)
        self.bonus = bonus
        head, body = self.box.cut_top(HEAD)
        self._head(head)
        rows = body.rows([1] * len(numbers))
        blank = self._sum(self._cells(rows[0])[1], None)
        for index, (number, row) in enumerate(zip(numbers, rows, strict=True)):
            if number == 0:
                self._head_start(row)
            elif number:
                self._row(row, number, entries[index] if entries else None, blank)
        used = [row for number, row in zip(numbers, rows, strict=True) if number is not None]
        self.lines([((0, row.y), (room.width, row.y)) for row in rows[: len(used) + 1]], "rule")
        first, *others = self._cells(body)[2:]
        top, foot = rows[0].bottom if numbers[0] == 0 and others else 0, used[-1].bottom
        self.lines([((first.x, top), (first.x, foot)), *(((c.x, 0), (c.x, foot)) for c in others)], "rule")

    def _cells(self, row: Box) -> list[Box]:
        return row.columns((3.2, 23.4, 12, 9.6) if self.bonus else (3.3, 31, 13.9))

    def _head(self, row: Box) -> None:
        number, first, *others = self._cells(row)
        cells = first._replace(x=0, width=first.width + number.width), *others
        style = self.context.style(2.15, "muted", align="centre", bold=True, leading=1)
        keys = ("sum", "bonus", "total") if self.bonus else ("sum", "total")
        for key, cell in zip(keys, cells, strict=True):
            self.fit(self.context.words(f"sheet.table.{key}"), style, cell.inset(0.3, 0), 0.7)

    def _head_start(self, row: Box) -> None:
        label = row._replace(width=self._cells(row)[-1].x)
        self.panel(label, "gold-tint", radius=0)
        style = self.context.style("label", align="end", bold=True, leading=1)
        self.fit(self.context.words("sheet.table.head-start"), style, label.inset(1.5, 0))

    def _row(self, row: Box, number: int, entry: FilledRow | None, blank: Scene) -> None:
        counter, sum_cell, *cells = self._cells(row)
        self.number(number, self.context.style(1.75, "muted", "figures"), counter.moved(0.3, 0).centre)
        self.place(self._sum(sum_cell, entry.roll) if entry else blank, sum_cell)
        if entry:
            self.number(entry.total, self._written(2.9), cells[-1].centre)
        if entry and entry.times > 1:
            self.place(self._bonus(cells[0], entry), cells[0])

    def _bonus(self, cell: Box, entry: FilledRow) -> Scene:
        """The whole sum, so that nobody takes its result for points on top of the area."""
        canvas, words = Canvas(self.context, cell.width, cell.height, mirrors=False), self.context.words
        area = entry.roll[0] * entry.roll[1]
        a, b, product = map(words.number, (area, entry.times, area * entry.times))
        signs = a, words.times, b, "=", product
        for sign, box in zip(signs, canvas.box.inset(0.6, 0).columns((1, 1, 1, 1.1, 1.9)), strict=True):
            canvas.label(sign, self._written(2.55), box.centre)
        return canvas.scene()

    def _sum(self, cell: Box, roll: tuple[int, int] | None) -> Scene:
        """A sum reads left to right in every script."""
        canvas = Canvas(self.context, cell.width, cell.height, mirrors=False)
        first, times, second, equals, area = canvas.box.inset(0.7, 0).columns(_SUM)
        style = self.context.style(2.9, "muted", "figures", bold=self.context.words.times != "×")
        canvas.label(self.context.words.times, style, times.centre)
        canvas.label("=", style._replace(bold=False), equals.centre)
        foot = cell.height / 2 + min(cell.height * 0.35, 2.6)
        canvas.lines([((box.x, foot), (box.right, foot)) for box in (first, second, area)], "rule", 0.18)
        if roll:
            for value, box in zip((*roll, roll[0] * roll[1]), (first, second, area), strict=True):
                canvas.number(value, self._written(2.9), box.centre)
        return canvas.scene()

    def _written(self, size: float) -> TextStyle:
        return self.context.style(size, "player-a", bold=True)


class Rows(NamedTuple):
    """How many a table needs. With `exact`, it gets no more than `best`."""

    least: int
    best: int
    exact: bool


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


class ScoreTables(NamedTuple):
    context: Context
    players: int
    rows: Rows
    bonus: bool  # a column for it
    head_start: bool  # a row for it

    def heights(self, width: float) -> Heights:
        if not (grid := self._grid(width)):
            return TOO_NARROW
        most = self.rows.best if self.rows.exact else self.rows.best * 3 // 2
        return Heights(*map(grid.height, (self.rows.least, self.rows.best, most), _ROW))

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.context, width, height)
        grid, tables = self._tables(canvas.box)
        rows = self._rows(grid, tables[0].height - grid.plate)
        for seat, table in enumerate(tables):
            plate, body = table.cut_top(grid.plate)
            canvas.panel(plate, f"{seat_colour(seat)}-tint")
            canvas.panel(plate.cut_bottom(2)[0], f"{seat_colour(seat)}-tint", radius=0)
            canvas.place(rows, body)
            canvas.lines([((body.x, body.y), (body.right, body.y))], seat_colour(seat), "thin")
            canvas.panel(table, None, seat_colour(seat), 0.4)
            self._plate(canvas, seat, plate)
        return canvas.scene()

    def names(self, width: float, height: float, names: Sequence[str]) -> Scene:
        """What differs from sheet to sheet: each player's name, or a line to write it on."""
        canvas = Canvas(self.context, width, height)
        grid, tables = self._tables(canvas.box)
        for seat, table in enumerate(tables):
            box = self._name_box(seat, table.cut_top(grid.plate)[0])
            if seat < len(names):
                pupil = quoted(plain(names[seat]).strip(ISOLATE))
                with located(None, message("empire.the-pupil", name=pupil)):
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

    def _tables(self, box: Box) -> tuple[_Grid, list[Box]]:
        grid = self._grid(box.width)
        assert grid
        rows = box.rows([1] * grid.down, GAP)
        return grid, [table for row in rows for table in row.columns([1] * grid.across, GAP)]

    def _rows(self, grid: _Grid, height: float) -> Scene:
        """Enough rows come first, then rows of a good height, then more rows."""
        room = height - HEAD + 1e-6
        columns = min(grid.columns, math.ceil(self.rows.best / max(1, room // _ROW.best)))
        deep = math.ceil(self.rows.best / columns)
        if not self.rows.exact:
            deep = max(min(deep, int(room // _ROW.least)), int(room // _ROOMY_ROW))
        count = self.rows.best if self.rows.exact else deep * columns
        numbers = range(count) if self.head_start else range(1, count + 1)
        canvas = Canvas(self.context, grid.width, height)
        for index, box in enumerate(canvas.box.columns([1] * math.ceil(count / deep))):
            own: list[int | None] = [*numbers[index * deep :], *[None] * deep]
            canvas.place(ScoreRows(self.context, box, self.bonus, own[:deep]).scene(), box)
            if index:
                canvas.lines([((box.x, 0), (box.x, height))], "muted", 0.35)
        return canvas.scene()

    def _plate(self, canvas: Canvas, seat: int, plate: Box) -> None:
        line = plate.cut_top(7.6 if plate.width >= _ONE_LINE_PLATE else 6.8)[0]
        middle = line.centre[1]
        canvas.icon(start_icon(seat), Box.around((line.x + 4.2, middle), 5.6, 5.6))
        style = self.context.style(3.7, seat_colour(seat), "heading")
        canvas.label(player_name(self.context.words, seat), style, (line.x + 8, middle), "left")
        canvas.icon("commando", Box.around((line.right - 8.4, middle), 4.8, 4.8))
        tick_box = Box.around((line.right - 3.6, middle), 3.6, 3.6)
        canvas.panel(tick_box, "paper", "ink", radius=0.5)

    def _name_box(self, seat: int, plate: Box) -> Box:
        if plate.width < _ONE_LINE_PLATE:
            return plate.cut_bottom(6.2)[0].inset(1.8, 0.1)
        style = self.context.style(3.7, font="heading")
        before = 11 + self.context.setter.width(player_name(self.context.words, seat), style)
        return Box(plate.x + before, plate.y + 0.3, plate.width - before - 12.5, plate.height - 0.6)

    def _name_style(self, name: str, box: Box) -> TextStyle:
        """A name shrinks a little to stay on one line, before it takes two."""
        style = self.context.style(3.7, bold=True, leading=1.02)
        one_line = style.size * (box.width - 0.1) / max(1, self.context.setter.width(name, style))
        return style._replace(size=min(style.size, max(2.7, one_line)))

    def _name_line(self, canvas: Canvas, box: Box) -> None:
        box = box.inset(0, 0.7)
        canvas.panel(box, "paper", "faint" if self.context.saver else None, radius=1)
        style = self.context.style("tiny", "muted")
        canvas.label(self.context.words("sheet.name"), style, (box.x + 1, box.y + 1.6), "left")
