"""What each network of tunnels costs and is worth."""

from typing import NamedTuple

import numpy as np

from generator.games.underwater.model.board import Board
from generator.games.underwater.search.networks import Ways
from generator.games.underwater.search.prices import Integers, Prices, Values


class Figures(NamedTuple):
    costs: Integers
    values: Values  # by set of rates, then by network; without what depends on the cities
    browns: Integers  # how many times a brown tile scores


def network_figures(board: Board, ways: Ways, prices: Prices) -> Figures:
    tunnels, count = board.spec.tunnels, len(ways.tunnels)
    costs, browns, connected = (np.zeros(count, np.int64) for _ in range(3))
    values = np.zeros((prices.count, count))
    for index, tunnel in enumerate(tunnels):
        built = ways.tunnels >> index & 1
        cost, value = prices.building_on(tunnel, prices.structures["tunnel"].cost)
        costs += cost * built
        values += np.outer(value, built)
    for name, space in board.spec.metropolises.items():
        own = sum(1 << index for index, tunnel in enumerate(tunnels) if name in tunnel.between)
        joined = np.bitwise_count(ways.tunnels & own) >= space.tunnels_needed
        connected += joined
        if space.colour == "brown":
            browns += joined * (1 + space.doubled)
        else:
            values += np.outer(prices.blue[space.doubled], joined)
    points = prices.brown_by("tunnel", len(tunnels))[np.bitwise_count(ways.tunnels)] + prices.brown_otherwise
    points += prices.brown_by("metropolis", len(board.spec.metropolises))[connected]
    return Figures(costs, values + browns * points, browns)


def tunnels_by_multiplier(board: Board) -> dict[int, int]:
    masks: dict[int, int] = {}
    for index, tunnel in enumerate(board.spec.tunnels):
        masks[tunnel.multiplier] = masks.get(tunnel.multiplier, 0) | 1 << index
    return masks
