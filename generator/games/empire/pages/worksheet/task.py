"""A numbered task on its card: a title, what to do in each language, and room for the work."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.worksheet.writing import put_centred
from generator.scene.nodes import Group, Scene
from generator.scene.shapes import circle, rectangle
from generator.text.style import TextStyle

PAD, GAP = 2.4, 4.0
_HEAD_PAD = 1.1
_TITLE, _LARGE_TITLE = 4.3, 6.2
_USUAL_SQUARES, _LARGE_SQUARES = (3.7, 6.4), (7.0, 10.0)  # mm: the least that can be counted, and the most
_TALLEST_PICTURES = 112.0, 140.0  # a roll of 20 has smaller squares rather than a task that no page holds
_ASIDE_SHARE = 0.36  # of the width: a wider aside goes under the words


class Work(NamedTuple):
    """What is under a task's head. It may be drawn in a box that is higher."""

    height: float
    draw: Callable[[Canvas, Box], None]


class Room(NamedTuple):
    edition: Edition
    width: float
    growth: float  # from 0, for the least that will do, to 1

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.growth

    def least_width(self, columns: int, rows: int) -> float:
        """Of a picture of so many squares."""
        return columns * self._replace(growth=0).square(columns, rows, math.inf)

    def square(self, columns: int, rows: int, width: float) -> float:
        """Its side, for a picture of so many in that width."""
        wanted = self.between(*(_LARGE_SQUARES if self.edition.large else _USUAL_SQUARES))
        return min(wanted, width / columns, self.between(*_TALLEST_PICTURES) / rows)


class Task(NamedTuple):
    title: str  # keys of the catalogue
    instruction: str
    work: Callable[[Room], Work]
    aside: Scene | None = None  # what is given: it stands beside the instruction


class Card:
    def __init__(self, edition: Edition, number: int, task: Task, width: float) -> None:
        self.edition, self.number, self.task, self.width = edition, number, task, width

    def height(self, growth: float) -> float:
        return self._head.height + 2 * PAD + self._work(growth).height

    def draw(self, canvas: Canvas, box: Box, growth: float) -> None:
        context, own = self.edition.context, Canvas(self.edition.context, box.width, box.height)
        head, body = own.box.cut_top(self._head.height)
        weight, corner = 0.3 * self.edition.sizes.weight, context.space("corner")
        band = Canvas(context, box.width, box.height)
        band.shape(rectangle(head), context.paint("tint"))
        own.add(Group(band.scene().nodes, clip=rectangle(own.box, corner)))
        own.lines([((0, head.bottom), (head.right, head.bottom))], "tint-line", weight / 2)
        own.panel(own.box, None, "tint-line", weight)
        own.put(self._head, 0, 0)
        self._work(growth).draw(own, body.inset(PAD))
        canvas.place(own.scene(), box)

    def _work(self, growth: float) -> Work:
        return self.task.work(Room(self.edition, self.width - 2 * PAD, growth))

    @cached_property
    def _head(self) -> Scene:
        edition, aside = self.edition, self.task.aside
        disc = 1.45 * self._title_style(edition.context).size
        beside = aside if aside and not edition.large and aside.width < _ASIDE_SHARE * self.width else None
        left = PAD + disc + PAD
        width = self.width - left - PAD - (beside.width + GAP if beside else 0)
        texts = [self._words(context, width) for context in edition.contexts]
        words = sum(text.height for text in texts)
        top = max(words, disc, beside.height if beside else 0) + 2 * _HEAD_PAD
        below = aside.height + _HEAD_PAD if aside and not beside else 0
        canvas, y = Canvas(edition.context, self.width, top + below), (top - words) / 2
        middle = y + disc / 2 if edition.large else top / 2
        self._draw_number(canvas, Box.around((PAD + disc / 2, middle), disc, disc))
        for text in texts:
            canvas.put(text, left, y)
            y += text.height
        if beside:
            put_centred(canvas, beside, Box(self.width - PAD - beside.width, 0, beside.width, top))
        elif aside:
            canvas.put(aside, left, top)
        return canvas.scene()

    def _draw_number(self, canvas: Canvas, box: Box) -> None:
        context = canvas.context
        paint = context.paint(None, "accent", 0.4) if context.saver else context.paint("accent")
        canvas.shape(circle(box.centre, box.width / 2), paint)
        style = context.style(box.width * 0.66, "ink" if context.saver else "paper", "figures", bold=True)
        canvas.number(self.number, style, box.centre)

    def _title_style(self, context: Context) -> TextStyle:
        return context.style(_LARGE_TITLE if self.edition.large else _TITLE, font="heading", leading=1.1)

    def _words(self, context: Context, width: float) -> Scene:
        """The title, with the instruction beside it or, in large print, under it."""
        setter, title, style = context.setter, context.words(self.task.title), self._title_style(context)
        instruction = context.words(self.task.instruction)
        body = context.style(self.edition.sizes.rules, leading=1.18)
        title_width = max(
            other.setter.width(other.words(self.task.title), self._title_style(other)) + 0.1
            for other in self.edition.contexts
        )
        if self.edition.large or title_width > width / 2:
            above, below = setter.block(title, style, width), setter.block(instruction, body, width)
            nodes = above.at(0, 0), below.at(0, above.height)
            return Scene(width, above.height + below.height + _HEAD_PAD, nodes)
        indent = title_width + GAP
        head, text = setter.block(title, style, title_width), setter.block(instruction, body, width - indent)
        canvas = Canvas(context, width, max(head.height, text.height) + 0.3)
        for block, x in (head, 0), (text, indent):
            scene = Scene(block.measure, block.height, (block.at(0, 0),))
            canvas.put(scene, x, (canvas.box.height - block.height) / 2)
        return canvas.scene()
