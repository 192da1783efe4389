"""A spreadsheet with a cell for each square."""

from typing import NamedTuple

from generator.core.errors import InputError, Position, Problems, warn
from generator.core.suggest import did_you_mean, quoted
from generator.games.empire.model.board import LARGEST, NUMBERS, OPEN, SEATS, TERRAINS, Square
from generator.spec.tables.table import Table, column_letter

_LETTERS = frozenset(OPEN + SEATS + NUMBERS) | frozenset(TERRAINS)
_WORDS = {
    "forest": "F",
    "mountains": "M",
    "mountain": "M",
    "desert": "S",
    "sand": "S",
    "water": "W",
    "obstacle": "#",
    "wall": "#",
    "open": OPEN,
}
_LEGEND = "A cell is blank, or holds A B C D for a start, F M S W # for an obstacle, or 2 to 9 for a field."


class _Cell(NamedTuple):
    square: Square
    text: str
    where: Position


def trace_cells(table: Table, size: tuple[int, int] | None) -> list[str]:
    """The map begins at A1. A spreadsheet does not keep blank cells at its end: `size` restores them."""
    cells = _cells(table)
    if not cells:
        raise InputError("no cell is filled in; colours are not read", _LEGEND, Position(table.file))
    width, height = size or [1 + max(cell.square[axis] for cell in cells) for axis in (0, 1)]
    width, height = min(width, LARGEST), min(height, LARGEST)
    rows = [[OPEN] * width for _ in range(height)]
    problems = Problems()
    for (x, y), text, where in cells:
        name = f"cell {column_letter(x)}{y + 1}"
        if x >= width or y >= height:
            advice = (
                f"Move the map to A1, and clear the cells round it. The largest is {LARGEST} by {LARGEST}."
            )
            raise InputError(f"{name} lies outside a map of {width} by {height} squares", advice, where)
        if letter := _letter(text):
            rows[y][x] = letter
        else:
            advice = did_you_mean(text, _WORDS) + " " if len(text) > 2 else ""
            problems.add(f"{name} holds {quoted(text)}, which is no square", advice + _LEGEND, where)
    problems.raise_if_any()
    if not size and len(cells) < width * height:
        cause = f"the map is taken to end at its last filled cells: {width} by {height} squares"
        warn(cause, "If it is larger, give --size.", Position(table.file))
    return ["".join(row) for row in rows]


def _cells(table: Table) -> list[_Cell]:
    as_text = all(len(row.cells) == 1 for row in table.rows)  # a whole row of squares in each cell
    return [
        _Cell((x, index if as_text else row.line - 1), text.strip(), table.at(row))
        for index, row in enumerate(table.rows)
        for x, text in enumerate("".join(row.cells[0].split())[: LARGEST + 1] if as_text else row.cells)
        if text.strip()
    ]


def _letter(text: str) -> str | None:
    bare = text.lstrip("x×*").removesuffix(".0").removesuffix(",0")
    if len(bare) == 1 and bare in NUMBERS:
        return bare
    return text.upper() if text.upper() in _LETTERS else _WORDS.get(text.lower())
