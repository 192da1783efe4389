"""A whole rule sheet, in one language or in two side by side, as pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from generator.core.errors import InputError, Problems, located
from generator.core.geometry import Box
from generator.rulebook import title
from generator.rulebook.blocks import block_units
from generator.rulebook.content import Block, Content, Figures, Heading, Note, PageBreak, Table
from generator.rulebook.flow import Page, Section, flow
from generator.rulebook.strips import Strip, paired
from generator.rulebook.style import Style
from generator.scene.document import Bookmark
from generator.scene.nodes import Node, Paint, Scene, Shape
from generator.scene.shapes import line

_FOOT = 7  # mm below the text, for the footer
_FIGURE_SHARE = 0.62  # of the page's height, at most


class Edition(NamedTuple):
    content: Content
    style: Style


@dataclass(frozen=True)
class Format:
    width: float
    height: float
    margin: float
    columns: int
    gutter: float = 7
    folded: bool = False
    cover: bool = False  # the title has a page to itself

    @property
    def frame(self) -> Box:
        return Box(
            self.margin, self.margin, self.width - 2 * self.margin, self.height - 2 * self.margin - _FOOT / 2
        )


class Laid(NamedTuple):
    pages: list[Scene]
    bookmarks: list[Bookmark]
    last_filled: float  # the share of the last page that is used


def lay_out(editions: Sequence[Edition], format: Format) -> Laid:
    first, frame = editions[0], format.frame
    halves = _columns(frame, len(editions), format.gutter, first.style.rtl)
    problems = Problems()
    with problems.catching():
        sections = _sections(editions, format)
    with problems.catching(first.content.where):
        heading, top = _title(editions, halves, format)
    problems.raise_if_any()
    pages = flow(sections, frame, top)
    scenes = [Scene(format.width, format.height, tuple(heading))] if format.cover else []
    bookmarks = []
    for page in pages:
        bookmarks += [Bookmark(anchor.title, len(scenes), y, anchor.level) for anchor, y in page.anchors]
        number = len(scenes) + 1 if len(pages) > 1 or format.cover else None
        with located(first.content.where, "the footer"):
            nodes = [*([] if scenes else heading), *page.nodes, *_footer(first, format, number)]
        if len(editions) > 1:
            nodes += _divider(page, frame.y if scenes else top, first.style)
        scenes.append(Scene(format.width, format.height, tuple(nodes)))
    return Laid(scenes, bookmarks, pages[-1].filled)


def _columns(frame: Box, count: int, gutter: float, rtl: bool) -> list[Box]:
    boxes = frame.columns([1] * count, gutter)
    return boxes[::-1] if rtl else boxes


def _title(editions: Sequence[Edition], halves: list[Box], format: Format) -> tuple[list[Node], float]:
    """What to draw, and where the text may begin."""
    frame = format.frame
    if format.cover:
        return title.cover(*editions[0], frame), frame.y
    height = max(title.band_height(*edition, halves[0].width) for edition in editions)
    if height > frame.height * 0.7:
        raise InputError("the title is too long for its band", "Shorten the title, subtitle or facts.")
    bands = (
        title.band(*edition, half._replace(height=height))
        for edition, half in zip(editions, halves, strict=True)
    )
    return [node for nodes in bands for node in nodes], frame.y + height + 1.6 * editions[0].style.em


def _sections(editions: Sequence[Edition], format: Format) -> list[Section]:
    problems, blocks = Problems(), editions[0].content.blocks
    sections: list[Section] = []
    new_page = False
    for index, (block, wide) in enumerate(zip(blocks, _wide(blocks), strict=True)):
        if isinstance(block.body, PageBreak):
            new_page = True
            continue
        count = len(editions) if len(editions) > 1 else 1 if wide else format.columns
        boxes = _columns(format.frame, count, format.gutter, editions[0].style.rtl)
        lefts = [0.0] if len(editions) > 1 else [box.x for box in boxes]
        if new_page or not sections or sections[-1].lefts != lefts:
            sections.append(Section([], lefts, new_page))
        new_page = False
        with problems.catching():
            strips = _strips(editions, index, boxes, format.frame.height)
            if index:
                strips[0] = _spaced(strips[0], blocks[index - 1], editions[0].style.em)
            sections[-1].strips.extend(strips)
    problems.raise_if_any()
    return sections


def _wide(blocks: list[Block]) -> list[bool]:
    """A heading is at least as wide as what follows it."""
    wide = [block.wide for block in blocks]
    headings = [index for index, block in enumerate(blocks[:-1]) if isinstance(block.body, Heading)]
    for index in reversed(headings):
        wide[index] |= wide[index + 1]
    return wide


def _strips(editions: Sequence[Edition], index: int, boxes: list[Box], height: float) -> list[Strip]:
    sides = [
        block_units(content.blocks[index], style, boxes[0].width, height * _FIGURE_SHARE)
        for content, style in editions
    ]
    if len(editions) == 1:
        return [strip for unit in sides[0] for strip in unit]
    one, other = (
        [[strip.moved(box.x) for strip in unit] for unit in units]
        for units, box in zip(sides, boxes, strict=True)
    )
    return [
        strip
        for units in zip_longest(one, other, fillvalue=[Strip(0)])
        for strip in paired(*units, height / 3)
    ]


def _spaced(strip: Strip, before: Block, em: float) -> Strip:
    """Text sits close under its heading, and clear of a panel or a figure."""
    if isinstance(before.body, Heading):
        return replace(strip, gap=(0.65 if before.body.level == 0 else 0.3) * em)
    if isinstance(before.body, Note | Table | Figures):
        return replace(strip, gap=max(strip.gap, 1.1 * em))
    return strip


def _divider(page: Page, top: float, style: Style) -> list[Node]:
    x = page.frame.centre[0]
    return [Shape(line((x, top), (x, page.y)), Paint(stroke=style.wash("primary", 0.3), width=0.15))]


def _footer(edition: Edition, format: Format, number: int | None) -> list[Node]:
    (content, style), frame = edition, format.frame
    on_left = style.rtl != bool(
        format.folded and number and number % 2 == 0
    )  # the number, away from the fold
    type = style.body(colour="muted")._replace(size=min(3.4, max(2.4, 0.7 * style.em)), leading=1.15)
    type = type._replace(align="right" if on_left else "left")
    rule = frame.bottom + 2
    words = Box(frame.x, rule + 0.8, frame.width - 12, _FOOT - 1.4)
    nodes = [
        Shape(
            line((frame.x, rule), (frame.right, rule)), Paint(stroke=style.wash("primary", 0.3), width=0.15)
        ),
        style.setter.fit(content.footer, type, words.mirrored(frame) if on_left else words, 1.8),
    ]
    if number:
        bold = type._replace(bold=True, colour=style.colour("primary"), size=type.size * 1.2)
        x, y = frame.x if on_left else frame.right, words.y + type.size * 0.6
        nodes.append(style.setter.label(str(number), bold, x, y, "left" if on_left else "right"))
    return nodes
