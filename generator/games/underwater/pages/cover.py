"""The kit's first two pages: a cover with the contents, and a guide to printing and cutting."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from generator.core.geometry import Box
from generator.core.markup import join
from generator.core.options import Duplex
from generator.core.paper import Paper
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.illustration import standing, water
from generator.games.underwater.pages.scenery import motif
from generator.i18n.languages import SOURCE
from generator.scene.nodes import Group, Node, Scene, Shape
from generator.scene.place import shift, stamped
from generator.scene.shapes import line, rectangle

_WIDTH = 210  # both pages are drawn for this width, and scaled to the paper
_MARGIN = 13
# Name, share of the width, height above the foot, and height.
_ON_THE_FLOOR = (
    ("sea-seamount", 0.31, 17, 27), ("sea-ruins", 0.76, 17, 26), ("sea-kelp", 0.05, 9, 60),
    ("sea-kelp", 0.95, 10, 50), ("view-tunnel", 0.3, 12, 12), ("view-tunnel", 0.7, 12, 12),
    ("view-metropolis", 0.5, 9, 38), ("view-farm", 0.17, 8, 21), ("view-laboratory", 0.83, 8, 24),
    ("sea-coral", 0.05, 1, 20), ("sea-sponges", 0.95, 1, 19), ("sea-grass", 0.3, 1, 9),
    ("sea-crab", 0.66, 1, 6), ("sea-starfish", 0.38, 1, 5),
)  # fmt: skip
_AFLOAT = (("sea-whale", 0.82, 60, 0.58), ("sea-submarine", 0.24, 57, 0.46), ("sea-shoal", 0.54, 59, 0.5))


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    pages: str
    picture: Scene


def cover(easel: Easel, paper: Paper, title: str, contents: Sequence[Entry]) -> Scene:
    words, room = easel.words, _room(paper)
    picture, room = room.cut_top(room.height - 140, 4)
    nodes = [_picture(easel, picture, title)]
    notice, room = room.cut_top(19, 3)
    nodes += [
        easel.panel(notice, "tint", "faint"),
        easel.icon("expansion-mark", (notice.x + 9, notice.centre[1]), 11),
    ]
    text = Box(notice.x + 18, notice.y + 1, notice.width - 21, notice.height - 2)
    nodes.append(easel.text(words("paper.cover.notice"), easel.body(3.4), text))
    heading, room = room.cut_top(9)
    left, right = heading.columns((1, 1))
    nodes.append(easel.text(words("paper.cover.contents"), easel.heading(5.4, "deep"), left))
    nodes.append(easel.text(words("paper.cover.pages"), easel.body(2.7, "muted", "end"), right))
    foot, room = room.cut_bottom(9, 1)
    down = -(-len(contents) // 2)
    cells = [cell for column in room.columns((1, 1), 8) for cell in column.rows([1] * max(down, 5))]
    for entry, cell in zip(contents, cells, strict=False):
        nodes += _contents_line(easel, entry, cell)
    note = join(
        words("paper.cover.marks"), *[words("paper.cover.translated")] * (words.lang != SOURCE), separator=" "
    )
    nodes.append(easel.text(note, easel.body(2.7, "muted"), foot, "bottom"))
    return _page(paper, nodes)


def guide(easel: Easel, paper: Paper, duplex: Duplex, posters: bool, boards: Sequence[Entry]) -> Scene:
    words, room = easel.words, _room(paper)
    heading, room = room.cut_top(12, 2)
    nodes = [easel.text(words("paper.guide.title"), easel.heading(8, "deep"), heading)]
    joining = "posters" if posters else "whole"
    steps = {
        "size": "size",
        duplex: "flip",
        "paper": "paper",
        "cut": "cut",
        "sleeves": "sleeves",
        joining: "join",
    }
    area, room = room.cut_top(104, 2)
    cells = [cell for row in area.rows((1, 1), 3) for cell in row.columns((1, 1, 1), 3)]
    for (key, name), cell in zip(steps.items(), cells, strict=True):
        picture, text = cell.inset(2.5, 2).cut_top(22, 1.5)
        nodes += [easel.panel(cell, "tint", "faint"), stamped(easel.look.icon(f"how-{name}"), picture)]
        nodes.append(easel.text(words(f"paper.guide.{key}"), easel.body(3.3), text, "top"))
    if boards:
        heading, room = room.cut_top(10, 1)
        nodes.append(easel.text(words("paper.guide.boards"), easel.heading(5.4, "deep"), heading))
        nodes += _board_index(easel, boards, room)
    return _page(paper, nodes)


def _room(paper: Paper) -> Box:
    return Box(0, 0, _WIDTH, paper.height * _WIDTH / paper.width).inset(_MARGIN)


def _page(paper: Paper, nodes: list[Node]) -> Scene:
    scale = paper.width / _WIDTH
    return Scene(paper.width, paper.height, (Group(tuple(nodes), (scale, 0, 0, scale, 0, 0)),))


def _picture(easel: Easel, place: Box, title: str) -> Node:
    box = Box(0, 0, place.width, place.height)
    nodes = list(water(easel, box, 110, 0, Random(3)))
    for name, x, rise, scale in _AFLOAT:
        nodes.append(motif(easel.look.icon(name), (box.width * x, box.height - rise), scale, x < 0.5))
    for name, x, rise, height in _ON_THE_FLOOR:
        nodes.append(standing(easel.look.icon(name), box.width * x, box.height - rise, height, 80))
    top = Box(14, 0, box.width - 28, box.height - 68).inset(0, (box.height - 104) / 2 + 0.5)
    game, middle, what = top.rows((1, 2.2, 0.9))
    nodes += [
        easel.text(
            easel.words("paper.cover.game"),
            easel.heading(6.4, "deep", "centre")._replace(tracking=0.08),
            game,
        ),
        easel.type.fit(title, easel.heading(16, "ink", "centre")._replace(leading=1.1), middle, 5, "middle"),
        easel.text(easel.words("paper.cover.what"), easel.body(4.2, "deep", "centre"), what),
    ]
    seen = Group(tuple(nodes), clip=rectangle(box, 4))
    return Group((seen, easel.panel(box, None, "deep", 4)), shift(place.x, place.y))


def _contents_line(easel: Easel, entry: Entry, cell: Box) -> Iterator[Node]:
    picture, title, pages = cell.columns((1, 3.4, 1.5), 2)
    yield stamped(entry.picture, picture.inset(0, 1))
    yield easel.text(entry.title, easel.body(3.4), title)
    yield easel.text(entry.pages, easel.body(3.1, "deep", "end", True), pages)
    yield Shape(line((title.x, cell.bottom), (cell.right, cell.bottom)), easel.paint(None, "faint", 0.2))


def _board_index(easel: Easel, boards: Sequence[Entry], room: Box) -> Iterator[Node]:
    across = 4 if len(boards) <= 16 else 8
    rows = room.rows([1] * max(4, -(-len(boards) // across)), 1)
    for entry, cell in zip(
        boards, (cell for row in rows for cell in row.columns([1] * across, 3)), strict=False
    ):
        caption, picture = cell.cut_bottom(8, 0.6)
        name, pages = caption.rows((1, 1))
        yield stamped(entry.picture, picture)
        yield easel.type.fit(entry.title, easel.body(2.9, "ink", "centre", True), name, 1, "middle")
        yield easel.text(entry.pages, easel.body(2.7, "muted", "centre"), pages, "top")
