"""Text files and tables for an editor, so that what it saves differs only where the user changed it."""

import csv
import io
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from generator.core.errors import Position
from generator.spec.code_pages import evident_code_page
from generator.spec.decode import decode
from generator.spec.tables.delimited import parse_delimited, separator_of
from generator.spec.tables.reader import parse_table

_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_MARK = "\ufeff"
# What a spreadsheet program would read from a CSV file as a formula, or as a number without its zeros.
_MISTAKEN = re.compile(r'(?:[=@]|[+-](?![\d.,]*$)|0\d)[^"]*')


@dataclass(frozen=True)
class StoredText:
    text: str
    encoding: str
    marked: bool
    line_end: str

    @staticmethod
    def of(data: bytes, file: str) -> "StoredText":
        text = decode(data, file)
        encoding = _unicode_giving(text, data) or evident_code_page(data, file)
        raw = data.decode(encoding)
        line_end = next((end for end in ("\r\n", "\r") if end in raw), "\n")
        return StoredText(text, encoding, raw.startswith(_MARK), line_end)

    def in_utf8(self) -> "StoredText":
        """With the mark, which Excel needs to tell it from a code page."""
        return replace(self, encoding="utf-8", marked=True)

    def encoded(self, text: str) -> bytes:
        text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\n", self.line_end)
        return (_MARK + text if self.marked else text).encode(self.encoding)


def _unicode_giving(text: str, data: bytes) -> str | None:
    for encoding in _UNICODE:
        with suppress(UnicodeError):
            raw = data.decode(encoding)
            if "\0" not in raw and decode(raw.encode(), "") == text:
                return encoding
    return None


@dataclass(frozen=True)
class TableRow:
    cells: list[str]
    text: str  # as it stands in the file, without its line end
    after: str  # the line end, and any empty rows


@dataclass(frozen=True)
class TableText:
    """`before` and each row's `text` and `after`, in order, are the whole text again."""

    separator: str
    before: str
    rows: list[TableRow]


def table_text(text: str, file: str) -> TableText:
    lines = io.StringIO(text, newline="\n").readlines()
    rows = parse_delimited(text, file, ["title"]).rows
    starts = [row.line - 1 for row in rows] + [len(lines)]
    found = []
    for row, start, following in zip(rows, starts, starts[1:], strict=False):
        whole = "".join(lines[start:following])
        # A last cell of line ends alone is not among the cells, but its closing quote belongs to the row.
        own = whole.rstrip("\n\t ;,")
        own += whole[len(own) :].partition("\n")[0]
        found.append(TableRow(row.cells, own, whole[len(own) :]))
    separator = separator_of(text, ["title"])
    if separator not in text and not file.lower().endswith(".tsv"):
        separator = ","
    return TableText(separator, "".join(lines[: starts[0]]), found)


def is_workbook(file: str, data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") or PurePosixPath(file).suffix.lower() in _WORKBOOKS


def workbook_text(data: bytes, file: str) -> str:
    """The first sheet as CSV, each row on the line of its number unless a cell has several."""
    out, line = io.StringIO(), 1
    writer = csv.writer(out, lineterminator="\n")
    table = parse_table(data, file, detailed=True)
    for (number, _), cell in table.details.items():
        if cell.fault and not cell.fault.shown:
            raise cell.fault.error(Position(file, number))
    for row in table.rows:
        out.write("\n" * (row.line - line))
        writer.writerow(f'="{cell}"' if _MISTAKEN.fullmatch(cell) else cell for cell in row.cells)
        line = row.line + 1
    return out.getvalue()
