"""The walk through an SVG's tree. It leaves a `Gap` for each element that it cannot draw exactly."""

from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator.core import limits
from generator.core.errors import Position
from generator.core.geometry import Box
from generator.draw.drawings.outlines import bounds, outline_of, transformed, with_area
from generator.draw.drawings.paints import NeedsWhole, Painter
from generator.draw.drawings.state import State
from generator.draw.drawings.stencils import CLIPPING, Stencils, cut
from generator.draw.drawings.values import (
    Inexact,
    determinant,
    share,
    transform,
    view_box,
    viewing,
)
from generator.scene.nodes import Bitmap, Colour, Group, Node, Outline, Paint, Picture, Shape
from generator.scene.shapes import inverse, rectangle, shift, then
from generator.scene.svg_path import readable_part
from generator.spec.images.svg import CONTAINERS, GRAPHICS, Drawing
from generator.spec.images.svg_styles import MARKERS

_DRAWN = GRAPHICS | CONTAINERS
_LEFT_TO_RESVG = frozenset(("filter", "transform-origin", "systemLanguage", "requiredFeatures"))
_BARE = frozenset(("d", "fill", "id", "class"))
_EFFECTS = frozenset(("opacity", "clip-path", "mask"))
_MOST_SEGMENTS = 500_000  # beyond these a bitmap is smaller, and prints sooner
_MOST_GAPS = 2000
_LEAST_PICTURE_PIXELS = 10_000  # a smaller picture would be blocks in some viewers, and a blur in others
_MOST_PICTURE_PIXELS = 4_000_000  # a larger picture is scaled to what prints, by resvg


class Gap(NamedTuple):
    element: Element
    state: State  # of its parent
    reason: str


class Walk:
    def __init__(self, drawing: Drawing, canvas: Box, start: State) -> None:
        self._drawing, self._painter = drawing, Painter(drawing, canvas, start)
        self._stencils = Stencils(self, self._painter, drawing.by_id)
        self._bitmaps = {
            image: Bitmap(raster.data, raster.format, raster.width, raster.height)
            for image, raster in drawing.rasters.items()
        }
        self.gaps: list[Gap] = []
        self._visits = self._segments = 0
        self.geometry: list[Outline | None] = []  # of all that is drawn so far; None for a gap

    def nodes(self, element: Element, state: State) -> list[Any]:
        """Nodes and gaps."""
        self._visits += 1
        if self._visits > limits.SVG_ELEMENTS.most:
            raise limits.SVG_ELEMENTS.refusal(Position(self._drawing.file))
        if self._segments + self._painter.stops > _MOST_SEGMENTS or len(self.gaps) > _MOST_GAPS:
            raise NeedsWhole("size")
        try:
            if element.tag == "path" and state.is_plain and _BARE.issuperset(element.attrib):
                fill = element.get("fill") or state.style.get("fill", "#000000")
                if len(fill) == len("#rrggbb") and fill[0] == "#":
                    return self._bare_path(element, fill, state)
            if not _is_drawn(element):
                return []
            return self._element(element, state.inside(element))
        except (Inexact, ValueError, ArithmeticError) as error:
            if state.role != "art":
                raise
            if _takes_paint_from_use(element, state):
                raise NeedsWhole("context paint") from None
            self.geometry.append(None)
            self.gaps.append(Gap(element, state, str(error)))
            return self.gaps[-1:]

    def box(self, state: State, since: int = 0) -> Box:
        """Around the shapes that are drawn so far, in the user units of `state`."""
        outlines, back = self.geometry[since:], inverse(state.matrix)
        if None in outlines:
            raise Inexact("bounds")
        return bounds(transformed(outline, back) for outline in outlines if outline)

    def _element(self, element: Element, state: State) -> list[Node]:
        attributes = element.attrib
        if not _LEFT_TO_RESVG.isdisjoint(attributes):
            for name in sorted(_LEFT_TO_RESVG):
                if attributes.get(name, "none") != "none":
                    raise Inexact(name)
        if "transform" in attributes:
            state = state.moved(transform(attributes["transform"]))
        if element.tag == "use":
            state = state.moved(shift(*state.lengths(element, "x", "y")))
        if not determinant(state.matrix):
            return []
        if _EFFECTS.isdisjoint(attributes):
            return self._content(element, state)
        opacity = 1 if state.role == "clip" else share(attributes.get("opacity", "1"))
        if opacity < 1 or any(attributes.get(name, "none") != "none" for name in ("clip-path", "mask")):
            state = state.deeper()
        since = len(self.geometry)
        nodes = self._content(element, state)  # even if unseen, it counts in its group's box
        return (
            self._painter.layer(self._stencils.masked(nodes, element, state, since), opacity)
            if opacity
            else []
        )

    def _content(self, element: Element, state: State) -> list[Node]:
        tag = element.tag
        if tag in ("g", "a"):
            return self.children(element, state)
        if tag == "svg":
            return self._viewport(element, {}, state)
        if tag == "switch":
            choices = [child for child in element if child.tag in _DRAWN]
            if any(
                "systemLanguage" in child.attrib or "requiredFeatures" in child.attrib for child in choices
            ):
                raise Inexact("switch")
            chosen = [child for child in choices if "requiredExtensions" not in child.attrib]
            return self.nodes(chosen[0], state) if chosen else []
        if tag == "use":
            return self._use(element, state)
        if tag == "text":
            if "".join(element.itertext()).strip() or element.find(".//tref") is not None:
                raise Inexact("text")
            return []
        return self._image(element, state) if tag == "image" else self._shape(element, state)

    def children(self, element: Element, state: State) -> list[Node]:
        if len(state.ancestors) > limits.SVG_NESTING.most:
            raise Inexact("nesting")
        return [node for child in element for node in self.nodes(child, state)]

    def _use(self, element: Element, state: State) -> list[Node]:
        target = self._drawing.by_id.get(element.get("href", ""))
        if target is None or (state.role == "clip" and target.tag not in CLIPPING):
            return []
        if target.tag not in ("symbol", "svg"):
            return self.nodes(target, state)
        if not (_EFFECTS | _LEFT_TO_RESVG | {"transform"}).isdisjoint(target.attrib):
            raise Inexact("symbol")
        size = {name: value for name, value in element.items() if name in ("width", "height")}
        return self._viewport(target, size, state.inside(target))

    def _viewport(self, element: Element, size: dict[str, str], state: State) -> list[Node]:
        port, view = state.box(element.attrib | size, "0", "100%"), view_box(element.attrib)
        if port.width <= 0 or port.height <= 0:
            return []
        inner = state.moved(viewing(view, port, element.attrib) if view else shift(port.x, port.y))
        inner = inner._replace(viewport=(view or port)[2:])
        if element.get("overflow") in ("visible", "auto"):
            return self.children(element, inner)
        return cut(self.children(element, inner.deeper()), port, state)

    def _shape(self, element: Element, state: State) -> list[Node]:
        style = state.style
        if state.role != "clip" and any(style.get(name, "none") != "none" for name in MARKERS):
            raise Inexact("marker")
        outline = outline_of(element, state)
        placed = transformed(outline, state.matrix)
        self._segments += len(placed)
        self.geometry.append(placed)
        return self._painter.painted(outline, placed, state) if len(placed) > 1 and _is_visible(state) else []

    def _bare_path(self, element: Element, fill: Colour, state: State) -> list[Node]:
        """Most of most drawings, so it has a short way."""
        placed = transformed(readable_part(element.get("d", "")), state.matrix)
        self._segments += len(placed)
        self.geometry.append(placed)
        area = with_area(placed)
        return [Shape(area, Paint(fill))] if area else []

    def _image(self, element: Element, state: State) -> list[Node]:
        bitmap = self._bitmaps.get(element)
        if not bitmap or not _is_visible(state):
            return []
        port, whole = state.box(element.attrib, "0", "0"), Box(0, 0, bitmap.width, bitmap.height)
        plain = _LEAST_PICTURE_PIXELS <= bitmap.width * bitmap.height <= _MOST_PICTURE_PIXELS
        if state.role != "art" or not plain or min(port.width, port.height) <= 0:
            raise Inexact("image")
        matrix = then(viewing(whole, port, element.attrib), state.matrix)
        self.geometry.append(transformed(rectangle(port), state.matrix))
        transformed(rectangle(whole), matrix)  # refuses one that is out of reach
        return cut([Group((Picture(bitmap, whole),), matrix)], port, state)


def _is_drawn(element: Element) -> bool:
    return (
        element.tag in _DRAWN
        and element.get("display") != "none"
        and "requiredExtensions" not in element.attrib
    )


def _takes_paint_from_use(element: Element, state: State) -> bool:
    styles = (state.style, *(inner.attrib for inner in element.iter()))
    paints = (style.get(name, "") for style in styles for name in ("fill", "stroke"))
    return any(up.tag == "use" for up in state.ancestors) and any(p.startswith("context-") for p in paints)


def _is_visible(state: State) -> bool:
    return state.style.get("visibility") not in ("hidden", "collapse")
