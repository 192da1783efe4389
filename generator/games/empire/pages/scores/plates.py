"""The part of the board's page that the players fill in: their plates, with score rows or without."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.core.geometry import Box
from generator.core.options import Play, PrintOptions
from generator.draw.canvas import Canvas
from generator.games.empire.model.board import Board
from generator.games.empire.model.handout import Teams
from generator.games.empire.model.rules import LOST_TURNS_TO_END
from generator.games.empire.pages.arrangement import TOO_NARROW, Heights
from generator.games.empire.pages.captions import Caption, pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.digits import Digits, digits_for
from generator.games.empire.pages.scores.entries import Entry, Shape, entry, score_entries
from generator.games.empire.pages.scores.plate import LINE, PADDING, SPACE, Plate, long_teams, wrapped
from generator.games.empire.pages.scores.rows import ScoreRows
from generator.games.empire.pages.scores.tables import TALLEST_ROW, Tables, ways_to_set
from generator.scene.nodes import Scene

_STARS = 3
_HINT_SIZE = 2.85  # mm: 8 pt
_BELOW = 0.8  # mm, between the plates and what is under them
_SHORTEST_COLUMN = 5  # rows: a running total is hard to follow through many short columns
_BEST_ROW = 1.08  # times the least
_BEST_PADDING, _MOST_PADDING = 0.8, 3.0  # mm, for a plate without rows


@dataclass(frozen=True)
class Plates:
    """A `Part`. Those of like boards are equal, so that a class set lays them out and stores them once."""

    edition: Edition
    players: int
    play: Play
    turns: int | None
    digits: Digits
    long: Teams  # those whose names need more room
    rows: int  # at least, for each player
    rematch: bool  # the second game of two

    @classmethod
    def of(
        cls,
        edition: Edition,
        board: Board,
        options: PrintOptions,
        teams: Teams = (),
        rows: int = 0,
        rematch: bool = False,
    ) -> "Plates":
        """`board` is as it is played."""
        digits, long = digits_for(board), long_teams(edition, teams)
        if not rows:  # only totals are written, so more boards share their plates
            digits = Digits(total=digits.total, head_start=digits.head_start)
        return cls(edition, board.players, options.play, options.turns, digits, long, rows, rematch)

    def heights(self, width: float) -> Heights:
        tables = self._tables(width)
        if not tables:
            return TOO_NARROW
        deep = math.ceil(self.rows / tables.columns)
        least = tables.height(deep) + self._foot_height(width)
        if not self.rows:
            return Heights(least, least + tables.down * _BEST_PADDING, least + tables.down * _MOST_PADDING)
        best, most = (tables.height(deep, tall) - tables.height(deep) for tall in (_BEST_ROW, TALLEST_ROW))
        return Heights(least, least + best, least + most)

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.edition.context, width, height)
        tables, own, deep = self._fitted(width, height)
        canvas.put(tables.scene(own, deep), 0, 0)
        foot = canvas.box.cut_top(own, _BELOW)[1]
        for index, box in enumerate(self._foot(width)):
            self._foot_items[index].draw(canvas, box.moved(0, foot.y))
        return canvas.scene()

    def names(self, width: float, height: float, teams: Teams) -> Scene:
        """Each seat's names, or a blank for them. It lies over `scene`."""
        tables, own, _ = self._fitted(width, height)
        return Scene(width, height, tables.names(own, teams).nodes)

    def rows_in(self, width: float, height: float) -> int:
        """How many `scene` gives each player."""
        tables, _, deep = self._fitted(width, height)
        return tables.columns * deep

    def _fitted(self, width: float, height: float) -> tuple[Tables, float, int]:
        """The tables, their height, and the rows in each of their columns."""
        tables = self._tables(width)
        assert tables
        own = height - self._foot_height(width)
        if not self.rows:
            return tables, own, 0
        return tables, own, max(math.ceil(self.rows / tables.columns), tables.most_deep(own, TALLEST_ROW))

    def _tables(self, width: float) -> Tables | None:
        if any(item.width(width - 2 * PADDING) > width - 2 * PADDING for item in self._team_entries):
            return None
        most = max(1, math.ceil(self.rows / _SHORTEST_COLUMN))
        ways = (
            way for way in ways_to_set(self._plate, self._rows, self.players, width) if way.columns <= most
        )
        return min(ways, key=lambda way: way.height(math.ceil(self.rows / way.columns)), default=None)

    @cached_property
    def _rows(self) -> ScoreRows | None:
        return ScoreRows(self.edition, self.digits, len(str(2 * self.rows))) if self.rows else None

    @cached_property
    def _plate(self) -> Plate:
        return Plate(self.edition, self.players, list(self._entries()), self.long, self.turns)

    def _entries(self) -> Iterator[Entry]:
        yield self._entry("commando", "tick", icon="commando")
        yield self._entry("lost", "tick", LOST_TURNS_TO_END)
        yield from score_entries(self.edition, self.digits)
        if self.play == "solo":
            yield self._entry("stars", "star", _STARS)
        if self.rematch:
            yield self._entry("first-game", "blank", self.digits.total)
            yield self._entry("both-games", "blank", self.digits.total + 1)
        if self.play == "versus":
            yield self._entry("winner", "tick")

    @cached_property
    def _team_entries(self) -> list[Entry]:
        if self.play != "coop":
            return []
        return [
            self._entry("team-total", "blank", self.digits.total + 1),
            self._entry("stars", "star", _STARS),
        ]

    def _entry(self, key: str, shape: Shape, count: int = 1, icon: str = "") -> Entry:
        return entry(self.edition, f"sheet.plate.{key}", shape, count, icon)

    @cached_property
    def _hint(self) -> Caption:
        return Caption(self.edition, "sheet.plate.rub-out", bold=False, size=_HINT_SIZE)

    @property
    def _foot_items(self) -> list[Caption | Entry]:
        return [self._hint, *self._team_entries]

    def _foot(self, width: float) -> list[Box]:
        """Under the plates: how to count lost turns, and then what a team has in common."""
        room = width - 2 * PADDING
        widths = [min(room, self._hint.width), *(item.width(room) for item in self._team_entries)]
        boxes: list[Box] = []
        y = 0.0
        for line in wrapped(widths, room):
            height = max(self._foot_items[index].height(widths[index]) for index in line)
            if line != [0]:
                height = max(height, LINE * pen_scale(self.edition))
            for index in line:
                after = sum(widths[later] + SPACE for later in line if later > index)
                x = width - PADDING - after - widths[index] if index else PADDING
                boxes.append(Box(x, y, widths[index], height))
            y += height
        return boxes

    def _foot_height(self, width: float) -> float:
        return _BELOW + self._foot(width)[-1].bottom
