"""The board: squares, terrain, bonus fields and starts."""

from generator.core.geometry import Box
from generator.draw.look import mix
from generator.games.empire.model.board import SEATS, Board, BonusField, FieldKind, Obstacle, Square
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.landscape import motifs
from generator.games.empire.pages.outlines import inner_lines, shore
from generator.scene.nodes import Paint, Scene
from generator.scene.shapes import circle, rectangle

FIELD_ICONS: dict[FieldKind, str] = {
    "fertile": "fertile-fields",
    "orchards": "orchards",
    "minerals": "minerals",
    "science": "science",
}


def start_icon(seat: int) -> str:
    return f"start-{SEATS[seat].lower()}"


def seat_colour(seat: int) -> str:
    return f"player-{SEATS[seat].lower()}"


def board_scene(press: Press, board: Board, side: float) -> Scene:
    """The scene is exactly the squares, each `side` mm wide."""
    drawing = BoardDrawing(press, board.width, board.height, side)
    drawing.shape(rectangle(drawing.box), press.paint("paper"))
    drawing.ground(board)
    drawing.starts(board)
    return drawing.scene()


def thumbnail(press: Press, board: Board) -> Scene:
    """Just enough to tell one board from another. One unit is one square."""
    drawing = BoardDrawing(press, board.width, board.height, 1)
    drawing.shape(rectangle(drawing.box), press.paint("paper"))
    for obstacle in board.obstacles:
        drawing.shape(shore(obstacle.squares, 1), press.paint(obstacle.terrain, "muted", 0.12))
    for field in board.fields:
        drawing.shape(shore(field.squares, 1), press.paint("field-line"))
    for seat, square in enumerate(board.starts):
        drawing.shape(circle(drawing.cell(*square).centre, 0.8), press.paint(seat_colour(seat)))
    drawing.shape(rectangle(drawing.box), press.paint(None, "muted", 0.4))
    return drawing.scene()


class BoardDrawing(Canvas):
    """A board is never mirrored: a pair with sheets in two languages must see the same one."""

    def __init__(self, press: Press, columns: int, rows: int, side: float) -> None:
        super().__init__(press, columns * side, rows * side, mirrors=False)
        self.columns, self.rows, self.side = columns, rows, side
        self.field_margin = 0.13
        self.weight = min(1.25, max(0.7, side / 7))  # lines grow and shrink less than squares do

    def cell(self, x: float, y: float, width: float = 1, height: float = 1) -> Box:
        return Box(x * self.side, y * self.side, width * self.side, height * self.side)

    def ground(self, board: Board) -> None:
        self.grid()
        for obstacle in board.obstacles:
            self.terrain(obstacle)
        for field in board.fields:
            self.field(field)
        self.shape(rectangle(self.box), self.press.paint(None, "ink", 0.3 * self.weight))

    def grid(self) -> None:
        across = [((0, y * self.side), (self.box.width, y * self.side)) for y in range(1, self.rows)]
        down = [((x * self.side, 0), (x * self.side, self.box.height)) for x in range(1, self.columns)]
        self.lines([*across, *down], "grid", 0.17 * self.weight)

    def starts(self, board: Board) -> None:
        for seat, square in enumerate(board.starts):
            self.icon(start_icon(seat), self.cell(*square).inset(0.06 * self.side))

    def terrain(self, obstacle: Obstacle, scenery: bool = True) -> None:
        look = self.press.look
        ground, ink = look.colour(obstacle.terrain), look.colour("ink")
        self.shape(shore(obstacle.squares, self.side), Paint(ground))
        self.shape(
            inner_lines(obstacle.squares, self.side), Paint(None, mix(ground, ink, 0.3), 0.15 * self.weight)
        )
        for name, box in motifs(obstacle, look.icons) if scenery else ():
            self.icon(name, self.cell(*box))
        edge = (0.55 if look.saver else 0.26) * self.weight
        self.shape(shore(obstacle.squares, self.side, edge / 4), Paint(None, mix(ground, ink, 0.72), edge))

    def field(self, field: BonusField) -> None:
        self.field_ground(field)
        numbered = middle_square(field.squares)
        for square in sorted(field.squares - {numbered}):
            self.icon(
                FIELD_ICONS[field.kind], self.cell(*square).inset((self.field_margin + 0.02) * self.side)
            )
        if len(field.squares) > 1:
            self.field_number(field.times, self.cell(*numbered).inset(self.field_margin * self.side))
        else:
            x, y = numbered
            self.icon(FIELD_ICONS[field.kind], self.cell(x + 0.08, y + 0.08, 0.5, 0.5))
            self.field_number(field.times, self.cell(x + 0.37, y + 0.37, 0.57, 0.57))

    def field_ground(self, field: BonusField) -> None:
        edge = 0.5 * self.weight
        self.shape(shore(field.squares, self.side), self.press.paint("field"))
        self.shape(inner_lines(field.squares, self.side), self.press.paint(None, "grid", 0.17 * self.weight))
        self.shape(shore(field.squares, self.side, edge / 2), self.press.paint(None, "field-line", edge))

    def field_number(self, times: int, box: Box) -> None:
        self.shape(circle(box.centre, box.width / 2), self.press.paint("field-ink"))
        style = self.press.style(box.width * 0.84, "paper", "figures", bold=True)
        self.label(self.press.words.number(times), style, box.centre)


def middle_square(squares: frozenset[Square]) -> Square:
    x, y = (sum(parts) / len(squares) for parts in zip(*squares, strict=True))
    return min(sorted(squares), key=lambda square: round((square[0] - x) ** 2 + (square[1] - y) ** 2, 6))
