"""The game's own commands."""

from dataclasses import replace

from generator.cli.command import ENCODING, FORCE, JSON, OUT_YAML, WRITING, Arguments, argument, command
from generator.cli.display import progress_bar, show_json, show_written
from generator.core.option import File, Option, Text
from generator.core.options import GAMES, PAGES, SEED, THREADS, WORDS
from generator.core.provenance import Job
from generator.games.empire import options as own
from generator.games.empire.model.board import SEATS

_SHEETS = (*WORDS, *PAGES, *own.SHEET)
_NAMES = Option("names", File("FILE"), "A class list: pupils are paired, and their names printed.")
_SEARCH = (own.BOARDS, own.LEVEL, own.SIZE, own.LAYOUT, own.PLAYERS, SEED, THREADS)


@command(_NAMES, *_SEARCH, ENCODING, *WRITING, printing=_SHEETS)
def classroom(given: Arguments) -> None:
    """Print a class set of fair Multiplication Empire boards.

    All are different, and there are notes for the teacher. Try: boardpress classroom --boards 30
    """
    from generator.api.rendering import as_job, save
    from generator.games.empire.jobs import classroom as jobs
    from generator.games.empire.pupils.class_list import read_class_list

    pupils = read_class_list(given.names, given.encoding).pupils if given.names else []
    job = Job("classroom", inputs=frozenset([given.names.resolve()] if given.names else []))
    search = {option.name: getattr(given, option.name) for option in _SEARCH}
    with progress_bar("Finding fair boards") as progress:
        outputs = jobs.classroom(replace(given.options, progress=progress), pupils=pupils, **search)
        written = save(as_job(outputs, job, given.options), given.out, force=given.force)
    if pupils:
        print(f"Read {len(pupils)} pupils, from {pupils[0].name} to {pupils[-1].name}.")
    show_written(written)


@command(own.CODES, *WRITING, printing=_SHEETS)
def reprint(given: Arguments) -> None:
    """Print boards of a class set again, from their codes."""
    from generator.games.empire.jobs import classroom as jobs

    given.save([jobs.reprint(given.codes, given.options)])


@command(
    own.SIZE._replace(many=True, help="Squares across and down. By default 10x10 and 20x20."),
    own.PLAYERS,
    own.DICE,
    own.HEAD_START,
    *WRITING,
    printing=_SHEETS,
)
def blank(given: Arguments) -> None:
    """Print empty Multiplication Empire boards.

    The starts are in the corners.
    """
    from generator.games.empire.jobs import classroom as jobs

    game = {"players": given.players, "dice": given.dice, "head_start": given.head_start}
    given.save(jobs.blank(given.size or jobs.BLANK_SIZES, given.options, **game))


_GAMES = GAMES._replace(default=10_000, help="How many games to play.")


@command(
    argument("map", Text("MAP"), "An Empire map."), _GAMES, SEED, own.BOTS, own.FIRST, THREADS, JSON, ENCODING
)
def simulate(given: Arguments) -> None:
    """Play many games on an Empire map, and print who wins."""
    from generator.games.empire.jobs import simulation

    definitions, bots = given.load(given.map), given.bots.split(",")
    asked = {name: getattr(given, name) for name in ("games", "first", "seed", "threads")}
    with progress_bar("Playing") as progress:
        found = simulation.simulate(definitions, bots, **asked, progress=progress)
    if given.as_json:
        show_json(found.as_json())
        return
    for seat, style, share, score in zip(SEATS, found.styles, found.shares, found.scores, strict=False):
        print(f"{seat} ({style}) wins {share:.1%} and scores {score:.1f} on average.")
    print(
        f"{found.games:,} games, {found.placements:.1f} placements a game, {found.games_per_s:,.0f} a second."
    )


@command(
    argument("file", File("FILE"), "A PNG or JPEG picture, or a spreadsheet with a cell a square."),
    OUT_YAML,
    own.SIZE._replace(help="Squares across and down. By default, the file's own."),
    ENCODING,
    FORCE,
)
def trace(given: Arguments) -> None:
    """Turn a picture or a spreadsheet into an Empire map."""
    from generator.games.empire.jobs.tracing import trace_file

    board = trace_file(given.file, given.out, size=given.size, encoding=given.encoding, force=given.force)
    show_written([given.out])
    print(f"Squares: {board.width} by {board.height}. Starts: {board.players}. Fields: {len(board.fields)}.")
    print("`validate` says whether it is fair, and `fix` makes it so.")
