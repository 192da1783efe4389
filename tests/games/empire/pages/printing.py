"""Boards to print, and finding them again on the page."""

from collections import Counter
from dataclasses import replace
from functools import cache

from generator.api.rendering import to_bytes
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.games.empire.design.codes import board_from_code, code_of
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.map_sheets import sheets
from tests.support import drawn_paths, inked_box, page_sizes

UNPRINTABLE = 5


@cache
def landscape(**recipe):
    return replace(board_from_code(code_of(Recipe(**{"seed": 5, "head_start": 5} | recipe))), name="Vale")


def pdf_of(document, options=None):
    return next(to_bytes([document], options))[1]


def printed(board, **asked):
    options = PrintOptions(**asked)
    return pdf_of(sheets("sheet", [Handout(board)], options)[0], options)


def board_box(pdf, board):
    """The one white rectangle with the board's proportions that the grid's lines span."""
    paths = drawn_paths(pdf)
    lines = Counter(rounded(box) for box, fill, stroke in paths if stroke and not fill)
    shape = board.width / board.height
    whites = [box for box, fill, _ in paths if fill == "#ffffff" and lines[rounded(box)] and box.height]
    return max(
        (box for box in whites if abs(box.width / box.height / shape - 1) < 1e-3), key=lambda box: box.width
    )


def rounded(box):
    return Box(*(round(part, 1) for part in box))


def assert_clear_margins(pdf):
    for page, (width, height) in enumerate(page_sizes(pdf)):
        assert Box(0, 0, width, height).inset(UNPRINTABLE).contains(inked_box(pdf, page, dpi=50))
