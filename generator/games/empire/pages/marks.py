"""A board with a game drawn on it, as pupils would draw it."""

from generator.core.geometry import Box, Point
from generator.games.empire.model.board import BonusField, Rectangle, Square
from generator.games.empire.model.examples import Example
from generator.games.empire.model.rules import Move
from generator.games.empire.pages.board import BoardDrawing, middle_square, seat_colour
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.outlines import shore
from generator.scene.shapes import rectangle

_HATCH = ((), (1,), (-1,), (1, -1))  # by seat: which ways its shading leans, for grey copies
_SMALLEST_WRITTEN_ON = 2.2


class MarkedBoard(BoardDrawing):
    def __init__(self, press: Press, game: Example, side: float) -> None:
        board = game.board
        super().__init__(press, board.width, board.height, side)
        self.field_margin = 0.16
        self._occupied = frozenset(board.starts).union(*(field.squares for field in board.fields))
        drawn = [(move, move.rectangle) for move in game.moves if move.rectangle]
        self.shape(rectangle(self.box), press.paint("paper"))
        for move, covered in drawn:
            self._shade(move.seat, covered)
        self.ground(board)
        self.starts(board)
        for move, covered in drawn:
            self._outline(move.seat, covered)
            self._write(move, covered)
        for move in game.refused:
            if move.rectangle:
                self._outline(move.seat, move.rectangle, dashed=True)

    def field_ground(self, field: BonusField) -> None:
        """Set well in from its squares' edges, so that it shows which rectangles lie round it."""
        edge = self.press.paint("field", "field-line", 0.2 * self.weight)
        self.shape(shore(field.squares, self.side, 0.12 * self.side), edge)

    def _shade(self, seat: int, covered: Rectangle) -> None:
        box = self.cell(*covered)
        self.shape(rectangle(box), self.press.paint(f"{seat_colour(seat)}-tint"))
        for lean in _HATCH[seat]:
            self.lines(_hatching(box, self.side / 3, lean), seat_colour(seat), 0.08)

    def _outline(self, seat: int, covered: Rectangle, dashed: bool = False) -> None:
        width = (0.75 if dashed else 0.6) * self.weight
        paint = self.press.paint(None, seat_colour(seat), width)
        dash = (2.2 * width, 1.3 * width) if dashed else ()
        self.shape(rectangle(self.cell(*covered).inset(width / 2)), paint._replace(dash=dash))

    def _write(self, move: Move, covered: Rectangle) -> None:
        room = self.cell(*_longest_run(covered.squares - self._occupied or covered.squares))
        if move.roll is None:
            self.icon("commando", room.inset(0.14 * self.side))
            return
        if self.side < _SMALLEST_WRITTEN_ON:
            return
        words, area = self.press.words, covered.area
        style = self.press.style(self.side * 0.66, seat_colour(move.seat), bold=True)
        texts = [words.number(move.points)]
        if move.times > 1:
            texts.insert(
                0, " ".join((words.number(area), words.times, words.number(move.times), "=", *texts))
            )
        width = self.press.setter.width
        text = next((text for text in texts if width(text, style) * 0.72 <= room.width * 0.88), texts[-1])
        style = style._replace(size=style.size * min(1, (room.width * 0.88) / width(text, style)))
        backing = Box.around(room.centre, width(text, style) + 0.5, style.size * 1.02)
        self.shape(rectangle(backing, 0.6), self.press.paint(f"{seat_colour(move.seat)}-tint"))
        self.label(text, style, room.centre)


def _longest_run(squares: frozenset[Square]) -> Rectangle:
    """Where there is most room to write: a run of squares, two rows deep if that centres it."""
    middle = middle_square(squares)[1]
    runs = []
    for x, y in sorted(square for square in squares if (square[0] - 1, square[1]) not in squares):
        runs.append(
            Rectangle(x, y, next(n for n in range(1, len(squares) + 1) if (x + n, y) not in squares), 1)
        )
    best = max(runs, key=lambda run: (run.width, -abs(run.y - middle)))
    alike = [run.y for run in runs if (run.x, run.width) == (best.x, best.width)]
    whole = best._replace(y=min(alike), height=max(alike) - min(alike) + 1)
    return whole if whole.squares <= squares else best


def _hatching(box: Box, step: float, lean: int) -> list[tuple[Point, Point]]:
    ends = []
    for index in range(1, round((box.width + box.height) / step)):
        reach = index * step
        first, last = max(0, reach - box.height), min(box.width, reach)
        start, end = ((box.x + x if lean > 0 else box.right - x, box.y + reach - x) for x in (first, last))
        ends.append((start, end))
    return ends
