"""The pupils' pages: the board, with all that is needed to play on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.canvas import Canvas
from generator.games.empire.design.codes import code_for_play
from generator.games.empire.model.board import OPEN, SEATS, Board
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout, Teams
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.edition import Edition, Editions
from generator.games.empire.pages.rules.panel import ShortRules
from generator.games.empire.pages.scores.plates import Plates
from generator.games.empire.pages.sheet.head import Head, notices
from generator.games.empire.pages.sheet.layout import FOOTER, Contents, Layouts, Leaf
from generator.games.empire.pages.sheet.legend import Legend
from generator.games.empire.pages.sheet.placement import FRAME
from generator.games.empire.sheet_options import PER_PAGE, REMATCH, SCORES
from generator.scene.nodes import Scene

_NUMBER_IN_SQUARE = 0.8

Rows = Callable[[Handout, Edition], int]  # how many score rows a player needs


class Game(NamedTuple):
    """A handout has one, or with a rematch two."""

    contents: Contents
    teams: Teams
    leaves: list[Leaf]

    @property
    def rows(self) -> int:
        """Those that each player has on these leaves."""
        plates = self.contents.plates
        boxes = (box for leaf in self.leaves for part, box in leaf.parts if part == plates)
        return sum(plates.rows_in(box.width, box.height) for box in boxes)


def board_name(edition: Edition, handout: Handout) -> str:
    if handout.number is None:
        return handout.board.name
    return plain(edition.words("sheet.board-number", n=handout.number))


def takes_half(edition: Edition) -> bool:
    """Large print and two languages need a whole page."""
    return edition.context.options.value(PER_PAGE) == 2 and not edition.large and len(edition.contexts) == 1


class SheetMaker:
    """Makes the sheets of one job. What they share is laid out once, and stored once in the file."""

    def __init__(self, editions: Editions, rows: Rows) -> None:
        self.editions, self.rows = editions, rows
        self._layouts = Layouts()
        self._legend = cache(Legend)
        self._shared = cache(lambda part: part)  # of equal parts, the one that has measured its text
        self._part_scene = cache(lambda part, box: part.scene(box.width, box.height))

    def games(self, handout: Handout) -> list[Game]:
        """With the score rows where they are asked for, or where they fit. Empty if it cannot be done."""
        edition, layouts = self.editions.of(handout), self._layouts
        scores = self.editions.options.value(SCORES)
        rows = self.rows(handout, edition) if scores in ("auto", "board") else 0
        if scores == "board":
            return self._games(handout, rows, layouts.one_leaf)
        if scores == "auto" and (games := self._games(handout, rows, layouts.roomy)):
            return games
        return self._games(handout, 0, layouts.fewest_leaves)

    def draw(self, game: Game, leaf: Leaf) -> Scene:
        """A whole page with its margins, or half a page without."""
        edition, room = game.contents.head.edition, leaf.room
        context = edition.context
        canvas = Canvas(context, room.width, room.height)
        for part, box in leaf.parts:
            canvas.place(self._part_scene(part, box), box)
            if isinstance(part, Plates):
                canvas.place(part.names(box.width, box.height, game.teams), box)
        if leaf.board:
            # On large paper a field's number grows too, but not out of its square.
            label = edition.sizes.label
            least = max(label / room.zoom, min(label, _NUMBER_IN_SQUARE * leaf.square))
            board = board_scene(context, game.contents.board, leaf.square, least, edition.large)
            canvas.place(board, leaf.board)
            frame = FRAME * edition.sizes.weight
            canvas.panel(leaf.board.inset(frame / 2 - FRAME), None, "ink", frame, radius=0.2)
        foot = Box(0, room.body.bottom + 0.1, room.width, FOOTER + 0.2)
        canvas.fit(context.words("sheet.credit"), context.style("tiny", "muted", leading=1), foot)
        if room.half:
            return canvas.scene()
        paper = context.options.sheet.turned() if room.turned else context.options.sheet
        page = Canvas(context, paper.width, paper.height)
        page.place(canvas.scene(), page.box.inset(context.space("sheet-margin")))
        return page.scene()

    def _games(
        self, handout: Handout, rows: int, lay_out: Callable[[Contents, bool], list[Leaf]]
    ) -> list[Game]:
        """A rematch has more to say and to fill in, so it comes first, and sets the size of the squares."""
        half, games = takes_half(self.editions.of(handout)), list[Game]()
        for rematch in (True, False) if self.editions.options.value(REMATCH) else (False,):
            teams = handout.teams[::-1] if rematch else handout.teams
            contents = self._contents(handout, teams, rows, rematch)
            if games:
                contents = contents._replace(largest_square=games[0].leaves[0].true_square)
            if not (leaves := lay_out(contents, half)):
                return []
            games.insert(0, Game(contents, teams, leaves))
        return games

    def _contents(self, handout: Handout, teams: Teams, rows: int, rematch: bool) -> Contents:
        edition = self.editions.of(handout)
        options, name = edition.context.options, board_name(edition, handout)
        board = as_played(handout.board, options.play)
        code = code_for_play(handout.code, options.play, options.turns)
        head = Head(edition, name, code, notices(edition, board), rematch, slim=takes_half(edition))
        legend = None
        if board.fields or board.obstacles:
            terrains = frozenset(obstacle.terrain for obstacle in board.obstacles)
            kinds = frozenset(field.kind for field in board.fields)
            legend = self._legend(edition, board.players, terrains, kinds, head.slim)
        editions = edition, *(Edition((context,), edition.large) for context in edition.contexts)
        rules, *apart = (self._shared(ShortRules(one, board, bool(teams), rematch)) for one in editions)
        plates = self._shared(Plates.of(edition, board, options, teams, rows, rematch))
        return Contents(board, head, legend, rules, apart, plates)


def sample_board(board: Board, width: int, height: int) -> Board:
    """A board with one square of everything that this one has, and so the same legend and rules."""
    letters = set("".join(board.grid)) - {OPEN}
    starts_first = sorted(letters, key=lambda letter: (letter not in SEATS, letter))
    squares = "".join(starts_first).ljust(width * height, OPEN)
    return replace(board, grid=tuple(squares[y * width : (y + 1) * width] for y in range(height)))
