"""Handouts on paper: the pages of their boards, in order, and their score sheets."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from generator.core.errors import InputError, warn
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.games.empire.checks.rows import rows_needed
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.edition import Edition, Editions
from generator.games.empire.pages.scores.sheet import ScorePages, ScoreSheets
from generator.games.empire.pages.sheet.binding import Face, bind, half_face, whole_face
from generator.games.empire.pages.sheet.maker import Game, Rows, SheetMaker, takes_half
from generator.games.empire.pages.sheet.refusals import check_rematch, does_not_fit, rows_if_empty
from generator.games.empire.sheet_options import PER_PAGE, REMATCH, SCORES
from generator.scene.nodes import Scene

_SOME_ROWS = 36


class Printed(NamedTuple):
    """Pages count from 0, and are drawn as they are read, once. Lists have an entry for each handout."""

    pages: Iterable[Scene]
    first_pages: list[int]
    paper: int  # sheets that `pages` take
    score_pages: Iterable[Scene]
    first_score_pages: list[int | None]  # None without a score sheet
    score_paper: int  # 0 if there is no score sheet to print
    score_rows: list[int]  # for one player, wherever they are
    two_sided: bool  # whether both sets of pages are to be printed on both sides, flipped on the long edge


def print_handouts(handouts: Sequence[Handout], options: PrintOptions) -> Printed:
    return _printed(handouts, options, _simulated_rows)


def check_fit(handouts: Sequence[Handout], options: PrintOptions) -> Printed:
    """Raise whatever printing would. None of these boards is played, so they may be stand-ins."""
    printed = _printed(handouts, options, _likely_rows)
    return printed._replace(pages=list(printed.pages))


def _simulated_rows(handout: Handout, edition: Edition) -> int:
    options = edition.context.options
    return rows_needed(handout.board, options.play, options.turns, handout.code)


def _likely_rows(stand_in: Handout, edition: Edition) -> int:
    """Only rows that must be on the board's page can keep it from fitting, so only those are counted."""
    on_page = edition.context.options.value(SCORES) == "board"
    return rows_if_empty(stand_in.board, edition) if on_page else _SOME_ROWS


def _printed(handouts: Sequence[Handout], options: PrintOptions, rows: Rows) -> Printed:
    editions = Editions(options)
    maker, scorer = SheetMaker(editions, rows), _Scorer(options)
    planned = _planned(maker, handouts)
    if options.value(PER_PAGE) > 1 and not any(takes_half(editions.of(handout)) for handout in handouts):
        warn("empire.no-halves")
    faces, score_faces, score_rows = [], [], []
    for handout, games in zip(handouts, planned, strict=True):
        faces.append([_faces(maker, game) for game in games])
        if options.value(SCORES) == "none" or games[0].rows:
            sheets: list[list[Face]] = []
            count = min(game.rows for game in games)
        else:
            sheets, count = scorer.sheets(games, rows(handout, editions.of(handout)))
        score_faces.append(sheets)
        score_rows.append(count)
    context, two_sided = editions.of(handouts[0]).context, options.value(REMATCH)
    boards, scores = bind(context, faces, two_sided), bind(context, score_faces, two_sided)
    first_pages = [page or 0 for page in boards.first_pages]
    return Printed(boards.pages, first_pages, boards.paper, *scores, score_rows, two_sided)


def _planned(maker: SheetMaker, handouts: Sequence[Handout]) -> list[list[Game]]:
    """The largest board is tried first, since what cures it is likeliest to cure the others too."""
    for handout in handouts:
        check_rematch(handout, maker.editions.of(handout))
    planned = {}
    for handout in sorted(handouts, key=lambda handout: -handout.board.width * handout.board.height):
        planned[handout] = maker.games(handout)
        if not planned[handout]:
            raise does_not_fit(maker, handout)
    return [planned[handout] for handout in handouts]


def _faces(maker: SheetMaker, game: Game) -> list[Face]:
    return [Face(partial(maker.draw, game, leaf), leaf.room.turned, leaf.room.half) for leaf in game.leaves]


class _Scorer:
    """The score sheets of one job."""

    def __init__(self, options: PrintOptions) -> None:
        self._whole, self._half = ScoreSheets(options), ScoreSheets(options, half=True)

    def sheets(self, games: Sequence[Game], rows: int) -> tuple[list[list[Face]], int]:
        """Each game's, and the rows that they give. Half a page's board gets half, if that will do."""
        edition = games[0].contents.head.edition
        if takes_half(edition):
            with suppress(InputError):  # a whole page may have the room, and if not it will say so
                halves = [_score_sheet(self._half, game, rows) for game in games]
                if all(len(half.pages) == 1 for half in halves):
                    margin = edition.context.space("sheet-margin")
                    faces = [[half_face(half.pages[0], margin)] for half in halves]
                    return faces, min(half.rows for half in halves)
        sheets = [_score_sheet(self._whole, game, rows) for game in games]
        return [list(map(whole_face, sheet.pages)) for sheet in sheets], min(sheet.rows for sheet in sheets)


def _score_sheet(sheets: ScoreSheets, game: Game, rows: int) -> ScorePages:
    head = game.contents.head
    mark = plain(head.edition.words("sheet.rematch")) if head.rematch else ""
    label = " · ".join(filter(None, (head.name, mark)))
    return sheets.pages(head.edition, game.contents.board, game.teams, rows, label, head.code)
