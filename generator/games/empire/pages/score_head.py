"""The top of a score sheet: whose it is, what takes a row, an example, and the chart of the tables."""

from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.dice import Dice
from generator.games.empire.pages.captions import Caption, pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.score_rows import FilledRow, ScoreRows
from generator.games.empire.pages.tables_chart import chart_size, tables_chart
from generator.scene.nodes import Scene

_GAP = 3.5
_TITLE_SIZE, _TWO_TITLES_SIZE, _LABEL_SIZE = 6.2, 4.4, 3.4
_NARROWEST_TEXT = 62.0  # times the scale
_LONGEST_CHART = 1.5  # times its least height
_UNDER_TITLE = 0.8


def example_entries(dice: Dice, times: int) -> tuple[FilledRow, FilledRow]:
    """Two rolls of these dice, the second with that bonus."""
    first, second = (sorted(set(die)) for die in dice)
    a, b = first[len(first) // 2], second[len(second) // 3]
    c, d = first[len(first) // 4], second[-2:][0]
    return FilledRow((a, b), 1, a * b), FilledRow((c, d), times, a * b + c * d * times)


class Title(NamedTuple):
    """The sheet's name, and beside it or under it the board's name and code."""

    edition: Edition
    label: str
    code: str

    def scene(self, width: float) -> Scene:
        edition, context = self.edition, self.edition.context
        size = _TITLE_SIZE if len(edition.contexts) == 1 else _TWO_TITLES_SIZE
        title = Caption(edition, "sheet.scores.title", font="heading", size=size * pen_scale(edition))
        size = max(edition.sizes.label, _LABEL_SIZE)
        styles = (
            context.style(size, font="heading", leading=1.1),
            context.style(edition.sizes.label, font="figures", bold=True, leading=1.1),
        )
        texts = [(text, style) for text, style in zip((self.label, self.code), styles, strict=True) if text]
        wanted = max((context.setter.width(text, style) + 0.1 for text, style in texts), default=0)
        own = min(width, title.width)
        beside = own + _GAP + wanted <= width
        room = wanted if beside else width
        heights = [context.setter.block(text, style, room).height for text, style in texts]
        top = title.height(own)
        height = max(top, sum(heights)) if beside else top + sum(heights)
        canvas = Canvas(context, width, height)
        title.draw(canvas, Box(0, 0, own, height if beside else top))
        x, y = (own + _GAP, (height - sum(heights)) / 2) if beside else (0, top)
        for text, style in texts:
            aligned = style._replace(align="right" if context.rtl else "left")
            y += canvas.paragraph(text, aligned, Box(x, y, room, 0))
        return canvas.scene()


class ScoreHead:
    """The words come first, then the example if there is one, then the chart: abreast, where they fit."""

    def __init__(
        self, edition: Edition, dice: Dice, width: float, example: tuple[ScoreRows, int] | None
    ) -> None:
        """`example` is the rows to fill in, with a bonus that the board has."""
        self._edition, self._dice, self._width = edition, dice, width
        self._hint = Caption(edition, "sheet.scores.how", bold=False)
        narrowest = _NARROWEST_TEXT * pen_scale(edition)
        self._chart = chart_size(edition, dice, width)
        self._example = self._example_scene(*example) if example else None
        room = width - self._chart[0] - _GAP
        self._chart_beside = room >= narrowest
        room = room if self._chart_beside else width
        self._example_beside = bool(self._example and room - self._example.width - _GAP >= narrowest)
        self.text_width = (
            room - self._example.width - _GAP if self._example and self._example_beside else room
        )
        self.fits = self._chart[0] <= width and (not self._example or self._example.width <= room)

    def height(self, title: float) -> float:
        """With a title that high."""
        height = title + _UNDER_TITLE + self._hint.height(self.text_width)
        if self._example:
            example = self._example.height
            height = max(height, example) if self._example_beside else height + _GAP / 2 + example
        return max(height, self._chart[1]) if self._chart_beside else height + _GAP / 2 + self._chart[1]

    def scene(self, title: float, height: float) -> Scene:
        """All but the title."""
        canvas = Canvas(self._edition.context, self._width, height)
        width, least = self._chart
        if self._chart_beside:
            high = min(height, _LONGEST_CHART * least)
            chart, rest = Box(self._width - width, height - high, width, high), canvas.box
        else:
            strip, rest = canvas.box.cut_bottom(least, _GAP / 2)
            chart = strip._replace(width=width)
        canvas.place(tables_chart(self._edition, self._dice, chart.width, chart.height), chart)
        if example := self._example:
            x = self.text_width + _GAP if self._example_beside else 0
            canvas.put(example, x, rest.bottom - example.height)
            if not self._example_beside:
                rest = rest.cut_bottom(example.height, _GAP / 2)[1]
        self._hint.draw(canvas, rest._replace(width=self.text_width).cut_top(title, _UNDER_TITLE)[1])
        return canvas.scene()

    def _example_scene(self, rows: ScoreRows, times: int) -> Scene:
        edition = self._edition
        table = rows.column(rows.width, edition.sizes.row, range(1, 3), example_entries(self._dice, times))
        style = edition.context.style(1.15 * edition.sizes.label, font="heading", leading=1.1)
        words = edition.words("sheet.example")
        above = edition.context.setter.block(words, style, table.width).height + 0.4
        canvas = Canvas(edition.context, table.width, above + table.height)
        canvas.paragraph(words, style._replace(align="right" if edition.context.rtl else "left"), canvas.box)
        box = canvas.box.cut_top(above)[1]
        canvas.panel(box, "tint", "tint-line", edition.context.line("thin") * edition.sizes.weight)
        canvas.place(table, box)
        return canvas.scene()
