"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_OUT = Path("output")

Out = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write into.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that Boardpress did not write.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Threads = Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use. By default, all.")]
Encoding = Annotated[
    str | None, typer.Option(help="Your files' encoding, such as windows-1250, where it cannot be told.")
]
Allow = Annotated[
    list[Path] | None, typer.Option(metavar="FOLDER", help="Let definitions read from this folder too.")
]
