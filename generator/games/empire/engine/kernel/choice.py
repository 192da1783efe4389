"""How a style chooses among the placements in `table.ways`."""

from generator.games.empire.engine.kernel.chance import LOW_HALF, STEP, scrambled, whim
from generator.games.empire.engine.kernel.foresight import prospects
from generator.games.empire.engine.kernel.lanes import (
    LANES,
    count_bits,
    greater,
    lesser,
    load,
    lowest_bit,
    repeat,
    shift_down,
    store,
    wrapping_add,
)
from generator.games.empire.engine.kernel.layout import STRIDE, TOP, Seat, Table
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import filled_rows, nth_square
from generator.games.empire.engine.kernel.race import mark_nearest
from generator.games.empire.engine.kernel.weighing import (
    square_of,
    weigh_contact,
    weigh_fields,
    weigh_lure,
    weigh_pull,
    weigh_race,
)

_TIE_BREAK = 1e-4  # less than any real difference
_UNSEEN = -1e5  # such a placement is taken only when none is seen
_NOTHING = -1e30
_LAST_BIT = -(2**63)
_AT_ONCE = 3


@kernel
def _list_placements(table: Table, ways: int) -> None:
    """Writes a few places for each row, however many it has, since that is quicker than asking."""
    places, n = table.places, 0
    for turned in range(ways):
        way = table.ways[turned]
        way.first = n
        rows = filled_rows(way.legal, table.sizes.bottom)
        while rows:
            y = TOP + lowest_bit(rows)
            rows &= rows - 1
            word = way.legal[y]
            end = n + count_bits(word)
            while n < end:
                for ahead in range(_AT_ONCE):
                    places[n + ahead] = y * STRIDE + lowest_bit(word | _LAST_BIT)
                    word &= word - 1
                n += _AT_ONCE
            n = end


@kernel
def _weigh_whims(table: Table, seat: Seat, count: int) -> None:
    noise, overlooked = (seat.style.noise + _TIE_BREAK) / LOW_HALF, int(seat.style.overlook * LOW_HALF)
    state = whim(table)
    for n in range(count):
        state = wrapping_add(state, STEP)
        luck = scrambled(state)
        table.values[n] = noise * (luck & LOW_HALF) + _UNSEEN * (shift_down(luck, 32) < overlooked)


@kernel
def _mark_rivals(table: Table, seat: Seat) -> None:
    for row in range(TOP, table.sizes.bottom, LANES):
        edges = repeat(0)
        for index in range(table.sizes.players):
            if index != seat.index:
                edges |= load(table.seats[index].edge, row)
        store(table.rivals, row, edges & load(table.free, row))


@kernel
def _weigh(table: Table, seat: Seat, ways: int, count: int) -> None:
    style, fields_left = seat.style, filled_rows(table.intact, table.sizes.bottom)
    _list_placements(table, ways)
    _weigh_whims(table, seat, count)
    if (style.block != 0) | (style.spite != 0) | (style.foresight > 0):
        _mark_rivals(table, seat)
    racing = style.race != 0 and fields_left != 0 and mark_nearest(table, ways, style.ambition)
    for turned in range(ways):
        way = table.ways[turned]
        if racing:
            weigh_race(table, seat, way)
        if style.lure != 0 and fields_left:
            weigh_lure(table, seat, way)
        if seat.pulled:
            weigh_pull(table, seat, way)
        if (style.pack != 0) | (style.block != 0):
            weigh_contact(table, seat, way)
        weigh_fields(table, seat, way)


@kernel
def _best(table: Table, count: int) -> int:
    best, best_value = 0, _NOTHING
    for n in range(count):
        best += (n - best) * (table.values[n] > best_value)
        best_value = greater(table.values[n], best_value)
    return best


@kernel
def _best_on_trial(table: Table, seat: Seat, count: int) -> int:
    best, best_value = 0, _NOTHING
    for _ in range(lesser(seat.style.foresight, count)):
        n = _best(table, count)
        way = table.ways[1 if n >= table.ways[0].count else 0]
        x, y = square_of(table.places[n])
        value = table.values[n] + prospects(table, seat, x, y, way.width, way.height)
        table.values[n] = _NOTHING
        if value > best_value:
            best, best_value = n, value
    return best


@kernel
def _cares(table: Table, seat: Seat, ways: int) -> bool:
    """Whether the style could prefer one of these placements to another."""
    if seat.weighs_ground:
        return True
    bottom = table.sizes.bottom
    if seat.seeks_fields:
        return filled_rows(table.intact, bottom) != 0
    if not seat.weighs_fields:
        return False
    return (
        filled_rows(table.ways[0].meddling, bottom) | filled_rows(table.ways[ways - 1].meddling, bottom)
    ) != 0


@kernel
def choose(table: Table, seat: Seat, count: int) -> tuple[int, int, int]:
    """The way, x and y of one of the `count` placements."""
    ways, in_first_way = 1 + (table.ways[1].count > 0), table.ways[0].count
    if count > 1 and _cares(table, seat, ways):
        _weigh(table, seat, ways, count)
        n = _best_on_trial(table, seat, count) if seat.style.foresight else _best(table, count)
        x, y = square_of(table.places[n])
        return int(n >= in_first_way), x, y
    n = (whim(table) & LOW_HALF) * count >> 32
    turned = int(n >= in_first_way)
    x, y = nth_square(table.ways[turned].legal, n - turned * in_first_way)
    return turned, x, y
