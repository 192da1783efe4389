"""Strips: the slices of a column that a page break never cuts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from generator.core.errors import Position
from generator.core.geometry import Box
from generator.scene.nodes import Colour, Group, Node, Paint, Shape
from generator.scene.place import shift
from generator.scene.shapes import rectangle

_PANEL_RADIUS = 1.6
_BAR = 1.1


class Panel(NamedTuple):
    """A tint behind neighbouring strips, with a bar down one edge. Drawn anew in each column."""

    owner: object
    x: float
    width: float
    paint: Paint
    bar: Colour
    bar_right: bool

    def drawn(self, top: float, bottom: float) -> Node:
        box = Box(self.x, top, self.width, bottom - top)
        bar = box._replace(width=_BAR)
        edge = Shape(rectangle(bar.mirrored(box) if self.bar_right else bar), Paint(self.bar))
        outline = rectangle(box, _PANEL_RADIUS)
        return Group((Shape(outline, self.paint), Group((edge,), clip=outline)))


class Anchor(NamedTuple):
    title: str
    level: int


@dataclass(frozen=True, slots=True)
class Strip:
    height: float
    nodes: tuple[Node, ...] = ()
    gap: float = 0  # above it, except at the head of a column
    keep: bool = False  # stays in one column with the next strip
    reserve: float = 0  # must be free below it
    panels: tuple[Panel, ...] = ()
    header: "Strip | None" = None  # repeated above it, if it begins a column
    anchor: Anchor | None = None
    where: Position | None = None

    def moved(self, dx: float) -> "Strip":
        panels = tuple(panel._replace(x=panel.x + dx) for panel in self.panels)
        header = self.header and self.header.moved(dx)
        return replace(self, nodes=(Group(self.nodes, shift(dx, 0)),), panels=panels, header=header)


# The strips of one paragraph, step or table row. Two languages are aligned unit by unit.
Unit = list[Strip]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - strips[0].gap if strips else 0


def tops(strips: Sequence[Strip], stretch: float = 1) -> list[float]:
    found, y = [], 0.0
    for index, strip in enumerate(strips):
        y += strip.gap * stretch if index else 0
        found.append(y)
        y += strip.height
    return found


def painted(strips: Sequence[Strip], ys: Sequence[float]) -> tuple[Node, ...]:
    spans: dict[Panel, tuple[float, float]] = {}
    for strip, y in zip(strips, ys, strict=True):
        for panel in strip.panels:
            spans[panel] = spans.get(panel, (y, y))[0], y + strip.height
    behind = (panel.drawn(*span) for panel, span in spans.items())
    return (*behind, *(Group(strip.nodes, shift(0, y)) for strip, y in zip(strips, ys, strict=True)))


def stacked(strips: Sequence[Strip]) -> Strip:
    """The strips as one, which no break can part."""
    nodes = painted(strips, tops(strips))
    return replace(strips[0], height=height_of(strips), nodes=nodes, keep=strips[-1].keep, panels=())


def abreast(one: Strip, other: Strip) -> Strip:
    return replace(
        one,
        height=max(one.height, other.height),
        nodes=one.nodes + other.nodes,
        gap=max(one.gap, other.gap),
        keep=one.keep or other.keep,
        panels=one.panels + other.panels,
        header=one.header and other.header and abreast(one.header, other.header),
    )


def paired(one: Unit, other: Unit, tallest: float) -> Unit:
    """Two units that begin level. Long ones go line by line, so that a page can end among them."""
    if max(height_of(one), height_of(other)) <= tallest:
        return [abreast(stacked(one), stacked(other))]
    return [abreast(*pair) for pair in zip_longest(one, other, fillvalue=Strip(0))]
