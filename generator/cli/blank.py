from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written
from generator.cli.printing import GAME_SHEET, PAGES, WORDS, with_print_options
from generator.core.errors import located
from generator.core.options import PrintOptions


@with_print_options(*WORDS, *PAGES, *GAME_SHEET)
def command(
    size: Annotated[
        list[str] | None,
        typer.Option(metavar="WxH", help="Squares across and down. By default 10x10 and 20x20."),
    ] = None,
    players: Annotated[int, typer.Option(help="Players on the board: 2, 3 or 4.")] = 2,
    dice: Annotated[str, typer.Option(help="d4 to d12, two unlike (d6,d10), or the faces (2,3,4,5).")] = "d6",
    head_start: Annotated[
        int,
        typer.Option(min=0, max=9999, metavar="POINTS", help="Points with which the second to move begins."),
    ] = 0,
    out: shared.Out = shared.DEFAULT_OUT,
    *,
    options: PrintOptions,
    force: shared.Force = False,
) -> None:
    """Print empty Multiplication Empire boards, with the starts in the corners."""
    from generator.api.rendering import save
    from generator.games.empire.design.recipe import parse_size
    from generator.games.empire.jobs.classroom import BLANK_SIZES, blank
    from generator.games.empire.model.dice import parse_dice

    with located(None, "--size"):
        sizes = [parse_size(text) for text in size] if size else BLANK_SIZES
    with located(None, "--dice"):
        rolled = parse_dice(dice)
    documents = blank(sizes, options, players=players, dice=rolled, head_start=head_start)
    show_written(save(documents, out, options, force=force))
