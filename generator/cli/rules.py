from dataclasses import replace
from typing import Annotated, Literal

import typer

from generator.cli import options as shared
from generator.cli.display import show_written
from generator.cli.printing import PAGES, WORDS, with_print_options
from generator.core.options import PrintOptions, RulesLayout


@with_print_options(*WORDS, *PAGES, "second_lang")
def command(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="`empire`, `underwater`, or your own rules file or folder.")
    ],
    *,
    options: PrintOptions,
    layout: Annotated[
        RulesLayout | None,
        typer.Option(case_sensitive=False, help="Pages, a folded booklet, two languages, or large print."),
    ] = None,
    duplex: Annotated[
        Literal["short", "long"],
        typer.Option(help="The edge on which your printer flips a booklet's sheets."),
    ] = "short",
    out: shared.Out = shared.DEFAULT_OUT,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: shared.Force = False,
) -> None:
    """Print a game's rules."""
    from generator.api.rendering import save
    from generator.api.rule_sheets import rule_sheet

    options = replace(options, rules_layout=layout, duplex=duplex)
    document = rule_sheet(game, options, encoding=encoding, allow=allow or ())
    show_written(save([document], out, options, force=force))
    if layout == "booklet":
        print(f"Print it on both sides, flipped on the {duplex} edge, and fold the stack.")
