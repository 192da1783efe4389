"""The top of a score sheet: whose it is, what takes a row, an example, and the chart of the tables."""

from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.dice import Dice
from generator.games.empire.pages.captions import Caption, pen_scale, start_side
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.chart import TablesChart
from generator.games.empire.pages.scores.rows import FilledRow, ScoreRows
from generator.scene.nodes import Scene

# In mm, in the usual print.
_GAP, _UNDER = 3.5, 0.8
_TITLE_SIZE, _TWO_TITLES_SIZE, _LABEL_SIZE, _EXAMPLE_SIZE = 6.2, 4.2, 3.4, 2.9
_NARROWEST_TEXT = 62.0
_TALLEST_CHART = 1.5  # times its least height


class HeadStyle(NamedTuple):
    example: bool
    small_hint: bool
    chart_blocks: int


# From the roomiest to the least high.
HEAD_STYLES = (
    HeadStyle(example=True, small_hint=False, chart_blocks=1),
    HeadStyle(example=True, small_hint=True, chart_blocks=1),
    HeadStyle(example=False, small_hint=False, chart_blocks=1),
    HeadStyle(example=False, small_hint=True, chart_blocks=1),
    HeadStyle(example=False, small_hint=True, chart_blocks=2),
)


def title_scene(edition: Edition, label: str, code: str, width: float) -> Scene:
    """The sheet's name, and beside it or else under it the board's name and code."""
    context, least = edition.context, edition.sizes.label
    size = pen_scale(edition) * (_TITLE_SIZE if len(edition.contexts) == 1 else _TWO_TITLES_SIZE)
    title = Caption(edition, "sheet.scores.title", font="heading", size=size, align=start_side(edition))
    style = context.style(least, font="figures", bold=True, leading=1.1, align=start_side(edition))
    label_style = style._replace(family=context.font("heading"), size=max(least, _LABEL_SIZE))
    if context.setter.width(label, label_style) > width:
        label_style = label_style._replace(size=least)
    texts = [pair for pair in ((label, label_style), (code, style)) if pair[0]]
    own = min(width, title.width)
    beside = all(context.setter.width(*pair) < width - own - _GAP for pair in texts)
    x = own + _GAP if beside else 0
    names = sum(context.setter.block(*pair, width - x).height for pair in texts)
    top = max(title.height(own), names) if beside else title.height(own)
    y = (top - names) / 2 if beside else top
    canvas = Canvas(context, width, max(top, y + names))
    title.draw(canvas, Box(0, 0, own, top))
    for pair in texts:
        y += canvas.paragraph(*pair, Box(x, y, width - x, 0))
    return canvas.scene()


class ScoreHead:
    """The words, the example and the chart: abreast where they fit, and otherwise one under another."""

    def __init__(self, rows: ScoreRows, dice: Dice, bonus: int, width: float, style: HeadStyle) -> None:
        """`bonus` is one that the board has, for the example."""
        edition = self._edition = rows.edition
        self._width, narrowest = width, _NARROWEST_TEXT * pen_scale(edition)
        size = edition.sizes.label if style.small_hint else edition.sizes.rules
        self._hint = Caption(edition, "sheet.scores.how", bold=False, size=size)
        self._chart = TablesChart(edition, dice, width, style.chart_blocks)
        self._example = _example(rows, dice, bonus) if style.example else None
        self._chart_beside = width - self._chart.width - _GAP >= narrowest
        room = width - self._chart.width - _GAP if self._chart_beside else width
        example = self._example.width if self._example else 0
        self._example_beside = style.example and room - example - _GAP >= narrowest
        self.text_width = room - example - _GAP if self._example_beside else room
        self.fits = self._chart.width <= width and example <= room

    def height(self, title: float) -> float:
        """With a title that high."""
        height = title + _UNDER + self._hint.height(self.text_width)
        if self._example:
            height = _joined(height, self._example.height, self._example_beside)
        return _joined(height, self._chart.height, self._chart_beside)

    def scene(self, title: float, height: float) -> Scene:
        """All but the title."""
        canvas, chart = Canvas(self._edition.context, self._width, height), self._chart
        if self._chart_beside:
            high, rest = min(height, _TALLEST_CHART * chart.height), canvas.box
            canvas.put(chart.scene(chart.width, high), self._width - chart.width, height - high)
        else:
            strip, rest = canvas.box.cut_bottom(chart.height, _GAP / 2)
            canvas.place(chart.scene(strip.width, strip.height), strip)
        if self._example and self._example_beside:
            canvas.put(self._example, self.text_width + _GAP, rest.bottom - self._example.height)
        elif self._example:
            strip, rest = rest.cut_bottom(self._example.height, _GAP / 2)
            canvas.put(self._example, strip.x, strip.y)
        self._hint.draw(canvas, rest._replace(width=self.text_width).cut_top(title, _UNDER)[1])
        return canvas.scene()


def _joined(first: float, second: float, beside: bool) -> float:
    return max(first, second) if beside else first + _GAP / 2 + second


def _example(rows: ScoreRows, dice: Dice, bonus: int) -> Scene:
    """Two middling rolls of these dice, the second with the bonus."""
    edition, context = rows.edition, rows.edition.context
    first, second = (sorted(set(die)) for die in dice)
    a, b = first[len(first) // 2], second[len(second) // 3]
    c, d = first[len(first) // 4], second[2 * len(second) // 3]
    entries = FilledRow((a, b), 1, a * b), FilledRow((c, d), bonus, a * b + c * d * bonus)
    table = rows.column(rows.width, edition.sizes.row, range(1, 3), entries)
    size = max(edition.sizes.label, _EXAMPLE_SIZE)
    style = context.style(size, font="heading", leading=1.1, align=start_side(edition))
    words = edition.words("sheet.example")
    above = context.setter.block(words, style, table.width).height + _UNDER / 2
    canvas = Canvas(context, table.width, above + table.height)
    canvas.paragraph(words, style, canvas.box)
    box = canvas.box.cut_top(above)[1]
    canvas.panel(box, "tint", "tint-line", context.line("thin") * edition.sizes.weight)
    canvas.place(table, box)
    return canvas.scene()
