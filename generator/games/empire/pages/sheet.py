"""The pupils' page: the board, with all that is needed to play on it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial, reduce
from typing import Any, get_args

from generator.core.errors import bad_input, located, message, quoted
from generator.core.geometry import PAPERS, Box, Paper
from generator.core.options import LEAST_SQUARE, PaperName
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.report import zoom_for
from generator.games.empire.model.board import OPEN, SEATS, SMALLEST, Board
from generator.games.empire.model.goals import as_played, star_goals
from generator.games.empire.pages.arrangement import FRAME, SMALLEST_SQUARE, Part, Placement, best_placement
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.frame import MASTHEAD_HEIGHT, masthead, plaque, plaque_width
from generator.games.empire.pages.legend import Legend
from generator.games.empire.pages.plates import Plates
from generator.games.empire.pages.short_rules import ShortRules
from generator.scene.nodes import Scene

_FOOTER = 2.9
_ENOUGH_ROWS, _FEWEST_ROWS, _MOST_ROWS = 20, 12, 72
# A table has a little more rows than a player is likely to need, and may give up a few to a larger board.
_SPARE_SHARE, _SPARE_ROWS, _LEAST_SHARE = 1.1, 2.5, 0.85


class SheetMaker:
    """Draws the sheets of one job. What they share is laid out once, and stored once in the file."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._legend = cache(partial(Legend, context))
        self._masthead = cache(partial(masthead, context))
        self._best_placement = cache(best_placement)
        self._part_scene = cache(lambda part, box: part.scene(box.width, box.height))
        upright = context.options.sheet
        self._head_scale = 1.4 if zoom_for(upright) > 1 else 1.0
        self._papers = {self._body(paper): paper for paper in (upright, upright.turned())}

    def layout(self, board: Board, named: bool = False) -> Placement | None:
        """None if the board does not fit the page."""
        layout = self._layout(board, named, _ENOUGH_ROWS)
        # Three tables side by side have one column each, so they are the first to need the back of the page.
        return layout or (self._layout(board, named, _FEWEST_ROWS) if board.players == 3 else None)

    def _layout(self, board: Board, named: bool, enough: int) -> Placement | None:
        parts = tuple(self._parts_for(as_played(board, self.context.options.play), named, enough))
        size = board.width, board.height
        return self._best_placement(tuple(self._papers), parts, size, self.context.options.square)

    def page(self, board: Board, placement: Placement, code: str = "", names: Sequence[str] = ()) -> Scene:
        """`names` are the players', seat by seat."""
        paper = self._papers[placement.body]
        board = as_played(board, self.context.options.play)
        canvas = Canvas(self.context, paper.width, paper.height)
        self._head(canvas, placement.body, board, code)
        canvas.put(board_scene(self.context, board, placement.square), placement.board.x, placement.board.y)
        canvas.panel(placement.board.inset(-FRAME / 2), None, "ink", FRAME, radius=0.2)
        for part, box in placement.parts:
            canvas.place(self._part_scene(part, box), box)
            if isinstance(part, Plates):
                canvas.place(part.names(box.width, box.height, tuple((name,) for name in names)), box)
        self._foot(canvas, placement.body)
        return canvas.scene()

    def _parts_for(self, board: Board, named: bool, enough: int) -> Iterator[Part]:
        if board.fields or board.obstacles:
            terrains = frozenset(obstacle.terrain for obstacle in board.obstacles)
            yield self._legend(board.players, terrains, frozenset(field.kind for field in board.fields))
        yield ShortRules(Edition((self.context,), False), board, named)
        yield Plates.of(Edition((self.context,), False), board, self.context.options)

    def _body(self, paper: Paper) -> Box:
        """The room between the masthead and the footer."""
        inner = paper.box.inset(self.context.space("sheet-margin"))
        _, below = inner.cut_top(MASTHEAD_HEIGHT * self._head_scale)
        return below._replace(height=paper.height - inner.y - _FOOTER - below.y)

    def _head(self, canvas: Canvas, body: Box, board: Board, code: str) -> None:
        width, height = body.width / self._head_scale, MASTHEAD_HEIGHT * self._head_scale
        box = Box(body.x, body.y - height, body.width, height)
        title, notice = self.context.words("sheet.title"), self._notice(board)
        line = notice or self.context.words("sheet.tagline")
        canvas.place(self._masthead(width, title, line, bool(notice), plaque_width(board.name, code)), box)
        if board.name or code:
            with located(None, message("empire.the-name", name=quoted(board.name))):
                canvas.place(plaque(self.context, width, board.name, code), box)

    def _notice(self, board: Board) -> str:
        words, options = self.context.words, self.context.options
        if options.play != "versus":
            good, better, best = star_goals(board, options.turns)
            return words(f"sheet.goal.{options.play}", good=good, better=better, best=best)
        if board.head_start and board.players > 2:
            return words("sheet.head-starts", points=words.listed(board.opening_scores(0)))
        return words("sheet.head-start", n=board.head_start) if board.head_start else ""

    def _foot(self, canvas: Canvas, body: Box) -> None:
        credit, _ = Box(body.x, body.bottom + 0.3, body.width, _FOOTER + 0.3).columns((2.3, 1), 3)
        style = self.context.style("tiny", "muted", leading=1)
        canvas.fit(self.context.words("sheet.credit"), style, credit)


def fitted(maker: SheetMaker, board: Board, named: bool = False) -> Placement:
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

    def layout(board: Board = board, **changes: Any) -> Placement | None:
        changed = copy(context)  # it shares the words that are shaped already
        changed.options = replace(options, **changes)
        return SheetMaker(changed).layout(board)

    for paper in get_args(PaperName):
        if PAPERS[paper].height > options.sheet.height and layout(paper=paper):
            yield f"--paper {paper}"
    if options.square:
        too_large = math.ceil(2 * options.square)
        halves = _most(too_large, lambda halves: layout(square=max(LEAST_SQUARE, halves / 2)))
        if halves / 2 >= LEAST_SQUARE:
            yield f"--square {halves / 2:g}mm"
    if options.turns and (turns := _most(options.turns, lambda turns: layout(turns=turns))):
        yield f"--turns {turns}"
    longest = max(board.width, board.height)

    def shrunk(to: int) -> Board:
        width, height = (max(SMALLEST, round(side * (to / longest))) for side in (board.width, board.height))
        return sample_board(board, width, height)

    if most := _most(longest, lambda side: layout(shrunk(side))):
        smaller = shrunk(most)
        yield message("empire.cure-board", width=smaller.width, height=smaller.height)


def _most(too_many: int, fits: Callable[[int], object]) -> int:
    """The largest count that fits, or 0."""
    return bisect_left(range(1, too_many), True, key=lambda count: not fits(count))


def sample_board(board: Board, width: int, height: int) -> Board:
    """A board with one square of everything that this one has, and so the same legend and rules."""
    letters = set("".join(board.grid)) - {OPEN}
    starts_first = sorted(letters, key=lambda letter: (letter not in SEATS, letter))
    squares = "".join(starts_first).ljust(width * height, OPEN)
    return replace(board, grid=tuple(squares[y * width : (y + 1) * width] for y in range(height)))
