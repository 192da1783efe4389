"""A game of Multiplication Empire between a person and a play style. The moves so far are its whole state."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

from pydantic import BaseModel, Field

from generator.core.errors import bad_input
from generator.games.empire.model.board import LARGEST, Board, Rectangle
from generator.games.empire.model.dice import HIGHEST_FACE
from generator.games.empire.model.rules import GameState, IllegalMove, Move, Roll
from generator.games.empire.model.styles import style_named

Face = Annotated[int, Field(ge=1, le=HIGHEST_FACE)]
Length = Annotated[int, Field(ge=0, le=LARGEST)]


class Played(BaseModel):
    roll: tuple[Face, Face] | None  # None for a commando
    rectangle: tuple[Length, Length, Length, Length] | None  # None if the roll fitted nowhere


def next_turn(
    board: Board, moves: Sequence[Played], *, seat: int, first: int, style: str, seed: int
) -> dict[str, Any]:
    """Let the style move until it is the turn of the person in `seat`, and tell what they will roll."""
    from generator.games.empire.engine.advice import take_turn

    game, rival = _replayed(board, moves, first % board.players), style_named(style)
    random = Random(f"{seed} {len(moves)}")
    while not game.over and game.player != seat:
        take_turn(game, rival, random)
    roll: Roll = random.choice(board.dice[0]), random.choice(board.dice[1])
    return {
        "moves": list(map(_move_data, game.moves)),
        "scores": game.scores,
        "winners": game.winners if game.over else [],
        "roll": roll,
        "again": game.rolling_again,
        "placements": [] if game.over else game.placements(*roll),
        "landings": [] if game.over else game.landing_squares(),
    }


def _replayed(board: Board, moves: Sequence[Played], first: int) -> GameState:
    game = GameState(board, first)
    try:
        for move in moves:
            game.apply(move.roll, Rectangle(*move.rectangle) if move.rectangle else None)
    except IllegalMove as illegal:
        raise bad_input("empire.illegal-move", fault=illegal.fault) from None
    return game


def _move_data(move: Move) -> dict[str, Any]:
    return vars(move) | {"points": move.points}
