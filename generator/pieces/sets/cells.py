"""Whether a column's cells suit a field. A heading alone may mislead: `Art` can hold notes for the artist."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Position, bad_input, nearest, quoted
from generator.core.markup import Markup, parse
from generator.core.options import PrintOptions
from generator.core.units import parse_number
from generator.draw.context import Context
from generator.i18n.languages import normalise
from generator.pieces.printed import Printed
from generator.pieces.templates.loading import STOCK_TEMPLATES
from generator.spec.images.files import IMAGE_SUFFIXES
from generator.spec.tables.cell import Cell
from generator.spec.yaml_reader import YAML_SUFFIXES

NO_BACK, TEMPLATES_BACK = ("no", "false", "none"), ("yes", "true")
MOST = 0.5  # of a column's cells
# What the usual card holds: characters, and for texts lines of so many.
_ROOM = {"title": 60, "cost": 5, "value": 5, "type": 36}
_LINES, _LINE = {"text": 14, "flavour": 4}, 46
_USUAL_COPIES, _MOST_LIKELY_COPIES = 6, 30
_SHORTEST_SENTENCE = 4  # words
_FEW = 5  # cells: of more that all differ, none is a number of copies
_LONGEST_DATA = 300  # characters: more of it crowds a card's own text out
# JSON, XML, an address, or an unbroken code.
_MACHINE_DATA = r'(?s)\[?\s*\{\s*".*|\[\s*["\[].*\],?|<(?:\?xml|svg).*|(?:https?://|data:)\S+|[!-~]{80,}'
_NAME = r"[^\d/\\]*[^\W\d_]{2}[^\d/\\]*"


def count_of(text: str) -> int:
    try:
        count = parse_number(_in_plain_digits(text).lower().strip("x× "))
    except InputError:
        count = -1
    # To some 1,000 is a thousand, and to others one.
    if count < 0 or count % 1 or text[-4:-3] in (",", "."):
        if isinstance(text, Cell) and text.stored.isdecimal():
            return count_of(text.stored)  # as `3 copies` or `1,000`, by its format
        raise bad_input("sets.not-a-count", text=quoted(text))
    limits.COUNT.check(count)
    return int(count)


def _in_plain_digits(text: str) -> str:
    """A Chinese, Arabic or Hindi keyboard types its own."""
    return text if text.isascii() else "".join(str(int(char)) if char.isdecimal() else char for char in text)


def length_of(text: str) -> int:
    """In Latin letters: a Chinese character is as wide as two."""
    return len(text) + (0 if text.isascii() else [*map(unicodedata.east_asian_width, text)].count("W"))


def is_serial(cells: Sequence[str]) -> bool:
    """Whether they number the rows, perhaps afresh for each suit."""
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    steps = sum(int(second) - int(first) == 1 for first, second in pairwise(cells))
    return steps > (len(cells) - 1) * 0.7 or (len(cells) > _FEW and len(set(cells)) == len(cells))


def are_copies(cells: Sequence[str], rows: int) -> bool:
    """Under a heading such as `#` or `Amount`, which may mean something else."""
    are_small = all(cell.isdecimal() and len(cell) < 3 and int(cell) <= _MOST_LIKELY_COPIES for cell in cells)
    are_filled = sum(cell != "0" for cell in cells) > rows * 0.8
    if not are_small or not are_filled or is_serial(cells):
        return False
    return sum(int(cell) <= _USUAL_COPIES for cell in cells) >= len(cells) * MOST


def are_names(cells: Sequence[str], rows: int) -> bool:
    names = sum(
        len(cell) <= 40 and bool(re.fullmatch(_NAME, cell)) and "." not in cell[:-1] for cell in cells
    )
    return names > rows * 0.7


def are_sentences(cells: Sequence[str], rows: int) -> bool:
    return sum(len(cell.split()) >= _SHORTEST_SENTENCE for cell in cells) > rows * MOST


def are_machine_data(cells: Sequence[str]) -> bool:
    """Too long for a card, and written for a program."""
    if max(map(len, cells), default=0) <= _LONGEST_DATA:
        return False
    return sum(bool(re.fullmatch(_MACHINE_DATA, cell)) for cell in cells) > len(cells) * 0.8


def _passes(check: Callable[[str], object], cell: str) -> bool:
    try:
        return check(cell) is not False
    except InputError:
        return False


class CellJudge:
    def __init__(self, about: Printed, find_picture: Callable[[str, Position], object]) -> None:
        self._about, self._find_picture = about, find_picture

    def share(self, field: str, cells: Sequence[str], where: Position) -> float:
        """Of the cells, those that the field can take: from 0 to 1."""
        checks: dict[str, Callable[[str], object]] = {
            "count": lambda cell: (isinstance(cell, Cell) and cell.fault) or count_of(cell),
            "lang": normalise,
            "back": lambda cell: self._is_back(cell) or self._find_picture(cell, where),
            "image": lambda cell: self._find_picture(cell, where),
            "colour": self._colour,
            "back_colour": self._colour,
            "icon": lambda cell: any(
                name.strip("{}") in self._context.icons for name in (cell, cell.lower())
            ),
            "scenery": _landscape,
        }
        if field not in checks or not cells:
            return 1
        good = {cell for cell in set(cells) if _passes(checks[field], cell)}
        return sum(cell in good for cell in cells) / len(cells)

    def has_room(self, field: str, cells: Sequence[str]) -> bool:
        """Whether the usual card can print them all: they are short enough, and name no unknown icon."""
        if field not in _ROOM and field not in _LINES:
            return True
        for cell in set(cells):
            spans = parse(Markup(cell))
            if any(span.icon and span.text not in self._context.icons for span in spans):
                return False
            text = "".join("x" if span.icon else span.text for span in spans)
            lines = sum(math.ceil(length_of(line) / _LINE) or 1 for line in text.split("\n"))
            if length_of(text) > _ROOM.get(field, math.inf) or lines > _LINES.get(field, 2):
                return False
        return True

    def is_icon(self, name: str) -> bool:
        return name in self._context.icons

    @property
    def has_own_icons(self) -> bool:
        return not all(place.is_relative_to(CONTENT) for place in self._about.theme.icon_files)

    def icon_file(self, name: str) -> str | None:
        return self._context.icons.file_named(name)

    @cached_property
    def _context(self) -> Context:
        return Context(self._about.theme, PrintOptions())

    def _colour(self, cell: str) -> str:
        return self._context.colour(cell)

    def _is_back(self, cell: str) -> bool:
        """Or a slip for one, which gets an error of its own."""
        word = cell.lower()
        if word in (*NO_BACK, *TEMPLATES_BACK, "same") or word.endswith((*IMAGE_SUFFIXES, *YAML_SUFFIXES)):
            return True
        return len(word) < 12 and bool(nearest(word, self._templates, cutoff=0.8))

    @cached_property
    def _templates(self) -> list[str]:
        return [path.stem for path in STOCK_TEMPLATES.glob("*.yaml")]


def _landscape(cell: str) -> str:
    from generator.pieces.art.scenery import landscape_named

    return landscape_named(cell)
