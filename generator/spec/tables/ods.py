"""OpenDocument sheets. Each cell stores its text as shown, which calamine would drop for the bare value."""

import zipfile
from xml.parsers import expat

from generator.core import limits
from generator.core.errors import Position
from generator.spec.decode import composed
from generator.spec.tables.table import Row, Worksheet, add_row, column_letter
from generator.spec.tables.workbook import broken_formula, choose_sheet, read_part

_CELLS = ("table:table-cell", "table:covered-table-cell")
_NOT_CELL_TEXT = ("office:annotation", "draw:frame", "draw:custom-shape", "table:shapes")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_BLANKS = {"text:tab": "\t", "text:line-break": "\n", "text:s": " "}


def read_ods(archive: zipfile.ZipFile, file: str, sheet: str | None) -> Worksheet:
    content = _Content(file)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = content.start, content.end
    parser.CharacterDataHandler = content.text
    xml = read_part(archive, "content.xml")
    limits.ROWS.check(xml.count(b"</table:table-row>"), Position(file))  # counting is quick, and parsing slow
    limits.CELLS.check(xml.count(b"</table:table-cell>"), Position(file))
    parser.Parse(xml, True)
    name, others = choose_sheet(content.visible, lambda name: bool(content.sheets[name]), sheet, file)
    if name in content.broken:
        raise broken_formula(*content.broken[name])
    return Worksheet(file, content.sheets[name], name, others)


class _Content:
    def __init__(self, file: str) -> None:
        self.file = file
        self.sheets: dict[str, list[Row]] = {}
        self.visible: dict[str, bool] = {}
        self.broken: dict[str, tuple[str, str, Position]] = {}
        self.hidden_styles: set[str] = set()
        self.style = self.sheet = ""
        self.line = self.row_repeats = self.column = self.skipping = self.filled = self.characters = 0
        self.cells: list[str] = []
        self.cell: dict[str, str] = {}
        self.paragraphs: list[list[str]] = []
        self.in_paragraph = False

    @property
    def where(self) -> Position:
        return Position(self.file, self.line)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.skipping or tag in _NOT_CELL_TEXT:
            self.skipping += 1
        elif tag in _CELLS:
            self.cell, self.paragraphs = attributes, []
        elif tag == "text:p":
            self.paragraphs.append([])
            self.in_paragraph = True
        elif tag in _BLANKS:
            self.text(_BLANKS[tag] * min(int(attributes.get("text:c", 1)), 100))
        elif tag == "table:table-row":
            self.cells, self.column = [], 0
            self.row_repeats = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif tag == "table:table":
            self.sheet, self.line = attributes.get("table:name", "Sheet"), 1
            self.sheets[self.sheet] = []
            self.visible[self.sheet] = attributes.get("table:style-name") not in self.hidden_styles
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def text(self, text: str) -> None:
        if self.in_paragraph and not self.skipping:
            self.paragraphs[-1].append(text)

    def end(self, tag: str) -> None:
        if self.skipping:
            self.skipping -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag in _CELLS:
            self.end_cell()
        elif tag == "table:table-row":
            self.end_row()

    def end_cell(self) -> None:
        shown = composed("\n".join(map("".join, self.paragraphs)), self.file)
        shown = shown or next(
            (self.cell[key] for name in _VALUES if (key := f"office:{name}") in self.cell), ""
        )
        repeats = max(int(self.cell.get("table:number-columns-repeated", 1)), 1)
        if self.cell.get("calcext:value-type") == "error":
            self.broken.setdefault(
                self.sheet, (shown, f"{column_letter(self.column)}{self.line}", self.where)
            )
        if shown.strip():
            limits.COLUMNS.check(self.column + repeats, self.where)
            skipped = self.column - len(self.cells)
            self.cells += [""] * skipped + [shown] * repeats
        self.column += repeats

    def end_row(self) -> None:
        if self.cells:
            rows = self.sheets[self.sheet]
            self.filled += len(self.cells) * self.row_repeats
            self.characters += sum(map(len, self.cells)) * self.row_repeats
            limits.ROWS.check(len(rows) + self.row_repeats, self.where)
            limits.CELLS.check(self.filled, self.where)
            limits.UNPACKED_BYTES.check(self.characters, self.where)
            for repeat in range(self.row_repeats):
                add_row(rows, self.file, self.line + repeat, self.cells)
        self.line += self.row_repeats
