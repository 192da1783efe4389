"""Where the players begin, and the bonus fields.

Fields are dealt in rounds: every seat gets one alike, and as easy to reach.
"""

from bisect import bisect
from functools import cache
from typing import NamedTuple

from generator.games.empire.design.landscape.land import Land, SplitMix, Squares, block, dilated
from generator.games.empire.model.board import Square, steps_from

_FAR_PERCENT = 45  # of the greatest squared distance that two twins can have
_PAIRS = 18  # weighed against each other on land with no symmetry
# By the rank of the field's number: a richer field is harder to cover whole.
_SHAPES = (
    ((1, 1), (2, 1), (2, 2)),
    ((1, 1), (2, 1), (2, 2)),
    ((2, 1), (2, 2)),
    ((2, 1), (2, 2), (2, 2)),
)
MOST_FIELDS = 24
_TRIES = 24
_SQUARES_FOR_A_NUMBER = 24  # of each player's land, until it has every number
_SQUARES_FOR_A_FIELD = 60  # from then on
_LEAST_LEAD = 3  # steps: a field that two players reach together goes to whoever moves first
_MOST_STEPS_APART = 3  # between the distances of two fields that match
_GOOD_MATCH = 2  # a mismatch this small ends the tries
_SHORTLIST = 8  # matches whose surroundings are compared too


def twin_starts(land: Land, random: SplitMix, room: int) -> list[Square]:
    """One start near an edge, far from its twins."""

    def apart(square: Square) -> int:
        twins = [symmetry(*square) for symmetry in land.symmetries[1:]]
        return min((square[0] - x) ** 2 + (square[1] - y) ** 2 for x, y in twins)

    rim = [square for square in sorted(land.open) if land.from_edge(square) <= min(3, room // 2)]
    furthest = max(map(apart, rim))
    first = random.pick([square for square in rim if apart(square) * 100 >= furthest * _FAR_PERCENT])
    land.kept_clear |= land.with_twins(clearing(land, first, room))
    return [symmetry(*first) for symmetry in land.symmetries]


def facing_starts(land: Land, random: SplitMix, room: int) -> list[Square]:
    """At about opposite ends of the land, each with as much of it at hand."""

    @cache
    def land_by_distance(site: Square) -> list[int]:
        steps = sorted(steps_from(site, land.open).values())
        return [bisect(steps, reach) * 8 // reach for reach in range(room // 2 + 1, 5 * room, room // 2 + 1)]

    def mismatch(pair: tuple[Square, Square]) -> int:
        return sum((one - other) ** 2 for one, other in zip(*map(land_by_distance, pair), strict=True))

    def apart(site: Square) -> int:
        return sum((one - other) ** 2 for one, other in zip(site, land.opposite(site), strict=True))

    for side in range(room, 1, -1):
        sites = {
            site
            for site in land.open
            if apart(site) * 4 >= apart((0, 0)) and clearing(land, site, side) <= land.open
        }
        pairs = [
            (site, other)
            for site in sorted(sites)
            for other in sorted(dilated([land.opposite(site)], 1) & sites)
        ]
        if pairs:
            return list(min((random.pick(pairs) for _ in range(_PAIRS)), key=mismatch))
    return [min(land.open), max(land.open)]


def clearing(land: Land, start: Square, side: int) -> Squares:
    """Room for the first rectangle."""
    x = max(0, min(land.width - side, start[0] - side // 2))
    y = max(0, min(land.height - side, start[1] - side // 2))
    return block(x, y, side, side)


def place_fields(
    land: Land, random: SplitMix, starts: list[Square], numbers: tuple[int, ...], room: int
) -> None:
    each = land.width * land.height // len(starts)
    rounds = max(1, min(len(numbers), each // _SQUARES_FOR_A_NUMBER), each // _SQUARES_FOR_A_FIELD)
    rounds = min(rounds, MOST_FIELDS // len(starts))
    if len(land.symmetries) == 1 and rounds >= len(numbers):
        rounds = min(rounds + 1, MOST_FIELDS // 2)  # more to tune with
    ranks = [turn % len(numbers) for turn in range(rounds)]
    placer = FieldPlacer(land, random, starts, room)
    for rank in sorted(ranks, reverse=True):
        shape = random.pick(_SHAPES[rank * len(_SHAPES) // len(numbers)])
        for spacing in range(max(1, room // 2), 0, -1):
            if plots := placer.plots(shape, spacing):
                land.letters |= dict.fromkeys(plots, str(numbers[rank]))
                placer.placed |= plots
                break


class Match(NamedTuple):
    mismatch: int
    squares: Squares


class _Reach(NamedTuple):
    distance: int
    lead: int  # how much further the nearest rival has to go


class FieldPlacer:
    def __init__(self, land: Land, random: SplitMix, starts: list[Square], room: int) -> None:
        self.land, self.random, self.starts = land, random, starts
        self.steps = [steps_from(start, land.open) for start in starts]
        self.ground = land.open - land.kept_clear - dilated(starts, max(1, room // 2))
        self.fringe = dilated(land.letters, 1)
        self.placed: Squares = set()

    def plots(self, shape: tuple[int, int], spacing: int) -> Squares:
        """The squares of one round of fields, or none if there is no room."""
        free = self.ground - dilated(self.placed, spacing) - (self.fringe if spacing > 1 else set())
        places = [square for square in sorted(free) if self.reach(0, {square}).lead >= _LEAST_LEAD]
        best: Match | None = None
        for _ in range(_TRIES if places else 0):
            plot = block(*self.random.pick(places), *self.random.pick((shape, shape[::-1])))
            if plot <= free and (found := self.matches(plot, shape, free, spacing)):
                best = min(best or found, found, key=lambda match: match.mismatch)
                if best.mismatch <= _GOOD_MATCH:
                    break
        return best.squares if best else set()

    def matches(self, plot: Squares, shape: tuple[int, int], free: Squares, spacing: int) -> Match | None:
        """The plot with its like for every other seat."""
        if len(self.land.symmetries) > 1:
            own, *twins = self.land.twin_plots(plot)
            apart = all(twin <= free and dilated(own, spacing).isdisjoint(twin) for twin in twins)
            return Match(0, own.union(*twins)) if apart else None
        distance, lead = self.reach(0, plot)
        left = free - dilated(plot, spacing)
        options = []
        for x, y in sorted(left):
            if abs(self.steps[1][x, y] - distance) <= _MOST_STEPS_APART:
                other = block(x, y, *self.random.pick((shape, shape[::-1])))
                if other <= left:
                    its_distance, its_lead = self.reach(1, other)
                    options.append(Match(2 * abs(its_distance - distance) + abs(its_lead - lead) // 2, other))
        nearest = sorted(options, key=lambda match: match.mismatch)[:_SHORTLIST]
        own_crowding = self.crowding(plot)
        scored = [
            Match(off + abs(self.crowding(other) - own_crowding) // 3, plot | other) for off, other in nearest
        ]
        return min(scored, key=lambda match: match.mismatch, default=None)

    def reach(self, seat: int, plot: Squares) -> _Reach:
        distances = [min(steps[square] for square in plot) for steps in self.steps]
        own = distances.pop(seat)
        return _Reach(own, min(distances) - own)

    def crowding(self, plot: Squares) -> int:
        """Edges and obstacles nearby leave fewer ways to cover a field."""
        return len(dilated(plot, 2) - self.land.open)
