"""The most that a set of cities could be worth, so that the search may pass over the hopeless ones.

These are Lagrangian bounds: with budget bought and sold at a shadow price, each choice is made by itself.
"""

import numpy as np

from generator.games.underwater.model.board import Board
from generator.games.underwater.search.knapsack import Cities, members, tunnel_options
from generator.games.underwater.search.networks import Networks, NetworkWorth, tunnels_by_multiplier
from generator.games.underwater.search.prices import Integers, Options, Prices, Values

# Points for a resource left unspent. Any such rate gives a true bound; these give close ones.
_SHADOW_PRICES = np.array([0.0, 0.5, 0.8, 1.05, 1.3, 1.6, 2.2, 5.0])
_BROWN_BITS = 8  # of a sort key, for how many times a brown tile scores


def _relaxed(options: Options) -> Values:
    """The best option, by shadow price and then by set of rates."""
    best: Values = np.max([value - cost * _SHADOW_PRICES[:, None] for cost, value in options], axis=0)
    return best


class RelaxedCities:
    """What each city is worth at the shadow prices: connected, and not."""

    def __init__(self, cities: Cities) -> None:
        self.connected = np.array([_relaxed(options) for options in cities.connected])
        self.unconnected = np.array([_relaxed(options) for options in cities.unconnected])


class UpperBounds:
    """Networks that reach the same places and score as many brown tiles count as one, the best of them."""

    def __init__(
        self, board: Board, networks: Networks, worth: NetworkWorth, prices: Prices, budgets: Integers
    ) -> None:
        order = np.argsort(networks.reach << _BROWN_BITS | worth.browns)
        tunnels, reach, browns = networks.tunnels[order], networks.reach[order], worth.browns[order]
        firsts = np.flatnonzero(np.diff(reach << _BROWN_BITS | browns, prepend=-1))
        values, costs = worth.values[:, order], worth.costs[order]
        producing = [
            (np.bitwise_count(tunnels & mask), np.maximum(_relaxed(tunnel_options(times, prices)), 0))
            for times, mask in tunnels_by_multiplier(board).items()
        ]
        by_price = []
        for index, shadow_price in enumerate(_SHADOW_PRICES):
            net = values - shadow_price * costs
            for count, gain in producing:
                net += np.outer(gain[index], count)
            by_price.append(np.maximum.reduceat(net, firsts, axis=1))
        self.reach = reach[firsts]
        self._networks = np.array(by_price).transpose(2, 0, 1).copy()
        self._browns, self._city_points = browns[firsts], prices.brown_by("city", len(board.spec.cities))
        self._unspent = np.outer(_SHADOW_PRICES, budgets)[..., None]

    def of(self, rows: Integers, places: int, cities: RelaxedCities) -> Values:
        """By budget and set of rates: these cities with any of the networks at `rows` of `reach`."""
        built = members(places, len(cities.connected))
        unconnected = cities.unconnected[built]
        gains = (cities.connected[built] - unconnected).reshape(len(built), -1)
        reached = self.reach[rows, None] & (1 << np.array(built)) != 0
        totals = self._networks[rows]
        totals += (reached @ gains).reshape(totals.shape)
        totals += (self._browns[rows] * self._city_points[reached.sum(axis=1)])[:, None, None]
        by_price = totals.max(axis=0) + unconnected.sum(axis=0)
        bound: Values = (self._unspent + by_price[:, None]).min(axis=0)
        return bound
