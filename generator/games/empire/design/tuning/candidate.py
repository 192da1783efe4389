"""A variant with its games so far, and how far it is from fair. Figures are in wins of a hundred."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from generator.games.empire.design.tuning.survey import Floats, Survey, by_seat, by_turn
from generator.games.empire.design.tuning.variant import Piece, Variant

_NORMAL = NormalDist()


@dataclass(frozen=True)
class Goal:
    side_bias: float
    first_move_edge: float
    head_starts: range | None  # those to choose from; None keeps the board's own


def change_cost(distance: Floats, renumbering: Floats, squares: int) -> Floats:
    """1 for a change, and a little more for a long move, a large piece or a very different number."""
    size = 0.04 * squares * (1 + (distance > 0)) + 0.015 * distance + 0.06 * renumbering
    return ((distance > 0) | (renumbering > 0)) * (1 + size)


def piece_cost(original: Piece, piece: Piece) -> float:
    distance = np.abs(np.subtract(original.corner, piece.corner)).sum()
    return float(change_cost(distance, np.abs(ord(original.letter) - ord(piece.letter)), len(piece.squares)))


class Candidate:
    bias: Floats  # by style and seat
    edge: Floats  # by style and place in the order of play
    head_start: int

    def __init__(self, variant: Variant, survey: Survey, goal: Goal) -> None:
        self.variant, self.survey, self.goal = variant, survey, goal
        self.cost = sum(
            piece_cost(variant.original[index], variant.pieces[index]) for index in variant.changed
        )
        self.children = 0.0

    def extend(self, games: int, threads: int | None) -> None:
        self.survey.extend(games, threads)
        self.head_start = self._head_start()
        self.bias, self.edge = self._figures(self.head_start)

    @property
    def error(self) -> float:
        """The standard error of each figure."""
        players = self.survey.board.players
        return 100 * float(np.sqrt((players - 1) / self.survey.games)) / players

    def excess(self, errors: float) -> float:
        """By how much the worst figure is past its limit, if it is so many standard errors worse."""
        over = (
            np.abs(self.bias).max() - self.goal.side_bias,
            np.abs(self.edge).max() - self.goal.first_move_edge,
        )
        return float(max(over)) + errors * self.error

    @property
    def slope(self) -> Floats:
        """By style: the wins that one point of lead brings a seat, near an even game."""
        players = self.survey.board.players
        return 100 * _NORMAL.pdf(_NORMAL.inv_cdf(1 / players)) / self.survey.spread()

    def _figures(self, head_start: int) -> tuple[Floats, Floats]:
        shares = self.survey.shares(head_start)
        lead = 100 * (shares - 1 / shares.shape[-1])
        return by_seat(lead), by_turn(lead)

    def _head_start(self) -> int:
        """The board's own if it will do; else the one that leaves the first and the last most alike."""
        own, choices = self.survey.board.head_start, self.goal.head_starts
        edge = self._figures(own)[1]
        if not choices or np.abs(edge).max() <= self.goal.first_move_edge - 3:
            return own
        points = float(own)
        for _ in range(2):
            lead = (edge[:, 0] - edge[:, -1]) / 2
            points += (lead.max() + lead.min()) / 2 / (self.slope.mean() * edge.shape[1] / 2)
            chosen = choices[max(0, min(len(choices) - 1, round(points / choices.step)))]
            edge = self._figures(chosen)[1]
        return chosen


def flaw(bias: Floats, edge: Floats, goal: Goal) -> Floats:
    """Grows with the square of whatever is not well inside its limit. The last two axes are summed."""
    over = np.maximum(np.abs(bias) - goal.side_bias * 0.45, 0) ** 2
    over += np.maximum(np.abs(edge) - goal.first_move_edge * 0.55, 0) ** 2
    return 1.6 * over.sum(axis=(-2, -1)) / bias.shape[-1]
