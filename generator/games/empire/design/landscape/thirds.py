"""A round country for three. Squares have no threefold symmetry, so its thirds are only nearly alike.

Every obstacle in the open would stand differently in each third, so terrain keeps to the rim and the middle.
"""

from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, View, block, mainland
from generator.games.empire.design.landscape.shapes import FINE, oval
from generator.games.empire.model.board import Square

_SINE = 866  # of a third of a turn, in thousandths


class Thirds(Land):
    def __init__(self, width: int, height: int, chance: Chance) -> None:
        turns = [_turn(width, height, way) for way in (1, -1)]
        super().__init__(width, height, [lambda x, y: (x, y), *turns])
        across, down = middle = width * FINE // 2, height * FINE // 2
        size = chance.between(12, 30)
        heart = oval(middle, across * size // 100, down * size // 100)
        country = mainland(self.open & oval(middle, across + 5, down + 5) - heart)
        corners, centre = chance.shuffled("FMSW"), chance.pick("FMSW")
        for x, y in self.open - country:
            corner = corners[2 * (2 * y >= height) + (2 * x >= width)]
            self.letters[x, y] = centre if self._outward((x, y)) < 60**2 else corner
        self.open = country

    def starts(self, chance: Chance) -> list[Square]:
        ring = [square for square in sorted(self.open) if 58**2 <= self._outward(square) <= 78**2]
        seatings = [[view(*square) for view in self.views] for square in ring]
        return chance.pick([seats for seats in seatings if self.open.issuperset(seats)])

    def twin_plots(self, plot: Squares) -> list[Squares]:
        (left, top), (right, bottom) = min(plot), max(plot)
        width, height = right - left + 1, bottom - top + 1
        turned = (zip(*(view(*square) for square in plot), strict=True) for view in self.views)
        return [block(_corner(xs, width), _corner(ys, height), width, height) for xs, ys in turned]

    def _outward(self, square: Square) -> int:
        """The square of its distance from the middle, in hundredths of the way to the rim."""
        sides = zip(square, (self.width, self.height), strict=True)
        return sum((abs(2 * at + 1 - side) * 100 // side) ** 2 for at, side in sides)


def _corner(places: tuple[int, ...], side: int) -> int:
    """Where a row of `side` squares begins, to have its middle at the mean of the places."""
    return (2 * sum(places) - (side - 2) * len(places)) // (2 * len(places))


def _turn(width: int, height: int, way: int) -> View:
    """A third of a turn round the oval that fills the board."""

    def view(x: int, y: int) -> Square:
        u, v = (2 * x + 1 - width) * height, (2 * y + 1 - height) * width
        u, v = -500 * u - way * _SINE * v, way * _SINE * u - 500 * v
        whole = 1000 * width * height
        return (u + whole) // (2000 * height), (v + whole) // (2000 * width)

    return view
