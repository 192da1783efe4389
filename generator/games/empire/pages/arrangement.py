"""Where the board and the parts round it go. Tries each way to arrange them, and keeps the best."""

import math
from collections.abc import Hashable, Sequence
from itertools import compress, product
from typing import NamedTuple, Protocol

from generator.core.geometry import Box
from generator.scene.nodes import Scene

GAP = 2.6
FRAME = 0.6  # round the board's squares
# In mm. A child can write in a good square, and gains nothing by one larger than ample.
SMALLEST_SQUARE, _GOOD_SQUARE, _AMPLE_SQUARE = 4.0, 7.0, 16.0
# The sides to try, in steps that grow with them.
_SQUARES = [
    tenths / 10 for tenths in (*range(40, 70), *range(70, 90, 2), *range(90, 200, 5), *range(200, 451, 10))
]

# A placement's score. The weights were set by eye, and only their ratios matter.
_LOSS_A_MM = 3.5  # for a square smaller than good
_GAIN = 2  # times the logarithm of how much larger than good it is
_DEAD_SPACE, _SQUEEZE = 14.0, 7.0  # times the share of the page that is empty, or that parts lack
_TURNED_PAGE = 0.7


class Heights(NamedTuple):
    least: float
    best: float
    most: float  # more than this is padding


TOO_NARROW = Heights(math.inf, math.inf, math.inf)


class Part(Hashable, Protocol):
    def heights(self, width: float) -> Heights: ...

    def scene(self, width: float, height: float) -> Scene: ...


class Placement(NamedTuple):
    body: Box
    square: float
    board: Box  # the squares alone
    parts: tuple[tuple[Part, Box], ...]
    score: float


def best_placement(
    bodies: Sequence[Box], parts: Sequence[Part], size: tuple[int, int], square: float | None
) -> Placement | None:
    """`bodies` is the room on the page, for each way up that the page may be."""
    best: Placement | None = None
    columns, _ = size
    filling = (math.floor(100 * (body.width - 2 * FRAME) / columns) / 100 for body in bodies)
    free = {*_SQUARES, *(side for side in filling if SMALLEST_SQUARE <= side <= _SQUARES[-1])}
    tried = [square] if square else sorted(free, reverse=True)
    ways = [tuple(compress(parts, choices)) for choices in product((False, True), repeat=len(parts))]
    for side, body, beside in product(tried, bodies, ways):
        if best and _square_score(side, body) <= best.score:
            continue  # ruled out before any text is measured
        placement = _placement(body, beside, [part for part in parts if part not in beside], size, side)
        if placement and (not best or placement.score > best.score):
            best = placement
    return best


def _square_score(square: float, body: Box) -> float:
    """Every tenth of a millimetre counts until a child can write in a square; after that, far less."""
    if square < _GOOD_SQUARE:
        score = _LOSS_A_MM * (square - _GOOD_SQUARE)
    else:
        score = _GAIN * math.log(min(square, _AMPLE_SQUARE) / _GOOD_SQUARE)
    return score - _TURNED_PAGE if body.width > body.height else score


def _placement(
    body: Box, beside: Sequence[Part], below: Sequence[Part], size: tuple[int, int], square: float
) -> Placement | None:
    """With some parts beside the board and the others below it, each stacked from the top."""
    width, height = (count * square + 2 * FRAME for count in size)
    room = body.height - (_least(below, body.width) + GAP if below else 0)
    flank = body.width - width - GAP
    if width > body.width or height > room or (needed := _least(beside, flank, room)) > room:
        return None
    row, rest = body.cut_top(max(height, needed) if below else body.height, GAP)
    side = Box(row.right - flank, row.y, flank, row.height)
    own = row._replace(width=width) if beside else row
    parts = (*_stack(beside, side), *_stack(below, rest))
    dead = own.width * own.height - width * height
    dead += sum(max(0, box.height - part.heights(box.width).most) * box.width for part, box in parts)
    squeeze = sum(max(0, part.heights(box.width).best - box.height) * box.width for part, box in parts)
    cost = (_DEAD_SPACE * dead + _SQUEEZE * squeeze) / (body.width * body.height)
    board = Box.around(own.centre, width, height).inset(FRAME)
    return Placement(body, square, board, parts, _square_score(square, body) - cost)


def _least(parts: Sequence[Part], width: float, enough: float = math.inf) -> float:
    """The height that a stack needs. Measuring stops once it is past `enough`."""
    total = -GAP if parts else 0.0
    for part in reversed(parts):
        total += part.heights(width).least + GAP
        if total > enough:
            break
    return total


def _stack(parts: Sequence[Part], box: Box) -> list[tuple[Part, Box]]:
    """Spare height first brings every part to its best, then to its most, and then pads them all."""
    if not parts:
        return []
    least, best, most = zip(*(part.heights(box.width) for part in parts), strict=True)
    room = box.height - GAP * (len(parts) - 1)
    shares: Sequence[float] = most
    for low, high in ((least, best), (best, most)):
        if sum(low) <= room < sum(high):
            reached = (room - sum(low)) / (sum(high) - sum(low))
            shares = [a + (b - a) * reached for a, b in zip(low, high, strict=True)]
    return list(zip(parts, box.rows(least if room < sum(least) else shares, GAP), strict=True))
