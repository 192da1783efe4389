"""The least that a board must spend to make its first discovery, its second and so on."""

from itertools import accumulate

import numpy as np

from generator.games.underwater.model.board import Board, Marks
from generator.games.underwater.model.pieces import BUILDINGS
from generator.games.underwater.model.rates import BaseGame, StructureName
from generator.games.underwater.model.worth import budget_spent
from generator.games.underwater.search.networks import place_bits, ways_to_build


def discovery_costs(board: Board, base_game: BaseGame) -> list[int]:
    """A city need not be connected to be built at, so cities and tunnels meet only at a metropolis."""

    def cost(marks: Marks, *structures: StructureName) -> int:
        cheapest = min(budget_spent(base_game.structures[name].cost) for name in structures)
        return cheapest + budget_spent(marks.surcharge)

    ways, bits, tunnels = ways_to_build(board), place_bits(board), list(enumerate(board.spec.tunnels))
    spent = sum(((ways.tunnels >> i & 1) * cost(tunnel, "tunnel") for i, tunnel in tunnels), 0 * ways.tunnels)
    found = np.bitwise_count(ways.tunnels & sum(tunnel.discovery << i for i, tunnel in tunnels))
    least: dict[int, int] = {}
    by_tunnels: dict[int, dict[int, int]] = {}
    for places in ways.settlements:
        through = places & sum(bits[name] for name in board.spec.metropolises)
        if through not in by_tunnels:
            fits = ways.reach & through == through
            by_tunnels[through] = {
                n: int(spent[fits & (found == n)].min()) for n in set(found[fits].tolist())
            }
        cities = [city for name, city in board.spec.cities.items() if bits[name] & places]
        domes = sum(cost(city, "city", "symbiotic-city") for city in cities if not city.start)
        sites = sorted(cost(site, *BUILDINGS) for city in cities for site in city.sites if site.discovery)
        for at_sites, for_sites in enumerate(accumulate(sites, initial=domes)):
            for in_tunnels, for_tunnels in by_tunnels[through].items():
                total, count = for_sites + for_tunnels, at_sites + in_tunnels
                least[count] = min(total, least.get(count, total))
    return [min(total for count, total in least.items() if count >= nth) for nth in range(1, max(least) + 1)]
