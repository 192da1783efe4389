"""Score rows: `__ × __ = __`, a bonus, the points and a running total. Each blank takes one number.

A row runs from left to right in every script, as sums in the digits 0 to 9 do in Arabic schools too.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.pages.captions import Caption, pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.digits import Digits
from generator.scene.nodes import Scene

# In mm, in the usual print.
DIGIT = 4.0  # across, in an eight-year-old's hand
_LONE_DIGIT = 6.0
_SIGN, _SIGN_SIZE, _WRITTEN_SIZE = 2.4, 3.2, 4.2
_PADDING = 0.4  # beside a row's number, a heading and the area
_ROUND_HEADING = 0.6  # above and below, together
_DOT = 1.4  # times a sign's size: a dot is easily missed
_BLANK_DEPTH = 0.88  # of a row's height: where its blanks are ruled


class FilledRow(NamedTuple):
    roll: tuple[int, int]
    times: int
    total: int


class Cells(NamedTuple):
    """A row's parts. Without fields, those from `bonus_sign` to `points` have no width."""

    number: Box
    first: Box
    times: Box
    second: Box
    equals: Box
    area: Box
    bonus_sign: Box
    bonus: Box
    points: Box
    total: Box

    def headed(self) -> dict[str, Box]:
        """The columns between the upright lines, by the keys of their headings."""
        columns = {
            "sum": self.number._replace(width=self.area.right),
            "bonus": self.bonus_sign._replace(width=self.bonus_sign.width + self.bonus.width),
            "points": self.points,
            "total": self.total,
        }
        return {key: box for key, box in columns.items() if box.width}


class ScoreRows:
    """The rows of one kind of game. `width` is the least that they need."""

    def __init__(self, edition: Edition, digits: Digits, number_digits: int) -> None:
        self.edition, self.context, self._scale = edition, edition.context, pen_scale(edition)
        self._number_style = self.context.style(edition.sizes.label, "muted", "figures")
        keys = ("sum", "bonus", "points", "total") if digits.bonus else ("sum", "total")
        self._headings = {
            key: Caption(edition, f"sheet.table.{key}", "muted", align="centre") for key in keys
        }
        self._widths = self._least_widths(digits, number_digits)
        self.width = sum(self._widths)
        self._blank = cache(self._row)

    def cells(self, row: Box) -> Cells:
        return Cells(*row.columns(self._widths))

    def heading_height(self, width: float) -> float:
        columns = self.cells(Box(0, 0, width, 0)).headed()
        return _ROUND_HEADING * self._scale + max(
            self._headings[key].height(box.width) for key, box in columns.items()
        )

    def column(self, width: float, row: float, numbers: range, entries: Sequence[FilledRow] = ()) -> Scene:
        """Headings, and a row that high for each number."""
        head = self.heading_height(width)
        canvas = Canvas(self.context, width, head + row * len(numbers), mirrors=False)
        columns = self.cells(canvas.box).headed()
        for key, box in columns.items():
            self._headings[key].draw(canvas, box._replace(height=head))
        rows = canvas.box.cut_top(head)[1].rows([1] * len(numbers))
        for index, (number, box) in enumerate(zip(numbers, rows, strict=True)):
            canvas.place(self._blank(width, row), box)
            canvas.number(number, self._number_style, self.cells(box).number.centre)
            if entries:
                self._fill(canvas, self.cells(box), entries[index])
        across = [((0, box.y), (width, box.y)) for box in rows]
        down = [((box.x, 0), (box.x, box.bottom)) for box in columns.values() if box.x]
        canvas.lines(across + down, "rule", self.context.line("hair") * self.edition.sizes.weight)
        return canvas.scene()

    def _least_widths(self, digits: Digits, number_digits: int) -> list[float]:
        digit, sign = DIGIT * self._scale, _SIGN * self._scale
        number = (
            self.context.setter.width("0" * max(2, number_digits), self._number_style)
            + 2 * _PADDING * self._scale
        )
        face = max(digits.face * digit, _LONE_DIGIT * self._scale)
        sums = [number, face, sign, face, sign, max(face, digits.area * digit) + _PADDING]
        sums[-1] += max(0, self._heading_width("sum") - sum(sums))
        total = max(max(2, digits.total) * digit, self._heading_width("total"))
        if not digits.bonus:
            return [*sums, 0, 0, 0, total]
        bonus = max(digits.bonus * digit, _LONE_DIGIT * self._scale, self._heading_width("bonus") - sign)
        return [*sums, sign, bonus, max(digits.points * digit, self._heading_width("points")), total]

    def _heading_width(self, key: str) -> float:
        return self._headings[key].least_width + _PADDING

    def _row(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.context, width, height, mirrors=False)
        cells, times = self.cells(canvas.box), self.context.words.times
        style = self.context.style(max(_SIGN_SIZE, self.edition.sizes.label), "muted", "figures")
        times_style = style if times == "×" else style._replace(bold=True, size=_DOT * style.size)
        canvas.label(times, times_style, cells.times.centre)
        canvas.label("=", style, cells.equals.centre)
        if cells.bonus.width:
            canvas.label(times, times_style, cells.bonus_sign.moved(_PADDING / 2, 0).centre)
        area = cells.area._replace(width=cells.area.width - _PADDING)
        y = _BLANK_DEPTH * height
        blanks = [((box.x, y), (box.right, y)) for box in (cells.first, cells.second, area)]
        canvas.lines(blanks, "rule", 0.18 * self.edition.sizes.weight)
        return canvas.scene()

    def _fill(self, canvas: Canvas, cells: Cells, entry: FilledRow) -> None:
        a, b = entry.roll
        written = [(a, cells.first), (b, cells.second), (a * b, cells.area), (entry.total, cells.total)]
        if cells.points.width:
            written += (entry.times, cells.bonus), (a * b * entry.times, cells.points)
        style = self.context.style(_WRITTEN_SIZE * self._scale, "primary", bold=True)
        for value, box in written:
            canvas.label(str(value), style, box.centre)
