"""How to roll any die with an ordinary one, so that each face comes up exactly as often as it should."""

import math
from collections import Counter
from typing import NamedTuple

from generator.games.empire.model.dice import Die, die

ORDINARY = die(6)
Pips = tuple[int, ...]  # the results of an ordinary die that count as the same


class RollTable(NamedTuple):
    """One roll chooses the row, unless there is only one, and the next the column."""

    rows: tuple[Pips, ...]
    columns: tuple[Pips, ...]
    cells: tuple[tuple[int | None, ...], ...]  # None: start again, from the row


def simplest(faces: Die) -> Die:
    """The die with the fewest faces that rolls the same: 2, 2, 5, 5 is 2, 5."""
    counts = Counter(faces)
    repeats = math.gcd(*counts.values())
    return tuple(sorted(face for face, count in counts.items() for _ in range(count // repeats)))


def roll_table(faces: Die) -> RollTable:
    """Every face has one cell, and those cells are equally likely. Few rows keep the table low."""
    faces = simplest(faces)
    down = math.ceil(len(faces) / len(ORDINARY))
    across = math.ceil(len(faces) / down)
    rows, columns = _shared(down), _shared(across)
    left = iter(faces)
    cells = tuple(
        tuple(next(left, None) if row < down and column < across else None for column in range(len(columns)))
        for row in range(len(rows))
    )
    return RollTable(rows, columns, cells)


def _shared(ways: int) -> tuple[Pips, ...]:
    """The six results in so many equal groups, and one more group for any that are left over."""
    each = len(ORDINARY) // ways
    groups = [ORDINARY[way * each : (way + 1) * each] for way in range(ways)]
    return tuple(filter(None, (*groups, ORDINARY[ways * each :])))
