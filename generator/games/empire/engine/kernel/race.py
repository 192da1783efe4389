"""Which placements come closest to a whole field, along free squares."""

from generator.games.empire.engine.kernel.lanes import LANES, filled_lanes, load, repeat, store
from generator.games.empire.engine.kernel.layout import TOP, Table
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import covered_from, covering, spread


@kernel
def mark_harmless_reach(table: Table, ways: int) -> None:
    """Put in `scratch` every square that this roll can cover without touching a field."""
    bottom = table.sizes.bottom
    for turned in range(ways):
        way = table.ways[turned]
        for row in range(TOP, bottom, LANES):
            store(way.nearest, row, load(way.legal, row) & ~load(way.meddling, row))
    for row in range(TOP, bottom, LANES):
        reach = repeat(0)
        for turned in range(ways):
            way = table.ways[turned]
            reach |= covered_from(way.nearest, row, way.width, way.height)
        store(table.scratch, row, reach)


@kernel
def mark_nearest(table: Table, ways: int, ambition: int) -> bool:
    """Send a wave out from the fields, the richer ones first, until it meets a placement, if it can."""
    bottom, wave = table.sizes.bottom, table.wave
    mark_harmless_reach(table, ways)
    for row in range(TOP, bottom, LANES):
        store(wave, row, load(table.intact, row) & load(table.rich, row))
    step = 0
    while True:
        if step == ambition:
            for row in range(TOP, bottom, LANES):
                store(wave, row, load(wave, row) | load(table.intact, row))
        grown = spread(wave, table.free, bottom)
        met = repeat(0)
        for row in range(TOP, bottom, LANES):
            met |= load(wave, row) & load(table.scratch, row)
        if filled_lanes(met):
            break
        if step >= ambition and not grown:
            return False
        step += 1
    for turned in range(ways):
        way = table.ways[turned]
        for row in range(TOP, bottom, LANES):
            store(way.nearest, row, load(way.nearest, row) & covering(wave, row, way.width, way.height))
    return True
