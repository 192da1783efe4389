"""The most that a set of cities could be worth, so that the search may pass over the hopeless ones.

These are Lagrangian bounds: once budget may be bought and sold at a rent, each choice is made by itself.
"""

from collections.abc import Sequence

import numpy as np

from generator.games.underwater.model.board import Board
from generator.games.underwater.search.figures import Figures, tunnels_by_multiplier
from generator.games.underwater.search.networks import Ways
from generator.games.underwater.search.options import tunnel_options
from generator.games.underwater.search.prices import Integers, Options, Prices, Values

# Points for a resource left unspent. Any such rate gives a true ceiling; these give close ones.
_RENTS = np.array([0.0, 0.5, 0.8, 1.05, 1.3, 1.6, 2.2, 5.0])


def at_rents(options: Options) -> Values:
    """The best option, by rent and then by set of rates."""
    best: Values = np.max([value - cost * _RENTS[:, None] for cost, value in options], axis=0)
    return best


class Ceilings:
    """Networks that reach the same places and score as many brown tiles count as one, the best of them."""

    def __init__(self, board: Board, ways: Ways, figures: Figures, prices: Prices, budgets: Integers) -> None:
        order = np.argsort(ways.reach << 8 | figures.browns)
        tunnels, reach, browns = ways.tunnels[order], ways.reach[order], figures.browns[order]
        firsts = np.flatnonzero(np.diff(reach << 8 | browns, prepend=-1))
        values, costs = figures.values[:, order], figures.costs[order]
        producing = [
            (np.bitwise_count(tunnels & mask), np.maximum(at_rents(tunnel_options(times, prices)), 0))
            for times, mask in tunnels_by_multiplier(board).items()
        ]
        by_rent = []
        for index, rent in enumerate(_RENTS):
            net = sum((np.outer(gain[index], count) for count, gain in producing), values - rent * costs)
            by_rent.append(np.maximum.reduceat(net, firsts, axis=1))
        self.reach = reach[firsts]
        self._networks = np.array(by_rent).transpose(2, 0, 1).copy()
        self._browns, self._city_points = browns[firsts], prices.brown_by("city", len(board.spec.cities))
        self._unspent = np.outer(_RENTS, budgets)[..., None]

    def of(self, rows: Integers, cities: Sequence[int], joined: Values, apart: Values) -> Values:
        """By budget and set of rates: these cities with any of the networks at `rows` of `reach`.

        `joined` and `apart` hold what each city is worth at the rents, connected and not.
        """
        reached = self.reach[rows, None] & np.array(cities) != 0
        totals = self._networks[rows]
        totals += (reached @ (joined - apart).reshape(len(cities), -1)).reshape(totals.shape)
        totals += (self._browns[rows] * self._city_points[reached.sum(axis=1)])[:, None, None]
        ceiling: Values = (self._unspent + (totals.max(axis=0) + apart.sum(axis=0))[:, None]).min(axis=0)
        return ceiling
