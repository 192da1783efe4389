"""Sheets of Multiplication Empire that need no map file: a class set, reprints and blank boards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import hypot

from generator.analysis.intervals import Estimate
from generator.core import limits
from generator.core.errors import InputError, Problems, bad_input, located
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.games.empire.design.class_set import class_set
from generator.games.empire.design.codes import MOST_GROUPS, board_from_code, tidy_code
from generator.games.empire.design.fair_board import FairBoard, StyleFigures
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.design.recipe import LEVELS, Layout, Level
from generator.games.empire.model.board import OPEN, SEATS, Board
from generator.games.empire.model.dice import TWO_D6, Dice
from generator.games.empire.model.handout import Handout
from generator.games.empire.options import BOARDS, PLAYERS, SIZE
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.class_set import ClassPrinter
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.map_sheets import sheets
from generator.games.empire.pages.teacher import ClassBoard, Measured, Teams
from generator.games.empire.pages.wording import size_in_words
from generator.games.empire.pupils.pupil import Needs, Pupil
from generator.games.empire.pupils.seating import seat
from generator.scene.document import Document, Output
from generator.scene.nodes import Scene

BLANK_SIZES = ((10, 10), (20, 20))
_SHORTEST_CODE = 12  # characters
_MOST_PIECES = 2 * MOST_GROUPS - 1  # of one code: its groups, and the dashes between them


def classroom(
    options: PrintOptions | None = None,
    *,
    boards: int | None = None,
    pupils: Sequence[Pupil] = (),
    level: Level = "standard",
    size: tuple[int, int] | None = None,
    layout: Layout = "symmetric",
    players: int = 2,
    seed: int = 1,
    threads: int | None = None,
) -> Iterator[Output]:
    """classroom.pdf, teacher.pdf and maps/*.yaml, for a number of `boards` or for a list of `pupils`.

    Given both, boards beyond the pupils' are spares. Bad input raises at once; the search runs, and reports
    to `options.progress`, when the result is read.
    """
    options = options or PrintOptions()
    (width, height), players = _checked(size or LEVELS[level].size, players)
    seating = _seating(boards, pupils, 1 if options.play == "solo" else players)
    recipe = recipe_for(level, size=(width, height), layout=layout, players=players)
    printer = ClassPrinter(empire_context(options))
    printer.check_fit(recipe, seating)

    def searched() -> Iterator[Output]:
        found = class_set([recipe] * len(seating), seed=seed, threads=threads, progress=options.progress)
        yield from printer.outputs([_class_board(*pair) for pair in zip(found, seating, strict=True)])

    return searched()


def reprint(codes: Sequence[str], options: PrintOptions | None = None) -> Document:
    """A page for each code."""
    limits.BOARDS.check(len(codes))
    problems, maps = Problems(), []
    for code in _whole_codes(codes):
        with problems.catching():
            maps.append(Handout(board_from_code(code), code=tidy_code(code)))
    problems.raise_if_any()
    return sheets("reprint", maps, options or PrintOptions())[0]


def blank(
    sizes: Iterable[tuple[int, int]] = BLANK_SIZES,
    options: PrintOptions | None = None,
    *,
    players: int = 2,
    dice: Dice = TWO_D6,
    head_start: int = 0,
) -> list[Document]:
    """A document for each size: open squares, with the starts in the corners."""
    context, documents = empire_context(options or PrintOptions()), []
    for size in dict.fromkeys(sizes):
        (width, height), players = _checked(size, players)
        corners = (0, 0), (width - 1, height - 1), (width - 1, 0), (0, height - 1)
        board = Board((OPEN * width,) * height, dice, head_start)
        board = board.painted(dict(zip(corners, SEATS[:players], strict=False)))
        name = plain(context.words("sheet.blank-name", size=size_in_words(context.words, board)))
        documents += sheets(f"blank-{width}x{height}", [Handout(replace(board, name=name))], context.options)
    return documents


def board_picture(board: Board, options: PrintOptions | None = None, square: float = 7.0) -> Scene:
    """The board alone: square (x, y) has its corner at (x, y) times `square` mm."""
    return board_scene(empire_context(options or PrintOptions()), board, square)


def _seating(boards: int | None, pupils: Sequence[Pupil], players: int) -> list[Teams]:
    """The teams of each board. A spare board has none."""
    if boards is None and not pupils:
        raise bad_input("empire.how-many-boards")
    seating = [board.teams for board in seat(pupils, players, Needs())] if pupils else []
    boards = len(seating) if boards is None else BOARDS.read(boards)
    limits.BOARDS.check(boards)
    if pupils and boards < len(seating):
        raise bad_input("empire.too-few-for-pupils", boards=boards, pupils=len(pupils), least=len(seating))
    return seating + [()] * (boards - len(seating))


def _checked(size: tuple[int, int], players: int) -> tuple[tuple[int, int], int]:
    with located(None, SIZE.name):
        size = SIZE.read(size)
    with located(None, PLAYERS.name):
        return size, PLAYERS.read(players)


def _whole_codes(pieces: Sequence[str]) -> list[str]:
    """Codes typed with spaces for their dashes arrive in pieces, which are joined again."""
    if not pieces:
        raise bad_input("empire.no-code")
    if max(map(len, pieces)) < _SHORTEST_CODE and _is_code(whole := " ".join(pieces)):
        return [whole]  # the first groups of a long code may by chance be a code too
    codes: list[str] = []
    at, unfinished = 0, False
    while at < len(pieces):
        ends = range(at + 1, min(len(pieces), at + _MOST_PIECES) + 1)
        end = next((end for end in ends if _is_code(" ".join(pieces[at:end]))), None)
        if end is not None:
            codes.append(" ".join(pieces[at:end]))
            at, unfinished = end, False
            continue
        # Fragments that make no code are kept together, for one error that quotes them all.
        fragment = len(pieces[at]) < _SHORTEST_CODE
        codes.append(f"{codes.pop()} {pieces[at]}" if unfinished and fragment else pieces[at])
        at, unfinished = at + 1, fragment
    return codes


def _is_code(text: str) -> bool:
    try:
        return bool(tidy_code(text))
    except InputError:
        return False


def _class_board(found: FairBoard, teams: Teams) -> ClassBoard:
    measured = Measured(
        games=found.games,
        styles=len(found.figures),
        turns=found.turns,
        best_chance=max(_best_chance(style, found.board.players) for style in found.figures),
        side_bias=max(style.side_bias.size for style in found.figures),
        first_move_edge=max((style.first_move_edge for style in found.figures), key=lambda edge: edge.size),
    )
    return ClassBoard(found.board, found.code, teams, measured)


def _best_chance(style: StyleFigures, players: int) -> Estimate:
    """The first mover's, unless the head start tips a game for two the other way."""
    edge, bias = style.first_move_edge, style.side_bias.size
    if players > 2 or edge.value >= 0:
        return style.chooser
    second, error = 0.5 + bias.value - edge.value, hypot(bias.error, edge.error)
    return Estimate(second, second - error, second + error)
