import numpy as np
import pytest

from generator.analysis.intervals import Estimate, average, highest, mean_of, z_for
from generator.analysis.sampling import Plan, Sample, sample_until_clear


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


def judged(chances, limit, budget, seed):
    """Coins, judged by the worst as styles are: the verdict, and how often each was thrown."""
    random = np.random.default_rng(seed)
    coins = [Sample([lambda _, n, p=p: random.random(n) < p], chunk=10**6) for p in chances]
    plan = Plan.within(budget, coins, first_look=50)

    def figures():
        return [mean_of(np.concatenate(coin.parts[0]), plan.z(len(coins))) for coin in coins]

    def unclear():
        verdicts = [figure.at_most(limit) for figure in figures()]
        still_open = [coin for coin, said in zip(coins, verdicts, strict=True) if said == "inconclusive"]
        return [] if "fail" in verdicts else still_open

    sample_until_clear(coins, unclear, plan, threads=1)
    return highest(figures()).at_most(limit), [coin.trials for coin in coins]


def test_trials_go_only_where_the_answer_is_unclear():
    verdict, (easy, hard) = judged([0.1, 0.47], 0.5, 100_000, seed=1)
    assert (verdict, easy) == ("pass", 50)
    assert 1000 < hard < 30_000


def test_looking_often_at_many_coins_on_the_limit_seldom_gives_a_verdict():
    runs = [judged([0.5] * 5, 0.5, 8000, seed) for seed in range(200)]
    assert sum(verdict != "inconclusive" for verdict, _ in runs) <= 200 * 0.05
    assert max(sum(trials) for _, trials in runs) <= 8000
