"""Reports that between them use every string of the report, made without playing a game.

Translators are told the room that a string has from these. Their figures are blanks.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

from generator.analysis.intervals import Estimate
from generator.analysis.verdicts import Assessment, Check, Verdict
from generator.core.options import PrintOptions
from generator.games.empire.checks.explanation import (
    Explanation,
    FieldFate,
    MarginBar,
    SampleGame,
    StyleRow,
)
from generator.games.empire.checks.findings import Cause, Cure, Findings, Lean
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import JUDGES
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.report.pages import report_pages
from generator.i18n.catalogue import Catalogue
from generator.scene.document import Document

_LEANS = ("side-bias", "first-move-edge")
_ADVISED = (
    "starts", "first-rectangle", "reach", "field-size", "draws",
    "length", "coverage", "choice", "lost-turns", "skill",
)  # fmt: skip
_STYLE = "prospector"
_NOTHING = Estimate(0, 0, 0)
_PLAIN = Board(("AF..", "..2.", "....", "...B"))
_CROWDED = Board(("A" + "." * 19, *["2." * 10, "." * 20] * 7, "." * 19 + "B"))  # more fields than are listed


def specimens(options: PrintOptions) -> Iterator[Document]:
    press = Press.of(options)
    leaning: Mapping[str, Verdict] = dict.fromkeys(_LEANS, "fail")
    reports: tuple[tuple[Board, Mapping[str, Verdict], bool], ...] = (
        (_PLAIN, leaning, True),
        (_CROWDED, leaning, True),
        (_PLAIN, {}, False),
        (_PLAIN, {"side-bias": "inconclusive"}, False),
        (_PLAIN, dict.fromkeys(_ADVISED, "fail"), False),
    )
    pages = chain.from_iterable(
        report_pages(
            press, board, _assessed(press.words, board, verdicts), _explained(board) if played else None
        )
        for board, verdicts, played in reports
    )
    yield Document("report", pages, "", press.words.lang)


def _assessed(words: Catalogue, board: Board, verdicts: Mapping[str, Verdict]) -> Assessment:
    messages = {name: words(f"report.advice.{name}") for name in _ADVISED if name in verdicts}
    checks = tuple(
        Check(name, verdicts.get(name, "pass"), messages.get(name, ""), value=0, limit=0)
        for name in (*_ADVISED, *_LEANS)
    )
    # What is said of a lean depends on who gains, on how many causes it has, and on whether it has a cure.
    crowded = board is _CROWDED
    cause = Cause((*board.obstacles, *board.fields), 0, bare=not crowded)
    leans = dict.fromkeys(_LEANS, Lean(_STYLE, int(crowded), _NOTHING))
    findings = Findings(board, 0, {}, {}, leans, {"side-bias": cause}, Cure(0, _NOTHING, cures=not crowded))
    return Assessment("", "empire-map", checks, findings)


def _explained(board: Board) -> Explanation:
    unowned = ((0.0,) * board.width,) * board.height
    row = StyleRow("", 0, (_NOTHING, _NOTHING), _NOTHING, _NOTHING, _NOTHING)
    return Explanation(
        board=board,
        style=_STYLE,
        games=0,
        ownership=(unowned, unowned),
        fields=tuple(FieldFate(field, (0, 0), 0) for field in board.fields),
        margin_seat=1,
        margins=(MarginBar(-1, 0, 0.5), MarginBar(0, 1, 0.5)),
        sample=SampleGame(1, (), (0, 0)),
        styles=tuple(replace(row, style=style.name) for style in JUDGES),
        ladder={},
        leans={},
        causes={},
        cure=None,
    )
