"""The task about a position: the best place for a roll or, with no field to take, the best roll."""

import math
from collections.abc import Sequence
from functools import partial

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.design.exercises import Exercises
from generator.games.empire.design.exercises.best_place import BestPlace
from generator.games.empire.design.exercises.best_roll import BestRoll
from generator.games.empire.model.board import SEATS, Rectangle
from generator.games.empire.model.rules import Roll
from generator.games.empire.pages.board import seat_colour, start_icon
from generator.games.empire.pages.captions import Caption, pen_scale, start_side
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.pips import draw_die
from generator.games.empire.pages.worksheet.cutout import FEWEST_ROWS, ROUNDING, CutOut, window
from generator.games.empire.pages.worksheet.products import product_blanks
from generator.games.empire.pages.worksheet.task import GAP, Room, Task, Work
from generator.games.empire.pages.worksheet.writing import (
    Blank,
    blank_height,
    in_a_row,
    letter_tag,
    put_centred,
    sum_line,
    tick_box,
)
from generator.scene.nodes import Scene

_DIE, _EMBLEM = 7.0, 5.6
_UNDER = 1.8  # between a picture and its answer


def best_move_task(edition: Edition, exercises: Exercises, best: BestPlace | BestRoll) -> Task:
    player = player_label(edition, best.seat)
    if isinstance(best, BestRoll):
        return Task("worksheet.roll", "worksheet.roll.how", partial(_roll_work, exercises, best), player)
    given = in_a_row(edition.context, [player, _dice(edition, best.roll, best.seat)], 2)
    return Task("worksheet.place", "worksheet.place.how", partial(_place_work, exercises, best), given)


def player_label(edition: Edition, seat: int, named: bool = True) -> Scene:
    key, size = f"sheet.player.{SEATS[seat].lower()}", edition.sizes.rules
    name, emblem = Caption(edition, key, seat_colour(seat), size=size), _EMBLEM * pen_scale(edition)
    if not named:
        canvas = Canvas(edition.context, emblem, emblem)
        canvas.icon(start_icon(seat), canvas.box)
        return canvas.scene()
    canvas = Canvas(edition.context, emblem + 1.4 + name.width, max(emblem, name.height(name.width)))
    icon, words = canvas.box.columns([emblem, name.width], 1.4)
    canvas.icon(start_icon(seat), icon)
    name.draw(canvas, words)
    return canvas.scene()


def position(
    context: Context,
    exercises: Exercises,
    part: Rectangle,
    side: float,
    least: float,
    marked: Rectangle | None = None,
    heavy: bool = False,
) -> Scene:
    """The game just before the best move. `marked` is a rectangle that might be drawn next."""
    assert exercises.best
    picture = CutOut(context, exercises.board, part, side, least, heavy)
    if marked:
        picture.tint(marked, "gold-tint")
    picture.land()
    picture.taken(exercises.moves[: exercises.best.played])
    if marked:
        picture.outline(marked, "ink", min(0.7, side / 5), dashed=True)
    return picture.framed()


def _place_work(exercises: Exercises, best: BestPlace, room: Room) -> Work:
    edition, shown = room.edition, best.shown
    answers = [_points_line(edition, best, letter) for letter in exercises.choice_letters]
    narrowest = max(answers[0].width, room.least_width(shown.width, shown.height))
    across = max(1, min(len(answers), int((room.width + GAP) // (narrowest + GAP))))
    down = math.ceil(len(answers) / across)
    width = (room.width + GAP) / across - GAP
    rows = window(exercises.board, shown, 0, FEWEST_ROWS).height
    side = room.square(shown.width, rows * down, width)
    working = edition.sizes.row
    below = working + _UNDER + answers[0].height

    def draw(canvas: Canvas, box: Box) -> None:
        cells = [cell for row in box.rows([1] * down, GAP) for cell in row.columns([1] * across, GAP)]
        if len(answers) % across:  # one alone in its row
            cells[len(answers) - 1] = cells[len(answers) - 1].moved((room.width - width) / 2, 0)
        part = window(
            exercises.board, shown, int(width / side), int((cells[0].height - below) / side + ROUNDING)
        )
        for place, answer, cell in zip(best.choices, answers, cells, strict=False):
            least, marked = edition.sizes.label, place.rectangle
            picture = position(edition.context, exercises, part, side, least, marked, edition.large)
            whole = Box.around(cell.centre, cell.width, picture.height + below)
            above, under = whole.cut_top(picture.height, working + _UNDER)
            _working_line(canvas, edition, Box(cell.x, above.bottom, cell.width, working))
            put_centred(canvas, picture, above)
            put_centred(canvas, answer, under)

    return Work(down * (rows * side + below + GAP) - GAP, draw)


def _working_line(canvas: Canvas, edition: Edition, box: Box) -> None:
    caption = Caption(edition, "worksheet.working", "muted", bold=False, align=start_side(edition))
    caption.draw(canvas, box.cut_bottom(caption.height(box.width))[0])
    canvas.lines([((box.x, box.bottom), (box.right, box.bottom))], "muted", 0.25 * edition.sizes.weight)


def _points_line(edition: Edition, best: BestPlace, letter: str) -> Scene:
    caption = Caption(edition, "sheet.table.points", align="end")
    words = Canvas(edition.context, caption.width, max(blank_height(edition), caption.height(caption.width)))
    caption.draw(words, words.box)
    blank = sum_line(edition, [Blank(max(3, len(str(best.answer.points))))])
    return in_a_row(
        edition.context,
        [letter_tag(edition, letter), words.scene(), blank, tick_box(edition)],
        1.5 if edition.large else 2.2,
    )


def _roll_work(exercises: Exercises, best: BestRoll, room: Room) -> Work:
    edition, context, shown = room.edition, room.edition.context, best.shown
    lines = [
        in_a_row(
            context, [letter_tag(edition, letter), _dice(edition, roll, best.seat), tick_box(edition)], 3
        )
        for letter, roll in zip(exercises.choice_letters, best.choices, strict=True)
    ]
    lines.append(product_blanks(edition, exercises))
    answers = sum(line.height + _UNDER for line in lines) - _UNDER
    widest = max(line.width for line in lines)
    width = room.width - widest - GAP
    stacked = width < room.least_width(shown.width, shown.height)
    width = room.width if stacked else width
    side = room.square(shown.width, shown.height, width)
    picture = shown.height * side

    def draw(canvas: Canvas, box: Box) -> None:
        if stacked:
            answer_box, picture_box = box.cut_bottom(answers, GAP)
        else:
            picture_box, answer_box = box.columns([width, widest], GAP)
        part = window(exercises.board, shown, int(width / side), int(picture_box.height / side + ROUNDING))
        scene = position(context, exercises, part, side, edition.sizes.label, heavy=edition.large)
        put_centred(canvas, scene, picture_box)
        _put_down(canvas, lines, answer_box)

    return Work(picture + GAP + answers if stacked else max(picture, answers), draw)


def _put_down(canvas: Canvas, lines: Sequence[Scene], box: Box) -> None:
    for line, row in zip(lines, box.rows([line.height for line in lines]), strict=True):
        put_centred(canvas, line, row)


def _dice(edition: Edition, roll: Roll, seat: int) -> Scene:
    side = _DIE * pen_scale(edition)
    canvas = Canvas(edition.context, 2 * side + 1.2, side, mirrors=False)
    for face, box in zip(roll, canvas.box.columns([1, 1], 1.2), strict=True):
        draw_die(canvas, face, box, seat_colour(seat), pips=False)
    return canvas.scene()
