"""Does a board fit on paper? The validator reports what the printer refuses."""

from generator.analysis.verdicts import Check
from generator.core.errors import Position, Problems
from generator.games.underwater.checks.words import CheckWords
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.layout import Layout, lay_out

_MOST_NAMED = 6
_ADVICE = "Move the places with `at`, take a site or a sign away, or make the board larger under `sizes`."


def print_check(board: Board, sizes: Sizes, say: CheckWords) -> Check:
    layout = lay_out(board, sizes)
    faults = layout.faults
    if not faults:
        told = say("print.pass", width=round(layout.box.width), height=round(layout.box.height))
        return Check("print", "pass", told, 0, limit=0)
    sites = list(dict.fromkeys(site for fault in faults for site in fault.sites))
    told = say("print.fail", sites=say.sites(sites[:_MOST_NAMED]))
    if say.words.lang == "en":  # the causes are those of `build`'s errors, which are English
        told += f" In detail: {'; '.join(fault.cause for fault in faults[:_MOST_NAMED])}. {_ADVICE}"
    return Check("print", "fail", told, len(faults), limit=0, details={"sites": sites})


def sound_layout(board: Board, sizes: Sizes) -> Layout:
    """A layout that may be printed, or an error for each fault at its line."""
    board.require_real_zones()
    layout, problems = lay_out(board, sizes), Problems()
    for fault in layout.faults:
        problems.add(
            fault.cause, _ADVICE if fault is layout.faults[-1] else "", _place(board, fault.sites[0])
        )
    problems.raise_if_any()
    return layout


def _place(board: Board, name: str) -> Position:
    if site := board.sites.get(name):
        return board.source.at(*site.keys)
    return board.source.at("metropolises", name) if name in board.spec.metropolises else board.source.at()
