"""Boards that need neither a search nor a file: blank ones, and the painter's picture."""

from collections.abc import Sequence
from dataclasses import replace

from generator.api.rendering import as_job
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.core.provenance import Job
from generator.games.empire.design.blanks import blank_board, blank_sizes, check_room
from generator.games.empire.jobs.classroom import checked
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import TWO_D6, Dice
from generator.games.empire.model.handout import Handout
from generator.games.empire.options import PLAYERS, SIZE
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.edition import Editions
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.map_sheets import sheets
from generator.games.empire.pages.wording import size_in_words
from generator.scene.document import Document
from generator.scene.nodes import Scene


def blank(
    sizes: Sequence[tuple[int, int]] = (),
    options: PrintOptions | None = None,
    *,
    players: int = 2,
    dice: Dice = TWO_D6,
    head_start: int = 0,
) -> list[Document]:
    """A job for each size: open squares, with the starts in the corners."""
    options, documents = options or PrintOptions(), list[Document]()
    players = checked(PLAYERS, players)
    for size in dict.fromkeys(sizes or blank_sizes(players, dice, options.play)):
        width, height = checked(SIZE, size)
        board = blank_board((width, height), players, dice, head_start)
        check_room(board, options.play)
        edition = Editions(options).of(Handout(board))
        name = plain(edition.words("sheet.blank-name", size=size_in_words(edition.context.words, board)))
        stem = f"blank-{width}x{height}"
        documents += as_job(sheets(stem, [Handout(replace(board, name=name))], options), Job(stem), options)
    return documents


def board_picture(board: Board, options: PrintOptions | None = None, square: float = 7.0) -> Scene:
    """The board alone: square (x, y) has its corner at (x, y) times `square` mm."""
    return board_scene(empire_context(options or PrintOptions()), board, square)
