from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import progress_bar, show_json, show_written
from generator.cli.printing import WORDS, with_print_options
from generator.core.errors import InputError, Position
from generator.core.options import CheckOptions, PrintOptions

if TYPE_CHECKING:
    from generator.analysis.verdicts import Validation

_SIGNS = {"pass": "ok  ", "fail": "FAIL", "inconclusive": "?   "}
_MOST_IN_FULL = 2


@with_print_options(*WORDS, "paper", "ink")
def command(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Files, folders, `empire` or `underwater`.")
    ],
    as_json: shared.Json = False,
    games: Annotated[int | None, typer.Option(min=1, help="The most games to play on one map.")] = None,
    seed: shared.Seed = 1,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help="Also draw pages that explain the verdict.")
    ] = None,
    every_check: Annotated[bool, typer.Option("--all", help="List the checks that pass, too.")] = False,
    threads: shared.Threads = None,
    *,
    options: PrintOptions,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: shared.Force = False,
) -> None:
    """Check that layouts are playable and fair. Exits with 1 unless all pass."""
    from generator.api.checking import validate, validate_with_report
    from generator.api.loading import load

    if report and report.suffix.lower() != ".pdf":
        raise InputError("a report's name ends in .pdf", f"Name it {report.stem}.pdf.", Position(str(report)))
    definitions = load(*paths, encoding=encoding, allow=allow or ())
    written = []
    with progress_bar("Checking") as progress:
        checking = CheckOptions(games=games, seed=seed, threads=threads, lang=options.lang, progress=progress)
        if report:
            from generator.api.rendering import save_as

            validation, pages = validate_with_report(definitions, checking, options)
            written = save_as(pages, report, options, force=force)
        else:
            validation = validate(definitions, checking)
    if as_json:
        show_json(validation.as_json())
    else:
        _show(validation, every_check or len(validation.components) <= _MOST_IN_FULL)
        show_written(written)
    raise typer.Exit(0 if validation.ok else 1)


def _show(validation: "Validation", every_check: bool) -> None:
    for component in validation.components:
        print(f"{component.name} ({component.kind}): {component.verdict}")
        for check in component.checks:
            if every_check or check.verdict != "pass":
                print(f"  {_SIGNS[check.verdict]} {check.id}: {check.message}")
    if any(found.kind == "empire-map" and found.verdict != "pass" for found in validation.components):
        print("--report FILE.pdf draws why, and `boardpress fix` looks for the nearest fair map.")
    if len(validation.components) > 1:
        passed = sum(component.verdict == "pass" for component in validation.components)
        print(
            f"{passed} of {len(validation.components)} pass."
            + ("" if every_check else " --all lists every check.")
        )
