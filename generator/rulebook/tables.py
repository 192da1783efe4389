"""Tables, as strips: a row is never cut, and the header is repeated in each column."""

from dataclasses import replace

from generator.core.errors import Problems
from generator.core.geometry import Box
from generator.core.markup import parse
from generator.rulebook.content import Table
from generator.rulebook.strips import Strip, Unit
from generator.rulebook.style import Style
from generator.scene.nodes import Node, Paint, Shape
from generator.scene.shapes import line, rectangle
from generator.text.style import TextStyle

_SCALE = 0.93
_PAD_ACROSS, _PAD_DOWN = 0.55, 0.3  # in ems


def table(body: Table, style: Style, width: float) -> list[Unit]:
    problems = Problems()
    columns = list(zip(*body.rows, strict=True))
    shares = body.widths or _shares(body, style, width)
    boxes = [style.side(box, width) for box in Box(0, 0, width, 0).columns(shares)]
    centred = [not any(map(_has_words, column[body.header :])) for column in columns]
    rows = []
    for index, (cells, where) in enumerate(zip(body.rows, body.places, strict=True)):
        with problems.catching(where):
            type = _type(body, index, style)
            types = [type._replace(align="centre") if middle else type for middle in centred]
            row = _row(cells, types, boxes, style)
            ground = _ground(index - body.header, Box(0, 0, width, row.height), style)
            # No row stands alone at either end of a table.
            keep = index < len(body.rows) - 1 and (index <= body.header or index == len(body.rows) - 2)
            rows.append(replace(row, nodes=(*ground, *row.nodes), keep=keep, where=where))
    problems.raise_if_any()
    header = rows[0] if body.header else None
    return [[replace(rows[0], gap=0.9 * style.em)], *([replace(row, header=header)] for row in rows[1:])]


def _has_words(text: str) -> bool:
    return any(char.isalpha() for span in parse(text) if not span.icon for char in span.text)


def _type(body: Table, row: int, style: Style) -> TextStyle:
    if row or not body.header:
        return style.body(_SCALE)._replace(leading=1.28)
    return style.body(_SCALE, "primary" if style.look.saver else "on-primary")._replace(
        bold=True, leading=1.2
    )


def _shares(body: Table, style: Style, width: float) -> list[float]:
    """As a browser does: each column gets its longest word, and what is left goes to the wordy ones."""
    pad = 2 * _PAD_ACROSS * style.em + 0.1
    least, most = [pad] * len(body.rows[0]), [pad] * len(body.rows[0])
    for index, cells in enumerate(body.rows):
        type = _type(body, index, style)
        for column, cell in enumerate(cells):
            words = [word for span in parse(cell) if not span.icon for word in span.text.split()]
            longest = style.setter.width(max(words, key=len, default=""), type._replace(bold=True))
            whole = style.setter.width(cell, type)
            least[column] = max(least[column], min(whole, max(longest, 2 * style.em), width / 3) + pad)
            most[column] = max(most[column], whole + pad)
    if sum(most) <= width:
        return most
    if sum(least) >= width:
        return least
    wishes = [(high - low) ** 0.7 for low, high in zip(least, most, strict=True)]
    unit = (width - sum(least)) / sum(wishes)
    return [low + wish * unit for low, wish in zip(least, wishes, strict=True)]


def _row(cells: list[str], types: list[TextStyle], boxes: list[Box], style: Style) -> Strip:
    inner = [box.inset(min(_PAD_ACROSS * style.em, box.width / 4), 0) for box in boxes]
    blocks = [
        style.setter.block(cell, type, box.width) for cell, type, box in zip(cells, types, inner, strict=True)
    ]
    height = max(style.em, *(block.height for block in blocks)) + 2 * _PAD_DOWN * style.em
    placed = (block.at(box.x, (height - block.height) / 2) for block, box in zip(blocks, inner, strict=True))
    return Strip(height, tuple(placed))


def _ground(row: int, box: Box, style: Style) -> list[Node]:
    """Row -1 is the header."""
    foot, primary = line((0, box.bottom), (box.right, box.bottom)), style.colour("primary")
    if row < 0:
        return [
            Shape(foot, Paint(stroke=primary, width=0.5))
            if style.look.saver
            else Shape(rectangle(box), Paint(primary))
        ]
    rule = Shape(foot, Paint(stroke=style.wash("primary", 0.35), width=0.15))
    if row % 2 and not style.look.saver:
        return [Shape(rectangle(box), Paint(style.wash("primary", 0.07))), rule]
    return [rule]
