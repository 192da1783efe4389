"""The rows of a set, from a spreadsheet or from a list in place, and the fields that nothing uses."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from generator.core.errors import Position, Problems, warn
from generator.core.suggest import did_you_mean, nearest, quoted
from generator.spec.source import KeyPath, Source
from generator.spec.tables.header import Record, Records, find_header, records
from generator.spec.tables.reader import read_table
from generator.spec.tables.table import Table, column_key

SUPPLIED_FIELDS = ("deck", "number", "total")  # filled in for a template, unless the rows have them
_DECIMAL = re.compile(r"[+-]?[0-9]+\.[0-9]+")
_TOTALS = ("total", "totals", "grand total", "sum", "razem", "suma", "celkem", "summe", "gesamt")
_MOST_SHEETS_TRIED = 4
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
        _drop_idle_decimals(found)
    _warn_of_a_total(found.rows)
    for word, field in _SPELLINGS.items():
        if word in found.columns and word not in fields and field not in found.columns:
            found.columns[found.columns.index(word)] = field
            for row in found.rows:
                if word in row.values:
                    row.values[field] = row.values.pop(word)
    return found


def _sheet_of_rows(path: Path, encoding: str | None, sheet: str | None, headings: list[str]) -> Table:
    """The named sheet, or the first that has a header: notes often come before it."""
    table = first = read_table(path, encoding, sheet=sheet, headings=headings)
    for name in first.other_sheets[:_MOST_SHEETS_TRIED]:
        if find_header(table, headings) is None:
            table = read_table(path, sheet=name)
    if find_header(table, headings) is None:
        return first
    if others := [name for name in (first.sheet, *first.other_sheets) if name != table.sheet]:
        cause = f"only the sheet {quoted(table.sheet)} is read, and not {', '.join(map(quoted, others))}"
        warn(cause, "Choose one with `sheet:` in a YAML file that names this workbook.", Position(table.file))
    return table


def _drop_idle_decimals(table: Records) -> None:
    """Some programs export 3 as 3.0. Beside a 2.5 or a 1.50 in its column, it was typed so."""
    for column in table.columns:
        decimals = [row.values for row in table.rows if _DECIMAL.fullmatch(row.values.get(column, ""))]
        if all(values[column].endswith(".0") for values in decimals):
            for values in decimals:
                values[column] = values[column].removesuffix(".0")


def _warn_of_a_total(rows: list[Record]) -> None:
    if len(rows) > 1 and rows[-1].values.get("title", "").casefold().rstrip(":") in _TOTALS:
        advice = "If it only adds up the rows above, delete it."
        warn(f"the row {quoted(rows[-1].values['title'])} is printed like any other", advice, rows[-1].where)


def tidy_row(row: Mapping[str, str], fields: Collection[str]) -> dict[str, str]:
    return {_field(key, fields): text for key, value in row.items() if (text := value.strip())}


def _field(heading: str, fields: Collection[str]) -> str:
    key = column_key(heading)
    return key if key in fields else _SPELLINGS.get(key, key)


def warn_of_unused_columns(table: Records, fields: Collection[str]) -> None:
    free = [field for field in _to_fill(fields) if field not in table.columns]
    for column in table.columns:
        if column not in fields:
            advice = _advice(column, free) or (
                f"It uses {', '.join(_to_fill(fields))}. A template of your own can print ${column[:40]}."
            )
            warn(f"the template does not use the column {quoted(column)}", advice, table.where)


def _to_fill(fields: Collection[str]) -> list[str]:
    return [field for field in fields if field not in SUPPLIED_FIELDS]


def check_keys(
    row: Mapping[str, str], source: Source, keys: KeyPath, fields: Collection[str], problems: Problems
) -> None:
    seen = set()
    for key, value in row.items():
        where, field = source.at(*keys, key), _field(key, fields)
        if field in seen:
            problems.add(f"duplicate key {quoted(key)}", "Keep one.", where)
        elif field not in fields:
            advice = _advice(field, fields) or did_you_mean(field, fields)
            if not value and not nearest(field, fields):
                advice = "Inside { }, a comma ends a value: put the whole text in quotes."
            problems.add(f"unknown key {quoted(key)}: the template has no such field", advice, where)
        elif not value and field in ("colour", "fill"):
            problems.add(f"{quoted(key)} has no value", "A value that begins with # needs quotes.", where)
        seen.add(field)


def advice_for_missing(field: str, columns: Collection[str]) -> str:
    match = next((word for word in _SYNONYMS.get(field, ()) if word in columns), nearest(field, columns))
    return f"Did you mean `{field}` for {quoted(match)}?" if match else f"Head a column `{field}`."


def _advice(column: str, fields: Collection[str]) -> str:
    meant = (field for field in fields if column in _SYNONYMS.get(field, ()))
    match = next(meant, None) or nearest(column, fields, cutoff=0.7)  # so that `attack` is no slip for `back`
    return f"Did you mean `{match}`?" if match else ""
