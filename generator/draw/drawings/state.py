"""What an element gets from those around it."""

import math
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from generator.core.geometry import Box
from generator.draw.drawings.values import Inexact, length
from generator.scene.nodes import Colour, Matrix
from generator.scene.shapes import then
from generator.spec.images.svg_styles import INHERITED, MARKERS

_ACROSS = ("x", "cx", "fx", "rx", "x1", "x2", "width")
_DOWN = ("y", "cy", "fy", "ry", "y1", "y2", "height")
_MORE_THAN_A_FILL = frozenset(("stroke", "fill-opacity", "fill-rule", "visibility", *MARKERS))
_MOST_LAYERS = 12  # PDF viewers give up on forms that are nested much deeper
_LUMINANCE = (0.2125, 0.7154, 0.0721)  # of red, green and blue, in a mask


class State(NamedTuple):
    matrix: Matrix  # to the drawing's own coordinates, in which every node is given
    viewport: tuple[float, float]
    style: dict[str, str]
    ancestors: tuple[Element, ...] = ()
    role: Literal["art", "clip", "luminance", "alpha"] = "art"  # the last two are sorts of mask
    layers: int = 0  # the clips, masks and fades that it is in

    @property
    def is_plain(self) -> bool:
        """Whether a shape in it has a fill and no more."""
        return self.role == "art" and _MORE_THAN_A_FILL.isdisjoint(self.style)

    def inside(self, element: Element) -> "State":
        own = {name: value for name, value in element.items() if name in INHERITED}
        matrix, viewport, style, ancestors, role, layers = self
        return State(matrix, viewport, style | own, (*ancestors, element), role, layers)

    def moved(self, matrix: Matrix) -> "State":
        return self._replace(matrix=then(matrix, self.matrix))

    def deeper(self) -> "State":
        if self.layers >= _MOST_LAYERS:
            raise Inexact("layers")
        return self._replace(layers=self.layers + 1)

    def length(self, name: str, text: str) -> float:
        """The value of the attribute `name`, in user units."""
        width, height = self.viewport
        if name in _ACROSS or name in _DOWN:
            return length(text, width if name in _ACROSS else height)
        return length(text, math.hypot(width, height) / math.sqrt(2))

    def lengths(self, element: Element, *names: str) -> list[float]:
        return [self.length(name, element.get(name, "0")) for name in names]

    def box(self, attributes: dict[str, str], start: str, size: str) -> Box:
        """`start` and `size` stand for what is not given."""
        defaults = zip(Box._fields, (start, start, size, size), strict=True)
        return Box(*(self.length(name, attributes.get(name, default)) for name, default in defaults))

    def ink(self, value: str) -> tuple[Colour, float]:
        """A colour and its opacity."""
        if value == "currentColor":
            value = self.style["color"]
        colour, alpha = value[:7], int(value[7:] or "ff", 16) / 255
        if self.role == "art":
            return colour, alpha
        if self.role != "luminance":
            return "#ffffff", alpha
        channels = zip(bytes.fromhex(colour[1:]), _LUMINANCE, strict=True)
        return grey(sum(channel * weight for channel, weight in channels) / 255), alpha


def grey(lightness: float) -> Colour:
    return "#" + f"{round(255 * lightness):02x}" * 3
