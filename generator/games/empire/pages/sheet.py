"""The pupils' page: the board, with all that is needed to play on it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, reduce
from typing import Any, NamedTuple, get_args

from generator.core.errors import bad_input, located
from generator.core.geometry import Box
from generator.core.messages import message
from generator.core.options import LEAST_SQUARE, PaperName
from generator.core.paper import PAPERS, Paper
from generator.core.suggest import quoted
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.report import is_large
from generator.games.empire.model.board import OPEN, SEATS, SMALLEST, Board
from generator.games.empire.model.goals import as_played, likely_moves, star_goals
from generator.games.empire.pages import legend
from generator.games.empire.pages.arrangement import FRAME, SMALLEST_SQUARE, Part, Placement, best_placement
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.examples import sheet_example
from generator.games.empire.pages.frame import MASTHEAD_HEIGHT, masthead, plaque, plaque_width
from generator.games.empire.pages.score_tables import Rows, ScoreTables, Tables
from generator.games.empire.pages.short_rules import ShortRules, rules_for
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle

_FOOTER = 2.9
_ENOUGH_ROWS, _FEWEST_ROWS, _MOST_ROWS = 20, 12, 72
# A table has a little more rows than a player is likely to need, and may give up a few to a larger board.
_SPARE_SHARE, _SPARE_ROWS, _LEAST_SHARE = 1.1, 2.5, 0.85


class SheetLayout(NamedTuple):
    paper: Paper  # the way up that it is printed
    placement: Placement


class SheetMaker:
    """Draws the sheets of one job. What they share is laid out once, and stored once in the file."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._parts: dict[object, Part] = {}
        self._layouts: dict[object, SheetLayout | None] = {}
        self._part_scene = cache(lambda part, box: part.scene(box.width, box.height))
        self._masthead = cache(self._new_masthead)

    def layout(self, board: Board, named: bool = False) -> SheetLayout | None:
        """None if the board does not fit the page."""
        layout = self._layout(board, named, _ENOUGH_ROWS)
        # Three tables side by side have one column each, so they are the first to need the back of the page.
        return layout or (self._layout(board, named, _FEWEST_ROWS) if board.players == 3 else None)

    def _layout(self, board: Board, named: bool, enough: int) -> SheetLayout | None:
        parts = tuple(self._parts_for(as_played(board, self.context.options.play), named, enough))
        key = parts, board.width, board.height
        if key not in self._layouts:
            options = self.context.options
            papers = {self._body(paper): paper for paper in (options.sheet, options.sheet.turned())}
            placement = best_placement(list(papers), parts, (board.width, board.height), options.square)
            self._layouts[key] = SheetLayout(papers[placement.body], placement) if placement else None
        return self._layouts[key]

    def page(self, board: Board, layout: SheetLayout, code: str = "", names: Sequence[str] = ()) -> Scene:
        """`names` are the players', seat by seat."""
        paper, placement = layout
        board = as_played(board, self.context.options.play)
        canvas = Canvas(self.context, paper.width, paper.height)
        self._head(canvas, paper, board, code)
        canvas.put(board_scene(self.context, board, placement.square), placement.board.x, placement.board.y)
        frame = rectangle(placement.board.inset(-FRAME / 2), 0.2)
        canvas.shape(frame, self.context.paint(None, "ink", FRAME))
        for part, box in placement.parts:
            canvas.place(self._part_scene(part, box), box)
            if isinstance(part, ScoreTables):
                canvas.place(part.names(box.width, box.height, names), box)
        self._foot(canvas, placement.body)
        return canvas.scene()

    def _parts_for(self, board: Board, named: bool, enough: int) -> Iterator[Part]:
        if board.fields or board.obstacles:
            if (shown := legend.contents(board)) not in self._parts:
                self._parts[shown] = legend.Legend(self.context, board)
            yield self._parts[shown]
        if (rules := rules_for(self.context, board, named)) not in self._parts:
            example = sheet_example(self.context, bonus=bool(board.fields))
            self._parts[rules] = ShortRules(self.context, rules, example)
        yield self._parts[rules]
        tables = Tables(board.players, self._rows(board, enough), bool(board.fields), bool(board.head_start))
        yield self._parts.setdefault(tables, ScoreTables(self.context, tables))

    def _rows(self, board: Board, enough: int) -> Rows:
        extra = 1 if board.head_start else 0
        if turns := self.context.options.turns:
            return Rows(turns + extra, turns + extra, exact=True)
        likely = int(_SPARE_SHARE * likely_moves(board) / board.players + _SPARE_ROWS)
        likely = min(_MOST_ROWS, max(_FEWEST_ROWS, likely))  # a longer game goes on overleaf
        return Rows(min(enough + extra, math.ceil(_LEAST_SHARE * likely)), likely, exact=False)

    def _head_box(self, paper: Paper) -> Box:
        inner = paper.box.inset(self.context.space("sheet-margin"))
        return inner.cut_top(MASTHEAD_HEIGHT * self._head_scale(paper))[0]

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
        line = notice or self.context.words("sheet.tagline")
        canvas.place(self._masthead(width, line, bool(notice), plaque_width(board.name, code)), box)
        if board.name or code:
            with located(None, message("empire.the-name", name=quoted(board.name))):
                canvas.place(plaque(self.context, width, board.name, code), box)

    def _new_masthead(self, width: float, line: str, notice: bool, plaque: float) -> Scene:
        title = self.context.words("sheet.title")
        return masthead(self.context, width, title, line, notice=notice, plaque=plaque)

    def _notice(self, board: Board) -> str:
        words, options = self.context.words, self.context.options
        if options.play != "versus":
            good, better, best = star_goals(board, options.turns)
            return words(f"sheet.goal.{options.play}", good=good, better=better, best=best)
        if board.head_start and board.players > 2:
            return words("sheet.head-starts", points=words.listed(board.opening_scores(0)))
        return words("sheet.head-start", n=board.head_start) if board.head_start else ""

    def _foot(self, canvas: Canvas, body: Box) -> None:
        credit, note = Box(body.x, body.bottom + 0.3, body.width, _FOOTER + 0.3).columns((2.3, 1), 3)
        style = self.context.style("tiny", "muted", leading=1)
        canvas.fit(self.context.words("sheet.credit"), style, credit)
        if not self.context.options.turns:
            canvas.fit(self.context.words("sheet.more-rows"), style._replace(align="end"), note)


def fitted(maker: SheetMaker, board: Board, named: bool = False) -> SheetLayout:
    """Its layout, or an error that says what would fit."""
    options = maker.context.options
    if layout := maker.layout(board, named):
        return layout
    if options.square:
        squares = message("empire.squares-of", side=options.square)
    else:
        squares = message("empire.squares-of-at-least", side=SMALLEST_SQUARE)
    cures = list(_cures(maker.context, board))
    if cures:
        cure = reduce(lambda first, second: message("empire.cure-or", first=first, second=second), cures)
        advice = message("empire.would-fit", cures=cure)
    else:
        advice = message("empire.little-would-fit")
    raise bad_input(
        "empire.turns-do-not-fit" if options.turns else "empire.sheet-does-not-fit",
        width=board.width, height=board.height, squares=squares, paper=options.sheet.name,
        turns=options.turns, advice=advice,
    )  # fmt: skip


def _cures(context: Context, board: Board) -> Iterator[str]:
    options = context.options

    def layout(board: Board = board, **changes: Any) -> SheetLayout | None:
        changed = copy(context)  # it shares the words that are shaped already
        changed.options = replace(options, **changes)
        return SheetMaker(changed).layout(board)

    for paper in get_args(PaperName):
        if PAPERS[paper].height > options.sheet.height and layout(paper=paper):
            yield f"--paper {paper}"
    if options.square:
        halves = _most(
            math.ceil(2 * options.square), lambda halves: layout(square=max(LEAST_SQUARE, halves / 2))
        )
        if halves / 2 >= LEAST_SQUARE:
            yield f"--square {halves / 2:g}mm"
    if options.turns and (turns := _most(options.turns, lambda turns: layout(turns=turns))):
        yield f"--turns {turns}"
    longest = max(board.width, board.height)
    if most := _most(longest, lambda side: layout(_shrunk(board, side / longest))):
        smaller = _shrunk(board, most / longest)
        yield message("empire.cure-board", width=smaller.width, height=smaller.height)


def _most(too_many: int, fits: Callable[[int], object]) -> int:
    """The largest count that fits, or 0."""
    return bisect_left(range(1, too_many), True, key=lambda count: not fits(count))


def _shrunk(board: Board, share: float) -> Board:
    width, height = (max(SMALLEST, round(side * share)) for side in (board.width, board.height))
    return sample_board(board, width, height)


def sample_board(board: Board, width: int, height: int) -> Board:
    """A board with one square of everything that this one has, and so the same legend and rules."""
    letters = set("".join(board.grid)) - {OPEN}
    starts_first = sorted(letters, key=lambda letter: (letter not in SEATS, letter))
    squares = "".join(starts_first).ljust(width * height, OPEN)
    return replace(board, grid=tuple(squares[y * width : (y + 1) * width] for y in range(height)))
