"""The reference engine, rule by rule."""

import pytest

from generator.games.empire.model.board import Rectangle
from generator.games.empire.model.rules import GameState, IllegalMove
from tests.games.empire.engine.boards import board, empty

LAND = board("""
    A..2..
    .3.2..
    ...F..
    ......
    .....B
""")


def begun(on=LAND):
    """Each has drawn a domino, and A is to move."""
    game = GameState(on)
    game.place(Rectangle(0, 0, 2, 1))
    game.place(Rectangle(on.width - 2, on.height - 1, 2, 1))
    return game


def refused(move, *arguments):
    with pytest.raises(IllegalMove) as raised:
        move(*arguments)
    return raised.value.fault


def test_the_first_rectangle_covers_the_start_with_any_square_turned_either_way():
    game = GameState(board(".... .A.. .... ...B"))
    assert game.placements(1, 2) == [(0, 1, 2, 1), (1, 0, 1, 2), (1, 1, 1, 2), (1, 1, 2, 1)]
    assert game.fault(Rectangle(2, 1, 2, 1)) == "misses-start"
    assert game.fault(Rectangle(1, 1, 3, 3)) == "rival-start"


@pytest.mark.parametrize(
    ("rectangle", "fault"),
    [
        ((0, 1, 1, 2), None),
        ((2, 1, 1, 2), "no-shared-side"),
        ((1, 0, 2, 1), "taken"),
        ((2, 0, 2, 3), "obstacle"),
        ((2, 0, 5, 1), "off-board"),
    ],
)
def test_where_a_later_rectangle_may_lie(rectangle, fault):
    assert begun().fault(Rectangle(*rectangle)) == fault


def test_players_alternate_and_the_later_one_has_the_head_start():
    game = GameState(empty(6, 6, head_start=5), first=1)
    assert (game.player, game.scores) == (1, [5, 0])
    game.place(Rectangle(3, 4, 3, 2))
    assert (game.player, game.scores) == (0, [5, 6])


def test_four_players_take_turns_round_the_table():
    game = GameState(board("A..C .... .... D..B", head_start=2), first=2)
    assert game.scores == [4, 6, 0, 2]
    assert [game.miss(6, 6).seat for _ in range(5)] == [2, 3, 0, 1, 2]


def test_whole_fields_multiply():
    assert GameState(LAND).place(Rectangle(0, 0, 2, 2)).points == 4 * 3
    assert GameState(LAND).place(Rectangle(0, 0, 4, 2)).points == 8 * 3 * 2


def test_a_field_covered_in_two_moves_scores_nothing_extra():
    game = GameState(LAND)
    assert game.place(Rectangle(0, 0, 4, 1)).points == 4
    game.miss(6, 6)
    assert game.place(Rectangle(2, 1, 2, 1)).points == 2


def test_a_roll_that_fits_must_be_placed_at_its_size():
    assert refused(GameState(LAND).miss, 2, 2) == "roll-fits"
    assert refused(GameState(LAND).place, Rectangle(0, 0, 2, 2), (1, 4)) == "wrong-size"


def test_the_commando_comes_once_after_the_first_rectangle_and_can_be_grown_from():
    assert refused(GameState(LAND).drop_commando, (2, 3)) == "no-commando"
    game = begun()
    game.drop_commando((0, 4))
    assert game.drop_commando((1, 1)).points == 3
    assert game.fault(Rectangle(1, 4, 2, 1)) is None
    assert refused(game.drop_commando, (2, 2)) == "no-commando"


def test_the_commando_spares_the_rivals_start():
    game = GameState(LAND)
    game.place(Rectangle(0, 0, 2, 1))
    game.miss(6, 6)
    assert refused(game.drop_commando, (5, 4)) == "rival-start"
    assert (5, 4) not in game.landing_squares()


def test_a_double_one_rolls_again_and_its_turn_is_not_lost():
    game = begun()
    game.place(Rectangle(2, 0, 1, 1))
    assert (game.player, game.may_drop_commando) == (0, False)
    game.miss(6, 6)
    assert (game.player, game.lost_in_a_row) == (1, [0, 0])


def test_a_double_one_that_fits_nowhere_gives_no_extra_roll():
    game = GameState(board("A.#. ##.. .... ...B"))
    game.place(Rectangle(0, 0, 2, 1))
    game.miss(6, 6)
    game.miss(1, 1)
    assert (game.player, game.lost_in_a_row) == (1, [1, 1])


def test_three_lost_turns_in_a_row_end_a_players_game_and_the_other_plays_on():
    game = begun()
    for _ in range(4):
        game.miss(6, 6)
    game.miss(6, 6)
    game.drop_commando((0, 4))
    assert game.lost_in_a_row == [3, 0]
    assert [game.miss(6, 6).seat for _ in range(3)] == [1, 1, 1]
    assert (game.over, game.scores, game.winners) == (True, [2, 3], [1])
    assert refused(game.miss, 6, 6) == "game-over"


def test_a_full_board_ends_the_game_and_equal_sums_draw():
    game = GameState(empty(4, 4))
    game.place(Rectangle(0, 0, 4, 2))
    game.place(Rectangle(0, 2, 4, 2))
    assert (game.over, game.winners) == (True, [0, 1])
