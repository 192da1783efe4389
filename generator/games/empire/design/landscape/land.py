"""The land while it is being drawn."""

from collections.abc import Callable, Iterable, Sequence

from generator.games.empire.model.board import OPEN, Square

View = Callable[[int, int], Square]
Squares = set[Square]


def block(x: int, y: int, width: int, height: int) -> Squares:
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def widened(squares: Iterable[Square], by: int) -> Squares:
    reach = range(-by, by + 1)
    rows = {(x + i, y) for x, y in squares for i in reach}
    return {(x, y + j) for x, y in rows for j in reach}


def steps_from(source: Square, within: Squares | frozenset[Square]) -> dict[Square, int]:
    """How far each square is from `source`, walking round whatever is not `within`."""
    steps = {source: 0}
    queue = [source]
    for x, y in queue:
        further = steps[x, y] + 1
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in within and near not in steps:
                steps[near] = further
                queue.append(near)
    return steps


class Land:
    """`views` map a square to its twin on each seat's side; land with no symmetry has one view."""

    def __init__(self, width: int, height: int, views: Sequence[View]) -> None:
        self.width, self.height, self.views = width, height, views
        self.letters: dict[Square, str] = {}
        self.open = block(0, 0, width, height)
        self.kept_clear: Squares = set()

    def with_twins(self, squares: Squares) -> Squares:
        return {view(*square) for square in squares for view in self.views}

    def twin_plots(self, plot: Squares) -> list[Squares]:
        """A field as each seat has it."""
        return [{view(*square) for square in plot} for view in self.views]

    def opposite(self, square: Square) -> Square:
        return self.width - 1 - square[0], self.height - 1 - square[1]

    def from_edge(self, square: Square) -> int:
        x, y = square
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def raise_terrain(self, squares: Squares, letter: str) -> bool:
        """Paint an obstacle and the nooks that it leaves, unless that would cut off much land."""
        wanted = self.with_twins(squares) & self.open - self.kept_clear
        left = mainland(self.open - wanted)
        lost = self.open - left
        if not wanted or len(lost) > len(wanted) * 3 // 2 + 4 or lost & self.kept_clear:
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
