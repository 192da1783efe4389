"""Outlines of groups of squares, each `side` mm wide."""

from collections.abc import Iterator

from generator.core.geometry import Point
from generator.games.empire.model.board import Square, reading_order
from generator.scene.nodes import Outline
from generator.scene.shapes import line, polygon


def shore(squares: frozenset[Square], side: float, inset: float = 0) -> Outline:
    """The edge of the squares, holes included, drawn `inset` mm inside them."""
    return tuple(part for loop in _loops(squares) for part in polygon(_corners(loop, side, inset)))


def inner_lines(squares: frozenset[Square], side: float) -> Outline:
    """The lines that part the squares from each other."""
    ends = [
        ((x * side, y * side), ((x + dy) * side, (y + dx) * side))
        for x, y in sorted(squares)
        for dx, dy in ((1, 0), (0, 1))
        if (x - dx, y - dy) in squares
    ]
    return tuple(part for pair in ends for part in line(*pair))


def _loops(squares: frozenset[Square]) -> Iterator[list[tuple[Square, Square]]]:
    """Each loop as (corner, heading) steps, with the squares on the right hand."""
    steps = {
        ((x + cx, y + cy), (dx, dy)): None
        for x, y in sorted(squares, key=reading_order)
        for (cx, cy), (dx, dy) in (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))
        if (x + dy, y - dx) not in squares
    }
    while steps:
        loop = [next(iter(steps))]
        while True:
            (x, y), (dx, dy) = loop[-1]
            onward = (((x + dx, y + dy), heading) for heading in ((-dy, dx), (dx, dy), (dy, -dx)))
            if (step := next(step for step in onward if step in steps)) == loop[0]:
                break
            loop.append(step)
        for step in loop:
            del steps[step]
        yield loop


def _corners(loop: list[tuple[Square, Square]], side: float, inset: float) -> Iterator[Point]:
    for (_, (ax, ay)), ((x, y), (bx, by)) in zip([loop[-1], *loop], loop, strict=False):
        if (ax, ay) != (bx, by):
            yield x * side - (ay + by) * inset, y * side + (ax + bx) * inset
