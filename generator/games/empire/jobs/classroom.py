"""Sheets of Multiplication Empire that need no map file: a class set, reprints and blank boards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import hypot

from generator.analysis.intervals import Estimate
from generator.core import limits
from generator.core.errors import InputError, Problems
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.games.empire.design.class_set import class_set
from generator.games.empire.design.codes import board_from_code, tidy_code
from generator.games.empire.design.fair_board import FairBoard, StyleFigures
from generator.games.empire.design.recipe import LEVELS, Layout, Level, Recipe
from generator.games.empire.design.sizes import check_size
from generator.games.empire.model.board import LARGEST, OPEN, SEATS, SMALLEST, Board
from generator.games.empire.model.dice import TWO_D6, Dice
from generator.games.empire.model.maps import EmpireMap
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.class_boards import ClassBoard, Measured
from generator.games.empire.pages.class_set import ClassPrinter, Teams
from generator.games.empire.pages.map_sheets import sheets
from generator.games.empire.pages.wording import size_in_words
from generator.scene.document import Document, Output
from generator.scene.nodes import Scene
from generator.spec.class_list import seat_pupils

BLANK_SIZES = ((10, 10), (20, 20))
_SHORTEST_CODE, _MOST_PIECES = 12, 17  # nine groups, and the dashes between them


def classroom(
    options: PrintOptions | None = None,
    *,
    boards: int | None = None,
    pupils: Sequence[str] = (),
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
    width, height = size or LEVELS[level].size
    _check_board(width, height, players)
    seating = _seating(boards, pupils, 1 if options.play == "solo" else players)
    recipe = Recipe(level=level, layout=layout, players=players, width=width, height=height)
    check_size(recipe)
    printer = ClassPrinter(Press.of(options))
    printer.rehearse(recipe, seating)

    def searched() -> Iterator[Output]:
        found = class_set(
            len(seating), level=level, size=(width, height), layout=layout, players=players,
            seed=seed, threads=threads, progress=options.progress,
        )  # fmt: skip
        yield from printer.outputs([_noted(*pair) for pair in zip(found, seating, strict=True)])

    return searched()


def reprint(codes: Sequence[str], options: PrintOptions | None = None) -> Document:
    """A page for each code."""
    limits.BOARDS.check(len(codes))
    problems, maps = Problems(), []
    for code in _whole_codes(codes):
        with problems.catching():
            maps.append(EmpireMap(board_from_code(code), code=tidy_code(code)))
    problems.raise_if_any()
    return sheets("reprint", maps, Press.of(options or PrintOptions()))


def blank(
    sizes: Iterable[tuple[int, int]] = BLANK_SIZES,
    options: PrintOptions | None = None,
    *,
    players: int = 2,
    dice: Dice = TWO_D6,
    head_start: int = 0,
) -> list[Document]:
    """A document for each size: open squares, with the starts in the corners."""
    press, documents = Press.of(options or PrintOptions()), []
    for width, height in dict.fromkeys(sizes):
        _check_board(width, height, players)
        corners = (0, 0), (width - 1, height - 1), (width - 1, 0), (0, height - 1)
        board = Board((OPEN * width,) * height, dice, head_start)
        board = board.painted(dict(zip(corners, SEATS[:players], strict=False)))
        name = plain(press.words("sheet.blank-name", size=size_in_words(press.words, board)))
        documents.append(sheets(f"blank-{width}x{height}", [EmpireMap(replace(board, name=name))], press))
    return documents


def board_picture(board: Board, options: PrintOptions | None = None, square: float = 7.0) -> Scene:
    """The board alone: square (x, y) has its corner at (x, y) times `square` mm."""
    return board_scene(Press.of(options or PrintOptions()), board, square)


def _check_board(width: int, height: int, players: int) -> None:
    if not SMALLEST <= min(width, height) <= max(width, height) <= LARGEST:
        advice = f"A board has {SMALLEST} to {LARGEST} squares each way."
        raise InputError(f"a board cannot be {width}×{height} squares", advice)
    if not 2 <= players <= len(SEATS):
        advice = "For one player, use --play solo. Larger groups can play in teams."
        raise InputError(f"a board is for 2 to {len(SEATS)} players, not {players}", advice)


def _seating(boards: int | None, pupils: Sequence[str], players: int) -> list[Teams]:
    if boards is None and not pupils:
        raise InputError("say how many boards to print", "Give --boards 30, or a class list: --names FILE.")
    seating = seat_pupils(pupils, players) if pupils else []
    boards = len(seating) if boards is None else boards
    limits.BOARDS.check(boards)
    if boards < max(1, len(seating)):
        advice = f"Ask for {max(1, len(seating))} or more" + (", or leave out --boards." if pupils else ".")
        raise InputError(
            f"{boards} boards are too few" + (f" for {len(pupils)} pupils" if pupils else ""), advice
        )
    return [*seating, *[()] * (boards - len(seating))]


def _whole_codes(pieces: Sequence[str]) -> list[str]:
    """Codes typed with spaces for their dashes arrive in pieces, which are joined again."""
    if not pieces:
        advice = "Give the code that is printed at the top of the sheet."
        raise InputError("there is no code to print", advice)
    if max(map(len, pieces)) < _SHORTEST_CODE and _is_code(whole := " ".join(pieces)):
        return [whole]  # the first groups of a long code may by chance be a code too
    codes: list[str] = []
    at, unfinished = 0, False
    while at < len(pieces):
        ends = range(at + 1, min(len(pieces), at + _MOST_PIECES) + 1)
        end = next((end for end in ends if _is_code(" ".join(pieces[at:end]))), None)
        piece = " ".join(pieces[at : end or at + 1])
        fragment = end is None and len(piece) < _SHORTEST_CODE
        codes.append(f"{codes.pop()} {piece}" if unfinished and fragment else piece)
        at, unfinished = end or at + 1, fragment
    return codes


def _is_code(text: str) -> bool:
    try:
        return bool(tidy_code(text))
    except InputError:
        return False


def _noted(found: FairBoard, teams: Teams) -> ClassBoard:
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
