"""Whether a sheet holds cards, or the designer's sums and look-ups."""

from collections.abc import Sequence

from generator.pieces.sets.cells import MOST, is_serial
from generator.spec.tables.header import Records
from generator.spec.tables.header_row import FILE_NAME, NUMBER
from generator.spec.tables.words import is_aside, meanings, mentions, words_of

_SHORT_TEXT = 3  # words
_IN_ANY_TABLE = ("value", "cost", "icon", "total", "number")  # fields that are no sign of cards
_LOWEST_HEADER = 5  # a row: below it, a header in unknown words is likelier a part of some jottings
_WIDEST_KEY = 3  # columns: a symbol, its name and its meaning
_PARTLY_COMPUTED = 0.3  # of the cells


def has(table: Records, meaning: str) -> bool:
    return any(meaning in meanings(column.heading) for column in table.columns if column.is_headed)


def holds_cards(table: Records, headings: Sequence[str], decks: Sequence[Records]) -> bool:
    """`decks` are the earlier sheets that do."""
    if not table.has_header or _is_computed(table) or _is_looked_up(table, decks):
        return False
    if has(table, "title") or has(table, "count"):
        return True
    if is_aside(table.columns[0].heading, "about"):
        return False  # a log, by date or version
    if any(column.key in headings and column.key not in _IN_ANY_TABLE for column in table.columns):
        return True
    if len(table.columns) < 2 or not all(column.is_headed for column in table.columns):
        return False
    is_named = any(mentions(column.heading, "title") for column in table.columns)
    return is_named or has(table, "type") or has(table, "text") or _has_words(table)


def is_for_reference(table: Records, decks: Sequence[Records]) -> bool:
    """Beside `decks` that plainly are such, it is jottings, a table by number, or a key to their symbols."""
    plain = [deck for deck in decks if deck is not table and (has(deck, "count") or has(deck, "title"))]
    if not plain or has(table, "count") or any(_headings(deck) == _headings(table) for deck in plain):
        return False
    keys = table.cells(table.columns[0])
    if not any(meanings(column.heading) for column in table.columns):
        is_by_number = len(table.columns) == 2 and is_serial(keys)
        if is_by_number or (table.where.line or 0) > _LOWEST_HEADER:
            return True
    symbols = {key for key in keys if not any(map(str.isalnum, key))}
    if len(table.columns) > _WIDEST_KEY or len(symbols) <= len(table.rows) * MOST:
        return False
    texts = " ".join(cell for deck in plain for row in deck.rows for cell in row.values.values())
    return sum(symbol in texts for symbol in symbols) > len(symbols) * MOST


def _headings(table: Records) -> list[str]:
    return [column.key for column in table.columns]


def sums_up(table: Records, deck: Records) -> bool:
    """As `Type, Count` does below the cards: a kind of them in each row, and numbers."""
    rest = (cell for column in table.columns[1:] for cell in table.cells(column))
    return all(map(NUMBER.fullmatch, rest)) and _is_named_in(table.cells(table.columns[0]), [deck])


def _has_words(table: Records) -> bool:
    """Besides the names, and the designer's remarks."""
    columns = (column for column in table.columns if {"title", "remark"}.isdisjoint(meanings(column.heading)))
    cells = (cell for column in columns for cell in table.cells(column))
    return any(len(cell.split()) >= _SHORT_TEXT and not FILE_NAME.fullmatch(cell) for cell in cells)


def _is_computed(table: Records) -> bool:
    if has(table, "text"):
        return False
    if has(table, "title"):
        return table.computed > MOST and not has(table, "count") and not _has_words(table)
    return table.computed > _PARTLY_COMPUTED


def _is_looked_up(table: Records, decks: Sequence[Records]) -> bool:
    """It lists what the cards' cells refer to, and has no copies or text of its own."""
    if not decks or has(table, "count") or has(table, "text") or _has_words(table):
        return False
    naming = next((each for each in table.columns if "title" in meanings(each.heading)), table.columns[0])
    return "type" not in meanings(naming.heading) and _is_named_in(table.cells(naming), decks)


def _is_named_in(names: Sequence[str], decks: Sequence[Records]) -> bool:
    """Whether most are headings there, or cells other than the cards' own names."""
    texts = {
        text
        for deck in decks
        for column in deck.columns
        if "title" not in meanings(column.heading)
        for text in (column.heading, *deck.cells(column))
    }
    used = {tuple(words_of(text)) for text in texts if not NUMBER.fullmatch(text)} - {()}
    return sum(tuple(words_of(name)) in used for name in names) > len(names) * MOST
