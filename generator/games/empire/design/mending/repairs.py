"""Faults that need no games to be seen, each mended with the fewest squares."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from generator.games.empire.checks.exact import exact_faults, unworded_checks
from generator.games.empire.checks.findings import place_json
from generator.games.empire.design.tuning.variant import Freedom, changed_squares
from generator.games.empire.model.board import OPEN, SEATS, Board, Rectangle, Square, neighbours, patches
from generator.games.empire.model.dice import shapes
from generator.games.empire.model.maps import MapLimits

Painting = dict[Square, str]

_FURTHEST_START = 8  # steps: further off, it would be another map
_POCKETS_AT_ONCE = 4  # the largest; the others come in later rounds


class _Faults(NamedTuple):
    """The gravest first: mending one may bring in a lesser one, which is mended next."""

    crowded_starts: int
    out_of_reach: float
    wasted_fields: float


def repaired(board: Board, limits: MapLimits, freedom: Freedom, tick: Callable[[], None]) -> Board:
    """As near to passing the exact checks as the locks allow. `tick` is called often."""
    # Moving a start is the smaller step, but may leave a pocket behind that costs more to mend.
    ways = dict.fromkeys((replace(freedom, moves=freedom.moves - {"start"}), freedom))
    results = [_step_by_step(board, limits, way, tick) for way in ways]
    return min(results, key=lambda result: (_faults(result, limits), len(changed_squares(board, result))))


def _step_by_step(board: Board, limits: MapLimits, freedom: Freedom, tick: Callable[[], None]) -> Board:
    while any(faults := _faults(board, limits)):
        mender = next(mend for fault, mend in zip(faults, _MENDERS, strict=True) if fault)
        for painting in sorted(mender(board, limits, freedom), key=len):
            tick()
            if painting and freedom.locked.isdisjoint(painting):
                changed = board.painted(painting)
                if len(changed.fields) == len(board.fields) and _faults(changed, limits) < faults:
                    board = changed
                    break
        else:
            break
    return board


def _faults(board: Board, limits: MapLimits) -> _Faults:
    failed = exact_faults(board, limits)
    crowded = _crowded_seats(board, limits) if {"starts", "first-rectangle"} & failed.keys() else set()
    return _Faults(len(crowded), failed.get("reach", 0), failed.get("field-size", 0))


def _crowded_seats(board: Board, limits: MapLimits) -> set[int]:
    (first,) = (check for check in unworded_checks(board, limits) if check.id == "first-rectangle")
    cramped = first.details.get("places", [])
    crowded = {seat for seat, start in enumerate(board.starts) if place_json(start) in cramped}
    for (one, (x, y)), (other, (u, v)) in combinations(enumerate(board.starts), 2):
        if max(abs(x - u), abs(y - v)) == 1:
            crowded |= {one, other}
    return crowded


def _obstacles(board: Board, freedom: Freedom) -> frozenset[Square]:
    """The squares that may be cleared."""
    if "obstacle" not in freedom.moves:
        return frozenset()
    return Rectangle(0, 0, board.width, board.height).squares - board.open_squares - freedom.locked


def _room_for_starts(board: Board, limits: MapLimits, freedom: Freedom) -> Iterator[Painting]:
    """Move the start, the nearest places first, or clear the ground round it."""
    clearable = _obstacles(board, freedom)
    for seat in sorted(_crowded_seats(board, limits)):
        x, y = board.starts[seat]
        places = sorted((abs(u - x) + abs(v - y), u, v) for u, v in board.marked(OPEN))
        for distance, u, v in places if "start" in freedom.moves else ():
            if distance <= _FURTHEST_START:
                yield {(x, y): OPEN, (u, v): SEATS[seat]}
        boxes = (
            Rectangle(x - left, y - up, width, height)
            for width, height in shapes(board.dice)
            for left, up in product({0, width // 2, width - 1}, {0, height // 2, height - 1})
        )
        for cleared in dict.fromkeys(box.squares & clearable for box in boxes):
            yield dict.fromkeys(cleared, OPEN)


def _ways_in(board: Board, limits: MapLimits, freedom: Freedom) -> Iterator[Painting]:
    """Fill a pocket, or dig through to it; with dice that have no 1, widen a pass."""
    clearable, plain = _obstacles(board, freedom), board.marked(OPEN)
    stretches = sorted(patches(board.open_squares - set(board.starts)), key=len, reverse=True)
    mainland, *pockets = stretches or [plain]
    for pocket in pockets[:_POCKETS_AT_ONCE]:
        if pocket <= plain and "obstacle" in freedom.moves:
            walls = sorted({near for square in pocket for near in neighbours(square)} & clearable)
            letters = map(board.letter, walls)
            yield dict.fromkeys(pocket, next(letters, "#"))
        yield dict.fromkeys(_tunnel(pocket, mainland, clearable), OPEN)
    if (side := max(map(min, board.dice))) > 1:
        for x, y in sorted({near for square in mainland for near in neighbours(square)} & clearable):
            for left, up, size in product((0, 1), (0, 1), (1, side, side + 1)):
                box = Rectangle(x - left * (size - 1), y - up * (size - 1), size, size)
                yield dict.fromkeys(box.squares & clearable, OPEN)


def _tunnel(pocket: frozenset[Square], goal: frozenset[Square], rock: frozenset[Square]) -> list[Square]:
    queue: deque[tuple[Square, list[Square]]] = deque((square, []) for square in sorted(pocket))
    seen = set(pocket)
    while queue:
        square, dug = queue.popleft()
        for near in neighbours(square):
            if near in goal:
                return dug
            if near in rock and near not in seen:
                seen.add(near)
                queue.append((near, [*dug, near]))
    return []


def _winnable_fields(board: Board, limits: MapLimits, freedom: Freedom) -> Iterator[Painting]:
    """Clear what stands in a field's way, or trim the field to what a roll can cover."""
    clearable = _obstacles(board, freedom)
    for field in board.fields:
        yield dict.fromkeys(field.box.squares & clearable, OPEN)
        x, y, across, down = field.box
        windows = (
            Rectangle(x + (across - width) * left // 2, y + (down - height) * up // 2, width, height)
            for left, up in product((1, 0, 2), repeat=2)  # the middle first: it favours nobody
            for width, height in (shapes(board.dice) if "field" in freedom.moves else ())
        )
        for trimmed in dict.fromkeys(field.squares - window.squares for window in windows):
            yield dict.fromkeys(trimmed, OPEN)


_MENDERS = _room_for_starts, _ways_in, _winnable_fields
