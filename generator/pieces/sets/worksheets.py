"""Which sheets of a workbook are printed. A sheet of notes is never taken for the cards."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.core import limits
from generator.core.errors import (
    InputError,
    Position,
    Problem,
    collected_warnings,
    located,
    message,
    quoted,
    tell,
    warn,
    warn_of,
)
from generator.pieces.sets.lookups import has, holds_cards, is_for_reference, sums_up
from generator.spec.tables.header import Aside, Records, records
from generator.spec.tables.reader import read_table
from generator.spec.tables.stacks import unstacked
from generator.spec.tables.table import Worksheet
from generator.spec.tables.words import is_aside, meanings, words_of

ALL = "all"
_FEWEST_SHARED = 8  # names: small decks may well share those of their basic cards
_MOST_LISTED = 12


class TableFile(NamedTuple):
    path: Path
    encoding: str | None
    headings: Sequence[str]  # those that are expected
    names: Sequence[str]  # of its columns, if it has no header
    required: Collection[str] = ()  # by a template that the user named

    def worksheet(self, sheet: str | None) -> Worksheet:
        return read_table(self.path, self.encoding, sheet=sheet, headings=self.headings, detailed=True)


class _Sheet(NamedTuple):
    name: str
    table: Records | InputError
    warnings: list[Problem]  # held back until it is known to print
    lower: Sequence[Records] = ()  # the tables that stand below the first


def read_sheets(file: TableFile, wanted: Sequence[str], is_whole: Callable[[Records], bool]) -> list[Records]:
    """Those that are `wanted`, or else all that hold cards; but only the first of them if that `is_whole`."""
    every = [name.strip().casefold() for name in wanted] == [ALL]
    if wanted and not every:
        tables = [table for name in wanted for table in _accepted(_read(file, name), len(wanted) > 1)]
        if not tables[0].sheet:
            warn("sets.not-a-workbook", Position(str(file.path)))
        return list({(table.sheet, table.where): table for table in tables}.values())
    first, names = _first(file)
    if len(names) < 2:
        return _accepted(first)
    if every and (named := [name for name in names if name.strip().casefold() == ALL]):
        return _accepted(_read(file, named[0]))
    chosen = _sheets_of_cards(file, first, names, every, is_whole)
    tables = [table for sheet in chosen for table in _accepted(sheet, several=True)]
    printed = [sheet.name for sheet in chosen]
    if others := [name for name in names if name not in printed]:
        advice = message("sets.other-sheets.by-name" if every else "sets.other-sheets.or-all")
        values = {"n": len(printed), "sheets": listed(printed), "others": listed(others)}
        warn("sets.other-sheets", Position(str(file.path)), advice=advice, **values)
    elif not every:
        tell("sets.every-sheet", Position(str(file.path)), sheets=listed(printed))
    return tables


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(map(quoted, names[:_MOST_LISTED]))
    more = len(names) - _MOST_LISTED
    return message("sets.and-more", names=shown, more=more) if more > 0 else shown


def _sheets_of_cards(
    file: TableFile, first: _Sheet, names: list[str], every: bool, is_whole: Callable[[Records], bool]
) -> list[_Sheet]:
    limits.SHEETS.check(len(names) if every else 0, Position(str(file.path)))
    chosen: list[_Sheet] = []
    passed: list[tuple[tuple[bool, ...], _Sheet]] = []  # each with its likeness to a deck
    for name in names[: limits.SHEETS.most]:
        sheet = first if name == first.name else _read(file, name)
        table, words = sheet.table, [name, *words_of(name)]
        is_discarded = any(is_aside(word, "discarded") for word in words)
        is_for_notes = is_discarded or any(is_aside(word, "sheet") for word in words)
        if isinstance(table, InputError):
            if not is_for_notes and (every or not chosen):
                return [sheet]  # it may be the deck, and no other prints in its place
            if not is_for_notes:
                found = table.problems[0]
                warn(
                    "sets.unread-sheet",
                    found.where,
                    sheet=quoted(name),
                    cause=found.cause,
                    advice=found.advice,
                )
            continue
        is_table = bool(table.rows) and not _describes_the_game(table)
        decks = [each.table for each in chosen if isinstance(each.table, Records)]
        is_deck = every or bool(file.names) or is_whole(table) or holds_cards(table, file.headings, decks)
        is_deck = is_deck and (every or not _repeats(table, chosen))
        likeness = is_table, not is_for_notes or (has(table, "count") and not is_discarded), is_deck
        if not all(likeness):
            passed.append((likeness, sheet))
            continue
        chosen.append(sheet)
        if not every and len(chosen) == 1 and is_whole(table):
            break
    if not every and not file.names:
        decks = [each.table for each in chosen if isinstance(each.table, Records)]
        spare = [deck.sheet for deck in decks if not is_whole(deck) and is_for_reference(deck, decks)]
        chosen = [each for each in chosen if each.name not in spare or each.lower] or chosen
    return chosen or [max(passed, key=lambda pair: pair[0])[1] if passed else first]


def _titles(table: Records | InputError) -> set[str]:
    if isinstance(table, InputError):
        return set()
    column = next((each for each in table.columns if "title" in meanings(each.heading)), None)
    return set(table.cells(column)) if column else set()


def _repeats(table: Records, chosen: list[_Sheet]) -> bool:
    """Designers keep earlier versions on later sheets: most of their cards have the same names."""
    titles = _titles(table)
    shared = (len(titles & _titles(sheet.table)) for sheet in chosen)
    return any(count > max(len(titles) / 2, _FEWEST_SHARED) for count in shared)


def _describes_the_game(table: Records) -> bool:
    """As `Title, My game`, `Version, 3` and `Author, Me` do."""
    is_pairs = len(table.columns) == 2 and not meanings(table.columns[1].heading)
    return is_pairs and any(is_aside(cell, "about") for cell in table.cells(table.columns[0]))


def _first(file: TableFile) -> tuple[_Sheet, list[str]]:
    """The first sheet with anything in it, and the names of all such."""
    with collected_warnings() as warnings:
        worksheet = file.worksheet(None)
        first = _sheet(file, worksheet, warnings)
    return first, [worksheet.sheet, *worksheet.other_sheets]


def _read(file: TableFile, name: str) -> _Sheet:
    with collected_warnings() as warnings:
        try:
            return _sheet(file, file.worksheet(name), warnings)._replace(name=name)
        except InputError as error:
            return _Sheet(name, error, warnings)


def _sheet(file: TableFile, worksheet: Worksheet, warnings: list[Problem]) -> _Sheet:
    parts = [worksheet] if file.names else unstacked(worksheet, file.headings)
    first, *lower = (_records(file, part) for part in parts)
    stacked = [table for table in lower if isinstance(table, Records)]
    if isinstance(first, InputError) or len(stacked) < len(lower):
        fault = next(table for table in (first, *lower) if isinstance(table, InputError))
        return _Sheet(worksheet.sheet, fault, warnings)
    if _has_all(first, file.required) and not all(_has_all(table, file.required) for table in stacked):
        # The template could not print them apart, and reads them by the first header.
        later = {table.where for table in stacked}
        rows = [row for row in worksheet.rows if worksheet.at(row) not in later]
        whole = _records(file, worksheet._replace(rows=rows))
        if isinstance(whole, Records):
            headers = [Aside(table.where, table.columns[0].heading) for table in stacked]
            whole = whole._replace(asides=[*whole.asides, *headers])
        return _Sheet(worksheet.sheet, whole, warnings)
    sums = [table for table in stacked if sums_up(table, first)]
    asides = [Aside(row.where, next(iter(row.values.values()))) for table in sums for row in table.rows]
    first = first._replace(asides=[*first.asides, *asides])
    return _Sheet(worksheet.sheet, first, warnings, [table for table in stacked if table not in sums])


def _has_all(table: Records, fields: Collection[str]) -> bool:
    return all(has(table, name) or any(each.key == name for each in table.columns) for name in fields)


def _records(file: TableFile, worksheet: Worksheet) -> Records | InputError:
    try:
        table = records(worksheet, file.headings, file.names)
    except InputError as error:
        return error
    if not (worksheet.details or worksheet.pictures or worksheet.hidden):
        return table
    from generator.spec.tables.details import with_details

    return with_details(table, worksheet)


def _accepted(sheet: _Sheet, several: bool = False) -> list[Records]:
    for found in sheet.warnings:
        warn_of(found)
    if isinstance(sheet.table, InputError):
        with located(None, message("sets.sheet", name=quoted(sheet.name)) if several else ""):
            raise sheet.table
    return [sheet.table, *sheet.lower]
