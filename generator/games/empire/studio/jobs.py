"""What the map painter asks for."""

from pathlib import Path
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from generator.core.errors import bad_input
from generator.core.options import SEED
from generator.games.empire.jobs.tracing import trace
from generator.games.empire.model.board import LARGEST, SEATS, Rectangle
from generator.games.empire.model.dice import HIGHEST_FACE
from generator.games.empire.model.maps import Lockable
from generator.games.empire.model.rules import GameState, IllegalMove
from generator.games.empire.model.styles import style_named
from generator.games.empire.studio.fairness import mending_data, refining
from generator.games.empire.studio.painting import Painting, painted_map, painted_text, read_map
from generator.studio.extension import Name, Speak, job
from generator.studio.running import Events, JobContext

Keep = tuple[Lockable, ...]
Seat = Annotated[int, Field(ge=0, lt=len(SEATS))]
Face = Annotated[int, Field(ge=1, le=HIGHEST_FACE)]
Length = Annotated[int, Field(ge=0, le=LARGEST)]

_NEW_MAP = "map.yaml"


# In the painter's jobs, `text` is that of the map's file, as it was opened or last saved.


@job()
def read_painting(context: JobContext, name: Name = _NEW_MAP, text: str = "") -> Events:
    yield {"painting": Painting.of(read_map(text, Path(name)).board).model_dump()}


@job()
def write_painting(context: JobContext, painting: Painting, name: Name = _NEW_MAP, text: str = "") -> Events:
    yield {"text": painted_text(text, Path(name), painting)}


@job()
def trace_painting(context: JobContext, name: Name, data: bytes) -> Events:
    yield {"painting": Painting.of(trace(data, name)).model_dump()}


@job()
def meter(
    context: JobContext, painting: Painting, name: Name = _NEW_MAP, text: str = "", speak: Speak = "en"
) -> Events:
    yield from refining(painted_map(text, Path(name), painting), context.checking(speak))


@job(SEED)
def mend(
    context: JobContext, painting: Painting, seed: int, name: Name = _NEW_MAP, text: str = "", keep: Keep = ()
) -> Events:
    yield {"mending": mending_data(painted_map(text, Path(name), painting), keep, seed, context.progress)}


class Played(BaseModel):
    roll: tuple[Face, Face] | None  # None for a commando
    rectangle: tuple[Length, Length, Length, Length] | None  # None if the roll fitted nowhere


Moves = Annotated[list[Played], Field(max_length=20_000)]  # more than the largest board has room for


@job()
def play(
    context: JobContext, painting: Painting, moves: Moves, seat: Seat, first: Seat, style: Name, seed: int
) -> Events:
    """Let the style move until it is the turn of the person in `seat`, and tell what they will roll.

    The moves so far are the game's whole state.
    """
    from generator.games.empire.engine.play import take_turn

    board, rival, random = painting.board(), style_named(style), Random(f"{seed} {len(moves)}")
    game = GameState(board, first % board.players)
    try:
        for move in moves:
            game.apply(move.roll, Rectangle(*move.rectangle) if move.rectangle else None)
    except IllegalMove as illegal:
        raise bad_input("empire.illegal-move", fault=illegal.fault) from None
    while not game.over and game.player != seat:
        take_turn(game, rival, random)
    roll = random.choice(board.dice[0]), random.choice(board.dice[1])
    state = {
        "moves": [vars(move) | {"points": move.points} for move in game.moves],
        "scores": game.scores,
        "winners": game.winners if game.over else [],
        "roll": roll,
        "again": game.rolling_again,
        "placements": [] if game.over else game.placements(*roll),
        "landings": [] if game.over else game.landing_squares(),
    }
    yield {"game": state}


JOBS = (read_painting, write_painting, trace_painting, meter, mend, play)
