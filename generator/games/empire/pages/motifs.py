"""Which tree, peak or dune stands where. Lengths are in squares; nothing leaves its own terrain."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from generator.core.geometry import Box
from generator.games.empire.model.board import Obstacle, Rectangle, Square, Terrain, reading_order
from generator.scene.nodes import Scene

_UNITS = 24  # of an icon's, to one square
_CLEARANCE = 0.045


class Motif(NamedTuple):
    name: str
    box: Box


class _Patch:
    """One piece of terrain, and which of its squares are still bare."""

    def __init__(self, squares: frozenset[Square], icons: Mapping[str, Scene], random: Random) -> None:
        self.squares = squares
        self.order = sorted(squares, key=reading_order)
        self.bare = set(squares)
        self.icons = icons
        self.random = random
        self.last = ""

    def between(self, low: float, high: float) -> float:
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        return low + (high - low) * self.random.random()

    def pick(self, names: str) -> str:
        """Never the same motif twice running; a name given twice is twice as likely."""
        choices = [name for name in names.split() if name != self.last] or names.split()
        self.last = choices[int(self.between(0, len(choices)))]
        return self.last

    def happens(self, chance: float) -> bool:
        return self.between(0, 1) < chance

    def plots(self, width: int, height: int, chance: float = 1.0) -> Iterator[Box]:
        """Claims bare plots of that size."""
        for x, y in self.order:
            plot = Rectangle(x, y, width, height).squares
            if plot <= self.bare and self.happens(chance):
                self.bare -= plot
                yield Box(x, y, width, height)

    def seams(self, width: int, height: int) -> Iterator[Box]:
        """A square's worth of ground in the middle of every block of that size."""
        for x, y in self.order:
            if Rectangle(x, y, width, height).squares <= self.squares:
                yield Box(x + (width - 1) / 2, y + (height - 1) / 2, 1, 1)

    def stand(self, names: str, plot: Box, least: float = 0.88, most: float = 1.0) -> Motif:
        name = self.pick(names)
        icon = self.icons[name]
        room = plot.inset(_CLEARANCE)
        scale = min(1 / _UNITS, room.width / icon.width, room.height / icon.height)
        scale *= self.between(least, most)
        width, height = icon.width * scale, icon.height * scale
        x = room.x + (room.width - width) * self.between(0.1, 0.9)
        return Motif(name, Box(x, room.y + (room.height - height) * self.between(0.35, 0.85), width, height))


def _forest(patch: _Patch) -> Iterator[Motif]:
    # Some woods are mostly conifers and some mostly leafy, as real ones are.
    trees = "fir fir spruce spruce oak" if patch.happens(0.5) else "oak oak oak poplar fir"
    for plot in patch.plots(1, 1):
        yield patch.stand(trees, plot)
    for plot in patch.seams(2, 2):
        yield patch.stand(trees, plot, 0.85, 1)
    for plot in patch.seams(2, 1):
        if patch.happens(0.35):
            yield patch.stand("bush spruce poplar fir", plot.cut_bottom(0.66)[0], 0.8, 1)


def _mountains(patch: _Patch) -> Iterator[Motif]:
    for plot in patch.plots(2, 2, 0.75):
        yield patch.stand("massif", plot, 0.94)
    for plot in patch.plots(2, 1, 0.6):
        yield patch.stand("range", plot, 0.94)
    for plot in patch.plots(1, 1):
        yield patch.stand("peak twin-peaks crag", plot, 0.94)
    for plot in patch.seams(2, 1):
        if patch.happens(0.16):
            yield patch.stand("boulders", plot.cut_bottom(0.36)[0], 0.75, 0.9)


def _desert(patch: _Patch) -> Iterator[Motif]:
    for plot in patch.plots(2, 1, 0.17):
        yield patch.stand("dunes", plot, 0.8)
    sights = ["cactus", patch.pick("camel pyramids palm"), "cactus", patch.pick("camel pyramids palm")]
    for index, plot in enumerate(patch.plots(1, 1)):
        yield patch.stand("dune dune ripples" if index % 2 else sights[index // 2 % len(sights)], plot)


def _water(patch: _Patch) -> Iterator[Motif]:
    for plot in patch.plots(1, 1, 0.1):
        yield patch.stand("boat fish", plot)
    for plot in patch.plots(1, 1):
        yield patch.stand("waves waves wave" if len(patch.squares) > 1 else "waves", plot)


def _wall(patch: _Patch) -> Iterator[Motif]:
    for plot in patch.plots(1, 1):
        yield Motif(patch.pick("bricks old-bricks"), plot)


_SCENERY: dict[Terrain, Callable[[_Patch], Iterator[Motif]]] = {
    "forest": _forest,
    "mountains": _mountains,
    "desert": _desert,
    "water": _water,
    "obstacle": _wall,
}


def motifs(obstacle: Obstacle, icons: Mapping[str, Scene]) -> list[Motif]:
    """From the back to the front. A patch is drawn alike whatever else is on its board."""
    patch = _Patch(obstacle.squares, icons, Random(f"{obstacle.terrain}{sorted(obstacle.squares)}"))
    return sorted(_SCENERY[obstacle.terrain](patch), key=lambda motif: motif.box.bottom)
