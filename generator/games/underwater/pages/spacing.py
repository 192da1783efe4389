"""From a board's columns and rows to millimetres, with room made where its places are too close."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations, product

from generator.core.geometry import Box, Point
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.footprints import Footprint, bearing

EDGE = 4.0  # kept free inside the cut
_SITE_GAP = 2.0  # between a city and its building sites
_LEAST_SQUEEZE = 0.85  # of the usual spacing, between the two closest cities
_MOST_WIDENING = 1.17  # into room that the board has to spare
_MOST_STRETCH = 1.8  # of the spacing, to make room for tunnel sites
_MOST_GROWTH = 2.2  # of a board that states no size
_CITY_MARGIN, _METROPOLIS_MARGIN = 3, 2  # round a place, for its tags
_NEARLY_FITS = 1.05  # of the board's length: places that span no more are centred
_NARROWEST_FORK = 19  # degrees between two tunnels of a city
# A metropolis that needs more was put there by a slip, which its author should hear of.
_FURTHEST_NUDGE = 0.5  # of a spacing
_GRID = [twentieths / 20 for twentieths in range(-10, 11)]
_NUDGES = sorted(
    (move for move in product(_GRID, _GRID) if math.hypot(*move) <= _FURTHEST_NUDGE),
    key=lambda move: math.hypot(*move),
)


def drawn_at(board: Board) -> dict[str, Point]:
    return {name: place.at for name, place in (board.spec.cities | board.spec.metropolises).items()}


def corner_radius(sizes: Sizes) -> float:
    """From the middle of a metropolis to a corner."""
    return sizes.metropolis / math.sqrt(3)


def city_reach(sizes: Sizes) -> float:
    """From the middle of a city to the far side of its building sites."""
    return sizes.city / 2 + _SITE_GAP + sizes.building


def _tunnel_reach(board: Board, ends: tuple[str, str]) -> float:
    """How far apart two places must be for a tunnel site to lie between them."""
    sizes = board.sizes
    radii = (sizes.city / 2 if end in board.spec.cities else corner_radius(sizes) for end in ends)
    return sum(radii) + sizes.tunnel_length + 0.5


def spaced(board: Board, at: Mapping[str, Point], enlargement: float) -> tuple[Box, dict[str, Point]]:
    """The board's outline, and the centres of its places: in its middle, and closer if they must be.

    Where that is not enough, a board of no stated size grows. So it does by an `enlargement` over 1.
    """
    sizes, cities = board.sizes, board.spec.cities
    reach = dict.fromkeys(cities, city_reach(sizes) + _CITY_MARGIN)
    reach |= dict.fromkeys(board.spec.metropolises, corner_radius(sizes) + _METROPOLIS_MARGIN)
    lengths = [sizes.board_width, sizes.board_height]
    spans = [[(at[name][axis], reach[name] + EDGE) for name in at] for axis in (0, 1)]
    closest = min((math.dist(at[one], at[other]) for one, other in combinations(cities, 2)), default=1)
    squeeze = _LEAST_SQUEEZE / max(1, closest)
    steps = [
        max(usual * squeeze, _step(span, length, usual))
        for span, length, usual in zip(spans, lengths, (sizes.across, sizes.down), strict=True)
    ]
    if _stretch_for_tunnels(board, at, steps) > 1:
        steps[0] = max(steps[0], _step(spans[0], lengths[0], sizes.across * _MOST_WIDENING))
    stretch = min(_MOST_STRETCH, _stretch_for_tunnels(board, at, steps)) * enlargement
    offsets = []
    for axis, key in enumerate(("board_width", "board_height")):
        fixed = key in sizes.model_fields_set
        if not fixed:
            steps[axis] *= stretch
        low, high = _extent(spans[axis], steps[axis])
        if not fixed:
            wanted = math.ceil((high - low) * enlargement - 1e-6)
            lengths[axis] = max(lengths[axis], min(wanted, round(lengths[axis] * _MOST_GROWTH)))
        # One stray place must not push all the others off the board, or it could not be named.
        middle = sorted(place for place, _ in spans[axis])[len(at) // 2] * steps[axis]
        fits = high - low <= lengths[axis] * _NEARLY_FITS
        offsets.append(lengths[axis] / 2 - ((low + high) / 2 if fits else middle))
    centres = {name: (x * steps[0] + offsets[0], y * steps[1] + offsets[1]) for name, (x, y) in at.items()}
    return Box(0, 0, *lengths), centres


def _extent(span: list[tuple[float, float]], step: float) -> tuple[float, float]:
    return min(at * step - reach for at, reach in span), max(at * step + reach for at, reach in span)


def _step(span: list[tuple[float, float]], length: float, most: float) -> float:
    """The widest spacing at which the places fit that length."""
    fitting = [
        (length - reach - other_reach) / (at - other)
        for at, reach in span
        for other, other_reach in span
        if at > other
    ]
    return min([most, *fitting])


def _stretch_for_tunnels(board: Board, at: Mapping[str, Point], steps: list[float]) -> float:
    """By how much the spacing must widen for every tunnel site to fit between its ends."""
    stretch = 1.0
    for tunnel in board.spec.tunnels:
        (ax, ay), (bx, by) = (at[end] for end in tunnel.between)
        length = math.hypot((ax - bx) * steps[0], (ay - by) * steps[1])
        stretch = max(stretch, _tunnel_reach(board, tunnel.between) / max(length, 1))
    return stretch


def nudged(board: Board) -> dict[str, Point]:
    """The column and row of every place, with each cramped metropolis at the nearest spot that has room."""
    at = drawn_at(board)
    for name in board.spec.metropolises:
        column, row = at[name]
        tries = (at | {name: (column + right, row + down)} for right, down in _NUDGES)
        at = next((tried for tried in tries if not any(_conflicts(name, board, tried))), at)
    return at


def _conflicts(name: str, board: Board, at: Mapping[str, Point]) -> Iterator[bool]:
    sizes, own = board.sizes, board.neighbours(name)
    centres = {place: (x * sizes.across, y * sizes.down) for place, (x, y) in at.items()}
    here, radius = centres[name], corner_radius(sizes)
    others = [tunnel.between for tunnel in board.spec.tunnels if name not in tunnel.between]
    for end in own:
        yield math.dist(here, centres[end]) < _tunnel_reach(board, (name, end))
    for place in centres.keys() - {name}:
        reach = city_reach(sizes) if place in board.spec.cities else radius
        yield math.dist(here, centres[place]) < radius + reach
        pipes = (Footprint(here, centres[end], sizes.tunnel_width) for end in own if end != place)
        yield from (pipe.gap(Footprint.disc(centres[place], sizes.city / 2)) < 0 for pipe in pipes)
    for one, other in others:
        pipe = Footprint(centres[one], centres[other], sizes.tunnel_width)
        yield Footprint.disc(here, radius).gap(pipe) < 0
        for hub, far in ((one, other), (other, one)):
            turn = bearing(centres[hub], here) - bearing(centres[hub], centres[far])
            yield hub in own and abs((turn + 180) % 360 - 180) < _NARROWEST_FORK
