"""Where a city's building sites go round it, and the outline round the sites of a zone."""

import math
from collections.abc import Mapping
from itertools import combinations, pairwise
from operator import itemgetter
from typing import NamedTuple

from generator.core.geometry import Point
from generator.games.underwater.model.board import Site, Tunnel
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.footprints import Footprint, Occupancy, bearing
from generator.games.underwater.pages.spacing import city_reach
from generator.scene.shapes import around

ZONE_RIM = 3.3  # how far the outline reaches past its sites
_WIDEST_FAN = 58  # degrees between two building sites
_REACHES = (0, 2, 4, 7, 10)  # how much further out building sites go when they are cramped
_BETWEEN_SITES = 1.5
_SITE_CLEARANCE = 0.3  # from a pipe or another city's site
# In sites: what the pipes take of the gap between them, as it is shared out and as it is filled.
_PIPES_WHEN_SHARING, _PIPES_WHEN_FILLING = 1.6, 0.8
_LINK_WIDTH = 0.55  # of the smaller of two sites that a zone's outline joins
_ARC_STEP = 9  # degrees


class _Gap(NamedTuple):
    """Between two pipes of a city, in degrees."""

    start: float
    width: float


def fan(taken: Occupancy, centre: Point, pipes: list[float], count: int, sizes: Sizes) -> list[Footprint]:
    """Discs round a city, clear of its pipes: as close to it as there is room for."""
    tried = []
    for reach in _REACHES:
        radius = _ring_radius(sizes) + reach
        tightest = 2 * math.degrees(math.asin((sizes.building + _BETWEEN_SITES) / 2 / radius))
        discs = [
            Footprint.disc(around(centre, radius, angle), sizes.building / 2)
            for angle in _angles(sorted(pipes) or [90], count, tightest)
        ]
        blocked = [disc for disc in discs if not taken.is_free(disc, _SITE_CLEARANCE)]
        overlapping = [one for one, other in combinations(discs, 2) if one.gap(other) < 0]
        clashes = len(blocked) + len(overlapping)
        if not clashes:
            return discs
        tried.append((clashes, discs))
    _, fewest = min(tried, key=itemgetter(0))
    return _wherever_free(taken, centre, count, sizes) or fewest


def _wherever_free(taken: Occupancy, centre: Point, count: int, sizes: Sizes) -> list[Footprint] | None:
    """For a city with a neighbour or a passing pipe in the way of an even fan."""
    if taken.faults:
        return None
    for reach in _REACHES:
        discs: list[Footprint] = []
        for angle in range(0, 360, 5):
            disc = Footprint.disc(around(centre, _ring_radius(sizes) + reach, angle), sizes.building / 2)
            apart = all(disc.gap(other) > _BETWEEN_SITES for other in discs)
            if apart and taken.is_free(disc, _SITE_CLEARANCE):
                discs.append(disc)
        if len(discs) >= count:
            return discs[:count]
    return None


def _ring_radius(sizes: Sizes) -> float:
    return city_reach(sizes) - sizes.building / 2


def _angles(pipes: list[float], count: int, tightest: float) -> list[float]:
    """Sites are shared among the gaps between pipes, and listed clockwise from the widest gap."""
    gaps = [_Gap(start, end - start) for start, end in pairwise([*pipes, pipes[0] + 360])]
    widest = gaps.index(max(gaps, key=lambda gap: round(gap.width)))
    gaps = gaps[widest:] + gaps[:widest]
    shares = [0] * len(gaps)
    for _ in range(count):
        room = [
            round(gap.width / (share + _PIPES_WHEN_SHARING)) for gap, share in zip(gaps, shares, strict=True)
        ]
        shares[room.index(max(room))] += 1
    angles = []
    for (start, width), share in zip(gaps, shares, strict=True):
        step = max(tightest, min(_WIDEST_FAN, width / (share + _PIPES_WHEN_FILLING)))
        angles += [start + width / 2 + (index - (share - 1) / 2) * step for index in range(share)]
    return angles


class ZoneShape(NamedTuple):
    body: list[Footprint]  # the outline runs round all of these together
    parts: list[list[str]]  # sites that are not neighbours have outlines of their own


def zone_shape(
    sites: list[Site], rings: Mapping[str, list[str]], places: Mapping[str, Footprint]
) -> ZoneShape:
    """`rings` lists each city's building sites and its expansion site, clockwise."""
    sites = list({site.name: site for site in sites}.values())
    body = [places[site.name] for site in sites]
    parts = [[site.name] for site in sites]
    pairs = sorted(combinations(sites, 2), key=lambda pair: places[pair[0].name].gap(places[pair[1].name]))
    for one, other in pairs:
        first, second = (next(part for part in parts if site.name in part) for site in (one, other))
        if first is not second and (path := _link(one, other, rings, places)):
            radius = _LINK_WIDTH * min(places[one.name].radius, places[other.name].radius)
            body += [Footprint(start, end, radius) for start, end in pairwise(path)]
            first += second
            parts.remove(second)
    return ZoneShape(body, parts)


def _link(
    one: Site, other: Site, rings: Mapping[str, list[str]], places: Mapping[str, Footprint]
) -> list[Point]:
    """The way from a site to its neighbour; none if they are no neighbours."""
    start, end = places[one.name].centre, places[other.name].centre
    shared = [place for place in _attached(one) if place in _attached(other)]
    if not shared:
        return []
    hub = places[shared[0]].centre
    if one.sort == other.sort == "building":
        ring = rings[shared[0]]
        for first, second in ((one, other), (other, one)):
            if ring.index(second.name) == ring.index(first.name) + 1:
                return _arc(hub, places[first.name].centre, places[second.name].centre)
        return []
    if "city" in (one.sort, other.sort):
        return [start, end]
    return [start, hub, end] if one.sort == other.sort else []


def _attached(site: Site) -> tuple[str, ...]:
    return site.marks.between if isinstance(site.marks, Tunnel) else (site.city or "",)


def _arc(hub: Point, start: Point, end: Point) -> list[Point]:
    first = bearing(hub, start)
    sweep = (bearing(hub, end) - first) % 360
    steps = max(1, math.ceil(sweep / _ARC_STEP))
    return [around(hub, math.dist(hub, start), first + sweep * step / steps) for step in range(steps + 1)]
