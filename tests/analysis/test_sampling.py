import numpy as np

from generator.analysis.intervals import highest, mean_of
from generator.analysis.sampling import Sample, Schedule, sample_until_clear


def judged(chances, limit, budget, seed):
    """Coins, judged by the worst as styles are: the verdict, and how often each was thrown."""
    random = np.random.default_rng(seed)
    coins = [Sample([lambda _, n, p=p: random.random(n) < p], chunk=10**6) for p in chances]
    schedule = Schedule.within(budget, coins, first_look=50)

    def figures():
        return [mean_of(np.concatenate(coin.parts[0]), schedule.z(len(coins))) for coin in coins]

    def unclear():
        verdicts = [figure.at_most(limit) for figure in figures()]
        still_open = [coin for coin, said in zip(coins, verdicts, strict=True) if said == "inconclusive"]
        return [] if "fail" in verdicts else still_open

    sample_until_clear(coins, unclear, schedule, threads=1)
    return highest(figures()).at_most(limit), [coin.trials for coin in coins]


def test_trials_go_only_where_the_answer_is_unclear():
    verdict, (easy, hard) = judged([0.1, 0.47], 0.5, 100_000, seed=1)
    assert (verdict, easy) == ("pass", 50)
    assert 1000 < hard < 30_000


def test_looking_often_at_many_coins_on_the_limit_seldom_gives_a_verdict():
    runs = [judged([0.5] * 5, 0.5, 8000, seed) for seed in range(200)]
    assert sum(verdict != "inconclusive" for verdict, _ in runs) <= 200 * 0.05
    assert max(sum(trials) for _, trials in runs) <= 8000
