"""Traced rows, made into a board that `load_map` will read."""

from generator.core.errors import InputError, Position, warn
from generator.games.empire.design.landscape.land import steps_from
from generator.games.empire.model.board import OPEN, Board, patches
from generator.games.empire.model.grid import parse_grid


def draft_board(rows: list[str], name: str, file: str) -> Board:
    board = Board(tuple(rows), name=name)
    if not board.marked("ABC"):
        board = _with_starts(board, Position(file))
    return Board(parse_grid("\n".join(board.grid), Position(file, 1)), name=name)


def _with_starts(board: Board, where: Position) -> Board:
    """A and B at the two ends of the largest stretch of land."""
    land = max(patches(board.marked(OPEN)), key=len, default=frozenset())
    if len(land) < 2:
        raise InputError("there is no open land to play on", "Leave open squares white, or blank.", where)
    ends = [min(land)]
    for _ in range(2):
        steps = steps_from(ends[-1], land)
        ends.append(max(steps, key=steps.__getitem__))
    advice = "To choose them, paint two red spots in a picture, or write A and B in a spreadsheet."
    warn("no starts are marked, so A and B are put far apart", advice, where)
    return board.painted({ends[2]: "A", ends[1]: "B"})
