"""What the validator found, as pages: value curves, and the sites at fault marked on their boards."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from generator.analysis.verdicts import Assessment
from generator.components.rules import content
from generator.components.rules.pages import Edition, Format, lay_out
from generator.components.rules.style import Style
from generator.components.underwater import layout
from generator.components.underwater.board import BoardPainter
from generator.components.underwater.charts import chart, legend
from generator.components.underwater.easel import Easel
from generator.components.underwater.footprints import Footprint
from generator.core.errors import Position
from generator.core.markup import plain
from generator.core.paper import Paper
from generator.core.units import PT
from generator.games.underwater.board import Board
from generator.games.underwater.checks.evidence import GroupEvidence
from generator.games.underwater.sizes import Sizes
from generator.games.underwater.wording import name_in
from generator.scene.document import Document
from generator.scene.nodes import Group, Node, Paint, Scene, Shape
from generator.scene.shapes import circle, rectangle

_MARGIN = 14
_BOARD_WIDTH = 150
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
            bodies += writer.group(assessment, waiting)
            waiting = []
        else:
            bodies += [content.Heading(assessment.name, 0), _checks(assessment)]
    title = words("report.title")
    blocks = [content.Block(body, _HERE) for body in bodies]
    text = content.Content(title, "", [], None, words("report.footer"), blocks, _HERE)
    edition = Edition(text, Style(easel.look, words.lang, 9 * PT))
    laid = lay_out([edition], Format(paper.width, paper.height, _MARGIN, 1))
    return Document("report", laid.pages, plain(title), words.lang, laid.bookmarks)


def _checks(assessment: Assessment, failed_only: bool = False) -> content.Items:
    checks = [check for check in assessment.checks if not failed_only or check.verdict != "pass"]
    return content.Items([content.Item(check.message, _HERE, check.verdict) for check in checks])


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
        names = [name_in(board.name, words, board.source.at("name")) for board in evidence.boards]
        if len(members) > 1:
            yield content.PageBreak()
        yield content.Heading(words(f"report.group.{evidence.group}"), 0)
        yield from self._curves(evidence, names)
        yield self._values(evidence, names)
        yield _checks(group)
        causes = evidence.causes()
        for board, name, member in zip(evidence.boards, names, members, strict=True):
            if marks := {cause.site: cause.points for cause in causes if cause.board is board}:
                sites = words.listed(f"{site} ({self._signed(points)})" for site, points in marks.items())
                caption = words("report.causes", name=name, sites=sites)
                yield content.Figures(
                    [content.Figure(self._marked(board, marks), caption, width=_BOARD_WIDTH)]
                )
            if member.verdict != "pass":
                yield from (content.Heading(name, 1), _checks(member, failed_only=True))
                failed = (check for check in member.checks if check.verdict != "pass")
                if named := dict.fromkeys(
                    site for check in failed for site in check.details.get("sites", ())
                ):
                    scene = self._marked(board, named)
                    yield content.Figures([content.Figure(scene, words("report.faults"), width=_BOARD_WIDTH)])

    def _curves(self, evidence: GroupEvidence, names: Sequence[str]) -> Iterator[content.Body]:
        words, curves = self.words, evidence.curves()
        budgets = {words(f"budget.{name}"): size for name, size in evidence.budgets.items()}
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

    def _marked(self, board: Board, marks: Mapping[str, float | None]) -> Scene:
        """The board, paled, with a ring round each site and its figure if it has one."""
        laid = layout.lay_out(board, self._sizes[id(board)])
        scene = BoardPainter(self.easel, laid.sizes).draw(board, laid)
        places = {site: laid.places[site] for site in marks if site in laid.places}
        holes = (step for place in places.values() for step in circle(place.centre, _ring_radius(place)))
        veil = Shape((*rectangle(scene.box), *holes), Paint("#ffffff", opacity=0.5, even_odd=True))
        rings = (
            node for site, place in places.items() for node in self._ring(site, place, marks[site], scene)
        )
        return Scene(
            scene.width, scene.height, (Group((*scene.nodes, veil, *rings), clip=rectangle(scene.box)),)
        )

    def _ring(self, site: str, place: Footprint, points: float | None, board: Scene) -> Iterator[Node]:
        easel, (x, y), radius = self.easel, place.centre, _ring_radius(place)
        yield Shape(
            circle((x, y), radius), easel.paint(None, "biomatter", 1.8, (3, 3.4) * ((points or 0) < 0))
        )
        label = site if points is None else f"{site} {self._signed(points)}"
        style = easel.body(6, "paper", bold=True)
        width = easel.type.width(label, style) + 6
        x = min(max(x, width / 2), board.width - width / 2)
        y += (radius + 5) * (1 if y - radius < 12 else -1)
        yield easel.panel(Footprint.pill((x, y), width, 9).box, "ink", radius=4.5)
        yield easel.type.label(label, style, x, y, "centre")


def _ring_radius(place: Footprint) -> float:
    return max(place.box.width, place.box.height) / 2 + 2.5
