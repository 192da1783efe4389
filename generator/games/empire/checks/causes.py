"""Why a map leans, found by playing it without each field and obstacle; and the head start that cures it."""

from collections.abc import Sequence
from math import copysign

from generator.analysis.intervals import highest
from generator.analysis.sampling import grow, stage
from generator.core.options import CheckOptions
from generator.games.empire.checks.balance import Balance, Series, best_head_start
from generator.games.empire.checks.findings import Cause, Cure, Lean
from generator.games.empire.checks.trial import Trial, default_budget, gains
from generator.games.empire.model.board import Board, BonusField, Obstacle
from generator.games.empire.model.maps import MOST_HEAD_START
from generator.games.empire.model.styles import STYLES

Feature = BonusField | Obstacle
_GAMES = 3000  # for each map tried, shared among the first movers
_FEWEST_GAMES = 300
_GAMES_FOR_A_CURE = 12_000
_SHARE_OF_BUDGET = 100
_MOST_TRIED = 24
_MOST_BLAMED = 5
_NOTICEABLE = 0.02


def _games_to_try(board: Board) -> int:
    return min(_GAMES, default_budget(board) // _SHARE_OF_BUDGET)


class _Experiment:
    """Every map tried meets the same dice, so that differences are the map's."""

    def __init__(self, trial: Trial, check: str, lean: Lean, options: CheckOptions) -> None:
        self.board, self.check, self.lean, self.options = trial.board, check, lean, options
        self.size = _games_to_try(self.board) // self.board.players
        self.rounds = 0

    def leans_without(self, choices: Sequence[Sequence[Feature]]) -> list[float]:
        """The lean, as a positive figure, that is left without each choice of features."""
        boards = [
            self.board.without(frozenset().union(*(f.squares for f in gone))) for gone in ((), *choices)
        ]
        series = [Series.of(board, STYLES[self.lean.style], f"cause {self.options.seed}") for board in boards]
        progress = stage(self.options.progress, 1 - 0.3**self.rounds, 0.7 * 0.3**self.rounds, 1)
        grow(dict.fromkeys(series, self.size), self.options.threads, progress)
        self.rounds += 1
        whole, *others = (Balance(one.games) for one in series)
        # Measured against the whole map on the same dice, and laid on the trial's better figure for it.
        offset = abs(self.lean.figure.value) - self._left(whole, whole)
        return [self._left(balance, whole) + offset for balance in others]

    def _left(self, balance: Balance, whole: Balance) -> float:
        left = copysign(1, self.lean.figure.value) * gains(balance, self.check)[self.lean.who].value
        if self.check == "side-bias":
            return left
        # Handing one side the game hides the first move's edge, and is no cure for it.
        return left + max(0, abs(balance.side_bias.value) - abs(whole.side_bias.value) - _NOTICEABLE)


def find_cause(trial: Trial, check: str, lean: Lean, limit: float, options: CheckOptions) -> Cause | None:
    """None on a board so slow to play that too few games could be spared to blame anything."""
    board, found = trial.board, abs(lean.figure.value)
    experiment = _Experiment(trial, check, lean, options)
    everything: list[Feature] = [*board.fields, *board.obstacles]
    if not everything:
        return Cause((), lean.figure.value, bare=True)
    if _games_to_try(board) < _FEWEST_GAMES:
        return None
    tried = sorted(everything, key=_weight, reverse=True)[:_MOST_TRIED]
    groups: list[Sequence[Feature]] = [board.fields, board.obstacles, everything]
    lefts = experiment.leans_without([*([feature] for feature in tried), *groups])
    alone = sorted(zip(lefts, tried, strict=False), key=lambda pair: pair[0])
    suspects = [feature for left, feature in alone if left < found - _NOTICEABLE][:_MOST_BLAMED]
    # One feature that evens the map is a better answer than one that tips it the other way.
    evening = [feature for left, feature in alone if abs(left) <= limit and feature in suspects]
    suspects = evening[:1] or suspects
    teams: list[Sequence[Feature]] = [suspects[: count + 1] for count in range(len(suspects))]
    answers = list(zip(teams, experiment.leans_without(teams) if teams else [], strict=True))
    answers += zip(groups, lefts[len(tried) :], strict=True)
    curing = [answer for answer in answers if answer[0] and answer[1] <= limit]
    # If nothing cures it, name the few things that make it worse.
    helping = [answer for answer in answers[:-1] if answer[1] < found - 2 * _NOTICEABLE]
    blamed, left = curing[0] if curing else min(helping, key=_simplest, default=((), found))
    return Cause(tuple(blamed), copysign(1, lean.figure.value) * left, bare=not curing)


def _weight(feature: Feature) -> int:
    return 10 * feature.times if isinstance(feature, BonusField) else len(feature.squares)


def _simplest(answer: tuple[Sequence[Feature], float]) -> float:
    return answer[1] + _NOTICEABLE * len(answer[0])


def find_cure(trial: Trial, options: CheckOptions) -> Cure:
    games = min(_GAMES_FOR_A_CURE, trial.plan.budget // 50) // trial.board.players
    series = [Series.of(trial.board, STYLES[name], f"cure {options.seed}") for name in trial.series]
    grow(dict.fromkeys(series, max(10, games)), options.threads, options.progress)
    balances = [Balance(one.games) for one in series]
    points = min(best_head_start(balances), MOST_HEAD_START)
    edge = highest(edge.size for one in balances for edge in one.with_head_start(points).order_edges)
    return Cure(points, edge, edge.value <= trial.limits.first_move_edge and points != trial.board.head_start)
