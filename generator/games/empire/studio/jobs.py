"""What the game's screens ask for: class sets, reprints, blank boards, and the painter's work."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Annotated, Any

from pydantic import BaseModel, Field

from generator.api.choices import PAGE_BASICS
from generator.api.printouts import Printout
from generator.core.errors import SearchFailed, bad_input
from generator.core.option import Whole
from generator.core.options import GAME_SHEET, SEED, PrintOptions
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.jobs.classroom import BLANK_SIZES, blank, classroom, reprint
from generator.games.empire.jobs.tracing import trace
from generator.games.empire.model.board import LARGEST, SEATS, Rectangle
from generator.games.empire.model.dice import HIGHEST_FACE
from generator.games.empire.model.maps import Lockable
from generator.games.empire.model.rules import GameState, IllegalMove
from generator.games.empire.model.styles import style_named
from generator.games.empire.options import BOARDS, CODES, DICE, HEAD_START, LAYOUT, LEVEL, PLAYERS, SIZE
from generator.games.empire.pupils.class_list import parse_class_list
from generator.games.empire.pupils.pupil import Needs, Pupil
from generator.games.empire.pupils.seating import seat
from generator.games.empire.studio.fairness import mending_data, refining
from generator.games.empire.studio.painting import Painting, painted_map, painted_text, read_map
from generator.spec.decode import decode
from generator.studio.extension import Name, Speak, job
from generator.studio.running import Events, JobContext

Size = tuple[int, int]
Keep = tuple[Lockable, ...]
Seat = Annotated[int, Field(ge=0, lt=len(SEATS))]
Face = Annotated[int, Field(ge=1, le=HIGHEST_FACE)]
Length = Annotated[int, Field(ge=0, le=LARGEST)]

_SHEETS = (*PAGE_BASICS, *GAME_SHEET)
_CLASS_SET = (BOARDS, LEVEL, SIZE, LAYOUT, PLAYERS, SEED)
_SAMPLE_SEED = 5
_NEW_MAP = "map.yaml"


@job(PLAYERS._replace(type=Whole(1, len(SEATS))))  # in solo play, each pupil has a board
def class_list(context: JobContext, players: int, names: str = "") -> Events:
    pupils = _pupils(names)
    yield {"pupils": len(pupils), "boards": len(seat(pupils, players, Needs())) if pupils else 0}


@job(*_CLASS_SET, printing=_SHEETS)
def class_sample(context: JobContext, options: PrintOptions, names: str = "", **chosen: Any) -> Events:
    """What a class set's sheets will look like. Its board is not checked, so it is only to be looked at."""
    alike = {name: chosen[name] for name in ("level", "size", "layout", "players")}
    recipe = replace(recipe_for(**alike), seed=_SAMPLE_SEED)
    sheet = reprint([code_of(recipe)], replace(options, paper_dice=False))
    yield context.offer("sample", Printout(options).lay_out([sheet]))


@job(*_CLASS_SET, printing=_SHEETS)
def class_set(context: JobContext, options: PrintOptions, names: str = "", **chosen: Any) -> Events:
    outputs = classroom(options, pupils=_pupils(names), **chosen)
    try:
        yield context.offer("class", Printout(options).print(outputs))
    except SearchFailed:
        yield {"failed": "no-fair-board", "problems": []}


def _pupils(names: str) -> list[Pupil]:
    if not names.strip():
        return []
    return parse_class_list(decode(names.encode(errors="replace"), "class list")).pupils


@job(CODES, printing=_SHEETS)
def print_codes(context: JobContext, codes: Sequence[str], options: PrintOptions) -> Events:
    yield context.offer("library", Printout(options).print([reprint(codes, options)]))


@job(SIZE, PLAYERS, DICE, HEAD_START, printing=_SHEETS)
def print_blank(context: JobContext, size: Size | None, options: PrintOptions, **chosen: Any) -> Events:
    boards = blank([size] if size else BLANK_SIZES, options, **chosen)
    yield context.offer("library", Printout(options).print(boards))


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


JOBS = (
    class_list, class_sample, class_set, print_codes, print_blank,
    read_painting, write_painting, trace_painting, meter, mend, play,
)  # fmt: skip
