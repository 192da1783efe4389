from typing import Annotated, Literal

import typer

from generator.cli import options as shared
from generator.cli.display import show_written
from generator.core.options import RulesLayout


def command(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="`empire`, `underwater`, or your own rules file or folder.")
    ],
    lang: shared.Lang = None,
    layout: Annotated[
        RulesLayout | None,
        typer.Option(case_sensitive=False, help="Pages, a folded booklet, two languages, or large print."),
    ] = None,
    second_lang: Annotated[
        str | None, typer.Option(metavar="L", help="Print this language beside the first.")
    ] = None,
    duplex: Annotated[
        Literal["short", "long"],
        typer.Option(help="The edge on which your printer flips a booklet's sheets."),
    ] = "short",
    out: shared.Out = shared.DEFAULT_OUT,
    paper: shared.Paper = "a4",
    file_format: shared.FileFormat = "pdf",
    ink: shared.InkUse = "colour",
    fonts: shared.Fonts = None,
    translations: shared.Translations = None,
    fallback: shared.Fallback = False,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: shared.Force = False,
) -> None:
    """Print a game's rules."""
    from generator.api.rendering import save
    from generator.api.rule_sheets import rule_sheet

    options = shared.print_options(
        lang=lang, rules_layout=layout, second_lang=second_lang, duplex=duplex,
        paper=paper, format=file_format, ink=ink, fonts=fonts, translations=translations, fallback=fallback,
    )  # fmt: skip
    document = rule_sheet(game, options, encoding=encoding, allow=allow or ())
    show_written(save([document], out, options, force=force))
    if layout == "booklet":
        print(f"Print it on both sides, flipped on the {duplex} edge, and fold the stack.")
