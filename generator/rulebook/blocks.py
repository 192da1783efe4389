"""Any block of a rule sheet, as strips of a given width."""

from dataclasses import replace

from generator.core.errors import located
from generator.core.geometry import Box
from generator.rulebook import prose
from generator.rulebook.content import (
    Block,
    Body,
    Figure,
    Figures,
    Heading,
    Items,
    Note,
    Paragraph,
    Table,
)
from generator.rulebook.figures import figures, natural_width
from generator.rulebook.strips import Unit, height_of, paired
from generator.rulebook.style import Style
from generator.rulebook.tables import table

_MOST_BESIDE = 0.42  # of the column's width


def block_units(block: Block, style: Style, width: float, tallest: float) -> list[Unit]:
    """`tallest` is the most that a figure may take of a page's height."""
    with located(block.where):
        if block.beside:
            units = [_with_figure(block.body, block.beside, style, width, tallest)]
        else:
            units = _units(block.body, style, width, tallest)
    return [[replace(strip, where=strip.where or block.where) for strip in unit] for unit in units]


def _units(body: Body, style: Style, width: float, tallest: float) -> list[Unit]:
    match body:
        case Heading():
            return [prose.heading(body, style, width)]
        case Paragraph():
            return [prose.paragraph(body, style, width)]
        case Items():
            return prose.items(body, style, width)
        case Note():
            return [prose.note(body, style, width)]
        case Table():
            return table(body, style, width)
        case Figures():
            return figures(body, style, width, tallest)
    return []


def _with_figure(body: Body, figure: Figure, style: Style, width: float, tallest: float) -> Unit:
    figure_width = min(max(natural_width(figure), 7 * style.em * bool(figure.caption)), _MOST_BESIDE * width)
    text_box = style.side(Box(0, 0, width - figure_width - style.em, 0), width)
    figure_box = style.side(Box(width - figure_width, 0, figure_width, 0), width)
    text = [
        strip.moved(text_box.x) for unit in _units(body, style, text_box.width, tallest) for strip in unit
    ]
    drawn = figures(Figures([figure]), style, figure_width, tallest)[0][0].moved(figure_box.x)
    level, height = 1, text[0].height
    while level < len(text) and height < drawn.height:
        height += text[level].gap + text[level].height
        level += 1
    head = text[:level]
    return [*paired(head, [replace(drawn, gap=head[0].gap)], height_of(head) + drawn.height), *text[level:]]
