"""What a style thinks of each listed placement. One pass for each weight keeps branches out of the loops."""

from generator.games.empire.engine.kernel.lanes import (
    LANES,
    band,
    count_bits,
    count_lanes,
    greater,
    larger,
    lesser,
    load,
    lowest_bit,
    store,
)
from generator.games.empire.engine.kernel.layout import (
    LURE_UNIT,
    MOST_TIMES,
    STRIDE,
    STRIDE_BITS,
    TOP,
    Field,
    Seat,
    Table,
    Way,
)
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import covered_from, filled_rows, span

_RIVALS_REACH = 3
_MANY = 64  # placements, above which it pays to look only at those in a field's rows


@kernel
def square_of(place: int) -> tuple[int, int]:
    return place & (STRIDE - 1), place >> STRIDE_BITS


@kernel
def weigh_pull(table: Table, seat: Seat, way: Way) -> None:
    """A rectangle is judged by its best corner."""
    pull, right, down = seat.pull, way.width - 1, (way.height - 1) * STRIDE
    for n in range(way.first, way.first + way.count):
        at = table.places[n]
        upper, lower = greater(pull[at], pull[at + right]), greater(pull[at + down], pull[at + down + right])
        table.values[n] += greater(upper, lower)


@kernel
def weigh_lure(table: Table, seat: Seat, way: Way) -> None:
    lure, right, down = table.lure, way.width - 1, (way.height - 1) * STRIDE
    weight = seat.style.lure / (LURE_UNIT * LURE_UNIT)
    for n in range(way.first, way.first + way.count):
        at = table.places[n]
        upper, lower = larger(lure[at], lure[at + right]), larger(lure[at + down], lure[at + down + right])
        table.values[n] += weight * larger(upper, lower)


@kernel
def weigh_race(table: Table, seat: Seat, way: Way) -> None:
    weight = seat.style.race
    for n in range(way.first, way.first + way.count):
        x, y = square_of(table.places[n])
        table.values[n] += weight * (way.nearest[y] >> x & 1)


@kernel
def weigh_contact(table: Table, seat: Seat, way: Way) -> None:
    """The eight rows from a rectangle's top are counted at once; only large dice need more."""
    free, height, pack, block = table.free, way.height, seat.style.pack, seat.style.block
    inside, sides = span(1, way.width), 1 | 2 << way.width
    for n in range(way.first, way.first + way.count):
        x, y = square_of(table.places[n] - 1)
        contact = count_bits(inside << x & ~free[y - 1]) + count_bits(inside << x & ~free[y + height])
        blocked = 0
        for down in range(0, height, LANES):
            contact += count_lanes(band(sides << x, -down, height) & ~load(free, y + down))
            if block != 0:
                blocked += count_lanes(band(inside << x, -down, height) & load(table.rivals, y + down))
        table.values[n] += pack * contact + block * blocked


@kernel
def _threatened(table: Table, field: Field) -> bool:
    left = larger(field.left - _RIVALS_REACH, 0)
    columns = span(left, lesser(field.right + _RIVALS_REACH, 62) - left)
    near = 0
    for row in range(field.top - _RIVALS_REACH, field.bottom + _RIVALS_REACH):
        near |= table.rivals[row] & columns
    return near != 0


@kernel
def _first_from_row(table: Table, first: int, end: int, row: int) -> int:
    while first < end:
        middle = (first + end) >> 1
        if table.places[middle] < row * STRIDE:
            first = middle + 1
        else:
            end = middle
    return first


@kernel
def _weigh_field(table: Table, seat: Seat, way: Way, field: Field) -> None:
    """A placement spoils a field, to a style's eye, if it meets the box round it and does not cover it."""
    style, width, height = seat.style, way.width, way.height
    spoiling = field.worth * (style.spite if style.spite != 0 and _threatened(table, field) else -style.care)
    left, top, right, bottom, times = field.left, field.top, field.right, field.bottom, field.times
    first, end = way.first, way.first + way.count
    if way.count > _MANY:
        first = _first_from_row(table, first, end, top - height + 1)
        end = _first_from_row(table, first, end, bottom)
    for n in range(first, end):
        x, y = square_of(table.places[n])
        meets = (x < right) & (left < x + width) & (y < bottom) & (top < y + height)
        whole = (x <= left) & (right <= x + width) & (y <= top) & (bottom <= y + height)
        table.multipliers[n] *= 1 + (times - 1) * whole
        table.values[n] += spoiling * (meets ^ whole)


@kernel
def weigh_fields(table: Table, seat: Seat, way: Way) -> None:
    bottom, touched = table.sizes.bottom, table.scratch
    if not filled_rows(way.meddling, bottom):
        return
    for n in range(way.first, way.first + way.count):
        table.multipliers[n] = 1
    for row in range(TOP, bottom, LANES):
        store(touched, row, covered_from(way.meddling, row, way.width, way.height) & load(table.intact, row))
    table.now.stamp += 1
    rows = filled_rows(touched, bottom)
    while rows:
        y = TOP + lowest_bit(rows)
        rows &= rows - 1
        word = touched[y]
        while word:
            field = table.fields[table.field_at[y * STRIDE + lowest_bit(word)]]
            word &= word - 1
            if field.seen != table.now.stamp:
                field.seen = table.now.stamp
                _weigh_field(table, seat, way, field)
    weight = seat.style.gain * way.width * way.height
    for n in range(way.first, way.first + way.count):
        table.values[n] += weight * (-greater(-table.multipliers[n], -MOST_TIMES) - 1)
