"""The pupils' page: the board, with all that is needed to play on it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.core.errors import located
from generator.core.geometry import Box
from generator.core.memo import Memo
from generator.core.paper import Paper
from generator.core.suggest import quoted
from generator.games.empire.model.board import Board
from generator.games.empire.model.goals import as_played, likely_moves, star_goals
from generator.games.empire.pages import legend, masthead
from generator.games.empire.pages.arrangement import FRAME, Part, Plan, best_plan
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.example import sheet_example
from generator.games.empire.pages.frame import is_large
from generator.games.empire.pages.score_tables import Rows, ScoreTables, Tables
from generator.games.empire.pages.short_rules import ShortRules, rules_for
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle

_FOOTER = 2.9
_ENOUGH_ROWS, _FEWEST_ROWS = 20, 12


class Layout(NamedTuple):
    paper: Paper  # the way up that it is printed
    plan: Plan


class SheetMaker:
    """Draws the sheets of one job. What they share is laid out once, and stored once in the file."""

    def __init__(self, press: Press) -> None:
        self.press = press
        self._parts: dict[object, Part] = {}
        self._layouts: dict[object, Layout | None] = {}
        self._scenes: Memo[tuple[Part, Box], Scene] = Memo(
            lambda key: key[0].scene(key[1].width, key[1].height)
        )
        self._mastheads: Memo[tuple[float, str, bool, float], Scene] = Memo(self._masthead)

    def layout(self, board: Board, named: bool = False) -> Layout | None:
        """None if the board does not fit the page."""
        layout = self._layout(board, named, _ENOUGH_ROWS)
        # Three tables side by side have one column each, so they are the first to need the back of the page.
        return layout or (self._layout(board, named, _FEWEST_ROWS) if board.players == 3 else None)

    def _layout(self, board: Board, named: bool, enough: int) -> Layout | None:
        parts = tuple(self._parts_for(as_played(board, self.press.options.play), named, enough))
        key = parts, board.width, board.height
        if key not in self._layouts:
            options = self.press.options
            papers = {self._body(paper): paper for paper in (options.sheet, options.sheet.turned())}
            plan = best_plan(list(papers), parts, (board.width, board.height), options.square)
            self._layouts[key] = plan and Layout(papers[plan.body], plan)
        return self._layouts[key]

    def page(self, board: Board, layout: Layout, code: str = "", names: Sequence[str] = ()) -> Scene:
        """`names` are the players', seat by seat."""
        paper, plan = layout
        board = as_played(board, self.press.options.play)
        canvas = Canvas(self.press, paper.width, paper.height)
        self._head(canvas, paper, board, code)
        canvas.put(board_scene(self.press, board, plan.square), plan.board.x, plan.board.y)
        frame = rectangle(plan.board.inset(-FRAME / 2), 0.2)
        canvas.shape(frame, self.press.paint(None, "ink", FRAME))
        for part, box in plan.parts:
            canvas.place(self._scenes[part, box], box)
            if isinstance(part, ScoreTables):
                canvas.place(part.names(box.width, box.height, names), box)
        self._foot(canvas, plan.body)
        return canvas.scene()

    def _parts_for(self, board: Board, named: bool, enough: int) -> Iterator[Part]:
        if board.fields or board.obstacles:
            if (shown := legend.contents(board)) not in self._parts:
                self._parts[shown] = legend.Legend(self.press, board)
            yield self._parts[shown]
        if (rules := rules_for(self.press, board, named)) not in self._parts:
            example = sheet_example(self.press, bonus=bool(board.fields))
            self._parts[rules] = ShortRules(self.press, rules, example)
        yield self._parts[rules]
        tables = Tables(board.players, self._rows(board, enough), bool(board.fields), bool(board.head_start))
        yield self._parts.setdefault(tables, ScoreTables(self.press, tables))

    def _rows(self, board: Board, enough: int) -> Rows:
        head_start = bool(board.head_start)
        if turns := self.press.options.turns:
            return Rows(turns + head_start, turns + head_start, exact=True)
        # A little more than a player is likely to need; a game too long for any page goes on overleaf.
        likely = min(72, max(12, int(1.1 * likely_moves(board) / board.players + 2.5)))
        return Rows(min(enough + head_start, math.ceil(0.85 * likely)), likely, exact=False)

    def _head_box(self, paper: Paper) -> Box:
        inner = paper.box.inset(self.press.look.space("sheet-margin"))
        return inner.cut_top(masthead.HEIGHT * self._head_scale(paper))[0]

    @staticmethod
    def _head_scale(paper: Paper) -> float:
        return 1.4 if is_large(paper) else 1.0

    def _body(self, paper: Paper) -> Box:
        head = self._head_box(paper)
        return Box(head.x, head.bottom, head.width, paper.height - head.y - _FOOTER - head.bottom)

    def _head(self, canvas: Canvas, paper: Paper, board: Board, code: str) -> None:
        box = self._head_box(paper)
        width = box.width / self._head_scale(paper)
        notice = self._notice(board)
        line = notice or self.press.words("sheet.tagline")
        canvas.place(self._mastheads[width, line, bool(notice), masthead.plaque_width(board.name, code)], box)
        if board.name or code:
            with located(None, f"the name {quoted(board.name)}"):
                canvas.place(masthead.plaque(self.press, width, board.name, code), box)

    def _masthead(self, key: tuple[float, str, bool, float]) -> Scene:
        width, line, notice, plaque = key
        title = self.press.words("sheet.title")
        return masthead.masthead(self.press, width, title, line, notice=notice, plaque=plaque)

    def _notice(self, board: Board) -> str:
        words, options = self.press.words, self.press.options
        if options.play != "versus":
            good, better, best = star_goals(board, options.turns)
            return words(f"sheet.goal.{options.play}", good=good, better=better, best=best)
        if board.head_start and board.players > 2:
            return words("sheet.head-starts", points=words.listed(board.opening_scores(0)))
        return words("sheet.head-start", n=board.head_start) if board.head_start else ""

    def _foot(self, canvas: Canvas, body: Box) -> None:
        credit, note = Box(body.x, body.bottom + 0.3, body.width, _FOOTER + 0.3).columns((2.3, 1), 3)
        style = self.press.style("tiny", "muted", leading=1)
        canvas.fit(self.press.words("sheet.credit"), style, credit)
        if not self.press.options.turns:
            canvas.fit(self.press.words("sheet.more-rows"), style._replace(align="end"), note)
