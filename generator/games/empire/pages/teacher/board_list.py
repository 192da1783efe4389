"""Every board with its pupils, its code and its figures; and every pupil with their board."""

import math
import unicodedata
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from generator.core.markup import Markup, join
from generator.draw.canvas import Canvas
from generator.draw.column import Block
from generator.draw.context import Context
from generator.draw.prose import Heading, Paragraph
from generator.draw.table import Cell, Table, Text
from generator.games.empire.checks.goals import star_goals
from generator.games.empire.model.dice import Die, die
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.board import start_icon, thumbnail
from generator.games.empire.pages.frame import code_lines
from generator.games.empire.pages.teacher.facts import ClassBoard, minutes, tables_in_words, turns_played
from generator.games.empire.pages.wording import in_100, team_names
from generator.i18n.catalogue import Catalogue
from generator.i18n.languages import name_in
from generator.scene.nodes import Scene
from generator.text.style import Align

_WIDTHS = {
    "board": 19, "pupils": 52, "level": 18, "tables": 23, "dice": 19, "langs": 26, "pages": 15,
    "code": 33, "minutes": 16, "head-start": 19, "side": 19, "first": 19, "chooser": 20, "goals": 34,
}  # fmt: skip
_WORDY = ("pupils", "level", "tables", "langs", "code")
_USUAL_CODE = 14  # characters
_TO_HAND_OUT = ("board", "pupils", "level", "tables", "dice", "langs")
_WRITING_ROW = (6.6, 15.0)  # mm, for a teacher to fill in the names
_STROKED = str.maketrans("łøđ", "lod")  # these have no accent to take off


def board_list(context: Context, boards: Sequence[ClassBoard], pages: Sequence[range]) -> list[Block]:
    """`pages` are those of each board in its file, from 1."""
    words, first = context.words, boards[0]
    rows = _rows(context, boards, pages)
    where = ("pages",) if len(set(map(len, pages))) > 1 else ()
    if is_mixed(boards):
        return [_table(words, rows, (*_TO_HAND_OUT, *where))]
    tables = tables_in_words(words, first.board.dice)
    level, langs = words(f"teacher.level.{first.level}"), _languages(words, first.handout, ", ")
    height = None if first.handout.teams else _WRITING_ROW
    table = _table(words, rows, ("board", "pupils", *where, *_figure_columns(context)), height)
    return [Paragraph(words("teacher.all-boards", level=level, tables=tables, langs=langs)), table]


def figures_of(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    """What the figures mean; and the figures themselves for a mixed set, whose list has no room for them."""
    words, blocks = context.words, list[Block]()
    if context.options.play == "versus":
        blocks.append(Paragraph(words("teacher.figures")))
    if is_mixed(boards):
        rows = [
            _figures(context, entry)
            | {"board": Text(words.number(entry.handout.number or 0), True, font="figures")}
            for entry in boards
        ]
        blocks.append(_table(words, rows, ("board", *_figure_columns(context))))
    return blocks


def is_mixed(boards: Sequence[ClassBoard]) -> bool:
    return len({(one.level, one.board.dice, one.handout.langs, one.handout.large) for one in boards}) > 1


def by_name(context: Context, boards: Sequence[ClassBoard], columns: int = 3) -> list[Block]:
    """Down the columns, in the order of the alphabet."""
    words = context.words
    seated = [
        (name, one.handout.number or 0) for one in boards for team in one.handout.teams for name in team
    ]
    seated.sort(key=lambda pupil: _sort_key(pupil[0]))
    pupils: list[list[Cell]] = [
        [Text(words.number(number), bold=True, font="figures"), team_names(words, [name])]
        for name, number in seated
    ]
    depth = math.ceil(len(pupils) / columns)
    stacks = [pupils[column * depth : (column + 1) * depth] for column in range(columns)]
    nobody: list[Cell] = ["", ""]
    rows = [[cell for pupil in row for cell in pupil] for row in zip_longest(*stacks, fillvalue=nobody)]
    align: list[Align] = ["centre", "start"]
    return [
        Heading(words("teacher.by-name")),
        Table(rows, (1, 6.5) * columns, align * columns, header=False, tight=True),
    ]


def _sort_key(name: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), name


def _figure_columns(context: Context) -> tuple[str, ...]:
    if context.options.play == "versus":
        return "code", "minutes", "head-start", "side", "first", "chooser"
    return "code", "minutes", "goals"


def _table(
    words: Catalogue,
    rows: Sequence[dict[str, Cell]],
    columns: Sequence[str],
    height: tuple[float, float] | None = None,
) -> Table:
    """With no `height`, a row is as tall as its names need, so that they need not shrink."""
    widths: dict[str, float] = {name: _WIDTHS[name] for name in columns}
    if "code" in widths:
        codes = [cell.text for row in rows if isinstance(cell := row["code"], Text)]
        widths["code"] *= max(len(line) for code in codes for line in code.split()) / _USUAL_CODE
    align: list[Align] = ["start" if name in _WORDY else "centre" for name in columns]
    cells: list[Sequence[Cell]] = [[words(f"teacher.column.{name}") for name in columns]]
    cells += [[row[name] for name in columns] for row in rows]
    return Table(cells, list(widths.values()), align, pale=True, row_height=height, tight=True)


def _rows(context: Context, boards: Sequence[ClassBoard], pages: Sequence[range]) -> list[dict[str, Cell]]:
    """Each board's cells, by the name of their column."""
    words, rows = context.words, []
    nobody = Text(words("teacher.spare"), colour="muted") if boards[0].handout.teams else ""
    for entry, own in zip(boards, pages, strict=True):
        handout, dice = entry.handout, entry.board.dice
        cells: dict[str, Cell] = {
            "board": partial(_numbered_picture, handout.number or 0, thumbnail(context, entry.board)),
            "pupils": _pupils(words, handout) or nobody,
            "level": words(f"teacher.level.{entry.level}"),
            "tables": tables_in_words(words, dice),
            "dice": Text("\n".join(_faces(words, faces) for faces in dice), font="figures"),
            "langs": _languages(words, handout, "\n"),
            "pages": Text("–".join(map(words.number, sorted({own[0], own[-1]}))), font="figures"),
        }
        rows.append(cells | _figures(context, entry))
    return rows


def _figures(context: Context, entry: ClassBoard) -> dict[str, Cell]:
    words, options, board, measured = context.words, context.options, entry.board, entry.measured
    figure = partial(Text, font="figures")
    cells: dict[str, Cell] = {
        "code": figure(code_lines(entry.handout.code)),
        "minutes": figure(words.number(minutes(board, turns_played(entry, options)))),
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


def _faces(words: Catalogue, faces: Die) -> str:
    if len(faces) > 2 and faces == die(len(faces)):
        return f"{words.number(1)}–{words.number(len(faces))}"
    return ", ".join(map(words.number, faces))


def _languages(words: Catalogue, handout: Handout, separator: str) -> str:
    names = " + ".join(name_in(words.lang, lang) for lang in handout.langs)
    if not handout.large:
        return names
    large = words("teacher.large")
    return join(names, Markup(f"**{large}**") if separator == "\n" else large, separator=separator)


def _pupils(words: Catalogue, handout: Handout) -> str:
    seats = [
        join(Markup(f"{{{start_icon(seat)}}}\u00a0"), team_names(words, team))
        for seat, team in enumerate(handout.teams)
    ]
    return join(*seats, separator="\n")


def _numbered_picture(number: int, picture: Scene, canvas: Canvas) -> None:
    context, (counter, room) = canvas.context, canvas.box.columns((1, 1.7))
    style = context.style(3.4, font="figures", bold=True, align="centre", leading=1)
    canvas.fit(context.words.number(number), style, counter)
    canvas.place(picture, room.inset(0.5))
