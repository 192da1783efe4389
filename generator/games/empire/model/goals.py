"""How long a game on a board runs, and what to aim for alone or as a team. Estimates: nothing is played."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from operator import mul
from statistics import fmean

from generator.core.options import Play
from generator.games.empire.model.board import Board, box_round

_COVERED = 0.84  # of the open squares, when the game is played out
_MOST_PAIRED = 120  # fields: pairs grow as their square
# Rectangles in a game, times a roll's mean area, over the board's: the last ones are small.
_MOVES_WITH_TERRAIN, _MOVES_WITHOUT = 1.035, 1.2
_FITTING = 0.88  # of what is rolled, when the turns are few
# For one, two and three stars: multiples of the plain points, of the fields' bonuses, and of what two fields
# in one rectangle add. Set from simulated games, so that careless play mostly earns one star, and racing for
# the fields earns two about half the time and three seldom.
_STARS = ((0.9, 0.35, 0), (1.03, 0.82, 0.12), (1.11, 1.08, 0.5))


def as_played(board: Board, play: Play) -> Board:
    """Alone, there is one start; without a rival, no head start."""
    if play == "solo":
        board = board.without(frozenset(board.starts[1:]))
    return board if play == "versus" else replace(board, head_start=0)


def _mean_area(board: Board) -> float:
    return fmean(board.dice[0]) * fmean(board.dice[1])


def likely_moves(board: Board) -> float:
    """Rectangles in a whole game, all players together. It goes by size, so a class set's boards agree."""
    factor = _MOVES_WITH_TERRAIN if board.obstacles else _MOVES_WITHOUT
    return factor * board.width * board.height / _mean_area(board)


def star_goals(board: Board, turns: int | None = None) -> tuple[int, int, int]:
    """Totals, all players together, that earn one, two and three stars."""
    whole_game = _COVERED * len(board.open_squares)
    plain = min(whole_game, _FITTING * turns * board.players * _mean_area(board)) if turns else whole_game
    area = min(_mean_area(board), plain / 2)
    bonuses = sum(field.times - 1 for field in board.fields)
    points = plain, bonuses * area * plain / whole_game, _doubles(board) * plain / whole_game
    step = _rounding_step(plain)
    goals = [0]
    for weights in _STARS:
        rounded = step * round(sum(map(mul, weights, points)) / step)
        goals.append(max(goals[-1] + step, rounded))
    return goals[1], goals[2], goals[3]


def _rounding_step(points: float) -> int:
    """Goals are as round as they can be and still differ."""
    if points > 150:
        return 10
    return 5 if points > 40 else 1


def _doubles(board: Board) -> float:
    """What one roll would add, on average, if it were tried on every two fields at once."""
    rolls = Counter((min(roll), max(roll)) for roll in product(*board.dice))
    added = 0
    for one, other in combinations(board.fields[:_MOST_PAIRED], 2):
        box = box_round(one.squares | other.squares)
        short, long = sorted((box.width, box.height))
        areas = sum(a * b * count for (a, b), count in rolls.items() if a >= short and b >= long)
        added += (one.times - 1) * (other.times - 1) * areas
    return added / rolls.total()
