"""Getting a table ready: once for a board, and again for each game."""

from generator.games.empire.engine.kernel.chance import STEP, scrambled, whim
from generator.games.empire.engine.kernel.fields import add_lure
from generator.games.empire.engine.kernel.lanes import (
    LANES,
    load,
    lowest_bit,
    repeat,
    store,
    wrapping_add,
    wrapping_multiply,
)
from generator.games.empire.engine.kernel.layout import LEFT, STRIDE, TOP, Seat, Table
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.planes import spread


@kernel
def _chart_pull(table: Table, seat: Seat) -> None:
    """Paths to the rivals' starts go round obstacles; the middle is as the crow flies."""
    bottom, wave, charted = table.sizes.bottom, table.wave, table.scratch
    for row in range(TOP, bottom):
        wave[row] = charted[row] = 0
    for index in range(table.sizes.players):
        if index != seat.index:
            wave[table.seats[index].start_y] |= 1 << table.seats[index].start_x
    steps = 0
    while True:
        steps += 1
        grown = spread(wave, table.all_free, bottom)
        for y in range(TOP, bottom):
            word = (wave[y] if grown else (2 << table.sizes.width) - 2) & ~charted[y]
            charted[y] |= word
            while word:
                x = lowest_bit(word)
                word &= word - 1
                off_centre = abs(2 * (x - LEFT) + 1 - table.sizes.width) + abs(2 * y + 1 - TOP - bottom)
                seat.pull[y * STRIDE + x] = -seat.style.advance * steps - seat.style.centre * off_centre / 2
        if not grown:
            return


@kernel
def prepare(table: Table) -> None:
    for index in range(table.sizes.players):
        if table.seats[index].pulled:
            _chart_pull(table, table.seats[index])
    if table.job.lured:
        for index in range(table.sizes.fields):
            add_lure(table, table.fields[index], table.fields[index].worth)
        for at in range(TOP * STRIDE, table.sizes.bottom * STRIDE):
            table.all_lure[at] = table.lure[at]
    table.job.prepared = 1


@kernel
def deal(table: Table, game: int) -> None:
    """A game's luck depends on the seed and its number alone, whichever thread plays it."""
    bottom = table.sizes.bottom
    table.now.whim = scrambled(wrapping_add(table.job.seed, wrapping_multiply(game, STEP)))
    table.now.uncovered = table.sizes.open_squares
    for row in range(TOP, bottom, LANES):
        store(table.free, row, load(table.all_free, row))
        store(table.intact, row, load(table.all_intact, row))
    if table.job.lured:
        for row in range(TOP * STRIDE, bottom * STRIDE, STRIDE):
            for at in range(row + LEFT, row + LEFT + table.sizes.width, LANES):
                store(table.lure, at, load(table.all_lure, at))
    for index in range(table.sizes.players):
        seat = table.seats[index]
        for row in range(TOP, bottom, LANES):
            store(seat.edge, row, repeat(0))
        seat.edge[seat.start_y] = 1 << seat.start_x
        seat.score = seat.lost_in_a_row = seat.turns = seat.begun = 0
        seat.has_commando = 1
        seat.dice_state = whim(table)
