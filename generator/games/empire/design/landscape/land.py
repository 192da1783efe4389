"""The land while it is being drawn, and the random numbers that draw it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from generator.games.empire.model.board import OPEN, Square, steps_from

T = TypeVar("T")
_WORD = (1 << 64) - 1
Symmetry = Callable[[int, int], Square]
Squares = set[Square]


class SplitMix:
    """SplitMix64, seeded with each of the numbers: the same on every machine and in every Python."""

    def __init__(self, *numbers: int) -> None:
        self._state = 0
        for number in numbers:
            self._state = self._next() ^ (number & _WORD)

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return mixed ^ mixed >> 31

    def below(self, count: int) -> int:
        return self._next() * count >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def block(x: int, y: int, width: int, height: int) -> Squares:
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def dilated(squares: Iterable[Square], by: int) -> Squares:
    reach = range(-by, by + 1)
    rows = {(x + i, y) for x, y in squares for i in reach}
    return {(x, y + j) for x, y in rows for j in reach}


class Land:
    """`symmetries` map a square to its twin on each seat's side. The first is the identity."""

    def __init__(self, width: int, height: int, symmetries: Sequence[Symmetry]) -> None:
        self.width, self.height, self.symmetries = width, height, symmetries
        self.letters: dict[Square, str] = {}
        self.open = block(0, 0, width, height)
        self.kept_clear: Squares = set()

    def with_twins(self, squares: Squares) -> Squares:
        return {symmetry(*square) for square in squares for symmetry in self.symmetries}

    def twin_plots(self, plot: Squares) -> list[Squares]:
        """A field as each seat has it."""
        return [{symmetry(*square) for square in plot} for symmetry in self.symmetries]

    def opposite(self, square: Square) -> Square:
        return self.width - 1 - square[0], self.height - 1 - square[1]

    def from_edge(self, square: Square) -> int:
        x, y = square
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def add_terrain(self, squares: Squares, letter: str) -> bool:
        """Paint an obstacle and the nooks that it leaves, unless that would cut off much land."""
        wanted = self.with_twins(squares) & self.open - self.kept_clear
        left = mainland(self.open - wanted)
        lost = self.open - left
        most_lost = len(wanted) * 3 // 2 + 4  # half as much again, and a nook
        if not wanted or len(lost) > most_lost or lost & self.kept_clear:
            return False
        if self.with_twins(lost) != lost:
            return False
        self.letters |= dict.fromkeys(lost, letter)
        self.open = left
        return True

    def grid(self) -> tuple[str, ...]:
        return tuple(
            "".join(self.letters.get((x, y), OPEN) for x in range(self.width)) for y in range(self.height)
        )


def mainland(open_squares: Squares) -> Squares:
    """The largest stretch over which a 2 by 2 rectangle can slide: narrower land is no use in play."""
    pairs = {(x, y) for x, y in open_squares if (x + 1, y) in open_squares}
    corners = {(x, y) for x, y in pairs if (x, y + 1) in pairs}
    largest: Squares = set()
    while len(corners) > len(largest):
        stretch = set(steps_from(min(corners), corners))
        corners -= stretch
        largest = max(largest, stretch, key=len)
    rows = largest | {(x + 1, y) for x, y in largest}
    return rows | {(x, y + 1) for x, y in rows}
