"""Whether every player can begin. On a small board, the first rectangles may leave a later player no room.

Openings are played at random with a fixed seed, in plain Python, so that printing needs no compiled engine.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from generator.analysis.verdicts import Check, phrase
from generator.analysis.wording import Percent
from generator.games.empire.checks.exact import Bitboards
from generator.games.empire.checks.findings import place_json
from generator.games.empire.checks.phrases import place, player
from generator.games.empire.model.board import Board
from generator.games.empire.model.rules import LOST_TURNS_TO_END

# Shares of games in which one player draws nothing at all.
HOPELESS, CRAMPED, _ROOMY = 0.6, 0.25, 0.05
_OPENINGS = 300  # with each seat moving first
_PLAINLY_ENOUGH = 40  # openings, if all begin in every one


class ShutOut(NamedTuple):
    seat: int
    share: float  # of games


def shut_out(board: Board) -> ShutOut:
    """The player who most often never begins, in the order of play that is worst for them."""
    grid = Bitboards(board)
    return max((_shut_out(grid, first) for first in range(board.players)), key=lambda found: found.share)


def is_roomy(board: Board) -> bool:
    """Whether every player nearly always begins."""
    grid = Bitboards(board)
    return all(_shut_out(grid, first, enough=_ROOMY).share <= _ROOMY for first in range(board.players))


def crowded_start(board: Board) -> Check | None:
    """The check `starts`, failed, if a player would mostly never begin."""
    seat, share = shut_out(board)
    return crowded_check(board, seat, share) if share > HOPELESS else None


def crowded_check(board: Board, seat: int, share: float) -> Check:
    start = board.starts[seat]
    said = phrase("check.starts.crowded", player=player(seat), place=place(start), share=Percent(share))
    return Check("starts", "fail", "", 1, 1, 1, 0, {"places": [place_json(start)]}, phrases=(said,))


def _shut_out(grid: Bitboards, first: int, enough: float = 1) -> ShutOut:
    """It stops once the share is sure to be more than `enough`."""
    random, games = Random(first), [0] * grid.board.players
    for played in range(1, _OPENINGS + 1):
        for seat in _Opening(grid, random).left_out(first):
            games[seat] += 1
        if max(games) > enough * _OPENINGS or (played == _PLAINLY_ENOUGH and not any(games)):
            break
    return ShutOut(games.index(max(games)), max(games) / played)


class _Opening:
    """A player has three turns in which to begin. No commando lands so soon in random play."""

    def __init__(self, grid: Bitboards, random: Random) -> None:
        self.grid, self.random = grid, random
        self.owned = [0] * grid.board.players

    def left_out(self, first: int) -> Iterator[int]:
        players = len(self.owned)
        for turn in range(LOST_TURNS_TO_END * players):
            while not all(self.owned) and self._place((first + turn) % players) == 1:
                pass  # a double 1 rolls again
        return (seat for seat, squares in enumerate(self.owned) if not squares)

    def _place(self, seat: int) -> int:
        """Roll, and draw anywhere that is legal. Gives the area, or 0 if the roll fits nowhere."""
        grid, own = self.grid, self.owned[seat]
        a, b = (self.random.choice(die) for die in grid.board.dice)
        room = grid.open_to(seat) & ~sum(self.owned)
        footholds = grid.beside(own) if own else grid.bits([grid.board.starts[seat]])
        placements = [
            (corner, *shape)
            for shape in dict.fromkeys([(a, b), (b, a)])
            for corner in _each(grid.corners(room, *shape) & grid.corners_meeting(footholds, *shape))
        ]
        if not placements:
            return 0
        self.owned[seat] |= grid.covered_from(*self.random.choice(placements))
        return a * b


def _each(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest
