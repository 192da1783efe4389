"""One column of a recording table: `__ × __ = __`, the bonus and the running total."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.geometry import Box
from generator.games.empire.pages.canvas import Canvas, Press
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle

HEAD = 3.6
_SUM = (5.2, 3.0, 5.2, 3.0, 7.2)  # a blank, a sign, a blank, a sign and a blank


class Entry(NamedTuple):
    """A row filled in, as an example."""

    roll: tuple[int, int]
    times: int
    total: int


class ScoreRows:
    def __init__(self, press: Press, width: float, *, bonus: bool) -> None:
        self.press = press
        self.width = width
        self.bonus = bonus

    def scene(self, height: float, numbers: Sequence[int | None], entries: Sequence[Entry] = ()) -> Scene:
        """A row for each of `numbers`. Row 0 is the head start's, and `None` is left empty."""
        canvas = Canvas(self.press, self.width, height)
        head, body = canvas.box.cut_top(HEAD)
        self._head(canvas, head)
        rows = body.rows([1] * len(numbers))
        sum_art = self._sum(self._cells(rows[0])[1], None)
        for index, (number, row) in enumerate(zip(numbers, rows, strict=True)):
            if number == 0:
                self._head_start(canvas, row)
            elif number:
                self._row(canvas, row, number, entries[index] if entries else None, sum_art)
        used = [row for number, row in zip(numbers, rows, strict=True) if number is not None]
        canvas.lines([((0, row.y), (self.width, row.y)) for row in rows[: len(used) + 1]], "rule")
        first, *others = self._cells(body)[2:]
        top = rows[0].bottom if numbers[0] == 0 and others else 0
        parts = [
            ((first.x, top), (first.x, used[-1].bottom)),
            *(((c.x, 0), (c.x, used[-1].bottom)) for c in others),
        ]
        canvas.lines(parts, "rule")
        return canvas.scene()

    def _cells(self, row: Box) -> list[Box]:
        return row.columns((3.2, 23.4, 12, 9.6) if self.bonus else (3.3, 31, 13.9))

    def _head(self, canvas: Canvas, row: Box) -> None:
        number, first, *others = self._cells(row)
        style = self.press.style(2.15, "muted", align="centre", bold=True, leading=1)
        keys = ("sum", "bonus", "total") if self.bonus else ("sum", "total")
        for key, cell in zip(
            keys, (first._replace(x=0, width=first.width + number.width), *others), strict=True
        ):
            canvas.fit(self.press.words(f"sheet.table.{key}"), style, cell.inset(0.3, 0), 0.7)

    def _head_start(self, canvas: Canvas, row: Box) -> None:
        label = row._replace(width=self._cells(row)[-1].x)
        canvas.shape(rectangle(label), self.press.paint("gold-tint"))
        style = self.press.style("label", align="end", bold=True, leading=1)
        canvas.fit(self.press.words("sheet.table.head-start"), style, label.inset(1.5, 0))

    def _row(self, canvas: Canvas, row: Box, number: int, entry: Entry | None, blank: Scene) -> None:
        counter, sum_cell, *cells = self._cells(row)
        style = self.press.style(1.75, "muted", "figures")
        canvas.label(self.press.words.number(number), style, (counter.centre[0] + 0.3, counter.centre[1]))
        canvas.place(self._sum(sum_cell, entry.roll) if entry else blank, sum_cell)
        if entry:
            self._written(canvas, entry.total, cells[-1])
        if entry and entry.times > 1:
            canvas.place(self._bonus(cells[0], entry), cells[0])

    def _bonus(self, cell: Box, entry: Entry) -> Scene:
        """The whole sum, so that nobody takes its result for points on top of the area."""
        canvas, words = Canvas(self.press, cell.width, cell.height, mirrors=False), self.press.words
        style = self.press.style(2.55, "player-a", bold=True)
        area = entry.roll[0] * entry.roll[1]
        signs = (
            words.number(area),
            words.times,
            words.number(entry.times),
            "=",
            words.number(area * entry.times),
        )
        for sign, box in zip(signs, canvas.box.inset(0.6, 0).columns((1, 1, 1, 1.1, 1.9)), strict=True):
            canvas.label(sign, style, box.centre)
        return canvas.scene()

    def _sum(self, cell: Box, roll: tuple[int, int] | None) -> Scene:
        """A sum reads left to right in every script."""
        canvas = Canvas(self.press, cell.width, cell.height, mirrors=False)
        first, times, second, equals, area = canvas.box.inset(0.7, 0).columns(_SUM)
        style = self.press.style(2.9, "muted", "figures", bold=self.press.words.times != "×")
        canvas.label(self.press.words.times, style, times.centre)
        canvas.label("=", style._replace(bold=False), equals.centre)
        foot = cell.height / 2 + min(cell.height * 0.35, 2.6)
        canvas.lines([((box.x, foot), (box.right, foot)) for box in (first, second, area)], "rule", 0.18)
        if roll:
            for value, box in zip((*roll, roll[0] * roll[1]), (first, second, area), strict=True):
                self._written(canvas, value, box)
        return canvas.scene()

    def _written(self, canvas: Canvas, value: int, cell: Box) -> None:
        canvas.label(
            self.press.words.number(value), self.press.style(2.9, "player-a", bold=True), cell.centre
        )
