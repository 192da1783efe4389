"""Repair, search, confirm, and then leave out every change that is not needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import exp
from typing import NamedTuple

from generator.analysis.verdicts import Check
from generator.core.progress import Progress, no_progress
from generator.games.empire.checks.exact import exact_checks
from generator.games.empire.checks.trial import Judgement
from generator.games.empire.design.confirming import ImpatientTrial, is_playable, validated
from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.mending.changes import Change, changes
from generator.games.empire.design.mending.repairs import repaired
from generator.games.empire.design.mending.scatter import scattered_starts
from generator.games.empire.design.tuning.candidate import Candidate, Goal
from generator.games.empire.design.tuning.search import Search
from generator.games.empire.design.tuning.variant import Freedom, PieceKind, changed_squares
from generator.games.empire.model.board import Board, Square
from generator.games.empire.model.maps import MOST_HEAD_START, EmpireMap
from generator.games.empire.model.styles import JUDGES

MOST_CHANGED = 0.08  # of the squares
_LEAST_SQUARES = 12  # that may change on a small map
_BUDGET = 25_000 * 24 * 20  # of a heat: games in each style, times squares
BALANCE = ("side-bias", "first-move-edge")
_MOST_OTHER_FAILURES = 3
_LOCKS: dict[PieceKind, str] = {"start": "starts", "field": "fields", "obstacle": "obstacles"}


class _Heat(NamedTuple):
    """One search from the beginning."""

    price: float  # of a change
    pieces: int = 8  # the most that may change
    share: int = 1  # of the budget
    scatter: int = 0  # how far off the starts are tried at random


_HEATS = (
    _Heat(5),
    _Heat(2, scatter=4),
    _Heat(2),
    _Heat(1, 10, scatter=6),
    _Heat(1, 10),
    _Heat(1, 10, scatter=8),
    *(_Heat(0.3, 14, 2, scatter) for scatter in (0, 5, 8)),
)


@dataclass(frozen=True)
class Mending:
    """A map that passed comes back unchanged. If none is found, `map` is None and `failure` says why."""

    faults: tuple[Check, ...]  # the exact checks that the original fails
    before: Mapping[str, Judgement]  # by the id of each simulated check
    map: EmpireMap | None = None
    after: Mapping[str, Judgement] = field(default_factory=dict)
    games: int = 0  # behind `after`
    changes: tuple[Change, ...] = ()
    squares: frozenset[Square] = frozenset()  # that differ
    failure: str = ""


def mend(
    map: EmpireMap, *, seed: int = 1, threads: int | None = None, progress: Progress = no_progress
) -> Mending:
    """The result passes `validate` as it runs by default, on games that the search never saw."""
    return _Mender(map, seed, threads, progress).run()


def freedom_of(map: EmpireMap) -> Freedom:
    areas = [lock.rectangle.squares for lock in map.locked if not isinstance(lock, str)]
    # A number far above the author's own would change the sums that the pupils meet.
    top = min(9, max([4, *(field.times for field in map.board.fields)]) + 2)
    return Freedom(
        moves=frozenset(kind for kind, lock in _LOCKS.items() if lock not in map.locked),
        numbers=() if {"fields", "numbers"} & set(map.locked) else tuple(range(2, top + 1)),
        locked=frozenset().union(*areas),
        most_squares=max(_LEAST_SQUARES, int(MOST_CHANGED * map.board.width * map.board.height)),
    )


class _Mender:
    def __init__(self, map: EmpireMap, seed: int, threads: int | None, progress: Progress) -> None:
        self.map, self.seed, self.threads, self.progress = map, seed, threads, progress
        self.freedom = freedom_of(map)
        self.budget = _BUDGET // max(300, map.board.width * map.board.height)
        self.done = 0.0
        self.other_failures: list[str] = []

    def run(self) -> Mending:
        board, limits = self.map.board, self.map.limits
        first = validated(board, limits, self.threads, self._tick, patient=True)
        faults = tuple(check for check in exact_checks(board, limits) if check.verdict != "pass")
        found = Mending(faults, first.judgements())
        if first.passed and not faults:
            return replace(found, map=self.map, after=found.before, games=first.games)
        playable = repaired(board, limits, self.freedom, self._tick)
        if left := [check.message for check in exact_checks(playable, limits) if check.verdict != "pass"]:
            return replace(found, failure=f"No change that is allowed mends this. {left[0]}")
        if not (confirmed := self._searched(playable)):
            return replace(found, failure=self._failure())
        candidate, trial = confirmed
        return replace(
            found,
            map=replace(self.map, board=trial.board, code="", source=None),
            after=trial.judgements(),
            games=trial.games,
            changes=changes(board, candidate.variant, trial.board.head_start),
            squares=changed_squares(board, trial.board),
        )

    def _searched(self, board: Board) -> tuple[Candidate, ImpatientTrial] | None:
        """A search that drags on is stuck: begin again, and be less sparing with changes."""
        limits = self.map.limits
        head_starts = None if "head_start" in self.map.locked else range(MOST_HEAD_START + 1)
        goal = Goal(100 * limits.side_bias, 100 * limits.first_move_edge, head_starts)
        playable = partial(is_playable, limits=limits)
        for heat, (price, pieces, share, scatter) in enumerate(_HEATS):
            seed = Chance(self.seed, heat).below(1 << 32)
            freedom = replace(self.freedom, price=price, most_pieces=pieces)
            search = Search(JUDGES, goal, freedom, playable, seed, self.threads)
            search.begin_from(board)
            for variant in scattered_starts(board, freedom, scatter, Chance(seed)):
                self._tick()
                search.glance_at(variant)
            for candidate in search.steps():
                self.done = 1 - exp(-heat - search.spent / (share * self.budget))
                self._tick()
                if candidate and (trial := self._confirmed(candidate)):
                    return self._pared(search, candidate, trial)
                if candidate:
                    search.turn_down(candidate)
                if len(self.other_failures) >= _MOST_OTHER_FAILURES:
                    return None
                if search.spent > share * self.budget:
                    break
        return None

    def _pared(
        self, search: Search, candidate: Candidate, trial: ImpatientTrial
    ) -> tuple[Candidate, ImpatientTrial]:
        for index in candidate.variant.changed:
            self._tick()
            simpler = search.without(candidate, index)
            if simpler and (passed := self._confirmed(simpler)):
                candidate, trial = simpler, passed
        return candidate, trial

    def _confirmed(self, candidate: Candidate) -> ImpatientTrial | None:
        board = replace(candidate.variant.board, head_start=candidate.head_start)
        trial = validated(board, self.map.limits, self.threads, self._tick)
        failed = [check for check, judged in trial.judgements().items() if judged.verdict == "fail"]
        self.other_failures += [check for check in failed if check not in BALANCE][:1]
        return trial if trial.passed else None

    def _failure(self) -> str:
        if len(self.other_failures) >= _MOST_OTHER_FAILURES:
            return (
                f"Even when it is made fair, the map fails the check `{self.other_failures[-1]}`, "
                "which small changes do not mend. `validate` says what to do about it."
            )
        advice = "Unlock something, try another --seed," if self.map.locked else "Try another --seed,"
        return (
            f"No fair map was found within {self.freedom.most_squares} squares of this one. "
            f"{advice} or even out by hand what `validate` names."
        )

    def _tick(self, *_: float) -> None:
        self.progress(self.done, 1)
