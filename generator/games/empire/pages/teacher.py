"""The teacher's notes: the lesson, and then every board with its code, its pupils and its figures."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from generator.analysis.intervals import Estimate
from generator.core.markup import Markup, join
from generator.core.options import PrintOptions
from generator.draw.blocks import Row
from generator.draw.canvas import Canvas
from generator.draw.column import Block
from generator.draw.context import Context
from generator.draw.figures import Figure, Figures
from generator.draw.prose import Heading, Item, Items, Paragraph
from generator.draw.report import Chapter
from generator.draw.table import Cell, Table, Text
from generator.games.empire.model.board import Board
from generator.games.empire.model.goals import as_played, star_goals
from generator.games.empire.pages.board import start_icon, thumbnail
from generator.games.empire.pages.frame import code_lines, empire_frame, is_long
from generator.games.empire.pages.sheet_example import sheet_example
from generator.games.empire.pages.wording import dice_in_words, in_100, size_in_words, team_names
from generator.i18n.languages import SOURCE
from generator.scene.document import Document
from generator.scene.nodes import Scene
from generator.text.style import Align

_SECONDS_A_TURN, _SECONDS_A_HARD_TURN = 30, 45
_STEPS = ("show", "hand-out", "play", "finish")
_QUESTIONS = ("turn", "same", "bonus", "late")
_LESSON_SIZES = [size / 20 for size in range(78, 49, -1)]  # mm: the lesson fills its page in any language
_EXAMPLE_WIDTH = 64

_TABLE_SIZE = 2.9
_WIDTHS = {
    "board": 18, "code": 28, "pupils": 54, "minutes": 14, "head-start": 17.5,
    "side": 16.5, "first": 16.5, "chooser": 18, "goals": 34,
}  # fmt: skip
_LOWEST_ROW, _TALLEST_ROW = 6.6, 15.0
# The smallest that names can be read at: so many letters to a line so tall. A name's icon and gap take four.
_LETTERS_A_LINE, _NAME_LINE, _LETTERS_BETWEEN = 42, 2.5, 4
_ROOMY_NAME_LINE = 3.2  # with so much, each seat begins a line

Teams = tuple[tuple[str, ...], ...]  # the pupils in each seat


class Measured(NamedTuple):
    """Each figure is the worst over the play styles."""

    games: int
    styles: int
    turns: float  # in a game, all players together
    best_chance: Estimate
    side_bias: Estimate
    first_move_edge: Estimate


class ClassBoard(NamedTuple):
    board: Board
    code: str
    teams: Teams
    measured: Measured


def _seconds_a_turn(board: Board) -> int:
    """Our assumption: products past 6 × 6 take longer, and so do their rectangles."""
    return _SECONDS_A_TURN if max(map(max, board.dice)) <= 6 else _SECONDS_A_HARD_TURN


def _turns_played(entry: ClassBoard, options: PrintOptions) -> float:
    players = 1 if options.play == "solo" else entry.board.players
    return min(entry.measured.turns, options.turns * players) if options.turns else entry.measured.turns


def _minutes(board: Board, turns: float) -> int:
    return max(1, round(turns * _seconds_a_turn(board) / 60))


def teacher_notes(context: Context, boards: Sequence[ClassBoard]) -> Document:
    words = context.words
    title = words("teacher.title")
    line = words("teacher.line", n=len(boards), size=size_in_words(words, boards[0].board))
    chapters = (
        Chapter(title, _lesson(context, boards), line, sizes=_LESSON_SIZES),
        Chapter(words("teacher.boards"), _board_list(context, boards), line, sizes=(_TABLE_SIZE,)),
    )
    return empire_frame(context).document("teacher", title, chapters)


def _lesson(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    words = context.words
    steps = Items([Item(words(f"teacher.step.{name}")) for name in _STEPS], start=1)
    example = Figures([Figure(sheet_example(context, boards[0].board), width=_EXAMPLE_WIDTH)])
    return [
        _cards(context, boards),
        Heading(words("teacher.lesson")),
        Row([[steps], [example]], widths=(2, 1)),
        Heading(words("teacher.talk")),
        Items([Item(words(f"teacher.ask.{name}")) for name in _QUESTIONS]),
        Heading(words("teacher.adapt")),
        Row([[Paragraph(words(f"teacher.adapt.{name}"))] for name in ("support", "stretch")]),
        *_fairness(context, boards),
    ]


def _cards(context: Context, boards: Sequence[ClassBoard]) -> Row:
    words, board = context.words, boards[0].board
    turns = fmean(_turns_played(entry, context.options) for entry in boards)
    a, b = map(max, board.dice)
    aim = words("teacher.aim-text", a=a, b=b, times=words.times)
    needs = words("teacher.needs-text", dice=dice_in_words(words, board.dice))
    minutes, seconds = _minutes(board, turns), _seconds_a_turn(board)
    time = words("teacher.time-text", n=minutes, turns=round(turns), seconds=seconds)
    cells: list[list[Block]] = [
        [Heading(words(f"teacher.{name}"), 1, context.icon(icon)), Paragraph(text, 0.94)]
        for name, icon, text in (("aim", "flag", aim), ("needs", "dice", needs), ("time", "clock", time))
    ]
    return Row(cells, cards=True)


def _fairness(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    words, options = context.words, context.options
    if options.play != "versus":
        return [Heading(words("teacher.goals")), Paragraph(words("teacher.goals-text"))]
    measured = [entry.measured for entry in boards]
    finding = words(
        "teacher.fair-text",
        games=min(figures.games for figures in measured),
        styles=min(figures.styles for figures in measured),
        fair=round(100 / boards[0].board.players),
        worst=round(100 * max(figures.best_chance.value for figures in measured)),
    )
    sentences = [finding, words("teacher.fair-limits")]
    if options.turns:
        sentences.append(words("teacher.fair-turns"))
    return [Heading(words("teacher.fair")), Paragraph(join(*sentences, separator=" "))]


def _board_list(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    words = context.words
    notes = [words("teacher.reprint", command=_reprint_command(context, boards[0].code))]
    if context.options.play == "versus":
        notes.append(words("teacher.figures"))
    rows = [_cells(context, number, entry) for number, entry in enumerate(boards, 1)]
    widths = {name: _WIDTHS[name] for name in rows[0]}
    if any(is_long(entry.code) for entry in boards):
        widths["code"] *= 1.5
    header = [words(f"teacher.column.{name}") for name in widths]
    align: list[Align] = ["start" if name in ("code", "pupils") else "centre" for name in widths]
    lowest = max(_LOWEST_ROW, _NAME_LINE * max(_name_lines(entry.teams) for entry in boards) + 1)
    cells: list[Sequence[Cell]] = [header, *(list(row.values()) for row in rows)]
    heights = lowest, max(lowest, _TALLEST_ROW)
    table = Table(cells, list(widths.values()), align, pale=True, row_height=heights)
    return [Paragraph(join(*notes, separator="\n")), table]


def _reprint_command(context: Context, code: str) -> str:
    """A code holds the board alone, so the command names the rest of what is on the sheet."""
    command, options = f"boardpress reprint {code}", context.options
    if context.words.lang != SOURCE:
        command += f" --lang {context.words.lang}"
    if options.play != "versus":
        command += f" --play {options.play}"
    if options.turns:
        command += f" --turns {options.turns}"
    return command


def _name_lines(teams: Sequence[Sequence[str]]) -> int:
    letters = sum(len(name) + _LETTERS_BETWEEN for team in teams for name in team)
    return math.ceil(letters / _LETTERS_A_LINE)


def _cells(context: Context, number: int, entry: ClassBoard) -> dict[str, Cell]:
    """By the name of their column."""
    words, options, board, measured = context.words, context.options, entry.board, entry.measured
    figure = partial(Text, font="figures")
    cells: dict[str, Cell] = {
        "board": partial(_numbered_picture, number, thumbnail(context, board)),
        "code": figure(code_lines(entry.code)),
        "pupils": partial(_pupils, entry.teams),
        "minutes": figure(words.number(_minutes(board, _turns_played(entry, options)))),
    }
    if options.play != "versus":
        goals = star_goals(as_played(board, options.play), options.turns)
        return cells | {"goals": figure(" / ".join(map(words.number, goals)))}
    return cells | {
        "head-start": figure(words.number(board.head_start) if board.head_start else "–"),
        "side": figure(in_100(words, measured.side_bias)),
        "first": figure(in_100(words, measured.first_move_edge)),
        "chooser": figure(in_100(words, measured.best_chance), bold=True),
    }


def _numbered_picture(number: int, picture: Scene, canvas: Canvas) -> None:
    context, (counter, room) = canvas.context, canvas.box.columns((1, 2))
    style = context.style(2.8, font="figures", bold=True, align="centre")
    canvas.fit(context.words.number(number), style, counter)
    canvas.place(picture, room.inset(0.5))


def _pupils(teams: Teams, canvas: Canvas) -> None:
    context, box = canvas.context, canvas.box.inset(0, 0.35)
    seats = [
        join(Markup(f"{{{start_icon(seat)}}}\u00a0"), team_names(context.words, team))
        for seat, team in enumerate(teams)
    ]
    lines = sum(_name_lines([team]) for team in teams)
    separator = "\n" if canvas.box.height > _ROOMY_NAME_LINE * lines else "  "
    canvas.fit(join(*seats, separator=separator), context.style(2.9, leading=1.15), box, 0.55)
