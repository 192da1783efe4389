"""The shapes that a piece and its parts can have, and how they reach into the bleed."""

from typing import NamedTuple

from generator.core.geometry import Box
from generator.scene.document import Cut
from generator.scene.nodes import Group, Outline, Paint, Scene, Shape
from generator.scene.shapes import ellipse, hexagon, polygon, rectangle

_TOUCHING = 0.01
_EDGE = Paint(stroke="#5a6872", width=0.25)


class Blank(NamedTuple):
    """The piece before anything is on it."""

    box: Box
    cut: Cut
    bleed: float

    def fitted(self, shape: str, box: Box, radius: float) -> tuple[Box, Outline]:
        """A part's box and outline. Where a square-cornered one touches the cut, it goes on past it."""
        if shape == "piece" and self.cut != "rectangle":
            inset = min(self.box.width, self.box.height) - min(box.width, box.height)
            growth = self.bleed if inset < _TOUCHING else -inset / 2
            box = self._grown(Box.around(box.centre, self.box.width, self.box.height), growth)
            return box, shape_outline(self.cut, box)
        if shape in ("rectangle", "piece") and not radius:
            box = self._bled(box)
        elif shape == "circle":
            diameter = min(box.width, box.height)
            box = Box.around(box.centre, diameter, diameter)
        return box, shape_outline(shape, box, radius)

    def _bled(self, box: Box) -> Box:
        width, height = self.box.width, self.box.height
        left = -self.bleed if box.x < _TOUCHING else box.x
        top = -self.bleed if box.y < _TOUCHING else box.y
        right = width + self.bleed if box.right > width - _TOUCHING else box.right
        bottom = height + self.bleed if box.bottom > height - _TOUCHING else box.bottom
        return Box(left, top, right - left, bottom - top)

    def _grown(self, box: Box, by: float) -> Box:
        """For a disc or a hexagon."""
        scale = 1 + 2 * by / min(box.width, box.height)  # which moves every side of a hexagon alike
        return Box.around(box.centre, box.width * scale, box.height * scale)


def shape_outline(shape: str, box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x, y = box.centre
    if shape == "circle":
        return ellipse(box)
    if shape == "hexagon":
        return hexagon(box)
    if shape == "diamond":
        return polygon(((x, top), (right, y), (x, bottom), (left, y)))
    if shape == "banner":
        tip = min(box.height * 0.4, box.width / 4)
        upper = ((left, y), (left + tip, top), (right - tip, top))
        return polygon((*upper, (right, y), (right - tip, bottom), (left + tip, bottom)))
    if shape == "shield":
        low, pull = top + box.height * 0.8, box.width * 0.25
        return (
            ("M", (left, top)),
            ("L", (right, top)),
            ("L", (right, y)),
            ("C", (right, low, x + pull, bottom - box.height * 0.08, x, bottom)),
            ("C", (x - pull, bottom - box.height * 0.08, left, low, left, y)),
            ("Z", ()),
        )
    return rectangle(box, radius)


def cut_out(scene: Scene, cut: Cut = "rectangle") -> Scene:
    """A piece as it looks once it is cut out, for a rule sheet."""
    outline = shape_outline(cut, scene.box, min(3, min(scene.width, scene.height) / 20))
    nodes = Shape(outline, Paint("#ffffff")), Group(scene.nodes, clip=outline), Shape(outline, _EDGE)
    return Scene(scene.width, scene.height, nodes)
