"""Bonus fields, dealt in rounds: every seat gets one alike, and as easy to reach."""

from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, block, steps_from, widened
from generator.games.empire.model.board import Square

# By the rank of the field's number: a richer field is harder to cover whole.
_SHAPES = (
    ((1, 1), (2, 1), (2, 2)),
    ((1, 1), (2, 1), (2, 2)),
    ((2, 1), (2, 2)),
    ((2, 1), (2, 2), (2, 2)),
)
_MOST_FIELDS = 24
_TRIES = 24


def sow(land: Land, chance: Chance, starts: list[Square], numbers: tuple[int, ...], room: int) -> None:
    each = land.width * land.height // len(starts)
    rounds = min(_MOST_FIELDS // len(starts), max(1, min(len(numbers), each // 24), each // 60))
    if len(land.views) == 1 and rounds >= len(numbers):
        rounds = min(rounds + 1, _MOST_FIELDS // 2)  # more to tune with
    ranks = [turn % len(numbers) for turn in range(rounds)]
    sower = _Sower(land, chance, starts, room)
    for rank in sorted(ranks, reverse=True):
        shape = chance.pick(_SHAPES[rank])
        for spacing in range(max(1, room // 2), 0, -1):
            if plots := sower.plots(shape, spacing):
                land.letters |= dict.fromkeys(plots, str(numbers[rank]))
                sower.sown |= plots
                break


class _Sower:
    def __init__(self, land: Land, chance: Chance, starts: list[Square], room: int) -> None:
        self.land, self.chance, self.starts = land, chance, starts
        self.steps = [steps_from(start, land.open) for start in starts]
        self.ground = land.open - land.kept_clear - widened(starts, max(1, room // 2))
        self.fringe = widened(land.letters, 1)
        self.sown: Squares = set()

    def plots(self, shape: tuple[int, int], spacing: int) -> Squares:
        """The squares of one round of fields, or none if there is no room."""
        free = self.ground - widened(self.sown, spacing) - (self.fringe if spacing > 1 else set())
        # A field that two players reach together goes to whoever moves first.
        places = [square for square in sorted(free) if self.reach(0, {square})[1] >= 3]
        best: tuple[int, Squares] | None = None
        for _ in range(_TRIES if places else 0):
            plot = block(*self.chance.pick(places), *self.chance.pick((shape, shape[::-1])))
            if plot <= free and (found := self.matches(plot, shape, free, spacing)):
                best = min(best or found, found, key=lambda match: match[0])
                if best[0] <= 2:
                    break
        return best[1] if best else set()

    def matches(
        self, plot: Squares, shape: tuple[int, int], free: Squares, spacing: int
    ) -> tuple[int, Squares] | None:
        """The plot with its like for every other seat, and how unlike they are."""
        if len(self.land.views) > 1:
            own, *twins = self.land.twin_plots(plot)
            apart = all(twin <= free and widened(own, spacing).isdisjoint(twin) for twin in twins)
            return (0, own.union(*twins)) if apart else None
        distance, lead = self.reach(0, plot)
        left = free - widened(plot, spacing)
        options = []
        for x, y in sorted(left):
            if abs(self.steps[1][x, y] - distance) <= 3:
                other = block(x, y, *self.chance.pick((shape, shape[::-1])))
                if other <= left:
                    its_distance, its_lead = self.reach(1, other)
                    options.append((2 * abs(its_distance - distance) + abs(its_lead - lead) // 2, other))
        nearest, hemmed = sorted(options, key=lambda option: option[0])[:8], self.hemmed(plot)
        scored = [(off + abs(self.hemmed(other) - hemmed) // 3, plot | other) for off, other in nearest]
        return min(scored, key=lambda option: option[0], default=None)

    def reach(self, seat: int, plot: Squares) -> tuple[int, int]:
        """How far the seat has to go, and how much further its nearest rival has."""
        distances = [min(steps[square] for square in plot) for steps in self.steps]
        own = distances.pop(seat)
        return own, min(distances) - own

    def hemmed(self, plot: Squares) -> int:
        """Edges and obstacles nearby leave fewer ways to cover a field."""
        return len(widened(plot, 2) - self.land.open)
