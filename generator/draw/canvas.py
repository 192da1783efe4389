"""A drawing in the making. It is written left to right, and mirrored for scripts that are not."""

from collections.abc import Iterable

from generator.core.geometry import Box, Point
from generator.draw.context import Context, Size
from generator.scene.nodes import Node, Outline, Paint, Scene, Shape
from generator.scene.shapes import compound, line, rectangle, stamped
from generator.text.style import Anchor, TextStyle, VerticalAlign

_OPPOSITE: dict[Anchor, Anchor] = {"left": "right", "centre": "centre", "right": "left"}
_CORNER = 1.8  # mm, for a theme without the space `corner`


class Canvas:
    def __init__(self, context: Context, width: float, height: float, *, mirrors: bool = True) -> None:
        """Without `mirrors`, it keeps its left and right in every language, as a map must."""
        self.context = context
        self.box = Box(0, 0, width, height)
        self._mirrored = mirrors and context.rtl
        self._nodes: list[Node] = []

    def scene(self) -> Scene:
        return Scene(self.box.width, self.box.height, tuple(self._nodes))

    def add(self, *nodes: Node) -> None:
        """Ready-made nodes, such as clipped groups. They are not mirrored."""
        self._nodes += nodes

    def shape(self, outline: Outline, paint: Paint) -> None:
        if self._mirrored:
            outline = tuple((verb, self._coordinates(values)) for verb, values in outline)
        if outline:
            self._nodes.append(Shape(outline, paint))

    def panel(
        self,
        box: Box,
        fill: str | None,
        stroke: str | None = None,
        width: Size | None = None,
        radius: float | None = None,
    ) -> None:
        if radius is None:
            radius = self.context.theme.spaces.get("corner", _CORNER)
        self.shape(rectangle(box, radius), self.context.paint(fill, stroke, width))

    def lines(self, ends: Iterable[tuple[Point, Point]], colour: str, width: Size = "hair") -> None:
        outline = compound(line(start, end) for start, end in ends)
        self.shape(outline, self.context.paint(None, colour, width))

    def place(self, scene: Scene, box: Box) -> None:
        """Art, as large as the box holds. It keeps its own left and right, wherever it is put."""
        self._nodes.append(stamped(scene, self._box(box)))

    def put(self, scene: Scene, x: float, y: float) -> None:
        """Art at its own size."""
        self.place(scene, Box(x, y, scene.width, scene.height))

    def icon(self, name: str, box: Box, colour: str = "ink") -> None:
        self.place(self.context.icon(name, colour), box)

    def label(self, text: str, style: TextStyle, at: Point, anchor: Anchor = "centre") -> None:
        """One line, with the middle of its capitals at that point."""
        x, y = at
        anchor = _OPPOSITE[anchor] if self._mirrored else anchor
        self._nodes.append(self.context.setter.label(text, style, self._x(x), y, anchor))

    def number(self, value: int, style: TextStyle, at: Point, anchor: Anchor = "centre") -> None:
        self.label(self.context.words.number(value), style, at, anchor)

    def fit(
        self,
        text: str,
        style: TextStyle,
        box: Box,
        shrink: float | None = None,
        valign: VerticalAlign = "middle",
    ) -> None:
        """Text within a box. It may shrink to the share `shrink` of its size."""
        defaults = self.context.defaults
        least = max(style.size * (defaults.shrink if shrink is None else shrink), defaults.smallest)
        self._nodes.append(self.context.setter.fit(text, style, self._box(box), least, valign))

    def paragraph(self, text: str, style: TextStyle, box: Box) -> float:
        """Text from the top of a box, as long as it needs. Gives its height."""
        block = self.context.setter.block(text, style, box.width)
        self._nodes.append(block.at(self._box(box).x, box.y))
        return block.height

    def _x(self, x: float) -> float:
        return self.box.width - x if self._mirrored else x

    def _box(self, box: Box) -> Box:
        return box.mirrored(self.box) if self._mirrored else box

    def _coordinates(self, values: tuple[float, ...]) -> tuple[float, ...]:
        """They are x and y in turn."""
        return tuple(value if index % 2 else self._x(value) for index, value in enumerate(values))
