from pathlib import Path
from typing import Annotated

import typer


def command(
    path: Annotated[
        Path, typer.Argument(help="The folder to work in, or a file in it to open. By default, this folder.")
    ] = Path(),
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="0 picks a free one. By default 8642, if it is free."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Print class sets, paint maps and edit definitions in your browser."""
    from generator.studio.server import serve

    serve(path, port, browser=not no_browser, announce=_announce)


def _announce(url: str, folder: Path) -> None:
    print(
        f"The studio is at {url}\nIt works in {folder}\nKeep this window open. Ctrl-C stops it.", flush=True
    )
