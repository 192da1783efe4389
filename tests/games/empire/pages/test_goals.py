import pytest

from generator.games.empire.design.recipe import LEVELS
from generator.games.empire.engine.play import play
from generator.games.empire.model.board import Board
from generator.games.empire.model.goals import likely_moves, star_goals
from generator.games.empire.model.styles import CHILD, RACER
from tests.games.empire.pages.printing import landscape


def boards(level):
    width, height = LEVELS[level].size
    return [landscape(level=level, width=width, height=height, seed=seed) for seed in range(4)]


def share_reaching(level, style, stars):
    shares = [
        (play(board, style, games=200).points.sum(axis=1) >= star_goals(board)[stars - 1]).mean()
        for board in boards(level)
    ]
    return sum(shares) / len(shares)


@pytest.mark.parametrize("level", LEVELS)
def test_a_team_mostly_earns_one_star_and_seldom_three(level):
    assert share_reaching(level, CHILD, 1) > 0.7
    assert 0.25 < share_reaching(level, RACER, 2) < 0.85
    assert 0.01 < share_reaching(level, RACER, 3) < 0.35


@pytest.mark.parametrize("level", LEVELS)
def test_the_estimate_of_a_games_length_is_near_the_engines(level):
    board = boards(level)[0]
    assert likely_moves(board) == pytest.approx(play(board, CHILD, games=200).placements.mean(), rel=0.2)


def test_goals_rise_star_by_star_and_fall_with_fewer_turns():
    for board in (landscape(), Board(("A...", "....", "....", "...B"))):
        good, better, best = star_goals(board)
        assert 0 < good < better < best
    assert star_goals(landscape(), turns=5)[2] < star_goals(landscape())[0]
