"""A shape's fill and stroke, as nodes."""

import math
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from generator.core.geometry import Box
from generator.draw.drawings.gradients import GRADIENTS, Ink, gradient_ink
from generator.draw.drawings.outlines import has_dots, transformed, with_area
from generator.draw.drawings.state import State
from generator.draw.drawings.values import Inexact, determinant, length, share
from generator.scene.nodes import Group, Matrix, Node, Outline, Paint, Scene, Shape, Stamp
from generator.scene.shapes import inverse, rectangle, then
from generator.scene.svg_path import FARTHEST
from generator.spec.images.svg import Drawing

_ROUND_ENOUGH = 1e-3  # how far a pen may be from a circle, and be drawn as one
_DOT = 0.002  # a dash of no length, which viewers would each lengthen in their own way
_LEAST_DASHES = 0.05  # the period, in the drawing's coordinates


class NeedsWhole(Exception):
    """No part of the drawing can be left to resvg by itself."""


class Painter:
    def __init__(self, drawing: Drawing, canvas: Box, start: State) -> None:
        self._drawing, self._canvas, self._start = drawing, canvas, start
        self.stops = 0  # of all the gradients so far
        self._states: dict[Element, State] = {}

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self._drawing.root.iter() for child in parent}

    def state_at(self, element: Element) -> State:
        """A definition inherits from where it is written, not from where it is used."""
        if element not in self._states:
            around = self.state_at(self._parents[element]) if element in self._parents else self._start
            self._states[element] = around.inside(element)
        return self._states[element]

    def painted(self, outline: Outline, placed: Outline, state: State) -> list[Node]:
        """`outline` is in user units, and `placed` is the same in the drawing's coordinates."""
        style, area = state.style, with_area(placed)
        if state.role == "clip":
            return [Shape(area, Paint("#ffffff", even_odd=style.get("clip-rule") == "evenodd"))]
        fills: list[Node] = []
        if area and (ink := self._ink("fill", style.get("fill", "#000000"), outline, 0, state)):
            even_odd = style.get("fill-rule") == "evenodd"
            paint = Paint(ink.colour, opacity=ink.opacity, even_odd=even_odd, gradient=ink.gradient)
            fills = self._faded(Shape(area, paint), ink)
        if style.get("stroke", "none") == "none":
            return fills
        strokes = self._stroked(outline, placed, state)
        order = [*style.get("paint-order", "").split(), "fill", "stroke"]
        if order.index("stroke") < order.index("fill"):
            return strokes + fills
        match fills + strokes:
            case Shape(_, fill), Shape(_, stroke) if area is placed and _is_flat(fill) and _is_flat(stroke):
                return [Shape(placed, stroke._replace(fill=fill.fill, even_odd=fill.even_odd))]
        return fills + strokes

    def layer(self, nodes: list[Node], opacity: float = 1, mask: Sequence[Node] | None = None) -> list[Node]:
        """The nodes, faded or masked as one."""
        if not nodes or (opacity == 1 and mask is None):
            return nodes
        match nodes:
            case [Shape(outline, paint)] if mask is None and not (paint.fill and paint.stroke):
                return [Shape(outline, paint._replace(opacity=paint.opacity * opacity))]
        size = self._canvas.width, self._canvas.height
        stencil = None if mask is None else tuple(mask)
        return [Stamp(Scene(*size, tuple(nodes), opacity=opacity, mask=stencil))]

    def _faded(self, node: Node, ink: Ink) -> list[Node]:
        if not ink.fading:
            return [node]
        return self.layer(
            [node], mask=[Shape(rectangle(self._canvas), Paint("#808080", gradient=ink.fading))]
        )

    def _ink(self, name: str, value: str, outline: Outline, margin: float, state: State) -> Ink | None:
        ink = None
        if value.startswith("url("):
            link, _, fallback = value.removeprefix("url(").partition(")")
            server, value = self._drawing.by_id.get(link), fallback.strip() or "none"
            if server is not None and server.tag not in GRADIENTS:
                raise Inexact(server.tag)
            if server is not None:
                ink = gradient_ink(server, self._drawing.by_id, self.state_at, outline, margin, state)
                self.stops += len(ink.gradient.stops) if ink and ink.gradient else len(server)
        if value.startswith("context-"):
            raise NeedsWhole(value)
        if not ink and value == "none":
            return None
        ink = ink or Ink(*state.ink(value))
        if opacity := state.style.get(f"{name}-opacity"):
            ink = ink._replace(opacity=ink.opacity * share(opacity))
        return ink if ink.opacity else None

    def _stroked(self, outline: Outline, placed: Outline, state: State) -> list[Node]:
        scale = math.sqrt(abs(determinant(state.matrix)))
        pen = _pen(state, scale)
        reach = pen.width / scale * (pen.miter if pen.join == "miter" else 2) / 2
        if pen.width <= 0 or not (ink := self._ink("stroke", state.style["stroke"], outline, reach, state)):
            return []
        if pen.cap == "square" and has_dots(placed):  # PDF draws nothing there
            raise Inexact("square dots")
        paint = pen._replace(stroke=ink.colour, opacity=ink.opacity, gradient=ink.gradient)
        a, b, c, d = (value / scale for value in state.matrix[:4])
        if abs(a * c + b * d) + abs(a * a + b * b - 1) < _ROUND_ENOUGH:
            return self._faded(Shape(placed, paint), ink)
        squeeze: Matrix = (a, b, c, d, 0, 0)  # the pen is squeezed with the shape
        back = inverse(squeeze)
        if ink.gradient:
            paint = paint._replace(gradient=ink.gradient._replace(matrix=then(ink.gradient.matrix, back)))
        return self._faded(Group((Shape(transformed(placed, back), paint),), squeeze), ink)


def _is_flat(paint: Paint) -> bool:
    return paint.opacity == 1 and not paint.gradient


def _pen(state: State, scale: float) -> Paint:
    style = state.style

    def scaled(text: str) -> float:
        return state.length("stroke", text) * scale

    cap: Any = style.get("stroke-linecap", "butt")
    join: Any = style.get("stroke-linejoin", "miter")
    width, miter = scaled(style.get("stroke-width", "1")), max(length(style.get("stroke-miterlimit", "4")), 1)
    if (
        cap not in ("butt", "round", "square")
        or join not in ("miter", "round", "bevel")
        or not width < FARTHEST
    ):
        raise Inexact("pen")
    pen = Paint(width=width, cap=cap, join=join, miter=min(miter, FARTHEST))
    dashes = [
        scaled(text) for text in re.findall(r"[^\s,]+", style.get("stroke-dasharray", "")) if text != "none"
    ]
    if not any(dashes) or min(dashes) < 0:
        return pen
    if len(dashes) % 2:
        dashes *= 2
    if not _LEAST_DASHES < sum(dashes) < FARTHEST or min(dashes[1::2]) <= _DOT:
        raise Inexact("dashes")
    for index in range(0, len(dashes), 2):
        if dashes[index] < _DOT and cap != "butt":
            dashes[index : index + 2] = _DOT, dashes[index] + dashes[index + 1] - _DOT
    offset = scaled(style.get("stroke-dashoffset", "0")) % sum(dashes)
    return pen._replace(dash=tuple(dashes), dash_offset=offset)
