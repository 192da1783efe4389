"""The end of a game as a sum: who wins and by how much or, without a rival, how many stars are earned."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from generator.games.empire.design.exercises.facts import REACH
from generator.games.empire.model.board import Board
from generator.games.empire.model.rules import Move

_MOST_LAST = 3  # scores to add
_CLOSE = 30  # points: a wider lead shows before anything is added

Goals = tuple[int, int, int]


class Tally(NamedTuple):
    head_start: int
    earlier: int  # all the moves before the last ones
    last: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.head_start + self.earlier + sum(self.last)


class Ending(NamedTuple):
    tallies: tuple[Tally, ...]  # by seat
    goals: Goals | None  # for stars; rivals have none

    @property
    def total(self) -> int:
        return sum(tally.total for tally in self.tallies)

    @property
    def last(self) -> int:
        """How many of each player's scores are still to be added."""
        return len(self.tallies[0].last)

    @property
    def winner(self) -> int:
        return max(range(len(self.tallies)), key=lambda seat: self.tallies[seat].total)

    @property
    def top_two(self) -> tuple[int, int]:
        first, second, *_ = sorted((tally.total for tally in self.tallies), reverse=True)
        return first, second

    @property
    def lead(self) -> int:
        first, second = self.top_two
        return first - second

    @property
    def stars(self) -> int:
        return len([goal for goal in self.goals or () if self.total >= goal])

    @property
    def has_head_start(self) -> bool:
        return any(tally.head_start for tally in self.tallies)

    @property
    def has_earlier(self) -> bool:
        return any(tally.earlier for tally in self.tallies)


def last_scores(board: Board, moves: Sequence[Move]) -> set[int]:
    """Each player's very last, which any ending prints."""
    return {scores[-1] for scores in _scores(board, moves) if scores}


def ending(
    board: Board, moves: Sequence[Move], goals: Goals | None, hidden: Container[int] = ()
) -> Ending | None:
    """It prints none of the `hidden` numbers. None for a draw, or if there is nothing to add."""
    scores = _scores(board, moves)
    for count in range(min(_MOST_LAST, *map(len, scores)), 0, -1):
        tallies = tuple(
            Tally(head_start, sum(own[:-count]), tuple(own[-count:]))
            for head_start, own in zip(board.opening_scores(0), scores, strict=True)
        )
        found = Ending(tallies, goals)
        if any(score in hidden for tally in tallies for score in tally.last):
            continue
        is_a_sum = count > 1 or found.has_earlier or found.has_head_start or len(tallies) > 1
        if is_a_sum and (goals or found.lead):
            return found
    return None


def dullness(board: Board, moves: Sequence[Move], goals: Goals | None) -> tuple[bool, ...]:
    """Least for a game whose result is open until the last scores are added."""
    found = ending(board, moves, goals)
    if found is None:
        return (True,)
    before = Ending(tuple(tally._replace(head_start=0, last=()) for tally in found.tallies), goals)
    hard = any(score > REACH for tally in found.tallies for score in tally.last)
    if goals:
        return False, hard, not found.stars, found.stars == before.stars
    return False, hard or found.lead > REACH, found.lead > _CLOSE


def _scores(board: Board, moves: Sequence[Move]) -> list[list[int]]:
    seats = range(board.players)
    return [[move.points for move in moves if move.seat == seat and move.points] for seat in seats]
