"""Clip paths and masks."""

from itertools import combinations
from typing import TYPE_CHECKING
from weakref import proxy
from xml.etree.ElementTree import Element

from generator.core.geometry import Box
from generator.draw.drawings.outlines import bounds, transformed
from generator.draw.drawings.paints import Painter
from generator.draw.drawings.state import State
from generator.draw.drawings.values import Inexact, onto, transform
from generator.scene.nodes import Group, Node, Shape
from generator.scene.shapes import compound, rectangle, then
from generator.spec.images.svg import GRAPHICS
from generator.spec.images.svg_styles import referred

if TYPE_CHECKING:
    from generator.draw.drawings.vectors import Walk

CLIPPING = GRAPHICS - {"image"} | {"use"}
_MOST_CLIP_PARTS = 32  # that are compared with each other, to see if they make one plain clip


class Stencils:
    """`since` is where the element's own outlines begin in the walk's geometry."""

    def __init__(self, walk: "Walk", painter: Painter, by_id: dict[str, Element]) -> None:
        self._walk: Walk = proxy(walk)  # with no cycle, its outlines are freed at once
        self._painter, self._by_id = painter, by_id

    def _linked(self, element: Element, name: str) -> Element | None:
        links = referred(element.get(name, ""))
        return self._by_id.get(links[0]) if links else None

    def masked(self, nodes: list[Node], element: Element, state: State, since: int) -> list[Node]:
        """Through the element's clip path and mask, and through theirs."""
        for name, tag in (("clip-path", "clipPath"), ("mask", "mask")):
            stencil = self._linked(element, name)
            if (
                stencil is None
                or not nodes
                or (name == "mask" and (state.role == "clip" or element.tag == "clipPath"))
            ):
                continue
            if stencil.tag != tag or "transform-origin" in stencil.attrib:
                raise Inexact(name)
            style, drawn = self._painter.state_at(stencil).style, len(self._walk.geometry)
            inner = state._replace(style=style).deeper()
            try:
                nodes = (self._clip if tag == "clipPath" else self._mask)(nodes, stencil, inner, since)
            finally:
                del self._walk.geometry[drawn:]
            nodes = self.masked(nodes, stencil, state.deeper(), since)
        return nodes

    def _clip(self, nodes: list[Node], clip: Element, state: State, since: int) -> list[Node]:
        matrix = transform(clip.get("transform", ""))
        if clip.get("clipPathUnits") == "objectBoundingBox":
            matrix = then(onto(self._walk.box(state, since)), matrix)
        inner = state.moved(matrix)._replace(role="clip")
        shapes = [child for child in clip if child.tag in CLIPPING]
        parts = [node for child in shapes for node in self._walk.nodes(child, inner)]
        plain = [part.outline for part in parts if isinstance(part, Shape) and not part.paint.even_odd]
        if len(plain) == len(parts) <= _MOST_CLIP_PARTS:
            boxes = [bounds([outline]) for outline in plain if len(plain) > 1]
            if not any(a.overlaps(b) for a, b in combinations(boxes, 2)):
                return [Group(tuple(nodes), clip=compound(plain))] if any(plain) else []
        return self._painter.layer(nodes, mask=parts)  # a PDF's clip is one path, with no unions

    def _mask(self, nodes: list[Node], mask: Element, state: State, since: int) -> list[Node]:
        frame, inner = (
            state,
            state._replace(role="alpha" if mask.get("mask-type") == "alpha" else "luminance"),
        )
        if mask.get("maskUnits") != "userSpaceOnUse":
            frame = state.moved(onto(self._walk.box(state, since)))._replace(viewport=(1, 1))
        if mask.get("maskContentUnits") == "objectBoundingBox":
            inner = inner.moved(onto(self._walk.box(state, since)))
        region = frame.box(mask.attrib, "-10%", "120%")
        return cut(self._painter.layer(nodes, mask=self._walk.children(mask, inner)), region, frame)


def cut(nodes: list[Node], box: Box, state: State) -> list[Node]:
    return [Group(tuple(nodes), clip=transformed(rectangle(box), state.matrix))] if nodes else []
