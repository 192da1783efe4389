"""What games on one board show: who wins, and where their points come from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from generator.analysis.workers import each_in_threads
from generator.games.empire.engine.play import Games, play, wins
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import Style

Floats = NDArray[np.float64]


class Survey:
    """Arrays run by style, then first mover, then seat; the tallies are shares of the games."""

    def __init__(self, board: Board, styles: Sequence[Style], seed: int) -> None:
        self.board, self.styles, self.seed = board, styles, seed
        self.games = 0  # in each style, with all the first movers together
        shape = len(styles), board.players
        self.points = np.zeros((*shape, 0, board.players), np.int64)
        self._owned = np.zeros((*shape, board.players, board.height, board.width))
        self._taken = np.zeros((*shape, len(board.fields), board.players))

    def extend(self, games: int, threads: int | None) -> None:
        players = self.board.players
        each, played = -(-games // players), self.games // players
        rows = list(product(range(len(self.styles)), range(players)))

        def play_row(row: tuple[int, int]) -> Games:
            style, first = row
            return play(
                self.board, self.styles[style], first, each, self.seed + style, start=played, watch=True
            )

        points = np.zeros((len(self.styles), players, each, players), np.int64)
        for row, result in zip(rows, each_in_threads(play_row, rows, threads), strict=True):
            assert result.tallies
            points[row] = result.points
            self._owned[row] += result.tallies.owned
            self._taken[row] += result.tallies.taken
        self.points = np.concatenate([self.points, points], axis=2)
        self.games += each * players

    @property
    def owned(self) -> Floats:
        """Last by y and x."""
        return self._owned * self.board.players / self.games

    @property
    def taken(self) -> Floats:
        """By style, first mover, field and seat."""
        return self._taken * self.board.players / self.games

    def shares(self, head_start: int) -> Floats:
        board, players = replace(self.board, head_start=head_start), self.board.players
        openings = np.array([board.opening_scores(first) for first in range(players)])
        scores = self.points + openings[:, None, :]
        return wins(scores.reshape(-1, players)).reshape(scores.shape).mean(axis=2)

    def spread(self) -> Floats:
        """By style: the standard deviation of a margin, taken from its quartiles since windfalls are wild."""
        low, high = np.quantile(self.points[..., 0] - self.points[..., 1], (0.25, 0.75), axis=2).mean(axis=2)
        return np.maximum((high - low) / 1.35, 1)


def by_seat(shares: Floats) -> Floats:
    """From (..., first mover, seat) to what each seat gets, whoever begins."""
    return shares.mean(axis=-2)


def by_turn(shares: Floats) -> Floats:
    """From (..., first mover, seat) to what the first to move gets, the second, and so on."""
    first = np.arange(shares.shape[-1])[:, None]
    return shares[..., first, (first + first.T) % len(first)].mean(axis=-2)
