"""The ways to develop a city or a tunnel, and the best way to share a budget among several.

That is a multiple-choice knapsack: of each one's options, exactly one is taken.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

import numpy as np

from generator.games.underwater.model.board import Board, City, Marks, Site, Zone
from generator.games.underwater.model.effects import Amounts
from generator.games.underwater.model.pieces import BUILDINGS
from generator.games.underwater.model.rates import budget_spent
from generator.games.underwater.search.prices import Integers, Options, Prices, Values

# A zone within one city: the numbers of its building sites, from 0, and its reward.
LocalZone = tuple[tuple[int, ...], Amounts]

# A site is empty (0), holds a plain building (1 to 3) or an upgraded one (4 to 6).
_STATES = 1 + 2 * len(BUILDINGS)
_MARKS = tuple(Marks.model_fields)


def combined(table: Values, options: Options) -> Values:
    """`table[budget]` is the best value within a budget. The same, with one of the options taken too."""
    best = np.full_like(table, -np.inf)
    for cost, value in options:
        if cost < len(table):
            np.maximum(best[cost:], table[: len(table) - cost] + value, out=best[cost:])
    return best


def tunnel_options(multiplier: int, prices: Prices) -> Options:
    """What a built tunnel beside a city produces, plain or upgraded."""
    tunnel, upgrade = prices.structures["tunnel"], prices.base_game.upgrade
    plain = multiplier * prices.produced(tunnel.produces)
    upgraded = plain + multiplier * prices.produced(tunnel.upgraded) - prices.of(upgrade)
    return [(0, plain), (budget_spent(upgrade), upgraded)]


def _city_options(board: Board, name: str, compulsory: Sequence[Site], prices: Prices) -> Options:
    """A city with its buildings. Those of its sites that are `compulsory` must be built on."""
    city, forced = board.spec.cities[name], frozenset(site_numbers(compulsory, "building", name))
    zones = [
        (tuple(site_numbers(board.zone_sites(zone), "building", name)), zone.reward)
        for zone in zones_within(board, name)
    ]
    # The order of the sites matters only to zones.
    marks = [_key(site) for site in city.sites]
    sites = repr((marks, zones, sorted(forced)) if zones or forced else sorted(marks))
    filled = _remembered(prices, sites, lambda: _best_by_cost(*_buildings(city.sites, zones, forced, prices)))

    def under_domes() -> Options:
        domes = _domes(city, prices)
        ways = [(dome + cost, worth + value) for dome, worth in domes for cost, value in filled]
        return _best_by_cost(*map(np.array, zip(*ways, strict=True)))

    return _remembered(prices, f"{sites} {_key(city)} {city.start}", under_domes)


def _key(marks: Marks) -> str:
    return repr([getattr(marks, name) for name in _MARKS])


def _remembered(prices: Prices, key: str, find: Callable[[], Options]) -> Options:
    if key not in prices.options:
        prices.options[key] = find()
    return prices.options[key]


def _domes(city: City, prices: Prices) -> Options:
    feeding = prices.produced(prices.base_game.feeding)
    if city.start:
        _, value = prices.building_on(city, {})
        return [(0, value - feeding)]  # its marks count, though it costs no budget
    domes = []
    for dome in (prices.structures["city"], prices.structures["symbiotic-city"]):
        cost, value = prices.building_on(city, dome.cost)
        domes.append((cost, value + city.multiplier * prices.produced(dome.produces) - feeding))
    return domes


def _buildings(
    sites: Sequence[Marks], zones: Sequence[LocalZone], forced: frozenset[int], prices: Prices
) -> tuple[Integers, Values]:
    """The cost and value of every way to fill the sites."""
    allowed = [range(1 if index in forced else 0, _STATES) for index in range(len(sites))]
    ways = list(product(*allowed))
    states = np.array(ways, np.int64).reshape(len(ways), len(sites))
    costs, values = np.zeros(len(ways), np.int64), np.zeros((len(ways), prices.count))
    for column, marks in zip(states.T, sites, strict=True):
        own = _remembered(prices, _key(marks), partial(_site_states, marks, prices))
        site_costs, site_values = zip(*own, strict=True)
        costs += np.array(site_costs)[column]
        values += np.array(site_values)[column]
    kinds = np.zeros(len(ways), np.int64)
    for state, building in enumerate(BUILDINGS, 1):
        upgraded = (states == state + len(BUILDINGS)).sum(axis=1)
        kinds[(upgraded > 0) | (states == state).any(axis=1)] += 1
        values += np.outer(upgraded >= 2, prices.produced(prices.structures[building].pair))
    values += np.array(prices.base_game.city_points)[kinds, None]
    for numbers, reward in zones:
        values += np.outer(states[:, list(numbers)].all(axis=1), prices.of(reward))
    return costs, values


def _site_states(marks: Marks, prices: Prices) -> Options:
    upgrade = prices.base_game.upgrade
    plain, upgraded = [], []
    for building in BUILDINGS:
        structure = prices.structures[building]
        cost, value = prices.building_on(marks, structure.cost)
        value = value + marks.multiplier * prices.produced(structure.produces)
        more = marks.multiplier * prices.produced(structure.upgraded) - prices.of(upgrade)
        plain.append((cost, value))
        upgraded.append((cost + budget_spent(upgrade), value + more))
    return [(0, np.zeros(prices.count)), *plain, *upgraded]


def _best_by_cost(costs: Integers, values: Values) -> Options:
    """Without those that a cheaper option matches under every set of rates."""
    options: Options = []
    best = np.full(values.shape[1], -np.inf)
    for cost in sorted(set(costs.tolist())):
        value = values[costs == cost].max(axis=0)
        if (value > best).any():
            options.append((cost, value))
            best = np.maximum(best, value)
    return options


def zones_within(board: Board, city: str | None) -> list[Zone]:
    """The zones that lie within one city; for None, the rest. One that names no site can never be paid."""
    found = []
    for zone in board.spec.zones:
        sites = board.zone_sites(zone)
        cities = {site.city for site in sites}
        within = cities.pop() if len(cities) == 1 else None
        if within == city and len(sites) == len(zone.sites):
            found.append(zone)
    return found


def site_numbers(sites: Sequence[Site], sort: str, city: str | None = None) -> list[int]:
    return [int(site.keys[-1]) for site in sites if site.sort == sort and site.city == city]


def members(mask: int, count: int) -> list[int]:
    """Which of the first `count` bits are set."""
    return [index for index in range(count) if mask >> index & 1]


class Cities:
    """Sets of cities are bit masks, in the order of the board's file."""

    def __init__(self, board: Board, compulsory: Sequence[Site], prices: Prices, most: int) -> None:
        self._names = names = list(board.spec.cities)
        self.connected = [_city_options(board, name, compulsory, prices) for name in names]
        self.unconnected = [_city_options(board, name, compulsory, prices.unconnected) for name in names]
        self._tables = {(0, 0): np.zeros((most + 1, prices.count))}

    def names(self, places: int) -> tuple[str, ...]:
        return tuple(self._names[index] for index in members(places, len(self._names)))

    def table(self, built: int, connected: int) -> Values:
        """The best value within each budget, for each set of rates."""
        if (built, connected) not in self._tables:
            last = built.bit_length() - 1
            others = self.table(built & ~(1 << last), connected & ~(1 << last))
            options = self.connected[last] if connected >> last else self.unconnected[last]
            self._tables[built, connected] = combined(others, options)
        return self._tables[built, connected]
