"""The shape of the white outline round a zone's sites."""

import math
from collections.abc import Mapping
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.core.geometry import Point
from generator.games.underwater.model.board import Site, Tunnel
from generator.games.underwater.pages.footprints import Footprint, bearing
from generator.scene.shapes import around

ZONE_RIM = 3.3  # how far the outline reaches past its sites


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
            radius = 0.55 * min(places[one.name].radius, places[other.name].radius)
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
    steps = max(1, math.ceil(sweep / 9))
    return [around(hub, math.dist(hub, start), first + sweep * step / steps) for step in range(steps + 1)]
