"""The map three times over: with its trouble ringed, with who owns what, and with a game on it."""

import math
from collections.abc import Callable, Iterable

from generator.core.geometry import Box
from generator.draw.look import mix
from generator.games.empire.checks.explanation import Ownership
from generator.games.empire.model.board import Board, Square
from generator.games.empire.pages.board import BoardDrawing, board_scene, seat_colour
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.outlines import shore
from generator.games.empire.pages.wording import player_name
from generator.scene.nodes import Outline, Paint, Scene
from generator.scene.shapes import around, circle, polygon, rectangle

_RULER = 3.6
_LARGEST_SQUARE = 14.0
_LEAST_LEAD = 0.06  # below this, a square is anybody's


def ruled(press: Press, board: Board, room: Box, draw: Callable[[float], Scene]) -> Scene:
    """A board that fills the room, with its rows and columns numbered. `draw` takes a square's side."""
    side = min((room.width - _RULER) / board.width, (room.height - _RULER) / board.height, _LARGEST_SQUARE)
    canvas = Canvas(press, board.width * side + _RULER, board.height * side + _RULER, mirrors=False)
    canvas.put(draw(side), _RULER, _RULER)
    style, step = press.style(1.9, "muted", "figures"), 1 if side >= 2.9 else 5
    for number in range(step, max(board.width, board.height) + 1, step):
        along = _RULER + (number - 0.5) * side
        if number <= board.width:
            canvas.label(press.words.number(number), style, (along, _RULER / 2))
        if number <= board.height:
            canvas.label(press.words.number(number), style, (_RULER - 0.9, along), "right")
    return canvas.scene()


def ringed(press: Press, board: Board, side: float, troubles: Iterable[frozenset[Square]]) -> Scene:
    drawing = BoardDrawing(press, board.width, board.height, side)
    drawing.put(board_scene(press, board, side), 0, 0)
    for squares in troubles:
        ring = shore(squares, side, -min(0.8, side / 4))
        drawing.shape(ring, press.paint(None, "gold", 1.5))
        drawing.shape(ring, press.paint(None, "ink", 0.55)._replace(dash=(1.1, 0.6)))
    return drawing.scene()


def owned(press: Press, board: Board, side: float, ownership: Ownership) -> Scene:
    drawing = BoardDrawing(press, board.width, board.height, side)
    marks = []
    for x, y in sorted(board.open_squares - set(board.starts)):
        (most, seat), (next_most, _), *_ = sorted(
            ((by[y][x], seat) for seat, by in enumerate(ownership)), reverse=True
        )
        if (lead := most - next_most) >= _LEAST_LEAD:
            marks.append((seat, drawing.cell(x, y), lead))
    for seat, cell, lead in [] if press.look.saver else marks:
        tint = mix(
            press.look.colour("paper"),
            press.look.colour(seat_colour(seat)),
            lead * (0.16 if seat % 2 else 0.3),
        )
        drawing.shape(rectangle(cell), Paint(tint))
    drawing.grid()
    for seat, cell, lead in marks:
        _mark(drawing, seat, cell, lead)
    for obstacle in board.obstacles:
        drawing.terrain(obstacle)
    for field in board.fields:
        drawing.shape(shore(field.squares, side, 0.1), press.paint(None, "ink", 0.35))
    drawing.starts(board)
    drawing.shape(rectangle(drawing.box), press.paint(None, "ink"))
    return drawing.scene()


def owner_key(canvas: Canvas, players: int, box: Box) -> None:
    press = canvas.press
    for seat, cell in enumerate(box.columns([1] * players, 1)):
        for index, lead in enumerate((0.15, 0.5, 1)):
            _mark(canvas, seat, Box.around((cell.x + 1 + 2.5 * index, cell.centre[1]), 3.6, 3.6), lead)
        label = cell._replace(x=cell.x + 8.2, width=cell.width - 8.2)
        canvas.fit(player_name(press.words, seat), press.style("label", leading=1), label)


def _mark(canvas: Canvas, seat: int, cell: Box, lead: float) -> None:
    """Each seat has a shape of its own, solid or hollow like its start."""
    radius = cell.width * 0.34 * math.sqrt(lead)
    colour = seat_colour(seat)
    paint = canvas.press.paint("paper", colour, cell.width / 16) if seat % 2 else canvas.press.paint(colour)
    canvas.shape(_mark_outline(seat, cell, radius), paint)


def _mark_outline(seat: int, cell: Box, radius: float) -> Outline:
    if seat == 1:
        return circle(cell.centre, radius)
    corners, first = {0: (4, 45), 2: (4, 0), 3: (3, -90)}[seat]
    return polygon(around(cell.centre, radius * 1.15, first + 360 * n / corners) for n in range(corners))
