"""Every limit on input, set well above real use. docs/reference lists them from here."""

from dataclasses import dataclass

from generator.core.errors import InputError, Position

MIB = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Limit:
    most: int
    what: str
    advice: str

    def check(self, amount: float, where: Position | None = None) -> None:
        if amount > self.most:
            raise self.refusal(where)

    def refusal(self, where: Position | None = None) -> InputError:
        return InputError(f"over the limit of {self.most:,} {self.what}", self.advice, where)


YAML_BYTES = Limit(4 * MIB, "bytes in a YAML file", "Split it, or keep long lists in a spreadsheet.")
TABLE_BYTES = Limit(32 * MIB, "bytes in a spreadsheet file", "Split it, or take its pictures out.")
FILE_BYTES = Limit(64 * MIB, "bytes in a picture or font", "Save it smaller.")
NESTING = Limit(40, "levels of nesting", "Flatten the structure.")
YAML_VALUES = Limit(
    200_000, "values in a YAML file, aliases expanded", "Use fewer aliases, or keep lists in a spreadsheet."
)
EXTENDS_DEPTH = Limit(16, "files in a chain of `extends`", "Merge some of the files.")
ROWS = Limit(100_000, "rows in a table", "Split the table.")
COLUMNS = Limit(256, "columns in a table", "Delete the columns that you do not print.")
UNPACKED_BYTES = Limit(128 * MIB, "bytes in an unpacked spreadsheet", "Save the sheet you need as CSV.")
CELLS = Limit(2_000_000, "cells in a sheet", "Delete stray cells far below or beside the table.")
PARTS = Limit(2_000, "parts on one side of a piece, or spaces on a board", "Simplify the design.")
COUNT = Limit(10_000, "copies in one `count`", "Lower the count, and print the file more than once.")
PIECES = Limit(200_000, "pieces in one file", "Split the file or lower the counts.")
PAGES = Limit(25_000, "pages in one document", "Split the job.")
TEXT_LENGTH = Limit(100_000, "characters in one text", "Split the text.")
IMAGE_PIXELS = Limit(
    64_000_000, "pixels in a picture", "Scale it down: 300 dpi at its printed size is plenty."
)
SVG_ELEMENTS = Limit(
    200_000, "elements in an SVG picture, references expanded", "Simplify it, or save it as PNG."
)
SVG_NESTING = Limit(100, "levels of nesting in an SVG picture", "Ungroup it, or save it as PNG.")
LENGTH_MM = Limit(5_000, "mm in a length", "Check the unit.")
GAMES = Limit(100_000_000, "games in one run", "Ask for fewer: a million games measure a share to 0.1 point.")
BOARDS = Limit(500, "boards in a class set", "Print several sets, each with its own --seed.")
REQUEST_BYTES = Limit(16 * MIB, "bytes in a request to the studio", "Use the command line for this file.")
