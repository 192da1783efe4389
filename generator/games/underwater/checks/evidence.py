"""What the search finds of one group of boards, and the sites behind a gap."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from statistics import median
from typing import Any, NamedTuple, get_args

from generator.games.underwater.checks.words import spread
from generator.games.underwater.model.board import DISCOVERY_SITES, Board
from generator.games.underwater.model.rates import Appraiser, Budget, Economy, Rate
from generator.games.underwater.search.best import MOST_WORK, BestValues, best_values
from generator.games.underwater.search.networks import discovery_costs
from generator.games.underwater.search.prices import Prices
from generator.spec.source import KeyPath

_NO_GIFTS = {"bonus": {}, "multiplier": 1, "discovery": False}
# The sites that a mark is credited to, where the file has it, and the values that take it away.
_Removal = tuple[list[str], KeyPath, dict[str, Any]]


class Cause(NamedTuple):
    board: Board
    site: str  # a site or a metropolis space
    points: float  # what it adds to the board's best value, or takes from it


def skew(values: Sequence[float]) -> float:
    """How much further the best lies from the median than the worst does."""
    return round(max(values) + min(values) - 2 * median(values), 6)


class GroupEvidence:
    def __init__(self, boards: Sequence[Board], economy: Economy) -> None:
        self.boards = tuple(boards)
        self.group = boards[0].spec.group
        self.economy = economy
        self.budgets: dict[Budget, int] = {name: economy.rates.budgets[name] for name in get_args(Budget)}
        shift = economy.tolerances.rate_shift
        self.moves: list[tuple[Rate, float]] = [
            (rate, by) for rate in get_args(Rate) for by in (-shift, shift)
        ]
        # Tokens are dealt only in a game with the museum.
        self._usual = Appraiser.at(economy.rates).moved("discovery", 1 if self.group == "museum" else 0)
        self._prices = Prices(economy.base_game, [self._usual])
        sizes = list(self.budgets.values())
        self._causes = cache(lambda board, rich: _causes_by_budget(board, rich, self._prices, sizes))

    @cached_property
    def searches(self) -> list[BestValues]:
        """For each board: its values by budget, at the usual rates and then after each of `moves`."""
        appraisers = [self._usual, *(self._usual.moved(rate, 1 + by) for rate, by in self.moves)]
        prices = Prices(self.economy.base_game, appraisers)
        return [best_values(board, prices, list(self.budgets.values())) for board in self.boards]

    def file_of(self, board: Board) -> str:
        """What tells a board from a namesake, such as the one that it was copied from; else nothing."""
        namesakes = sum(other.name == board.name for other in self.boards)
        return f" ({board.source.path.name})" if namesakes > 1 else ""

    @property
    def exact(self) -> bool:
        return all(best.exact for best in self.searches)

    @property
    def values(self) -> list[dict[Budget, float]]:
        return [dict(zip(self.budgets, best.usual, strict=True)) for best in self.searches]

    def spreads(self, budget: Budget) -> list[float]:
        """At the usual rates, and then after each of `moves`."""
        row = list(self.budgets).index(budget)
        by_board = (best.values[row].tolist() for best in self.searches)
        return [spread(values) for values in zip(*by_board, strict=True)]

    def spread(self, budget: Budget) -> float:
        return self.spreads(budget)[0]

    def curves(self) -> list[list[float]]:
        """For each board, its best net value at every budget from 0 to the largest."""
        budgets = range(max(self.budgets.values()) + 1)
        limit = math.inf if self.exact else MOST_WORK  # a curve must pass through the values that were judged
        return [best_values(board, self._prices, budgets, limit).usual for board in self.boards]

    @cached_property
    def discovery_costs(self) -> list[list[int]] | None:
        """For each museum board, the least that it spends to its first discovery, its second and so on."""
        if self.group != "museum":
            return None
        return [discovery_costs(board, self.economy.base_game)[:DISCOVERY_SITES] for board in self.boards]

    def causes(self, budget: Budget | None = None) -> list[Cause]:
        """The sites behind the gap at a budget; by default, at the one where it is widest."""
        budget = budget or max(self.budgets, key=self.spread)
        values = [by_budget[budget] for by_budget in self.values]
        if max(values) == min(values) or not self.exact:
            return []
        richest, poorest = (self.boards[values.index(value)] for value in (max(values), min(values)))
        rich, poor, row = (richest, True), (poorest, False), list(self.budgets).index(budget)
        if skew(values) == 0:
            return self._causes(*rich)[row] + self._causes(*poor)[row]
        odd_one, other = (rich, poor) if skew(values) > 0 else (poor, rich)
        return self._causes(*odd_one)[row] or self._causes(*other)[row]

    def weightiest_causes(self) -> list[Cause]:
        """Those of every budget that fails, or else of the widest gap; the weightiest first."""
        limit = self.economy.tolerances.board_spread
        failing = [budget for budget in self.budgets if self.spread(budget) > limit]
        causes = [cause for budget in failing for cause in self.causes(budget)] or self.causes()
        weightiest: dict[tuple[Board, str], Cause] = {}
        for cause in sorted(causes, key=lambda cause: -abs(cause.points)):
            weightiest.setdefault((cause.board, cause.site), cause)
        return list(weightiest.values())


def _causes_by_budget(board: Board, rich: bool, prices: Prices, budgets: Sequence[int]) -> list[list[Cause]]:
    """The gifts of a rich board, or the surcharges of a poor one, the weightiest first.

    Each is found by searching the board again without it.
    """
    before = best_values(board, prices, budgets).usual
    found: list[dict[str, float]] = [{} for _ in budgets]
    for names, keys, change in _gifts(board) if rich else _surcharges(board):
        after = best_values(replace(board, spec=_changed(board.spec, keys, change)), prices, budgets).usual
        for points, with_it, without in zip(found, before, after, strict=True):
            if gap := with_it - without:
                points |= {name: points.get(name, 0) + gap / len(names) for name in names}
    if not rich:
        # Surcharges may be so many that lifting any one opens no better way.
        dear = {name: -float(prices.of(site.marks.surcharge)[0]) for name, site in board.sites.items()}
        found = [points or {name: cost for name, cost in dear.items() if cost} for points in found]
    causes = ([Cause(board, site, gap) for site, gap in points.items()] for points in found)
    return [sorted(own, key=lambda cause: -abs(cause.points)) for own in causes]


def _gifts(board: Board) -> Iterator[_Removal]:
    for site in board.sites.values():
        if site.marks.bonus or site.marks.multiplier > 1 or site.marks.discovery:
            yield [site.name], site.keys, _NO_GIFTS
    for index, zone in enumerate(board.spec.zones):
        yield [site.name for site in board.zone_sites(zone)], ("zones", index), {"reward": {}}
    for name, space in board.spec.metropolises.items():
        if space.doubled:
            yield [name], ("metropolises", name), {"doubled": False}


def _surcharges(board: Board) -> Iterator[_Removal]:
    for site in board.sites.values():
        if site.marks.surcharge:
            yield [site.name], site.keys, {"surcharge": {}}


def _changed(part: Any, keys: KeyPath, change: dict[str, Any]) -> Any:
    """A copy of a model, with new values in the model that lies at `keys`."""
    if not keys:
        return part.model_copy(update=change)
    key, rest = keys[0], keys[1:]
    if isinstance(key, int):
        return (*part[:key], _changed(part[key], rest, change), *part[key + 1 :])
    if isinstance(part, dict):
        return part | {key: _changed(part[key], rest, change)}
    return part.model_copy(update={key: _changed(getattr(part, key), rest, change)})
