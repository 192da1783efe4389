"""Handouts on paper: the pages of their boards, in order, and their score sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.edition import Edition, Editions
from generator.games.empire.pages.sheet import SheetMaker, fitted
from generator.games.empire.pages.wording import team_names
from generator.scene.nodes import Scene


class Printed(NamedTuple):
    """Pages count from 0, and are drawn as they are read, once. Lists have an entry for each handout."""

    pages: Iterable[Scene]
    first_pages: list[int]
    paper: int  # sheets that `pages` take
    score_pages: Iterable[Scene]
    first_score_pages: list[int | None]  # None without a score sheet
    score_paper: int  # 0 if there is no score sheet to print
    score_rows: list[int]  # for one player, wherever they are
    two_sided: bool  # whether `pages` are to be printed on both sides, flipped on the long edge


def board_name(edition: Edition, handout: Handout) -> str:
    if handout.number is None:
        return handout.board.name
    return plain(edition.words("sheet.board-number", n=handout.number))


def print_handouts(handouts: Sequence[Handout], options: PrintOptions) -> Printed:
    editions, makers, pages = Editions(options), cache(SheetMaker), []
    for handout in handouts:
        edition = editions.of(handout)
        maker, board = makers(edition.context), replace(handout.board, name=board_name(edition, handout))
        names = [team_names(edition.context.words, team) for team in handout.teams]
        pages.append(maker.page(board, fitted(maker, board, bool(names)), handout.code, names))
    count = len(pages)
    return Printed(pages, list(range(count)), count, [], [None] * count, 0, [0] * count, False)


def check_fit(handouts: Sequence[Handout], options: PrintOptions) -> None:
    """Raise whatever printing would. No game is played, so the boards may be stand-ins."""
    list(print_handouts(handouts, options).pages)
