"""The plaque in a page's head, with the board's name and its code."""

import math
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.pages.edition import Edition, each_language
from generator.games.empire.pages.lettering import lettered, lettered_name, put_lines
from generator.scene.nodes import Scene

PLAQUE_PAD = 2.2, 0.7  # across and down
_TWO_NAMES = 0.85  # of the size that one has


class Plaque(NamedTuple):
    edition: Edition
    name: str
    code: str
    name_size: float
    code_size: float
    captioned: bool  # whether the code is said to be one, where there is room

    def lines(self, width: float) -> list[Scene]:
        context, least = self.edition.context, self.edition.sizes.label
        width -= 2 * PLAQUE_PAD[0]
        name, code = [], self._code_lines(width)
        if self.name:
            style = context.style(self.name_size, font="heading", align="centre", leading=1.04)
            names = each_language(self.name)  # side by side, "Board 3" and its Arabic would read "3 / 3"
            size = style.size if len(names) == 1 else max(least, _TWO_NAMES * style.size)
            name = [
                lettered_name(context.setter, one, style._replace(size=size), width, least) for one in names
            ]
        if not code or not self.captioned or len(name) + len(code) > 2:
            return [*name, *code]
        style = context.style(least, "muted", align="centre", leading=1.1)
        caption = lettered(context.setter, self.edition.words("sheet.code"), style, width, least)
        # A caption that needs a second line is not worth the board's room.
        return [*name, *code] if name and caption.height > 2 * least else [*name, caption, *code]

    def _code_lines(self, width: float) -> list[Scene]:
        """As few lines as will do, parted after dashes. A code reads left to right in every language."""
        if not self.code:
            return []
        context, least = self.edition.context, self.edition.sizes.label
        setter, style = context.typesetter("en"), context.style(least, font="figures", bold=True, leading=1.1)
        groups = self.code.replace("-", "-\n").split()
        for count in range(1, len(groups) + 1):
            each = math.ceil(len(groups) / count)
            lines = ["".join(groups[at : at + each]) for at in range(0, len(groups), each)]
            if (longest := max(setter.width(line, style) for line in lines)) < width - 0.1:
                break
        size = least if len(lines) > 1 else max(least, min(self.code_size, least * width / longest))
        return [lettered(setter, line, style._replace(size=size), width, least) for line in lines]

    def draw(self, canvas: Canvas, lines: list[Scene], box: Box) -> None:
        canvas.panel(box.inset(0.15), "tint", "tint-line", 0.25 * self.edition.sizes.weight)
        put_lines(canvas, lines, box, centred=True)
