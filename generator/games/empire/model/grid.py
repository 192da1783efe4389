"""A grid as people type it, to the clean rows of a Board."""

from collections import Counter
from typing import NamedTuple

from generator.core.errors import InputError, Position, Problems, warn
from generator.core.suggest import quoted
from generator.games.empire.model.board import (
    LARGEST,
    NUMBERS,
    OPEN,
    SEATS,
    SMALLEST,
    TERRAINS,
    Square,
    neighbours,
)

_KNOWN = frozenset(OPEN + SEATS + NUMBERS) | frozenset(TERRAINS)
_LEGEND = "Use `.` for an open square, A and B for the starts, F M D W # for obstacles and 2 to 9 for fields."
_SIZES = f"A grid has {SMALLEST} to {LARGEST} squares each way."
_DESERT_OR_START = "Write desert as `S` (sand) on a map for three or four, and keep `D` for the fourth start."
# Word processors turn three dots into one character, and web pages add invisible ones.
_AS_MEANT = str.maketrans(
    {"…": "...", "\u200b": "", "\u2060": "", "\ufeff": ""} | {letter.lower(): letter for letter in _KNOWN}
)


class _Row(NamedTuple):
    squares: str
    where: Position


def parse_grid(text: str, where: Position, players: int | None = None) -> tuple[str, ...]:
    """`where` is the first line of the text. `players` is the map's key of that name, if it has one."""
    rows = _rows(text, where)
    problems = Problems()
    _check_shape(rows, where, problems)
    _check_letters(rows, problems)
    with problems.catching():
        rows = _with_deserts_settled(rows, players)
        _check_starts(rows, players, problems)
    if problems:
        raise InputError.of(sorted(problems.found, key=lambda found: (found.where and found.where.line) or 0))
    return tuple(row.squares for row in rows)


def _rows(text: str, where: Position) -> list[_Row]:
    rows = []
    for number, line in enumerate(text.split("\n")):
        if squares := "".join(line.translate(_AS_MEANT).split()):
            rows.append(_Row(squares, where.below(number)))
            if len(squares) > LARGEST:
                raise InputError(f"this row has {len(squares):,} squares", _SIZES, rows[-1].where)
            if len(rows) > LARGEST:
                raise InputError(f"the grid has more than {LARGEST} rows", _SIZES, rows[-1].where)
    if not rows:
        raise InputError("the grid is empty", "Write one indented line for each row of squares.", where)
    return rows


def _check_shape(rows: list[_Row], where: Position, problems: Problems) -> None:
    width = Counter(len(row.squares) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.squares) != width:
            cause = f"this row has {len(row.squares)} squares where the others have {width}"
            problems.add(cause, "Make every row the same length; an open square is a dot.", row.where)
    if min(width, len(rows)) < SMALLEST:
        problems.add(f"the grid is only {width} by {len(rows)} squares", _SIZES, where)


def _check_letters(rows: list[_Row], problems: Problems) -> None:
    for row in rows:
        for letter in dict.fromkeys(row.squares):
            if letter not in _KNOWN:
                shown = quoted(letter) if letter.isascii() else f"{quoted(letter)} (U+{ord(letter):04X})"
                cause = f"unknown character {shown} in column {row.squares.index(letter) + 1} of the grid"
                problems.add(cause, _LEGEND, row.where)


def _find(rows: list[_Row], letter: str) -> list[Square]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row.squares) if found == letter]


def _with_deserts_settled(rows: list[_Row], players: int | None) -> list[_Row]:
    """Beside a start C, `D` may be desert or the fourth start. Leave it only where it is the start."""
    marked = _find(rows, "D")
    if not marked or not _find(rows, "C"):
        return rows
    start = None if players in (2, 3) else _fourth_start(rows, marked, players)
    return [
        row._replace(
            squares="".join("S" if c == "D" and (x, y) != start else c for x, c in enumerate(row.squares))
        )
        for y, row in enumerate(rows)
    ]


def _fourth_start(rows: list[_Row], marked: list[Square], players: int | None) -> Square | None:
    if len(marked) == 1:
        return marked[0]
    all_marked = set(marked)
    alone = [square for square in marked if all_marked.isdisjoint(neighbours(square))]
    where = rows[(alone or marked)[0][1]].where
    if len(alone) > 1 or (players and not alone):
        advice = _DESERT_OR_START + ("" if players else " If all are desert, write `players: 3`.")
        raise InputError("it is not clear which `D` is the fourth start and which is desert", advice, where)
    if players is None:
        reading = "the `D` that stands alone is read as a fourth start" if alone else "`D` is read as desert"
        warn(reading, f"Write `players: {3 + len(alone)}` if that is right. {_DESERT_OR_START}", where)
    return alone[0] if alone else None


def _check_starts(rows: list[_Row], players: int | None, problems: Problems) -> None:
    third = _find(rows, "C")
    if players == 2 and third:
        problems.add("a start C on a map with `players: 2`", "Remove one of them.", rows[third[0][1]].where)
    for seat in SEATS[: players or (3 if third else 2)]:
        found = _find(rows, seat)
        if not found:
            problems.add(f"the start {seat} is missing", f"Put {seat} on one square.", rows[0].where)
        if len(found) > 1 and seat != "D":
            x, y = found[1]
            cause = (
                f"a second start {seat} in column {x + 1}; the first is in row {found[0][1] + 1} of the grid"
            )
            problems.add(cause, "Keep one start for each player.", rows[y].where)
