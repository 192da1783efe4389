"""A board that does not fit its page: the error, with what would fit."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, get_args

from generator.core.errors import InputError
from generator.core.options import LEAST_SQUARE, PaperName
from generator.core.paper import PAPERS
from generator.games.empire.model.board import SMALLEST, Board
from generator.games.empire.pages.arrangement import SMALLEST_SQUARE
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.sheet import Layout, SheetMaker


def fitted(maker: SheetMaker, board: Board, named: bool = False) -> Layout:
    options = maker.press.options
    if layout := maker.layout(board, named):
        return layout
    squares = f"{options.square:g} mm" if options.square else f"at least {SMALLEST_SQUARE:g} mm"
    rows = f" with tables for {options.turns} turns" if options.turns else ", with its rules and tables"
    size = f"{board.width}×{board.height}"
    cause = f"a board of {size} squares of {squares} does not fit on {options.sheet.name}{rows}"
    cures = (
        "; or ".join(_cures(maker.press, board))
        or "a smaller board, on --paper a3, without --square or --turns"
    )
    raise InputError(cause, f"What would fit: {cures}.")


def _cures(press: Press, board: Board) -> Iterator[str]:
    options = press.options

    def layout(board: Board = board, **changes: Any) -> Layout | None:
        return SheetMaker(replace(press, options=replace(options, **changes))).layout(board)

    for paper in get_args(PaperName):
        if PAPERS[paper].height > options.sheet.height and layout(paper=paper):
            yield f"--paper {paper}"
    if options.square:
        halves = _most(math.ceil(2 * options.square), lambda halves: layout(square=halves / 2))
        if halves / 2 >= LEAST_SQUARE:
            yield f"--square {halves / 2:g}mm"
    if options.turns and (turns := _most(options.turns, lambda turns: layout(turns=turns))):
        yield f"--turns {turns}"
    longest = max(board.width, board.height)
    if most := _most(longest, lambda side: layout(_shrunk(board, side / longest))):
        smaller = _shrunk(board, most / longest)
        yield f"a board of {smaller.width}×{smaller.height}"


def _most(too_many: int, fits: Callable[[int], object]) -> int:
    """The largest count that fits, or 0."""
    return bisect_left(range(1, too_many), True, key=lambda count: not fits(count))


def _shrunk(board: Board, share: float) -> Board:
    """A smaller board with one square of everything that this one has, and so the same legend and rules."""
    width, height = (max(SMALLEST, round(side * share)) for side in (board.width, board.height))
    return sampler(board, width, height)


def sampler(board: Board, width: int, height: int) -> Board:
    letters = "".join(
        sorted(set("".join(board.grid)) - {"."}, key=lambda letter: (letter not in "ABCD", letter))
    )
    squares = letters.ljust(width * height, ".")
    return replace(board, grid=tuple(squares[y * width : (y + 1) * width] for y in range(height)))
