"""The text of an element, filled in from a row and fitted to its room."""

from contextlib import suppress

from generator.core.markup import Markup, escape
from generator.pieces.templates.choices import Row
from generator.pieces.templates.elements import Element
from generator.pieces.templates.values import is_one_column
from generator.text.pen import Icon
from generator.text.requests import recorded_requests
from generator.text.typesetter import TextBlock, TextOverflow, Typesetter

_SHRINK = 0.95  # at each try
_MOST_BALANCED = 3  # lines
_WIDOW = 0.3  # of the measure: a last line no longer than this
_LEEWAY = 2.5  # ems past the mean line, so that a word at the break still fits
_HYPHENS = ("-", "\u2010", "\u00ad")


def words_of(element: Element, row: Row) -> str:
    pieces = element.text
    if is_one_column(pieces):
        cell: str = row[pieces[1]]
        return cell
    filled = (escape(row.get(piece) or "") if n % 2 else piece for n, piece in enumerate(pieces))
    return Markup("".join(filled).strip())


def fitted(typesetter: Typesetter, element: Element, words: str, width: float, height: float) -> TextBlock:
    least = element.least_size
    block = first = typesetter.fitted(words, element.style, width, height, least)
    while len(block.lines) > 1 and not element.part.hyphenate and _divides_a_word(block):
        if block.style.size <= least:
            return first
        smaller = block.style._replace(size=max(block.style.size * _SHRINK, least))
        block = typesetter.fitted(words, smaller, width, height, least)
    if 1 < len(block.lines) <= _MOST_BALANCED and block.style.align == "centre":
        return _balanced(typesetter, words, block)
    return block


def _balanced(typesetter: Typesetter, words: str, block: TextBlock) -> TextBlock:
    """A lone word under a full centred line looks like a slip: share the words among as many lines."""
    widths = [line.width * block.style.size for line in block.lines]
    if widths[-1] > block.measure * _WIDOW or "\n" in words:
        return block
    with (
        recorded_requests(),
        suppress(TextOverflow),
    ):  # a narrower measure, and not the room that a translator has
        even = typesetter.block(words, block.style, sum(widths) / len(widths) + _LEEWAY * block.style.size)
        fits = even.width <= block.measure and even.height <= block.height
        if fits and len(even.lines) == len(widths) and not _divides_a_word(even):
            even.measure = block.measure
            return even
    return block


def _divides_a_word(block: TextBlock) -> bool:
    for line in block.lines[:-1]:
        if line.runs:
            _, last_run = line.runs[-1]
            if not isinstance(last_run, Icon) and last_run[-1].text.endswith(_HYPHENS):
                return True
    return False
