"""Where the players begin."""

from bisect import bisect
from functools import cache
from itertools import combinations

from generator.games.empire.board import Square
from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, block, steps_from, widened

_SITES = 18  # weighed against each other on land with no symmetry
_SEATINGS = 160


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
            return list(min((chance.pick(pairs) for _ in range(_SITES)), key=flaw))
    return matched_starts(land, chance, 2, room)


def matched_starts(land: Land, chance: Chance, players: int, room: int) -> list[Square]:
    """Starts far from each other, each of them the nearest to about as much land."""
    sites = _sites(land, chance, room)
    squares = sorted(land.open)
    steps = {site: steps_from(site, land.open) for site in sites}
    rows = {site: [steps[site][square] for square in squares] for site in sites}

    def apart(seating: tuple[Square, ...]) -> int:
        return min(steps[one][other] for one, other in combinations(seating, 2))

    def flaw(seating: tuple[Square, ...]) -> int:
        shares = [0] * players
        for distances in zip(*(rows[site] for site in seating), strict=True):
            nearest = min(distances)
            if distances.count(nearest) == 1:
                shares[distances.index(nearest)] += 1
        return (max(shares) - min(shares)) * 150 // len(squares) - apart(seating)

    seatings = sorted(combinations(sites, players), key=apart, reverse=True)
    starts = min(seatings[: min(_SEATINGS, 1 + len(seatings) // 4)], key=flaw)
    return chance.shuffled(starts)


def _sites(land: Land, chance: Chance, room: int) -> list[Square]:
    """Squares towards the rim with a clearing round them; where the land is cramped, a smaller one."""
    squares = chance.shuffled(sorted(land.open))
    squares.sort(key=lambda square: land.from_edge(square) // 4)
    sites: list[Square] = []
    for side in range(room, 0, -1):
        for square in squares:
            lonely = all(abs(square[0] - x) + abs(square[1] - y) > min(2, side - 1) for x, y in sites)
            if len(sites) < _SITES and lonely and clearing(land, square, side) <= land.open:
                sites.append(square)
        if len(sites) >= _SITES // 2:
            break
    return sites


def clearing(land: Land, start: Square, side: int) -> Squares:
    """Room for the first rectangle."""
    x = max(0, min(land.width - side, start[0] - side // 2))
    y = max(0, min(land.height - side, start[1] - side // 2))
    return block(x, y, side, side)
