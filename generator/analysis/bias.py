"""What a seat is worth, and what a place in the order of play is, from games with each seat first in turn.

Turns go round in the order of the seats. A gain is a share of wins, less an even share.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.analysis.intervals import Estimate, average, highest, mean_of, z_for


def wins(scores: NDArray[Any]) -> NDArray[np.float64]:
    """By game and seat: 1 for a win, shared out in a draw."""
    by_seat = np.ascontiguousarray(scores.T)  # numpy is slow along a short last axis
    best = by_seat == by_seat.max(axis=0)
    return (best / best.sum(axis=0)).T


class Outcomes:
    """`scores` is by first mover, game and seat. `z` sets the width of intervals (default: one claim)."""

    def __init__(self, scores: Sequence[NDArray[Any]], z: float | None = None) -> None:
        self.scores, self.z = scores, z or z_for()
        self.players = len(scores)

    @cached_property
    def shares(self) -> list[list[Estimate]]:
        """Of the wins, by first mover and seat."""
        return [[mean_of(won, self.z) for won in wins(scores).T] for scores in self.scores]

    @cached_property
    def seat_biases(self) -> list[Estimate]:
        """What each seat gains, whoever moves first."""
        return [self._gain(by_first) for by_first in zip(*self.shares, strict=True)]

    @cached_property
    def order_biases(self) -> list[Estimate]:
        """What is gained by moving first, second and so on, from whichever seat."""
        return [self._gain(self._shares_in_turn(turn)) for turn in range(self.players)]

    @property
    def side_bias(self) -> Estimate:
        """Of two players, the first seat's gain; of more, that of the seat furthest from its share."""
        if self.players == 2:
            return self.seat_biases[0]
        return max(self.seat_biases, key=lambda gain: abs(gain.value))

    @property
    def first_move_edge(self) -> Estimate:
        return self.order_biases[0]

    @property
    def choosers_share(self) -> Estimate:
        """What the first mover wins by picking the best seat."""
        return highest(self._shares_in_turn(0))

    def _shares_in_turn(self, turn: int) -> list[Estimate]:
        return [by_seat[(first + turn) % self.players] for first, by_seat in enumerate(self.shares)]

    def _gain(self, shares: Sequence[Estimate]) -> Estimate:
        return average(shares).shifted(-1 / self.players)


class Bias(NamedTuple):
    """The greatest gain in one style of play. `who` is a seat, or a place in the order of play."""

    style: str
    who: int
    gain: Estimate  # below zero only among three players or more

    @staticmethod
    def greatest(gains: Sequence[Estimate], style: str) -> "Bias":
        """Of two players it names the one who gains; of more, whoever is furthest from an even share."""
        sizes = [gain.value if len(gains) == 2 else abs(gain.value) for gain in gains]
        who = sizes.index(max(sizes))
        return Bias(style, who, gains[who])


def largest_size(gains: Sequence[Estimate]) -> Estimate:
    """How far anyone is from an even share, either way: the figure to hold against a limit."""
    return highest(gain.size for gain in gains)


def claims_among(players: int) -> int:
    """How many intervals must hold together. With two players, one's gain is the other's loss."""
    return 1 if players == 2 else players
