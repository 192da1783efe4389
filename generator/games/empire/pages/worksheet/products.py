"""The tasks about products: find the area, and find the missing side."""

import math
from functools import partial

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.design.exercises import Exercises
from generator.games.empire.design.exercises.facts import MissingSide, box_of
from generator.games.empire.model.board import Rectangle
from generator.games.empire.model.dice import largest_area
from generator.games.empire.pages.board import seat_colour
from generator.games.empire.pages.captions import pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.worksheet.cutout import FEWEST_ROWS, ROUNDING, CutOut, window
from generator.games.empire.pages.worksheet.task import GAP, Room, Task, Work
from generator.games.empire.pages.worksheet.writing import (
    Blank,
    figures,
    in_a_row,
    letter_tag,
    lettered_sum,
    put_centred,
    sum_line,
)
from generator.scene.nodes import Scene
from generator.scene.shapes import circle, compound, rectangle

_LINE_GAP = 1.6
# Each puff of a cloud: its middle, across and down, and its radius, in the cloud's heights.
_PUFFS = (
    (-0.02, -0.25, 0.25),
    (0.27, -0.1, 0.22),
    (-0.24, -0.04, 0.19),
    (-0.13, 0.27, 0.23),
    (0.17, 0.27, 0.22),
    (0.4, 0.17, 0.17),
    (0.05, 0.05, 0.2),
)
_MOST_LINE_PITCH = 1.7  # times a line's height
_SKETCH_WIDTH, _SKETCH_HEIGHTS = 42.0, (15.0, 18.0)


def area_task(exercises: Exercises) -> Task:
    return Task("worksheet.areas", "worksheet.areas.how", partial(_area_work, exercises))


def side_task(exercises: Exercises) -> Task:
    return Task("worksheet.sides", "worksheet.sides.how", partial(_side_work, exercises))


def product_blanks(edition: Edition, exercises: Exercises) -> Scene:
    product = Blank(max(3, len(str(largest_area(exercises.board.dice)))))
    return sum_line(edition, [Blank(2), edition.context.words.times, Blank(2), "=", product])


def _area_work(exercises: Exercises, room: Room) -> Work:
    edition = room.edition
    blanks = product_blanks(edition, exercises)
    lines = [lettered_sum(edition, letter, blanks) for letter in exercises.area_letters]
    shown = box_of(move.rectangle for move in exercises.areas if move.rectangle)
    beside = room.width - lines[0].width - GAP
    stacked = beside < room.least_width(shown.width, shown.height)
    across = max(1, int((room.width + GAP) // (lines[0].width + GAP))) if stacked else 1
    down = math.ceil(len(lines) / across)
    answers = down * (lines[0].height + _LINE_GAP) - _LINE_GAP
    width = room.width if stacked else beside
    rows = window(exercises.board, shown, 0, FEWEST_ROWS).height
    side = room.square(shown.width, rows, width)
    picture = rows * side

    def draw(canvas: Canvas, box: Box) -> None:
        if stacked:
            answer_box, picture_box = box.cut_bottom(answers, GAP)
        else:
            picture_box, answer_box = box.columns([width, lines[0].width], GAP)
            height = min(box.height, down * lines[0].height * _MOST_LINE_PITCH)
            answer_box = Box.around(answer_box.centre, answer_box.width, height)
        part = window(
            exercises.board, shown, int(width / side + ROUNDING), int(picture_box.height / side + ROUNDING)
        )
        put_centred(canvas, _lettered(edition, exercises, part, side), picture_box)
        cells = (cell for row in answer_box.rows([1] * down, _LINE_GAP) for cell in row.columns([1] * across))
        for line, cell in zip(lines, cells, strict=False):
            put_centred(canvas, line, cell)

    return Work(picture + GAP + answers if stacked else max(picture, answers), draw)


def _lettered(edition: Edition, exercises: Exercises, part: Rectangle, side: float) -> Scene:
    """The game's other rectangles are left off: some are those whose side is missing."""
    picture = CutOut(edition.context, exercises.board, part, side, edition.sizes.label, edition.large)
    asked = [(move.rectangle, seat_colour(move.seat)) for move in exercises.areas if move.rectangle]
    for covered, colour in asked:
        picture.tint(covered, f"{colour}-tint")
    picture.land()
    for (covered, colour), letter in zip(asked, exercises.area_letters, strict=True):
        picture.outline(covered, colour, 0.8)
        picture.letter(covered, letter)
    return picture.framed()


def _side_work(exercises: Exercises, room: Room) -> Work:
    edition, context, scale = room.edition, room.edition.context, pen_scale(room.edition)
    times, count = context.words.times, len(exercises.sides)
    sums = [sum_line(edition, [side.given, times, Blank(2), "=", side.area]) for side in exercises.sides]
    width, height = _SKETCH_WIDTH * scale, room.between(*_SKETCH_HEIGHTS) * scale
    widest = max(width, *(line.width for line in sums))
    down = math.ceil(count / max(1, (room.width + GAP) // (widest + GAP)))
    across = math.ceil(count / down)
    in_line = width + widest + GAP < room.width / across
    each = height if in_line else height + _LINE_GAP + sums[0].height

    def draw(canvas: Canvas, box: Box) -> None:
        box = Box.around(box.centre, box.width, down * (each + GAP) - GAP)
        cells = [cell for row in box.rows([1] * down, GAP) for cell in row.columns([1] * across)]
        for side, letter, line, cell in zip(
            exercises.sides, exercises.side_letters, sums, cells, strict=False
        ):
            sketch = _sketch(edition, side, letter, width, height)
            if in_line:
                put_centred(canvas, in_a_row(context, [sketch, line], GAP, mirrors=False), cell)
            else:
                above, below = cell.cut_top(height, _LINE_GAP)
                put_centred(canvas, sketch, above)
                put_centred(canvas, line, below)
            if cell.x > box.x:
                canvas.lines([((cell.x, cell.y), (cell.x, cell.bottom))], "tint-line", 0.2 * scale)

    return Work(down * (each + GAP) - GAP, draw)


def _sketch(edition: Edition, side: MissingSide, letter: str, width: float, height: float) -> Scene:
    """Every rectangle is drawn alike, and runs under a cloud: nothing shows how long it is."""
    context, style = edition.context, figures(edition)
    canvas, tag = Canvas(context, width, height, mirrors=False), letter_tag(edition, letter)
    left, top = tag.width + 0.3 * style.size, 0.95 * style.size
    box = Box(left, top, 0.78 * width - left, height - 1.4 * top)
    canvas.shape(rectangle(box), context.paint("player-a-tint", "player-a", 0.6 * edition.sizes.weight))
    cloud = Box.around((box.right, box.centre[1]), 0.3 * width, box.height + 0.8 * style.size)
    _draw_cloud(canvas, cloud, 0.25 * edition.sizes.weight)
    middle = (box.x + cloud.x) / 2
    canvas.put(tag, 0, 0)
    canvas.number(side.given, style, (box.x - 1.2, box.centre[1]), "right")
    canvas.label("?", figures(edition, "accent"), (middle + 0.08 * width, 0.42 * top))
    canvas.number(side.area, style, (middle, box.centre[1]))
    return canvas.scene()


def _draw_cloud(canvas: Canvas, box: Box, weight: float) -> None:
    """All its puffs' outlines first, and then their insides over them."""
    (x, y), unit = box.centre, box.height
    puffs = compound(circle((x + dx * unit, y + dy * unit), radius * unit) for dx, dy, radius in _PUFFS)
    canvas.shape(puffs, canvas.context.paint(None, "field-ink", 2 * weight))
    canvas.shape(puffs, canvas.context.paint("field"))
