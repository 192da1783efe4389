"""Blocks of text: headings, paragraphs, steps, lists and notes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.core.errors import Position, Problems
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.column import Column
from generator.draw.strips import Panel, Strip, Unit, line_strips
from generator.scene.document import Bookmark
from generator.scene.nodes import Node, Paint, Scene, Shape
from generator.scene.shapes import circle, line

# In ems of the body type.
_GAP = 0.7
_ITEM_GAP = 0.5
_BULLET, _DISC, _LEGEND_ICON = 0.5, 1.5, 2.1

_NOTE_KEPT_WHOLE = 12  # lines
_ITEM_KEPT_WHOLE = 5


class Heading(NamedTuple):
    """It is a bookmark too, and stays with what follows. Level 0 has a rule below it."""

    text: str
    level: int = 0
    icon: str | Scene | None = None
    note: str = ""  # small print below it

    def units(self, column: Column) -> list[Unit]:
        em, major = column.em, self.level == 0
        style = column.display(1.5) if major else column.display(1.14, "ink")
        icon_size = style.size * 1.15 if self.icon else 0
        block, x = column.text(self.text, style, icon_size * 1.3)
        nodes, height = [block.at(x, 0)], block.height
        if self.icon:
            top = block.first_middle - icon_size / 2
            nodes.append(column.icon(self.icon, Box(0, top, icon_size, icon_size)))
        if major:
            height += 0.25 * em
            paint = Paint(stroke=column.context.colour("accent"), width=0.1 * em)
            nodes.append(Shape(line((0, height), (column.width, height)), paint))
        if self.note:
            note, x = column.text(self.note, column.body(0.85, "muted")._replace(leading=1.2))
            nodes.append(note.at(x, height + 0.35 * em))
            height += 0.35 * em + note.height
        mark = Bookmark(" ".join(plain(self.text).split()), 0, level=self.level)
        return [[Strip(height, tuple(nodes), (1.6 if major else 1.1) * em, keep=True, bookmarks=(mark,))]]


class Paragraph(NamedTuple):
    text: str
    scale: float = 1  # of the body size
    colour: str = "ink"

    def units(self, column: Column) -> list[Unit]:
        block, x = column.text(self.text, column.body(self.scale, self.colour))
        *strips, last = line_strips(block, x, _GAP * column.em)
        introduces = self.text.rstrip("*").endswith((":", "："))
        return [[*strips, replace(last, keep=introduces)]]


class Item(NamedTuple):
    text: str
    icon: str | Scene | None = None  # in place of the bullet
    where: Position | None = None


class Items(NamedTuple):
    """Bullets, numbered steps, or a legend of icons."""

    items: Sequence[Item]
    start: int | None = None  # the first step's number; bullets have none

    def units(self, column: Column) -> list[Unit]:
        problems, units = Problems(), []
        for index, item in enumerate(self.items):
            with problems.catching(item.where):
                first, *rest = self._item(item, index, column)
                units.append([replace(first, gap=(_ITEM_GAP if index else _GAP) * column.em), *rest])
        problems.raise_if_any()
        if len(units) > 1:  # neither the first item nor the last stands alone in a column
            for unit in (units[0], units[-2]):
                unit[-1] = replace(unit[-1], keep=True)
        return units

    def _item(self, item: Item, index: int, column: Column) -> Unit:
        em, legend = column.em, any(other.icon for other in self.items)
        number = None if self.start is None else self.start + index
        if legend:
            size = _LEGEND_ICON * em
        elif number is None:
            size = _BULLET * em
        else:
            size = _DISC * em
        block, x = column.text(item.text, column.body(), size + 0.6 * em)
        if legend and len(block.lines) <= _ITEM_KEPT_WHOLE:
            height = max(block.height, size)
            marker = _marker(item, None, column, Box(0, min(0.35 * em, (height - size) / 2), size, size))
            return [Strip(height, (*marker, block.at(x, (height - block.height) / 2)))]
        marker = _marker(item, number, column, Box(0, block.first_middle - size / 2, size, size))
        first, *rest = line_strips(block, x, 0, _ITEM_KEPT_WHOLE)
        return [replace(first, nodes=(*marker, *first.nodes)), *rest]


def _marker(item: Item, number: int | None, column: Column, box: Box) -> list[Node]:
    if item.icon:
        return [column.icon(item.icon, box)]
    context, centre = column.context, column.mirrored(box).centre
    primary = context.colour("primary")
    if number is None:
        return [Shape(circle(centre, 0.19 * column.em), Paint(primary))]
    paint = Paint(stroke=primary, width=0.3) if context.saver else Paint(primary)
    scale = min(0.92, 1.6 / len(str(number)))
    style = column.body(scale, "primary" if context.saver else "on-primary")._replace(bold=True)
    return [
        Shape(circle(centre, box.width / 2), paint),
        context.setter.label(str(number), style, *centre, anchor="centre"),
    ]


class Note(NamedTuple):
    """Text on a tint, with a bar down its edge."""

    text: str
    title: str = ""
    icon: str | Scene | None = None

    def units(self, column: Column) -> list[Unit]:
        em, context = column.em, column.context
        pad, icon_size = 0.7 * em, 1.9 * em if self.icon else 0
        indent = 1.5 * pad + icon_size * 1.35
        block, x = column.text(self.text, column.body(0.96), indent, pad)
        strips = line_strips(block, x, 0, _NOTE_KEPT_WHOLE)
        if self.title:
            title, x = column.text(self.title, column.body()._replace(bold=True), indent, pad)
            strips.insert(0, Strip(title.height + 0.1 * em, (title.at(x, 0),), keep=True))
        spare = max(0, icon_size - sum(strip.height for strip in strips)) / 2
        icon = (column.icon(self.icon, Box(1.5 * pad, pad, icon_size, icon_size)),) if self.icon else ()
        strips[-1] = replace(strips[-1], height=strips[-1].height + pad + spare)
        strips.insert(0, Strip(pad + spare, icon, gap=em, keep=True))
        ground, bar = column.tint("accent", 0.16), context.colour("accent")
        panel = Panel(object(), 0, column.width, ground, bar, context.rtl)
        return [[replace(strip, panels=(panel,)) for strip in strips]]
