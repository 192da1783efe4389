"""Where every site of a board goes. No font or language has a say, so one check holds for every print."""

import math
from dataclasses import dataclass

from generator.core.geometry import Box, Point
from generator.core.suggest import quoted
from generator.games.underwater.model.board import Board, Tunnel
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.easing import eased
from generator.games.underwater.pages.fan import fan
from generator.games.underwater.pages.footprints import Fault, Floor, Footprint, Thing, bearing, between
from generator.games.underwater.pages.frame import EDGE, Frame, corner_radius, drawn_at, frame
from generator.games.underwater.pages.tags import Tag, Tagger, count_tags
from generator.games.underwater.pages.zones import ZONE_RIM, ZoneShape, zone_shape

PIPE_RADIUS = 1.8
_ATTEMPTS = 8
_MENDABLE = 8  # faults
_HOPELESS = 30  # faults
_AIRINESS = (1, 1.06, 1.2)
_FORK = 4.0  # pipes that leave a place at a sharp angle may run together this far


@dataclass(frozen=True)
class Layout:
    box: Box
    sizes: Sizes
    places: dict[str, Footprint]  # sites, expansion sites and metropolis spaces, by name
    rings: dict[str, list[str]]  # what lies round each city, clockwise, ending with its expansion site
    zones: list[ZoneShape]
    tags: list[Tag]
    taken: list[Footprint]
    faults: list[Fault]
    mendable: bool  # its faults are few, and none lies among cities, metropolises and tunnels alone


def lay_out(board: Board, sizes: Sizes) -> Layout:
    """The board as drawn, if that fits the usual size. If not, the least change that makes room.

    Where none does, the faults are those of the board as drawn.
    """
    as_drawn = _arranged(board, sizes, frame(board.spec, drawn_at(board.spec), sizes, 1))
    usual = Box(0, 0, sizes.board_width, sizes.board_height)
    if (as_drawn.box == usual and not as_drawn.faults) or len(as_drawn.faults) > _HOPELESS:
        return as_drawn
    at = eased(board.spec, sizes)
    others = (_arranged(board, sizes, frame(board.spec, at, sizes, airiness)) for airiness in _AIRINESS)
    sound = [layout for layout in (as_drawn, next(filter(_is_sound, others), as_drawn)) if _is_sound(layout)]
    return min(sound, key=lambda layout: layout.box.width * layout.box.height, default=as_drawn)


def _is_sound(layout: Layout) -> bool:
    return not layout.faults


def _arranged(board: Board, sizes: Sizes, framed: Frame) -> Layout:
    """Where a few things find no room, sites trade places round their cities and tags go in another order."""
    first = _attempt(board, sizes, framed, 0)
    if not first.faults or not first.mendable:
        return first
    others = (_attempt(board, sizes, framed, number) for number in range(1, _ATTEMPTS))
    return next(filter(_is_sound, others), first)


def _attempt(board: Board, sizes: Sizes, framed: Frame, number: int) -> Layout:
    spec, (box, centres) = board.spec, framed
    floor = Floor(box.inset(EDGE))
    places = {}
    for name, centre in centres.items():
        sort, radius = (
            ("city", sizes.city / 2) if name in spec.cities else ("metropolis", corner_radius(sizes))
        )
        places[name] = floor.put(Thing(f"the {sort} {quoted(name)}", name, Footprint.disc(centre, radius)))
    for tunnel in spec.tunnels:
        places[tunnel.name] = _put_tunnel(floor, tunnel, places, sizes)
    network_fits = not floor.faults
    rings = {city: _ring(board, city, number // 2) for city in spec.cities}
    bays = {city: _put_ring(floor, board, city, ring, places, sizes) for city, ring in rings.items()}
    zones = [zone_shape(board.zone_sites(zone), rings, places) for zone in spec.zones]
    for zone in filter(lambda zone: zone.parts, zones):
        site = zone.parts[0][0]
        for footprint in zone.body:
            floor.reserve(Thing(f"the zone round {quoted(site)}", site, footprint.grown(ZONE_RIM), flat=True))
    tags = Tagger(board, floor, places, bays).tags(zones, sizes, large_first=number % 2 == 1)
    taken = [thing.footprint for thing in floor.things]
    faults = list(dict.fromkeys(floor.faults))
    mendable = network_fits and len(faults) <= _MENDABLE
    return Layout(box, sizes, places, rings, zones, tags, taken, faults, mendable)


def _put_tunnel(floor: Floor, tunnel: Tunnel, places: dict[str, Footprint], sizes: Sizes) -> Footprint:
    """The site lies halfway between the rims of its two ends, on the pipe that joins them."""
    first, second = (places[end] for end in tunnel.between)
    length = max(math.dist(first.start, second.start), 1e-6)

    def along(mm: float) -> Point:
        return between(first.start, second.start, mm / length)

    label = f"the tunnel {quoted(tunnel.name)}"
    middle, half = (length + first.radius - second.radius) / 2, (sizes.tunnel_length - sizes.tunnel_width) / 2
    site = Footprint(along(middle - half), along(middle + half), sizes.tunnel_width / 2)
    floor.put(Thing(label, tunnel.name, site))
    pipe = Footprint(along(first.radius + _FORK), along(length - second.radius - _FORK), PIPE_RADIUS)
    floor.put(Thing(label, tunnel.name, pipe, (*tunnel.between, tunnel.name)))
    return site


def _put_ring(
    floor: Floor, board: Board, city: str, ring: list[str], places: dict[str, Footprint], sizes: Sizes
) -> list[float]:
    """Adds a city's sites to `places`. Gives the directions that are kept free for its own tags."""
    centre = places[city].centre
    ends = [end for tunnel in board.spec.tunnels if city in tunnel.between for end in tunnel.between]
    pipes = [bearing(centre, places[end].centre) for end in ends if end != city]
    discs = fan(floor, centre, pipes, len(ring) + count_tags(board.sites[city], sizes), sizes)
    for name, disc in zip(ring[:-1], discs, strict=False):
        places[name] = floor.put(Thing(f"the site {quoted(name)}", name, disc))
    places[ring[-1]] = floor.put(Thing(f"the expansion site of {quoted(city)}", city, discs[len(ring) - 1]))
    return [bearing(centre, disc.centre) for disc in discs[len(ring) :]]


def _ring(board: Board, city: str, turned: int) -> list[str]:
    """A city's building sites, with those of one zone side by side, and then its expansion site."""
    zones = [[site.name for site in board.zone_sites(zone)] for zone in board.spec.zones]
    names = [site.name for site in board.sites.values() if site.sort == "building" and site.city == city]
    turned %= len(names) or 1
    names = names[turned:] + names[:turned]
    names.sort(key=lambda name: next((n for n, zone in enumerate(zones) if name in zone), len(zones)))
    return [*names, f"{city}\n+"]  # no site of a file can have this name
