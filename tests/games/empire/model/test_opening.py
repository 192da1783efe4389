import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from generator.games.empire.model.board import neighbours
from generator.games.empire.model.dice import HIGHEST_FACE, MOST_FACES, die
from generator.games.empire.model.opening import opening
from generator.games.empire.model.rules import GameState

FACES = st.lists(st.integers(1, HIGHEST_FACE), min_size=1, max_size=MOST_FACES).map(sorted).map(tuple)


@given(st.tuples(FACES, FACES), st.sampled_from([None, 2, 3, 9]), st.sampled_from([None, "F", "#"]))
@example(((1,), (1,)), 2, "F")
@example(((20,), (1,)), 2, "F")
@example(((1, 2), (1, 2)), 2, "F")
def test_any_dice_give_a_legal_game_in_their_own_faces(dice, times, obstacle):
    shown = opening(dice, times, obstacle)
    for move in (*shown.moves, *shown.refused):
        assert move.roll[0] in dice[0] and move.roll[1] in dice[1]
        assert sorted(move.roll) == sorted((move.rectangle.width, move.rectangle.height))
    game = GameState(shown.board)
    first, second = (game.apply(move.roll, move.rectangle) for move in shown.moves)
    assert (first.times, second.times) == (1, times if times and second.rectangle.area > 1 else 1)
    for move in shown.refused:
        assert game.fault(move.rectangle) == "no-shared-side"
        corners = {(x + dx, y + dy) for x, y in move.rectangle.squares for dx in (-1, 1) for dy in (-1, 1)}
        assert corners & game.owners.keys()


@pytest.mark.parametrize(
    "dice", [(die(4), die(4)), (die(6), die(6)), (die(8), die(8)), ((2, 5, 10), die(6)), ((6, 7, 8), die(8))]
)
def test_the_levels_and_tables_show_part_of_a_side_and_a_corner(dice):
    shown = opening(dice, 3)
    first, second = (move.rectangle for move in shown.moves)
    touching = {near for square in first.squares for near in neighbours(square)} & second.squares
    assert 0 < len(touching) < min(first.height, second.height) and len(shown.refused) == 1
