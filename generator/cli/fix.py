import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import progress_bar, show_written

if TYPE_CHECKING:
    from generator.games.empire.checks.trial import Judgement
    from generator.games.empire.design.mending.mend import Mending


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Multiplication Empire map.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.yaml", help="The map to write.")],
    seed: shared.Seed = 1,
    threads: shared.Threads = None,
    encoding: shared.Encoding = None,
    force: shared.Force = False,
) -> None:
    """Find the nearest fair map. Exits with 1, and writes nothing, if there is none."""
    from generator.api.mending import mend_file

    with progress_bar("Mending") as progress:
        mending = mend_file(
            map, output, seed=seed, threads=threads, encoding=encoding, force=force, progress=progress
        )
    if mending.map is None:
        print(f"{map}: {mending.failure}", file=sys.stderr)
        raise typer.Exit(1)
    _show(mending, mending.map.board.width * mending.map.board.height)
    show_written([output])


def _show(mending: "Mending", squares: int) -> None:
    from generator.games.empire.design.mending.mend import BALANCE

    if not mending.changes:
        print("The map passes as it is, so nothing was changed.")
        return
    for fault in mending.faults:
        print(f"Found: {fault.message}")
    print(f"Changed {len(mending.squares)} of the {squares} squares:")
    for change in mending.changes:
        print(f"  {change.text}")
    print("Extra wins in 100 games, under the worst style of play:")
    print(f"  {'':16} {'before':26} {'after':26} limit")
    for check in BALANCE:
        before, after = mending.before[check], mending.after[check]
        print(f"  {check:16} {_figure(before):26} {_figure(after):26} {100 * after.limit:g}")
    print(f"It passes every check, on {mending.games:,} games that the search did not see.")


def _figure(judgement: "Judgement") -> str:
    figure = judgement.by_style[judgement.style]
    return f"{100 * figure.value:.1f} ± {100 * figure.error:.1f} ({judgement.style})"
