from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import progress_bar, show_problems, show_written
from generator.cli.printing import GAME_SHEET, PAGES, WORDS, with_print_options
from generator.core.errors import Problem, located
from generator.core.options import PrintOptions
from generator.games.empire.design.recipe import Layout, Level, parse_size


@with_print_options(*WORDS, *PAGES, *GAME_SHEET)
def command(
    boards: Annotated[
        int | None, typer.Option(metavar="N", help="How many different boards to print.")
    ] = None,
    names: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A class list: pupils are paired, and their names printed."),
    ] = None,
    level: Annotated[
        Level,
        typer.Option(case_sensitive=False, help="Dice up to 4, 6 or 8, with a board and bonuses to match."),
    ] = "standard",
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Squares across and down. By default, the level's own.")
    ] = None,
    layout: Annotated[
        Layout, typer.Option(case_sensitive=False, help="`organic` boards have no symmetry, and take longer.")
    ] = "symmetric",
    players: Annotated[int, typer.Option(help="Players on each board: 2, 3 or 4.")] = 2,
    seed: shared.Seed = 1,
    out: shared.Out = shared.DEFAULT_OUT,
    *,
    options: PrintOptions,
    threads: shared.Threads = None,
    encoding: shared.Encoding = None,
    force: shared.Force = False,
) -> None:
    """Print a class set of different, fair Multiplication Empire boards, with notes for the teacher."""
    from generator.api.rendering import save
    from generator.games.empire.design.fair_board import NoFairBoard
    from generator.games.empire.jobs.classroom import classroom
    from generator.spec.class_list import read_class_list

    with located(None, "--size"):
        squares = parse_size(size) if size else None
    pupils = read_class_list(names, encoding) if names else []
    try:
        with progress_bar("Finding fair boards") as progress:
            outputs = classroom(
                replace(options, progress=progress), boards=boards, pupils=pupils, level=level, size=squares,
                layout=layout, players=players, seed=seed, threads=threads,
            )  # fmt: skip
            written = save(outputs, out, options, force=force, inputs=[names.resolve()] if names else [])
    except NoFairBoard as failure:
        show_problems([Problem(str(failure))])
        raise typer.Exit(1) from None
    if pupils:
        print(f"Read {len(pupils)} pupils, from {pupils[0]} to {pupils[-1]}.")
    show_written(written)
