"""The signs beside a board's sites, and its name plate."""

from collections.abc import Iterator, Sequence

from generator.core.geometry import Box, Point
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.symbols import Symbol
from generator.games.underwater.model.wording import name_in
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.tags import Tag
from generator.scene.nodes import Node, Shape
from generator.scene.shapes import circle, line, rectangle

# Fill, outline and its width. Each sort differs in shape or in line too, for a grey print.
_PLATES = {
    "surcharge": ("paper", "surcharge", 1.2),
    "token": ("paper", "wood-dark", 0.7),
    "bonus": ("paper", "deep", 0.5),
    "multiplier": ("glow", "ink", 0.35),
    "doubled": ("credit", "ink", 0.5),
    "through": ("paper", "blue", 0.7),
    "reward": ("paper", "sea", 0.65),
    "letter": ("paper", "sea", 0.65),
    "draw": ("paper", "deep", 0.5),
    "title": ("band", "deep", 0.5),
}


def draw_stem(easel: Easel, tag: Tag) -> Iterator[Node]:
    """The line from a tag to its site, which lies under both."""
    if tag.anchor:
        stem = line(tag.footprint.nearest(tag.anchor), tag.anchor)
        if tag.sort in ("reward", "letter"):
            yield Shape(stem, easel.paint(None, "sea", 2.8))
            yield Shape(stem, easel.paint(None, "paper", 1.6))
        else:
            yield Shape(stem, easel.paint(None, _PLATES[tag.sort][1], 1.2))


def draw_tag(easel: Easel, tag: Tag, board: Board) -> Iterator[Node]:
    fill, stroke, width = _PLATES[tag.sort]
    box = tag.footprint.box
    yield Shape(rectangle(box.inset(width / 2), box.height), easel.paint(fill, stroke, width))
    if tag.sort == "title":
        yield from _title(easel, box, board)
    elif tag.sort == "draw":
        caption, rest = box.inset(6, 2).cut_top(4.6)
        yield easel.text(easel.words("paper.draw"), easel.heading(3.2, align="centre"), caption)
        yield from easel.rows([tag.symbols], rest, 9.5)
    elif tag.sort == "surcharge":
        side = box.width * (0.6 if len(tag.symbols) == 2 else 0.72)
        yield from easel.rows(_squarish(tag.symbols), Box.around(box.centre, side, box.width * 0.68), 6.4)
    elif tag.sort == "token":
        yield Shape(circle(box.centre, box.width / 2 - 1.8), easel.paint("sand", "wood-dark", 0.3, (1, 1.1)))
        yield easel.icon("discovery", box.centre, box.width * 0.5)
    elif tag.sort == "doubled":
        yield easel.type.label("×2", easel.body(6.5, bold=True), *box.centre, "centre")
    elif tag.sort == "through":
        yield easel.icon("through", box.centre, box.width * 0.74)
    else:
        if tag.letter:
            yield from _roundel(
                easel, tag.letter, (box.x + box.height / 2, box.centre[1]), 2.6, "ink", "paper"
            )
            box = Box(box.x + 6, box.y, box.width - 6, box.height)
        if tag.symbols:
            yield from easel.rows([tag.symbols], box.inset(2, 1.3), 7)


def _squarish(symbols: Sequence[Symbol]) -> list[Sequence[Symbol]]:
    across = 1 if len(symbols) <= 2 else 2 if len(symbols) <= 6 else 3
    return [symbols[start : start + across] for start in range(0, len(symbols), across)]


def _roundel(easel: Easel, text: str, centre: Point, radius: float, fill: str, colour: str) -> Iterator[Node]:
    yield Shape(circle(centre, radius), easel.paint(fill, "ink", 0.2))
    size = radius * (1.25 if len(text) < 3 else 0.85)
    yield easel.type.label(text, easel.body(size, colour, bold=True), *centre, "centre")


def _title(easel: Easel, box: Box, board: Board) -> Iterator[Node]:
    spec, words, radius = board.spec, easel.words, box.height / 2
    centre = (box.x + radius, box.centre[1])
    if spec.number:
        yield from _roundel(easel, str(spec.number), centre, radius - 2, "paper", "ink")
    else:
        yield easel.icon("expansion-mark", centre, box.height - 4)
    room = Box(box.x + box.height, box.y + 1.6, box.width - box.height - radius * 0.8, box.height - 3.2)
    name, group = room.rows((1.9, 1))
    style = easel.heading(box.height * 0.3, "on-band")
    yield easel.type.fit(name_in(board.name, words, board.source.at("name")), style, name, 2, "middle")
    if spec.origin == "original":
        mark = (group.right - 2, group.centre[1] - 0.6)
        yield Shape(circle(mark, 2.3), easel.paint("paper"))
        yield easel.icon("original", mark, 3)
    group = group._replace(width=group.width - 5)
    yield easel.text(
        words(f"paper.group.{spec.group}"), easel.body(box.height * 0.17, "on-band"), group, "top"
    )
