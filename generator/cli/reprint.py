from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written
from generator.cli.printing import GAME_SHEET, PAGES, WORDS, with_print_options
from generator.core.options import PrintOptions


@with_print_options(*WORDS, *PAGES, *GAME_SHEET)
def command(
    codes: Annotated[
        list[str], typer.Argument(metavar="CODE...", help="As printed at the top of each sheet.")
    ],
    out: shared.Out = shared.DEFAULT_OUT,
    *,
    options: PrintOptions,
    force: shared.Force = False,
) -> None:
    """Print boards of a class set again, from their codes."""
    from generator.api.rendering import save
    from generator.games.empire.jobs.classroom import reprint

    show_written(save([reprint(codes, options)], out, options, force=force))
