"""Prices as vectors, with one entry for each set of rates that is tried."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.games.underwater.board import Marks
from generator.games.underwater.rates import BaseGame
from generator.games.underwater.worth import MIDGAME, Appraiser, budget_spent

Values = NDArray[np.float64]
Integers = NDArray[np.int64]


class Prices:
    def __init__(self, base_game: BaseGame, appraisers: Sequence[Appraiser]) -> None:
        self.base_game = base_game
        self.structures = base_game.structures
        self.count = len(appraisers)
        self._rates = {name: np.array([a.prices[name] for a in appraisers]) for name in appraisers[0].prices}
        self._usual = Appraiser.at(appraisers[0].rates)
        self.point = self._rates["point"]
        blues = {False: base_game.blue, True: [effect.doubled() for effect in base_game.blue]}
        # Tiles are dealt at random, so a space is worth the mean of the tiles that may lie on it.
        self.blue = {
            doubled: np.array([a.effects(tiles, MIDGAME) / len(tiles) for a in appraisers])
            for doubled, tiles in blues.items()
        }
        self.cities: dict[Any, Any] = {}  # the options of cities met so far: most are alike

    def of(self, amounts: Mapping[Any, int]) -> Values:
        return sum((self._rates[name] * number for name, number in amounts.items()), np.zeros(self.count))

    def produced(self, amounts: Mapping[Any, int]) -> Values:
        return self.of(amounts) * self._rates["productions"]

    def building_on(self, marks: Marks, cost: Mapping[Any, int]) -> tuple[int, Values]:
        """What it takes of the budget, and what it is worth before it produces."""
        value = self.of(marks.bonus) - self.of(marks.surcharge) - self.of(cost)
        return budget_spent(cost) + budget_spent(marks.surcharge), value + self._rates[
            "discovery"
        ] * marks.discovery

    def brown(self, counted: str | None, count: int = 0) -> float:
        """The part of a brown tile's mean points that depends on `counted`; for None, on nothing built."""
        shares = []
        for effect in self.base_game.brown:
            counts = effect.condition.count if effect.condition else None
            if counts in ("city", "tunnel", "metropolis"):
                shares.append(self._usual.once(effect, count, certain=True) if counts == counted else 0)
            else:
                shares.append(self._usual.effects([effect], MIDGAME) if counted is None else 0)
        return fmean(shares)
