"""An element's words for one row, and how they are set in its room."""

from contextlib import suppress

from generator.core.markup import Markup, escape, plain
from generator.pieces.templates.choices import Row
from generator.pieces.templates.elements import Element
from generator.pieces.templates.repeats import times
from generator.text.icons import InlineIcon
from generator.text.requests import recorded_requests
from generator.text.typesetter import TextBlock, TextOverflow, Typesetter

_SHRINK = 0.95  # at each try
_MOST_BALANCED = 3  # lines
_WIDOW = 0.3  # of the measure: a last line no longer than this
_LEEWAY = 2.5  # ems past the mean line, so that a word at the break still fits
_HYPHENS = ("-", "\u2010", "\u00ad")


def words_of(element: Element, row: Row) -> str:
    if element.column:
        cell: str = row[element.column]
        return cell
    filled = (_cell(piece, row) if n % 2 else piece for n, piece in enumerate(element.text))
    return Markup("".join(filled).strip())


def _cell(piece: str, row: Row) -> str:
    column, _, icon = piece.partition(" ")
    cell = row.get(column) or ""
    if not icon:
        return escape(cell)
    name = icon
    if icon.startswith("$"):
        name = plain(row.get(icon[1:]) or "").strip()
        name = name if "." in name else name.lower()  # a cell's `Wood` is our `wood`
    return f"{{{name}}}" * times(plain(cell)) if cell and name else ""


def fitted_text(
    typesetter: Typesetter, element: Element, words: str, width: float, height: float
) -> TextBlock:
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
    # The narrower measure is not the room that a translator has.
    with recorded_requests(), suppress(TextOverflow):
        even = typesetter.block(words, block.style, sum(widths) / len(widths) + _LEEWAY * block.style.size)
        fits = even.width <= block.measure and even.height <= block.height
        if fits and len(even.lines) == len(widths) and not _divides_a_word(even):
            even.measure = block.measure
            return even
    return block


def _divides_a_word(block: TextBlock) -> bool:
    last_runs = (run for line in block.lines[:-1] for _, run in line.runs[-1:])
    return any(not isinstance(run, InlineIcon) and run[-1].text.endswith(_HYPHENS) for run in last_runs)
