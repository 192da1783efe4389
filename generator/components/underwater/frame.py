"""From a board's columns and rows to millimetres."""

import math
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.games.underwater.board import BoardFile
from generator.games.underwater.sizes import Sizes

EDGE = 4.0  # kept free inside the cut
SITE_GAP = 2.0  # between a city and its building sites
_LEAST_SQUEEZE = 0.85  # of the usual spacing
_MOST_WIDENING = 1.17  # into room that the board has to spare
_MOST_GROWTH = 1.6  # of a board that states no size, and of its spacing


class Frame(NamedTuple):
    box: Box
    centres: dict[str, Point]  # of cities and metropolis spaces


def corner_radius(sizes: Sizes) -> float:
    """From the middle of a metropolis to a corner."""
    return sizes.metropolis / math.sqrt(3)


def frame(board: BoardFile, sizes: Sizes) -> Frame:
    """The places, centred on the board and drawn closer if they must be.

    Where that is not enough, a board of no stated size grows.
    """
    at = {name: place.at for places in (board.cities, board.metropolises) for name, place in places.items()}
    city_reach = sizes.city / 2 + SITE_GAP + sizes.building + 3
    reach = {name: city_reach if name in board.cities else corner_radius(sizes) + 2 for name in at}
    lengths = [sizes.board_width, sizes.board_height]
    spans = [[(at[name][axis], reach[name] + EDGE) for name in at] for axis in (0, 1)]
    steps = [_step(*axis) for axis in zip(spans, lengths, (sizes.across, sizes.down), strict=True)]
    if _stretch_for_tunnels(board, at, steps, sizes) > 1:
        steps[0] = max(steps[0], _step(spans[0], lengths[0], sizes.across * _MOST_WIDENING))
    stretch = min(_MOST_GROWTH, _stretch_for_tunnels(board, at, steps, sizes))
    offsets = []
    for axis, key in enumerate(("board_width", "board_height")):
        fixed = key in sizes.model_fields_set
        steps[axis] *= 1 if fixed else stretch
        low, high = _extent(spans[axis], steps[axis])
        if not fixed:
            lengths[axis] = max(lengths[axis], min(math.ceil(high - low), lengths[axis] * _MOST_GROWTH))
        # One stray place must not push all the others off the board, or it could not be named.
        middle = sorted(place for place, _ in spans[axis])[len(at) // 2] * steps[axis]
        fits = high - low <= lengths[axis] * 1.1
        offsets.append(lengths[axis] / 2 - ((low + high) / 2 if fits else middle))
    centres = {name: (x * steps[0] + offsets[0], y * steps[1] + offsets[1]) for name, (x, y) in at.items()}
    return Frame(Box(0, 0, *lengths), centres)


def _extent(span: list[tuple[float, float]], step: float) -> tuple[float, float]:
    return min(at * step - reach for at, reach in span), max(at * step + reach for at, reach in span)


def _step(span: list[tuple[float, float]], length: float, usual: float) -> float:
    fitting = [
        (length - reach - other_reach) / (at - other)
        for at, reach in span
        for other, other_reach in span
        if at > other
    ]
    return max(usual * _LEAST_SQUEEZE, min([usual, *fitting]))


def _stretch_for_tunnels(board: BoardFile, at: dict[str, Point], steps: list[float], sizes: Sizes) -> float:
    """By how much the spacing must widen for every tunnel site to fit between its ends."""
    stretch = 1.0
    for tunnel in board.tunnels:
        (ax, ay), (bx, by) = (at[end] for end in tunnel.between)
        ends = sum(sizes.city / 2 if end in board.cities else corner_radius(sizes) for end in tunnel.between)
        length = math.hypot((ax - bx) * steps[0], (ay - by) * steps[1])
        stretch = max(stretch, (ends + sizes.tunnel_length + 0.5) / max(length, 1))
    return stretch
