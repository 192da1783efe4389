from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import progress_bar, show_json

if TYPE_CHECKING:
    from generator.games.empire.jobs.simulation import Simulation

BOTS_HELP = (
    "A play style for each player, or one for all: random, greedy, racer, prospector, commando, waller, "
    "packer, child, planner, spoiler or rover."
)


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="An Empire map.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 10_000,
    seed: shared.Seed = 1,
    bots: Annotated[str, typer.Option(metavar="A,B", help=BOTS_HELP)] = "greedy",
    first: Annotated[str, typer.Option(metavar="A|B", help="The start whose player moves first.")] = "A",
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    encoding: shared.Encoding = None,
) -> None:
    """Play many games on a map, and print who wins."""
    from generator.api.loading import load
    from generator.games.empire.jobs.simulation import simulate

    definitions = load(map, encoding=encoding)
    with progress_bar("Playing") as progress:
        found = simulate(
            definitions,
            bots.split(","),
            games=games,
            first=first,
            seed=seed,
            threads=threads,
            progress=progress,
        )
    if as_json:
        show_json(found.as_json())
    else:
        _show(found)


def _show(found: "Simulation") -> None:
    for seat, style, share, score in zip("ABCD", found.styles, found.shares, found.scores, strict=False):
        print(f"{seat} ({style}) wins {share:.1%} and scores {score:.1f} on average.")
    print(
        f"{found.games:,} games, {found.placements:.1f} placements a game, {found.games_per_s:,.0f} a second."
    )
