"""Finding the legal placements, and making one."""

from generator.games.empire.engine.kernel.fields import use_up_fields
from generator.games.empire.engine.kernel.lanes import (
    LANES,
    band,
    count_lanes,
    filled_lanes,
    load,
    repeat,
    store,
)
from generator.games.empire.engine.kernel.layout import STRIDE, TOP, Plane, Seat, Table, Way
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import halo, leftwards, span


@kernel
def find_legal(table: Table, edge: Plane, way: Way, width: int, height: int) -> int:
    """Mark where a rectangle lies on free squares and covers one of `edge`, and count those corners."""
    count = 0
    for row in range(TOP, table.sizes.bottom, LANES):
        fits, touches, meddles = load(table.free, row), load(edge, row), load(table.intact, row)
        for down in range(row + 1, row + height):
            fits &= load(table.free, down)
            touches |= load(edge, down)
            meddles |= load(table.intact, down)
        legal = store(way.legal, row, leftwards(touches, width) & ~leftwards(~fits, width))
        store(way.meddling, row, legal & leftwards(meddles, width))
        count += count_lanes(legal)
    way.width, way.height, way.count = width, height, count
    return count


@kernel
def find_placements(table: Table, seat: Seat, a: int, b: int) -> int:
    """Fill both ways for a roll. A start counts as free only here, and only for its owner."""
    if not seat.begun:
        table.free[seat.start_y] |= 1 << seat.start_x
    count = 0
    table.ways[1].count = 0
    for turned in range(1 + (a != b)):
        count += find_legal(table, seat.edge, table.ways[turned], b if turned else a, a if turned else b)
    if not seat.begun:
        table.free[seat.start_y] ^= 1 << seat.start_x
    return count


@kernel
def cover(table: Table, seat: Seat, x: int, y: int, width: int, height: int) -> int:
    """Draw and score a rectangle. Returns what its area was multiplied by."""
    met = repeat(0)
    for row in range(TOP, table.sizes.bottom, LANES):
        inside = band(span(x, width), y - row, height)
        store(table.free, row, load(table.free, row) & ~inside)
        store(seat.edge, row, load(seat.edge, row) | halo(row, x, y, width, height))
        met |= load(table.intact, row) & inside
    times = use_up_fields(table, seat, x, y, width, height) if filled_lanes(met) else 1
    top, bottom = y * STRIDE + x, (y + height) * STRIDE + x
    seat.corners[top] += 1
    seat.corners[top + width] -= 1
    seat.corners[bottom] -= 1
    seat.corners[bottom + width] += 1
    seat.score += width * height * times
    seat.begun = 1
    table.now.uncovered -= width * height
    return times
