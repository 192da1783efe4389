"""Sums with blanks in them. They run from left to right in every script, as the score rows do."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.pages.captions import pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.rows import DIGIT
from generator.scene.nodes import Scene
from generator.scene.shapes import circle
from generator.text.style import TextStyle

_BLANK_HEIGHT, _BLANK_MARGIN = 8.6, 1.8
_TICK_BOX = 6.0
_SPACE = 1.3
_FIGURES, _LARGE_FIGURES = 4.6, 6.2
_TAG = 5.2
LETTER_IN_TAG = 0.7


class Blank(NamedTuple):
    digits: int


def blank_height(edition: Edition) -> float:
    return max(_BLANK_HEIGHT, edition.sizes.row + 0.2)


def blank_width(edition: Edition, digits: int) -> float:
    """Never for fewer than two digits, so that its width does not hint at the answer."""
    return (max(2, digits) * DIGIT + 2 * _BLANK_MARGIN) * pen_scale(edition)


def figures(edition: Edition, colour: str = "ink") -> TextStyle:
    return edition.context.style(_LARGE_FIGURES if edition.large else _FIGURES, colour, bold=True)


def draw_blank(canvas: Canvas, edition: Edition, box: Box) -> None:
    """As wide as the box, and half way down it."""
    blank = Box.around(box.centre, box.width, blank_height(edition))
    canvas.panel(blank, "paper", "muted", 0.3 * edition.sizes.weight, radius=1.2)


def tick_box(edition: Edition) -> Scene:
    """Round, so that nobody tries to write a number in it."""
    side = _TICK_BOX * pen_scale(edition)
    canvas = Canvas(edition.context, side, side)
    paint = edition.context.paint("paper", "ink", 0.35 * edition.sizes.weight)
    canvas.shape(circle(canvas.box.centre, side / 2), paint)
    return canvas.scene()


def draw_letter(canvas: Canvas, letter: str, centre: Point, width: float) -> None:
    """On a square tag: discs are for the numbers of fields."""
    context = canvas.context
    canvas.panel(Box.around(centre, width, width), "gold-tint", "ink", width * 0.06, radius=width * 0.2)
    canvas.label(letter, context.style(width * LETTER_IN_TAG, font="figures", bold=True), centre)


def letter_tag(edition: Edition, letter: str) -> Scene:
    width = max(_TAG, edition.sizes.label / LETTER_IN_TAG)
    canvas = Canvas(edition.context, width, width)
    draw_letter(canvas, letter, canvas.box.centre, width)
    return canvas.scene()


def sum_line(edition: Edition, terms: Sequence[int | str | Blank]) -> Scene:
    context, style, space = edition.context, figures(edition), _SPACE * pen_scale(edition)
    shown = [context.words.number(term) if isinstance(term, int) else term for term in terms]
    widths = [
        blank_width(edition, term.digits) if isinstance(term, Blank) else context.setter.width(term, style)
        for term in shown
    ]
    width = sum(widths) + space * (len(widths) - 1)
    canvas = Canvas(context, width, blank_height(edition), mirrors=False)
    for term, box in zip(shown, canvas.box.columns(widths, space), strict=True):
        if isinstance(term, Blank):
            draw_blank(canvas, edition, box)
        else:
            canvas.label(term, style, box.centre)
    return canvas.scene()


def lettered_sum(edition: Edition, letter: str, line: Scene) -> Scene:
    return in_a_row(edition.context, [letter_tag(edition, letter), line], 2, mirrors=False)


def in_a_row(context: Context, scenes: Sequence[Scene], gap: float, mirrors: bool = True) -> Scene:
    """In the order of reading, with their middles level."""
    widths = [scene.width for scene in scenes]
    width, height = sum(widths) + gap * (len(scenes) - 1), max(scene.height for scene in scenes)
    canvas = Canvas(context, width, height, mirrors=mirrors)
    for scene, box in zip(scenes, canvas.box.columns(widths, gap), strict=True):
        put_centred(canvas, scene, box)
    return canvas.scene()


def put_centred(canvas: Canvas, scene: Scene, box: Box) -> None:
    canvas.place(scene, Box.around(box.centre, scene.width, scene.height))
