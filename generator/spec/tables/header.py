"""Finding a table's header, and naming each cell by its column."""

from collections.abc import Collection
from typing import NamedTuple

from generator.core.errors import InputError, Position, Problems
from generator.core.suggest import nearest, quoted
from generator.spec.tables.table import Row, Table, column_key, column_letter

_DEEPEST_HEADER = 20
_FENCE = "```"  # left round a table that was pasted from a chat or a wiki


class Record(NamedTuple):
    where: Position
    values: dict[str, str]  # trimmed, by column key; a blank cell is left out


class Records(NamedTuple):
    where: Position  # of the header
    columns: list[str]  # as keys
    rows: list[Record]


def find_header(table: Table, headings: Collection[str]) -> int | None:
    """The index of the row that holds the most of `headings`, if any holds one. Titles may be above it."""
    keys = set(map(column_key, headings))
    scores = [len(keys.intersection(map(column_key, row.cells))) for row in table.rows[:_DEEPEST_HEADER]]
    return scores.index(max(scores)) if any(scores) else None


def records(table: Table, headings: Collection[str]) -> Records:
    """The rows below the header. A cell that stands under no heading is an error."""
    if not table.rows:
        raise InputError("the table is empty", "Put headings in its first row.", Position(table.file))
    index = find_header(table, headings)
    if index is None:
        raise _no_header(table, headings)
    header = table.rows[index]
    keys = [column_key(cell) for cell in header.cells]
    problems = Problems()
    for column, key in enumerate(keys):
        if key and key in keys[:column]:
            problems.add(f"two columns are headed {quoted(key)}", "Rename or delete one.", table.at(header))
    rows = []
    for row in table.rows[index + 1 :]:
        if row.cells == [_FENCE]:
            continue
        values = {key: value for key, cell in zip(keys, row.cells, strict=False) if (value := cell.strip())}
        if len(row.cells) > len(keys) or "" in values:
            _report_stray_cell(table, row, keys, problems)
        if len(values) < 2 or any(column_key(value[:80]) != key for key, value in values.items()):
            rows.append(Record(table.at(row), values))  # not the header again, as when two lists are joined
    problems.raise_if_any()
    return Records(table.at(header), [key for key in keys if key], rows)


def _report_stray_cell(table: Table, row: Row, keys: list[str], problems: Problems) -> None:
    column = next(n for n, cell in enumerate(row.cells) if cell.strip() and not any(keys[n : n + 1]))
    advice = "Give the column a heading, or delete the cell."
    if not table.sheet:
        advice += " If it is the end of the cell before it, put that text in quotes."
    cause = f"{quoted(row.cells[column].strip())} is in column {column_letter(column)}, which has no heading"
    problems.add(cause, advice, table.at(row))


def _no_header(table: Table, headings: Collection[str]) -> InputError:
    row = max(table.rows[:_DEEPEST_HEADER], key=lambda row: len(row.cells))
    advice = f"Head the columns with these names: {', '.join(headings)}."
    advice += " A template reads any other as $name."
    for cell in row.cells:
        if match := nearest(cell.strip(), headings):
            advice = f"Did you mean `{match}` for {quoted(cell.strip())}? {advice}"
            break
    shown = quoted(", ".join(row.cells), 60)
    return InputError(f"no row has a heading that is known here; this one has {shown}", advice, table.at(row))
