"""Tables that stand one below another on a sheet, each under a header of its own."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from generator.spec.tables.header_row import (
    NUMBER,
    follows_a_gap,
    header_of,
    heads_numbers,
    is_like_a_card,
    known_headings,
)
from generator.spec.tables.table import Row, Worksheet, column_key
from generator.spec.tables.words import is_aside, meanings, mentions

_SAMPLE = 6  # rows below a header that are surely its own
_NARROWEST = 3  # columns: what is narrower, above the plainest header, describes the game


def unstacked(table: Worksheet, keys: Collection[str]) -> list[Worksheet]:
    """`keys` are the headings that the caller expects."""
    starts = [0, *_starts(table, keys)]
    if len(starts) == 1:
        return [table]
    parts = []
    for start, end in pairwise([*starts, len(table.rows)]):
        first = table.rows[start].line if start else 0
        last = table.rows[end].line - 1 if end < len(table.rows) else None
        pictures = [each for each in table.pictures if first <= each[0][0] <= (last or each[0][0])]
        parts.append(table._replace(rows=table.rows[start:end], pictures=pictures))
    return parts


def _starts(table: Worksheet, keys: Collection[str]) -> Iterator[int]:
    rows = table.rows
    top = next((index for index, row in enumerate(rows) if len(row.cells) > 1), len(rows))
    start, seen = 0, {cell for row in rows[top : top + 1] for cell in row.cells if cell}
    for index in range(top + 2, len(rows) - 1):
        row, above = rows[index], rows[index - 1]
        if row.line == above.line + 1 and len(above.cells) > 1 and seen.isdisjoint(row.cells):
            continue  # as nearly every row is
        if len(row.cells) < 2 or not _is_a_header(table, index, rows[top], keys):
            continue
        # A name that stands apart, over the header, is that table's title.
        end = index - 1 if len(above.cells) == 1 and follows_a_gap(table, index - 1) else index
        upper = table._replace(rows=rows[start:end])
        header = header_of(upper, keys)
        own = upper.rows[header.start]
        if not header.is_there or header.start == len(upper.rows) - 1 or _keys(own) == _keys(row):
            continue
        if start or _is_no_preamble(upper, header.start, keys) or header_of(table, keys).start < end:
            yield end
            start, top = end, index
            seen.update(filter(None, row.cells))


def _keys(row: Row) -> list[str]:
    return [column_key(cell) for cell in row.cells]


def _is_a_header(table: Worksheet, index: int, earlier: Row, keys: Collection[str]) -> bool:
    row = table.rows[index]
    cells = [text for cell in row.cells if (text := cell.strip())]
    if len(set(cells)) < max(len(cells), 2) or any(map(NUMBER.fullmatch, cells)):
        return False
    block = table.rows[index : index + _SAMPLE]
    block = block[: next((n for n in range(2, len(block)) if follows_a_gap(table, index + n)), None)]
    if is_like_a_card([row], 0) or cells[0] in block[1].cells[:1]:
        return False
    shared = set(map(column_key, cells)).intersection(_keys(earlier))
    # By what they mean, since a word and its translation are one card.
    others = [cell for cell in cells if column_key(cell) not in shared]
    known = known_headings(row._replace(cells=others), keys)
    if not any("title" in meanings(cell) for cell in cells) and any(
        mentions(cell, "title") for cell in others
    ):
        known += 1
    signs = len(shared) + known
    if signs > 1 and signs * 2 >= len(cells):
        return True
    return follows_a_gap(table, index) and len(block) > 2 and signs > 0 and heads_numbers(block, 0)


def _is_no_preamble(upper: Worksheet, header: int, keys: Collection[str]) -> bool:
    top, cards = upper.rows[header], upper.rows[header + 1 :]
    if len(top.cells) < _NARROWEST or any(is_aside(row.cells[0], "about") for row in cards):
        return False
    is_named = known_headings(top, keys) > 0 or any(mentions(cell, "title") for cell in top.cells)
    return (is_named or len(cards) >= _SAMPLE) and any(len(row.cells) >= _NARROWEST for row in cards)
