"""The text of an element, filled in from a row and fitted to its room."""

from generator.components.pieces.choices import Row
from generator.components.pieces.elements import Element
from generator.core.markup import Markup, escape
from generator.text.typesetter import TextBlock, Typesetter

_SHRINK = 0.95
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
    return block


def _divides_a_word(block: TextBlock) -> bool:
    ends = (
        line.runs[-1][1][-1] for line in block.lines[:-1] if line.runs and type(line.runs[-1][1]) is tuple
    )
    return any(getattr(word, "text", "").endswith(_HYPHENS) for word in ends)
