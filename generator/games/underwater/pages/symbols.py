"""The game's symbols, drawn: icons with their numbers and badges, alone or in rows."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.underwater.model.symbols import Symbol
from generator.scene.nodes import Node, Scene, Stamp
from generator.scene.place import shift, stamped

_HEIGHT = 10.0  # a symbol is drawn this tall, and scaled
_GAP = 1.2
_BEFORE_NUMBER = 1.8  # more: a number must stand nearer to its own icon than to the one before
_LEADING = 1.06  # of a row's height, from one row to the next

# The same Scene for the same symbol, so that a file holds it once.
_drawn: WeakKeyDictionary[Context, dict[Symbol, Scene]] = WeakKeyDictionary()


def symbol_scene(context: Context, symbol: Symbol) -> Scene:
    known = _drawn.setdefault(context, {})
    if symbol not in known:
        holds_number = symbol.icon == "point" and symbol.text.isdigit() and len(symbol.text) <= 2
        known[symbol] = _points(context, symbol.text) if holds_number else _symbol(context, symbol)
    return known[symbol]


def draw_rows(canvas: Canvas, rows: Sequence[Sequence[Symbol]], box: Box, tallest: float) -> None:
    """Rows of symbols at one scale, centred in the box."""
    scenes = [_row(canvas.context, row) for row in rows]
    widest, steps = max(scene.width for scene in scenes), _LEADING * (len(rows) - 1)
    height = min(tallest, box.height / (1 + steps), box.width / widest * _HEIGHT)
    x, y = box.centre
    top = y - height * steps / 2
    for index, scene in enumerate(scenes):
        canvas.place(scene, Box.around((x, top + _LEADING * height * index), box.width, height))


def _row(context: Context, symbols: Sequence[Symbol]) -> Scene:
    nodes: list[Node] = []
    x = 0.0
    for symbol in symbols:
        if nodes and symbol.text and symbol.icon not in (None, "point"):
            x += _BEFORE_NUMBER
        scene = symbol_scene(context, symbol)
        nodes.append(Stamp(scene, shift(x, 0)))
        x += scene.width + _GAP
    return Scene(max(x - _GAP, 1), _HEIGHT, tuple(nodes))


def _points(context: Context, number: str) -> Scene:
    canvas = Canvas(context, 11.2, _HEIGHT, mirrors=False)
    x, y = canvas.box.centre
    canvas.icon("point", Box.around((x, y - 0.2), 11.8, 11.8))
    canvas.label(number, context.style(6 - 0.7 * len(number), bold=True), (x, y + 0.5))
    return canvas.scene()


def _symbol(context: Context, symbol: Symbol) -> Scene:
    """It is as wide as its parts turn out."""
    nodes: list[Node] = []
    width, middle = 0.0, _HEIGHT / 2
    if symbol.text:
        style = context.style(8 if len(symbol.text) <= 3 else 6.4, bold=True)
        nodes.append(context.setter.label(symbol.text, style, 0, middle))
        width = context.setter.width(symbol.text, style)
    if symbol.icon:
        size = _HEIGHT * (0.65 if symbol.icon == "arrow" else 1)
        nodes.append(stamped(context.icon(symbol.icon), Box.around((width + size / 2, middle), size, size)))
        width += size
    for badge, y in zip(symbol.badges, (7.6, 2.6), strict=False):
        nodes.append(stamped(context.icon(badge), Box.around((width, y), 5.4, 5.4)))
    return Scene(width + 2.7 if symbol.badges else width, _HEIGHT, tuple(nodes))
