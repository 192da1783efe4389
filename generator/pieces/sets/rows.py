"""The rows of a set, from a spreadsheet or from a list in place, and the fields that nothing uses."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from generator.core.errors import Position, Problem, Problems, did_you_mean, message, nearest, quoted, warn
from generator.spec.source import KeyPath, Source
from generator.spec.tables.header import Record, Records, find_header, records
from generator.spec.tables.reader import read_table
from generator.spec.tables.table import Worksheet, column_key

T = TypeVar("T")
SUPPLIED_FIELDS = ("deck", "number", "total")  # filled in for a template, unless the rows have them
_DECIMAL = re.compile(r"[+-]?[0-9]+\.[0-9]+")
_TOTALS = ("total", "totals", "grand total", "sum", "razem", "suma", "celkem", "summe", "gesamt")
_MOST_SHEETS_TRIED = 4  # each is read whole
_MOST_FAULTS = 20  # one that every row has is told of a few times, and not thousands
_LEAST_LIKENESS = 0.7  # so that `attack` is no slip for `back`
_SPELLINGS = {"color": "colour", "flavor": "flavour"}
# Nothing spells these like the field that they stand for.
_SYNONYMS = {
    "title": ("name", "card", "card_name", "heading"),
    "text": ("description", "effect", "rules", "ability", "body"),
    "count": ("quantity", "qty", "copies", "amount"),
    "image": ("picture", "art", "illustration", "photo"),
    "cost": ("price", "mana"),
}


def read_rows(source: Source, key: str, sheet: str | None, fields: Collection[str]) -> Records:
    listed = source.data[key]
    if not isinstance(listed, str):
        rows = [Record(source.at(key, n), tidy_row(row, fields)) for n, row in enumerate(listed)]
        return Records(source.at(key), [], [row for row in rows if row.values])
    path = source.path if listed == source.path.name else source.locate(listed, key)
    headings = [*fields, *(word for word, field in _SPELLINGS.items() if field in fields)]
    table = _sheet_of_rows(path, source.encoding, sheet, headings)
    if find_header(table, headings) is None:
        # A header of near misses is still a header, and each of its columns gets advice.
        near = [word for field in fields for word in _SYNONYMS.get(field, ())]
        headings = _to_fill(fields) if find_header(table, near) is None else near
    found = records(table, headings)
    if not table.sheet:
        _drop_exported_zeros(found)
    _warn_of_a_total(found.rows)
    _respell_columns(found, fields)
    return found


def _respell_columns(table: Records, fields: Collection[str]) -> None:
    for word, field in _SPELLINGS.items():
        if word in table.columns and word not in fields and field not in table.columns:
            table.columns[table.columns.index(word)] = field
            for row in table.rows:
                if word in row.values:
                    row.values[field] = row.values.pop(word)


def _sheet_of_rows(path: Path, encoding: str | None, sheet: str | None, headings: list[str]) -> Worksheet:
    """The named sheet, or the first that has a header: notes often come before it."""
    table = first = read_table(path, encoding, sheet=sheet, headings=headings)
    for name in first.other_sheets[:_MOST_SHEETS_TRIED]:
        if find_header(table, headings) is None:
            table = read_table(path, sheet=name)
    if find_header(table, headings) is None:
        return first
    if others := [name for name in (first.sheet, *first.other_sheets) if name != table.sheet]:
        unread = ", ".join(map(quoted, others))
        warn("sets.one-sheet", Position(table.file), sheet=quoted(table.sheet), others=unread)
    return table


def _drop_exported_zeros(table: Records) -> None:
    """Some programs export 3 as 3.0. Beside a 2.5 or a 1.50 in its column, it was typed so."""
    for column in table.columns:
        decimals = [row.values for row in table.rows if _DECIMAL.fullmatch(row.values.get(column, ""))]
        if all(values[column].endswith(".0") for values in decimals):
            for values in decimals:
                values[column] = values[column].removesuffix(".0")


def _warn_of_a_total(rows: list[Record]) -> None:
    title = rows[-1].values.get("title", "") if len(rows) > 1 else ""
    if title.casefold().rstrip(":") in _TOTALS:
        warn("sets.total-row", rows[-1].where, title=quoted(title))


def tidy_row(row: Mapping[str, str], fields: Collection[str]) -> dict[str, str]:
    return {_field(key, fields): text for key, value in row.items() if (text := value.strip())}


def _field(heading: str, fields: Collection[str]) -> str:
    key = column_key(heading)
    return key if key in fields else _SPELLINGS.get(key, key)


def warn_of_unused_columns(table: Records, fields: Collection[str]) -> None:
    free = [field for field in _to_fill(fields) if field not in table.columns]
    for column in table.columns:
        if column not in fields:
            advice = _advice(column, free)
            if not advice:
                advice = message("sets.fields-used", fields=", ".join(_to_fill(fields)), column=column[:40])
            warn("sets.unused-column", table.where, column=quoted(column), advice=advice)


def _to_fill(fields: Collection[str]) -> list[str]:
    return [field for field in fields if field not in SUPPLIED_FIELDS]


def check_keys(
    row: Mapping[str, str], source: Source, keys: KeyPath, fields: Collection[str], problems: Problems
) -> None:
    seen = set()
    for key, value in row.items():
        where, field = source.at(*keys, key), _field(key, fields)
        if field in seen:
            problems.add("sets.duplicate-key", where, name=quoted(key))
        elif field not in fields:
            advice = _advice(field, fields) or did_you_mean(field, fields)
            if not value and not nearest(field, fields):
                advice = message("sets.comma-in-braces")
            problems.add("sets.unknown-key", where, name=quoted(key), advice=advice)
        elif not value and field in ("colour", "fill"):
            problems.add("sets.no-colour", where, name=quoted(key))
        seen.add(field)


def advice_for_missing(field: str, columns: Collection[str]) -> str:
    match = next((word for word in _SYNONYMS.get(field, ()) if word in columns), nearest(field, columns))
    if match:
        return message("sets.field-for-column", field=field, column=quoted(match))
    return message("sets.head-a-column", field=field)


def _advice(column: str, fields: Collection[str]) -> str:
    meant = (field for field in fields if column in _SYNONYMS.get(field, ()))
    match = next(meant, None) or nearest(column, fields, cutoff=_LEAST_LIKENESS)
    return message("core.did-you-mean", name=match) if match else ""


def until_many_faults(problems: Problems, rows: Sequence[T]) -> Iterator[T]:
    """The rows, until the caller has found many different problems in them."""
    different: set[Problem] = set()
    seen = 0
    for index, row in enumerate(rows):
        if len(problems.found) > seen:
            different.update(problems.found[seen:])
            seen = len(problems.found)
            if len(different) >= _MOST_FAULTS:
                problems.add("sets.stopped", faults=len(different), row=index, rows=len(rows))
                return
        yield row
