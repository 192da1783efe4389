from contextlib import suppress
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_problems, show_written
from generator.cli.printing import GAME_SHEET, PAGES, PIECES, WORDS, with_print_options
from generator.core.errors import InputError, collected_warnings
from generator.core.options import PrintOptions


@with_print_options(*WORDS, *PAGES, "dpi", *PIECES, *GAME_SHEET, "rules_layout", "second_lang")
def command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH]...", help="Files, folders, `empire` or `underwater`. By default, both."
        ),
    ] = None,
    out: shared.Out = shared.DEFAULT_OUT,
    *,
    options: PrintOptions,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: shared.Force = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again at every save, until Ctrl-C.")] = False,
) -> None:
    """Turn definitions and spreadsheets into pages to print.

    `--lang en,cs,pl` writes a file for each language.
    """
    from generator.api.loading import load
    from generator.api.rendering import build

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
