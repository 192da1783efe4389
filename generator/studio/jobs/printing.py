"""Class sets, and what needs no file of the user's."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from generator.api import choices
from generator.api.choices import NoFairBoard
from generator.api.loading import load
from generator.api.printouts import Printout
from generator.api.rendering import render
from generator.api.rule_sheets import rule_sheet
from generator.core.bundled import CONTENT
from generator.games.empire.jobs.classroom import Layout, Level, blank, classroom, reprint
from generator.games.underwater.jobs import setup
from generator.studio.jobs.asks import Ask, Name, Printing, Side
from generator.studio.work import Event, Work


class ClassList(Ask):
    names: str = ""
    players: int = Field(2, ge=1, le=4)


class ClassSet(Printing):
    boards: int | None = None
    names: str = ""
    level: Level = "standard"
    size: tuple[Side, Side] | None = None
    layout: Layout = "symmetric"
    players: int = Field(2, ge=2, le=4)
    seed: int = 1


class Codes(Printing):
    codes: list[Name]


class Blank(Printing):
    size: tuple[Side, Side]
    players: int = 2


class Bundled(Printing):
    game: Literal["empire", "underwater"]


class Deal(Printing):
    players: int
    variant: Name
    quick_start: bool = False
    seed: int | None = Field(None, ge=0)


def class_list(work: Work, ask: ClassList) -> Iterator[Event]:
    pupils = choices.pupils_of(ask.names)
    yield {"pupils": len(pupils), "boards": choices.boards_for(pupils, ask.players)}


def class_sample(work: Work, ask: ClassSet) -> Iterator[Event]:
    options = ask.options(work, paper_dice=False)
    sheet = choices.sample_sheet(options, ask.level, ask.size, ask.layout, ask.players)
    yield work.shelf.put("sample", Printout(options).lay_out([sheet]))


def class_set(work: Work, ask: ClassSet) -> Iterator[Event]:
    options = ask.options(work)
    outputs = classroom(
        options, boards=ask.boards, pupils=choices.pupils_of(ask.names),
        level=ask.level, size=ask.size, layout=ask.layout, players=ask.players, seed=ask.seed,
    )  # fmt: skip
    try:
        yield work.shelf.put("class", Printout(options).print(outputs))
    except NoFairBoard:
        yield {"failed": "no-fair-board", "problems": []}


def print_codes(work: Work, ask: Codes) -> Iterator[Event]:
    options = ask.options(work)
    yield work.shelf.put("library", Printout(options).print([reprint(ask.codes, options)]))


def print_blank(work: Work, ask: Blank) -> Iterator[Event]:
    options = ask.options(work)
    yield work.shelf.put("library", Printout(options).print(blank([ask.size], options, players=ask.players)))


def print_rules(work: Work, ask: Bundled) -> Iterator[Event]:
    options = ask.options(work)
    yield work.shelf.put("library", Printout(options).print([rule_sheet(CONTENT / ask.game, options)]))


def print_game(work: Work, ask: Bundled) -> Iterator[Event]:
    options = ask.options(work)
    yield work.shelf.put("library", Printout(options).print(render(load(CONTENT / ask.game), options)))


def deal(work: Work, ask: Deal) -> Iterator[Event]:
    options = ask.options(work)
    dealt = setup(ask.players, ask.variant, quick_start=ask.quick_start, seed=ask.seed, options=options)
    yield {"deal": dealt.as_json()}


JOBS = (class_list, class_sample, class_set, print_codes, print_blank, print_rules, print_game, deal)
