"""Random numbers (SplitMix64). Each game has streams of its own: one for each seat's dice, one for whims."""

from generator.games.empire.engine.kernel.lanes import shift_down, wrapping_add, wrapping_multiply
from generator.games.empire.engine.kernel.layout import Table
from generator.games.empire.engine.kernel.linking import kernel

STEP = 0x9E3779B97F4A7C15 - 2**64
_FIRST = 0xBF58476D1CE4E5B9 - 2**64
_SECOND = 0x94D049BB133111EB - 2**64
LOW_HALF = 2**32 - 1


@kernel
def scrambled(state: int) -> int:
    state = wrapping_multiply(state ^ shift_down(state, 30), _FIRST)
    state = wrapping_multiply(state ^ shift_down(state, 27), _SECOND)
    return state ^ shift_down(state, 31)


@kernel
def whim(table: Table) -> int:
    table.now.whim = wrapping_add(table.now.whim, STEP)
    return scrambled(table.now.whim)
