"""The search itself: each set of cities, with each network of tunnels, and the rest of the budget
shared out among buildings and upgrades by dynamic programming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.games.underwater.model.board import Board, Zone
from generator.games.underwater.search.knapsack import (
    Cities,
    combined,
    members,
    site_numbers,
    tunnel_options,
    zones_within,
)
from generator.games.underwater.search.networks import (
    Networks,
    NetworkWorth,
    enumerate_networks,
    network_worth,
    place_bits,
    tunnel_mask,
    tunnels_by_multiplier,
)
from generator.games.underwater.search.prices import Integers, Options, Prices, Values

_MOST_WIDE_ZONES = 5  # each doubles the search
# Work is counted, not timed, so that a verdict is the same on every machine. This much takes a few seconds.
MOST_WORK = 8_000_000
_WORK_OF_A_TABLE = 100  # one network being 1
_COUNT_BITS = 6  # of a sort key, for a number of tunnels
# Points for a resource left unspent. Any such rate gives a true bound; these give close ones.
_SHADOW_PRICES = np.array([0.0, 0.5, 0.8, 1.05, 1.3, 1.6, 2.2, 5.0])
_BROWN_BITS = 8  # of a sort key, for how many times a brown tile scores


@dataclass(frozen=True)
class BestValues:
    values: Values  # by budget, then by set of rates
    exact: bool  # if not, each value is that of a legal build-out, and a better one may exist

    @property
    def usual(self) -> list[float]:
        """By budget, at the first set of rates."""
        return list(self.values[:, 0].tolist())


def best_values(
    board: Board, prices: Prices, budgets: Sequence[int], work_limit: float = MOST_WORK
) -> BestValues:
    networks = enumerate_networks(board)
    search = _Search(board, networks, prices, np.array(budgets), work_limit)
    wide = zones_within(board, None)
    # A zone that spans cities or tunnels is either aimed at, its sites being compulsory, or ignored.
    few = len(wide) <= _MOST_WIDE_ZONES
    sizes = range(len(wide) + 1) if few else (0, 1, len(wide))
    for size in sizes:
        for zones in combinations(wide, size):
            if search.work_left > 0:
                search.complete(zones)
    return BestValues(search.best.round(9), few and networks.exact and search.work_left > 0)


class _Search:
    def __init__(
        self, board: Board, networks: Networks, prices: Prices, budgets: Integers, work: float
    ) -> None:
        self.board, self.networks, self.prices, self.budgets = board, networks, prices, budgets
        self.best = np.full((len(budgets), prices.count), -np.inf)
        self.work_left = work
        self.bits = place_bits(board)
        worth = network_worth(board, networks, prices)
        self.costs, self.values, self.browns = worth
        self.bounds = UpperBounds(board, networks, worth, prices, budgets)
        self.alike = tunnels_by_multiplier(board)
        self.upgrades = [tunnel_options(multiplier, prices) for multiplier in self.alike]
        self.city_points = prices.brown_by("city", len(board.spec.cities))
        self.through = sum(self.bits[name] for name in board.spec.metropolises)

    def complete(self, zones: Sequence[Zone]) -> None:
        """Raise `best` by the build-outs that complete all of these zones."""
        sites = [site for zone in zones for site in self.board.zone_sites(zone)]
        needed = sum({self.bits[site.city] for site in sites if site.city})
        tunnels = sum({1 << number for number in site_numbers(sites, "tunnel")})
        allowed = (self.networks.tunnels & tunnels == tunnels) & (self.costs <= self.budgets.max())
        cities = Cities(self.board, sites, self.prices, int(self.budgets.max()))
        reward = sum(self.prices.of(zone.reward) for zone in zones)
        best = self.best - reward
        city_sets = [places for places in self.networks.city_sets if places & needed == needed]
        for places, reached in self._candidates(city_sets, cities, best):
            rows = np.flatnonzero(allowed & (self.networks.reach & places == reached))
            if len(rows):
                table = cities.table(places & ~self.through, reached & ~self.through)
                np.maximum(best, self._connected(cities.names(reached), table, rows), out=best)
            if self.work_left <= 0:
                break
        self.best = best + reward

    def _candidates(self, city_sets: list[int], cities: Cities, best: Values) -> Iterator[tuple[int, int]]:
        """Sets of cities, and those of them that tunnels reach, which may beat `best` as it then stands."""
        reach = self.bounds.reach
        connected = np.array([_relaxed(options) for options in cities.connected])
        unconnected = np.array([_relaxed(options) for options in cities.unconnected])

        def bound(places: int, fitting: NDArray[np.bool]) -> Values:
            self.work_left -= int(fitting.sum()) + _WORK_OF_A_TABLE
            return self.bounds.of(np.flatnonzero(fitting), places, connected, unconnected)

        whole = {places: bound(places, reach & places == places) for places in city_sets}
        top = np.max(list(whole.values()), axis=0, initial=-np.inf)
        # The start alone comes first: it fits every budget, should the search have to give up.
        by_promise = sorted(whole, key=lambda places: (top - whole[places]).min())
        for places in sorted(by_promise, key=lambda places: places.bit_count() > 1):
            if (whole[places] > best).any():
                yield places, places
        # A city may also stand unconnected, for its bonus or as a stepping stone. That seldom pays.
        for places in city_sets:
            passes_through = reach & places & self.through == places & self.through
            partly = passes_through & (reach & places != places)
            if partly.any() and (bound(places, partly) > best).any():
                for reached in sorted(set((reach[partly] & places).tolist())):
                    if (bound(places, reach & places == reached) > best).any():
                        yield places, reached

    def _connected(self, cities: tuple[str, ...], table: Values, rows: Integers) -> Values:
        """The best of the networks at `rows` for these cities, whose own values by budget are `table`."""
        # Networks of one cost, with as many producing tunnels, leave the same choices: keep the best of them.
        producing = [np.bitwise_count(self.networks.tunnels[rows] & mask) for mask in self._beside(cities)]
        keys = self.costs[rows]
        for counts in producing:
            keys = keys << _COUNT_BITS | counts
        order = np.argsort(keys)
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        chosen = rows[order]
        values = self.values[:, chosen] + self.browns[chosen] * self.city_points[len(cities)]
        values = np.maximum.reduceat(values, firsts, axis=1).T

        # A profile is the number of producing tunnels of each multiplier.
        profiles: list[tuple[int, ...]] = [()]
        if producing:
            profiles = list(zip(*(counts[order[firsts]].tolist() for counts in producing), strict=True))
        tables = {(0,) * len(producing): table}
        upgraded = np.array([self._upgraded(profile, tables) for profile in dict.fromkeys(profiles)])
        self.work_left -= len(rows) + _WORK_OF_A_TABLE * len(tables)
        numbers = {profile: number for number, profile in enumerate(dict.fromkeys(profiles))}
        table_of = np.array([numbers[profile] for profile in profiles])
        left = self.budgets - self.costs[chosen[firsts], None]
        totals = upgraded[table_of[:, None], np.maximum(left, 0)]
        totals[left < 0] = -np.inf
        best: Values = (totals + values[:, None]).max(axis=0)
        return best

    def _beside(self, cities: tuple[str, ...]) -> list[int]:
        """For each multiplier, the tunnels that would produce."""
        beside = tunnel_mask(self.board, lambda tunnel: not set(tunnel.between).isdisjoint(cities))
        return [mask & beside for mask in self.alike.values()]

    def _upgraded(self, profile: tuple[int, ...], tables: dict[tuple[int, ...], Values]) -> Values:
        """The cities' table, with so many producing tunnels of each multiplier."""
        if profile not in tables:
            index = next(index for index, count in enumerate(profile) if count)
            fewer = (*profile[:index], profile[index] - 1, *profile[index + 1 :])
            tables[profile] = combined(self._upgraded(fewer, tables), self.upgrades[index])
        return tables[profile]


def _relaxed(options: Options) -> Values:
    """The best option, by shadow price and then by set of rates."""
    best: Values = np.max([value - cost * _SHADOW_PRICES[:, None] for cost, value in options], axis=0)
    return best


class UpperBounds:
    """The most that a set of cities could be worth, so that the search may pass over the hopeless ones.

    These are Lagrangian bounds: with budget bought and sold at a shadow price, each choice is made by itself.
    Networks that reach the same places and score as many brown tiles count as one, the best of them.
    """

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

    def of(self, rows: Integers, places: int, connected: Values, unconnected: Values) -> Values:
        """By budget and set of rates: any of the networks at `rows` of `reach`, with the cities at `places`.

        Each city's worth, `connected` and not, is at the shadow prices.
        """
        built = members(places, len(connected))
        gains = (connected[built] - unconnected[built]).reshape(len(built), -1)
        reached = self.reach[rows, None] & (1 << np.array(built)) != 0
        totals = self._networks[rows]
        totals += (reached @ gains).reshape(totals.shape)
        totals += (self._browns[rows] * self._city_points[reached.sum(axis=1)])[:, None, None]
        by_price = totals.max(axis=0) + unconnected[built].sum(axis=0)
        bound: Values = (self._unspent + by_price[:, None]).min(axis=0)
        return bound
