"""A board: its ground and frame from a template, and over them a track, a grid and marked spaces."""

from collections.abc import Iterator

from generator.core.errors import InputError, Position, Problems, located
from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.pieces.drawing.board_grid import draw_grid, grid_cells
from generator.pieces.drawing.board_track import draw_track, track_width
from generator.pieces.drawing.choices import Chooser, Row
from generator.pieces.drawing.press import Press
from generator.pieces.model.board import Board, Grid, Mark
from generator.pieces.templates.loading import stock_template
from generator.scene.document import Cut
from generator.scene.nodes import Colour, Node, Scene, Stamp
from generator.scene.place import placed, shift


def board_strings(board: Board) -> Iterator[tuple[str, Position]]:
    file, source = board.file, board.source
    marks: list[tuple[Mark, Position]] = [
        (space, source.at("spaces", index)) for index, space in enumerate(file.spaces)
    ]
    if file.grid:
        marks += [(mark, source.at("grid", "cells", key)) for key, mark in file.grid.cells.items()]
    texts = [_title(board), *((Markup(mark.title), where) for mark, where in marks)]
    yield from (text for text in texts if text[0])
    yield from board.template.strings("front")


def _title(board: Board) -> tuple[str, Position]:
    title = board.file.title
    return (
        (board.about.name, board.about.where) if title is None else (Markup(title), board.source.at("title"))
    )


def draw_board(board: Board, press: Press) -> Scene:
    press.words.require(board_strings(board))
    drawing = _Drawing(board, press)
    nodes = [*drawing.ground(), *drawing.grid(), *drawing.spaces()]
    drawing.problems.raise_if_any()
    return Scene(*board.file.size.pair, tuple(nodes))


class _Drawing:
    def __init__(self, board: Board, press: Press) -> None:
        self.board, self.press, file = board, press, board.file
        self.box = self.field = Box(0, 0, *file.size.pair)
        self.problems = Problems()
        self.mark_template = stock_template("space")
        self.row: Row = {
            "title": press.words.own(*_title(board)),
            "image": board.image,
            "colour": file.colour,
            "scenery": file.scenery,
        }
        named = "main" if "main" in board.template.file.colours else "$colour or ink"
        with located(board.source.at("colour")):
            self.colour: Colour = Chooser(board.template, press.look).colour(named, self.row) or "#000000"

    def ground(self) -> Iterator[Node]:
        board, track = self.board, self.board.file.track
        inner = self.box
        if track:
            with located(board.source.at("track")):
                inner = self.box.inset(track_width(self.box, track))
                yield from draw_track(self.box, track, self.colour, self.press)
        painter = self.press.painter(board.template, inner[2:], bleed=0 if track else None)
        with located(board.source.at()):
            yield placed(painter.front(self.row), inner.x, inner.y)
            self.field = (painter.box_of("field", self.row) or painter.blank.box).moved(inner.x, inner.y)

    def grid(self) -> Iterator[Node]:
        grid = self.board.file.grid
        if not grid:
            return
        with located(self.board.source.at("grid")):
            cells = self.fitted_cells(grid)
        drawn: dict[str, Scene] = {}
        marks = []
        for cell, key in self.board.marked.items():
            if key not in drawn:
                where, cut = self.board.source.at("grid", "cells", key), _CUTS[grid.shape]
                drawn[key] = self.mark(grid.cells[key], cells[cell][2:], cut, where, role="cell")
            marks.append(Stamp(drawn[key], shift(*cells[cell][:2])))
        yield from draw_grid(grid, cells, marks, self.colour, self.press)

    def fitted_cells(self, grid: Grid) -> dict[tuple[int, int], Box]:
        cells = grid_cells(grid, self.field)
        if not all(self.box.contains(cell, 0.01) for cell in cells.values()):
            raise InputError(
                "the grid reaches past the edge of the board", "Make `cell` smaller, or move it."
            )
        return cells

    def spaces(self) -> Iterator[Node]:
        for index, space in enumerate(self.board.file.spaces):
            where = self.board.source.at("spaces", index)
            yield placed(
                self.mark(space, space.size.pair, space.shape, where, role="space"), space.x, space.y
            )

    def mark(self, mark: Mark, size: tuple[float, float], cut: Cut, where: Position, role: str) -> Scene:
        title = self.press.words.own(Markup(mark.title), where)
        row = {"title": title, "icon": mark.icon, "colour": mark.colour or self.colour, role: "yes"}
        with self.problems.catching(where):
            return self.press.painter(self.mark_template, size, cut, bleed=0).front(row)
        return Scene(*size, ())


_CUTS: dict[str, Cut] = {"square": "rectangle", "hexagon": "hexagon"}
