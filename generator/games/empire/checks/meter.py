"""A quick reading of a map's fairness, which grows sharper for as long as the caller keeps asking."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from generator.analysis.bias import Bias, largest_size
from generator.analysis.intervals import Judgement, average
from generator.analysis.sampling import Schedule, grow
from generator.analysis.verdicts import Check, Verdict, worst
from generator.core.options import CheckOptions
from generator.games.empire.checks.assess import bias_json
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.evaluation import default_budget, z_for_styles
from generator.games.empire.checks.exact import unworded_checks
from generator.games.empire.checks.explanation import Ownership, ownership_of, tallies_of
from generator.games.empire.checks.findings import Findings
from generator.games.empire.checks.phrases import simulated_check, worded
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import MapLimits
from generator.games.empire.model.styles import JUDGES

_FIRST_GAMES = 1200  # few enough to keep up with a brush


@dataclass(frozen=True)
class Reading:
    """The exact checks and, unless a start is missing or doubled, the two of bias."""

    checks: tuple[Check, ...]
    games: int = 0
    ownership: Ownership = ()

    @property
    def verdict(self) -> Verdict:
        return worst(check.verdict for check in self.checks)


def readings(
    board: Board, limits: MapLimits | None = None, options: CheckOptions | None = None
) -> Iterator[Reading]:
    """Each reading rests on more games, until both biases are clear or the budget ends.

    They take one core, and later ones take longer: to cancel one, raise from `options.progress`.
    """
    limits, options = limits or MapLimits(), options or CheckOptions()
    exact = unworded_checks(board, limits)
    if len(exact) == 1:
        yield Reading(worded(exact, options))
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
        checks, wanted = list(exact), []
        for check, limit in (("side-bias", limits.side_bias), ("first-move-edge", limits.first_move_edge)):
            by_style = {name: largest_size(balance.gains(check)) for name, balance in balances.items()}
            judgement = Judgement(by_style, limit, is_ceiling=True)
            checks.append(_gauge(check, judgement, balances, board, games))
            wanted += [series[name] for name in judgement.unclear_styles()]
        tallies = tallies_of([played for sample in samples for played in sample.games])
        yield Reading(worded(checks, options), games, ownership_of(tallies, games))


def _gauge(
    check: str, judgement: Judgement, balances: Mapping[str, Balance], board: Board, games: int
) -> Check:
    """The worst style gives its verdict. The `usual` gains, over all styles, keep a needle steady."""
    gains = {name: balance.gains(check) for name, balance in balances.items()}
    findings = Findings(board, games, {check: Bias.greatest(gains[judgement.style], judgement.style)})
    usual = [average(across_styles)._asdict() for across_styles in zip(*gains.values(), strict=True)]
    extra = {**bias_json(check, findings), "usual": usual}
    return replace(simulated_check(check, judgement, findings), extra=extra)
