"""A workbook's sheet as its reader finds it, within the limits, and the Worksheet that this comes to."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.core import limits
from generator.core.errors import Position, tell
from generator.spec.decode import composed
from generator.spec.tables.cell import Cell, Embedded
from generator.spec.tables.runs import PLAIN, Run, unstruck
from generator.spec.tables.table import Place, Row, Worksheet, add_row, some_lines

_MERGES_A_CELL = 10  # so many are searched for a picture in the time that it takes to read a cell

_COLUMN_SUM = r"(?:of:=)?SUM\([\[.$]*([A-Z]+)\$?\d+:[.$]*\1\$?(\d{1,9})\]?\)"  # as XLSX or ODS writes it


class Merge(NamedTuple):
    line: int
    column: int
    lines: int
    columns: int


def cell_of(runs: Sequence[Run], file: str) -> str:
    """A plain string, unless its fonts matter."""
    if all(run.font == PLAIN for run in runs):
        return composed("".join(run.text for run in runs), file)
    kept = [Run(composed(text, file), font) for text, font in unstruck(runs)]
    text = "".join(run.text for run in kept)
    cell = Cell(text)
    cell.is_struck = not text.strip() and any(run.text.strip() for run in runs)
    if any(run.font != PLAIN and run.text.strip() for run in kept):
        cell.runs = kept
    return cell if cell.is_struck or cell.runs else text


def number_cell(cell: str, stored: str) -> str:
    """With the number behind it, if its format shows something else."""
    if cell != stored:
        cell = cell if isinstance(cell, Cell) else Cell(cell)
        cell.stored = stored
    return cell


class Grid:
    def __init__(self, file: str, earlier: "Grid | None" = None) -> None:
        """It shares the limits with an `earlier` sheet that is also in memory."""
        self.file = file
        self.lines: dict[int, list[str]] = {}
        self.hidden: set[int] = set()
        self.merges: list[Merge] = []
        self.pictures: list[tuple[Place, Embedded]] = []
        self.sums = 0
        self.totals: set[int] = set()
        self._cells: int = earlier._cells if earlier else 0
        self._characters: int = earlier._characters if earlier else 0

    def note_formula(self, line: int, formula: str) -> None:
        """One that gives a number."""
        if "SUM(" in formula and (found := re.fullmatch(_COLUMN_SUM, formula)) and int(found[2]) < line:
            self.totals.add(line)

    def put(self, line: int, column: int, cell: str) -> None:
        cells = self.lines.setdefault(line, [])
        missing = column + 1 - len(cells)
        self._cells += max(missing, 1)
        self._characters += len(cell)
        if (
            line > limits.ROWS.most
            or column >= limits.COLUMNS.most
            or self._cells > limits.CELLS.most
            or self._characters > limits.UNPACKED_BYTES.most
        ):
            where = Position(self.file, line)
            limits.ROWS.check(line, where)
            limits.COLUMNS.check(column + 1, where)
            limits.CELLS.check(self._cells, where)
            limits.UNPACKED_BYTES.check(self._characters, where)
        if missing > 0:
            cells += [""] * missing
        cells[column] = cell

    def worksheet(self, name: str, others: tuple[str, ...], detailed: bool) -> Worksheet:
        """Unless it is `detailed`, it is text alone, and a faulty formula anywhere is an error."""
        struck = sorted(line for line, cells in self.lines.items() if _is_struck_out(cells))
        if detailed:
            self._fill_merges()
        rows: list[Row] = []
        details: dict[Place, Cell] = {}
        for line in sorted(self.lines.keys() - struck):
            cells = self.lines[line]
            if Cell in map(type, cells):
                details |= {(line, at): cell for at, cell in enumerate(cells) if isinstance(cell, Cell)}
                cells = list(map(str, cells))
            add_row(rows, self.file, line, cells)
        if struck:
            tell("table.struck-rows", Position(self.file, struck[0]), n=len(struck), rows=some_lines(struck))
        if detailed:
            gone = set(struck)
            pictures = [(place, picture) for place, picture in self._pictures() if place[0] not in gone]
            hidden, totals = frozenset(self.hidden), frozenset(self.totals)
            return Worksheet(self.file, rows, name, others, details, hidden, pictures, self.sums, totals)
        for (line, _), cell in details.items():
            if cell.fault:
                raise cell.fault.error(Position(self.file, line))
        return Worksheet(self.file, rows, name, others)

    def _fill_merges(self) -> None:
        """Down its first column, in the rows that hold anything else: so it adds no heading or row."""
        lines = sorted(self.lines)
        for merge in self.merges:
            self._uncover(merge, self._within(merge, lines))
        lines = [line for line in lines if any(map(str.strip, self.lines[line]))]
        tall = [merge for merge in self.merges if merge.lines > 1]
        if not tall:
            return
        # A block with no heading over it and nothing under it is a note beside the table.
        filled = Counter(at for line in lines for at, cell in enumerate(self.lines[line]) if cell)
        for merge in tall:
            cell = self._at(merge.line, merge.column)
            if cell.strip() and filled[merge.column] > 1:
                for line in self._within(merge, lines):
                    self.put(line, merge.column, cell)

    def _uncover(self, merge: Merge, lines: list[int]) -> None:
        """What was in the cells that a merge covers is still stored, but does not show."""
        self._cells += len(lines) if merge.lines > 1 else 0  # merges over each other must not take for ever
        limits.CELLS.check(self._cells, Position(self.file, merge.line))
        for line in lines:
            start = merge.column + 1 if line == merge.line else merge.column
            covered = slice(start, merge.column + merge.columns)
            self.lines[line][covered] = [""] * len(self.lines[line][covered])

    def _pictures(self) -> list[tuple[Place, Embedded]]:
        """One in a merged cell is in each of its rows."""
        limits.CELLS.check(len(self.pictures) * len(self.merges) // _MERGES_A_CELL, Position(self.file))
        placed, lines = [], sorted(line for line, cells in self.lines.items() if any(cells))
        for (line, column), picture in self.pictures:
            places = [(line, column)]
            for merge in self.merges:
                if 0 <= line - merge.line < merge.lines and 0 <= column - merge.column < merge.columns:
                    places = [(each, merge.column) for each in self._within(merge, lines) or [merge.line]]
                    break
            placed += [(place, picture) for place in places]
            limits.CELLS.check(len(placed), Position(self.file, line))
        return placed

    def _at(self, line: int, column: int) -> str:
        cells = self.lines.get(line, [])
        return cells[column] if column < len(cells) else ""

    @staticmethod
    def _within(merge: Merge, lines: list[int]) -> list[int]:
        return lines[bisect_left(lines, merge.line) : bisect_right(lines, merge.line + merge.lines - 1)]


def _is_struck_out(cells: list[str]) -> bool:
    return not any(map(str.strip, cells)) and any(isinstance(cell, Cell) and cell.is_struck for cell in cells)
