"""The rows of a table that are no cards: units, totals, and notes below it. In doubt, a row is a card."""

import math
from collections.abc import Sequence

from generator.spec.tables.header_row import NUMBER, follows_a_gap
from generator.spec.tables.table import Worksheet
from generator.spec.tables.words import is_aside, words_of

Cells = dict[str, str]  # the filled ones, by column
_DEEPEST = 30  # rows from the end: notes begin within them
_SENTENCE = 6  # words
_MANY = 5  # numbers: a card may happen to have the sum of fewer
_NOTE_SIGNS = ("* ", "# ", "//", "※")


def aside_rows(table: Worksheet, start: int, rows: Sequence[Cells], first: str) -> set[int]:
    """Their places in `rows`, which begin at the table's row `start`. The column `first` names a card."""
    return ({0} if _is_units(rows, first) else set()) | _below(table, start, rows, first)


def section_rows(table: Worksheet, start: int, rows: Sequence[Cells], first: str) -> set[int]:
    """A lone name that opens a group of full rows: at the top of the table, or after an empty row."""
    lone = {index for index, row in enumerate(rows) if first in row and len(set(row.values())) == 1}
    if len(lone) * 2 > len(rows) or any(0 < len(row) < 3 for n, row in enumerate(rows) if n not in lone):
        return set()
    opening = (index for index in lone if index + 1 < len(rows) and index + 1 not in lone)
    return {index for index in opening if 0 in lone or follows_a_gap(table, start + index)}


def _is_units(rows: Sequence[Cells], first: str) -> bool:
    """A second line of the header: it has no name and no number, where the cards have both."""
    if len(rows) < 2 or first in rows[0] or len(_words(rows[0])) < len(rows[0]):
        return False
    cards = rows[1:_DEEPEST]
    numbered = (all(NUMBER.fullmatch(card.get(column, "")) for card in cards) for column in rows[0])
    return any(numbered) and all(first in card for card in cards)


def _below(table: Worksheet, start: int, rows: Sequence[Cells], first: str) -> set[int]:
    if len(rows) < 2 or (len(_words(rows[-1])) > 1 and len(rows[-1]) > 2 and first in rows[-1]):
        return set()  # most tables end with a card
    found: set[int] = set()
    apart = False
    tail = max(1, len(rows) - _DEEPEST)
    for index in range(tail, len(rows)):
        row, is_closed = rows[index], index - 1 in found
        apart = is_closed or follows_a_gap(table, start + index)
        above = rows[:index]
        is_total = _is_total(row, above, is_closed) or _is_worded_total(row, above, first, is_closed)
        # A running total is in every row.
        is_summed = table.rows[start + index].line in table.totals and len(table.totals) * 3 <= len(rows)
        if is_total or (is_summed and len(_words(row)) < 2) or _is_note(row, above, first, apart, is_closed):
            found.add(index)
    # Only what no card follows is below the table; but a table with a total may have subtotals.
    last_card = max(index for index in range(len(rows)) if index not in found)
    below = {index for index in found if index > last_card}
    if any(_label(rows[index]) for index in below):
        since = 0
        for index in range(1, last_card):
            if _label(rows[index]) and _adds_up(rows[index], rows[since:index]):
                below.add(index)
                since = index + 1
    return below


def _words(row: Cells) -> list[str]:
    return [cell for cell in row.values() if not NUMBER.fullmatch(cell)]


def _label(row: Cells) -> bool:
    """Whether all that it says is `Total`, or the like."""
    words = _words(row)
    return bool(words) and all(is_aside(word.rstrip("0123456789 "), "total") for word in words)


def _is_total(row: Cells, above: Sequence[Cells], is_closed: bool) -> bool:
    words = _words(row)
    if not words:
        # Among cards that are only numbers, one may happen to be the sum of the others.
        return all(map(_words, above[:_DEEPEST])) and (is_closed or _adds_up(row, above))
    if not _label(row):
        return False
    cards = [other for other in above if not _label(other)]
    # Cards that have a text, where it has none, show that a stale or weighted sum is no card either.
    is_bare = len(row) > len(words) and all(len(_words(card)) > len(words) for card in cards)
    return is_closed or is_bare or words[0].endswith(":") or _adds_up(row, cards)


def _is_worded_total(row: Cells, above: Sequence[Cells], first: str, is_closed: bool) -> bool:
    """Numbers under a label of the designer's own, such as `Sum by suit` or `Whole deck`."""
    words = _words(row)
    if len(words) != 1 or len(row) == 1:
        return False
    is_nameless = first not in row and all(first in card for card in above[:_MANY])
    if is_nameless and is_closed:
        return True
    if first == "title" and not is_nameless:
        return False  # there a name is enough for a card
    if any(is_aside(word, "total") for word in words_of(words[0])):
        return is_nameless or _adds_up(row, [card for card in above if not _label(card)])
    return all(_sums_many(column, cell, above) for column, cell in row.items() if cell not in words)


def _sums_many(column: str, cell: str, above: Sequence[Cells]) -> bool:
    total = _number(cell)
    if any(_number(card.get(column, "")) >= total for card in above[-_DEEPEST:]):
        return False
    numbers = [number for card in above if (number := _number(card.get(column, "")))]
    return len(numbers) >= _MANY and math.isclose(total, sum(numbers))


def _adds_up(row: Cells, above: Sequence[Cells]) -> bool:
    if len(above) < 2:
        return False
    totals = {column: total for column, cell in row.items() if (total := _number(cell))}
    return any(
        math.isclose(total, sum(_number(other.get(column, "")) for other in above))
        for column, total in totals.items()
    )


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", ".")) if NUMBER.fullmatch(cell) else 0
    except ValueError:
        return 0


def _is_note(row: Cells, above: Sequence[Cells], first: str, apart: bool, is_closed: bool) -> bool:
    if len(set(row.values())) > 2:
        return False
    cards = above[:_DEEPEST] if not is_closed else above[:1]
    if first not in row:
        is_prose = any(len(cell.split()) > 1 for cell in row.values()) or is_closed
        return apart and is_prose and all(first in card for card in cards)
    if is_closed and len(row) < len(cards[0]):
        return True  # such as `Cards a player, 5`
    text = row[first]
    is_alone = len(set(row.values())) == 1
    if not all(len(card) > 1 for card in cards):
        return False
    opening = "".join(words_of(text)[:1])
    if text.startswith(_NOTE_SIGNS) or (is_aside(opening, "note") and (":" in text or "：" in text)):
        return apart or (is_alone and len(text.split()) > 2)
    if not is_alone or not apart:
        return False
    longest = max(len(card.get(first, "").split()) for card in cards)
    is_sentence = len(text.split()) >= max(_SENTENCE, longest + 1) or (
        len(text.split()) > 3 and text.endswith(".")
    )
    return is_closed or is_sentence or text.endswith(":") or is_aside(text, "note")
