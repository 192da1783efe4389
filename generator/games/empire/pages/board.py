"""The board: squares, terrain, bonus fields and starts."""

from collections.abc import Iterator

from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.draw.context import Context, mix
from generator.games.empire.model.board import (
    SEATS,
    Board,
    BonusField,
    FieldKind,
    Obstacle,
    Square,
    reading_order,
)
from generator.games.empire.pages.motifs import motifs
from generator.scene.nodes import Outline, Paint, Scene
from generator.scene.shapes import circle, compound, line, polygon, rectangle

FIELD_ICONS: dict[FieldKind, str] = {
    "fertile": "fertile-fields",
    "orchards": "orchards",
    "minerals": "minerals",
    "science": "science",
}
_NUMBER_IN_DISC = 0.84
_SHARED_DISC, _MOST_SHARED_DISC = 0.57, 0.68  # of a square that has the field's icon too
_HEAVY_GRID, _HEAVY_EDGE = 0.5, 1.0  # mm
_HATCHES = 4  # lines that meet each side of a square
_HEAVY_MARGIN = 0.09  # of a square, round a field's number


def start_icon(seat: int) -> str:
    return f"start-{SEATS[seat].lower()}"


def seat_colour(seat: int) -> str:
    return f"player-{SEATS[seat].lower()}"


def board_scene(context: Context, board: Board, side: float, least: float = 0, heavy: bool = False) -> Scene:
    """The scene is exactly the squares, each `side` mm wide. `least` is the size of the smallest number."""
    drawing = BoardDrawing(context, board.width, board.height, side)
    drawing.least_number, drawing.heavy = least, heavy
    drawing.shape(rectangle(drawing.box), context.paint("paper"))
    drawing.whole(board)
    return drawing.scene()


def thumbnail(context: Context, board: Board) -> Scene:
    """Just enough to tell one board from another. One unit is one square."""
    drawing = BoardDrawing(context, board.width, board.height, 1)
    drawing.shape(rectangle(drawing.box), context.paint("paper"))
    for obstacle in board.obstacles:
        drawing.shape(perimeter(obstacle.squares, 1), context.paint(obstacle.terrain, "muted", 0.12))
    for field in board.fields:
        drawing.shape(perimeter(field.squares, 1), context.paint("field-line"))
    for seat, square in enumerate(board.starts):
        drawing.shape(circle(drawing.cell(*square).centre, 0.8), context.paint(seat_colour(seat)))
    drawing.shape(rectangle(drawing.box), context.paint(None, "muted", 0.4))
    return drawing.scene()


class BoardDrawing(Canvas):
    """A board is never mirrored: a pair with sheets in two languages must see the same one."""

    field_margin = 0.13  # of a square
    least_number = 0.0  # mm
    heavy = False  # for large print

    def __init__(self, context: Context, columns: int, rows: int, side: float) -> None:
        super().__init__(context, columns * side, rows * side, mirrors=False)
        self.columns, self.rows, self.side = columns, rows, side
        self.weight = min(1.25, max(0.7, side / 7))  # lines grow and shrink less than squares do

    def cell(self, x: float, y: float, width: float = 1, height: float = 1) -> Box:
        return Box(x * self.side, y * self.side, width * self.side, height * self.side)

    def whole(self, board: Board) -> None:
        self.grid()
        for obstacle in board.obstacles:
            self.terrain(obstacle)
        for field in board.fields:
            self.field(field)
        self.shape(rectangle(self.box), self.context.paint(None, "ink", 0.3 * self.weight))
        self.starts(board)

    def grid(self) -> None:
        across = [((0, y * self.side), (self.box.width, y * self.side)) for y in range(1, self.rows)]
        down = [((x * self.side, 0), (x * self.side, self.box.height)) for x in range(1, self.columns)]
        self.lines([*across, *down], "grid", self._grid_line)

    @property
    def _grid_line(self) -> float:
        return _HEAVY_GRID if self.heavy else 0.17 * self.weight

    def starts(self, board: Board) -> None:
        for seat, square in enumerate(board.starts):
            self.icon(start_icon(seat), self.cell(*square).inset(0.06 * self.side))

    def terrain(self, obstacle: Obstacle, scenery: bool = True) -> None:
        context, squares, side = self.context, obstacle.squares, self.side
        ground, ink = context.colour(obstacle.terrain), context.colour("ink")
        self.shape(perimeter(squares, side), Paint(ground))
        self.shape(_inner_lines(squares, side), Paint(None, mix(ground, ink, 0.3), 0.15 * self.weight))
        if context.saver:  # with no ground colour, a square with little scenery would look free
            self.shape(_hatching(squares, side), Paint(None, mix(ground, ink, 0.6), 0.16 * self.weight))
        if scenery:
            for name, box in motifs(obstacle, context.icons):
                self.icon(name, self.cell(*box))
        if self.heavy:
            self.shape(perimeter(squares, side, _HEAVY_EDGE / 4), Paint(None, ink, _HEAVY_EDGE))
        else:
            edge = (0.55 if context.saver else 0.26) * self.weight
            self.shape(perimeter(squares, side, edge / 4), Paint(None, mix(ground, ink, 0.72), edge))

    def field(self, field: BonusField) -> None:
        self.field_ground(field.squares)
        icon, numbered = FIELD_ICONS[field.kind], middle_square(field.squares)
        for square in sorted(field.squares - {numbered}):
            self.icon(icon, self.cell(*square).inset((self.field_margin + 0.02) * self.side))
        disc = self.least_number / _NUMBER_IN_DISC / self.side  # in squares
        x, y = numbered
        if len(field.squares) > 1 or disc > _MOST_SHARED_DISC or self.heavy:
            margin = min(_HEAVY_MARGIN if self.heavy else self.field_margin, (1 - disc) / 2)
            self.field_number(field.times, self.cell(x, y).inset(margin * self.side))
        else:
            disc = max(disc, _SHARED_DISC)
            self.icon(icon, self.cell(x + 0.08, y + 0.08, 0.5, 0.5))
            self.field_number(field.times, self.cell(x + 0.94 - disc, y + 0.94 - disc, disc, disc))

    def field_ground(self, squares: frozenset[Square]) -> None:
        edge, paint = _HEAVY_EDGE if self.heavy else 0.5 * self.weight, self.context.paint
        self.shape(perimeter(squares, self.side), paint("field"))
        self.shape(_inner_lines(squares, self.side), paint(None, "grid", self._grid_line))
        self.shape(perimeter(squares, self.side, edge / 2), paint(None, "field-line", edge))

    def field_number(self, times: int, box: Box) -> None:
        self.shape(circle(box.centre, box.width / 2), self.context.paint("field-ink"))
        style = self.context.style(box.width * _NUMBER_IN_DISC, "paper", "figures", bold=True)
        self.number(times, style, box.centre)


def middle_square(squares: frozenset[Square]) -> Square:
    x, y = (sum(parts) / len(squares) for parts in zip(*squares, strict=True))
    return min(sorted(squares), key=lambda square: round((square[0] - x) ** 2 + (square[1] - y) ** 2, 6))


def perimeter(squares: frozenset[Square], side: float, inset: float = 0) -> Outline:
    """The edge of squares `side` mm wide, holes included, drawn `inset` mm inside them."""
    return compound(polygon(_corners(loop, side, inset)) for loop in _loops(squares))


def _inner_lines(squares: frozenset[Square], side: float) -> Outline:
    """The lines that part the squares from each other."""
    return compound(
        line((x * side, y * side), ((x + dy) * side, (y + dx) * side))
        for x, y in sorted(squares)
        for dx, dy in ((1, 0), (0, 1))
        if (x - dx, y - dy) in squares
    )


def _hatching(squares: frozenset[Square], side: float) -> Outline:
    steps = [(step + 0.5) / _HATCHES for step in range(_HATCHES)]
    return compound(
        line(((x + at) * side, (y + edge) * side), ((x + edge) * side, (y + at) * side))
        for x, y in sorted(squares)
        for at in steps
        for edge in (0, 1)
    )


def _loops(squares: frozenset[Square]) -> Iterator[list[tuple[Square, Square]]]:
    """Each loop as (corner, heading) steps, with the squares on the right hand."""
    steps = {
        ((x + cx, y + cy), (dx, dy)): None
        for x, y in sorted(squares, key=reading_order)
        for (cx, cy), (dx, dy) in (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))
        if (x + dy, y - dx) not in squares
    }
    while steps:
        loop = [next(iter(steps))]
        while True:
            (x, y), (dx, dy) = loop[-1]
            onward = (((x + dx, y + dy), heading) for heading in ((-dy, dx), (dx, dy), (dy, -dx)))
            if (step := next(step for step in onward if step in steps)) == loop[0]:
                break
            loop.append(step)
        for step in loop:
            del steps[step]
        yield loop


def _corners(loop: list[tuple[Square, Square]], side: float, inset: float) -> Iterator[Point]:
    for (_, (ax, ay)), ((x, y), (bx, by)) in zip([loop[-1], *loop], loop, strict=False):
        if (ax, ay) != (bx, by):
            yield x * side - (ay + by) * inset, y * side + (ax + bx) * inset
