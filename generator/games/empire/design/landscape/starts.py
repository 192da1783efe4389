"""Where the players begin."""

from bisect import bisect
from functools import cache

from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, block, steps_from, widened
from generator.games.empire.model.board import Square

_PAIRS = 18  # weighed against each other on land with no symmetry


def twin_starts(land: Land, chance: Chance, room: int) -> list[Square]:
    """One start near an edge, far from its twins."""

    def apart(square: Square) -> int:
        twins = [view(*square) for view in land.views[1:]]
        return min((square[0] - x) ** 2 + (square[1] - y) ** 2 for x, y in twins)

    rim = [square for square in sorted(land.open) if land.from_edge(square) <= min(3, room // 2)]
    furthest = max(map(apart, rim))
    first = chance.pick([square for square in rim if apart(square) * 100 >= furthest * 45])
    land.kept_clear |= land.with_twins(clearing(land, first, room))
    return [view(*first) for view in land.views]


def facing_starts(land: Land, chance: Chance, room: int) -> list[Square]:
    """At about opposite ends of the land, each with as much of it at hand."""

    @cache
    def at_hand(site: Square) -> list[int]:
        steps = sorted(steps_from(site, land.open).values())
        return [bisect(steps, reach) * 8 // reach for reach in range(room // 2 + 1, 5 * room, room // 2 + 1)]

    def flaw(pair: tuple[Square, Square]) -> int:
        return sum((one - other) ** 2 for one, other in zip(*map(at_hand, pair), strict=True))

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
            for other in sorted(widened([land.opposite(site)], 1) & sites)
        ]
        if pairs:
            return list(min((chance.pick(pairs) for _ in range(_PAIRS)), key=flaw))
    return [min(land.open), max(land.open)]


def clearing(land: Land, start: Square, side: int) -> Squares:
    """Room for the first rectangle."""
    x = max(0, min(land.width - side, start[0] - side // 2))
    y = max(0, min(land.height - side, start[1] - side // 2))
    return block(x, y, side, side)
