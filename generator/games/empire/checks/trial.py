"""A map on trial: the games played so far in every style, and what each check makes of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from generator.analysis.intervals import Estimate, highest, lowest
from generator.analysis.sampling import Plan, sample_until_clear
from generator.analysis.verdicts import Verdict
from generator.core.progress import Progress
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.figures import challengers_share, style_figures
from generator.games.empire.checks.findings import Lean
from generator.games.empire.engine.play import effort
from generator.games.empire.model.board import Board
from generator.games.empire.model.map_limits import MapLimits
from generator.games.empire.model.styles import GREEDY, JUDGES, PLANNER, RACER, RANDOM, Style

# Each rung is a challenger among players of the style below. The last spans the ladder, and is judged.
LADDER = ((GREEDY, RANDOM), (RACER, GREEDY), (PLANNER, RACER), (PLANNER, RANDOM))
_BUDGET = 600_000


def default_budget(board: Board) -> int:
    return int(_BUDGET / effort(board))


def z_for_styles(plan: Plan, board: Board) -> float:
    """With two players, one's gain is the other's loss; with more, each seat is a claim of its own."""
    return plan.z(len(JUDGES) * (1 if board.players == 2 else board.players))


@dataclass(frozen=True)
class Judgement:
    """One figure against one limit, under the worst style."""

    by_style: Mapping[str, Estimate]
    limit: float
    is_ceiling: bool

    @property
    def figure(self) -> Estimate:
        return (highest if self.is_ceiling else lowest)(self.by_style.values())

    @property
    def style(self) -> str:
        return next(name for name, figure in self.by_style.items() if figure.value == self.figure.value)

    @property
    def verdict(self) -> Verdict:
        return self._verdict(self.figure)

    def unclear_styles(self) -> list[str]:
        if self.verdict != "inconclusive":
            return []
        return [name for name, figure in self.by_style.items() if self._verdict(figure) == "inconclusive"]

    def _verdict(self, figure: Estimate) -> Verdict:
        return figure.at_most(self.limit) if self.is_ceiling else figure.at_least(self.limit)


class Trial:
    def __init__(self, board: Board, limits: MapLimits, seed: int, budget: int) -> None:
        self.board, self.limits = board, limits
        self.series = {style.name: Series.of(board, style, f"trial {seed}") for style in JUDGES}
        self.rungs = {(up.name, down.name): _rung(board, up, down, f"rung {seed}") for up, down in LADDER}
        self._samples = [*self.series.values(), *self.rungs.values()]
        self.plan = Plan.within(budget, self._samples, first_look=1000 // board.players**2)
        self.z = z_for_styles(self.plan, board)
        self._figures: dict[tuple[str, int], dict[str, Estimate]] = {}

    @property
    def games(self) -> int:
        return sum(sample.trials for sample in self._samples)

    def run(self, threads: int | None, progress: Progress) -> None:
        sample_until_clear(self._samples, self._unclear, self.plan, threads, progress)

    def balances(self) -> dict[str, Balance]:
        return {name: Balance(series.games, self.z) for name, series in self.series.items()}

    def ladder(self) -> dict[tuple[str, str], Estimate]:
        return {pair: challengers_share(rung.games, self.plan.z(1)) for pair, rung in self.rungs.items()}

    def judgements(self) -> dict[str, Judgement]:
        """By the check's id."""
        limits, skill = self.limits, list(self.ladder().values())[-1]
        short = Judgement(self._by_style("length"), limits.min_length, is_ceiling=False)
        long = Judgement(self._by_style("length"), limits.max_length, is_ceiling=True)
        return {
            "side-bias": Judgement(self._by_style("side-bias"), limits.side_bias, True),
            "first-move-edge": Judgement(self._by_style("first-move-edge"), limits.first_move_edge, True),
            "draws": Judgement(self._by_style("draws"), limits.draws, True),
            "length": long if short.verdict == "pass" or long.verdict == "fail" else short,
            "coverage": Judgement(self._by_style("coverage"), limits.coverage, False),
            "choice": Judgement(self._by_style("choice"), limits.choice, False),
            "lost-turns": Judgement(self._by_style("lost-turns"), limits.lost_turns, True),
            "skill": Judgement({PLANNER.name: skill}, limits.skill * 2 / self.board.players, False),
        }

    def _by_style(self, check: str) -> dict[str, Estimate]:
        for name, series in self.series.items():
            if (name, series.size) not in self._figures:
                self._figures[name, series.size] = style_figures(Balance(series.games, self.z))
        return {name: self._figures[name, series.size][check] for name, series in self.series.items()}

    def _unclear(self) -> Iterator[Series]:
        for check, judgement in self.judgements().items():
            for style in judgement.unclear_styles():
                yield list(self.rungs.values())[-1] if check == "skill" else self.series[style]


def _rung(board: Board, challenger: Style, others: Style, seed: str) -> Series:
    seats = range(board.players)
    return Series(board, [[challenger if seat == own else others for seat in seats] for own in seats], seed)


def gains(balance: Balance, check: str) -> list[Estimate]:
    return balance.seat_biases if check == "side-bias" else balance.order_edges


def lean_of(balance: Balance, check: str, style: str) -> Lean:
    """Between two players it names the one who gains; among more, whoever is furthest from an even share."""
    figures = gains(balance, check)
    furthest = [figure.value if balance.players == 2 else abs(figure.value) for figure in figures]
    who = furthest.index(max(furthest))
    return Lean(style, who, figures[who])
