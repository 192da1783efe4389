"""Bonus fields: what a rectangle does to them, and the lure of those that are left."""

from generator.games.empire.engine.kernel.lanes import lesser, lowest_bit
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
from generator.games.empire.engine.kernel.memory import kernel
from generator.games.empire.engine.kernel.planes import span


@kernel
def lies_within(field: Field, x: int, y: int, width: int, height: int) -> bool:
    across = (x <= field.left) & (field.right <= x + width)
    return across & (y <= field.top) & (field.bottom <= y + height)


@kernel
def meet_fields(table: Table, x: int, y: int, width: int, height: int) -> int:
    """What a rectangle's area is multiplied by. Lists the intact fields that it touches in `table.met`."""
    now = table.now
    now.stamp += 1
    met, times = 0, 1
    for row in range(y, y + height):
        word = table.intact[row] & span(x, width)
        while word:
            index = table.field_at[row * STRIDE + lowest_bit(word)]
            word &= word - 1
            field = table.fields[index]
            if field.seen != now.stamp:
                field.seen = now.stamp
                table.met[met] = index
                met += 1
                if lies_within(field, x, y, width, height):
                    times = lesser(times * field.times, MOST_TIMES)
    now.met = met
    return times


@kernel
def add_lure(table: Table, field: Field, worth: int) -> None:
    """In whole numbers, so that taking a field's lure away again leaves no trace."""
    across, lure = table.across, table.lure
    right = LEFT + table.sizes.width
    for x in range(right):
        across[x] = worth * table.fade[-lesser(lesser(x - field.left, field.right - 1 - x), 0)]
    for y in range(-lesser(-TOP, FADE - field.top), lesser(table.sizes.bottom, field.bottom + FADE)):
        down = table.fade[-lesser(lesser(y - field.top, field.bottom - 1 - y), 0)]
        for x in range(right):
            lure[y * STRIDE + x] += down * across[x]


@kernel
def use_up_fields(table: Table, seat: Seat, x: int, y: int, width: int, height: int) -> int:
    """Take or spoil the fields under a rectangle, and say what its area is multiplied by."""
    times = meet_fields(table, x, y, width, height)
    for number in range(table.now.met):
        index = table.met[number]
        field = table.fields[index]
        tally = field.taken if lies_within(field, x, y, width, height) else field.spoiled
        tally[seat.index] += 1
        for row in range(field.top, field.bottom):
            word = table.intact[row] & span(field.left, field.right - field.left)
            while word:
                if table.field_at[row * STRIDE + lowest_bit(word)] == index:
                    table.intact[row] ^= word & -word
                word &= word - 1
        if table.job.lured:
            add_lure(table, field, -field.worth)
    return times
