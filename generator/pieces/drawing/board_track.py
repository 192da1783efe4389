"""A numbered track round a board's edge, clockwise from its upper left corner."""

from collections.abc import Iterator
from itertools import pairwise

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.draw.look import mix
from generator.pieces.drawing.press import Press
from generator.scene.nodes import Colour, Node, Paint, Shape
from generator.scene.shapes import rectangle
from generator.text.style import TextStyle

_RIM = 2.5  # outside the squares, where the blade goes
_LEAST_SQUARE = 5


def track_width(board: Box, squares: int) -> float:
    ring = board.inset(_RIM)
    side = min(2 * (ring.width + ring.height) / (squares + 4), min(ring.width, ring.height) / 9)
    if side < _LEAST_SQUARE:
        raise InputError(f"the track's squares would be {side:.1f} mm wide", "Use fewer, or a larger board.")
    return side + _RIM


def track_squares(board: Box, squares: int) -> list[Box]:
    ring, side = board.inset(_RIM), track_width(board, squares) - _RIM
    inner = ring.inset(side)
    between = squares - 4
    across = min(max(round(between / 2 * inner.width / (inner.width + inner.height)), 1), between // 2 - 1)
    down = between // 2 - across

    def spans(start: float, length: float, count: int) -> list[tuple[float, float]]:
        return [(a, b - a) for a, b in pairwise(start + length * n / count for n in range(count + 1))]

    top = [(ring.x, side), *spans(inner.x, inner.width, across), (inner.right, side)]
    bottom = [(ring.x, side), *spans(inner.x, inner.width, across + between % 2), (inner.right, side)]
    sides = spans(inner.y, inner.height, down)
    return [
        *(Box(x, ring.y, width, side) for x, width in top),
        *(Box(inner.right, y, side, height) for y, height in sides),
        *(Box(x, inner.bottom, width, side) for x, width in reversed(bottom)),
        *(Box(ring.x, y, side, height) for y, height in reversed(sides)),
    ]


def draw_track(board: Box, squares: int, colour: Colour, press: Press) -> Iterator[Node]:
    look, dark = press.look, mix(colour, "#000000", 0.35)
    boxes = track_squares(board, squares)
    side = min(min(box[2:]) for box in boxes)
    typesetter = look.typesetter("en")
    if not look.saver:
        yield Shape(rectangle(board.inset(-press.bleed)), Paint(dark))
    for number, box in enumerate(boxes):
        fifth = number % 5 == 0
        fill = "#ffffff" if look.saver else look.palette.get("accent", "#ffffff") if fifth else "#fcf7ea"
        yield Shape(rectangle(box.inset(side / 28), side / 8), Paint(fill, dark, 0.4 if fifth else 0.15))
        style = TextStyle(
            look.font("body"), min(side * 0.42, 9), bold=fifth, colour=mix(colour, "#000000", 0.6)
        )
        yield typesetter.label(str(number), style, *box.centre, "centre")
