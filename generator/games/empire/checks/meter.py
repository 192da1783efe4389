"""A quick reading of a map's fairness, which grows sharper for as long as the caller keeps asking."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from generator.analysis.bias import largest_size
from generator.analysis.intervals import Judgement, average
from generator.analysis.sampling import Schedule, grow
from generator.analysis.verdicts import Assessment
from generator.core.options import CheckOptions
from generator.games.empire.checks.assess import KIND, bias_json, findings_of
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.evaluation import default_budget, z_for_styles
from generator.games.empire.checks.exact import unworded_checks
from generator.games.empire.checks.findings import BIAS_CHECKS
from generator.games.empire.checks.phrases import simulated_check, worded
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import MapLimits
from generator.games.empire.model.styles import JUDGES

_FIRST_GAMES = 1200  # few enough to keep up with a brush


def readings(
    board: Board, limits: MapLimits | None = None, options: CheckOptions | None = None
) -> Iterator[Assessment]:
    """Each reading rests on more games, until both biases are clear or the budget ends.

    A reading has the exact checks and, unless a start is missing or doubled, the two of bias.
    They take one core, and later ones take longer: to cancel one, raise from `options.progress`.
    """
    limits, options = limits or MapLimits(), options or CheckOptions()
    exact = unworded_checks(board, limits)
    if len(exact) == 1:
        yield Assessment(board.name, KIND, worded(exact, options), extra={"games": 0, "ownership": []})
        return
    series = {style.name: Series.of(board, style, f"meter {options.seed}", watch=True) for style in JUDGES}
    samples = list(series.values())
    first_look = _FIRST_GAMES // (len(samples) * board.players)
    schedule = Schedule.within(default_budget(board), samples, first_look)
    z = z_for_styles(schedule, board)
    wanted, games = samples, 0
    while sizes := schedule.next_sizes(wanted, games):
        grow(sizes, 1, options.progress)
        games = sum(sample.trials for sample in samples)
        balances = {name: Balance(one.games, z) for name, one in series.items()}
        judgements = {}
        for check, limit in zip(BIAS_CHECKS, (limits.side_bias, limits.first_move_edge), strict=True):
            by_style = {name: largest_size(balance.gains(check)) for name, balance in balances.items()}
            judgements[check] = Judgement(by_style, limit, is_ceiling=True)
        findings = findings_of(board, games, judgements, balances)
        checks, wanted = list(exact), []
        for check, judgement in judgements.items():
            # The worst style gives the verdict. The usual gains, over all styles, keep a needle steady.
            by_who = zip(*(balance.gains(check) for balance in balances.values()), strict=True)
            extra = {**bias_json(check, findings), "usual": [average(gains)._asdict() for gains in by_who]}
            checks.append(replace(simulated_check(check, judgement, findings), extra=extra))
            wanted += [series[name] for name in judgement.unclear_styles()]
        owned = sum(sample.tallies.owned for sample in samples) / games
        percents = np.rint(100 * owned).astype(int).reshape(board.players, -1).tolist()  # by seat and square
        yield Assessment(
            board.name, KIND, worded(checks, options), extra={"games": games, "ownership": percents}
        )
