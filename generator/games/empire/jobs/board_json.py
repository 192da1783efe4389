"""A printed board, as `--json` gives it."""

from typing import Any

from generator.core.options import Play
from generator.games.empire.design.codes import recipe_from_code
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout, seats


def board_json(handout: Handout, play: Play, score_rows: int) -> dict[str, Any]:
    board = handout.board
    empty_seats = [()] * (seats(board.players, play) - len(handout.teams))
    return {
        "number": handout.number,
        "code": handout.code,
        "level": recipe_from_code(handout.code).level,
        "dice": board.dice,
        "langs": handout.langs,
        "pupils": [*handout.teams, *empty_seats],
        "grid": "".join(f"{row}\n" for row in board.grid),
        "head_start": as_played(board, play).head_start,
        "score_rows": score_rows,
    }
