from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written
from generator.core.errors import located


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
    lang: shared.Lang = None,
    paper: shared.Paper = "a4",
    file_format: shared.FileFormat = "pdf",
    ink: shared.InkUse = "colour",
    square: shared.Square = None,
    play: shared.PlayMode = "versus",
    turns: shared.Turns = None,
    paper_dice: shared.PaperDice = False,
    fonts: shared.Fonts = None,
    translations: shared.Translations = None,
    fallback: shared.Fallback = False,
    force: shared.Force = False,
) -> None:
    """Print empty Multiplication Empire boards, with the starts in the corners."""
    from generator.api.classroom import BLANK_SIZES, blank
    from generator.api.rendering import save
    from generator.games.empire.design.recipe import parse_size
    from generator.games.empire.dice import parse_dice

    with located(None, "--size"):
        sizes = [parse_size(text) for text in size] if size else BLANK_SIZES
    with located(None, "--dice"):
        rolled = parse_dice(dice)
    options = shared.print_options(
        lang=lang, paper=paper, format=file_format, ink=ink,
        square=square, play=play, turns=turns, paper_dice=paper_dice,
        fonts=fonts, translations=translations, fallback=fallback,
    )  # fmt: skip
    documents = blank(sizes, options, players=players, dice=rolled, head_start=head_start)
    show_written(save(documents, out, options, force=force))
