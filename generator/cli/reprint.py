from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written


def command(
    codes: Annotated[
        list[str], typer.Argument(metavar="CODE...", help="As printed at the top of each sheet.")
    ],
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
    """Print boards of a class set again, from their codes."""
    from generator.api.classroom import reprint
    from generator.api.rendering import save

    options = shared.print_options(
        lang=lang, paper=paper, format=file_format, ink=ink,
        square=square, play=play, turns=turns, paper_dice=paper_dice,
        fonts=fonts, translations=translations, fallback=fallback,
    )  # fmt: skip
    show_written(save([reprint(codes, options)], out, options, force=force))
