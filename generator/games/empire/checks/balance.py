"""Who wins, and why: the figures of balance, from games with each seat moving first in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import ceil

import numpy as np

from generator.analysis.intervals import Estimate, average, highest, mean_of, z_for
from generator.analysis.sampling import Sample
from generator.games.empire.engine.compiler import compiled_kernel
from generator.games.empire.engine.play import Games, effort, play, wins
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import Style

_CHUNK = 1024


@dataclass(frozen=True, eq=False)
class Balance:
    """Figures are shares of wins, above or below an even share. `z` sets the width of their intervals."""

    games: tuple[Games, ...]  # by the seat that moves first
    z: float = z_for()

    @property
    def players(self) -> int:
        return len(self.games)

    @cached_property
    def shares(self) -> list[list[Estimate]]:
        """By first mover and seat."""
        return [[mean_of(won, self.z) for won in wins(games.scores).T] for games in self.games]

    @cached_property
    def seat_biases(self) -> list[Estimate]:
        """What each start is worth, whoever moves first."""
        return [self._gain(by_first) for by_first in zip(*self.shares, strict=True)]

    @cached_property
    def order_edges(self) -> list[Estimate]:
        """What it is worth to move first, second and so on, from whichever start."""
        seats = range(self.players)
        return [self._gain([self.shares[f][(f + turn) % self.players] for f in seats]) for turn in seats]

    @property
    def side_bias(self) -> Estimate:
        """In favour of A; among three or four, that of the seat furthest from its share."""
        return _furthest(self.seat_biases)

    @property
    def first_move_edge(self) -> Estimate:
        return self.order_edges[0]

    @property
    def choosers_share(self) -> Estimate:
        """What the first mover wins by picking the best start."""
        return highest(self.shares[first][first] for first in range(self.players))

    def with_head_start(self, points: int) -> "Balance":
        """No style looks at the score, so the same games tell what any head start would do."""
        board = replace(self.games[0].board, head_start=points)
        return Balance(tuple(replace(games, board=board) for games in self.games), self.z)

    def _gain(self, shares: Sequence[Estimate]) -> Estimate:
        return average(shares).shifted(-1 / self.players)


def _furthest(figures: Sequence[Estimate]) -> Estimate:
    return figures[0] if len(figures) == 2 else max(figures, key=lambda figure: abs(figure.value))


class Series(Sample[Games]):
    """A growing sample of games on one board: a stratum for each seating and first mover."""

    def __init__(
        self, board: Board, seatings: Sequence[Sequence[Style]], seed: str, watch: bool = False
    ) -> None:
        def some(styles: Sequence[Style], first: int, start: int, count: int) -> Games:
            own_seed = " ".join([seed, *(style.name for style in styles)])
            return play(board, styles, first, count, own_seed, start=start, watch=watch)

        compiled_kernel()  # here, where Ctrl-C is heard, and not in a worker
        strata = [partial(some, styles, first) for styles in seatings for first in range(board.players)]
        super().__init__(strata, ceil(_CHUNK / effort(board)))

    @staticmethod
    def of(board: Board, style: Style, seed: str, watch: bool = False) -> "Series":
        """Everyone plays in one style."""
        return Series(board, [[style] * board.players], seed, watch)

    @property
    def games(self) -> tuple[Games, ...]:
        for parts in self.parts:
            parts[:] = [Games.joined(parts)]
        return tuple(parts[0] for parts in self.parts)


def best_head_start(balances: Sequence[Balance]) -> int:
    """The head start that leaves the smallest first-move edge under the worst of these styles."""

    def edges(points: int) -> list[float]:
        return [balance.with_head_start(points).first_move_edge.value for balance in balances]

    low, high = 0, int(np.percentile(balances[0].games[0].points, 99)) + 1
    while high - low > 1:
        middle = (low + high) // 2
        left = edges(middle)
        low, high = (middle, high) if max(left) + min(left) > 0 else (low, middle)
    return min(low, high, key=lambda points: max(map(abs, edges(points))))
