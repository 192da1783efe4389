"""Finding a table's header, and naming each cell by its column."""

from collections.abc import Collection
from typing import NamedTuple

from generator.core.errors import InputError, Position, Problems, bad_input, message, nearest, quoted
from generator.spec.tables.table import Row, Worksheet, column_key, column_letter

DEEPEST_HEADER = 20  # rows: titles and notes may stand above it
_FENCE = "```"  # left round a table that was pasted from a chat or a wiki


class Record(NamedTuple):
    where: Position
    values: dict[str, str]  # trimmed, by column key; a blank cell is left out


class Records(NamedTuple):
    where: Position  # of the header
    columns: list[str]  # as keys
    rows: list[Record]


def find_header(table: Worksheet, headings: Collection[str]) -> int | None:
    """The index of the row that holds the most of `headings`, if any holds one. Titles may be above it."""
    keys = set(map(column_key, headings))
    scores = [len(keys.intersection(map(column_key, row.cells))) for row in table.rows[:DEEPEST_HEADER]]
    return scores.index(max(scores)) if any(scores) else None


def records(table: Worksheet, headings: Collection[str]) -> Records:
    """The rows below the header. A cell that stands under no heading is an error."""
    if not table.rows:
        raise bad_input("table.empty", Position(table.file))
    index = find_header(table, headings)
    if index is None:
        raise _no_header(table, headings)
    header = table.rows[index]
    keys = [column_key(cell) for cell in header.cells]
    problems = Problems()
    for column, key in enumerate(keys):
        if key and key in keys[:column]:
            problems.add("table.same-heading", table.at(header), heading=quoted(key))
    rows = []
    for row in table.rows[index + 1 :]:
        if row.cells == [_FENCE]:
            continue
        values = {key: value for key, cell in zip(keys, row.cells, strict=False) if (value := cell.strip())}
        if len(row.cells) > len(keys) or "" in values:
            _report_stray_cell(table, row, keys, problems)
        if not _repeats_header(values):
            rows.append(Record(table.at(row), values))
    problems.raise_if_any()
    return Records(table.at(header), [key for key in keys if key], rows)


def _repeats_header(values: dict[str, str]) -> bool:
    """As when two lists are joined."""
    for key, value in values.items():
        if column_key(value[:80]) != key:
            return False
    return len(values) > 1


def _report_stray_cell(table: Worksheet, row: Row, keys: list[str], problems: Problems) -> None:
    column = next(n for n, cell in enumerate(row.cells) if cell.strip() and not any(keys[n : n + 1]))
    advice = message("table.stray-cell.in-workbook" if table.sheet else "table.stray-cell.in-csv")
    text = quoted(row.cells[column].strip())
    problems.add("table.stray-cell", table.at(row), text=text, column=column_letter(column), advice=advice)


def _no_header(table: Worksheet, headings: Collection[str]) -> InputError:
    row = max(table.rows[:DEEPEST_HEADER], key=lambda row: len(row.cells))
    advice = message("table.known-headings", names=", ".join(headings))
    for cell in map(str.strip, row.cells):
        if meant := nearest(cell, headings):
            advice = message("table.near-heading", meant=meant, cell=quoted(cell), otherwise=advice)
            break
    return bad_input("table.no-header", table.at(row), cells=quoted(", ".join(row.cells), 60), advice=advice)
