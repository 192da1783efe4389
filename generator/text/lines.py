"""Filling lines with chunks, and putting each line in the order in which it is seen. Lengths are in ems."""

from dataclasses import dataclass
from typing import Any

from generator.scene.nodes import Word
from generator.text.bidi import visual_order
from generator.text.characters import SOFT_HYPHEN
from generator.text.chunks import Chunk, LineMetrics, Shaper, tallest
from generator.text.icons import InlineIcon

SLACK = 1e-6  # a text fits the width that it was measured to have
_LONGEST_DIVIDED = 400  # characters: the rest of a word is shaped again for each line
_RAGGED = 0.15  # a line is worth a hyphen when more than this share of it would stay empty

Run = tuple[float, tuple[Word, ...] | InlineIcon]  # words of one face, or an icon, and where that starts


@dataclass(slots=True)
class Paragraph:
    chunks: list[Chunk]
    rtl: bool = False
    parted: bool = False  # a blank line comes before it
    simple: bool = False  # one face, left to right, no icons


@dataclass(slots=True)
class Line:
    runs: tuple[Run, ...]
    width: float
    rtl: bool = False
    parted: bool = False
    metrics: LineMetrics | None = None
    reading: str | None = None  # in reading order, where the runs alone do not give that

    @property
    def words(self) -> list[Word]:
        """From left to right, with the spaces between them and without the icons."""
        return [word for _, run in self.runs if not isinstance(run, InlineIcon) for word in run]


def break_lines(
    paragraph: Paragraph, measure: float, shaper: Shaper, hyphenate: bool, rescue: bool
) -> list[Line]:
    """With `rescue`, a word wider than a line is hyphenated in any case. Failing that, it sticks out."""
    measure += SLACK
    if paragraph.simple and not hyphenate and (lines := _simple_lines(paragraph.chunks, measure)):
        return lines
    rows: list[list[Chunk]] = []
    row: list[Chunk] = []
    used = 0.0
    waiting = paragraph.chunks[::-1]
    while waiting:
        chunk = waiting.pop()
        if used + chunk.width <= measure:
            row.append(chunk)
            used += chunk.advance
            continue
        too_wide = chunk.width > measure
        if too_wide and len(pieces := shaper.split_further(chunk)) > 1:
            waiting += pieces[::-1]
            continue
        by_dictionary = (hyphenate and measure - used > _RAGGED * measure) or (too_wide and rescue)
        may_divide = by_dictionary or SOFT_HYPHEN in chunk.source.text
        if may_divide and (halves := _divided(chunk, measure - used, shaper, by_dictionary)):
            head, rest = halves
            row.append(head)
            waiting.append(rest)
        elif row:
            waiting.append(chunk)
        else:
            row.append(chunk)
        rows.append(row)
        row, used = [], 0.0
    if row:
        rows.append(row)
    return [set_line(row, paragraph, paragraph.parted and row is rows[0]) for row in rows]


def _simple_lines(chunks: list[Chunk], measure: float) -> list[Line] | None:
    """The same lines, sooner, for words that each have one space after them. None if a word is too wide."""
    lines: list[Line] = []
    words: list[Any] = []
    used = width = 0.0
    for chunk in chunks:
        if used + chunk.width > measure:
            if chunk.width > measure:
                return None
            lines.append(Line(((0.0, tuple(words[:-1])),), width))
            words, used = [], 0.0
        words += chunk.parts
        width = used + chunk.width
        used += chunk.advance
    lines.append(Line(((0.0, tuple(words[:-1])),), width))
    return lines


def _divided(chunk: Chunk, room: float, shaper: Shaper, by_dictionary: bool) -> tuple[Chunk, Chunk] | None:
    """The most of a word that fits with its hyphen, and the rest."""
    source = chunk.source
    if len(source.text) > _LONGEST_DIVIDED:
        return None
    for point in reversed(shaper.hyphen_points[source.text, by_dictionary]):
        head = shaper.chunks[source.cut(0, point).hyphenated()]
        if head.width <= room:
            return head, shaper.chunks[source.cut(point)]
    return None


def set_line(row: list[Chunk], paragraph: Paragraph, parted: bool = False) -> Line:
    parts: list[Any] = []
    width = 0.0
    for chunk in row:
        parts += chunk.parts
        width += chunk.advance
    last = row[-1]
    closing_spaces = len(last.parts) - last.inked
    del parts[len(parts) - closing_spaces :]
    width += last.width - last.advance
    if paragraph.simple:
        return Line(((0.0, tuple(parts)),), width)
    levels = [level for chunk in row for level in chunk.levels][: len(parts)]
    runs = _runs(visual_order(parts, levels) if any(levels) else parts)
    metrics = tallest([chunk.metrics for chunk in row])
    return Line(runs, width, paragraph.rtl, parted, metrics, "".join([part.text for part in parts]))


def _runs(parts: list[Word | InlineIcon]) -> tuple[Run, ...]:
    runs: list[tuple[float, list[Word] | InlineIcon]] = []
    words: list[Word] = []
    x = 0.0
    for part in parts:
        if isinstance(part, InlineIcon):
            runs.append((x, part))
            words = []
        elif words and words[0].face is part.face:
            words.append(part)
        else:
            words = [part]
            runs.append((x, words))
        x += part.width
    return tuple([(x, run if isinstance(run, InlineIcon) else tuple(run)) for x, run in runs])
