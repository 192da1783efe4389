from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_written


def command(
    kind: Annotated[str, typer.Argument(help="What to start, such as empire-map, deck or rules.")],
    file: Annotated[Path, typer.Argument(help="The YAML file to write.")],
    force: shared.Force = False,
) -> None:
    """Write a commented starter file that builds."""
    from generator.api.starters import write_starter

    show_written([write_starter(kind, file, force=force)])
