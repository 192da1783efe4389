from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written


def command(
    file: Annotated[
        Path, typer.Argument(help="A PNG or JPEG picture, or a spreadsheet with a cell a square.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.yaml", help="The map to write.")],
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Squares across and down. By default, the file's own.")
    ] = None,
    encoding: shared.Encoding = None,
    force: shared.Force = False,
) -> None:
    """Turn a picture or a spreadsheet into a Multiplication Empire map."""
    from generator.games.empire.jobs.tracing import trace_file

    board = trace_file(file, output, size=size, encoding=encoding, force=force)
    show_written([output])
    print(
        f"Squares: {board.width} by {board.height}. Starts: {board.players}. Fields: {len(board.fields)}. "
        "`validate` says whether it is fair, and `fix` makes it so."
    )
