"""Confirming a board that a search found: every check of `validate`, on games that the search never saw."""

from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from statistics import fmean

from generator.analysis.intervals import Estimate, Judgement
from generator.analysis.sampling import Schedule, grow, sample_until_clear
from generator.core.options import SEED, Progress
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.evaluation import Evaluation, default_budget
from generator.games.empire.design.fair_board import FairBoard, StyleFigures
from generator.games.empire.engine.play import effort
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import MapLimits
from generator.games.empire.model.styles import GREEDY, RANDOM, Style

BALANCE = ("side-bias", "first-move-edge")
_HOPE_ERRORS = 1.7  # standard errors by which a figure may be past its limit, and yet get more games
# A figure this near its limit takes more games to pass than `validate` plays on a board of the usual size.
_MARGIN = 0.005
_MOST_MARGIN = 0.25  # of a limit, so that a strict one can still be met
# Standard errors by which a figure must be inside. Where many boards are tried, luck must pass none.
# A tuned board of a class set is dear, and comes near its limit in only a style or two.
_ERRORS, _ERRORS_IF_TUNED = 2.8, 2.4
_FIRST_SKILL_GAMES = 500  # skill is seldom in doubt, so it begins with fewer games than a style does
_STYLE_TO_SKILL = 4
_OWN_SEEDS = 1 << 64  # from here on, beyond any that a user would give to `validate`
# A class set promises a chooser's share of at most 54% and 57%. The rest is for the error of whoever checks.
_CHOOSER_IN_SIMPLE_PLAY, _CHOOSER = 0.535, 0.565
_UNSEARCHED_BIAS = 0.07


class Screening(Evaluation):
    """The games of `validate`, cut short once a check has failed.

    With `stops_early`, that is as soon as one is unlikely to pass: another board is quicker found.
    """

    stops_early = True

    @property
    def passed(self) -> bool:
        return all(judgement.verdict == "pass" for judgement in self.judgements().values())

    @property
    def other_failures(self) -> list[str]:
        """The checks that fail, but for those of balance, which tuning can mend."""
        judged = self.judgements()
        return [check for check in judged if check not in BALANCE and judged[check].verdict == "fail"]

    def unclear(self) -> Iterator[Series]:
        if not any(map(self._hopeless, self.judgements().values())):
            yield from super().unclear()

    def _hopeless(self, judgement: Judgement) -> bool:
        if not self.stops_early or judgement.verdict != "inconclusive":
            return judgement.verdict == "fail"
        value, low, high = judgement.figure
        if judgement.is_ceiling:
            return value - (value - low) * _HOPE_ERRORS / self.z > judgement.limit - _MARGIN
        return value + (high - value) * _HOPE_ERRORS / self.z < judgement.limit + _MARGIN


def validated(
    board: Board, limits: MapLimits, threads: int | None, progress: Progress, stops_early: bool = False
) -> Screening:
    """The very games that `validate` plays by default."""
    screening = Screening(board, limits, SEED.default, default_budget(board))
    screening.stops_early = stops_early
    screening.run(threads, progress)
    return screening


class Confirmation(Screening):
    """Balance must be `margin` inside its limits, so that `validate` passes the board on other games too."""

    def __init__(self, board: Board, limits: MapLimits, seed: int, budget: int, margin: float) -> None:
        def inside(limit: float) -> float:
            return limit - min(margin, _MOST_MARGIN * limit)

        stricter = {"side_bias": inside(limits.side_bias), "first_move_edge": inside(limits.first_move_edge)}
        super().__init__(board, limits.model_copy(update=stricter), seed, budget)
        self.rungs = dict([self.rungs.popitem()])  # the only one that is judged
        first_look = _FIRST_SKILL_GAMES // board.players**2
        self.schedule = Schedule.within(budget, [*self.series.values()], first_look)
        self.z = _ERRORS

    def run(self, threads: int | None, progress: Progress) -> None:
        first = self.schedule.looks[0]
        sizes = dict.fromkeys(self.series.values(), _STYLE_TO_SKILL * first)
        grow(sizes | dict.fromkeys(self.rungs.values(), first), threads, progress)
        sample_until_clear(list(self.unclear()), self.unclear, self.schedule, threads, progress)


def confirmed(
    board: Board, limits: MapLimits, seed: int, threads: int | None, progress: Progress
) -> Confirmation:
    """On games of its own. `validate` plays fewer games on a large board, which so needs a wider margin."""
    margin = _MARGIN * sqrt(effort(board))
    confirmation = Confirmation(board, limits, _OWN_SEEDS + seed, default_budget(board), margin)
    confirmation.run(threads, progress)
    return confirmation


class ClassConfirmation(Confirmation):
    """A `mirrored` board is the same from both starts: it has no side bias, and is held to more.

    `unsearched` are styles beyond those of `validate`. Those in `strict` have their own limit on side bias.
    """

    def __init__(
        self,
        board: Board,
        seed: int,
        budget: int,
        *,
        mirrored: bool = False,
        unsearched: Sequence[Style] = (),
        strict: dict[Style, float] | None = None,
    ) -> None:
        super().__init__(board, MapLimits(), seed, budget, _MARGIN)
        self.mirrored = mirrored
        self.z = _ERRORS if mirrored else _ERRORS_IF_TUNED
        self.bias_limits = dict.fromkeys(self.series, self.limits.side_bias)
        for style, limit in (dict.fromkeys(unsearched, _UNSEARCHED_BIAS) | (strict or {})).items():
            self.bias_limits[style.name] = limit
            self.series.setdefault(style.name, Series.of(board, style, f"trial {seed}"))
        self.schedule = Schedule.within(budget, [*self.series.values()], self.schedule.looks[0])

    def judgements(self) -> dict[str, Judgement]:
        judged = super().judgements()
        bias = judged.pop("side-bias")
        if not self.mirrored:
            return judged | {
                f"side-bias {name}": Judgement({name: figure}, self.bias_limits[name], is_ceiling=True)
                for name, figure in bias.by_style.items()
            }
        for name, balance in self.balances().items():
            limit = _CHOOSER_IN_SIMPLE_PLAY if name in (RANDOM.name, GREEDY.name) else _CHOOSER
            judged[f"chooser {name}"] = Judgement({name: self._chooser(balance)}, limit, is_ceiling=True)
        return judged

    def fair_board(self, code: str, searched: Collection[Style]) -> FairBoard:
        names = {style.name for style in searched}
        balances = {name: Balance(series.games) for name, series in self.series.items()}
        figures = tuple(
            StyleFigures(
                name,
                name in names,
                self._chooser(balance),
                Estimate(0, 0, 0) if self.mirrored else balance.side_bias,
                balance.first_move_edge,
            )
            for name, balance in balances.items()
        )
        turns = fmean(games.turns.mean() for balance in balances.values() for games in balance.games)
        played = sum(series.trials for series in self.series.values())
        return FairBoard(self.board, code, played, turns, figures)

    def _chooser(self, balance: Balance) -> Estimate:
        """Where the starts are alike, the games from both measure the one figure."""
        return balance.first_move_edge.shifted(0.5) if self.mirrored else balance.choosers_share
