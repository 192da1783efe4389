"""Whether a table for which no template is named suits the usual one, or needs `prototype`."""

from generator.pieces.sets.cells import MOST, CellJudge, are_machine_data, is_serial, length_of
from generator.pieces.sets.headings import Reading, Wants
from generator.spec.tables.cell import Cell
from generator.spec.tables.header import Column, Records
from generator.spec.tables.words import meanings

_FULLEST = 1500  # characters, which `prototype` is sure to hold


def needs_every_column(reading: Reading, wants: Wants, judge: CellJudge, is_listed: bool) -> bool:
    """It does if the usual card would leave out a column of the game, or refuse a cell.

    A table `is_listed` if `columns` names its columns in order.
    """
    table = reading.table
    if not table.rows:
        return False
    titled = reading.names(wants.required)
    if titled and not reading.unused:
        return False
    cells = {name: table.cells(column) for name, column in reading.fields.items()}
    if any(len(cells.get(name, ())) < _printing(reading) for name in wants.required):
        return True
    loses = any(not _is_remark(table, column) for column in reading.unused)
    is_foreign = is_listed or not reading.guessed.isdisjoint(("count", "text"))
    if loses and is_foreign and _prints_whole(table):
        return True  # for all its `title`, it was not written for the usual template
    if titled:
        # It is written for the usual template, unless a column of ours plainly holds something else.
        named = [name for name in cells if name not in reading.guessed]
        least = {"image": 1.0} if reading.guessed else {}  # in another's words, a lost picture is no slip
        return any(judge.share(name, cells[name], table.where) < least.get(name, MOST) for name in named)
    return loses or any(
        (name != "count" and judge.share(name, texts, table.where) < 1) or not judge.has_room(name, texts)
        for name, texts in cells.items()
    )


def _prints_whole(table: Records) -> bool:
    """No row is too full for `prototype`, or has a formula with no result."""
    keys = [column.key for column in table.columns if not are_machine_data(table.cells(column))]
    for row in table.rows:
        cells = [row.values[key] for key in keys if key in row.values]
        is_unsaved = any(isinstance(cell, Cell) and cell.fault and not cell.fault.shown for cell in cells)
        if is_unsaved or sum(map(length_of, cells)) > _FULLEST:
            return False
    return True


def _printing(reading: Reading) -> int:
    """How many rows are not skipped."""
    count = reading.fields.get("count")
    return len(reading.table.rows) - (reading.table.cells(count).count("0") if count else 0)


def _is_remark(table: Records, column: Column) -> bool:
    means = meanings(column.heading) if column.is_headed else {}
    return "remark" in means or ("serial" in means and is_serial(table.cells(column)))
