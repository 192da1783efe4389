"""Any spreadsheet file to a Worksheet."""

from collections.abc import Collection
from pathlib import Path

from generator.core import limits
from generator.core.access import read_bytes
from generator.core.errors import Position, bad_input
from generator.spec.decode import decode
from generator.spec.tables.delimited import parse_delimited
from generator.spec.tables.table import Worksheet

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls")


def read_table(
    path: Path,
    encoding: str | None = None,
    *,
    sheet: str | None = None,
    headings: Collection[str] = (),
    detailed: bool = False,
) -> Worksheet:
    """The named sheet, or the first with anything in it. Expected `headings` help to tell the separator.

    A table of cards is `detailed`: its merged cells are filled, and it has fonts, pictures and hidden rows.
    Its faulty formulas are marked, since only one that is printed is an error.
    """
    data = read_bytes(path, limits.TABLE_BYTES)
    return parse_table(data, str(path), encoding, sheet=sheet, headings=headings, detailed=detailed)


def parse_table(
    data: bytes,
    file: str,
    encoding: str | None = None,
    *,
    sheet: str | None = None,
    headings: Collection[str] = (),
    detailed: bool = False,
) -> Worksheet:
    """The content decides how it is read: people rename files."""
    if data.startswith(b"PK\x03\x04"):
        from generator.spec.tables.workbook import parse_workbook

        return parse_workbook(data, file, sheet, detailed)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise bad_input("table.old-workbook", Position(file))
    text = decode(data, file, encoding)
    table = parse_delimited(text, file, headings)
    if detailed and ("#" in text or ":5" in text):  # as in #REF! and Err:502
        from generator.spec.tables.faults import with_faults

        return with_faults(table, text)
    return table
