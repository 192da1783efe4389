"""Making text fit its room: hyphens, then a smaller size, then an error that says by how much."""

import math

from generator.core.errors import InputError
from generator.core.suggest import quoted
from generator.core.units import PT
from generator.text.block import TextBlock
from generator.text.lines import SLACK, Line, Paragraph, break_lines
from generator.text.pen import Icon, Pen
from generator.text.style import TextStyle

_SIZE_STEP = 0.25 * PT


class TextOverflow(InputError):
    """A text does not fit. `excess` says by how many mm."""

    def __init__(self, cause: str, advice: str, excess: float) -> None:
        super().__init__(cause, advice)
        self.excess = excess


def wrapped(paragraphs: list[Paragraph], style: TextStyle, width: float, pen: Pen) -> TextBlock:
    block = _set(paragraphs, style, width, pen, style.hyphenate, rescue=True)
    if not _fits(block, math.inf):
        raise _overflow(block, math.inf)
    return block


def fitted(
    paragraphs: list[Paragraph], style: TextStyle, width: float, height: float, pen: Pen, least: float | None
) -> TextBlock:
    block = _set(paragraphs, style, width, pen, style.hyphenate)
    if _fits(block, height):
        return block
    return _squeezed(paragraphs, style, width, height, pen, min(style.size, least or style.size))


def _set(
    paragraphs: list[Paragraph],
    style: TextStyle,
    width: float,
    pen: Pen,
    hyphenate: bool,
    rescue: bool = False,
) -> TextBlock:
    lines: list[Line] = []
    for paragraph in paragraphs:
        lines += break_lines(paragraph, width / style.size, pen, hyphenate, rescue)
    return TextBlock(lines, style, width, pen.cap_height)


def _fits(block: TextBlock, height: float) -> bool:
    return (block.height <= height + SLACK and block.width <= block.measure + SLACK) or not block.lines


def _squeezed(
    paragraphs: list[Paragraph], style: TextStyle, width: float, height: float, pen: Pen, least: float
) -> TextBlock:
    """The largest size that fits, in steps of a quarter point, with hyphens only if they are needed."""

    def attempt(steps: int, hyphenate: bool = True) -> TextBlock:
        smaller = style._replace(size=max(least, style.size - steps * _SIZE_STEP))
        return _set(paragraphs, smaller, width, pen, hyphenate, rescue=hyphenate)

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
    size = f"at {block.style.size / PT:.3g} pt"
    if block.width > block.measure + SLACK:
        widest = max(block.lines, key=lambda line: line.width)
        words = [word.text for _, run in widest.runs if not isinstance(run, Icon) for word in run]
        excess = block.width - block.measure
        subject = quoted("".join(words)) if words else "an icon"
        cause = f"the text does not fit: {subject} is {_rounded_up(excess)} mm too wide {size}"
        return TextOverflow(cause, "Shorten or divide the word, or give it more room.", excess)
    excess, count = block.height - height, len(block.lines)
    lines = f"it takes {count} line{'s' * (count != 1)}, and there is room for {block.lines_within(height)}"
    cause = f"the text does not fit: it is {_rounded_up(excess)} mm too tall {size} ({lines})"
    return TextOverflow(cause, "Shorten the text, or give it more room or a smaller size.", excess)


def _rounded_up(mm: float) -> str:
    return f"{math.ceil(mm * 10) / 10:.1f}"
