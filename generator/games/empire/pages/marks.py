"""A board with a game drawn on it, as pupils would draw it."""

from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.board import Board, BonusField, Rectangle, Square
from generator.games.empire.model.examples import Example
from generator.games.empire.model.rules import Move
from generator.games.empire.pages.board import BoardDrawing, middle_square, perimeter, seat_colour, start_icon
from generator.scene.nodes import Paint, Scene
from generator.scene.shapes import ellipse, rectangle
from generator.text.style import TextStyle

_HATCH = ((), (1,), (-1,), (1, -1))  # by seat: the slopes of its hatching, for grey copies
_SMALLEST_WRITTEN_ON = 2.2  # mm, of a square
_WRITTEN_SHARE = 0.88  # of the room's width
_FINE_BELOW = 3.5  # mm: a square smaller than this would be lost in lines of the usual width
_RING = 1.4  # ems: the height of the circle round a bonus
_SIGN = 1.25  # ems: a start or a field's disc, where the squares are too small to hold one


class MarkedBoard(BoardDrawing):
    field_margin = 0.16

    def __init__(self, context: Context, game: Example, side: float, least: float = 0) -> None:
        """No type is smaller than `least` mm, even if it then overhangs its square."""
        board, self.least = game.board, least
        super().__init__(context, board.width, board.height, side)
        self.weight = min(self.weight, side / _FINE_BELOW) if least else self.weight
        self._occupied = frozenset(board.starts).union(*(field.squares for field in board.fields))
        drawn = [(move, move.rectangle) for move in game.moves if move.rectangle]
        self.shape(rectangle(self.box), context.paint("paper"))
        for move, covered in drawn:
            self._shade(move.seat, covered)
        self.whole(board)
        for move, covered in drawn:
            self._outline(move.seat, covered)
            self._write(move, covered)
        for move in game.refused:
            if move.rectangle:
                self._outline(move.seat, move.rectangle, dashed=True)

    def starts(self, board: Board) -> None:
        width = max(0.88 * self.side, _SIGN * self.least)
        for seat, square in enumerate(board.starts):
            cell = self.cell(*square)
            x, y = (max(0, middle - width / 2) for middle in cell.centre)  # kept on the board
            self.icon(start_icon(seat), Box(x, y, width, width))

    def field(self, field: BonusField) -> None:
        """A field that has no room for both its picture and its number shows the number."""
        roomy = self.side >= _SIGN * self.least and len(field.squares) > 1
        if roomy or not self.least:
            super().field(field)
            return
        self.field_ground(field.squares)
        self.field_number(field.times, Box.around(self.cell(*field.box).centre, 0, 0))

    def field_number(self, times: int, box: Box) -> None:
        width = max(box.width, _SIGN * self.least)
        super().field_number(times, Box.around(box.centre, width, width))

    def field_ground(self, squares: frozenset[Square]) -> None:
        """Set well in from its squares' edges, so that it shows which rectangles lie round it."""
        edge = self.context.paint("field", "field-line", 0.2 * self.weight)
        self.shape(perimeter(squares, self.side, 0.12 * self.side), edge)

    def _shade(self, seat: int, covered: Rectangle) -> None:
        box = self.cell(*covered)
        self.shape(rectangle(box), self.context.paint(f"{seat_colour(seat)}-tint"))
        for slope in _HATCH[seat]:
            self.lines(_hatching(box, self.side / 3, slope), seat_colour(seat), 0.08)

    def _outline(self, seat: int, covered: Rectangle, dashed: bool = False) -> None:
        width = (0.75 if dashed else 0.6) * self.weight
        dash = (2.2 * width, 1.3 * width) if dashed else ()
        paint = self.context.paint(None, seat_colour(seat), width, dash)
        self.shape(rectangle(self.cell(*covered).inset(width / 2)), paint)

    def _room(self, covered: Rectangle) -> Box:
        """To write in. Where one row of squares is too low for that, only wholly free columns."""
        free = covered.squares - self._occupied or covered.squares
        if self.side < _SIGN * self.least:
            taken = {x for x, _ in covered.squares - free}
            free = frozenset((x, y) for x, y in free if x not in taken) or free
        return self.cell(*_longest_run(free))

    def _write(self, move: Move, covered: Rectangle) -> None:
        room = self._room(covered)
        if move.roll is None:
            self.icon("commando", room.inset(0.14 * self.side))
            return
        if self.side < _SMALLEST_WRITTEN_ON and not self.least:
            return
        # One number and never a sum, whose factors would be taken for the rectangle's sides.
        context, colour, text = self.context, seat_colour(move.seat), self.context.words.number(move.points)
        style = context.style(max(self.side * 0.66, 1.1 * self.least), colour, bold=True)
        width = context.setter.width(text, style) + (style.size if move.times > 1 else 0)
        style = style._replace(size=max(self.least, style.size * min(1, room.width * _WRITTEN_SHARE / width)))
        if move.times > 1:
            size = max(self.least, min(style.size, room.height / _RING))
            ring = circled(context, move.points, style._replace(size=size))
            self.place(ring, Box.around(room.centre, ring.width, ring.height))
            return
        backing = Box.around(room.centre, context.setter.width(text, style) + 0.5, style.size * 1.02)
        self.shape(rectangle(backing, 0.6), context.paint(f"{colour}-tint"))
        self.label(text, style, room.centre)


def circled(context: Context, points: int, style: TextStyle) -> Scene:
    """Points that a bonus gave, as the rules ask for them to be written."""
    em = style.size
    width = max(_RING * em, context.setter.width(context.words.number(points), style) + 0.75 * em)
    canvas = Canvas(context, width, _RING * em, mirrors=False)
    canvas.shape(
        ellipse(canvas.box.inset(0.05 * em)), Paint(context.colour("paper"), style.colour, 0.09 * em)
    )
    canvas.number(points, style, canvas.box.centre)
    return canvas.scene()


def _longest_run(squares: frozenset[Square]) -> Rectangle:
    """Where there is most room to write: a run of squares, two rows deep if that centres it."""
    middle = middle_square(squares)[1]
    runs = []
    for x, y in sorted(squares):
        if (x - 1, y) not in squares:
            length = 1
            while (x + length, y) in squares:
                length += 1
            runs.append(Rectangle(x, y, length, 1))
    best = max(runs, key=lambda run: (run.width, -abs(run.y - middle)))
    alike = [run.y for run in runs if (run.x, run.width) == (best.x, best.width)]
    whole = best._replace(y=min(alike), height=max(alike) - min(alike) + 1)
    return whole if whole.squares <= squares else best


def _hatching(box: Box, step: float, slope: int) -> list[tuple[Point, Point]]:
    ends = []
    for index in range(1, round((box.width + box.height) / step)):
        reach = index * step
        first, last = max(0, reach - box.height), min(box.width, reach)
        start, end = ((box.x + x if slope > 0 else box.right - x, box.y + reach - x) for x in (first, last))
        ends.append((start, end))
    return ends
