"""How long a game on a board runs, and what to aim for alone or as a team. Estimates: nothing is played."""

from dataclasses import replace
from statistics import fmean

from generator.core.options import Play
from generator.games.empire.board import Board

_COVERED = 0.84  # of the open squares, when the game is played out
_FITTING = 0.88  # of what is rolled, when the turns are few
# For one, two and three stars: multiples of the plain points, and of the bonuses. Set from simulated games so
# that careless play mostly earns one star, racing for the fields two about half the time, and three seldom.
_STARS = ((0.9, 0.3), (1.03, 0.75), (1.11, 1.1))


def as_played(board: Board, play: Play) -> Board:
    """Alone, there is one start; without a rival, no head start."""
    if play == "solo":
        board = board.without(frozenset(board.starts[1:]))
    return board if play == "versus" else replace(board, head_start=0)


def _mean_area(board: Board) -> float:
    return fmean(board.dice[0]) * fmean(board.dice[1])


def likely_moves(board: Board) -> float:
    """Rectangles in a whole game, all players together. It goes by size, so a class set's boards agree."""
    return (1.035 if board.obstacles else 1.2) * board.width * board.height / _mean_area(board)


def star_goals(board: Board, turns: int | None = None) -> tuple[int, int, int]:
    """Totals, all players together, that earn one, two and three stars."""
    whole_game = _COVERED * len(board.open_squares)
    plain = min(whole_game, _FITTING * turns * board.players * _mean_area(board)) if turns else whole_game
    area = min(_mean_area(board), plain / 2)
    bonuses = sum((field.times - 1) * area for field in board.fields) * plain / whole_game
    step = 10 if plain > 150 else 5 if plain > 40 else 1
    goals = [0]
    for of_plain, of_bonuses in _STARS:
        goals.append(max(goals[-1] + step, step * round((of_plain * plain + of_bonuses * bonuses) / step)))
    return goals[1], goals[2], goals[3]
