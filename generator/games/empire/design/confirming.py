"""A found board on trial: every check of `validate`, on games and with styles that the search never saw."""

from collections.abc import Collection, Iterator, Sequence
from statistics import fmean

from generator.analysis.intervals import Estimate
from generator.analysis.sampling import Plan, grow, sample_until_clear
from generator.core.options import CheckOptions
from generator.core.progress import Progress
from generator.games.empire.checks.balance import Balance, Series
from generator.games.empire.checks.exact import exact_checks
from generator.games.empire.checks.trial import Judgement, Trial, default_budget
from generator.games.empire.design.fair_board import FairBoard, StyleFigures
from generator.games.empire.model.board import Board
from generator.games.empire.model.map_limits import MapLimits
from generator.games.empire.model.styles import GREEDY, RANDOM, Style

# We promise a chooser's share of at most 54% and 57%. The rest is room for the error of whoever checks.
_CHOOSER_IN_SIMPLE_PLAY, _CHOOSER = 0.535, 0.565
_STRANGERS_BIAS = 0.07
_HOPE = 1.7  # standard errors by which a figure may be past its limit, and yet get more games
_HAIR = 0.005  # a figure this near its limit would take too many games to pass
# Of thirty mirrored boards, all must hold. A tuned board comes near its limit in only a style or two.
_ERRORS_IF_MIRRORED, _ERRORS = 2.8, 2.4
# `validate` passes a figure within its own budget only if it is about this far inside the limit.
_ROOM = 0.01


def is_playable(board: Board, limits: MapLimits | None = None) -> bool:
    return all(check.verdict == "pass" for check in exact_checks(board, limits))


class ImpatientTrial(Trial):
    """The games of `validate`, cut short once a check is likely to fail: another board is quicker found.

    If `patient`, that is only when the check has failed for sure.
    """

    patient = False

    @property
    def passed(self) -> bool:
        return all(judgement.verdict == "pass" for judgement in self.judgements().values())

    def _hopeless(self, judgement: Judgement) -> bool:
        if self.patient or judgement.verdict != "inconclusive":
            return judgement.verdict == "fail"
        value, low, high = judgement.figure
        if judgement.is_ceiling:
            return value - (value - low) * _HOPE / self.z > judgement.limit - _HAIR
        return value + (high - value) * _HOPE / self.z < judgement.limit + _HAIR

    def _unclear(self) -> Iterator[Series]:
        judged = self.judgements()
        if any(map(self._hopeless, judged.values())):
            return
        for check, judgement in judged.items():
            for style in judgement.unclear_styles():
                yield list(self.rungs.values())[-1] if check == "skill" else self.series[style]


def validated(
    board: Board, limits: MapLimits, threads: int | None, progress: Progress, patient: bool = False
) -> ImpatientTrial:
    """If this passes, so does `validate` as it runs by default: the games are the same."""
    trial = ImpatientTrial(board, limits, CheckOptions().seed, default_budget(board))
    trial.patient = patient
    trial.run(threads, progress)
    return trial


class Confirmation(ImpatientTrial):
    """A `mirrored` board is the same from both starts: it has no side bias, and is held to more.

    `strangers` are styles beyond those of `validate`. Those in `strict` have their own limit on side bias.
    """

    def __init__(
        self,
        board: Board,
        seed: int,
        budget: int,
        *,
        mirrored: bool = False,
        strangers: Sequence[Style] = (),
        strict: dict[Style, float] | None = None,
    ) -> None:
        super().__init__(board, MapLimits(), seed, budget)
        self.mirrored = mirrored
        self.bias_limits = dict.fromkeys(self.series, self.limits.side_bias - _ROOM / 2)
        self.bias_limits |= {style.name: _STRANGERS_BIAS for style in strangers}
        self.bias_limits |= {style.name: limit for style, limit in (strict or {}).items()}
        for style in (*strangers, *(strict or ())):
            self.series.setdefault(style.name, Series.of(board, style, f"trial {seed}"))
        self.rungs = dict([self.rungs.popitem()])  # the only one that is judged
        self.plan = Plan.within(budget, [*self.series.values()], first_look=500 // board.players**2)
        self.z = _ERRORS_IF_MIRRORED if mirrored else _ERRORS

    def run(self, threads: int | None, progress: Progress) -> None:
        """Skill is seldom in doubt, so it begins with fewer games than the styles do."""
        first = self.plan.looks[0]
        sizes = dict.fromkeys(self.series.values(), 4 * first) | dict.fromkeys(self.rungs.values(), first)
        grow(sizes, threads, progress)
        sample_until_clear(list(self._unclear()), self._unclear, self.plan, threads, progress)

    def judgements(self) -> dict[str, Judgement]:
        judged = super().judgements()
        bias, edge = judged.pop("side-bias"), judged["first-move-edge"]
        judged["first-move-edge"] = Judgement(edge.by_style, edge.limit - _ROOM / 2, is_ceiling=True)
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
        return FairBoard(
            self.board, code, sum(series.trials for series in self.series.values()), turns, figures
        )

    def _chooser(self, balance: Balance) -> Estimate:
        """Where the starts are alike, the games from both measure the one figure."""
        return balance.first_move_edge.shifted(0.5) if self.mirrored else balance.choosers_share
