"""Whether a table for which no template is named suits the usual one, or needs `prototype`."""

from generator.pieces.sets.cells import MOST, CellJudge, is_serial
from generator.pieces.sets.headings import Reading, Wants
from generator.spec.tables.header import Column, Records
from generator.spec.tables.words import meanings


def needs_every_column(reading: Reading, wants: Wants, judge: CellJudge) -> bool:
    """It does if the usual card would leave out a column of the game, or refuse a cell."""
    table = reading.table
    if not table.rows:
        return False
    titled = reading.names(wants.required)
    if titled and not reading.unused:
        return False
    cells = {name: table.cells(column) for name, column in reading.fields.items()}
    if any(len(cells.get(name, ())) < _printing(reading) for name in wants.required):
        return True
    if titled:
        # It is written for the usual template, unless a column of ours plainly holds something else.
        named = [name for name in cells if name not in reading.guessed]
        least = {"image": 1.0} if reading.guessed else {}  # in another's words, a lost picture is no slip
        return any(judge.share(name, cells[name], table.where) < least.get(name, MOST) for name in named)
    return any(not _is_remark(table, column) for column in reading.unused) or any(
        (name != "count" and judge.share(name, texts, table.where) < 1) or not judge.has_room(name, texts)
        for name, texts in cells.items()
    )


def _printing(reading: Reading) -> int:
    """How many rows are not skipped."""
    count = reading.fields.get("count")
    return len(reading.table.rows) - (reading.table.cells(count).count("0") if count else 0)


def _is_remark(table: Records, column: Column) -> bool:
    means = meanings(column.heading) if column.is_headed else {}
    return "remark" in means or ("serial" in means and is_serial(table.cells(column)))
