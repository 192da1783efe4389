"""Zipped workbooks: what XLSX and ODS share."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from generator.core import limits
from generator.core.errors import Position, bad_input, did_you_mean, quoted
from generator.spec.tables.cell import Embedded
from generator.spec.tables.table import Worksheet

_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, ParseError, EOFError, OSError, RuntimeError)
_MANIFEST = "META-INF/manifest.xml"
_ELEMENTS_A_CELL = 6  # at most, in real files: the cell, its value and its formula, each opened and closed


def parse_workbook(data: bytes, file: str, sheet: str | None, detailed: bool) -> Worksheet:
    """The readers raise ValueError for any damage that they find."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            archive = Archive(zipped, file)
            if "xl/workbook.bin" in archive or archive.has_password:
                raise bad_input("table.closed-workbook", Position(file))
            if "content.xml" in archive:
                from generator.spec.tables.ods.content import read_ods

                return read_ods(archive, sheet, detailed)
            from generator.spec.tables.xlsx.sheet import read_xlsx

            return read_xlsx(archive, sheet, detailed)
    except (*_DAMAGE, LookupError, ValueError, ArithmeticError):
        raise bad_input("table.damaged", Position(file)) from None


class Archive:
    """Its parts are named in any case, and some programs put backslashes in their names."""

    def __init__(self, zipped: zipfile.ZipFile, file: str) -> None:
        limits.UNPACKED_BYTES.check(sum(part.file_size for part in zipped.infolist()), Position(file))
        self.file, self._zipped = file, zipped
        self._parts = {
            part.filename.replace("\\", "/").lstrip("/").lower(): part for part in zipped.infolist()
        }
        self._pictures: dict[str, Embedded] = {}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    @property
    def has_password(self) -> bool:
        return _MANIFEST in self and b"encryption-data" in self.read(_MANIFEST)

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        with self._zipped.open(part) as stream:
            # Asking for the declared size stops a part that lies about it from filling the memory.
            return stream.read(part.file_size + 1)

    def xml(self, name: str) -> bytes:
        xml = self.read(name)
        if b"<!DOCTYPE" in xml or b"\x00" in xml:
            raise ValueError(name)  # no spreadsheet program writes entities or UTF-16
        return xml

    def check_size(self, xml: bytes) -> None:
        """Counting is quick, and parsing slow."""
        limits.CELLS.check(xml.count(b"<") / _ELEMENTS_A_CELL, Position(self.file))

    def picture(self, name: str) -> Embedded:
        if name not in self._pictures:
            self._pictures[name] = Embedded(name, self.read(name) if name in self else b"")
        return self._pictures[name]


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
