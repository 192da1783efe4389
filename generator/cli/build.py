from contextlib import suppress
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_problems, show_written
from generator.core.errors import InputError, collected_warnings
from generator.core.options import Duplex, Export, RulesLayout


def command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH]...", help="Files, folders, `empire` or `underwater`. By default, both."
        ),
    ] = None,
    out: shared.Out = shared.DEFAULT_OUT,
    lang: shared.Lang = None,
    paper: shared.Paper = "a4",
    file_format: shared.FileFormat = "pdf",
    ink: shared.InkUse = "colour",
    dpi: Annotated[int, typer.Option(min=10, max=1200, help="Resolution of PNG files.")] = 300,
    duplex: Annotated[
        Duplex | None,
        typer.Option(help="Backs: flip on the long or short edge, fold along a gutter, or none."),
    ] = None,
    bleed: Annotated[float | None, shared.length_option("Art beyond each cut, such as 3mm.")] = None,
    offset: shared.Offset = "0,0",
    export: Annotated[
        Export, typer.Option(help="Sheets to cut, one file a card, or files for Tabletop Simulator.")
    ] = "sheets",
    asset_url: Annotated[
        str,
        typer.Option(
            metavar="URL", help="The folder or address where Tabletop Simulator finds the pictures."
        ),
    ] = "",
    square: shared.Square = None,
    play: shared.PlayMode = "versus",
    turns: shared.Turns = None,
    paper_dice: shared.PaperDice = False,
    rules_layout: Annotated[RulesLayout | None, typer.Option(help="How rule sheets are laid out.")] = None,
    second_lang: Annotated[str | None, typer.Option(metavar="L", help="For rules side by side.")] = None,
    fonts: shared.Fonts = None,
    translations: shared.Translations = None,
    fallback: shared.Fallback = False,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: shared.Force = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again at every save, until Ctrl-C.")] = False,
) -> None:
    """Turn definitions and spreadsheets into pages to print."""
    from generator.api.loading import load
    from generator.api.rendering import build

    options = shared.print_options(
        lang=lang, paper=paper, format=file_format, ink=ink, dpi=dpi,
        duplex=duplex, bleed=bleed, offset=shared.offset_from(offset), export=export, asset_url=asset_url,
        square=square, play=play, turns=turns, paper_dice=paper_dice,
        rules_layout=rules_layout, second_lang=second_lang,
        fonts=fonts, translations=translations, fallback=fallback,
    )  # fmt: skip
    if not watch:
        show_written(
            build(load(*paths or (), encoding=encoding, allow=allow or ()), out, options, force=force)
        )
        return

    from generator.api.watching import Watcher

    watcher = Watcher(paths or [], out, options)
    with suppress(KeyboardInterrupt):
        while True:
            with collected_warnings() as warnings:
                try:
                    definitions = watcher.following(load(*paths or (), encoding=encoding, allow=allow or ()))
                    show_written(build(definitions, out, options, force=force))
                except InputError as error:
                    show_problems(error.problems)
            show_problems(warnings, "warning: ")
            print("Watching for changes. Ctrl-C stops.", flush=True)
            watcher.wait()
