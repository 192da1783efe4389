"""The search itself: each set of cities, with each network that connects it, and the rest of the budget
shared out among buildings and upgrades by dynamic programming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from generator.games.underwater.board import Board, Site, Zone
from generator.games.underwater.search.networks import Ways, place_bits, ways_to_build
from generator.games.underwater.search.options import (
    LocalZone,
    Options,
    city_options,
    combined,
    tunnel_options,
)
from generator.games.underwater.search.prices import Integers, Prices, Values

_MOST_WIDE_ZONES = 5


@dataclass(frozen=True)
class Best:
    values: Values  # by budget, then by set of rates
    exact: bool  # if not, each value is that of a legal build-out, and a better one may exist


def best_values(board: Board, prices: Prices, budgets: Sequence[int]) -> Best:
    ways = ways_to_build(board)
    search = _Search(board, ways, prices, np.array(budgets))
    wide = [zone for zone in _real_zones(board) if _city_of(board, zone) is None]
    # A zone that spans cities or tunnels is either aimed at, its sites being compulsory, or ignored.
    exact = len(wide) <= _MOST_WIDE_ZONES
    sizes = range(len(wide) + 1) if exact else (0, 1, len(wide))
    found = [search.completing(zones) for size in sizes for zones in combinations(wide, size)]
    return Best(np.max(found, axis=0).round(9), exact and ways.exact)


def _real_zones(board: Board) -> Iterator[Zone]:
    return (zone for zone in board.spec.zones if len(board.zone_sites(zone)) == len(zone.sites))


def _city_of(board: Board, zone: Zone) -> str | None:
    cities = {site.city for site in board.zone_sites(zone)}
    return cities.pop() if len(cities) == 1 else None


def _numbers(sites: Sequence[Site], sort: str, city: str | None = None) -> list[int]:
    return [int(site.keys[-1]) for site in sites if site.sort == sort and site.city == city]


class _Search:
    def __init__(self, board: Board, ways: Ways, prices: Prices, budgets: Integers) -> None:
        self.board, self.ways, self.prices, self.budgets = board, ways, prices, budgets
        self.bits = place_bits(board)
        self.costs, self.values, self.browns = _network_figures(board, ways, prices)
        self.most = int(budgets.max())
        multipliers = {tunnel.multiplier for tunnel in board.spec.tunnels}
        self.upgrades = {multiplier: tunnel_options(multiplier, prices) for multiplier in sorted(multipliers)}
        self.city_points = [prices.brown("city", count) for count in range(len(board.spec.cities) + 1)]

    def completing(self, zones: Sequence[Zone]) -> Values:
        """The best build-outs that complete all of these zones."""
        sites = [site for zone in zones for site in self.board.zone_sites(zone)]
        cities = sum({self.bits[site.city] for site in sites if site.city})
        tunnels = sum({1 << number for number in _numbers(sites, "tunnel")})
        allowed = (self.ways.tunnels & tunnels == tunnels) & (self.costs <= self.most)
        options = {name: self._city_options(name, sites) for name in self.board.spec.cities}

        @cache
        def developed(names: tuple[str, ...]) -> Values:
            if not names:
                return np.zeros((self.most + 1, self.prices.count))
            return combined(developed(names[:-1]), options[names[-1]])

        best = np.full((len(self.budgets), self.prices.count), -np.inf)
        for places in self.ways.settlements:
            if places & cities == cities:
                names = tuple(name for name in self.board.spec.cities if self.bits[name] & places)
                networks = np.flatnonzero(allowed & (self.ways.reach & places == places))
                if len(networks):
                    np.maximum(best, self._connected(names, developed(names), networks), out=best)
        developed.cache_clear()
        return best + sum(self.prices.of(zone.reward) for zone in zones)

    def _city_options(self, name: str, compulsory: Sequence[Site]) -> Options:
        zones: list[LocalZone] = [
            (tuple(_numbers(self.board.zone_sites(zone), "building", name)), zone.reward)
            for zone in _real_zones(self.board)
            if _city_of(self.board, zone) == name
        ]
        forced = frozenset(_numbers(compulsory, "building", name))
        return city_options(self.board.spec.cities[name], zones, forced, self.prices)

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
        values = self.values[:, chosen]
        values += np.outer(self.prices.point, self.browns[chosen] * self.city_points[len(cities)])
        values = np.maximum.reduceat(values, firsts, axis=1).T

        profiles = (
            [tuple(row) for row in np.array(producing).T[order[firsts]].tolist()] if producing else [()]
        )
        tables = {(0,) * len(producing): table}
        upgraded = np.array([self._upgraded(profile, tables) for profile in dict.fromkeys(profiles)])
        rows = {profile: row for row, profile in enumerate(dict.fromkeys(profiles))}
        left = self.budgets - self.costs[chosen[firsts], None]
        totals = upgraded[np.array([rows[profile] for profile in profiles])[:, None], np.maximum(left, 0)]
        totals[left < 0] = -np.inf
        best: Values = (totals + values[:, None]).max(axis=0)
        return best

    def _beside(self, cities: tuple[str, ...]) -> list[int]:
        """For each multiplier, the tunnels that would produce."""
        masks = dict.fromkeys(self.upgrades, 0)
        for index, tunnel in enumerate(self.board.spec.tunnels):
            if tunnel.between[0] in cities or tunnel.between[1] in cities:
                masks[tunnel.multiplier] |= 1 << index
        return list(masks.values())

    def _upgraded(self, profile: tuple[int, ...], tables: dict[tuple[int, ...], Values]) -> Values:
        """The cities' table, with so many producing tunnels of each multiplier."""
        if profile not in tables:
            index = next(index for index, count in enumerate(profile) if count)
            fewer = (*profile[:index], profile[index] - 1, *profile[index + 1 :])
            tables[profile] = combined(self._upgraded(fewer, tables), list(self.upgrades.values())[index])
        return tables[profile]


def _network_figures(board: Board, ways: Ways, prices: Prices) -> tuple[Integers, Values, Integers]:
    """For each network: its cost, its values apart from the cities, and how often it scores a brown tile."""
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
    by_tunnels = np.array([prices.brown("tunnel", n) for n in range(len(tunnels) + 1)])
    by_metropolises = np.array(
        [prices.brown("metropolis", n) for n in range(len(board.spec.metropolises) + 1)]
    )
    points = prices.brown(None) + by_tunnels[np.bitwise_count(ways.tunnels)] + by_metropolises[connected]
    return costs, values + np.outer(prices.point, browns * points), browns
