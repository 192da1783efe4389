"""Work on whole bitboards."""

from generator.games.empire.engine.kernel import numba_internals as cpu
from generator.games.empire.engine.kernel.layout import SHORT, TOP, VECTOR_ROWS, Bitboard, Memory, Vector
from generator.games.empire.engine.kernel.numba_internals import kernel, load, store

_WHOLE_BOARD = VECTOR_ROWS[SHORT]


@kernel
def vectors(memory: Memory) -> range:
    """The first row of each of the board's vectors. Where there is but one, the compiler drops the loop."""
    rows = cpu.vector_rows(memory.free)
    return range(TOP, TOP + rows if rows == _WHOLE_BOARD else memory.sizes.bottom, rows)


@kernel
def span(x: int, width: int) -> int:
    return ((1 << width) - 1) << x


@kernel
def with_neighbours(bitboard: Bitboard, row: int, x: int, y: int, width: int, height: int) -> Vector:
    """A vector of the bitboard, with a rectangle added and the squares that share a side with it."""
    wider = cpu.band(bitboard, span(x - 1, width + 2), y - row, height)
    return load(bitboard, row) | wider | cpu.band(bitboard, span(x, width), y - 1 - row, height + 2)


@kernel
def leftwards(vector: Vector, width: int) -> Vector:
    """Stretch each square to `width`, by doubling: a loop as long as the roll would be mispredicted."""
    done = 1
    for _ in range(3):
        step = cpu.int_min(done, width - done)
        vector |= vector >> step
        done += step
    while done < width:
        vector |= vector >> 1
        done += 1
    return vector


@kernel
def covering(bitboard: Bitboard, row: int, width: int, height: int) -> Vector:
    """The corners, in one vector, at which a rectangle covers some square of the bitboard."""
    found = load(bitboard, row)
    for down in range(1, height):
        found |= load(bitboard, row + down)
    return leftwards(found, width)


@kernel
def covered_from(corners: Bitboard, row: int, width: int, height: int) -> Vector:
    """The squares, in one vector, that a rectangle covers from any of these corners."""
    found = load(corners, row)
    for up in range(1, height):
        found |= load(corners, row - up)
    return leftwards(found << (width - 1), width)


@kernel
def spread(bitboard: Bitboard, row: int, above: int) -> Vector:
    """The squares beside those of the bitboard. `above` is the row before these, as it was before it grew."""
    here = load(bitboard, row)
    below = bitboard[row + cpu.vector_rows(bitboard)]
    return cpu.moved_down(here, above) | cpu.moved_up(here, below) | here << 1 | here >> 1


@kernel
def last_row(bitboard: Bitboard, row: int) -> int:
    """Of the vector that begins at `row`."""
    return bitboard[row + cpu.vector_rows(bitboard) - 1]


@kernel
def grow(memory: Memory, flood: Bitboard, room: Bitboard) -> int:
    """One step of a flood fill within `room`. Zero if it took no square."""
    above, grown = 0, cpu.blank(flood)
    for row in vectors(memory):
        new = spread(flood, row, above) & load(room, row) & ~load(flood, row)
        above = last_row(flood, row)
        store(flood, row, load(flood, row) | new)
        grown |= new
    return cpu.nonzero_rows(grown)


@kernel
def filled_rows(memory: Memory, bitboard: Bitboard) -> int:
    """A bit for each row of the board that has a square."""
    rows = 0
    for row in vectors(memory):
        rows |= cpu.nonzero_rows(load(bitboard, row)) << (row - TOP)
    return rows


@kernel
def nth_square(memory: Memory, bitboard: Bitboard, n: int) -> tuple[int, int]:
    rows = filled_rows(memory, bitboard)
    y = TOP + cpu.lowest_bit(rows)
    while n >= cpu.count_bits(bitboard[y]):
        n -= cpu.count_bits(bitboard[y])
        rows &= rows - 1
        y = TOP + cpu.lowest_bit(rows)
    word = bitboard[y]
    for _ in range(n):
        word &= word - 1
    return cpu.lowest_bit(word), y
