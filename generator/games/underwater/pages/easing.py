"""A metropolis that was put too close to its neighbours, moved to the nearest spot with room for it."""

import math
from collections.abc import Iterator, Mapping
from itertools import product

from generator.core.geometry import Point
from generator.games.underwater.model.board import BoardFile
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.footprints import Footprint, bearing
from generator.games.underwater.pages.frame import city_reach, corner_radius, drawn_at, tunnel_reach

_GRID = [twentieths / 20 for twentieths in range(-10, 11)]
# Half a spacing at most: one that needs more was put there by a slip, which its author should hear of.
_MOVES = sorted(
    (move for move in product(_GRID, _GRID) if math.hypot(*move) <= 0.5), key=lambda move: math.hypot(*move)
)
_NARROWEST_FORK = 19  # degrees between two tunnels of a city


def eased(board: BoardFile, sizes: Sizes) -> dict[str, Point]:
    """The column and row of every place. Cities stay as they were drawn."""
    at = drawn_at(board)
    for name in board.metropolises:
        column, row = at[name]
        tries = (at | {name: (column + right, row + down)} for right, down in _MOVES)
        at = next((tried for tried in tries if not any(_cramps(name, board, tried, sizes))), at)
    return at


def _cramps(name: str, board: BoardFile, at: Mapping[str, Point], sizes: Sizes) -> Iterator[bool]:
    centres = {place: (x * sizes.across, y * sizes.down) for place, (x, y) in at.items()}
    here, radius = centres[name], corner_radius(sizes)
    own = [end for tunnel in board.tunnels if name in tunnel.between for end in tunnel.between if end != name]
    others = [tunnel.between for tunnel in board.tunnels if name not in tunnel.between]
    for end in own:
        yield math.dist(here, centres[end]) < tunnel_reach(board, (name, end), sizes)
    for place in centres.keys() - {name}:
        reach = city_reach(sizes) if place in board.cities else radius
        yield math.dist(here, centres[place]) < radius + reach
        pipes = (Footprint(here, centres[end], sizes.tunnel_width) for end in own if end != place)
        yield from (pipe.gap(Footprint.disc(centres[place], sizes.city / 2)) < 0 for pipe in pipes)
    for one, other in others:
        yield (
            Footprint.disc(here, radius).gap(Footprint(centres[one], centres[other], sizes.tunnel_width)) < 0
        )
        for hub, far in ((one, other), (other, one)):
            turn = bearing(centres[hub], here) - bearing(centres[hub], centres[far])
            yield hub in own and abs((turn + 180) % 360 - 180) < _NARROWEST_FORK
