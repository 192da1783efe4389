"""Text with commas, semicolons or tabs between its cells.

Python's `csv` either refuses `"Run!" she said` or lets an unclosed quote swallow the rows below it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from generator.core import limits
from generator.core.errors import InputError, Position, bad_input, warn
from generator.spec.tables.table import Row, Worksheet, add_row, column_key

_SEPARATORS = "\t;,"  # in a tie the first wins: prose is full of commas
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop Excel from making 12 of 012
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 60, 100_000


def separator_of(text: str, headings: Collection[str] = ()) -> str:
    """The one that the text declares, or the one that best divides it."""
    if declared := _DECLARED.match(text):
        return declared[1]
    sample, keys = text[:_SAMPLE_CHARACTERS], set(map(column_key, headings))
    evidence = {candidate: _evidence(sample, candidate, keys) for candidate in _SEPARATORS}
    return max(evidence, key=evidence.__getitem__) if any(map(any, evidence.values())) else ","


def parse_delimited(text: str, file: str, headings: Collection[str] = ()) -> Worksheet:
    separator = separator_of(text, headings)
    if declared := _DECLARED.match(text):
        text = "\n" + text[declared.end() :]
    rows: list[Row] = []
    filled = 0
    for count, (line, cells) in enumerate(_records(text, separator, file)):
        add_row(rows, file, line, cells)
        filled += len(cells)
        if count > limits.ROWS.most or filled > limits.CELLS.most:
            limits.ROWS.check(count, Position(file, line))
            limits.CELLS.check(filled, Position(file, line))
    if '"' in text:
        _warn_of_rows_in_a_cell(rows, separator, file)
    return Worksheet(file, rows)


def _evidence(text: str, separator: str, headings: set[str]) -> tuple[int, int, int]:
    """Known headings in one row, rows that it divides, and rows of one length: weightiest first."""
    rows: list[list[str]] = []
    with suppress(InputError):
        for _, cells in islice(_records(text, separator, ""), _SAMPLE_ROWS):
            rows.append(cells)
    split = [cells for cells in rows if len(cells) > 1]
    named = max((len(headings.intersection(map(column_key, cells))) for cells in split), default=0)
    return named, len(split), max(Counter(map(len, split)).values(), default=0)


def _records(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    mark = re.escape(separator)
    blank = re.compile(rf'(?:(?:[ {mark}]++|""(?!"))*+\n++)++')
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{mark}\n]|\Z)|[^{mark}\n]*+')
    start, line = 0, 1
    while start < len(text):
        if empty := blank.match(text, start):
            end = empty.end() - 1
        else:
            end = text.find("\n", start)
            end = len(text) if end < 0 else end
            if text.find('"', start, end) < 0:
                yield line, _plain_cells(text[start:end], separator)
            else:
                cells, end = _quoted_cells(text, start, cell, Position(file, line))
                yield line, cells
        line += text.count("\n", start, end) + 1
        start = end + 1


def _plain_cells(line: str, separator: str) -> list[str]:
    cells = line.split(separator, limits.COLUMNS.most)
    if len(cells) > limits.COLUMNS.most:
        cells[-1] = cells[-1].strip(separator)
    return cells


def _quoted_cells(text: str, start: int, cell: re.Pattern[str], where: Position) -> tuple[list[str], int]:
    cells: list[str] = []
    position = start
    while match := cell.match(text, position):
        value = match[0] if match[1] is None else match[1].replace('""', '"')
        if match[1] is None and value.lstrip().startswith('"') and value.count('"') % 2:
            raise bad_input("table.open-quote", where.below(text.count("\n", start, position)))
        kept = _KEPT_AS_TEXT.fullmatch(value)
        cells.append(kept[1] if kept else value)
        position = match.end()
        if position == len(text) or text[position] == "\n":
            break
        if len(cells) >= limits.COLUMNS.most:
            end = text.find("\n", position)
            end = len(text) if end < 0 else end
            return [*cells, text[position:end].strip(text[position] + '"')], end
        position += 1
    return cells, position


def _warn_of_rows_in_a_cell(rows: list[Row], separator: str, file: str) -> None:
    """A stray quote that a later one happens to close makes valid CSV, with rows inside a cell."""
    width = max((len(row.cells) for row in rows[:_SAMPLE_ROWS]), default=0)
    for row in rows:
        joined = separator.join(row.cells)
        if "\n" not in joined or width < 2:
            continue
        lines = joined.split("\n")
        # Prose puts a space after its commas; rows do not.
        if all(line.count(separator) - line.count(separator + " ") >= width - 1 for line in lines):
            warn("table.rows-in-a-cell", Position(file, row.line), lines=len(lines))
