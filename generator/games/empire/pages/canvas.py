"""Drawing in the game's look. Layouts are written left to right, and mirrored for scripts that are not."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from generator.core.geometry import Box, Point
from generator.core.options import PrintOptions
from generator.draw.look import Look
from generator.i18n.catalogue import Catalogue, open_catalogue
from generator.scene.nodes import Node, Outline, Paint, Scene, Shape
from generator.scene.place import stamped
from generator.scene.shapes import circle, line, rectangle
from generator.spec.theme import bundled_theme
from generator.text.style import Anchor, TextStyle, VerticalAlign
from generator.text.typesetter import Typesetter

_SMALLEST_TYPE = 1.7  # mm: what cannot be read is better an error
_OPPOSITE: dict[Anchor, Anchor] = {"left": "right", "centre": "centre", "right": "left"}


@dataclass(frozen=True, eq=False)
class Press:
    """The look, the words and the typesetter of one print job."""

    options: PrintOptions
    look: Look
    words: Catalogue
    setter: Typesetter

    @classmethod
    def of(cls, options: PrintOptions) -> "Press":
        look = Look(bundled_theme("empire/theme.yaml"), options)
        words = open_catalogue("empire", options)
        return cls(options, look, words, look.typesetter(words.lang))

    def style(self, size: str | float, colour: str = "ink", font: str = "body", **more: Any) -> TextStyle:
        """`size` is a name in the theme, or millimetres."""
        return TextStyle(
            family=self.look.font(font),
            size=self.look.size(size) if isinstance(size, str) else size,
            colour=self.look.colour(colour),
            **{"bold": font == "heading", "leading": 1.22, **more},
        )

    def paint(self, fill: str | None, stroke: str | None = None, width: str | float = "thin") -> Paint:
        colours = [self.look.colour(name) if name else None for name in (fill, stroke)]
        return Paint(colours[0], colours[1], self.look.line(width) if isinstance(width, str) else width)

    def height(self, text: str, style: TextStyle, width: float) -> float:
        return self.setter.block(text, style, width).height


class Canvas:
    def __init__(self, press: Press, width: float, height: float, *, mirrors: bool = True) -> None:
        self.press = press
        self.box = Box(0, 0, width, height)
        self._mirrored = mirrors and press.words.rtl
        self._nodes: list[Node] = []

    def scene(self) -> Scene:
        return Scene(self.box.width, self.box.height, tuple(self._nodes))

    def shape(self, outline: Outline, paint: Paint) -> None:
        if self._mirrored:
            outline = tuple(
                (verb, tuple(value if index % 2 else self._x(value) for index, value in enumerate(values)))
                for verb, values in outline
            )
        if outline:
            self._nodes.append(Shape(outline, paint))

    def panel(
        self, box: Box, fill: str | None, stroke: str | None = None, width: str | float = "thin"
    ) -> None:
        self.shape(rectangle(box, self.press.look.space("corner")), self.press.paint(fill, stroke, width))

    def lines(self, ends: Iterable[tuple[Point, Point]], colour: str, width: str | float = "hair") -> None:
        self.shape(
            tuple(part for pair in ends for part in line(*pair)), self.press.paint(None, colour, width)
        )

    def place(self, scene: Scene, box: Box) -> None:
        """Art keeps its own left and right, wherever it is put."""
        self._nodes.append(stamped(scene, self._box(box)))

    def put(self, scene: Scene, x: float, y: float) -> None:
        self.place(scene, Box(x, y, scene.width, scene.height))

    def icon(self, name: str, box: Box) -> None:
        self.place(self.press.look.icon(name), box)

    def label(self, text: str, style: TextStyle, at: Point, anchor: Anchor = "centre") -> None:
        anchor = _OPPOSITE[anchor] if self._mirrored else anchor
        self._nodes.append(self.press.setter.label(text, style, self._x(at[0]), at[1], anchor))

    def fit(
        self, text: str, style: TextStyle, box: Box, least: float = 0.72, valign: VerticalAlign = "middle"
    ) -> None:
        """Text within a box. It may shrink to the share `least` of its size."""
        smallest = max(style.size * least, _SMALLEST_TYPE)
        self._nodes.append(self.press.setter.fit(text, style, self._box(box), smallest, valign))

    def paragraph(self, text: str, style: TextStyle, box: Box) -> float:
        """Text from the top of a box, as long as it needs. Gives its height."""
        block = self.press.setter.block(text, style, box.width)
        self._nodes.append(block.at(self._box(box).x, box.y))
        return block.height

    def numbered(self, number: int, centre: Point, radius: float) -> None:
        saver = self.press.look.saver
        self.shape(
            circle(centre, radius), self.press.paint(None, "accent") if saver else self.press.paint("accent")
        )
        style = self.press.style(radius * 1.35, "ink" if saver else "paper", "figures", bold=True)
        self.label(self.press.words.number(number), style, centre)

    def _x(self, x: float) -> float:
        return self.box.width - x if self._mirrored else x

    def _box(self, box: Box) -> Box:
        return box.mirrored(self.box) if self._mirrored else box
