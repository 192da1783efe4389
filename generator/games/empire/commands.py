"""The game's own commands."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.cli.command import ENCODING, FORCE, JSON, OUT, OUT_YAML, command
from generator.cli.display import progress_bar, show_json, show_written
from generator.core.option import File, Option, Text
from generator.core.options import GAME_SHEET, GAMES, PAGES, SEED, THREADS, WORDS, PrintOptions
from generator.games.empire.design.recipe import Layout, Level
from generator.games.empire.model.board import SEATS
from generator.games.empire.model.dice import Dice
from generator.games.empire.options import (
    BOARDS,
    BOTS,
    CODES,
    DICE,
    FIRST,
    HEAD_START,
    LAYOUT,
    LEVEL,
    PLAYERS,
    SIZE,
)

_SHEETS = (*WORDS, *PAGES, *GAME_SHEET)


@command(
    BOARDS,
    Option("names", File("FILE"), "A class list: pupils are paired, and their names printed."),
    LEVEL,
    SIZE,
    LAYOUT,
    PLAYERS,
    SEED,
    OUT,
    THREADS,
    ENCODING,
    FORCE,
    printing=_SHEETS,
)
def classroom(
    boards: int | None,
    names: Path | None,
    level: Level,
    size: tuple[int, int] | None,
    layout: Layout,
    players: int,
    seed: int,
    out: Path,
    threads: int | None,
    encoding: str | None,
    force: bool,
    options: PrintOptions,
) -> None:
    """Print a class set of fair Multiplication Empire boards.

    All are different, and there are notes for the teacher. Try: boardpress classroom --boards 30
    """
    from generator.api.rendering import as_job, save
    from generator.core.provenance import Job
    from generator.games.empire.jobs import classroom as jobs
    from generator.spec.class_list import read_class_list

    pupils = read_class_list(names, encoding) if names else []
    with progress_bar("Finding fair boards") as progress:
        outputs = jobs.classroom(
            replace(options, progress=progress), boards=boards, pupils=pupils, level=level, size=size,
            layout=layout, players=players, seed=seed, threads=threads,
        )  # fmt: skip
        job = Job("classroom", inputs=frozenset([names.resolve()] if names else []))
        written = save(as_job(outputs, job, options), out, force=force)
    if pupils:
        print(f"Read {len(pupils)} pupils, from {pupils[0]} to {pupils[-1]}.")
    show_written(written)


@command(CODES, OUT, FORCE, printing=_SHEETS)
def reprint(codes: Sequence[str], out: Path, force: bool, options: PrintOptions) -> None:
    """Print boards of a class set again, from their codes."""
    from generator.api.rendering import save
    from generator.games.empire.jobs import classroom as jobs

    show_written(save([jobs.reprint(codes, options)], out, options, force=force))


@command(
    SIZE._replace(many=True, help="Squares across and down. By default 10x10 and 20x20."),
    PLAYERS,
    DICE,
    HEAD_START,
    OUT,
    FORCE,
    printing=_SHEETS,
)
def blank(
    size: Sequence[tuple[int, int]],
    players: int,
    dice: Dice,
    head_start: int,
    out: Path,
    force: bool,
    options: PrintOptions,
) -> None:
    """Print empty Multiplication Empire boards.

    The starts are in the corners.
    """
    from generator.api.rendering import save
    from generator.games.empire.jobs import classroom as jobs

    documents = jobs.blank(
        size or jobs.BLANK_SIZES, options, players=players, dice=dice, head_start=head_start
    )
    show_written(save(documents, out, options, force=force))


@command(
    Option("map", Text("MAP"), "An Empire map.", required=True, positional=True),
    GAMES._replace(default=10_000, help="How many games to play."),
    SEED,
    BOTS,
    FIRST,
    THREADS,
    JSON,
    ENCODING,
)
def simulate(
    map: str,
    games: int,
    seed: int,
    bots: str,
    first: str,
    threads: int | None,
    as_json: bool,
    encoding: str | None,
) -> None:
    """Play many games on an Empire map, and print who wins."""
    from generator.api.loading import load
    from generator.games.empire.jobs import simulation

    definitions = load(map, encoding=encoding)
    with progress_bar("Playing") as progress:
        found = simulation.simulate(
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
        return
    for seat, style, share, score in zip(SEATS, found.styles, found.shares, found.scores, strict=False):
        print(f"{seat} ({style}) wins {share:.1%} and scores {score:.1f} on average.")
    print(
        f"{found.games:,} games, {found.placements:.1f} placements a game, {found.games_per_s:,.0f} a second."
    )


@command(
    Option(
        "file",
        File("FILE"),
        "A PNG or JPEG picture, or a spreadsheet with a cell a square.",
        required=True,
        positional=True,
    ),
    OUT_YAML,
    SIZE._replace(help="Squares across and down. By default, the file's own."),
    ENCODING,
    FORCE,
)
def trace(file: Path, out: Path, size: tuple[int, int] | None, encoding: str | None, force: bool) -> None:
    """Turn a picture or a spreadsheet into an Empire map."""
    from generator.games.empire.jobs.tracing import trace_file

    board = trace_file(file, out, size=size, encoding=encoding, force=force)
    show_written([out])
    print(
        f"Squares: {board.width} by {board.height}. Starts: {board.players}. Fields: {len(board.fields)}. "
        "`validate` says whether it is fair, and `fix` makes it so."
    )
