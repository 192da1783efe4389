"""How to roll the board's dice with ordinary ones: a sentence and a small table for each."""

from typing import NamedTuple

from generator.core.geometry import Box
from generator.core.markup import Markup, join
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.dice import Dice, Die
from generator.games.empire.model.ordinary_dice import ORDINARY, Pips, RollTable, roll_table, simplest
from generator.games.empire.pages.pips import draw_die
from generator.i18n.catalogue import Catalogue
from generator.scene.nodes import Scene

# In ems of the smallest type.
_DIE, _PITCH, _MARGIN, _ROW, _EDGE, _NUMBER = 1.4, 1.55, 0.45, 1.9, 0.1, 1.2


class Step(NamedTuple):
    text: Markup
    table: RollTable | None


def roll_guide(words: Catalogue, dice: Dice) -> list[Step]:
    """Nothing for two ordinary dice. A die that needs no table is told of with the other, and after it."""
    first, second = sorted(map(simplest, dice), key=lambda faces: _table(faces) is None)
    if first == second == ORDINARY:
        return []
    if first == second:
        groups = [{"each": first}]
    elif _table(second):
        groups = [{"first": first}, {"second": second}]
    else:
        groups = [{"first": first, "second": second}]
    steps: list[Step] = []
    for sides, faces in zip(groups, (first, second), strict=False):
        steps.append(Step(_text(words, sides, _table(faces), opening=not steps), _table(faces)))
    return steps


def _table(faces: Die) -> RollTable | None:
    return None if faces == ORDINARY or len(faces) == 1 else roll_table(faces)


def _text(words: Catalogue, sides: dict[str, Die], table: RollTable | None, opening: bool) -> Markup:
    """A line for each side, so that it is plain which die the table is for."""
    lines = [words("sheet.guide.title")] if table and opening else []
    lines += [words(f"sheet.guide.{side}", how=_how(words, faces)) for side, faces in sides.items()]
    if table and any(None in row for row in table.cells):
        lines.append(words("sheet.guide.again"))
    return join(*lines, separator="\n")


def _how(words: Catalogue, faces: Die) -> Markup:
    if table := _table(faces):
        return words("sheet.guide.once" if len(table.rows) == 1 else "sheet.guide.twice")
    return words("sheet.guide.as-rolled") if faces == ORDINARY else words("sheet.guide.always", face=faces[0])


def table_scene(context: Context, table: RollTable, em: float) -> Scene:
    """Dice head the columns and, if there are several, the rows. No type is smaller than `em`."""
    heads = max(map(len, table.rows)) if len(table.rows) > 1 else 0
    across = [count * _PITCH + _MARGIN for count in (heads, *map(len, table.columns)) if count]
    width, height = sum(across) + 2 * _EDGE, _ROW * (1 + len(table.rows)) + 2 * _EDGE
    canvas = Canvas(context, width * em, height * em)
    top, *rows = (
        row.columns(across) for row in canvas.box.inset(_EDGE * em).rows([1] * (1 + len(table.rows)))
    )
    count = len(table.columns)
    for pips, cell in zip(table.columns, top[-count:], strict=True):
        _dice(canvas, pips, cell, em)
    for pips, faces, cells in zip(table.rows, table.cells, rows, strict=True):
        if heads:
            _dice(canvas, pips, cells[0], em)
        for face, cell in zip(faces, cells[-count:], strict=True):
            canvas.panel(cell, "paper", "muted", 0.08 * em, radius=0)
            if face is None:
                canvas.icon("again", cell.inset(0.2 * em))
            else:
                canvas.number(face, context.style(_NUMBER * em, font="figures", bold=True), cell.centre)
    return canvas.scene()


def _dice(canvas: Canvas, pips: Pips, cell: Box, em: float) -> None:
    canvas.panel(cell, "gold-tint", "muted", 0.08 * em, radius=0)
    places = Box.around(cell.centre, len(pips) * _PITCH * em, cell.height).columns([1] * len(pips))
    for face, place in zip(pips, places, strict=True):
        draw_die(canvas, face, Box.around(place.centre, _DIE * em, _DIE * em))
