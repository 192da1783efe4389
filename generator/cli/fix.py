import sys
from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import progress_bar, show_written
from generator.core.errors import SearchFailed
from generator.core.options import CheckOptions


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Multiplication Empire map.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.yaml", help="The map to write.")],
    seed: shared.Seed = 1,
    threads: shared.Threads = None,
    encoding: shared.Encoding = None,
    force: shared.Force = False,
) -> None:
    """Find the nearest fair map. Exits with 1, and writes nothing, if there is none."""
    from generator.api.designing import fix_file

    try:
        with progress_bar("Mending") as progress:
            options = CheckOptions(seed=seed, threads=threads, progress=progress)
            fixed = fix_file(map, output, options, encoding=encoding, force=force)
    except SearchFailed as failure:
        print(f"{map}: {failure}", file=sys.stderr)
        raise typer.Exit(1) from None
    print(*fixed.account, sep="\n")
    show_written([output])
