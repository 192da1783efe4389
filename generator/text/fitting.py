"""Making text fit its room: hyphens, then a smaller size, then an error that says by how much."""

import math

from generator.core.errors import InputError, Problem, problem
from generator.core.messages import message
from generator.core.suggest import quoted
from generator.core.units import PT
from generator.text.block import TextBlock
from generator.text.chunks import Shaper
from generator.text.lines import SLACK, Line, Paragraph, break_lines
from generator.text.style import TextStyle

_SIZE_STEP = 0.25 * PT


class TextOverflow(InputError):
    """A text does not fit. `excess` says by how many mm."""

    def __init__(self, found: Problem, excess: float) -> None:
        super().__init__(found.cause, found.advice)
        self.excess = excess


def wrapped(paragraphs: list[Paragraph], style: TextStyle, width: float, shaper: Shaper) -> TextBlock:
    block = _set(paragraphs, style, width, shaper, style.hyphenate, rescue=True)
    if not _fits(block, math.inf):
        raise _overflow(block, math.inf)
    return block


def fitted(
    paragraphs: list[Paragraph],
    style: TextStyle,
    width: float,
    height: float,
    shaper: Shaper,
    least: float | None,
) -> TextBlock:
    block = _set(paragraphs, style, width, shaper, style.hyphenate)
    if _fits(block, height):
        return block
    return _shrunk(paragraphs, style, width, height, shaper, min(style.size, least or style.size))


def _set(
    paragraphs: list[Paragraph],
    style: TextStyle,
    width: float,
    shaper: Shaper,
    hyphenate: bool,
    rescue: bool = False,
) -> TextBlock:
    lines: list[Line] = []
    for paragraph in paragraphs:
        lines += break_lines(paragraph, width / style.size, shaper, hyphenate, rescue)
    return TextBlock(lines, style, width, shaper.cap_height)


def _fits(block: TextBlock, height: float) -> bool:
    return (block.height <= height + SLACK and block.width <= block.measure + SLACK) or not block.lines


def _shrunk(
    paragraphs: list[Paragraph], style: TextStyle, width: float, height: float, shaper: Shaper, least: float
) -> TextBlock:
    """The largest size that fits, in steps of a quarter point, with hyphens only if they are needed."""

    def attempt(steps: int, hyphenate: bool = True) -> TextBlock:
        smaller = style._replace(size=max(least, style.size - steps * _SIZE_STEP))
        return _set(paragraphs, smaller, width, shaper, hyphenate, rescue=hyphenate)

    too_few, enough = -1, math.ceil((style.size - least) / _SIZE_STEP)
    best = attempt(enough)
    if not _fits(best, height):
        raise _overflow(best, height)
    while enough - too_few > 1:
        steps = (too_few + enough) // 2
        block = attempt(steps)
        if _fits(block, height):
            best, enough = block, steps
        else:
            too_few = steps
    whole_words = attempt(enough, style.hyphenate)
    return whole_words if _fits(whole_words, height) else best


def _overflow(block: TextBlock, height: float) -> TextOverflow:
    points = block.style.size / PT
    if block.width > block.measure + SLACK:
        words = max(block.lines, key=lambda line: line.width).words
        what = quoted("".join(word.text for word in words)) if words else message("text.an-icon")
        excess = block.width - block.measure
        return TextOverflow(
            problem("text.too-wide", what=what, mm=_rounded_up(excess), points=points), excess
        )
    excess, count, room = block.height - height, len(block.lines), block.lines_within(height)
    found = problem("text.too-tall", mm=_rounded_up(excess), points=points, n=count, room=room)
    return TextOverflow(found, excess)


def _rounded_up(mm: float) -> float:
    return math.ceil(mm * 10) / 10
