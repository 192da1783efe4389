"""Headings, paragraphs, steps, lists and notes, as strips."""

from dataclasses import replace

from generator.core.errors import Problems
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.rulebook.content import Heading, Item, Items, Note, Paragraph
from generator.rulebook.strips import Anchor, Panel, Strip, Unit
from generator.rulebook.style import Style
from generator.scene.nodes import Node, Paint, Shape
from generator.scene.shapes import circle, line
from generator.text.block import TextBlock
from generator.text.style import TextStyle

# In ems of the body type.
GAP = 0.7
_ITEM_GAP = 0.5
_DISC = 1.5
_LEGEND_ICON = 2.1
_DESCENT = 0.3

_NOTE_KEPT_WHOLE = 12  # lines
_ITEM_KEPT_WHOLE = 5


def line_strips(block: TextBlock, x: float, gap: float, whole: int = 0) -> Unit:
    """A strip a line. No line is left alone by a break, and a text of up to `whole` lines is not parted."""
    count = len(block.lines)
    feet = [baseline + _DESCENT * block.style.size for baseline in block.baselines[:-1]] + [block.height]
    strips, top = [], 0.0
    for index, (baseline, foot) in enumerate(zip(block.baselines, feet, strict=False)):
        one = block.part(index, index + 1)
        keep = index < count - 1 and (count <= whole or index in (0, count - 2))
        node = one.at(x, baseline - top - one.baselines[0])
        strips.append(Strip(foot - top, (node,), 0 if index else gap, keep))
        top = foot
    return strips or [Strip(0)]


def _indented(
    text: str, type: TextStyle, style: Style, width: float, indent: float
) -> tuple[TextBlock, float]:
    box = style.side(Box(indent, 0, width - indent, 0), width)
    return style.setter.block(text, type, box.width), box.x


def heading(body: Heading, style: Style, width: float) -> Unit:
    em, major = style.em, body.level == 0
    type = style.display(1.5 if major else 1.14, "primary" if major else "ink")
    icon_size = type.size * 1.15 if body.icon else 0
    block, x = _indented(body.text, type, style, width, icon_size * 1.3)
    nodes = [block.at(x, 0)]
    if body.icon:
        box = Box(0, block.first_middle - icon_size / 2, icon_size, icon_size)
        nodes.append(style.icon(body.icon, style.side(box, width)))
    height = block.height
    if major:
        height += 0.25 * em
        nodes.append(
            Shape(line((0, height), (width, height)), Paint(stroke=style.colour("accent"), width=0.1 * em))
        )
    anchor = Anchor(" ".join(plain(body.text).split()), body.level)
    return [Strip(height, tuple(nodes), (1.6 if major else 1.1) * em, keep=True, anchor=anchor)]


def paragraph(body: Paragraph, style: Style, width: float) -> Unit:
    type = style.body(1.16, "primary") if body.lead else style.body()
    *strips, last = line_strips(style.setter.block(body.text, type, width), 0, GAP * style.em)
    return [*strips, replace(last, keep=body.text.rstrip("*").endswith((":", "：")))]


def items(body: Items, style: Style, width: float) -> list[Unit]:
    problems, units = Problems(), []
    legend = any(item.icon for item in body.items)
    for index, item in enumerate(body.items):
        with problems.catching(item.where):
            number = None if body.start is None else body.start + index
            first, *rest = _item(item, number, legend, style, width)
            units.append([replace(first, gap=(_ITEM_GAP if index else GAP) * style.em), *rest])
    problems.raise_if_any()
    # Neither the first item nor the last stands alone in a column.
    for unit in (units[0], units[-2]) if len(units) > 1 else ():
        unit[-1] = replace(unit[-1], keep=True)
    return units


def _item(item: Item, number: int | None, legend: bool, style: Style, width: float) -> Unit:
    em = style.em
    size = (_LEGEND_ICON if legend else 0.5 if number is None else _DISC) * em
    block, x = _indented(item.text, style.body(), style, width, size + 0.6 * em)
    if legend and len(block.lines) <= _ITEM_KEPT_WHOLE:
        height = max(block.height, size)
        top = min(0.35 * em, (height - size) / 2)
        marker = _marker(item, None, style, style.side(Box(0, top, size, size), width))
        return [Strip(height, (*marker, block.at(x, (height - block.height) / 2)))]
    box = style.side(Box(0, block.first_middle - size / 2, size, size), width)
    first, *rest = line_strips(block, x, 0, _ITEM_KEPT_WHOLE)
    return [replace(first, nodes=(*_marker(item, number, style, box), *first.nodes)), *rest]


def _marker(item: Item, number: int | None, style: Style, box: Box) -> tuple[Node, ...]:
    if item.icon:
        return (style.icon(item.icon, box),)
    if number is None:
        return (Shape(circle(box.centre, 0.19 * style.em), Paint(style.colour("primary"))),)
    saver, primary = style.look.saver, style.colour("primary")
    disc = Shape(
        circle(box.centre, box.width / 2), Paint(stroke=primary, width=0.3) if saver else Paint(primary)
    )
    scale = min(0.92, 1.6 / len(str(number)))
    type = style.body(scale, "primary" if saver else "on-primary")._replace(bold=True)
    return disc, style.setter.label(str(number), type, *box.centre, anchor="centre")


def note(body: Note, style: Style, width: float) -> Unit:
    em = style.em
    pad, icon_size = 0.7 * em, 1.9 * em if body.icon else 0
    indent = 1.5 * pad + icon_size * 1.35
    box = style.side(Box(indent, 0, width - indent - pad, 0), width)
    strips = line_strips(
        style.setter.block(body.text, style.body(0.96), box.width), box.x, 0, _NOTE_KEPT_WHOLE
    )
    if body.title:
        title = style.setter.block(body.title, style.body()._replace(bold=True), box.width)
        strips.insert(0, Strip(title.height + 0.1 * em, (title.at(box.x, 0),), keep=True))
    spare = max(0, icon_size - sum(strip.height for strip in strips)) / 2
    icon = (
        (style.icon(body.icon, style.side(Box(1.5 * pad, pad, icon_size, icon_size), width)),)
        if body.icon
        else ()
    )
    strips[-1] = replace(strips[-1], height=strips[-1].height + pad + spare)
    strips.insert(0, Strip(pad + spare, icon, gap=em, keep=True))
    panel = Panel(object(), 0, width, style.tint("accent", 0.16), style.colour("accent"), style.rtl)
    return [replace(strip, panels=(panel,)) for strip in strips]
