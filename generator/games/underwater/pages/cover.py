"""The kit's first two pages: a cover with the contents, and a guide to printing and cutting."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.core.geometry import Box, Paper
from generator.core.markup import join
from generator.core.options import Duplex
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.report import enlarged
from generator.games.underwater.pages.scenery import motif, standing, water
from generator.games.underwater.pages.symbols import art_tables
from generator.i18n.languages import SOURCE
from generator.scene.nodes import Group, Scene, Shape
from generator.scene.shapes import placed, rectangle

_WIDTH = 210  # both pages are drawn for this width, and scaled to the paper
_MARGIN = 13


class ContentsLine(NamedTuple):
    """A line of the contents."""

    title: str
    pages: str
    picture: Scene


def cover(context: Context, paper: Paper, title: str, contents: Sequence[ContentsLine]) -> Scene:
    words, (canvas, room) = context.words, _page(context, paper)
    picture, room = room.cut_top(room.height - 140, 4)
    canvas.add(placed(_picture(context, picture.width, picture.height, title), picture.x, picture.y))
    notice, room = room.cut_top(19, 3)
    canvas.panel(notice, "tint", "faint", radius=2.5)
    canvas.icon("expansion-mark", Box.around((notice.x + 9, notice.centre[1]), 11, 11))
    text = Box(notice.x + 18, notice.y + 1, notice.width - 21, notice.height - 2)
    canvas.fit(words("paper.cover.notice"), context.style(3.4), text)
    heading, room = room.cut_top(9)
    left, right = heading.columns((1, 1))
    canvas.fit(words("paper.cover.contents"), context.style(5.4, "deep", "heading"), left)
    canvas.fit(words("paper.cover.pages"), context.style(2.7, "muted", align="end"), right)
    foot, room = room.cut_bottom(9, 1)
    down = max(5, math.ceil(len(contents) / 2))
    cells = [cell for column in room.columns((1, 1), 8) for cell in column.rows([1] * down)]
    for entry, cell in zip(contents, cells, strict=False):
        _contents_line(canvas, entry, cell)
    note = words("paper.cover.marks")
    if words.lang != SOURCE:
        note = join(note, " ", words("paper.cover.translated"))
    canvas.fit(note, context.style(2.7, "muted"), foot, valign="bottom")
    return enlarged(canvas.scene(), paper)


def guide(
    context: Context, paper: Paper, duplex: Duplex, posters: bool, boards: Sequence[ContentsLine]
) -> Scene:
    words, (canvas, room) = context.words, _page(context, paper)
    heading, room = room.cut_top(12, 2)
    canvas.fit(words("paper.guide.title"), context.style(8, "deep", "heading"), heading)
    texts = ("size", duplex, "paper", "cut", "sleeves", "posters" if posters else "whole")
    icons = ("size", "flip", "paper", "cut", "sleeves", "join")
    area, room = room.cut_top(104, 2)
    cells = [cell for row in area.rows((1, 1), 3) for cell in row.columns((1, 1, 1), 3)]
    for key, icon, cell in zip(texts, icons, cells, strict=True):
        picture, text = cell.inset(2.5, 2).cut_top(22, 1.5)
        canvas.panel(cell, "tint", "faint", radius=2.5)
        canvas.icon(f"how-{icon}", picture)
        canvas.fit(words(f"paper.guide.{key}"), context.style(3.3), text, valign="top")
    if boards:
        heading, room = room.cut_top(10, 1)
        canvas.fit(words("paper.guide.boards"), context.style(5.4, "deep", "heading"), heading)
        _board_index(canvas, boards, room)
    return enlarged(canvas.scene(), paper)


def _page(context: Context, paper: Paper) -> tuple[Canvas, Box]:
    canvas = Canvas(context, _WIDTH, paper.height * _WIDTH / paper.width, mirrors=False)
    return canvas, canvas.box.inset(_MARGIN)


def _picture(context: Context, width: float, height: float, title: str) -> Scene:
    canvas = Canvas(context, width, height, mirrors=False)
    canvas.add(*water(context, canvas.box, 110, 0, Random(3)))
    for name, x, rise, scale in art_tables()["cover"]["afloat"]:
        canvas.add(motif(context.icon(name), (width * x, height - rise), scale, x < 0.5))
    for name, x, rise, tall in art_tables()["cover"]["standing"]:
        canvas.add(standing(context.icon(name), width * x, height - rise, tall, 80))
    top = Box(14, 0, width - 28, height - 68).inset(0, (height - 104) / 2 + 0.5)
    game, middle, what = top.rows((1, 2.2, 0.9))
    style = context.style(6.4, "deep", "heading", align="centre", tracking=0.08)
    canvas.fit(context.words("paper.cover.game"), style, game)
    canvas.fit(title, context.style(16, font="heading", align="centre", leading=1.1), middle, 5 / 16)
    canvas.fit(context.words("paper.cover.what"), context.style(4.2, "deep", align="centre"), what)
    outline = rectangle(canvas.box, 4)
    frame = Shape(outline, context.paint(None, "deep"))
    return Scene(width, height, (Group(canvas.scene().nodes, clip=outline), frame))


def _contents_line(canvas: Canvas, entry: ContentsLine, cell: Box) -> None:
    picture, title, pages = cell.columns((1, 3.4, 1.5), 2)
    canvas.place(entry.picture, picture.inset(0, 1))
    canvas.fit(entry.title, canvas.context.style(3.4), title)
    canvas.fit(entry.pages, canvas.context.style(3.1, "deep", align="end", bold=True), pages)
    canvas.lines([((title.x, cell.bottom), (cell.right, cell.bottom))], "faint", 0.2)


def _board_index(canvas: Canvas, boards: Sequence[ContentsLine], room: Box) -> None:
    style = canvas.context.style
    across = 4 if len(boards) <= 16 else 8
    down = max(4, math.ceil(len(boards) / across))
    cells = (cell for row in room.rows([1] * down, 1) for cell in row.columns([1] * across, 3))
    for entry, cell in zip(boards, cells, strict=False):
        caption, picture = cell.cut_bottom(8, 0.6)
        name, pages = caption.rows((1, 1))
        canvas.place(entry.picture, picture)
        canvas.fit(entry.title, style(2.9, align="centre", bold=True), name, 1 / 2.9)
        canvas.fit(entry.pages, style(2.7, "muted", align="centre"), pages, valign="top")
