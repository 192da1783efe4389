"""A page of dice to cut and fold, and of spinners, for a class that has no dice or not the right ones."""

import cmath
import math
from collections.abc import Callable
from operator import itemgetter

from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.dice import Dice, Die
from generator.games.empire.pages.frame import empire_frame
from generator.games.empire.pages.nets import Net, Polygon, net, solid_for
from generator.games.empire.pages.wording import dice_in_words
from generator.scene.nodes import Scene
from generator.scene.shapes import around, circle, compound, polygon, polyline

_TINTS = ("gold-tint", "field")
_LARGEST_FACE = 17.0  # from its middle to its edge, in mm


def dice_page(context: Context, dice: Dice) -> Scene:
    words = context.words
    frame = empire_frame(context)
    canvas, body = frame.page(words("dice.title"), words("dice.line", dice=dice_in_words(words, dice)))
    tinted = list(zip(dice, _TINTS, strict=True))
    foldable = [(die, tint, net(sides)) for die, tint in tinted if (sides := solid_for(len(die)))]
    if foldable:
        upper, body = body.rows((1.75, 1), 5)
        boxes = _section(canvas, "nets", upper).columns([1] * len(foldable), 5)
        for (die, tint, flat), box in zip(foldable, boxes, strict=True):
            canvas.place(_net_scene(context, die, tint, flat, box), box)
    room = _section(canvas, "spinners", body)
    halves = room.columns((1, 1), 5) if foldable else room.rows((1, 1), 5)
    for (die, tint), box in zip(tinted, halves, strict=True):
        canvas.place(_spinner(context, die, tint, min(box.width, box.height)), box)
    return frame.finished(canvas)


def _section(canvas: Canvas, name: str, box: Box) -> Box:
    """Writes a heading and a paragraph at the top of a box, and gives the rest."""
    context = canvas.context
    heading = context.style("heading", "primary", "heading", leading=1.1)
    _, box = box.cut_top(canvas.paragraph(context.words(f"dice.{name}"), heading, box), 1.4)
    _, box = box.cut_top(canvas.paragraph(context.words(f"dice.{name}-how"), context.style("body"), box), 3)
    return box


def _net_scene(context: Context, die: Die, tint: str, flat: Net, box: Box) -> Scene:
    to_paper = _best_fit(flat, box.width - 1, box.height - 1, complex(box.width, box.height) / 2)
    canvas = Canvas(context, box.width, box.height, mirrors=False)
    for shapes, fill in ((flat.tabs, "paper" if context.saver else "faint"), (flat.faces, tint)):
        canvas.shape(compound(polygon(map(to_paper, shape)) for shape in shapes), context.paint(fill))
    dashed = context.paint(None, "muted", dash=(1.4, 1.0))
    solid = context.paint(None, "ink", 0.45)._replace(cap="round")
    for edges, paint in ((flat.folds, dashed), (flat.cuts, solid)):
        canvas.shape(compound(polyline(map(to_paper, edge)) for edge in edges), paint)
    for index, face in enumerate(flat.faces):
        middle = to_paper(sum(face) / len(face))
        reach = math.dist(middle, to_paper(sum(face) / len(face) + _inradius(face)))
        _face_number(canvas, die[index % len(die)], middle, reach * 1.1)
    return canvas.scene()


def _inradius(face: Polygon) -> float:
    middle = sum(face) / len(face)
    edges = zip(face, (*face[1:], face[0]), strict=True)
    return min(abs(((middle - start) / (end - start)).imag) * abs(end - start) for start, end in edges)


def _best_fit(flat: Net, width: float, height: float, centre: complex) -> Callable[[complex], Point]:
    """Turns the net to the angle at which it comes out largest."""

    def turned(degrees: int) -> tuple[float, complex, complex]:
        spin = cmath.rect(1, math.radians(degrees))
        points = [point * spin for cut in flat.cuts for point in cut]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        scale = min(width / (max(xs) - min(xs)), height / (max(ys) - min(ys)))
        return round(scale, 3), spin, complex(max(xs) + min(xs), max(ys) + min(ys)) / 2

    step = 90 if len(flat.faces) == 6 else 6  # a cube's net is easier to cut when it is square to the page
    scale, spin, middle = max(map(turned, range(0, 180, step)), key=itemgetter(0))
    scale = min(scale, _LARGEST_FACE / _inradius(flat.faces[0]))

    def to_paper(point: complex) -> Point:
        placed = (point * spin - middle) * scale + centre
        return placed.real, placed.imag

    return to_paper


def _spinner(context: Context, die: Die, tint: str, side: float) -> Scene:
    canvas = Canvas(context, side, side, mirrors=False)
    centre, radius, step = canvas.box.centre, side / 2 - 0.5, 360 / len(die)
    canvas.shape(circle(centre, radius), context.paint(tint, "ink", 0.6))
    canvas.shape(circle(centre, radius * 0.46), context.paint("paper", "rule"))
    angles = [step * (index - 0.5) - 90 for index in range(len(die))]
    canvas.lines([(centre, around(centre, radius, angle)) for angle in angles if len(die) > 1], "ink", 0.35)
    for face, angle in zip(die, angles, strict=True):
        size = radius * min(0.3, 2.5 / len(die))
        _face_number(canvas, face, around(centre, radius * 0.74, angle + step / 2), size)
    canvas.shape(circle(centre, 1.3), context.paint("ink", "paper", 0.5))
    return canvas.scene()


def _face_number(canvas: Canvas, face: int, centre: Point, size: float) -> None:
    context, (x, y) = canvas.context, centre
    canvas.number(face, context.style(size, font="figures", bold=True), centre)
    if face in (6, 9):  # upside down, each is the other
        canvas.lines([((x - size / 4, y + size / 2), (x + size / 4, y + size / 2))], "ink", size / 14)
