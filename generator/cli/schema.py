from typing import Annotated

import typer

from generator.cli.display import show_json


def command(kind: Annotated[str, typer.Argument(help="A kind of file, such as empire-map or deck.")]) -> None:
    """Print the JSON Schema of a kind of file, for editors that check as you type."""
    from generator.api.starters import schema

    show_json(schema(kind))
