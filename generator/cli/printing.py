"""The commands that print any file, and the one that opens the studio."""

from contextlib import suppress
from pathlib import Path

from generator.cli.command import ALLOW, ENCODING, FORCE, OUT, command
from generator.cli.display import BUNDLED, show_problems, show_written
from generator.core.errors import InputError, collected_warnings
from generator.core.option import Choice, File, Option, Switch, Text, Whole
from generator.core.options import (
    DUPLEX,
    OFFSET,
    PAGES,
    PAPER,
    RULES_LAYOUT,
    SECOND_LANG,
    WORDS,
    PrintOptions,
)
from generator.kinds.registry import print_options


@command(
    Option(
        "paths",
        Text("PATH"),
        f"Files, folders or games: {BUNDLED}. By default, every game.",
        many=True,
        positional=True,
    ),
    OUT,
    ENCODING,
    ALLOW,
    FORCE,
    Option("watch", Switch(), "Build again at every save, until Ctrl-C.", False),
    printing=print_options(),
)
def build(
    paths: tuple[str, ...],
    out: Path,
    encoding: str | None,
    allow: tuple[Path, ...],
    force: bool,
    watch: bool,
    options: PrintOptions,
) -> None:
    """Turn definitions and spreadsheets into pages to print.

    `--lang en,cs,pl` writes a file for each language.
    """
    from generator.api.loading import load
    from generator.api.rendering import render, save

    if not watch:
        show_written(save(render(load(*paths, encoding=encoding, allow=allow), options), out, force=force))
        return

    from generator.api.watching import Watcher

    watcher = Watcher(paths, out, options)
    with suppress(KeyboardInterrupt):
        while True:
            with collected_warnings() as warnings:
                try:
                    definitions = watcher.following(load(*paths, encoding=encoding, allow=allow))
                    show_written(save(render(definitions, options), out, force=force))
                except InputError as error:
                    show_problems(error.problems)
            show_problems(warnings, "warning")
            print("Watching for changes. Ctrl-C stops.", flush=True)
            watcher.wait()


@command(
    Option(
        "game", Text("GAME"), f"{BUNDLED}, or your own rules file or folder.", required=True, positional=True
    ),
    OUT,
    ENCODING,
    ALLOW,
    FORCE,
    printing=(
        *WORDS,
        *PAGES,
        SECOND_LANG,
        RULES_LAYOUT._replace(flags=("--layout",)),
        DUPLEX._replace(
            type=Choice(("short", "long")),
            default="short",
            help="The edge on which your printer flips a booklet's sheets.",
        ),
    ),
)
def rules(
    game: str, out: Path, encoding: str | None, allow: tuple[Path, ...], force: bool, options: PrintOptions
) -> None:
    """Print a game's rules."""
    from generator.api.rendering import save
    from generator.api.rule_sheets import rule_sheet

    show_written(save([rule_sheet(game, options, encoding=encoding, allow=allow)], out, force=force))
    if options.rules_layout == "booklet":
        print(f"Print it on both sides, flipped on the {options.duplex} edge, and fold the stack.")


@command(OUT, FORCE, printing=(*WORDS, PAPER, OFFSET))
def calibrate(out: Path, force: bool, options: PrintOptions) -> None:
    """Print a sheet that finds your printer's --offset."""
    from generator.api.rendering import save
    from generator.sheets.calibration import calibration

    show_written(save([calibration(options)], out, options, force=force))


@command(
    Option(
        "path",
        File("PATH"),
        "The folder to work in, or a file in it to open. By default, this folder.",
        Path(),
        positional=True,
    ),
    Option("port", Whole(0, 65535), "0 picks a free one. By default 8642, if it is free."),
    Option("no_browser", Switch(), "Only print the address.", False),
)
def studio(path: Path, port: int | None, no_browser: bool) -> None:
    """Do the main jobs in your browser."""
    from generator.studio.server import serve

    serve(path, port, browser=not no_browser, announce=_announce)


def _announce(url: str, folder: Path) -> None:
    print(
        f"The studio is at {url}\nIt works in {folder}\nKeep this window open. Ctrl-C stops it.", flush=True
    )
