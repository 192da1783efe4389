"""Two pages a map: what was found and why, and then the figures behind it."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.analysis.verdicts import Assessment
from generator.core.geometry import Box
from generator.core.markup import Markup, join
from generator.games.empire.checks.explanation import Explanation
from generator.games.empire.model.board import Board, Square
from generator.games.empire.model.examples import Example
from generator.games.empire.pages.board import start_icon
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.marks import MarkedBoard
from generator.games.empire.pages.pages import titled_page
from generator.games.empire.pages.report import charts, maps
from generator.games.empire.pages.report.findings import sentences, style_name
from generator.games.empire.pages.wording import player_name, size_in_words
from generator.scene.nodes import Scene

_GAP = 6.0
_NOTE = 8.6
_LONGEST_NAME = 48
_VERDICT_SIZES = (3.5, 3.2, 2.9, 2.6, 2.3)


def report_pages(
    press: Press, board: Board, assessment: Assessment, found: Explanation | None
) -> Iterator[Scene]:
    """`found` is None for a map on which no game can be played."""
    report = _Report(press, board, assessment)
    yield report.findings(found)
    if found:
        yield report.figures(found)


class _Report:
    def __init__(self, press: Press, board: Board, assessment: Assessment) -> None:
        self.press, self.words = press, press.words
        self.board, self.assessment = board, assessment
        name = board.name if len(board.name) <= _LONGEST_NAME else board.name[: _LONGEST_NAME - 1] + "…"
        self.line = self.words("report.line", name=name, size=size_in_words(self.words, board))

    def findings(self, found: Explanation | None) -> Scene:
        words = self.words
        canvas, body = titled_page(self.press, words("report.title"), self.line)
        body = self._verdict(canvas, body)
        draw_map = partial(maps.ringed, self.press, self.board, troubles=list(self._troubles(found)))
        if not found:
            self._board(canvas, self._section(canvas, "map", words("report.map-note"), body), draw_map)
            return canvas.scene()
        upper, lower = body.cut_top(self._maps_height(body), _GAP)
        wide = self.board.width > 2.2 * self.board.height
        first, second = upper.rows((1, 1.1), 3) if wide else upper.columns((1, 1), _GAP)
        room = self._section(canvas, "map", words("report.map-note"), first)
        self._board(canvas, room if wide else room.cut_bottom(6)[1], draw_map)
        note = words("report.owners-note", games=found.games, style=style_name(words, found.style))
        room = self._section(canvas, "owners", note, second).cut_bottom(6)[1]
        drawn = self._board(
            canvas, room, partial(maps.owned, self.press, self.board, ownership=found.ownership)
        )
        maps.owner_key(
            canvas, self.board.players, Box(second.x + 3.6, drawn.bottom + 1.5, second.width - 3.6, 4.5)
        )
        self._outcomes(canvas, found, lower)
        return canvas.scene()

    def figures(self, found: Explanation) -> Scene:
        words = self.words
        canvas, body = titled_page(self.press, words("report.details"), self.line)
        caveat, body = body.cut_bottom(_NOTE, 2)
        canvas.fit(words("report.limits"), self.press.style("small", "muted"), caveat)
        lower, upper = body.cut_bottom(self._sample_height(body), _GAP)
        charts.styles(
            canvas,
            found,
            self.assessment,
            self._section(canvas, "styles", words("report.styles-note"), upper),
        )
        left, right = lower.columns((1, 1.45), _GAP)
        charts.checks(
            canvas, self.assessment, self._section(canvas, "checks", words("report.checks-note"), left)
        )
        sample = found.sample
        scores = (
            join(Markup(f"{{{start_icon(seat)}}}\u00a0"), words.number(score))
            for seat, score in enumerate(sample.scores)
        )
        note = words(
            "report.sample-note",
            style=style_name(words, found.style),
            player=player_name(words, sample.first),
            scores=join(*scores, separator="  "),
        )
        game = Example(self.board, sample.moves)
        room = self._section(canvas, "sample", note, right)
        self._board(canvas, room, lambda side: MarkedBoard(self.press, game, side).scene())
        return canvas.scene()

    def _verdict(self, canvas: Canvas, body: Box) -> Box:
        text = join(*sentences(self.words, self.assessment), separator="\n\n")
        inner = Box(body.x + 16, body.y + 3, body.width - 20, body.height)
        styles = [self.press.style(size, leading=1.28) for size in _VERDICT_SIZES]
        style = next(
            (one for one in styles if self.press.height(text, one, inner.width) < body.height / 5), styles[-1]
        )
        panel, rest = body.cut_top(14 + self.press.height(text, style, inner.width), _GAP - 1)
        canvas.panel(panel, "tint", "tint-line")
        canvas.icon(
            charts.VERDICT_ICONS[self.assessment.verdict], Box(panel.x + 3.5, panel.y + 3.2, 9.5, 9.5)
        )
        title, inner = inner.cut_top(7, 0.8)
        canvas.fit(
            self.words(f"report.verdict.{self.assessment.verdict}"),
            self.press.style(5.4, font="heading", leading=1),
            title,
        )
        canvas.paragraph(text, style, inner)
        return rest

    def _maps_height(self, body: Box) -> float:
        shape = self.board.height / self.board.width
        wanted = 2 * (body.width * shape + 26) if shape < 1 / 2.2 else (body.width / 2 - 6) * shape + 26
        return min(wanted, body.height - 72)

    def _sample_height(self, body: Box) -> float:
        wanted = 0.56 * body.width * self.board.height / self.board.width + 18
        return min(max(wanted, 0.38 * body.height), 0.62 * body.height)

    def _outcomes(self, canvas: Canvas, found: Explanation, box: Box) -> None:
        words = self.words
        if found.fields:
            table = _NOTE + 11.5 + 6 * len(found.fields)
            left, box = box.cut_top(table, _GAP) if box.height - table > 58 else box.columns((1, 1), _GAP)
            most = int((left.height - _NOTE - 12) // charts.LOWEST_ROW)
            richest = sorted(found.fields, key=lambda fate: -fate.field.times)[:most]
            key = "report.fields-note" if len(richest) == len(found.fields) else "report.fields-some"
            note = words(key, shown=len(richest), all=len(found.fields))
            charts.field_fates(canvas, richest, self._section(canvas, "fields", note, left))
        note = words("report.margins-note", player=player_name(words, found.margin_seat))
        charts.margins(canvas, found, self._section(canvas, "margins", note, box))

    def _section(self, canvas: Canvas, name: str, note: str, box: Box) -> Box:
        """A heading and a note of fixed heights, so that sections side by side line up."""
        title, box = box.cut_top(6.2)
        canvas.fit(
            self.words(f"report.{name}"),
            self.press.style("heading", "primary", "heading", leading=1),
            title,
            0.55,
        )
        canvas.fit(
            note, self.press.style(2.65, "muted", leading=1.15), box._replace(height=_NOTE - 1.2), 0.65, "top"
        )
        return box.cut_top(_NOTE)[1]

    def _board(self, canvas: Canvas, room: Box, draw: Callable[[float], Scene]) -> Box:
        scene = maps.ruled(self.press, self.board, room, draw)
        box = Box(room.x, room.y, scene.width, scene.height)
        canvas.place(scene, box)
        return box

    def _troubles(self, found: Explanation | None) -> Iterator[frozenset[Square]]:
        for cause in found.causes.values() if found else ():
            yield from (feature.squares for feature in cause.features)
        for check in self.assessment.checks:
            for place in check.details.get("places", ()):
                square = place["column"] - 1, place["row"] - 1
                yield next((f.squares for f in self.board.fields if square in f.squares), frozenset({square}))
