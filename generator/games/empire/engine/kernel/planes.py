"""Work on whole planes."""

from generator.games.empire.engine.kernel.lanes import (
    LANES,
    band,
    count_bits,
    count_lanes,
    filled_lanes,
    lesser,
    load,
    lowest_bit,
    repeat,
    store,
)
from generator.games.empire.engine.kernel.layout import TOP, Lanes, Plane
from generator.games.empire.engine.kernel.linking import kernel


@kernel
def span(x: int, width: int) -> int:
    return ((1 << width) - 1) << x


@kernel
def halo(row: int, x: int, y: int, width: int, height: int) -> Lanes:
    """Eight rows, from `row` on, of a rectangle and of the squares that share a side with it."""
    return band(span(x - 1, width + 2), y - row, height) | band(span(x, width), y - 1 - row, height + 2)


@kernel
def leftwards(lanes: Lanes, width: int) -> Lanes:
    """Stretch each square to `width`, by doubling: a loop as long as the roll would be mispredicted."""
    done = 1
    for _ in range(3):
        step = lesser(done, width - done)
        lanes |= lanes >> step
        done += step
    while done < width:
        lanes |= lanes >> 1
        done += 1
    return lanes


@kernel
def covering(plane: Plane, row: int, width: int, height: int) -> Lanes:
    """The corners, in eight rows, at which a rectangle covers some square of the plane."""
    found = load(plane, row)
    for down in range(1, height):
        found |= load(plane, row + down)
    return leftwards(found, width)


@kernel
def covered_from(corners: Plane, row: int, width: int, height: int) -> Lanes:
    """The squares, in eight rows, that a rectangle covers from any of these corners."""
    found = load(corners, row)
    for up in range(1, height):
        found |= load(corners, row - up)
    return leftwards(found << (width - 1), width)


@kernel
def spread(wave: Plane, room: Plane, bottom: int) -> int:
    """Let a wave take the squares of `room` that lie beside it. Zero if there were none."""
    above = load(wave, TOP - 1)
    grown = repeat(0)
    for row in range(TOP, bottom, LANES):
        here = load(wave, row)
        new = (above | load(wave, row + 1) | here << 1 | here >> 1) & load(room, row) & ~here
        above = load(wave, row + LANES - 1)  # read before it grows, or waves would run faster downwards
        store(wave, row, here | new)
        grown |= new
    return filled_lanes(grown)


@kernel
def filled_rows(plane: Plane, bottom: int) -> int:
    """A bit for each row of the board that has a square."""
    rows = 0
    for row in range(TOP, bottom, LANES):
        rows |= filled_lanes(load(plane, row)) << (row - TOP)
    return rows


@kernel
def nth_square(plane: Plane, n: int) -> tuple[int, int]:
    y = TOP
    while n >= count_lanes(load(plane, y)):
        n -= count_lanes(load(plane, y))
        y += LANES
    while n >= count_bits(plane[y]):
        n -= count_bits(plane[y])
        y += 1
    word = plane[y]
    for _ in range(n):
        word &= word - 1
    return lowest_bit(word), y
