"""The times tables in play: one die's faces by the other's. Like a score row, it runs from left to right."""

import math
from collections.abc import Sequence

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.dice import Dice
from generator.games.empire.pages.edition import Edition
from generator.scene.nodes import Scene
from generator.text.style import TextStyle

# Times the size of the type.
_LEAST_HEIGHT, _GOOD_HEIGHT = 1.32, 1.5
_LEAST_PADDING, _GOOD_PADDING = 0.15, 0.9
_LARGEST_TYPE = 1.5  # times a label's
_BETWEEN = 1.5  # mm


class TablesChart:
    """`width` and `height` are the least that it needs. Its columns close up, if they can, to be within
    `widest`. In two `blocks`, side by side, it is less high."""

    def __init__(self, edition: Edition, dice: Dice, widest: float = math.inf, blocks: int = 1) -> None:
        self._edition, size = edition, edition.sizes.label
        # The die with fewer faces goes down, so that each chosen table is a line.
        down, self._across = sorted((sorted(set(die)) for die in dice), key=len)
        self._lines = math.ceil(len(down) / blocks)
        self._blocks = [down[first : first + self._lines] for first in range(0, len(down), self._lines)]
        style = edition.context.style(size, font="figures", bold=True)
        number = edition.context.setter.width(str(max(10, down[-1] * self._across[-1])), style)
        least, self._good_width = (
            len(self._blocks) * ((len(self._across) + 1) * (number + padding * size) + _BETWEEN) - _BETWEEN
            for padding in (_LEAST_PADDING, _GOOD_PADDING)
        )
        self.width = max(least, min(self._good_width, widest))
        self.height = (self._lines + 1) * _LEAST_HEIGHT * size

    def scene(self, width: float, height: float) -> Scene:
        context, size = self._edition.context, self._edition.sizes.label
        canvas = Canvas(context, width, height, mirrors=False)
        line = height / (self._lines + 1)
        zoom = min(width / self._good_width, line / (_GOOD_HEIGHT * size), _LARGEST_TYPE)
        style = context.style(size * max(1, zoom), font="figures")
        for down, box in zip(
            self._blocks, canvas.box.columns([1] * len(self._blocks), _BETWEEN), strict=True
        ):
            self._block(canvas, down, box._replace(height=line * (len(down) + 1)), style)
        return canvas.scene()

    def _block(self, canvas: Canvas, down: Sequence[int], box: Box, style: TextStyle) -> None:
        context, bold = canvas.context, style._replace(bold=True)
        top, *rows = box.rows([1] * (len(down) + 1))
        side, *columns = box.columns([1] * (len(self._across) + 1))
        for strip in top, side:
            canvas.panel(strip, "gold-tint", radius=0)
        canvas.label(context.words.times, bold, (side.centre[0], top.centre[1]))
        for b, column in zip(self._across, columns, strict=True):
            canvas.number(b, bold, (column.centre[0], top.centre[1]))
        for a, row in zip(down, rows, strict=True):
            canvas.number(a, bold, (side.centre[0], row.centre[1]))
            for b, column in zip(self._across, columns, strict=True):
                canvas.number(a * b, style, (column.centre[0], row.centre[1]))
        flat = [((box.x, row.y), (box.right, row.y)) for row in rows]
        upright = [((column.x, box.y), (column.x, box.bottom)) for column in columns]
        hair, thin = (context.line(name) * self._edition.sizes.weight for name in ("hair", "thin"))
        canvas.lines(flat[1:] + upright[1:], "tint-line", hair)
        canvas.lines([flat[0], upright[0]], "accent", thin)
        canvas.panel(box, None, "accent", thin, radius=0)
