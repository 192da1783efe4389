"""What the validator found, as pages: value curves, and the sites at fault marked on their boards."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from generator.analysis.verdicts import Assessment, Check
from generator.core.errors import Position
from generator.core.markup import join, plain
from generator.core.paper import Paper
from generator.core.units import PT
from generator.games.underwater.checks.evidence import Cause, GroupEvidence
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.model.wording import name_in
from generator.games.underwater.pages.charts import chart, legend
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.marking import Mark, marked
from generator.rulebook import content
from generator.rulebook.pages import Edition, Format, lay_out
from generator.rulebook.style import Style
from generator.scene.document import Document

_MARGIN = 14
_BOARD_WIDTH = 122
_MOST_MARKED = 6
_SHORT_SUMMARY = 8  # rows; under a longer one, each group has a page of its own
_HERE = Position("the report")


def report(
    easel: Easel, paper: Paper, boards: Sequence[tuple[Board, Sizes]], found: Sequence[Assessment]
) -> Document:
    """`found` has an assessment for each board just before that of its group, in the group's order."""
    words = easel.words
    writer = _Writer(easel, {id(board): sizes for board, sizes in boards}, paper.width - 2 * _MARGIN)
    bodies: list[content.Body] = [content.Note(words("report.model"), words("report.model.title"), "science")]
    bodies.append(writer.summary(found))
    waiting: list[Assessment] = []
    for assessment in found:
        if assessment.kind == "seabed-board":
            waiting.append(assessment)
        elif isinstance(assessment.evidence, GroupEvidence):
            bodies += [content.PageBreak()] * (len(found) > _SHORT_SUMMARY and len(waiting) > 1)
            bodies += writer.group(assessment, waiting)
            waiting = []
        else:
            bodies += [content.Heading(assessment.name, 0), _checks(assessment.checks)]
    title = words("report.title")
    blocks = [content.Block(body, _HERE) for body in bodies]
    text = content.Content(title, "", [], None, words("report.footer"), blocks, _HERE)
    edition = Edition(text, Style(easel.look, words.lang, 9 * PT))
    laid = lay_out([edition], Format(paper.width, paper.height, _MARGIN, 1))
    return Document("report", laid.pages, plain(title), words.lang, laid.bookmarks)


def _checks(checks: Sequence[Check]) -> content.Items:
    return content.Items([content.Item(check.message, _HERE, check.verdict) for check in checks])


def _causes(evidence: GroupEvidence) -> list[Cause]:
    """Those of every budget that fails; if none does, those of the widest gap. The weightiest come first."""
    limit = evidence.economy.tolerances.board_spread
    failing = [budget for budget in evidence.budgets if evidence.spreads(budget)[0] > limit]
    causes = [cause for budget in failing for cause in evidence.causes(budget)] or evidence.causes()
    weightiest: dict[tuple[int, str], Cause] = {}
    for cause in sorted(causes, key=lambda cause: -abs(cause.points)):
        weightiest.setdefault((id(cause.board), cause.site), cause)
    return list(weightiest.values())


def _table(rows: list[list[str]]) -> content.Table:
    return content.Table(rows, [_HERE] * len(rows), widths=[2.2, *[1] * (len(rows[0]) - 1)])


class _Writer:
    def __init__(self, easel: Easel, sizes: Mapping[int, Sizes], width: float) -> None:
        self.easel, self.words = easel, easel.words
        self._sizes, self._width = sizes, width

    def summary(self, found: Sequence[Assessment]) -> content.Table:
        words = self.words
        rows: list[list[str]] = [[words(f"report.{key}") for key in ("subject", "checks", "verdict")]]
        for one in found:
            passed = sum(check.verdict == "pass" for check in one.checks)
            name = words(f"report.group.{one.name}") if one.kind == "seabed-group" else one.name
            if one.kind == "seabed-board":
                name = name_in(name, words, _HERE)
            rows.append([name, f"{passed} / {len(one.checks)}", words(f"report.{one.verdict}")])
        return _table(rows)

    def group(self, group: Assessment, members: Sequence[Assessment]) -> Iterator[content.Body]:
        words, evidence = self.words, group.evidence
        names = [
            join(name_in(board.name, words, board.source.at("name")), evidence.file_of(board))
            for board in evidence.boards
        ]
        yield content.Heading(words(f"report.group.{evidence.group}"), 0)
        yield from self._curves(evidence, names)
        yield self._values(evidence, names)
        yield _checks(group.checks)
        causes = _causes(evidence)
        for board, name, member in zip(evidence.boards, names, members, strict=True):
            if own := [cause for cause in causes if cause.board is board][:_MOST_MARKED]:
                marks = [Mark(cause.site, self._signed(cause.points), cause.points < 0) for cause in own]
                sites = words.listed(f"{mark.site} ({mark.label})" for mark in marks)
                yield self._marked(board, marks, words("report.causes", name=name, sites=sites))
            if member.verdict != "pass":
                yield from self._faults(board, name, member)

    def _faults(self, board: Board, name: str, found: Assessment) -> Iterator[content.Body]:
        failed = [check for check in found.checks if check.verdict != "pass"]
        yield from (content.Heading(name, 1), _checks(failed))
        if sites := dict.fromkeys(site for check in failed for site in check.details.get("sites", ())):
            yield self._marked(board, [Mark(site, site) for site in sites], self.words("report.faults"))

    def _curves(self, evidence: GroupEvidence, names: Sequence[str]) -> Iterator[content.Body]:
        words, curves = self.words, evidence.curves()
        budgets: dict[str, int] = {words(f"budget.{name}"): size for name, size in evidence.budgets.items()}
        means = [fmean(values) for values in zip(*curves, strict=True)]
        gaps = [[value - mean for value, mean in zip(curve, means, strict=True)] for curve in curves]
        shown = {"curves": curves, "gaps": gaps} if len(curves) > 1 else {"curves": curves}
        yield content.Figures(
            [
                content.Figure(chart(self.easel, lines, budgets), words(f"report.{key}"))
                for key, lines in shown.items()
            ]
        )
        yield content.Figures([content.Figure(legend(self.easel, names, self._width))])

    def _values(self, evidence: GroupEvidence, names: Sequence[str]) -> content.Table:
        words = self.words
        head = [
            words("report.budget", name=words(f"budget.{name}"), size=size)
            for name, size in evidence.budgets.items()
        ]
        rows: list[list[str]] = [[words("report.board"), *head]]
        for name, values in zip(names, evidence.values, strict=True):
            rows.append([name, *(words.number(value, 1) for value in values.values())])
        spreads = (words.percent(evidence.spreads(budget)[0], 1) for budget in evidence.budgets)
        return _table([*rows, [words("report.spread"), *spreads]])

    def _signed(self, points: float) -> str:
        return "+" * (points > 0) + self.words.number(points, 1)

    def _marked(self, board: Board, marks: Sequence[Mark], caption: str) -> content.Figures:
        scene = marked(self.easel, board, self._sizes[id(board)], marks)
        return content.Figures([content.Figure(scene, caption, width=_BOARD_WIDTH)])
