"""What the search finds of one group of boards. The checks judge it, and a report draws it."""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import median
from typing import get_args

from generator.games.underwater.checks.causes import Cause, causes_by_budget
from generator.games.underwater.checks.structure import DISCOVERY_SITES
from generator.games.underwater.checks.voice import spread
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.kit import Economy
from generator.games.underwater.model.rates import Budget, Rate
from generator.games.underwater.model.worth import Appraiser
from generator.games.underwater.search.best import Best, best_values
from generator.games.underwater.search.discoveries import discovery_costs
from generator.games.underwater.search.prices import Prices


def lead(values: Sequence[float]) -> float:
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
        self._usual = Appraiser.at(economy.rates).moved("discovery", self.group == "museum")
        self._prices = Prices(economy.base_game, [self._usual])
        self._causes: dict[tuple[int, bool], list[list[Cause]]] = {}

    @cached_property
    def searches(self) -> list[Best]:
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
        return [dict(zip(self.budgets, best.values[:, 0].tolist(), strict=True)) for best in self.searches]

    def spreads(self, budget: Budget) -> list[float]:
        """At the usual rates, and then after each of `moves`."""
        row = list(self.budgets).index(budget)
        return [
            spread(values)
            for values in zip(*(best.values[row].tolist() for best in self.searches), strict=True)
        ]

    def curves(self) -> list[list[float]]:
        """For each board, its best net value at every budget from 0 to the largest."""
        budgets = range(max(self.budgets.values()) + 1)
        patience = math.inf if self.exact else 1  # a curve must pass through the values that were judged
        return [
            best_values(board, self._prices, budgets, patience).values[:, 0].tolist() for board in self.boards
        ]

    @cached_property
    def discovery_costs(self) -> list[list[int]] | None:
        """For each museum board, the least that it spends to its first discovery, its second and so on."""
        if self.group != "museum":
            return None
        return [discovery_costs(board, self.economy.base_game)[:DISCOVERY_SITES] for board in self.boards]

    def causes(self, budget: Budget | None = None) -> list[Cause]:
        """The sites behind the gap at a budget; by default, at the one where it is widest."""
        budget = budget or max(self.budgets, key=lambda name: self.spreads(name)[0])
        values = [by_budget[budget] for by_budget in self.values]
        if max(values) == min(values) or not self.exact:
            return []
        richest, poorest = values.index(max(values)), values.index(min(values))
        rich, poor = (richest, True), (poorest, False)
        if lead(values) == 0:
            return self._causes_of(*rich, budget) + self._causes_of(*poor, budget)
        odd_one, other = (rich, poor) if lead(values) > 0 else (poor, rich)
        return self._causes_of(*odd_one, budget) or self._causes_of(*other, budget)

    def _causes_of(self, index: int, rich: bool, budget: Budget) -> list[Cause]:
        if (index, rich) not in self._causes:
            budgets = list(self.budgets.values())
            self._causes[index, rich] = causes_by_budget(self.boards[index], rich, self._prices, budgets)
        return self._causes[index, rich][list(self.budgets).index(budget)]
