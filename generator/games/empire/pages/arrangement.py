"""Where the board and the parts round it go. Tries each way to arrange them, and keeps the best."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress, product
from typing import NamedTuple, Protocol

from generator.core.geometry import Box
from generator.scene.nodes import Scene

GAP = 2.6
FRAME = 0.6  # round the board's squares
SMALLEST_SQUARE, _GOOD_SQUARE, _AMPLE_SQUARE = 4.0, 7.0, 16.0
_SQUARES = [
    tenths / 10 for tenths in (*range(40, 70), *range(70, 90, 2), *range(90, 200, 5), *range(200, 451, 10))
]
_DEAD_SPACE, _SQUEEZE, _TURNED_PAGE = 14.0, 7.0, 0.7  # what each costs, against `_worth`


class Heights(NamedTuple):
    least: float
    best: float
    most: float  # more than this is padding


TOO_NARROW = Heights(math.inf, math.inf, math.inf)


class Part(Protocol):
    def heights(self, width: float) -> Heights: ...

    def scene(self, width: float, height: float) -> Scene: ...


class Arrangement(NamedTuple):
    """Parts beside the board and below it, each stacked from the top."""

    beside: tuple[Part, ...]
    below: tuple[Part, ...]


class Plan(NamedTuple):
    body: Box
    square: float
    board: Box  # the squares alone
    parts: tuple[tuple[Part, Box], ...]
    merit: float


def _arrangements(parts: Sequence[Part]) -> Iterator[Arrangement]:
    for choices in product((False, True), repeat=len(parts)):
        beside = tuple(compress(parts, choices))
        yield Arrangement(beside, tuple(part for part in parts if part not in beside))


def best_plan(
    bodies: Sequence[Box], parts: Sequence[Part], size: tuple[int, int], square: float | None
) -> Plan | None:
    """`bodies` is the room on the page, for each way up that the page may be."""
    best: Plan | None = None
    filling = (math.floor(100 * (body.width - 2 * FRAME) / size[0]) / 100 for body in bodies)
    free = {*_SQUARES, *(side for side in filling if SMALLEST_SQUARE <= side <= _SQUARES[-1])}
    tried = [square] if square else sorted(free, reverse=True)
    for side, body, way in product(tried, bodies, _arrangements(parts)):
        if best and _worth(side, body) <= best.merit:
            continue  # ruled out before any text is measured
        plan = _plan(body, way, size, side)
        if plan and (not best or plan.merit > best.merit):
            best = plan
    return best


def _worth(square: float, body: Box) -> float:
    """Every tenth of a millimetre counts until a child can write in a square; after that, far less."""
    ample = min(square, _AMPLE_SQUARE)
    worth = 3.5 * (square - _GOOD_SQUARE) if square < _GOOD_SQUARE else 2 * math.log(ample / _GOOD_SQUARE)
    return worth - (_TURNED_PAGE if body.width > body.height else 0)


def _plan(body: Box, way: Arrangement, size: tuple[int, int], square: float) -> Plan | None:
    width, height = (count * square + 2 * FRAME for count in size)
    room = body.height - (_least(way.below, body.width) + GAP if way.below else 0)
    flank = body.width - width - GAP
    if width > body.width or height > room or (beside := _least(way.beside, flank, room)) > room:
        return None
    row, below = body.cut_top(max(height, beside) if way.below else body.height, GAP)
    side = Box(row.right - flank, row.y, flank, row.height)
    own = row._replace(width=width) if way.beside else row
    parts = (*_stack(way.beside, side), *_stack(way.below, below))
    dead = own.width * own.height - width * height
    dead += sum(max(0, box.height - part.heights(box.width).most) * box.width for part, box in parts)
    squeeze = sum(max(0, part.heights(box.width).best - box.height) * box.width for part, box in parts)
    cost = (_DEAD_SPACE * dead + _SQUEEZE * squeeze) / (body.width * body.height)
    board = Box.around(own.centre, width, height).inset(FRAME)
    return Plan(body, square, board, parts, _worth(square, body) - cost)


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
