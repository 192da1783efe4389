"""Which row is a table's header, if any. In doubt it is the earlier, so that no card is lost above it."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.spec.tables.table import Row, Worksheet, column_key
from generator.spec.tables.words import meanings, mentions

DEEPEST_HEADER = 20  # rows: titles and notes may stand above it
NUMBER = re.compile(r"[-+−]?[$€£]?\d[\d.,]*%?")
FILE_NAME = re.compile(r".*\w\.(?:png|jpe?g|svg|gif|webp)", re.IGNORECASE)
_SAMPLE = 40  # rows that show what a column holds
_BEYOND_DOUBT = 3  # known headings in one row
_LONGEST_TITLE = 2  # rows
_AS_WIDE = 0.75  # of the header's cells: a row above it with so many may belong to the table
_LONGEST_HEADING = 6  # words


class Header(NamedTuple):
    start: int  # the index of the table's first row
    is_there: bool = True  # or else that row is a card
    doubtful: Sequence[Row] = ()  # above it, and as wide as it is


def header_of(table: Worksheet, keys: Collection[str]) -> Header:
    """`keys` are the headings that the caller expects; those that any table of cards has count too."""
    rows = table.rows
    first = [column_key(cell) for cell in rows[0].cells]
    if len(set(first)) >= _BEYOND_DOUBT and all(key in keys for key in first):
        return Header(0)
    known = [known_headings(row, keys) for row in rows[:DEEPEST_HEADER]]
    best = max(range(len(known)), key=lambda index: (known[index], _width(rows[index]), -index))
    if own := _own_header(table, keys, known):
        best, known[own] = own, _BEYOND_DOUBT
    if known[best]:
        rivals = _rivals(rows, best)
        if _is_convincing(table, best, known[best], rivals, keys):
            return Header(best, doubtful=[row for row in rivals if _width(row) > 1])
    widths = sorted(map(_width, rows[:_SAMPLE]))
    usual = widths[len(widths) // 2]
    start = next(index for index, row in enumerate(rows) if _width(row) > usual / 2)
    if _is_under_a_group(rows, start + 1):
        start += 1
    is_there = heads_numbers(rows, start) or not is_like_a_card(rows, start) or _has_its_form(rows, start)
    return Header(start, is_there)


def _own_header(table: Worksheet, keys: Collection[str], known: list[int]) -> int:
    """A row that is plainly in the caller's own words, whatever the title above it says; or else 0."""
    rows = table.rows
    own = [len(set(map(column_key, row.cells)).intersection(keys)) for row in rows[: len(known)]]
    index = own.index(max(own))
    if not index or index > _LONGEST_TITLE or is_like_a_card(rows, index):
        return 0
    if any(known[n] > 1 and _width(rows[n]) == _width(rows[index]) for n in range(index)):
        return 0
    # A card would be `Title`, among cards that have capitals.
    is_typed = any(top in keys and not any(map(str.islower, below)) for top, below in _columns(rows, index))
    return index if own[index] > 1 or is_typed or follows_a_gap(table, index) else 0


def known_headings(row: Row, keys: Collection[str]) -> int:
    """How many different things its cells would mean as headings."""
    found = set()
    for cell in row.cells:
        if (key := column_key(cell[:80])) in keys:
            found.add(key)
        elif len(key) > 1:  # an X is a tick
            found.add(next(iter(meanings(cell.strip())), ""))
    return len(found - {""})


def follows_a_gap(table: Worksheet, index: int) -> bool:
    """Whether an empty row is above this one. In a text file, a row may take several lines."""
    above = table.rows[index - 1]
    lines = 1 if table.sheet else 1 + sum(cell.count("\n") for cell in above.cells)
    return table.rows[index].line > above.line + lines


def _width(row: Row) -> int:
    """A title that is merged across the table is one cell."""
    filled = [text for cell in row.cells if (text := cell.strip())]
    return 1 if len(set(filled)) == 1 and not NUMBER.fullmatch(filled[0]) else len(filled)


def _rivals(rows: list[Row], index: int) -> list[Row]:
    width = _width(rows[index])
    rivals = [row for row in rows[:index] if _width(row) >= width * _AS_WIDE]
    return (
        rivals if width > 1 or len(rivals) > _LONGEST_TITLE else []
    )  # a title and a subtitle may top a single column


def _is_convincing(
    table: Worksheet, index: int, known: int, rivals: list[Row], keys: Collection[str]
) -> bool:
    rows = table.rows
    if known >= _BEYOND_DOUBT:
        return True
    is_card = is_like_a_card(rows, index) and not heads_numbers(rows, index)
    if not rivals:
        return known > 1 or not is_card or any(column_key(cell) in keys for cell in rows[index].cells)
    if is_card:
        return False
    # `My deck, version 2` is no header, and no row of cards stands alone above one.
    is_title = len(rivals) == 1 and any(char.isdigit() for cell in rivals[0].cells for char in cell)
    return (
        known > 1
        or is_title
        or heads_numbers(rows, index)
        or (len(rivals) <= _LONGEST_TITLE and follows_a_gap(table, index))
    )


def _is_under_a_group(rows: list[Row], index: int) -> bool:
    """As `Wood` and `Stone` are under `Needs`."""
    is_wider = index < len(rows) and _width(rows[index]) > _width(rows[index - 1])
    return is_wider and heads_numbers(rows, index) and not is_like_a_card(rows, index)


def _columns(rows: list[Row], index: int) -> list[tuple[str, list[str]]]:
    """Each filled cell of a row, with the filled cells below it."""
    below = [row.cells for row in rows[index + 1 : index + _SAMPLE] if row.cells != rows[index].cells]
    return [
        (cell.strip(), [text for cells in below if n < len(cells) and (text := cells[n].strip())])
        for n, cell in enumerate(rows[index].cells)
        if cell.strip()
    ]


def heads_numbers(rows: list[Row], index: int) -> bool:
    """Words stand over more columns of numbers than numbers do. `X` and `-` may be a card's."""
    tops = [top for top, below in _columns(rows, index) if below and all(map(NUMBER.fullmatch, below))]
    words = sum(len(top) > 1 and top[0].isalpha() for top in tops)
    return words > sum(bool(NUMBER.fullmatch(top)) for top in tops)


def _has_its_form(rows: list[Row], index: int) -> bool:
    """Most of its cells are unlike those below them, though one may be long or come again."""
    signs = 0
    for top, below in _columns(rows, index):
        if NUMBER.fullmatch(top) or FILE_NAME.fullmatch(top):
            return False
        if top in below or top.endswith((".", "!")):
            signs -= 1
        elif mentions(top, "title") and not any(mentions(cell, "title") for cell in below):
            signs += 2
        elif mentions(top, "text") or _is_unlike(top, below):
            signs += 1
    return signs > 1


def _is_unlike(top: str, below: list[str]) -> bool:
    """They are numbers, files, far longer texts, or a few words that repeat."""
    others = sum(
        bool(NUMBER.fullmatch(cell) or FILE_NAME.fullmatch(cell)) or len(cell) > len(top) * 3
        for cell in below
    )
    return len(below) > 1 and (others > len(below) * _AS_WIDE or len(set(below)) * 3 <= len(below))


def is_like_a_card(rows: list[Row], index: int) -> bool:
    columns = _columns(rows, index)
    numbers = [top for top, _ in columns if NUMBER.fullmatch(top)]
    # A column for each face of a die, or number of players.
    counts_up = len(numbers) > 2 and all(map(str.isdecimal, numbers)) and _counts_up(numbers)
    if numbers and not counts_up:
        return True
    for top, below in columns:
        words = len(top.partition("(")[0].split())
        is_sentence = words > _LONGEST_HEADING or (words > 1 and top.endswith((".", "!")) and len(top) > 10)
        if is_sentence or FILE_NAME.fullmatch(top) or (top in below and top not in numbers):
            return True
    return False


def _counts_up(numbers: list[str]) -> bool:
    return len(numbers[0]) < 5 and numbers == [str(int(numbers[0]) + n) for n in range(len(numbers))]
