import numpy as np
import pytest

from generator.analysis.intervals import Estimate, Judgement, average, highest, mean_of, z_for


def test_a_share_gets_wilsons_interval():
    found = mean_of(np.array([1] * 81 + [0] * 182), z_for())
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_few_equal_trials_prove_little():
    assert mean_of(np.zeros(3), z_for()).high > 0.5


def test_a_verdict_needs_the_whole_interval_on_one_side():
    figure = Estimate(0.04, 0.02, 0.06)
    assert [figure.at_most(limit) for limit in (0.01, 0.05, 0.06)] == ["fail", "inconclusive", "pass"]
    assert [figure.at_least(limit) for limit in (0.02, 0.05, 0.07)] == ["pass", "inconclusive", "fail"]


def test_figures_combine():
    assert Estimate(-1, -3, 2).size == (1, 0, 3)
    assert Estimate(-2, -3, -1).size == (2, 1, 3)
    assert highest([Estimate(2, 0, 5), Estimate(3, 2, 4)]) == (3, 2, 5)
    assert average([Estimate(0, -3, 3), Estimate(2, -2, 6)]) == (1, -1.5, 3.5)


def test_the_worst_style_is_judged_and_only_unclear_ones_need_more_games():
    by_style = {"calm": Estimate(1, 0, 2), "bold": Estimate(4, 3, 6), "wild": Estimate(3, 1, 7)}
    ceiling = Judgement(by_style, 5, is_ceiling=True)
    assert (ceiling.style, ceiling.figure, ceiling.verdict) == ("bold", (4, 3, 7), "inconclusive")
    assert ceiling.unclear_styles() == ["bold", "wild"]
    floor = Judgement(by_style, 5, is_ceiling=False)
    assert (floor.style, floor.verdict, floor.unclear_styles()) == ("calm", "fail", [])
