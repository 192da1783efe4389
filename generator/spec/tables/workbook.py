"""Zipped workbooks: what XLSX and ODS share."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from generator.core import limits
from generator.core.errors import InputError, Position, bad_input, did_you_mean, message, quoted
from generator.spec.tables.table import Worksheet

_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, ParseError, EOFError, OSError, RuntimeError)


def parse_workbook(data: bytes, file: str, sheet: str | None) -> Worksheet:
    """The readers raise ValueError for any damage that they find."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.UNPACKED_BYTES.check(sum(part.file_size for part in archive.infolist()), Position(file))
            if "content.xml" in archive.namelist():
                from generator.spec.tables.ods import read_ods

                return read_ods(archive, file, sheet)
            from generator.spec.tables.xlsx import read_xlsx

            return read_xlsx(archive, data, file, sheet)
    except (*_DAMAGE, LookupError, ValueError, OverflowError):
        raise bad_input("table.damaged", Position(file)) from None


def read_part(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        # Asking for the declared size stops a part that lies about it from filling the memory.
        xml = part.read(archive.getinfo(name).file_size + 1)
    if b"<!DOCTYPE" in xml or b"\x00" in xml:
        raise ValueError(name)  # no spreadsheet program writes entities or UTF-16
    return xml


def choose_sheet(
    visible: Mapping[str, bool], filled: Callable[[str], bool], wanted: str | None, file: str
) -> tuple[str, tuple[str, ...]]:
    """The sheet to read and, unless the user chose, the others that they may have meant."""
    if wanted is None:
        first, *others = [name for name in visible if visible[name] and filled(name)] or list(visible)[:1]
        return first, tuple(others)
    for name in visible:
        if name.strip().casefold() == wanted.strip().casefold():
            return name, ()
    raise bad_input(
        "table.no-sheet", Position(file), name=quoted(wanted), advice=did_you_mean(wanted, visible)
    )


def broken_formula(shown: str, cell: str, where: Position) -> InputError:
    key = "table.formula-error" if shown else "table.formula-unsaved"
    return bad_input(key, where, cell=cell, shown=quoted(shown), advice=message("table.mend-formula"))
