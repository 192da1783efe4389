"""The report on several maps."""

from collections.abc import Sequence

from generator.analysis.verdicts import Assessment
from generator.core.errors import located
from generator.core.markup import plain
from generator.core.options import CheckOptions, PrintOptions
from generator.games.empire.checks.explanation import explain
from generator.games.empire.model.maps import EmpireMap
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.map_sheets import named_board
from generator.games.empire.pages.report.pages import report_pages
from generator.scene.document import Bookmark, Document
from generator.scene.nodes import Scene


def report_document(
    maps: Sequence[EmpireMap],
    assessments: Sequence[Assessment],
    checking: CheckOptions,
    printing: PrintOptions,
) -> Document:

    press, pages, bookmarks = Press.of(printing), list[Scene](), []
    for map, assessment in zip(maps, assessments, strict=True):
        board = named_board(map, press)
        bookmarks.append(Bookmark(board.name, len(pages)))
        found = explain(assessment.evidence, checking) if assessment.evidence else None
        with located(map.at("name")):
            pages += report_pages(press, board, assessment, found)
    return Document("report", pages, plain(press.words("report.title")), press.words.lang, bookmarks)
