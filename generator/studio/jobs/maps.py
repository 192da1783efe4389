"""The map painter."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from generator.games.empire.jobs.tracing import trace
from generator.games.empire.studio.fairness import Lockable, mending_data, refining
from generator.games.empire.studio.painting import Painting, painted_map, painted_text, read_map
from generator.games.empire.studio.playing import Played, next_turn
from generator.studio.jobs.asks import Ask, Name, checking
from generator.studio.work import Event, Work


class MapText(Ask):
    name: Name = "map.yaml"
    text: str = ""  # of the file, as it was opened or last saved


class PaintedMap(MapText):
    painting: Painting


class Mend(PaintedMap):
    keep: tuple[Lockable, ...] = ()
    seed: int = 1


class Upload(Ask):
    name: Name
    data: bytes


class Turn(Ask):
    painting: Painting
    moves: list[Played] = Field(max_length=20_000)
    seat: int = Field(ge=0, le=3)
    first: int = Field(ge=0, le=3)
    style: Name
    seed: int


def read_painting(work: Work, ask: MapText) -> Iterator[Event]:
    yield {"painting": Painting.of(read_map(ask.text, Path(ask.name)).board).model_dump()}


def write_painting(work: Work, ask: PaintedMap) -> Iterator[Event]:
    yield {"text": painted_text(ask.text, Path(ask.name), ask.painting)}


def trace_painting(work: Work, ask: Upload) -> Iterator[Event]:
    yield {"painting": Painting.of(trace(ask.data, ask.name)).model_dump()}


def meter(work: Work, ask: PaintedMap) -> Iterator[Event]:
    yield from refining(painted_map(ask.text, Path(ask.name), ask.painting), checking(work))


def mend(work: Work, ask: Mend) -> Iterator[Event]:
    map = painted_map(ask.text, Path(ask.name), ask.painting)
    yield {"mending": mending_data(map, ask.keep, ask.seed, work.progress)}


def play(work: Work, ask: Turn) -> Iterator[Event]:
    board = ask.painting.board()
    yield {
        "game": next_turn(board, ask.moves, seat=ask.seat, first=ask.first, style=ask.style, seed=ask.seed)
    }


JOBS = (read_painting, write_painting, trace_painting, meter, mend, play)
