"""Bonus fields: what a rectangle does to them, and the lure of those that are left."""

from generator.games.empire.engine.kernel.lanes import LANES, larger, lesser, load, lowest_bit, store
from generator.games.empire.engine.kernel.layout import (
    FADE,
    LEFT,
    MOST_TIMES,
    STRIDE,
    TOP,
    Field,
    Seat,
    Table,
)
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import span


@kernel
def add_lure(table: Table, field: Field, worth: int) -> None:
    """In whole numbers, so that taking a field's lure away again leaves no trace."""
    across, lure = table.across, table.lure
    right = LEFT + table.sizes.width
    for x in range(right):
        across[x] = worth * table.fade[larger(larger(field.left - x, x + 1 - field.right), 0)]
    for y in range(larger(TOP, field.top - FADE), lesser(table.sizes.bottom, field.bottom + FADE)):
        down = table.fade[larger(larger(field.top - y, y + 1 - field.bottom), 0)]
        for x in range(LEFT, right, LANES):
            store(lure, y * STRIDE + x, load(lure, y * STRIDE + x) + load(across, x) * down)


@kernel
def _retire(table: Table, index: int) -> None:
    field = table.fields[index]
    for row in range(field.top, field.bottom):
        word = table.intact[row] & span(field.left, field.right - field.left)
        while word:
            if table.field_at[row * STRIDE + lowest_bit(word)] == index:
                table.intact[row] ^= word & -word
            word &= word - 1
    if table.job.lured:
        add_lure(table, field, -field.worth)


@kernel
def use_up_fields(table: Table, seat: Seat, x: int, y: int, width: int, height: int) -> int:
    """Take or spoil the fields under a rectangle, and say what its area is multiplied by."""
    times = 1
    for row in range(y, y + height):
        while table.intact[row] & span(x, width):
            index = table.field_at[row * STRIDE + lowest_bit(table.intact[row] & span(x, width))]
            field = table.fields[index]
            if x <= field.left and field.right <= x + width and y <= field.top and field.bottom <= y + height:
                times = lesser(times * field.times, MOST_TIMES)
                field.taken[seat.index] += 1
            else:
                field.spoiled[seat.index] += 1
            _retire(table, index)
    return times
