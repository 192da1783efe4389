"""A drawing as a scene: vectors, with a bitmap only for what they cannot show."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from generator.core.errors import InputError, Position, bad_input, message
from generator.core.geometry import Box
from generator.draw.drawings.paints import NeedsWhole
from generator.draw.drawings.state import State
from generator.draw.drawings.values import Inexact, length, view_box, viewing
from generator.draw.drawings.vectors import Gap, Walk
from generator.scene.nodes import IDENTITY, Colour, Group, Node, Paint, Scene, Shape, Stamp
from generator.scene.shapes import fitted_box, rectangle, stamped
from generator.spec.images.svg import Drawing

_BLACK = "#000000"
_LEAST_SIDE = 42  # mm, so that a larger use of the same drawing seldom needs another copy
_MOST_ENLARGED = 2  # times: a bitmap then has 300 dpi
_UNSIZED = (100, 100)  # the viewport of a drawing that states no size
_EM = 16  # pixels
_SMALLEST, _LARGEST = 1e-6, 1e9  # sides of a drawing, in pixels


def drawing_scene(
    drawing: Drawing, colour: Colour = _BLACK, side: float = _LEAST_SIDE, fonts: tuple[Path, ...] = ()
) -> Scene:
    """The drawing, `side` mm on its longer side, with `colour` for its `currentColor`."""
    return Sketch(drawing, colour, fonts).scene(side)


class Sketch:
    """A drawing's vectors, before its size on paper is known."""

    def __init__(self, drawing: Drawing, colour: Colour, fonts: tuple[Path, ...]) -> None:
        self._drawing, self._colour, self._fonts = drawing, colour, fonts
        root = drawing.root
        top = Element("g", {name: value for name, value in root.items() if name != "transform"})
        top.extend(root)
        start = State(IDENTITY, _UNSIZED, {"color": colour})
        view, size = view_box(root.attrib), _size(root)
        measured = size or _extent(drawing, top, start)
        width, height = measured or _proportions(drawing, fonts)
        if not (_SMALLEST < width < _LARGEST and _SMALLEST < height < _LARGEST):
            raise bad_input(
                "picture.svg-no-size", Position(drawing.file), advice=message("picture.save-plain-svg")
            )
        if view:  # its own units, as far as the proportions allow
            scale = viewing(view, Box(0, 0, width, height), {})[0]
            width, height = width / scale, height / scale
        # Between 100 and 1,000 across: three decimals are then fine enough, and round numbers stay short.
        zoom = 10 ** (2 - math.floor(math.log10(max(width, height))))
        self.canvas = Box(0, 0, width * zoom, height * zoom)
        matrix = viewing(view, self.canvas, root.attrib) if view else (zoom, 0, 0, zoom, 0, 0)
        start = start._replace(matrix=matrix, viewport=view[2:] if view else size or _UNSIZED)
        self._whole = Gap(top if measured else root, start, "whole")
        walk = Walk(drawing, self.canvas, start)
        try:
            if drawing.blends or not measured:
                raise NeedsWhole("blend mode" if measured else "no size")
            self._nodes: list[Any] = walk.nodes(top, start)
            self.gaps = walk.gaps
        except NeedsWhole as error:
            self._nodes = self.gaps = [self._whole._replace(reason=str(error))]
        self._ground: list[Node] = []
        if (ground := root.get("background-color", "")).startswith("#"):
            fill, opacity = start.ink(ground)
            self._ground.append(Shape(rectangle(self.canvas), Paint(fill, opacity=opacity)))

    def scene(self, side: float) -> Scene:
        drawing, canvas, fonts, nodes = self._drawing, self.canvas, self._fonts, tuple(self._nodes)
        if drawing.words:
            from generator.text.style import TextStyle
            from generator.text.typesetter import Typesetter

            Typesetter(fonts=fonts).width(drawing.words, TextStyle())  # refuses a missing glyph
        if self.gaps:
            from generator.draw.drawings.bitmaps import Rasteriser

            nodes = Rasteriser(drawing, canvas, self._colour, side, fonts).filled(nodes, self._whole)
        scale = side / max(canvas.width, canvas.height)
        art = Group((*self._ground, *nodes), (scale, 0, 0, scale, 0, 0), rectangle(canvas))
        return Scene(canvas.width * scale, canvas.height * scale, (art,))


class Drawings:
    """The drawings of one job. Each is made once, however often it is used."""

    def __init__(self, fonts: tuple[Path, ...] = ()) -> None:
        self._fonts = fonts
        # Each scene, and whether it has bitmaps.
        self._made: dict[tuple[str, bytes], tuple[Scene, bool] | InputError] = {}

    def stamp(self, drawing: Drawing, box: Box, fit: str) -> Stamp:
        """Covering the box, so to be clipped, or contained in it."""
        made = self._made.get(key := (drawing.file, drawing.digest))
        if isinstance(made, InputError):
            raise made
        if made:
            scene, has_bitmaps = made
            placed = fitted_box(scene.width, scene.height, box, fit)
            if not has_bitmaps or placed.width <= _MOST_ENLARGED * scene.width:
                return stamped(scene, placed)
        try:
            sketch = Sketch(drawing, _BLACK, self._fonts)
            placed = fitted_box(sketch.canvas.width, sketch.canvas.height, box, fit)
            scene = sketch.scene(max(placed.width, placed.height, _LEAST_SIDE))
        except InputError as error:
            self._made[key] = error
            raise
        self._made[key] = scene, bool(sketch.gaps)
        return stamped(scene, placed)


def _size(root: Element) -> tuple[float, float] | None:
    width, height = _stated(root.get("width", "")), _stated(root.get("height", ""))
    if width is not None and height is not None:
        return width, height
    view = view_box(root.attrib)
    return (view.width, view.height) if view else None


def _stated(text: str) -> float | None:
    with suppress(Inexact):
        if not text.endswith("%"):
            return length(text[:-2]) * _EM if text.endswith("em") else length(text)
    return None


def _extent(drawing: Drawing, top: Element, start: State) -> tuple[float, float] | None:
    """A drawing that states no size reaches from the origin to the end of its art."""
    walk = Walk(drawing, Box(0, 0, *_UNSIZED), start)
    with suppress(Inexact, NeedsWhole):
        walk.nodes(top, start)
        box = walk.box(start)
        return (box.right, box.bottom) if min(box.right, box.bottom) > 0 else _UNSIZED
    return None


def _proportions(drawing: Drawing, fonts: tuple[Path, ...]) -> tuple[float, float]:
    from generator.draw.drawings.bitmaps import proportions

    return proportions(drawing, fonts)
