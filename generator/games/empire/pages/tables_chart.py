"""The times tables in play: one die's faces by the other's."""

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.dice import Dice
from generator.games.empire.pages.edition import Edition
from generator.scene.nodes import Scene

# Times the size of the type.
_LEAST_HEIGHT, _LEAST_PADDING = 1.32, 0.15
_GOOD_HEIGHT, _GOOD_PADDING = 1.5, 0.9
_LARGEST_TYPE = 1.5  # times a label's


def _faces(dice: Dice) -> tuple[list[int], list[int]]:
    """Down, and across: the die with fewer faces goes down, so that each table is a line."""
    down, across = sorted((sorted(set(die)) for die in dice), key=len)
    return down, across


def chart_size(edition: Edition, dice: Dice, widest: float) -> tuple[float, float]:
    """The width and height that it needs. Its columns close up, as far as they can, to be within `widest`."""
    down, across = _faces(dice)
    size = edition.sizes.label
    style = edition.context.style(size, font="figures", bold=True)
    product = edition.context.setter.width(str(max(10, down[-1] * across[-1])), style)
    least, good = ((len(across) + 1) * (product + room * size) for room in (_LEAST_PADDING, _GOOD_PADDING))
    return max(least, min(good, widest)), (len(down) + 1) * _LEAST_HEIGHT * size


def tables_chart(edition: Edition, dice: Dice, width: float, height: float) -> Scene:
    """At least as large as `chart_size`. Like a score row, it runs from left to right in every script."""
    context, (down, across) = edition.context, _faces(dice)
    canvas = Canvas(context, width, height, mirrors=False)
    good_width, _ = chart_size(edition, dice, float("inf"))
    zoom = min(width / good_width, height / (len(down) + 1) / (_GOOD_HEIGHT * edition.sizes.label))
    style = context.style(edition.sizes.label * min(_LARGEST_TYPE, max(1, zoom)), font="figures")
    rows = canvas.box.rows([1] * (len(down) + 1))
    columns = canvas.box.columns([1] * (len(across) + 1))
    for strip in rows[0], columns[0]:
        canvas.panel(strip, "gold-tint", radius=0)
    for a, row in zip((0, *down), rows, strict=True):
        for b, column in zip((0, *across), columns, strict=True):
            text = str(a * b or a or b or context.words.times)
            cell = Box(column.x, row.y, column.width, row.height)
            canvas.label(text, style._replace(bold=not (a and b)), cell.centre)
    flat = [((0, row.y), (width, row.y)) for row in rows[1:]]
    upright = [((column.x, 0), (column.x, height)) for column in columns[1:]]
    weight = edition.sizes.weight
    canvas.lines(flat[1:] + upright[1:], "tint-line", context.line("hair") * weight)
    canvas.lines([flat[0], upright[0]], "accent", context.line("thin") * weight)
    canvas.panel(canvas.box, None, "accent", context.line("thin") * weight, radius=0)
    return canvas.scene()
