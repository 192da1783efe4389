import numpy as np
import pytest

from generator.analysis.bias import Bias, Outcomes, claims_among, largest_size, wins


def outcomes(*won_by_first_mover, z=1.96):
    """From the number of games that each seat wins."""
    return Outcomes([np.repeat(np.eye(len(won)), won, axis=0) for won in won_by_first_mover], z)


def values(estimates):
    return pytest.approx([estimate.value for estimate in estimates])


def test_a_draw_is_shared_among_the_leaders():
    assert wins(np.array([[3, 1, 2], [5, 5, 0]])).tolist() == [[1, 0, 0], [0.5, 0.5, 0]]


def test_a_better_seat_is_no_first_move_edge():
    found = outcomes([70, 30], [70, 30])
    assert values([found.side_bias, found.first_move_edge, found.choosers_share]) == [0.2, 0, 0.7]


def test_a_first_move_edge_is_no_better_seat():
    found = outcomes([70, 30], [30, 70])
    assert values([found.side_bias, found.first_move_edge, found.choosers_share]) == [0, 0.2, 0.7]


def test_the_two_are_told_apart_when_both_are_there():
    found = outcomes([50, 50], [20, 80])
    assert values(found.seat_biases) == [-0.15, 0.15]
    assert values(found.order_biases) == [0.15, -0.15]
    assert values([found.side_bias, found.choosers_share]) == [-0.15, 0.8]
    assert Bias.greatest(found.seat_biases, "calm") == ("calm", 1, found.seat_biases[1])


def test_the_order_of_play_goes_round_the_seats():
    second_wins_most = outcomes([30, 60, 30], [30, 30, 60], [60, 30, 30])
    assert values(second_wins_most.order_biases) == [-1 / 12, 1 / 6, -1 / 12]
    assert values(second_wins_most.seat_biases) == [0, 0, 0]


def test_among_many_the_seat_that_loses_most_may_be_named():
    found = outcomes(*[[30, 30, 10, 30]] * 4)
    bias = Bias.greatest(found.seat_biases, "calm")
    assert (bias.who, bias.gain) == (2, found.side_bias)
    assert values([bias.gain, largest_size(found.seat_biases)]) == [-0.15, 0.15]
    assert [claims_among(players) for players in (2, 3, 4)] == [1, 3, 4]


def test_intervals_narrow_with_more_games_and_widen_with_z():
    few, many = (outcomes([6 * n, 4 * n], [6 * n, 4 * n]).side_bias for n in (10, 1000))
    assert few.error == pytest.approx(10 * many.error, rel=0.05)
    assert outcomes([60, 40], [60, 40], z=3).side_bias.error > few.error
