"""Random numbers (SplitMix64). A game has its own streams: one for each seat's dice, one for choices."""

from generator.games.empire.engine.kernel import numba_internals as cpu
from generator.games.empire.engine.kernel.layout import Memory
from generator.games.empire.engine.kernel.numba_internals import kernel

# The algorithm's published constants, as signed words.
GAMMA = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9 - 2**64
_SECOND_MULTIPLIER = 0x94D049BB133111EB - 2**64
LOW_HALF = 2**32 - 1


@kernel
def mix(state: int) -> int:
    state = cpu.wrapping_multiply(state ^ cpu.logical_shift(state, 30), _FIRST_MULTIPLIER)
    state = cpu.wrapping_multiply(state ^ cpu.logical_shift(state, 27), _SECOND_MULTIPLIER)
    return state ^ cpu.logical_shift(state, 31)


@kernel
def next_random(memory: Memory) -> int:
    memory.now.random_state = cpu.wrapping_add(memory.now.random_state, GAMMA)
    return mix(memory.now.random_state)
