"""The memory that Python and the kernel share."""

from dataclasses import fields
from typing import Any, TypeAlias

import numpy as np

from generator.games.empire.model.board import LARGEST, SEATS
from generator.games.empire.model.dice import MOST_FACES
from generator.games.empire.model.styles import Style

# Square (x, y) is bit x + LEFT of word y + TOP. The empty margins spare every bounds check.
LEFT, TOP = 1, 24
ROWS = TOP + 64 + TOP
STRIDE_BITS = 6
STRIDE = 1 << STRIDE_BITS  # a chart holds a number for each square, at row * STRIDE + bit
BATCH = 512  # the most games in one call
SQUARES = LARGEST * LARGEST
MOST_MOVES = 4 * SQUARES + 16  # a placement is followed by three missed rolls at most, but at the very end
END_PART = 4  # "the end" is when the last quarter of the squares that a game covers is drawn
FADE = 24  # a field's lure reaches this many squares
LURE_UNIT = 256
WORTH_PARTS = (
    3600  # a field shares its worth among its squares in whole parts, which add up alike in any order
)
MOST_TIMES = 10**12  # where multiplying stops, so that no score overflows

# What the kernel's annotations mean; numba infers the types for itself.
Table: TypeAlias = Any
Seat: TypeAlias = Any
Way: TypeAlias = Any
Field: TypeAlias = Any
Result: TypeAlias = Any
Plane: TypeAlias = Any
Lanes: TypeAlias = Any


def _record(planes: str = "", numbers: str = "", **others: Any) -> np.dtype[np.void]:
    """Planes come first and the size is rounded up, so that planes keep to whole cache lines."""
    members: list[tuple[str, Any]] = [(name, (np.int64, ROWS)) for name in planes.split()]
    members += [(name, np.int64) for name in numbers.split()]
    packed = np.dtype([*members, *others.items()], align=True)
    spare = -packed.itemsize % 64 if planes else 0
    return np.dtype(
        [*members, *others.items(), *([("spare", (np.int8, spare))] if spare else [])], align=True
    )


_CHART = (np.int32, ROWS * STRIDE)
_WEIGHTS = [weight for weight in fields(Style) if weight.name != "name"]
WEIGHTS = tuple(weight.name for weight in _WEIGHTS)
STYLE = np.dtype([(weight.name, "f8" if weight.type is float else "i8") for weight in _WEIGHTS])

SEAT = _record(
    planes="edge",  # its next rectangle must cover one of these squares
    numbers="index start_x start_y score lost_in_a_row turns begun has_commando dice_state "
    "pulled weighs_ground seeks_fields weighs_fields",  # which weights its style has, to skip the others
    style=STYLE,
    pull=(np.float64, ROWS * STRIDE),  # how much its style likes each square, whatever has been played
    corners=_CHART,  # +1 and -1 at the corners of all its rectangles: summed up, who owned what
)
# One way to turn the rolled rectangle. A bit in its planes is a top-left corner.
WAY = _record(planes="legal meddling nearest", numbers="width height count first")
FIELD = _record(
    numbers="left top right bottom times worth square_worth seen",  # right and bottom lie just outside it
    taken=(np.int64, len(SEATS)),
    spoiled=(np.int64, len(SEATS)),
)
MOVE = _record(numbers="seat a b x y width height times")  # a is 0 for a commando, width 0 for a miss
RESULT = _record(numbers="placements turns lost_at_end choices covered", scores=(np.int64, len(SEATS)))
_LIST = SQUARES + STRIDE

TABLE = _record(
    # `intact` holds the squares of untouched fields, `rivals` the squares that rivals can grow from.
    planes="all_free all_intact rich free intact rivals wave scratch mine theirs",
    ways=(WAY, 2),
    seats=(SEAT, len(SEATS)),
    sizes=_record(numbers="width bottom players fields open_squares faces_a faces_b"),
    job=_record(numbers="prepared seed first first_game games recording asking lured"),
    now=_record(numbers="whim uncovered lost logged stamp"),
    question=_record(numbers="seat turns lost_in_a_row a b"),
    faces_a=(np.int64, MOST_FACES),
    faces_b=(np.int64, MOST_FACES),
    fade=(np.int64, STRIDE),
    across=(np.int64, 2 * STRIDE),
    # The placements of one roll: those of the first way, then those of the second.
    places=(np.int64, 2 * _LIST),  # on a chart
    values=(np.float64, 2 * _LIST),
    multipliers=(np.float64, 2 * _LIST),
    all_lure=(np.int64, ROWS * STRIDE),
    lure=(np.int64, ROWS * STRIDE),
    field_at=_CHART,
    results=(RESULT, BATCH),
    fields=(FIELD, SQUARES),
    log=(MOVE, MOST_MOVES),
    uncovered_at_loss=(np.int64, MOST_MOVES),  # for each lost turn of the game
)
