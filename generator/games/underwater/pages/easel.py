"""What every drawing of the kit needs: the look, the words and the type."""

from collections.abc import Sequence

from generator.core.geometry import Box, Point
from generator.core.options import PrintOptions
from generator.draw.look import Look
from generator.games.underwater.model.symbols import Symbol
from generator.i18n.catalogue import open_catalogue
from generator.scene.nodes import Node, Paint, Scene, Shape, Stamp
from generator.scene.place import stamped
from generator.scene.shapes import rectangle
from generator.spec.theme import Theme
from generator.text.style import Align, TextStyle, VerticalAlign

_SHRINKS_TO = 0.62  # of a text's size
_HIGH = 10.0  # a symbol is drawn this tall, and scaled


class Easel:
    def __init__(self, theme: Theme, options: PrintOptions) -> None:
        self.look = Look(theme, options)
        self.words = open_catalogue("underwater", options)
        self.type = self.look.typesetter(self.words.lang)
        self._symbols: dict[Symbol, Scene] = {}
        self._inked: dict[str, Scene] = {}

    def paint(
        self, fill: str | None, stroke: str | None = None, width: float = 0.3, dash: tuple[float, ...] = ()
    ) -> Paint:
        colour = self.look.colour
        return Paint(fill and colour(fill), stroke and colour(stroke), width, dash, "round")

    def panel(self, box: Box, fill: str | None, stroke: str | None = None, radius: float = 2.5) -> Shape:
        return Shape(rectangle(box, radius), self.paint(fill, stroke))

    def body(self, size: float, colour: str = "ink", align: Align = "start", bold: bool = False) -> TextStyle:
        return TextStyle(self.look.font("body"), size, bold, colour=self.look.colour(colour), align=align)

    def heading(self, size: float, colour: str = "ink", align: Align = "start") -> TextStyle:
        return self.body(size, colour, align, True)._replace(family=self.look.font("heading"), leading=1.2)

    def text(self, text: str, style: TextStyle, box: Box, valign: VerticalAlign = "middle") -> Node:
        return self.type.fit(text, style, box, style.size * _SHRINKS_TO, valign)

    def icon(self, name: str, centre: Point, size: float) -> Stamp:
        return stamped(self.look.icon(name), Box.around(centre, size, size))

    def inked(self, name: str) -> Scene:
        """Pale scenery with a dark outline, to stand out as the subject of a picture."""
        if name not in self._inked:
            scene, ink = self.look.icon(name), self.look.colour("ink")
            rim, sand = max(scene.width, scene.height) / 55, self.look.colour("sand")
            shapes = [node for node in scene.nodes if isinstance(node, Shape)]
            outlines = (
                Shape(outline, Paint(None, ink, rim + paint.width * bool(paint.stroke), cap="round"))
                for outline, paint in shapes
                if paint.fill != sand or paint.stroke
            )
            self._inked[name] = Scene(scene.width, scene.height, (*outlines, *shapes))
        return self._inked[name]

    def symbol(self, symbol: Symbol) -> Scene:
        """An icon with its number and badges, or a sign."""
        if symbol not in self._symbols:
            self._symbols[symbol] = self._drawn(symbol)
        return self._symbols[symbol]

    def row(self, symbols: Sequence[Symbol]) -> Scene:
        nodes: list[Node] = []
        x = 0.0
        for symbol in symbols:
            # A number must stand nearer to its own icon than to the one before.
            x += 1.8 * bool(nodes and symbol.text and symbol.icon not in (None, "point"))
            nodes.append(Stamp(self.symbol(symbol), (1, 0, 0, 1, x, 0)))
            x += self.symbol(symbol).width + 1.2
        return Scene(max(x - 1.2, 1), _HIGH, tuple(nodes))

    def rows(self, rows: Sequence[Sequence[Symbol]], box: Box, tallest: float) -> list[Node]:
        """Rows of symbols at one scale, centred in the box."""
        scenes = [self.row(row) for row in rows]
        widest = max(scene.width for scene in scenes)
        height = min(tallest, box.height / (1.06 * len(rows) - 0.06), box.width / widest * _HIGH)
        x, top = box.centre[0], box.centre[1] - 0.53 * height * (len(rows) - 1)
        return [
            stamped(scene, Box.around((x, top + 1.06 * height * index), box.width, height))
            for index, scene in enumerate(scenes)
        ]

    def _drawn(self, symbol: Symbol) -> Scene:
        middle = _HIGH / 2
        if symbol.icon == "point" and symbol.text.isdigit() and len(symbol.text) <= 2:
            style = self.body(6 - 0.7 * len(symbol.text), bold=True)
            number = self.type.label(symbol.text, style, 5.6, middle + 0.5, "centre")
            return Scene(11.2, _HIGH, (self.icon("point", (5.6, middle - 0.2), 11.8), number))
        nodes: list[Node] = []
        width = 0.0
        if symbol.text:
            style = self.body(8 if len(symbol.text) <= 3 else 6.4, bold=True)
            nodes.append(self.type.label(symbol.text, style, 0, middle))
            width = self.type.width(symbol.text, style)
        if symbol.icon:
            size = _HIGH * (0.65 if symbol.icon == "arrow" else 1)
            nodes.append(self.icon(symbol.icon, (width + size / 2, middle), size))
            width += size
        for index, badge in enumerate(symbol.badges[:2]):
            nodes.append(self.icon(badge, (width, 2.6 if index else 7.6), 5.4))
        return Scene(width + 2.7 * bool(symbol.badges), _HIGH, tuple(nodes))
