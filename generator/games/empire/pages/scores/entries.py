"""What a plate has to be filled in: a caption, and beside it boxes to tick, a blank or stars to colour."""

import math
from typing import Literal, NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.pages.captions import Caption, pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.digits import Digits
from generator.games.empire.pages.scores.rows import DIGIT
from generator.scene.shapes import around, compound, polygon, rectangle
from generator.text.style import Align

Shape = Literal["tick", "blank", "star"]

# In mm, in the usual print.
BLANK_HEIGHT = 6.4
_TICK, _STAR, _ICON = 4.4, 6.2, 5.0
_BETWEEN, _AFTER_CAPTION = 0.6, 1.0
_STAR_WAIST = 0.5  # of its radius


class Entry(NamedTuple):
    edition: Edition
    caption: Caption
    shape: Shape
    marks: int = 1  # boxes or stars; for a blank, its digits
    icon: str = ""

    def width(self, room: float = math.inf) -> float:
        """More than `room` only if the caption's longest word leaves no choice."""
        own = self._marks_width() + _AFTER_CAPTION
        return own + max(self.caption.least_width, min(self.caption.two_line_width, room - own))

    def height(self, width: float) -> float:
        return self.caption.height(width - self._marks_width() - _AFTER_CAPTION)

    def draw(self, canvas: Canvas, box: Box) -> None:
        scale, x, middle = pen_scale(self.edition), box.right - self._marks_width(), box.centre[1]
        self.caption.draw(canvas, box._replace(width=x - _AFTER_CAPTION - box.x))
        if self.icon:
            canvas.icon(self.icon, Box(x, middle - _ICON * scale / 2, _ICON * scale, _ICON * scale))
        width, height, count = self._marks()
        places = [
            Box(box.right - width - index * (width + _BETWEEN), middle - height / 2, width, height)
            for index in range(count)
        ]
        if self.shape == "star":
            outlines = [polygon(_star(place)) for place in places]
        else:
            outlines = [rectangle(place, 0.7) for place in places]
        line = canvas.context.line("thin") * self.edition.sizes.weight
        canvas.shape(compound(outlines), canvas.context.paint("paper", "muted", line))

    def _marks(self) -> tuple[float, float, int]:
        """The width and height of each, and how many there are."""
        scale = pen_scale(self.edition)
        if self.shape == "blank":
            return (self.marks * DIGIT + 1) * scale, BLANK_HEIGHT * scale, 1
        side = (_STAR if self.shape == "star" else _TICK) * scale
        return side, side, self.marks

    def _marks_width(self) -> float:
        width, _, count = self._marks()
        icon = _ICON * pen_scale(self.edition) + _BETWEEN if self.icon else 0
        return icon + count * (width + _BETWEEN) - _BETWEEN


def entry(edition: Edition, key: str, shape: Shape, count: int = 1, icon: str = "") -> Entry:
    align: Align = "left" if edition.context.rtl else "right"  # up against its boxes
    return Entry(edition, Caption(edition, key, align=align), shape, count, icon)


def score_entries(edition: Edition, digits: Digits) -> list[Entry]:
    """The head start, if there is one, and the final total."""
    blanks = {"sheet.table.head-start": digits.head_start, "sheet.plate.total": digits.total}
    return [entry(edition, key, "blank", count) for key, count in blanks.items() if count]


def _star(box: Box) -> list[tuple[float, float]]:
    radius = box.width / 2
    centre = box.moved(0, radius / 10).centre  # it has one point above, and two below
    return [
        around(centre, radius * (_STAR_WAIST if point % 2 else 1), 36 * point - 90) for point in range(10)
    ]


class TurnBoxes:
    """A numbered box for each turn, after a caption, in as many lines as it takes."""

    def __init__(self, edition: Edition, turns: int) -> None:
        self._edition, self._turns = edition, turns
        self._caption = Caption(edition, "sheet.plate.turns")
        self._style = edition.context.style(edition.sizes.label, "muted", "figures")
        self._high = max(_TICK * pen_scale(edition), self._style.size + 1.6)
        self._wide = max(self._high, edition.context.setter.width(str(turns), self._style) + 1)

    def height(self, width: float) -> float:
        boxes = self._boxes(Box(0, 0, width, 0))
        return boxes[-1].bottom + 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        boxes = self._boxes(box)
        self._caption.draw(canvas, box._replace(width=self._caption.width, height=self._first_line()))
        line = canvas.context.line("thin") * self._edition.sizes.weight
        outline = compound(rectangle(place, 0.7) for place in boxes)
        canvas.shape(outline, canvas.context.paint("paper", "muted", line))
        for turn, place in enumerate(boxes, 1):
            canvas.number(turn, self._style, place.centre)

    def _first_line(self) -> float:
        return max(self._high, self._caption.height(self._caption.width))

    def _boxes(self, room: Box) -> list[Box]:
        across = max(1, int((room.width + _BETWEEN) // (self._wide + _BETWEEN)))
        pitch = (room.width + _BETWEEN) / across
        skipped = min(across, math.ceil((self._caption.width + _AFTER_CAPTION) / pitch))
        spare = self._first_line() - self._high
        boxes = []
        for line, column in _even_lines(self._turns, across, skipped):
            y = spare + line * (self._high + _BETWEEN) if line else spare / 2
            boxes.append(Box(room.x + column * pitch, room.y + y, pitch - _BETWEEN, self._high))
        return boxes


def _even_lines(count: int, across: int, skipped: int) -> list[tuple[int, int]]:
    """The line and column of each box, on the fewest lines. The first line begins `skipped` places in."""
    lines = math.ceil((skipped + count) / across)
    first = min(across - skipped, math.ceil(count / lines))
    each = math.ceil((count - first) / max(1, lines - 1))
    indent = skipped if skipped + each <= across else 0
    later = [(1 + at // each, indent + at % each) for at in range(count - first)]
    return [(0, skipped + at) for at in range(first)] + later
