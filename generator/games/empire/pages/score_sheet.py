"""The score sheet: every player's rows, on as few pages as their least size allows."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.core.errors import bad_input
from generator.core.geometry import Box, Paper
from generator.core.options import PrintOptions
from generator.draw.canvas import Canvas
from generator.draw.report import enlarged, zoom_for
from generator.games.empire.model.board import Board
from generator.games.empire.model.handout import Teams
from generator.games.empire.pages.arrangement import GAP
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.plate import Plate, long_teams
from generator.games.empire.pages.plates import head_start_digits, plate_entry
from generator.games.empire.pages.score_head import ScoreHead, Title
from generator.games.empire.pages.score_rows import ScoreRows, digits_for
from generator.games.empire.pages.score_tables import Tables, ways_to_set
from generator.scene.nodes import Scene

_ROOMY_ROW = 1.15  # times the least: spare room beyond that becomes more rows


class ScorePages(NamedTuple):
    pages: list[Scene]
    rows: int  # for each player


class _Layout(NamedTuple):
    paper: Paper
    body: Box
    head: ScoreHead
    first_title: Scene
    later_title: Scene
    tables: Tables
    rooms: list[float]  # the tables' height on each page
    deeps: list[int]  # the rows in each column, page by page


class ScoreSheets:
    """Keep one for a whole job. What its sheets share is laid out once, and stored once in the file."""

    def __init__(self, options: PrintOptions) -> None:
        self._sheet, self._zoom = options.sheet, zoom_for(options.sheet)
        self._rows, self._plate, self._head = cache(ScoreRows), cache(_plate), cache(ScoreHead)
        self._head_scene, self._tables_scene = cache(ScoreHead.scene), cache(Tables.scene)

    def pages(
        self, edition: Edition, board: Board, teams: Teams, rows: int, label: str, code: str = ""
    ) -> ScorePages:
        """At least `rows` for each player of the board, as it is played. `label` says which board it is."""
        layouts = self._layouts(edition, board, teams, rows, Title(edition, label, code))
        layout = min(layouts, key=lambda layout: len(layout.deeps), default=None)
        if not layout:
            raise bad_input("empire.scores-do-not-fit", paper=self._sheet.name)
        pages = [self._page(edition, layout, index, teams) for index in range(len(layout.deeps))]
        return ScorePages(pages, layout.tables.columns * sum(layout.deeps))

    def _layouts(
        self, edition: Edition, board: Board, teams: Teams, count: int, title: Title
    ) -> Iterator[_Layout]:
        """The better ones first: with the example, upright, side by side and with the widest blanks."""
        digits = digits_for(board)
        rows = self._rows(edition, digits, 10 ** len(str(count)) - 1)
        plate = self._plate(
            edition, board.players, head_start_digits(board), digits.total, long_teams(edition, teams)
        )
        times = min((field.times for field in board.fields), default=1)
        upright = Paper(self._sheet.name, self._sheet.width / self._zoom, self._sheet.height / self._zoom)
        titled = cache(title.scene)
        for example in (rows, times), None:
            for paper in upright, upright.turned():
                body = paper.box.inset(edition.context.space("sheet-margin"))
                head = self._head(edition, board.dice, body.width, example)
                titles = titled(head.text_width), titled(body.width)
                first, later = (
                    body.height - GAP - top for top in (head.height(titles[0].height), titles[1].height)
                )
                if not head.fits or first < -GAP:
                    continue
                for tables in ways_to_set(plate, rows, board.players, body.width):
                    if deeps := _deeps(tables, math.ceil(count / tables.columns), first, later):
                        rooms = [first, *[later] * (len(deeps) - 1)]
                        yield _Layout(paper, body, head, *titles, tables, rooms, deeps)

    def _page(self, edition: Edition, layout: _Layout, index: int, teams: Teams) -> Scene:
        canvas = Canvas(edition.context, layout.paper.width, layout.paper.height)
        body, room, deep, tables = layout.body, layout.rooms[index], layout.deeps[index], layout.tables
        title = layout.later_title if index else layout.first_title
        canvas.put(title, body.x, body.y)
        if not index:
            head = self._head_scene(layout.head, title.height, body.height - GAP - room)
            canvas.put(head, body.x, body.y)
        if deep:
            first = 1 + tables.columns * sum(layout.deeps[:index])
            canvas.put(self._tables_scene(tables, room, deep, first), body.x, body.bottom - room)
            canvas.put(tables.names(room, teams), body.x, body.bottom - room)
        if self._zoom == 1:
            return canvas.scene()
        turned = layout.paper.width > layout.paper.height
        return enlarged(canvas.scene(), self._sheet.turned() if turned else self._sheet)


def _plate(edition: Edition, players: int, head_start: int, total: int, long: Teams) -> Plate:
    entries = [plate_entry(edition, "head-start", "blank", head_start)] if head_start else []
    return Plate(edition, players, [[*entries, plate_entry(edition, "total", "blank", total)]], long)


def _deeps(tables: Tables, needed: int, first: float, later: float) -> list[int]:
    """The rows in a column on each page, given the room on the first and on later ones. Empty if none fit."""
    most = [tables.most_deep(first)]
    while sum(most) < needed:
        if not (more := tables.most_deep(later)):
            return []
        most.append(more)
    rooms = [first, *[later] * (len(most) - 1)]
    deeps = [
        max(min(1, full), tables.most_deep(room, _ROOMY_ROW)) for full, room in zip(most, rooms, strict=True)
    ]
    for index, full in enumerate(most):  # the last pages are the least used, so the first fill up first
        deeps[index] = min(full, deeps[index] + max(0, needed - sum(deeps)))
    return deeps
