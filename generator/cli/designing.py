"""The commands that begin, judge, mend and imitate a file of any kind."""

from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.command import ALLOW, ENCODING, FORCE, JSON, OUT, OUT_YAML, command
from generator.cli.display import BUNDLED, progress_bar, show_json, show_written
from generator.core.errors import Position, bad_input
from generator.core.option import File, Option, Switch, Text
from generator.core.options import (
    COUNT,
    GAMES,
    INK,
    PAGES,
    PAPER,
    SEED,
    THREADS,
    WORDS,
    CheckOptions,
    PrintOptions,
)
from generator.kinds.registry import kind_named, kind_names

if TYPE_CHECKING:
    from generator.analysis.verdicts import Validation

_KIND = Option("kind", Text("KIND"), f"One of: {', '.join(kind_names())}.", required=True, positional=True)
_SIGNS = {"pass": "ok  ", "fail": "FAIL", "inconclusive": "?   "}
_MOST_IN_FULL = 2  # components: of more, only the checks that did not pass are listed


@command(
    Option(
        "paths",
        Text("PATH"),
        f"Files, folders or games: {BUNDLED}.",
        many=True,
        required=True,
        positional=True,
    ),
    JSON,
    GAMES,
    SEED,
    Option("report", File("FILE.pdf"), "Also draw pages that explain the verdict."),
    Option("every_check", Switch(), "List the checks that pass, too.", False, ("--all",)),
    THREADS,
    ENCODING,
    ALLOW,
    FORCE,
    printing=(*WORDS, PAPER, INK),
)
def validate(
    paths: tuple[str, ...],
    as_json: bool,
    games: int | None,
    seed: int,
    report: Path | None,
    every_check: bool,
    threads: int | None,
    encoding: str | None,
    allow: tuple[Path, ...],
    force: bool,
    options: PrintOptions,
) -> int:
    """Check that layouts are playable and fair.

    Exits with 1 unless all pass.
    """
    from generator.api import checking
    from generator.api.loading import load

    if report and report.suffix.lower() != ".pdf":
        raise bad_input("job.not-pdf", Position(str(report)), stem=report.stem)
    definitions = load(*paths, encoding=encoding, allow=allow)
    written = []
    with progress_bar("Checking") as progress:
        asked = CheckOptions(
            games=games, seed=seed, threads=threads, lang=options.lang, progress=progress, printing=options
        )
        if report:
            from generator.api.rendering import save_as

            validation, pages = checking.validate_with_report(definitions, asked)
            written = save_as(pages, report, force=force)
        else:
            validation = checking.validate(definitions, asked)
    if as_json:
        show_json(validation.as_json())
    else:
        _show(validation, every_check or len(validation.components) <= _MOST_IN_FULL, bool(report))
        show_written(written)
    return 0 if validation.ok else 1


def _show(validation: "Validation", every_check: bool, reported: bool) -> None:
    for component in validation.components:
        print(f"{component.name} ({component.kind}): {component.verdict}")
        for check in component.checks:
            if every_check or check.verdict != "pass":
                print(f"  {_SIGNS[check.verdict]} {check.id}: {check.message}")
    failing = {component.kind for component in validation.components if component.verdict != "pass"}
    kinds = [kind_named(name) for name in kind_names() if name in failing]
    if not reported and any(kind.report for kind in kinds):
        print("--report FILE.pdf draws why.")
    if any(kind.fix for kind in kinds):
        print("`boardpress fix` looks for the nearest layout that passes.")
    if len(validation.components) > 1:
        passed = sum(component.verdict == "pass" for component in validation.components)
        hint = "" if every_check else " --all lists every check."
        print(f"{passed} of {len(validation.components)} pass.{hint}")


@command(
    Option(
        "file",
        Text("FILE"),
        "A map, or another file of a kind that can be mended.",
        required=True,
        positional=True,
    ),
    OUT_YAML,
    SEED,
    THREADS,
    ENCODING,
    ALLOW,
    FORCE,
)
def fix(
    file: str,
    out: Path,
    seed: int,
    threads: int | None,
    encoding: str | None,
    allow: tuple[Path, ...],
    force: bool,
) -> None:
    """Find the nearest layout that passes.

    Exits with 1, and writes nothing, if there is none.
    """
    from generator.api.designing import fix_file

    with progress_bar("Mending") as progress:
        options = CheckOptions(seed=seed, threads=threads, progress=progress)
        fixed = fix_file(file, out, options, encoding=encoding, allow=allow, force=force)
    print(*fixed.account, sep="\n")
    show_written([out])


@command(
    Option(
        "file",
        Text("FILE"),
        "A map, or another file of a kind that can be generated.",
        required=True,
        positional=True,
    ),
    COUNT,
    SEED,
    OUT,
    THREADS,
    ENCODING,
    ALLOW,
    FORCE,
    printing=(*WORDS, *PAGES),
)
def generate(
    file: str,
    count: int,
    seed: int,
    out: Path,
    threads: int | None,
    encoding: str | None,
    allow: tuple[Path, ...],
    force: bool,
    options: PrintOptions,
) -> None:
    """Make different layouts like one of yours, which all pass.

    Each is written into DIR/maps, and all are printed in one document. Exits with 1, and writes nothing, if
    there are not so many.
    """
    from generator.api import designing
    from generator.api.rendering import save

    with progress_bar("Searching") as progress:
        asked = CheckOptions(seed=seed, threads=threads, progress=progress, printing=options)
        outputs = designing.generate(file, count, asked, encoding=encoding, allow=allow)
    show_written(save(outputs, out, force=force))


@command(
    _KIND, Option("file", File("FILE"), "The YAML file to write.", required=True, positional=True), FORCE
)
def new(kind: str, file: Path, force: bool) -> None:
    """Write a commented starter file that builds."""
    from generator.api.starters import write_starter

    show_written([write_starter(kind, file, force=force)])


@command(_KIND)
def schema(kind: str) -> None:
    """Print a kind's JSON Schema, for editors that check as you type."""
    from generator.api import starters

    show_json(starters.schema(kind))
