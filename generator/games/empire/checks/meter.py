"""A quick reading of a map's fairness, which grows sharper for as long as the caller keeps asking."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.analysis.intervals import Estimate, average, highest
from generator.analysis.sampling import Plan, grow
from generator.analysis.verdicts import Check, Verdict, worst
from generator.core.progress import Progress, no_progress
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.exact import exact_checks
from generator.games.empire.checks.explanation import Ownership, ownership_of, tallies_of
from generator.games.empire.checks.findings import Lean
from generator.games.empire.checks.trial import Judgement, default_budget, gains, lean_of, z_for_styles
from generator.games.empire.model.board import Board
from generator.games.empire.model.map_limits import MapLimits
from generator.games.empire.model.styles import JUDGES

_FIRST_GAMES = 1200


@dataclass(frozen=True)
class Gauge:
    verdict: Verdict  # by the worst style, as `validate` judges
    usual: tuple[
        Estimate, ...
    ]  # each seat's, or each turn's, gain over all styles: steady enough for a needle
    worst: Estimate  # how far the worst style leans, either way
    lean: Lean
    limit: float


@dataclass(frozen=True)
class Reading:
    exact: tuple[Check, ...]
    games: int = 0
    side_bias: Gauge | None = None  # both are None if a start is missing or doubled
    first_move_edge: Gauge | None = None
    ownership: Ownership = ()

    @property
    def verdict(self) -> Verdict:
        gauges = [gauge.verdict for gauge in (self.side_bias, self.first_move_edge) if gauge]
        return worst([*(check.verdict for check in self.exact), *gauges])


def readings(
    board: Board,
    limits: MapLimits | None = None,
    seed: int = 1,
    threads: int | None = 1,
    progress: Progress = no_progress,
) -> Iterator[Reading]:
    """Each reading rests on more games, until both gauges are clear or the budget ends.

    Later readings take longer: to cancel one, raise from `progress`.
    """
    limits = limits or MapLimits()
    exact = exact_checks(board, limits)
    if len(exact) == 1:
        yield Reading(exact)
        return
    series = {style.name: Series.of(board, style, f"meter {seed}", watch=True) for style in JUDGES}
    samples = list(series.values())
    plan = Plan.within(default_budget(board), samples, _FIRST_GAMES // (len(samples) * board.players))
    z = z_for_styles(plan, board)
    wanted = samples
    while sizes := plan.next_sizes(wanted, sum(sample.trials for sample in samples)):
        grow(sizes, threads, progress)
        balances = {name: Balance(one.games, z) for name, one in series.items()}
        bias, bias_unclear = _gauge(balances, "side-bias", limits.side_bias)
        edge, edge_unclear = _gauge(balances, "first-move-edge", limits.first_move_edge)
        games = sum(sample.trials for sample in samples)
        tallies = tallies_of([played for sample in samples for played in sample.games])
        yield Reading(exact, games, bias, edge, ownership_of(tallies, games))
        wanted = [series[name] for name in bias_unclear + edge_unclear]


def _gauge(balances: dict[str, Balance], check: str, limit: float) -> tuple[Gauge, list[str]]:
    figures = {name: gains(balance, check) for name, balance in balances.items()}
    by_style = {name: highest(gain.size for gain in found) for name, found in figures.items()}
    judgement = Judgement(by_style, limit, is_ceiling=True)
    usual = tuple(average(across_styles) for across_styles in zip(*figures.values(), strict=True))
    lean = lean_of(balances[judgement.style], check, judgement.style)
    return Gauge(judgement.verdict, usual, judgement.figure, lean, limit), judgement.unclear_styles()
