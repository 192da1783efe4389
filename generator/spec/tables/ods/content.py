"""The sheets in content.xml."""

from contextlib import suppress
from xml.parsers import expat

from generator.core import limits
from generator.core.errors import Position
from generator.spec.tables.anchors import Axis
from generator.spec.tables.cell import Cell
from generator.spec.tables.faults import faulty_cell, is_error
from generator.spec.tables.formats.numbers import general
from generator.spec.tables.grid import Grid, Merge, cell_of, number_cell
from generator.spec.tables.ods.styles import Styles, points
from generator.spec.tables.runs import PLAIN, Run
from generator.spec.tables.table import Worksheet
from generator.spec.tables.workbook import Archive, choose_sheet

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_BLANKS = {"text:tab": "\t", "text:line-break": "\n", "text:s": " "}
_ROW_HEIGHT, _COLUMN_WIDTH = 12.8, 64.0  # points

Attributes = dict[str, str]


def read_ods(archive: Archive, wanted: str | None, detailed: bool) -> Worksheet:
    styles, xml = Styles(), archive.xml("content.xml")
    limits.ROWS.check(xml.count(b"</table:table-row>"), Position(archive.file))
    limits.CELLS.check(xml.count(b"</table:table-cell>"), Position(archive.file))
    if "styles.xml" in archive:
        _parse(archive, archive.xml("styles.xml"), styles)
    content = _Content(archive, styles)
    _parse(archive, xml, content)
    visible = {name: sheet.is_visible for name, sheet in content.sheets.items()}
    name, others = choose_sheet(
        visible, lambda name: bool(content.sheets[name].grid.lines), wanted, archive.file
    )
    sheet = content.sheets[name]
    for frame, line, column, picture in sheet.frames if detailed else ():
        top = sheet.rows.start_of(line - 1) + points(frame.get("svg:y"))
        left = sheet.columns.start_of(column) + points(frame.get("svg:x"))
        line = sheet.rows.index_for(top, points(frame.get("svg:height"))) + 1
        column = sheet.columns.index_for(left, points(frame.get("svg:width")))
        sheet.grid.pictures.append(((line, column), archive.picture(picture)))
    return sheet.grid.worksheet(name, others, detailed)


def _parse(archive: Archive, xml: bytes, reader: "Styles | _Content") -> None:
    archive.check_size(xml)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    if isinstance(reader, _Content):
        parser.CharacterDataHandler = reader.text
    parser.Parse(xml, True)


def _count(attributes: Attributes, name: str) -> int:
    return max(int(attributes.get(f"table:number-{name}", 1)), 1)


class _Sheet:
    def __init__(self, grid: Grid, is_visible: bool) -> None:
        self.grid, self.is_visible = grid, is_visible
        self.rows, self.columns = Axis(_ROW_HEIGHT), Axis(_COLUMN_WIDTH)
        self.width = 0  # the columns that are described so far
        self.column_styles: list[str] = []  # of their cells
        self.frames: list[tuple[Attributes, int, int, str]] = []  # each with its line, column and picture


class _Content:
    def __init__(self, archive: Archive, styles: Styles) -> None:
        self.file, self.styles = archive.file, styles
        self.sheets: dict[str, _Sheet] = {}
        self.sheet = _Sheet(Grid(self.file), is_visible=False)
        self.line = self.column = self.skipping = 0
        self.row: Attributes = {}
        self.cell: Attributes = {}
        self.frame: Attributes | None = None
        self.runs: list[Run] = []
        self.fonts = [PLAIN]  # the cell's, then those of the paragraph and the spans that are open
        self.paragraphs = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.skipping or tag == "office:annotation" or tag.startswith("draw:"):
            self.skipping += 1
            self.start_drawing(tag, attributes)
        elif tag in _CELLS:
            self.cell, self.runs, self.paragraphs, self.fonts = attributes, [], 0, [PLAIN]
        elif tag == "text:p":
            self.fonts = [self.styles.font("table-cell", self.cell_style(self.column), PLAIN)] * 2
            self.text("\n" if self.paragraphs else "")
            self.paragraphs += 1
        elif tag == "text:span":
            self.fonts.append(self.styles.font("text", attributes.get("text:style-name", ""), self.fonts[-1]))
        elif tag in _BLANKS:
            self.text(_BLANKS[tag] * min(int(attributes.get("text:c", 1)), 100))
        elif tag == "table:table-row":
            self.row, self.column = attributes, 0
        elif tag == "table:table-column":
            self.add_columns(attributes)
        elif tag == "table:table":
            shows = self.styles.value("table", attributes.get("table:style-name", ""), "table:display")
            self.sheet = _Sheet(Grid(self.file, self.sheet.grid), shows != "false")
            self.sheets[attributes.get("table:name", "Sheet")] = self.sheet
            self.line, self.column = 1, 0
        else:
            self.styles.start(tag, attributes)

    def start_drawing(self, tag: str, attributes: Attributes) -> None:
        """A frame's first picture is its own; any other is a stand-in, as for a chart."""
        if tag in ("draw:frame", "draw:object"):
            self.frame = attributes if tag == "draw:frame" else None
        elif tag == "draw:image" and self.frame is not None:
            name = attributes.get("xlink:href", "").removeprefix("./")
            self.sheet.frames.append((self.frame, self.line, self.column, name))
            self.frame = None

    def text(self, text: str) -> None:
        if text and len(self.fonts) > 1 and not self.skipping:
            self.runs.append(Run(text, self.fonts[-1]))

    def end(self, tag: str) -> None:
        if self.skipping:
            self.skipping -= 1
        elif tag in ("text:p", "text:span"):
            self.fonts.pop()
        elif tag in _CELLS:
            self.end_cell()
        elif tag == "table:table-row":
            self.end_row()
        else:
            self.styles.end(tag)

    def add_columns(self, attributes: Attributes) -> None:
        sheet, count = self.sheet, _count(attributes, "columns-repeated")
        sheet.columns.add(sheet.width, count, self.size(attributes, "column", "width", _COLUMN_WIDTH))
        style = attributes.get("table:default-cell-style-name", "")
        sheet.column_styles += [style] * min(count, limits.COLUMNS.most - sheet.width)
        sheet.width += count

    def size(self, attributes: Attributes, sort: str, side: str, usual: float) -> float:
        if attributes.get("table:visibility", "visible") != "visible":
            return 0
        name = attributes.get("table:style-name", "")
        return points(self.styles.value(f"table-{sort}", name, f"style:{sort}-{side}")) or usual

    def cell_style(self, column: int) -> str:
        own = self.cell.get("table:style-name") or self.row.get("table:default-cell-style-name")
        return own or "".join(self.sheet.column_styles[column : column + 1])

    def end_cell(self) -> None:
        cell, grid, repeats = self.cell, self.sheet.grid, _count(self.cell, "columns-repeated")
        if "table:number-rows-spanned" in cell or "table:number-columns-spanned" in cell:
            spans = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            grid.merges.append(Merge(self.line, self.column, *spans))
        shown = self.shown()
        if "table:formula" in cell and "office:value" in cell:
            grid.sums += repeats
            grid.note_formula(self.line, cell["table:formula"])
        if isinstance(shown, Cell) or shown.strip():
            for line in range(self.line, self.line + _count(self.row, "rows-repeated")):
                for column in range(self.column, self.column + repeats):
                    grid.put(line, column, shown)
        self.column += repeats

    def shown(self) -> str:
        """A program that cannot lay a value out stores it with no paragraph."""
        cell = self.cell
        if not self.paragraphs:
            bare = next((cell[key] for name in _VALUES if (key := f"office:{name}") in cell), None)
            is_unsaved = bare is None and "table:formula" in cell
            return faulty_cell(self.line, self.column, "") if is_unsaved else bare or ""
        shown = cell_of(self.runs, self.file)
        if shown and (
            cell.get("calcext:value-type") == "error" or ("table:formula" in cell and is_error(shown))
        ):
            return faulty_cell(self.line, self.column, str(shown))
        if "office:value" in cell:
            with suppress(ValueError):
                return number_cell(shown, general(float(cell["office:value"])))
        return shown

    def end_row(self) -> None:
        repeats, height = _count(self.row, "rows-repeated"), self.size(self.row, "row", "height", _ROW_HEIGHT)
        self.sheet.rows.add(self.line - 1, repeats, height)
        if not height and self.line in self.sheet.grid.lines:
            self.sheet.grid.hidden.update(range(self.line, self.line + repeats))
        self.line += repeats
