"""The figures that a style's games give to each simulated check."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from generator.analysis.intervals import Estimate, average, highest, mean_of
from generator.games.empire.checks.balance import Balance
from generator.games.empire.engine.play import Games, wins


def style_figures(balance: Balance) -> dict[str, Estimate]:
    """By the check's id."""

    def share(of_game: Callable[[Games], NDArray[Any]]) -> Estimate:
        return average(mean_of(of_game(games), balance.z) for games in balance.games)

    def per_player(of_game: Callable[[Games], NDArray[Any]]) -> Estimate:
        counts = [of_game(games) / balance.players for games in balance.games]
        # A count has no fixed bound: twice the largest seen stands in for one.
        return average(mean_of(count, balance.z, 2 * float(count.max()) + 1) for count in counts)

    return {
        "side-bias": highest(bias.size for bias in balance.seat_biases),
        "first-move-edge": highest(edge.size for edge in balance.order_edges),
        "draws": share(lambda games: wins(games.scores).max(axis=1) < 1),
        "length": per_player(lambda games: games.placements),
        "coverage": share(lambda games: games.covered / len(games.board.open_squares)),
        "choice": share(lambda games: games.choices / games.turns),
        "lost-turns": per_player(lambda games: games.lost_at_end),
    }


def challengers_share(strata: tuple[Games, ...], z: float) -> Estimate:
    """From games in which the challenger takes each seat in turn, and each seat moves first in turn."""
    players = strata[0].board.players
    return average(mean_of(wins(games.scores)[:, n // players], z) for n, games in enumerate(strata))
