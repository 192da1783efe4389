"""The search itself: each set of cities, with each network of tunnels, and the rest of the budget
shared out among buildings and upgrades by dynamic programming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.games.underwater.model.board import Board, Zone
from generator.games.underwater.search.ceilings import Ceilings
from generator.games.underwater.search.cities import Cities, site_numbers, zones_within
from generator.games.underwater.search.figures import network_figures, tunnels_by_multiplier
from generator.games.underwater.search.networks import Ways, place_bits, ways_to_build
from generator.games.underwater.search.options import combined, tunnel_options
from generator.games.underwater.search.prices import Integers, Prices, Values

_MOST_WIDE_ZONES = 5
# Work is counted, not timed, so that a verdict is the same on every machine. This much takes a few seconds.
_MOST_WORK = 8_000_000
_WORK_OF_A_TABLE = 100  # one network being 1


@dataclass(frozen=True)
class Best:
    values: Values  # by budget, then by set of rates
    exact: bool  # if not, each value is that of a legal build-out, and a better one may exist


def best_values(board: Board, prices: Prices, budgets: Sequence[int], patience: float = 1) -> Best:
    ways = ways_to_build(board)
    search = _Search(board, ways, prices, np.array(budgets), patience * _MOST_WORK)
    wide = zones_within(board, None)
    # A zone that spans cities or tunnels is either aimed at, its sites being compulsory, or ignored.
    few = len(wide) <= _MOST_WIDE_ZONES
    for size in range(len(wide) + 1) if few else (0, 1, len(wide)):
        for zones in combinations(wide, size):
            if search.work_left > 0:
                search.complete(zones)
    return Best(search.best.round(9), few and ways.exact and search.work_left > 0)


class _Search:
    def __init__(self, board: Board, ways: Ways, prices: Prices, budgets: Integers, work: float) -> None:
        self.board, self.ways, self.prices, self.budgets = board, ways, prices, budgets
        self.best = np.full((len(budgets), prices.count), -np.inf)
        self.work_left = work
        self.bits = place_bits(board)
        self.costs, self.values, self.browns = figures = network_figures(board, ways, prices)
        self.ceilings = Ceilings(board, ways, figures, prices, budgets)
        self.alike = tunnels_by_multiplier(board)
        self.upgrades = [tunnel_options(multiplier, prices) for multiplier in self.alike]
        self.city_points = prices.brown_by("city", len(board.spec.cities))
        self.through = sum(self.bits[name] for name in board.spec.metropolises)

    def complete(self, zones: Sequence[Zone]) -> None:
        """Raise `best` by the build-outs that complete all of these zones."""
        sites = [site for zone in zones for site in self.board.zone_sites(zone)]
        needed = sum({self.bits[site.city] for site in sites if site.city})
        tunnels = sum({1 << number for number in site_numbers(sites, "tunnel")})
        allowed = (self.ways.tunnels & tunnels == tunnels) & (self.costs <= self.budgets.max())
        cities = Cities(self.board, sites, self.prices, int(self.budgets.max()))
        reward = sum(self.prices.of(zone.reward) for zone in zones)
        best = self.best - reward
        settlements = [places for places in self.ways.settlements if places & needed == needed]
        for places, reached in self._hopeful(settlements, cities, best):
            networks = np.flatnonzero(allowed & (self.ways.reach & places == reached))
            if len(networks):
                table = cities.table(places & ~self.through, reached & ~self.through)
                np.maximum(best, self._connected(cities.names(reached), table, networks), out=best)
            if self.work_left <= 0:
                break
        self.best = best + reward

    def _hopeful(self, settlements: Sequence[int], cities: Cities, best: Values) -> Iterator[tuple[int, int]]:
        """Sets of cities, and those of them that tunnels reach, which may beat `best` as it then stands."""
        reach = self.ceilings.reach

        def ceiling(places: int, fitting: NDArray[np.bool]) -> Values:
            self.work_left -= int(fitting.sum()) + _WORK_OF_A_TABLE
            return self.ceilings.of(np.flatnonzero(fitting), *cities.rented(places))

        whole = {places: ceiling(places, reach & places == places) for places in settlements}
        top = np.max(list(whole.values()), axis=0, initial=-np.inf)
        # The start alone comes first: it fits every budget, should the search have to give up.
        for places in sorted(whole, key=lambda places: (places.bit_count() > 1, (top - whole[places]).min())):
            if (whole[places] > best).any():
                yield places, places
        # A city may also stand unconnected, for its bonus or as a stepping stone. That seldom pays.
        for places in settlements:
            partly = (reach & places != places) & (~reach & places & self.through == 0)
            if partly.any() and (ceiling(places, partly) > best).any():
                for reached in sorted(set((reach[partly] & places).tolist())):
                    if (ceiling(places, reach & places == reached) > best).any():
                        yield places, reached

    def _connected(self, cities: tuple[str, ...], table: Values, networks: Integers) -> Values:
        """The best of these networks for these cities, whose own best values by budget are `table`."""
        # Networks of one cost, with as many producing tunnels, leave the same choices: keep the best of them.
        producing = [np.bitwise_count(self.ways.tunnels[networks] & mask) for mask in self._beside(cities)]
        keys = self.costs[networks]
        for counts in producing:
            keys = keys << 6 | counts
        order = np.argsort(keys)
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        chosen = networks[order]
        values = self.values[:, chosen] + self.browns[chosen] * self.city_points[len(cities)]
        values = np.maximum.reduceat(values, firsts, axis=1).T

        profiles = (
            [tuple(row) for row in np.array(producing).T[order[firsts]].tolist()] if producing else [()]
        )
        tables = {(0,) * len(producing): table}
        upgraded = np.array([self._upgraded(profile, tables) for profile in dict.fromkeys(profiles)])
        self.work_left -= len(networks) + _WORK_OF_A_TABLE * len(tables)
        rows = {profile: row for row, profile in enumerate(dict.fromkeys(profiles))}
        left = self.budgets - self.costs[chosen[firsts], None]
        totals = upgraded[np.array([rows[profile] for profile in profiles])[:, None], np.maximum(left, 0)]
        totals[left < 0] = -np.inf
        best: Values = (totals + values[:, None]).max(axis=0)
        return best

    def _beside(self, cities: tuple[str, ...]) -> list[int]:
        """For each multiplier, the tunnels that would produce."""
        tunnels = enumerate(self.board.spec.tunnels)
        beside = sum(1 << index for index, tunnel in tunnels if not set(tunnel.between).isdisjoint(cities))
        return [mask & beside for mask in self.alike.values()]

    def _upgraded(self, profile: tuple[int, ...], tables: dict[tuple[int, ...], Values]) -> Values:
        """The cities' table, with so many producing tunnels of each multiplier."""
        if profile not in tables:
            index = next(index for index, count in enumerate(profile) if count)
            fewer = (*profile[:index], profile[index] - 1, *profile[index + 1 :])
            tables[profile] = combined(self._upgraded(fewer, tables), self.upgrades[index])
        return tables[profile]
