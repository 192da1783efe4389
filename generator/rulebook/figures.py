"""Diagrams and pictures with their captions. Those in a row share one scale."""

import math
from dataclasses import replace

from generator.core.geometry import Box, Point
from generator.rulebook.content import Figure, Figures
from generator.rulebook.strips import Strip, Unit
from generator.rulebook.style import WHITE, Style
from generator.scene.nodes import Node, Paint, Shape
from generator.scene.place import stamped
from generator.scene.shapes import circle, line, polyline

_GAP = 1.1  # in ems
_ENLARGED = 1.8
_NARROWEST = 7.5  # ems, for a caption to be read
_LEAST_SCALE = 0.4  # rather than shrink figures further, begin another row


def natural_width(figure: Figure) -> float:
    return figure.width or figure.scene.width


def _natural_height(figure: Figure) -> float:
    return natural_width(figure) * figure.scene.height / figure.scene.width


def figures(body: Figures, style: Style, width: float, tallest: float) -> list[Unit]:
    gap = _GAP * style.em
    across = body.across or _across(body.figures, style, width)
    cell = (width - gap * (across - 1)) / across
    most = _ENLARGED if style.large else 1
    scale = min(min(most, cell / natural_width(one), tallest / _natural_height(one)) for one in body.figures)
    rows = [body.figures[start : start + across] for start in range(0, len(body.figures), across)]
    return [[replace(_row(row, scale, cell, style, width), gap=gap)] for row in rows]


def _across(row: list[Figure], style: Style, width: float) -> int:
    captioned = _NARROWEST * style.em if any(figure.caption for figure in row) else 0
    least = max(captioned, min(30, _LEAST_SCALE * max(map(natural_width, row))))
    most = max(1, int((width + _GAP * style.em) // (least + _GAP * style.em)))
    return math.ceil(len(row) / math.ceil(len(row) / most))


def _row(row: list[Figure], scale: float, cell: float, style: Style, width: float) -> Strip:
    gap = _GAP * style.em
    start = (width - len(row) * (cell + gap) + gap) / 2
    tall = scale * max(map(_natural_height, row))
    nodes: list[Node] = []
    height = tall
    for index, figure in enumerate(row):
        room = style.side(Box(start + index * (cell + gap), 0, cell, tall), width)
        box = Box.around(room.centre, scale * natural_width(figure), scale * _natural_height(figure))
        nodes.append(stamped(figure.scene, box))
        if figure.mark:
            nodes += _mark(figure.mark == "right", box, room, style)
        if figure.caption:
            type = style.body(0.89, "muted")._replace(align="centre", leading=1.28)
            caption, x = style.evenly(figure.caption, type, cell)
            nodes.append(caption.at(room.x + x, tall + 0.45 * style.em))
            height = max(height, tall + 0.45 * style.em + caption.height)
    return Strip(height, tuple(nodes))


def _mark(right: bool, figure: Box, room: Box, style: Style) -> list[Node]:
    """A tick or a cross on the figure's upper corner: the shape tells, so the colour need not."""
    radius = 0.8 * style.em
    x = figure.right - radius / 3  # in Arabic too: figures are not mirrored, and leave this corner free
    x, y = max(room.x + radius, min(x, room.right - radius)), figure.y + radius / 2

    def at(across: float, down: float) -> Point:
        return x + across * radius, y + down * radius

    tick = polyline((at(-0.45, 0.02), at(-0.12, 0.36), at(0.46, -0.32)))
    cross = line(at(-0.35, -0.35), at(0.35, 0.35)) + line(at(-0.35, 0.35), at(0.35, -0.35))
    return [
        Shape(circle((x, y), radius), Paint(style.colour("green" if right else "red"), WHITE, 0.45)),
        Shape(tick if right else cross, Paint(stroke=WHITE, width=0.24 * radius, cap="round")),
    ]
