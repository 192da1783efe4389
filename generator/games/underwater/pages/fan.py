"""Where a city's building sites go round it."""

import math
from itertools import combinations, pairwise

from generator.core.geometry import Point
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.footprints import Floor, Footprint
from generator.games.underwater.pages.frame import city_reach
from generator.scene.shapes import around

_WIDEST_FAN = 58  # degrees between two building sites
_REACHES = (0, 2, 4, 7, 10)  # how much further out building sites go when they are cramped


def fan(floor: Floor, centre: Point, pipes: list[float], count: int, sizes: Sizes) -> list[Footprint]:
    """Discs round a city, clear of its pipes: as close to it as there is room for."""
    tried = []
    for reach in _REACHES:
        radius = _ring_radius(sizes) + reach
        tightest = 2 * math.degrees(math.asin((sizes.building + 1.5) / 2 / radius))
        discs = [
            Footprint.disc(around(centre, radius, angle), sizes.building / 2)
            for angle in _angles(sorted(pipes) or [90], count, tightest)
        ]
        clashes = sum(not floor.is_free(disc, 0.3) for disc in discs)
        clashes += sum(one.gap(other) < 0 for one, other in combinations(discs, 2))
        if not clashes:
            return discs
        tried.append((clashes, discs))
    fewest = min(tried, key=lambda attempt: attempt[0])[1]
    return _wherever_free(floor, centre, count, sizes) or fewest


def _wherever_free(floor: Floor, centre: Point, count: int, sizes: Sizes) -> list[Footprint] | None:
    """For a city with a neighbour or a passing pipe in the way of an even fan."""
    for reach in () if floor.faults else _REACHES:
        discs: list[Footprint] = []
        for angle in range(0, 360, 5):
            disc = Footprint.disc(around(centre, _ring_radius(sizes) + reach, angle), sizes.building / 2)
            if all(disc.gap(other) > 1.5 for other in discs) and floor.is_free(disc, 0.3):
                discs.append(disc)
        if len(discs) >= count:
            return discs[:count]
    return None


def _ring_radius(sizes: Sizes) -> float:
    return city_reach(sizes) - sizes.building / 2


def _angles(pipes: list[float], count: int, tightest: float) -> list[float]:
    """Sites are shared among the gaps between pipes, and listed clockwise from the widest gap."""
    gaps = [(start, end - start) for start, end in pairwise([*pipes, pipes[0] + 360])]
    widest = max(range(len(gaps)), key=lambda index: round(gaps[index][1]))
    gaps = gaps[widest:] + gaps[:widest]
    shares = [0] * len(gaps)
    for _ in range(count):
        shares[max(range(len(gaps)), key=lambda index: round(gaps[index][1] / (shares[index] + 1.6)))] += 1
    angles = []
    for (start, width), share in zip(gaps, shares, strict=True):
        step = max(tightest, min(_WIDEST_FAN, width / (share + 0.8)))
        angles += [start + width / 2 + (index - (share - 1) / 2) * step for index in range(share)]
    return angles
