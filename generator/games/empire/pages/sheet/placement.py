"""Where the board and the parts round it go. Tries each way to arrange them, and keeps the best."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from generator.core.geometry import Box
from generator.games.empire.pages.arrangement import GAP, Heights, Part, Placed, needed, stack
from generator.scene.nodes import Scene

FRAME = 0.6  # round the board's squares
# In mm. A child can write in a good square, and beyond an ample one gains more by larger type.
GOOD_SQUARE, _AMPLE_SQUARE = 8.0, 11.0
_FLANKS = (*range(18, 60, 3), *range(60, 100, 5), *range(100, 400, 10))  # the widths tried beside a board

# A placement's score. The weights were set by eye, and only their ratios matter.
_LOSS_A_MM = 3.5  # for a square smaller than good
_GAIN = 3  # times the logarithm of how much larger than good it is
_DEAD_SPACE, _SQUEEZE = 14.0, 7.0  # times the share of the page that is empty, or that parts lack
_UNDER = 0.5  # for each part in the board's own column: a page is plainer with them across it
_NEAR_ENOUGH, _FAR_BEHIND = 0.25, 4.0  # a way that gains so little, or loses so much, is not tried
_LEEWAYS = 1.08, 1.3  # a part's area differs so much from one width to another: as a rule, and at most
_MOST_TRIES, _TRIES_TO_BETTER = 30, 8  # to find a way that fits, and after that


class Squares(NamedTuple):
    """A board's size, and the sides that its squares may have."""

    columns: int
    rows: int
    least: float
    most: float


class Placement(NamedTuple):
    body: Box
    square: float
    board: Box  # the squares alone
    parts: Placed
    score: float


class _Area(NamedTuple):
    """A part that takes about the same area at any width."""

    measured: Heights
    width: float
    leeway: float

    def heights(self, width: float) -> Heights:
        least, best, most = self.measured
        scale = self.width / width
        return Heights(least * scale / self.leeway, best * scale / self.leeway, most * scale * self.leeway)

    def scene(self, width: float, height: float) -> Scene:
        return Scene(width, height, ())


class _Way(NamedTuple):
    flank: float  # the width beside the board
    beside: tuple[Part, ...]
    under: tuple[Part, ...]  # in the board's own column
    below: tuple[Part, ...]  # across the page


_Hope = tuple[float, Box, _Way]


def best_placement(
    bodies: Sequence[Box], parts: Sequence[Part], squares: Squares, turning: float = 0
) -> Placement | None:
    """None if they do not fit. `turning` is what any body but the first costs.

    Measuring text is slow. So every way is first tried with parts that are nothing but their areas, and only
    the most hopeful ways with the parts themselves.
    """
    costs = {body: 0 if body == bodies[0] else turning for body in bodies}
    searches = (_best_of(_hopeful(costs, parts, squares, leeway), costs, squares) for leeway in _LEEWAYS)
    return next(filter(None, searches), None)


def _best_of(hopeful: Sequence[_Hope], costs: Mapping[Box, float], squares: Squares) -> Placement | None:
    best: Placement | None = None
    tries = _MOST_TRIES
    for hope, body, way in hopeful:
        if tries <= 0 or (best and hope <= best.score + _NEAR_ENOUGH):
            break
        if math.isinf(
            needed(way.beside, way.flank).least + needed(way.under, _own_width(body, way.flank)).least
        ):
            continue
        tries -= 1
        for placement in _placements(body, way, squares):
            score = placement.score - costs[body]
            if not best or score > best.score:
                best, tries = placement._replace(score=score), min(tries, _TRIES_TO_BETTER)
    return best


def flanked(body: Box, parts: Sequence[Part], squares: Squares) -> Placement | None:
    """With every part beside the board, and the board as large as they let it be."""
    for flank in _flanks(body, squares)[1:]:
        square = _largest_square(_own_width(body, flank), body.height, squares)
        if square < squares.least:
            break
        if needed(parts, flank).least <= body.height:
            rest = body.width - _length(squares.columns, square) - GAP
            wider = rest if needed(parts, rest).least <= body.height else flank
            return _placement(body, _Way(wider, tuple(parts), (), ()), squares, square)
    return None


def _flanks(body: Box, squares: Squares) -> list[float]:
    """None at all, and then ever wider ones."""
    widest = body.width - _length(squares.columns, squares.least) - GAP
    steps = [flank for flank in _FLANKS if flank < widest]
    return [0, *steps, widest - 1e-9] if steps else [0]


def _ways(parts: Sequence[Part], flank: float) -> Iterator[_Way]:
    if not flank:
        yield _Way(0, (), (), tuple(parts))
        return
    for places in product(range(3), repeat=len(parts)):
        pairs = list(zip(parts, places, strict=True))
        below, beside, under = (tuple(part for part, at in pairs if at == place) for place in range(3))
        if beside:
            yield _Way(flank, beside, under, below)


def _hopeful(
    costs: Mapping[Box, float], parts: Sequence[Part], squares: Squares, leeway: float
) -> list[_Hope]:
    """The ways that may do, each with the score that it may reach, the highest first."""
    width = next(iter(costs)).width
    areas: dict[Part, Part] = {part: _Area(part.heights(width), width, leeway) for part in parts}
    hopes, highest = [], -math.inf
    for body, cost in costs.items():
        for flank in _flanks(body, squares):
            largest = _largest_square(_own_width(body, flank), body.height, squares)
            if largest < squares.least or _square_score(largest) - cost < highest - _FAR_BEHIND:
                break  # a wider flank leaves still less
            for way in _ways(parts, flank):
                fluid = _Way(flank, *(tuple(areas[part] for part in place) for place in way[1:]))
                if scores := [placement.score - cost for placement in _placements(body, fluid, squares)]:
                    hopes.append((max(scores), body, way))
                    highest = max(highest, *scores)
    return sorted(hopes, key=itemgetter(0), reverse=True)


def _placements(body: Box, way: _Way, squares: Squares) -> Iterator[Placement]:
    """With the squares that leave the parts their least, their best and their most, and with good ones."""
    own = _own_width(body, way.flank)
    below = _with_gap(way.below, body.width)
    if needed(way.beside, way.flank).least > body.height - below.least:
        return
    heights = (body.height - sum(pair) for pair in zip(below, _with_gap(way.under, own), strict=True))
    largest, *smaller = (_largest_square(own, height, squares) for height in heights)
    for square in dict.fromkeys((largest, *smaller, GOOD_SQUARE, _AMPLE_SQUARE)):
        if squares.least <= square <= largest:
            yield _placement(body, way, squares, square)


def _placement(body: Box, way: _Way, squares: Squares, square: float) -> Placement:
    width, height = _length(squares.columns, square), _length(squares.rows, square)
    own = _own_width(body, way.flank)
    upper = max(height + _with_gap(way.under, own).least, needed(way.beside, way.flank).least)
    row, rest = body.cut_top(upper if way.below else body.height, GAP)
    column = row._replace(width=own)
    room, foot = column.cut_top(height if way.under else row.height, GAP)
    side = Box(row.right - way.flank, row.y, way.flank, row.height)
    parts = (*stack(way.beside, side), *stack(way.under, foot), *stack(way.below, rest))
    dead, squeeze = room.width * room.height - width * height, 0.0
    for part, box in parts:
        heights = part.heights(box.width)
        dead += max(0, box.height - heights.most) * box.width
        wanted = heights.most if square > _AMPLE_SQUARE else heights.best
        squeeze += max(0, wanted - box.height) * box.width
    cost = (_DEAD_SPACE * dead + _SQUEEZE * squeeze) / (body.width * body.height)
    cost += _UNDER * len(way.under)
    board = Box.around(room.centre, width, height).inset(FRAME)
    return Placement(body, square, board, parts, _square_score(square) - cost)


def _square_score(square: float) -> float:
    """Every tenth of a millimetre counts until a child can write in a square; after that, far less."""
    if square < GOOD_SQUARE:
        return _LOSS_A_MM * (square - GOOD_SQUARE)
    return _GAIN * math.log(min(square, _AMPLE_SQUARE) / GOOD_SQUARE)


def _largest_square(width: float, height: float, squares: Squares) -> float:
    return min((width - 2 * FRAME) / squares.columns, (height - 2 * FRAME) / squares.rows, squares.most)


def _length(count: int, square: float) -> float:
    return count * square + 2 * FRAME


def _own_width(body: Box, flank: float) -> float:
    return body.width - flank - GAP if flank else body.width


def _with_gap(parts: Sequence[Part], width: float) -> Heights:
    """What a stack takes from whatever is above it."""
    least, best, most = heights = needed(parts, width)
    return Heights(least + GAP, best + GAP, most + GAP) if parts else heights
