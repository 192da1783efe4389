"""A board's cities: the best that any set of them makes of each budget."""

from collections.abc import Sequence

import numpy as np

from generator.games.underwater.model.board import Board, Site, Zone
from generator.games.underwater.search.ceilings import at_rents
from generator.games.underwater.search.options import city_options, combined
from generator.games.underwater.search.prices import Options, Prices, Values


def zones_within(board: Board, city: str | None) -> list[Zone]:
    """The zones that lie within one city; for None, the rest. One that names no site can never be paid."""
    found = []
    for zone in board.spec.zones:
        sites = board.zone_sites(zone)
        cities = {site.city for site in sites}
        if len(sites) == len(zone.sites) and (cities.pop() if len(cities) == 1 else None) == city:
            found.append(zone)
    return found


def site_numbers(sites: Sequence[Site], sort: str, city: str | None = None) -> list[int]:
    return [int(site.keys[-1]) for site in sites if site.sort == sort and site.city == city]


class Cities:
    """Sets of cities are bit masks, in the order of the board's file."""

    def __init__(self, board: Board, compulsory: Sequence[Site], prices: Prices, most: int) -> None:
        self._names = list(board.spec.cities)
        self._joined = [_options(board, name, compulsory, prices) for name in self._names]
        self._apart = [_options(board, name, compulsory, prices.unconnected) for name in self._names]
        self._rented = [
            np.array([at_rents(own) for own in options]) for options in (self._joined, self._apart)
        ]
        self._tables = {(0, 0): np.zeros((most + 1, prices.count))}

    def names(self, places: int) -> tuple[str, ...]:
        return tuple(name for index, name in enumerate(self._names) if places >> index & 1)

    def rented(self, places: int) -> tuple[list[int], Values, Values]:
        """Each city's bit, and its worth at the rents: connected, and not."""
        indexes = [index for index in range(len(self._names)) if places >> index & 1]
        return [1 << index for index in indexes], self._rented[0][indexes], self._rented[1][indexes]

    def table(self, built: int, connected: int) -> Values:
        """The best value within each budget, for each set of rates."""
        if (built, connected) not in self._tables:
            last = built.bit_length() - 1
            others = self.table(built & ~(1 << last), connected & ~(1 << last))
            options = (self._joined if connected >> last else self._apart)[last]
            self._tables[built, connected] = combined(others, options)
        return self._tables[built, connected]


def _options(board: Board, name: str, compulsory: Sequence[Site], prices: Prices) -> Options:
    zones = [
        (tuple(site_numbers(board.zone_sites(zone), "building", name)), zone.reward)
        for zone in zones_within(board, name)
    ]
    forced = frozenset(site_numbers(compulsory, "building", name))
    return city_options(board.spec.cities[name], zones, forced, prices)
