"""The example on the pupils' page: two moves in the board's own dice, with their sums.

The drawing has no words, so two languages can share it. Like the board, it is never mirrored.
"""

from generator.core.geometry import Box
from generator.core.markup import Markup, join
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.figures import Figure
from generator.games.empire.model.board import TERRAINS, Board
from generator.games.empire.model.examples import Example
from generator.games.empire.model.opening import opening
from generator.games.empire.model.ordinary_dice import ORDINARY
from generator.games.empire.model.rules import Move
from generator.games.empire.pages.board import seat_colour
from generator.games.empire.pages.edition import USUAL
from generator.games.empire.pages.marks import MarkedBoard, circled
from generator.games.empire.pages.pips import NUMBER_SHARE, draw_die
from generator.i18n.catalogue import Catalogue
from generator.scene.nodes import Scene
from generator.scene.shapes import circle

_FIGURE_WIDTH = 52  # mm
# In ems of the smallest type.
_SQUARE, _WIDEST_BOARD, _TALLEST_BOARD = 1.62, 15.0, 9.5
_DIE, _LINE, _SUM, _GAP, _EDGE = 1 / NUMBER_SHARE, 2.1, 1.2, 0.6, 0.1


def example_for(board: Board) -> tuple[int | None, str | None]:
    """The bonus and the obstacle that its example shows. Boards of one set mostly agree in them."""
    times = min((field.times for field in board.fields), key=lambda times: (times == 2, times), default=None)
    terrains = {obstacle.terrain for obstacle in board.obstacles}
    return times, next((letter for letter, terrain in TERRAINS.items() if terrain in terrains), None)


def crossed_out(words: Catalogue) -> Markup:
    """Why the example's last move is refused."""
    return join(Markup("{forbidden}"), words("rules.caption.corner"), separator="\u00a0")


def example_figure(context: Context, board: Board) -> Figure:
    game = opening(board.dice, *example_for(board))
    scene = opening_scene(context, game, USUAL.label, beside=False)
    return Figure(scene, crossed_out(context.words) if game.refused else "", width=_FIGURE_WIDTH)


def opening_scene(context: Context, game: Example, em: float, *, beside: bool) -> Scene:
    """The sums stand `beside` the board, or under it. No type is smaller than `em`."""
    side = em * min(_SQUARE, _WIDEST_BOARD / game.board.width, _TALLEST_BOARD / game.board.height)
    board, sums = _board(context, game, side, em), _sums(context, game, em)
    if beside:
        width, height = board.width + 2 * _GAP * em + sums.width, max(board.height, sums.height)
        at = width - sums.width, (height - sums.height) / 2
    else:
        width, height = max(board.width, sums.width), board.height + _GAP * em + sums.height
        at = 0, height - sums.height
    canvas = Canvas(context, width, height, mirrors=False)
    canvas.put(board, 0, (height - board.height) / 2 if beside else 0)
    canvas.put(sums, *at)
    return canvas.scene()


def _board(context: Context, game: Example, side: float, em: float) -> Scene:
    drawing = MarkedBoard(context, game, side, em)
    for move in game.refused:
        if move.rectangle:
            drawing.icon("forbidden", Box.around(drawing.cell(*move.rectangle).centre, 1.2 * em, 1.2 * em))
    # Where squares are tiny, what is written on them overhangs the board.
    edge = max(_EDGE * em, (_SQUARE * em - side * game.board.height) / 2)
    canvas = Canvas(context, drawing.box.width + 2 * edge, drawing.box.height + 2 * edge, mirrors=False)
    canvas.put(drawing.scene(), edge, edge)
    return canvas.scene()


def _sums(context: Context, game: Example, em: float) -> Scene:
    """A line for each roll, and one for a bonus."""
    pips = all(die == ORDINARY for die in game.board.dice)  # beside a guide, pips mean an ordinary die
    lines = [_roll_line(context, move, em, pips) for move in game.moves]
    lines += [_bonus_line(context, move, em) for move in game.moves if move.times > 1]
    canvas = Canvas(context, max(line.width for line in lines), len(lines) * _LINE * em, mirrors=False)
    for index, line in enumerate(lines):
        canvas.put(line, 0, index * _LINE * em)
    return canvas.scene()


def _line(context: Context, text: str, em: float, after: float = 0) -> tuple[Canvas, Box]:
    """A sum, and the room before it for two dice."""
    style, dice = context.style(_SUM * em), Box(_EDGE * em, 0, (2 * _DIE + 0.25) * em, _LINE * em)
    x = dice.right + _GAP * em
    canvas = Canvas(context, x + context.setter.width(text, style) + after, dice.height, mirrors=False)
    canvas.label(text, style, (x, dice.height / 2), "left")
    return canvas, dice


def _product(context: Context, a: int, b: int, result: str = "") -> str:
    words = context.words
    return f"\u2066{words.number(a)} {words.times} {words.number(b)} = {result}\u2069"


def _roll_line(context: Context, move: Move, em: float, pips: bool) -> Scene:
    a, b = move.roll or (1, 1)
    canvas, dice = _line(context, _product(context, a, b, context.words.number(a * b)), em)
    for face, cell in zip((a, b), dice.columns((1, 1), 0.25 * em), strict=True):
        draw_die(canvas, face, Box.around(cell.centre, _DIE * em, _DIE * em), seat_colour(0), pips=pips)
    return canvas.scene()


def _bonus_line(context: Context, move: Move, em: float) -> Scene:
    """The field's own disc stands where the dice would, to show where its number comes from."""
    points = circled(context, move.points, context.style(_SUM * em, seat_colour(0), bold=True))
    canvas, room = _line(context, _product(context, move.points // move.times, move.times), em, points.width)
    canvas.put(points, canvas.box.right - points.width, (room.height - points.height) / 2)
    centre = room.right - _DIE * em / 2, room.height / 2
    canvas.shape(circle(centre, 0.7 * em), context.paint("field-ink"))
    canvas.number(move.times, context.style(1.1 * em, "paper", "figures", bold=True), centre)
    return canvas.scene()
