"""The text of an element, filled in from a row and fitted to its room."""

from contextlib import suppress

from generator.core.markup import Markup, escape
from generator.pieces.drawing.choices import Row
from generator.pieces.drawing.elements import Element
from generator.text.requests import recorded_requests
from generator.text.typesetter import TextBlock, TextOverflow, Typesetter

_SHRINK = 0.95
_MOST_BALANCED = 3  # lines
_LONELY = 0.3  # of a line
_HYPHENS = ("-", "\u2010", "\u00ad")


def words_of(element: Element, row: Row) -> str:
    pieces = element.text
    if len(pieces) == 3 and not pieces[0] and not pieces[2]:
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
    if widths[-1] > block.measure * _LONELY or "\n" in words:
        return block
    with recorded_requests(), suppress(TextOverflow):  # a trial, and not the room that a translator has
        even = typesetter.block(words, block.style, sum(widths) / len(widths) + 2.5 * block.style.size)
        fits = even.width <= block.measure and even.height <= block.height
        if fits and len(even.lines) == len(widths) and not _divides_a_word(even):
            even.measure = block.measure
            return even
    return block


def _divides_a_word(block: TextBlock) -> bool:
    ends = (
        line.runs[-1][1][-1] for line in block.lines[:-1] if line.runs and type(line.runs[-1][1]) is tuple
    )
    return any(getattr(word, "text", "").endswith(_HYPHENS) for word in ends)
