"""What `boardpress --help` and `--version` say."""

from typing import Annotated

import typer


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"boardpress {version('boardpress')}")
        raise typer.Exit


def about(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print-and-play games, checked for fairness before you print.

    Try: boardpress classroom --boards 30
    """
