"""Every legal network of tunnels and every legal set of cities, as bit masks."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from generator.games.underwater.model.board import Board
from generator.games.underwater.search.prices import Integers

# Past any of these the search would take more than a few seconds, so it keeps to the tunnels near the start.
_MOST_NETWORKS = 200_000
_MOST_SETTLEMENTS = 1_000
_MOST_PAIRS = 50_000_000
_FEWER_TUNNELS = (17, 14, 11, 8)


@dataclass(frozen=True)
class Ways:
    tunnels: Integers  # for each network, the tunnels in it
    reach: Integers  # and the places that they touch
    settlements: tuple[int, ...]  # cities, with the metropolises through which they adjoin
    exact: bool


def place_bits(board: Board) -> dict[str, int]:
    return {name: 1 << index for index, name in enumerate([*board.spec.cities, *board.spec.metropolises])}


def ways_to_build(board: Board) -> Ways:
    bits = place_bits(board)
    ends = tuple(bits[tunnel.between[0]] | bits[tunnel.between[1]] for tunnel in board.spec.tunnels)
    return _ways(
        ends, tuple(board.tunnels_from_start), bits[board.start], sum(bits[name] for name in board.passable)
    )


@lru_cache(maxsize=8)
def _ways(ends: tuple[int, ...], nearest: tuple[int, ...], start: int, passable: int) -> Ways:
    for most in (len(nearest), *_FEWER_TUNNELS):
        kept = {index: ends[index] for index in nearest[:most]}
        settlements = _settlements(list(kept.values()), start, passable)
        if len(settlements) > _MOST_SETTLEMENTS:
            continue
        if networks := _networks(kept, start, passable, min(_MOST_NETWORKS, _MOST_PAIRS // len(settlements))):
            return Ways(*networks, settlements, exact=len(kept) == len(nearest))
    raise AssertionError("eight tunnels are always few enough")


def _settlements(ends: list[int], start: int, passable: int) -> tuple[int, ...]:
    """A new city lies one tunnel site from an existing one. Stops early once there are too many."""
    links = [both for both in ends if both & passable == both]
    found, layer = [start], {start}
    while layer and len(found) <= _MOST_SETTLEMENTS:
        layer = {places | link for places in layer for link in links if places & link not in (0, link)}
        found += sorted(layer)
    return tuple(found)


def _networks(ends: dict[int, int], start: int, passable: int, most: int) -> tuple[Integers, Integers] | None:
    """Tunnels trace back to the start, and may pass empty city sites. None if there are too many."""
    tunnels, reach = np.zeros(1, np.int64), np.array([start], np.int64)
    layers = [(tunnels, reach)]
    while ends and len(tunnels):
        grown, reached = [], []
        for index, both in ends.items():
            may_build = (tunnels & (1 << index) == 0) & (reach & (both & passable) != 0)
            grown.append(tunnels[may_build] | 1 << index)
            reached.append(reach[may_build] | both)
        tunnels, first = np.unique(np.concatenate(grown), return_index=True)
        reach = np.concatenate(reached)[first]
        layers.append((tunnels, reach))
        if sum(len(layer) for layer, _ in layers) > most:
            return None
    return np.concatenate([layer for layer, _ in layers]), np.concatenate([layer for _, layer in layers])
