"""Excel workbooks. calamine reads the values; a look at the XML first gives limits and number formats."""

import io
import posixpath
import re
import zipfile
from itertools import pairwise
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook

from generator.core import limits
from generator.core.errors import Position
from generator.spec.decode import composed
from generator.spec.tables.cell_formats import BUILT_IN_FORMATS, shown
from generator.spec.tables.table import Row, Worksheet, add_row
from generator.spec.tables.workbook import broken_formula, choose_sheet, read_part

_TAG = re.compile(rb"<(?:\w+:)?(row|c)(?=[\s>/])([^<>]*+)>")
_ATTRIBUTE = re.compile(rb"""\b([rst])\s*=\s*["']([^"']*)""")
_VALUE = re.compile(rb"<(?:\w+:)?(?:v(?:\s[^<>]*)?(?<!/)>(?!</)([^<]*)|is[\s>])")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_CELL_END = re.compile(rb"</(?:\w+:)?c\s*>|\Z")
_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
_STRING_COUNT = re.compile(rb"""uniqueCount\s*=\s*["']([0-9]+)""")
_STRING_USE = re.compile(rb"""t\s*=\s*["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v[^<>]{0,200}>\s*([0-9]+)""")
_REFERENCE = re.compile(rb"([A-Za-z]{1,7})([0-9]{1,10})")


def read_xlsx(archive: zipfile.ZipFile, data: bytes, file: str, sheet: str | None) -> Worksheet:
    parts, visible = _sheets(archive)
    name, others = choose_sheet(
        visible, lambda name: bool(_VALUE.search(read_part(archive, parts[name]))), sheet, file
    )
    xml = read_part(archive, parts[name])
    _check_last_cell(xml, file)
    _check_shared_strings(archive, xml, file)
    formats = _scan_cells(xml, _number_formats(archive), file)
    del xml
    rows: list[Row] = []
    for line, values in enumerate(_values(data, name), 1):
        cells = [
            composed(value, file) if isinstance(value, str) else shown(value, formats.get((line, column), ""))
            for column, value in enumerate(values, 1)
        ]
        add_row(rows, file, line, cells)
    return Worksheet(file, rows, name, others)


def _values(data: bytes, name: str) -> list[list[object]]:
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return book.get_sheet_by_name(name).to_python(skip_empty_area=False)  # type: ignore[return-value]
    except BaseException as error:
        # A panic in Rust arrives as a BaseException that no module exports.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise ValueError(name) from None
        raise


def _tree(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    return ElementTree.fromstring(read_part(archive, name))


def _sheets(archive: zipfile.ZipFile) -> tuple[dict[str, str], dict[str, bool]]:
    """Each sheet's part in the archive, and whether it is visible."""
    targets = {
        link.get("Id"): link.get("Target", "") for link in _tree(archive, "xl/_rels/workbook.xml.rels")
    }
    parts: dict[str, str] = {}
    visible = {}
    for sheet in _tree(archive, "xl/workbook.xml").iterfind(".//{*}sheet"):
        name = sheet.attrib["name"]
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        parts.setdefault(name, posixpath.join("xl", targets[link]).lstrip("/"))
        visible[name] = sheet.get("state", "visible") == "visible"
    return parts, visible


def _number_formats(archive: zipfile.ZipFile) -> dict[bytes, str]:
    """The format code of each cell style that has one."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = _tree(archive, "xl/styles.xml")
    own = {item.get("numFmtId", ""): item.get("formatCode", "") for item in styles.iterfind(".//{*}numFmt")}
    codes = BUILT_IN_FORMATS | own
    numbers = (style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % index: codes[number] for index, number in enumerate(numbers) if number in codes}


def _check_last_cell(xml: bytes, file: str) -> None:
    """Refuses a sheet that is plainly too long without the wait for a scan."""
    start = xml.rfind(b'<c r="', 0, max(xml.rfind(b"</c>"), 0))
    if start >= 0 and (reference := _REFERENCE.match(xml, start + len(b'<c r="'))):
        line, _ = _place(reference[0])
        limits.ROWS.check(line, Position(file, line))
    limits.CELLS.check(xml.count(b"</c>"), Position(file))


def _check_shared_strings(archive: zipfile.ZipFile, xml: bytes, file: str) -> None:
    """A text is stored once, but calamine copies it into each cell that shows it."""
    for name in archive.namelist():
        if name.lower().endswith("sharedstrings.xml"):
            strings = read_part(archive, name)
            starts = [*(match.start() for match in _STRING.finditer(strings)), len(strings)]
            lengths = [end - start for start, end in pairwise(starts)]
            for claimed in _STRING_COUNT.findall(strings):
                limits.CELLS.check(int(claimed), Position(file))
            shown = sum(lengths[int(index)] for index in _STRING_USE.findall(xml))
            limits.UNPACKED_BYTES.check(shown, Position(file))


def _scan_cells(xml: bytes, styles: dict[bytes, str], file: str) -> dict[tuple[int, int], str]:
    """The number format at each (line, column). Refuses a far cell: calamine fills a grid up to it."""
    formats = {}
    line = column = widest = deepest = after = 0
    for tag in _TAG.finditer(xml):
        name, inside = tag.groups()
        attributes = dict(_ATTRIBUTE.findall(inside))
        if name == b"row":
            line, column = int(attributes.get(b"r", line + 1)), 0
            continue
        line, column = _place(attributes[b"r"]) if b"r" in attributes else (line, column + 1)
        if inside.endswith(b"/"):
            continue
        if tag.start() < after:
            raise ValueError(tag[0])  # a cell within a cell
        after = next(_CELL_END.finditer(xml, tag.end())).start()
        value, kind = _VALUE.search(xml, tag.end(), after), attributes.get(b"t")
        if kind == b"e" or (not value and kind != b"str" and _FORMULA.search(xml, tag.end(), after)):
            result = value[1] if value and value[1] else b""
            raise broken_formula(result.decode(), attributes.get(b"r", b"").decode(), Position(file, line))
        if line > deepest or column > widest:
            widest, deepest = max(widest, column), max(deepest, line)
            limits.ROWS.check(deepest, Position(file, line))
            limits.COLUMNS.check(widest, Position(file, line))
            limits.CELLS.check(widest * deepest, Position(file, line))
        if code := styles.get(attributes.get(b"s", b"0")):
            formats[line, column] = code
    return formats


def _place(reference: bytes) -> tuple[int, int]:
    match = _REFERENCE.fullmatch(reference)
    if not match:
        raise ValueError(reference)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + letter - ord("A") + 1
    return int(match[2]), column
