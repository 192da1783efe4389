"""The ways to develop one city or one tunnel, and the best way to share a budget among several."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

import numpy as np

from generator.games.underwater.model.board import City, Marks
from generator.games.underwater.model.effects import Amounts
from generator.games.underwater.model.pieces import BUILDINGS
from generator.games.underwater.model.worth import budget_spent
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


def city_options(city: City, zones: Sequence[LocalZone], forced: frozenset[int], prices: Prices) -> Options:
    """A city with its buildings. The `forced` sites must be built on."""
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
        return [(0, prices.building_on(city, {})[1] - feeding)]  # its marks count, though it costs no budget
    domes = []
    for dome in (prices.structures["city"], prices.structures["symbiotic-city"]):
        cost, value = prices.building_on(city, dome.cost)
        domes.append((cost, value + city.multiplier * prices.produced(dome.produces) - feeding))
    return domes


def _buildings(
    sites: Sequence[Marks], zones: Sequence[LocalZone], forced: frozenset[int], prices: Prices
) -> tuple[Integers, Values]:
    """The cost and value of every way to fill the sites."""
    ways = list(product(*(range(index in forced, _STATES) for index in range(len(sites)))))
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
        kinds += (upgraded > 0) | (states == state).any(axis=1)
        values += np.outer(upgraded >= 2, prices.produced(prices.structures[building].pair))
    values += np.array(prices.base_game.city_points)[kinds, None]
    for members, reward in zones:
        values += np.outer(states[:, list(members)].all(axis=1), prices.of(reward))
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
