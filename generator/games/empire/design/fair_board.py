"""A board that has been shown fair, with the figures that show it."""

from dataclasses import dataclass

from generator.analysis.intervals import Estimate
from generator.core.errors import SearchFailed
from generator.games.empire.model.board import Board


class NoFairBoard(SearchFailed):
    """The search ended without one. The command line exits with 1."""


@dataclass(frozen=True)
class StyleFigures:
    """Shares of wins, with 95% intervals. The last two are above or below an even share."""

    style: str
    searched: bool  # if not, the style was met only when the board was confirmed
    chooser: Estimate
    side_bias: Estimate
    first_move_edge: Estimate


@dataclass(frozen=True)
class FairBoard:
    board: Board
    code: str
    games: int  # behind the figures; the search saw none of them
    turns: float  # in a game, all players together, lost turns too
    figures: tuple[StyleFigures, ...]
