"""Work on whole bitboards."""

from generator.games.empire.engine.kernel import numba_internals as cpu
from generator.games.empire.engine.kernel.layout import TOP, Bitboard, Vector
from generator.games.empire.engine.kernel.numba_internals import VECTOR_ROWS, kernel, load, store


@kernel
def span(x: int, width: int) -> int:
    return ((1 << width) - 1) << x


@kernel
def with_neighbours(row: int, x: int, y: int, width: int, height: int) -> Vector:
    """Eight rows, from `row` on, of a rectangle and of the squares that share a side with it."""
    wider = cpu.band(span(x - 1, width + 2), y - row, height)
    return wider | cpu.band(span(x, width), y - 1 - row, height + 2)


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
    """The corners, in eight rows, at which a rectangle covers some square of the bitboard."""
    found = load(bitboard, row)
    for down in range(1, height):
        found |= load(bitboard, row + down)
    return leftwards(found, width)


@kernel
def covered_from(corners: Bitboard, row: int, width: int, height: int) -> Vector:
    """The squares, in eight rows, that a rectangle covers from any of these corners."""
    found = load(corners, row)
    for up in range(1, height):
        found |= load(corners, row - up)
    return leftwards(found << (width - 1), width)


@kernel
def grow(flood: Bitboard, room: Bitboard, bottom: int) -> int:
    """One step of a flood fill within `room`. Zero if it took no square."""
    above = load(flood, TOP - 1)
    grown = cpu.broadcast(0)
    for row in range(TOP, bottom, VECTOR_ROWS):
        here = load(flood, row)
        new = (above | load(flood, row + 1) | here << 1 | here >> 1) & load(room, row) & ~here
        # Read before it grows, or the fill would run faster downwards.
        above = load(flood, row + VECTOR_ROWS - 1)
        store(flood, row, here | new)
        grown |= new
    return cpu.nonzero_rows(grown)


@kernel
def filled_rows(bitboard: Bitboard, bottom: int) -> int:
    """A bit for each row of the board that has a square."""
    rows = 0
    for row in range(TOP, bottom, VECTOR_ROWS):
        rows |= cpu.nonzero_rows(load(bitboard, row)) << (row - TOP)
    return rows


@kernel
def nth_square(bitboard: Bitboard, n: int) -> tuple[int, int]:
    y = TOP
    while n >= cpu.count_squares(load(bitboard, y)):
        n -= cpu.count_squares(load(bitboard, y))
        y += VECTOR_ROWS
    while n >= cpu.count_bits(bitboard[y]):
        n -= cpu.count_bits(bitboard[y])
        y += 1
    word = bitboard[y]
    for _ in range(n):
        word &= word - 1
    return cpu.lowest_bit(word), y
