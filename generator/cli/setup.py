from textwrap import fill
from typing import Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_json
from generator.cli.printing import with_print_options
from generator.core.options import PrintOptions

_WIDTH = 100


@with_print_options("lang", "translations", "fallback")
def command(
    players: Annotated[int, typer.Option(metavar="N", help="How many play, from 1 to 4.")],
    variant: Annotated[
        str, typer.Option(metavar="V", help="standard, race, choice, museum, museum-race or solo.")
    ] = "standard",
    quick_start: Annotated[
        bool, typer.Option("--quick-start", help="New assistants and starting tiles. Solo always has them.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(min=0, help="The same seed gives the same deal. By default, a fresh one.")
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="G", help="basic or advanced boards. By default, either.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="A|B", help="The museum's side. By default, either.")
    ] = None,
    as_json: shared.Json = False,
    *,
    options: PrintOptions,
) -> None:
    """Deal a game of Underwater Cities: New Discoveries, step by step."""
    from generator.games.underwater.jobs import setup

    dealt = setup(
        players, variant, quick_start=quick_start, seed=seed, group=group, side=side, options=options
    )
    if as_json:
        show_json(dealt.as_json())
        return
    print(dealt.title)
    for number, step in enumerate(dealt.steps, 1):
        print(f"\n{number}. {step.title}")
        for line in step.lines:
            print(fill(line, _WIDTH, initial_indent="   ", subsequent_indent="     "))
