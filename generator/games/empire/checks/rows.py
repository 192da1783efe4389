"""How many score rows one player needs, so that at most one game in a hundred runs out."""

from functools import lru_cache

from generator.core.options import Play
from generator.games.empire.model.board import Board
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.styles import JUDGES

_GAMES, _OVER = 1000, 3  # in each style, and how many of them may run out


def rows_needed(board: Board, play: Play = "versus", turns: int | None = None, code: str = "") -> int:
    """A rectangle takes a row, and so do a commando and the square of a double 1. A lost turn takes none."""
    return _simulated(as_played(Board(board.grid, board.dice), play), turns)


@lru_cache(maxsize=1024)
def _simulated(board: Board, turns: int | None) -> int:
    from generator.games.empire.engine.play import effort, play  # imports numpy

    rows, each = 1, max(_OVER + 1, int(_GAMES / board.players / effort(board)))
    for style in JUDGES:
        played = [play(board, style, first, each, "rows", turns=turns) for first in range(board.players)]
        longest = sorted(most for games in played for most in games.rows.max(axis=1).tolist())
        rows = max(rows, longest[-1 - _OVER])
    return rows
