"""What the game's screens ask for: class sets, reprints, blank boards, and the painter's work."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.api.choices import PAGE_BASICS
from generator.api.printouts import Printout
from generator.core.errors import SearchFailed
from generator.core.option import Whole
from generator.core.options import GAME_SHEET, SEED, PrintOptions
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.recipe import LEVELS, Layout, Level, Recipe, check_size
from generator.games.empire.jobs.classroom import BLANK_SIZES, blank, classroom, reprint
from generator.games.empire.jobs.tracing import trace
from generator.games.empire.model.board import SEATS
from generator.games.empire.model.dice import Dice
from generator.games.empire.model.maps import Lockable
from generator.games.empire.options import BOARDS, CODES, DICE, HEAD_START, LAYOUT, LEVEL, PLAYERS, SIZE
from generator.games.empire.studio.fairness import mending_data, refining
from generator.games.empire.studio.painting import Painting, painted_map, painted_text, read_map
from generator.games.empire.studio.playing import Played, next_turn
from generator.spec.class_list import parse_class_list, seat_pupils
from generator.spec.decode import decode
from generator.studio.extension import Name, Speak, job
from generator.studio.running import Event, JobContext

Size = tuple[int, int]
Seat = Annotated[int, Field(ge=0, lt=len(SEATS))]
Moves = Annotated[list[Played], Field(max_length=20_000)]  # more than the largest board has room for

_SHEETS = (*PAGE_BASICS, *GAME_SHEET)
_CLASS_SET = (BOARDS, LEVEL, SIZE, LAYOUT, PLAYERS, SEED)
_SAMPLE_SEED = 5
_NEW_MAP = "map.yaml"


@job(PLAYERS._replace(type=Whole(1, len(SEATS))))  # in solo play, each pupil has a board
def class_list(context: JobContext, players: int, names: str = "") -> Iterator[Event]:
    pupils = _pupils(names)
    yield {"pupils": len(pupils), "boards": len(seat_pupils(pupils, players)) if pupils else 0}


@job(*_CLASS_SET, printing=_SHEETS)
def class_sample(
    context: JobContext, boards: int | None, level: Level, size: Size | None, layout: Layout,
    players: int, seed: int, options: PrintOptions, names: str = "",
) -> Iterator[Event]:  # fmt: skip
    """What a class set's sheets will look like. Its board is not checked, so it is only to be looked at."""
    width, height = size or LEVELS[level].size
    recipe = Recipe(
        level=level, layout=layout, players=players, width=width, height=height, seed=_SAMPLE_SEED
    )
    check_size(recipe)
    sheet = reprint([code_of(recipe)], replace(options, paper_dice=False))
    yield context.offer("sample", Printout(options).lay_out([sheet]))


@job(*_CLASS_SET, printing=_SHEETS)
def class_set(
    context: JobContext, boards: int | None, level: Level, size: Size | None, layout: Layout,
    players: int, seed: int, options: PrintOptions, names: str = "",
) -> Iterator[Event]:  # fmt: skip
    outputs = classroom(
        options, boards=boards, pupils=_pupils(names), level=level, size=size, layout=layout,
        players=players, seed=seed,
    )  # fmt: skip
    try:
        yield context.offer("class", Printout(options).print(outputs))
    except SearchFailed:
        yield {"failed": "no-fair-board", "problems": []}


def _pupils(names: str) -> list[str]:
    if not names.strip():
        return []
    return parse_class_list(decode(names.encode(errors="replace"), "class list"))


@job(CODES, printing=_SHEETS)
def print_codes(context: JobContext, codes: Sequence[str], options: PrintOptions) -> Iterator[Event]:
    yield context.offer("library", Printout(options).print([reprint(codes, options)]))


@job(SIZE, PLAYERS, DICE, HEAD_START, printing=_SHEETS)
def print_blank(
    context: JobContext, size: Size | None, players: int, dice: Dice, head_start: int, options: PrintOptions
) -> Iterator[Event]:
    boards = blank(
        [size] if size else BLANK_SIZES, options, players=players, dice=dice, head_start=head_start
    )
    yield context.offer("library", Printout(options).print(boards))


# In the painter's jobs, `text` is that of the map's file, as it was opened or last saved.


@job()
def read_painting(context: JobContext, name: Name = _NEW_MAP, text: str = "") -> Iterator[Event]:
    yield {"painting": Painting.of(read_map(text, Path(name)).board).model_dump()}


@job()
def write_painting(
    context: JobContext, painting: Painting, name: Name = _NEW_MAP, text: str = ""
) -> Iterator[Event]:
    yield {"text": painted_text(text, Path(name), painting)}


@job()
def trace_painting(context: JobContext, name: Name, data: bytes) -> Iterator[Event]:
    yield {"painting": Painting.of(trace(data, name)).model_dump()}


@job()
def meter(
    context: JobContext, painting: Painting, name: Name = _NEW_MAP, text: str = "", speak: Speak = "en"
) -> Iterator[Event]:
    yield from refining(painted_map(text, Path(name), painting), context.checking(speak))


@job(SEED)
def mend(
    context: JobContext, painting: Painting, seed: int, name: Name = _NEW_MAP, text: str = "",
    keep: tuple[Lockable, ...] = (),
) -> Iterator[Event]:  # fmt: skip
    yield {"mending": mending_data(painted_map(text, Path(name), painting), keep, seed, context.progress)}


@job()
def play(
    context: JobContext, painting: Painting, moves: Moves, seat: Seat, first: Seat, style: Name, seed: int
) -> Iterator[Event]:
    yield {"game": next_turn(painting.board(), moves, seat=seat, first=first, style=style, seed=seed)}


JOBS = (
    class_list, class_sample, class_set, print_codes, print_blank,
    read_painting, write_painting, trace_painting, meter, mend, play,
)  # fmt: skip
