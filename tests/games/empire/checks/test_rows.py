"""Score rows, held to games that did not choose them."""

from dataclasses import replace

import pytest

from generator.analysis.intervals import most_exceptions
from generator.games.empire.checks import rows
from generator.games.empire.checks.rows import rows_needed
from generator.games.empire.design.class_set import class_set
from generator.games.empire.design.codes import board_from_code, code_for_play
from generator.games.empire.design.landscape import draw_board
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.engine.play import play
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.styles import JUDGES
from tests.games.empire.engine.boards import VALLEY, board, empty


@pytest.fixture(autouse=True)
def nothing_known(monkeypatch):
    monkeypatch.setattr(rows, "_known", {})


@pytest.fixture
def forbid_games(monkeypatch):
    return lambda: monkeypatch.setattr("generator.games.empire.checks.balance.play", None)


def landscape(**asked):
    return draw_board(replace(recipe_for(**asked), seed=11))


@pytest.mark.parametrize(
    ("land", "mode", "turns"),
    [
        (landscape(), "versus", None),
        (landscape(level="easy", players=4), "coop", None),
        (landscape(tables=(6, 7, 8), small=True), "solo", None),
        (landscape(level="easy"), "versus", 14),
        (landscape(level="easy"), "versus", 4),
        (board("A...... ....... ####.## ....... ....... ....... ....... ......B"), "versus", None),
    ],
)
def test_one_game_in_a_hundred_runs_out_at_most_and_few_rows_are_spare(land, mode, turns):
    needed, played = rows_needed(land, mode, turns), as_played(land, mode)
    longest = [
        play(played, style, first, 1200, "fresh", turns=turns).rows.max(axis=1)
        for style in JUDGES
        for first in {0, played.players - 1}
    ]
    assert max((games > needed).mean() for games in longest) <= 0.01
    assert max((games > needed - 4).mean() for games in longest) > 0.01


def test_a_class_sets_rows_cost_no_games_and_its_reprint_has_the_same(forbid_games):
    (found,) = class_set([recipe_for("easy")], seed=3)
    learnt = dict(rows._known)
    rows._known.clear()
    reprinted = rows_needed(
        board_from_code(found.code), "coop", None, code_for_play(found.code, "coop", None)
    )
    assert rows._known == learnt
    forbid_games()
    assert rows_needed(found.board, "versus", None, found.code) == reprinted


def test_a_few_turns_need_no_games_and_allow_for_extra_rolls(forbid_games):
    forbid_games()
    # Three extra rolls in ten turns come to one of two players in 0.8% of games, and four in 0.07%.
    assert rows_needed(empty(24, 24), turns=10) == 13
    assert rows_needed(empty(30, 30, dice=((2, 5), (1, 6))), turns=10) == 10


def test_unplayable_maps_and_made_up_codes_still_get_rows():
    assert rows_needed(board("A#.. ##.. ..## ..#B", dice=((6,), (6,))), code="my own") == 1
    # Every roll is a double 1, so whoever begins covers all but the rival's start.
    assert rows_needed(empty(4, 4, dice=((1,), (1,))), turns=1) >= 15


def test_a_map_too_slow_to_count_its_long_games_gets_more_rows_and_not_fewer(monkeypatch):
    counted = rows_needed(VALLEY)
    rows._known.clear()
    monkeypatch.setattr(rows, "_BUDGET", 100)
    assert counted < rows_needed(VALLEY) < 3 * counted


@pytest.mark.parametrize(("games", "exceptions"), [(298, None), (299, 0), (472, 0), (473, 1), (1000, 4)])
def test_the_exceptions_allowed_are_those_of_the_binomial_test(games, exceptions):
    assert most_exceptions(games, 0.01) == exceptions
