"""Exercises come from one real game, and their answers hold against the reference engine."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

import pytest

from generator.games.empire.checks.goals import star_goals
from generator.games.empire.design.codes import board_from_code, code_of
from generator.games.empire.design.exercises import exercises_for
from generator.games.empire.design.exercises.best_place import BestPlace
from generator.games.empire.design.exercises.best_roll import BestRoll
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.dice import die, shapes
from generator.games.empire.model.rules import GameState


def landscape(**recipe):
    return board_from_code(code_of(Recipe(**{"seed": 11, "head_start": 5} | recipe)))


def blank(side):
    return Board(("A".ljust(side, "."), *["." * side] * (side - 2), "B".rjust(side, ".")))


CASES = {
    "standard": (landscape(), "versus", None),
    "easy": (landscape(level="easy", width=14, height=12), "versus", None),
    "tables": (replace(landscape(), dice=((2, 5, 10), die(6))), "versus", None),
    "three": (landscape(players=3), "versus", None),
    "four": (landscape(players=4), "versus", 12),
    "solo": (landscape(), "solo", None),
    "coop": (landscape(), "coop", 10),
    "blank": (blank(12), "versus", None),
    "tiny": (blank(4), "versus", None),
    "huge": (blank(60), "versus", 7),
}
each_case = pytest.mark.parametrize("case", CASES)


@cache
def chosen(case):
    return exercises_for(*CASES[case])


def replayed(case, count=None):
    game = GameState(chosen(case).board, turns=CASES[case][2])
    for move in chosen(case).moves[:count]:
        assert game.apply(move.roll, move.rectangle) == move
    return game


def scores_of(game, roll):
    """Every square of the board is tried, and not only those that `placements` offers."""
    corners = product(range(game.board.width), range(game.board.height))
    tried = {Rectangle(*corner, *shape) for corner in corners for shape in (roll, roll[::-1])}
    own = {square for square, seat in game.owners.items() if seat == game.player}
    near = {(x + dx, y + dy) for x, y in own for dx, dy in product((-1, 0, 1), repeat=2)}
    near.add(game.board.starts[game.player])
    legal = [one for one in tried if not near.isdisjoint(one.squares) and game.fault(one) is None]
    return {one: one.area * prod(field.times for field in game.whole_fields(one)) for one in legal}


@each_case
def test_every_question_is_from_one_whole_game_with_the_boards_dice(case):
    exercises, game = chosen(case), replayed(case)
    assert game.over
    assert exercises.areas and set(exercises.areas) <= set(game.moves)
    drawn = {move.rectangle[2:] for move in game.moves if move.roll and move.rectangle}
    assert drawn <= set(shapes(game.board.dice))
    assert exercises.sides and all(side in drawn or side[::-1] in drawn for side in exercises.sides)


@each_case
def test_the_best_move_beats_every_legal_placement(case):
    best = chosen(case).best
    game = replayed(case, best.played)
    assert (best.seat, sorted(best.roll)) == (game.player, sorted(chosen(case).moves[best.played].roll))
    assert isinstance(best, BestPlace if game.board.fields else BestRoll)
    if isinstance(best, BestPlace):
        scores = scores_of(game, best.roll)
        assert len(set(best.choices)) > 1
        assert all(scores[place.rectangle] == place.points for place in best.choices)
        assert all(place.rectangle.squares <= best.shown.squares for place in best.choices)
        assert [one for one in scores if scores[one] >= best.answer.points] == [best.answer.rectangle]
    else:
        scores = {roll: scores_of(game, roll) for roll in best.choices}
        most = {roll: max(own.values(), default=0) for roll, own in scores.items()}
        assert [roll for roll in most if most[roll] >= best.answer.points] == [best.roll]
        assert [roll for roll in most if not most[roll]] == best.too_large
        assert all(any(one.squares <= best.shown.squares for one in own) for own in scores.values() if own)


@each_case
def test_the_ending_adds_up_to_the_games_result(case):
    ending, game = chosen(case).ending, replayed(case)
    assert [tally.total for tally in ending.tallies] == game.scores
    assert tuple(tally.head_start for tally in ending.tallies) == game.board.opening_scores(0)
    for seat, tally in enumerate(ending.tallies):
        scored = [move.points for move in game.moves if move.seat == seat and move.points]
        assert list(tally.last) == scored[-ending.last :]
    if CASES[case][1] == "versus":
        assert game.winners == [ending.winner]
        assert ending.lead == max(game.scores) - sorted(game.scores)[-2]
    else:
        assert ending.goals == star_goals(game.board, CASES[case][2])


@each_case
def test_no_product_is_asked_twice_or_printed_as_another_tasks_number(case):
    exercises = chosen(case)
    asked = [move.rectangle.area for move in exercises.areas] + sorted(exercises.best.answers)
    given = [side.area for side in exercises.sides]
    assert len({*asked, *given}) == len(asked) + len(given)
    assert not set(asked) & {score for tally in exercises.ending.tallies for score in tally.last}
    assert all(1 < side.given != side.missing > 1 for side in exercises.sides)


def test_the_side_that_is_given_is_one_of_the_tables():
    assert {side.given for side in chosen("tables").sides} <= {2, 5, 10}
