"""What is printed about each board of a class set."""

from typing import NamedTuple

from generator.analysis.intervals import Estimate
from generator.core.options import PrintOptions
from generator.games.empire.model.board import Board

_SECONDS_A_TURN, _SECONDS_A_HARD_TURN = 30, 45


class Measured(NamedTuple):
    """Each figure is the worst over the play styles."""

    games: int
    styles: int
    turns: float  # in a game, all players together
    best_chance: Estimate
    side_bias: Estimate
    first_move_edge: Estimate


class ClassBoard(NamedTuple):
    board: Board
    code: str
    teams: tuple[tuple[str, ...], ...]  # the pupils in each seat
    measured: Measured


def seconds_a_turn(board: Board) -> int:
    """Our assumption: products past 6 × 6 take longer, and so do their rectangles."""
    return _SECONDS_A_TURN if max(map(max, board.dice)) <= 6 else _SECONDS_A_HARD_TURN


def turns_played(entry: ClassBoard, options: PrintOptions) -> float:
    players = 1 if options.play == "solo" else entry.board.players
    return min(entry.measured.turns, options.turns * players) if options.turns else entry.measured.turns


def minutes(board: Board, turns: float) -> int:
    return max(1, round(turns * seconds_a_turn(board) / 60))
