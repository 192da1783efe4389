"""The title: a band at the head of the first page, or a booklet's whole cover."""

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.look import mix
from generator.rulebook.content import Content, Figure
from generator.rulebook.figures import natural_width
from generator.rulebook.strips import Strip, stacked
from generator.rulebook.style import WHITE, Style
from generator.scene.nodes import Group, Node, Paint, Shape
from generator.scene.place import shift, stamped
from generator.scene.shapes import rectangle
from generator.text.block import TextBlock
from generator.text.style import Align

_RADIUS = 3
_STRIPE = 1.6
_LARGEST_EM = 5.0  # in large print a title need not grow as much as the text


def band_height(content: Content, style: Style, width: float) -> float:
    words, picture_width, pad = _band_parts(content, style, width)
    return max(words.height, 26 if picture_width else 0) + 2 * pad + _STRIPE


def band(content: Content, style: Style, box: Box) -> list[Node]:
    words, picture_width, pad = _band_parts(content, style, box.width)
    inner = box._replace(height=box.height - _STRIPE)
    left = box.x + pad + (picture_width + pad if style.rtl and picture_width else 0)
    top = inner.centre[1] - words.height / 2 if picture_width else inner.y + pad  # two titles stand level
    nodes = [*_ground(style, box), Group(words.nodes, shift(left, top))]
    if content.cover and picture_width:
        room = Box(box.right - pad - picture_width, inner.y + 3.5, picture_width, inner.height - 7)
        nodes += _plate(content.cover, room.mirrored(box) if style.rtl else room, style)
    return nodes


def cover(content: Content, style: Style, frame: Box) -> list[Node]:
    pad = 9
    words = _words(content, style, frame.width - 2 * pad, 3.6, "centre")
    if words.height + 2 * pad > frame.height * 0.7:
        raise InputError("the title is too long for the cover", "Shorten the title, subtitle or facts.")
    top, rest = frame.cut_top(max(words.height + 2 * pad, frame.height * 0.38), 8)
    if not content.cover:
        top = frame
    nodes = [*_ground(style, top), Group(words.nodes, shift(top.x + pad, top.centre[1] - words.height / 2))]
    if content.cover:
        figure = content.cover
        nodes.append(
            stamped(
                figure.scene, Box.around(rest.centre, min(rest.width, 2 * natural_width(figure)), rest.height)
            )
        )
    return nodes


def _band_parts(content: Content, style: Style, width: float) -> tuple[Strip, float, float]:
    narrow = width < 140
    pad, picture_width = 5 if narrow else 7, 0.0
    if content.cover and width > 100 and not style.large:
        scene = content.cover.scene
        picture_width = min(0.28 * width, 34 * scene.width / scene.height)
    room = width - 2 * pad - (picture_width + pad if picture_width else 0)
    return _words(content, style, room, 2.2 if narrow else 3, "start"), picture_width, pad


def _ground(style: Style, box: Box) -> list[Node]:
    outline, primary = rectangle(box, _RADIUS), style.colour("primary")
    stripe = Shape(rectangle(box.cut_bottom(_STRIPE)[0]), Paint(style.colour("accent")))
    if style.look.saver:
        return [Group((stripe,), clip=outline), Shape(outline, Paint(stroke=primary, width=0.5))]
    ground = Shape(rectangle(box._replace(height=box.height - _STRIPE / 2)), Paint(primary))
    return [Group((ground, stripe), clip=outline)]


def _plate(figure: Figure, room: Box, style: Style) -> list[Node]:
    """A figure on white, since it was drawn for paper."""
    scene, rim = figure.scene, 1.2
    scale = min((room.width - 2 * rim) / scene.width, (room.height - 2 * rim) / scene.height)
    box = Box.around(room.centre, scene.width * scale, scene.height * scale)
    return [Shape(rectangle(box.inset(-rim), 1.6), Paint(WHITE)), stamped(scene, box)]


def _words(content: Content, style: Style, width: float, scale: float, align: Align) -> Strip:
    colour = "primary" if style.look.saver else "on-primary"
    em = min(style.em, _LARGEST_EM)
    type = style.display(scale * em / style.em, colour)._replace(align=align, leading=1.1)
    # A title that nearly fits one line is shrunk to it.
    shrink = width / max(1, style.setter.width(content.title, type) + 0.1)
    longest = max(plain(content.title).split(), key=len, default="")
    whole_words = max(0.5, width / max(1, style.setter.width(longest, type) + 0.1))
    type = type._replace(size=type.size * (min(1, shrink) if shrink > 0.72 else min(0.85, whole_words)))
    blocks = [style.evenly(content.title, type, width)]
    if content.subtitle:
        below = style.body(1 if style.large else 1.12, colour)._replace(align=align, leading=1.28)
        blocks.append(style.evenly(content.subtitle, below, width))
    strips = [Strip(block.height, (block.at(x, 0),), 0.3 * em) for block, x in blocks]
    return stacked(strips + _chips(content.facts, style, width, align))


def _chips(facts: list[str], style: Style, width: float, align: Align) -> list[Strip]:
    em, saver = style.em, style.look.saver
    type = style.body(0.88)._replace(bold=True, leading=1.2, align="centre")
    pad, gap = 0.75 * em, 0.45 * em
    rows: list[list[tuple[TextBlock, float]]] = []
    for fact in facts:
        block = style.setter.block(fact, type, width - 2 * pad)
        chip = block.width + 2 * pad
        if not rows or sum(other + gap for _, other in rows[-1]) + chip > width:
            rows.append([])
        rows[-1].append((block, chip))
    paint = style.tint("primary", 0) if saver else Paint(mix(style.colour("primary"), WHITE, 0.9))
    strips: list[Strip] = []
    for row in rows:
        height = max(block.height for block, _ in row) + 0.5 * em
        x = (width + gap - sum(chip + gap for _, chip in row)) / 2 if align == "centre" else 0
        nodes: list[Node] = []
        for block, chip in row:
            box = style.side(Box(x, 0, chip, height), width)
            nodes += (
                Shape(rectangle(box, 0.8 * em), paint),
                block.at(box.centre[0] - block.measure / 2, (height - block.height) / 2),
            )
            x += chip + gap
        strips.append(Strip(height, tuple(nodes), gap if strips else 0.8 * em))
    return strips
