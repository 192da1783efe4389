"""Looking ahead: draw a placement in thought, and see who would then reach which squares and fields first."""

from generator.games.empire.engine.kernel.lanes import LANES, band, count_lanes, load, lowest_bit, store
from generator.games.empire.engine.kernel.layout import STRIDE, TOP, WORTH_PARTS, Seat, Table
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import filled_rows, halo, span

_HORIZON = 6  # steps, about two rolls
_NEXT_ROLL = 2  # a field this near counts a second time
_SQUARE_POINTS = 0.4
_FIELD_POINTS = 3.0  # for each unit of worth


@kernel
def _step_out(table: Table) -> None:
    """Both sides take the unclaimed squares beside theirs. The rivals move next, so ties go to them."""
    mine, theirs, unclaimed = table.mine, table.theirs, table.scratch
    mine_above, theirs_above = load(mine, TOP - 1), load(theirs, TOP - 1)
    for row in range(TOP, table.sizes.bottom, LANES):
        my, their, room = load(mine, row), load(theirs, row), load(unclaimed, row)
        their_new = (theirs_above | load(theirs, row + 1) | their << 1 | their >> 1) & room
        my_new = (mine_above | load(mine, row + 1) | my << 1 | my >> 1) & room & ~their_new
        mine_above, theirs_above = load(mine, row + LANES - 1), load(theirs, row + LANES - 1)
        store(mine, row, my | my_new)
        store(theirs, row, their | their_new)
        store(unclaimed, row, room & ~(my_new | their_new))


@kernel
def _lead_in_fields(table: Table, field_rows: int) -> int:
    lead = 0
    while field_rows:
        row = TOP + lowest_bit(field_rows)
        field_rows &= field_rows - 1
        word = table.intact[row] & (table.mine[row] | table.theirs[row])
        while word:
            x = lowest_bit(word)
            word &= word - 1
            field = table.fields[table.field_at[row * STRIDE + x]]
            lead += (2 * (table.mine[row] >> x & 1) - 1) * field.square_worth
    return lead


@kernel
def prospects(table: Table, seat: Seat, x: int, y: int, width: int, height: int) -> float:
    bottom = table.sizes.bottom
    for row in range(TOP, bottom, LANES):
        room = load(table.free, row) & ~band(span(x, width), y - row, height)
        their = store(table.theirs, row, load(table.rivals, row) & room)
        my = store(table.mine, row, (load(seat.edge, row) | halo(row, x, y, width, height)) & room & ~their)
        store(table.scratch, row, room & ~(my | their))
    field_rows = filled_rows(table.intact, bottom)
    fields = squares = 0
    for step in range(1, _HORIZON + 1):
        _step_out(table)
        if (step == _NEXT_ROLL) | (step == _HORIZON):
            fields += _lead_in_fields(table, field_rows)
    for row in range(TOP, bottom, LANES):
        squares += count_lanes(load(table.mine, row)) - count_lanes(load(table.theirs, row))
    return _SQUARE_POINTS * squares + _FIELD_POINTS / WORTH_PARTS * fields
