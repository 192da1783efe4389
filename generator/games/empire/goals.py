"""How long a game on a board runs, and what to aim for alone or as a team. Estimates: nothing is played."""

from statistics import fmean

from generator.games.empire.board import Board

_COVERED = 0.84  # of the open squares, when the game is played out
# For one, two and three stars: shares of the plain points, and of the bonuses, that a goal asks for.
_STARS = ((0.8, 0.15), (0.95, 0.55), (1.0, 1.0))


def mean_area(board: Board) -> float:
    return fmean(board.dice[0]) * fmean(board.dice[1])


def likely_moves(board: Board) -> float:
    """Rectangles in a whole game, all players together. It goes by size, so a class set's boards agree."""
    return 1.035 * board.width * board.height / mean_area(board)


def star_goals(board: Board, turns: int | None = None) -> tuple[int, int, int]:
    """Totals, all players together, that earn one, two and three stars."""
    whole_game = _COVERED * len(board.open_squares)
    plain = min(whole_game, turns * board.players * mean_area(board)) if turns else whole_game
    area = min(mean_area(board), plain / 2)
    bonuses = sum((field.times - 1) * area for field in board.fields) * plain / whole_game
    step = 10 if plain > 150 else 5 if plain > 40 else 1
    goals = [0]
    for of_plain, of_bonuses in _STARS:
        goals.append(max(goals[-1] + step, step * round((of_plain * plain + of_bonuses * bonuses) / step)))
    return goals[1], goals[2], goals[3]
