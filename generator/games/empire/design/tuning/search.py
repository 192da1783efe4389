"""The search itself. It offers variants that look fair; whoever asked confirms them on fresh games."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from generator.games.empire.design.tuning.candidate import Candidate, Goal, flaw
from generator.games.empire.design.tuning.proposals import Proposer
from generator.games.empire.design.tuning.survey import Survey
from generator.games.empire.design.tuning.variant import Freedom, Variant
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import Style

_FEWEST_GAMES, _MOST_AT_FIRST, _MOST_GAMES = 160, 800, 2_500  # in each style, on one variant
_DISGRACE = 40
_SURE = 0.8  # standard errors inside every limit, for a variant to be worth confirming
_BENEFIT = 0.6
_WEARINESS = 0.02  # a variant looks this much worse for each change to it that did not help


class Search:
    """`playable` is the caller's exact checks. `spent` counts the games played in each style."""

    def __init__(
        self,
        styles: Sequence[Style],
        goal: Goal,
        freedom: Freedom,
        playable: Callable[[Board], bool],
        seed: int,
        threads: int | None,
    ) -> None:
        self.styles, self.goal, self.freedom, self.playable = styles, goal, freedom, playable
        self.seed, self.threads = seed, threads
        self.candidates: dict[Variant, Candidate] = {}
        self.spent = 0
        self._unplayable: set[Variant] = set()
        self._turned_down: set[Variant] = set()
        self._proposer: Proposer | None = None

    def begin_from(self, board: Board) -> Candidate:
        return self._try(Variant.of(board), _FEWEST_GAMES)

    def glance_at(self, variant: Variant) -> None:
        """A few games on a variant that no forecast would propose, in case it is a better beginning."""
        if variant not in self.candidates and variant.keeps_to(self.freedom) and self.playable(variant.board):
            self._try(variant, _FEWEST_GAMES // 2)

    def turn_down(self, candidate: Candidate) -> None:
        """It failed when confirmed. Its kin may be as bad in ways that this search cannot see."""
        self._turned_down.add(candidate.variant)
        self._extend(candidate, min(candidate.survey.games, _MOST_GAMES))
        candidate.children += _DISGRACE

    def without(self, candidate: Candidate, index: int) -> Candidate | None:
        """The candidate with one piece put back, if it still looks fair."""
        variant = candidate.variant.with_pieces({index: candidate.variant.original[index]})
        if variant in self._turned_down or not (
            variant.keeps_to(self.freedom) and self.playable(variant.board)
        ):
            return None
        simpler = self.candidates.get(variant) or self._try(variant, 2 * _FEWEST_GAMES)
        while simpler.excess(_SURE) > 0 and self._hopeful(simpler):
            self._extend(simpler, simpler.survey.games)
        return simpler if simpler.excess(_SURE) <= 0 else None

    def steps(self) -> Iterator[Candidate | None]:
        """After each step a variant that looks fair, or None. It ends when nothing is left to try."""
        while self.candidates:
            best = min(self.candidates.values(), key=self._standing)
            games, fresh = best.survey.games, best.variant not in self._turned_down
            if fresh and best.excess(_SURE) <= 0:
                yield best
                continue
            if (fresh and self._hopeful(best)) or games < 1.2 * self._games_to_compare(best):
                self._extend(best, games)
            elif variant := self._next_change(best):
                best.children += 1
                self._race(variant, best)
            elif best.children == np.inf:
                return
            else:
                best.children = np.inf
            yield None

    def _hopeful(self, candidate: Candidate) -> bool:
        """Whether more games may well show it fair."""
        return candidate.excess(-0.6) <= -0.9 and candidate.survey.games < _MOST_GAMES

    def _standing(self, candidate: Candidate, benefit: float = 0) -> float:
        """Lower is better. Doubt counts against it, unless it has the `benefit`, in standard errors."""
        bias, edge = (
            np.maximum(np.abs(part) - benefit * candidate.error, 0)
            for part in (candidate.bias, candidate.edge)
        )
        doubt = 0 if benefit else len(self.styles) * candidate.error**2 * 0.4
        unfair = float(flaw(bias, edge, self.goal)) + doubt
        return (unfair + self.freedom.price * candidate.cost) * (1 + _WEARINESS * candidate.children)

    def _games_to_compare(self, candidate: Candidate) -> int:
        """The nearer to fair, the finer the differences that matter."""
        typical = max(1.0, float(np.sqrt((candidate.bias**2).mean())))
        return int(np.clip((100 / typical) ** 2, _FEWEST_GAMES, _MOST_AT_FIRST))

    def _next_change(self, base: Candidate) -> Variant | None:
        if not self._proposer or self._proposer.base is not base or self._proposer.games != base.survey.games:
            self._proposer = Proposer(base, self.freedom)
        kin = [
            candidate
            for candidate in self.candidates.values()
            if candidate.variant.origin is base.variant.origin
        ]
        for variant in self._proposer.variants(kin):
            if variant not in self.candidates and variant not in self._unplayable:
                if self.playable(variant.board):
                    return variant
                self._unplayable.add(variant)
        return None

    def _race(self, variant: Variant, rival: Candidate) -> None:
        """Most changes are plainly no better after a few games, and get no more."""
        games = self._games_to_compare(rival)
        candidate = self._try(variant, max(_FEWEST_GAMES // 2, games // 5))
        while candidate.survey.games < games and self._standing(candidate, _BENEFIT) < self._standing(rival):
            self._extend(candidate, candidate.survey.games)

    def _try(self, variant: Variant, games: int) -> Candidate:
        # One seed for all variants: with the same dice, their differences show sooner.
        candidate = self.candidates[variant] = Candidate(
            variant, Survey(variant.board, self.styles, self.seed), self.goal
        )
        self._extend(candidate, games)
        return candidate

    def _extend(self, candidate: Candidate, games: int) -> None:
        candidate.extend(games, self.threads)
        self.spent += games
