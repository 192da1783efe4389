"""A part of the board, with the rectangles that a game has drawn there. No area is written in them."""

from collections.abc import Iterable
from dataclasses import replace

from generator.core.geometry import Box, Point
from generator.draw.context import Context
from generator.games.empire.model.board import Board, Rectangle, Square, box_round, patches
from generator.games.empire.model.rules import Move
from generator.games.empire.pages.board import BoardDrawing, middle_square, seat_colour, start_icon
from generator.games.empire.pages.worksheet.writing import LETTER_IN_TAG, draw_letter
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle

FEWEST_ROWS = 6  # of a pupil's picture, so that it shows where on the board it is
ROUNDING = 1e-6  # of a square: room that was measured in squares still holds them
_EMBLEM = 0.8  # of a square
_HATCH_STEP = 1.3  # mm


def window(board: Board, shown: Rectangle, columns: int, rows: int) -> Rectangle:
    """So many squares of the board, if it has them, with `shown` in their middle."""
    columns, rows = min(board.width, max(columns, shown.width)), min(board.height, max(rows, shown.height))
    x = min(max(0, shown.x - (columns - shown.width) // 2), board.width - columns)
    y = min(max(0, shown.y - (rows - shown.height) // 2), board.height - rows)
    return Rectangle(x, y, columns, rows)


class CutOut(BoardDrawing):
    """Its methods take squares of the whole board. `least` is the smallest type, in mm."""

    def __init__(
        self, context: Context, board: Board, part: Rectangle, side: float, least: float, heavy: bool = False
    ) -> None:
        super().__init__(context, part.width, part.height, side)
        self.board, self.part = board, part
        self.least_number, self.heavy = least, heavy
        self._pen = 2 if heavy else 1
        self._occupied = frozenset(board.starts).union(*(field.squares for field in board.fields))
        self.shape(rectangle(self.box), context.paint("paper"))

    def tint(self, covered: Rectangle, colour: str) -> None:
        """Before `land`, so that the squares can still be counted."""
        if box := self._box_of(covered):
            self.shape(rectangle(box), self.context.paint(colour))

    def land(self, scenery: bool = True) -> None:
        """The squares, and what the board itself has on them."""
        self.grid()
        for obstacle in self.board.obstacles:
            for patch in patches(self._inside(obstacle.squares)):
                self.terrain(replace(obstacle, squares=patch, box=box_round(patch)), scenery)
        for field in self.board.fields:
            if squares := self._inside(field.squares):
                self.field(replace(field, squares=squares, box=box_round(squares)))
        for seat, start in enumerate(self.board.starts):
            for square in self._inside([start]):
                self.icon(start_icon(seat), self.cell(*square).inset(0.06 * self.side))

    def taken(self, moves: Iterable[Move]) -> None:
        """Hatched, as no tint tells them from free squares in every ink, and each with its owner's emblem."""
        for move in moves:
            if not (move.rectangle and (box := self._box_of(move.rectangle))):
                continue
            colour, squares = seat_colour(move.seat), self._inside(move.rectangle.squares)
            self.shape(rectangle(box), self.context.paint(f"{colour}-tint"))
            self.lines(_hatching(box, _HATCH_STEP * self._pen), colour, 0.1 * self._pen)
            self.outline(move.rectangle, colour, 0.3)
            emblem = self.cell(*middle_square(squares)).inset((1 - _EMBLEM) / 2 * self.side)
            self.icon(start_icon(move.seat), emblem)

    def outline(self, covered: Rectangle, colour: str, width: float, dashed: bool = False) -> None:
        if box := self._box_of(covered):
            width *= 1.5 if self.heavy else 1
            dash = (2.2 * width, 1.2 * width) if dashed else ()
            self.shape(rectangle(box.inset(width / 2)), self.context.paint(None, colour, width, dash))

    def letter(self, covered: Rectangle, letter: str) -> None:
        """Inside one square, if that is large enough, so that it hides no line."""
        square = middle_square(self._inside(covered.squares - self._occupied or covered.squares))
        draw_letter(
            self,
            letter,
            self.cell(*square).centre,
            max(_EMBLEM * self.side, self.least_number / LETTER_IN_TAG),
        )

    def framed(self) -> Scene:
        """Heavy where the board ends, and thin where it goes on."""
        (x, y, width, height), box = self.part, self.box
        corners = (0, 0), (box.right, 0), (box.right, box.bottom), (0, box.bottom)
        sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))
        ends = y == 0, x + width == self.board.width, y + height == self.board.height, x == 0
        self.lines(sides, "muted", 0.2 * self._pen)
        self.lines((side for side, end in zip(sides, ends, strict=True) if end), "ink", 0.5 * self._pen)
        return self.scene()

    def _inside(self, squares: Iterable[Square]) -> frozenset[Square]:
        """Those that the picture has, counted from its own corner."""
        left, top, width, height = self.part
        moved = ((x - left, y - top) for x, y in squares)
        return frozenset((x, y) for x, y in moved if 0 <= x < width and 0 <= y < height)

    def _box_of(self, covered: Rectangle) -> Box | None:
        squares = self._inside(covered.squares)
        return self.cell(*box_round(squares)) if squares else None


def _hatching(box: Box, step: float) -> list[tuple[Point, Point]]:
    ends = []
    for index in range(1, round((box.width + box.height) / step)):
        reach = index * step
        first, last = max(0, reach - box.height), min(box.width, reach)
        ends.append(((box.x + first, box.y + reach - first), (box.x + last, box.y + reach - last)))
    return ends
