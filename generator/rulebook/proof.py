"""A table of words, printed to be read over."""

from collections.abc import Sequence
from pathlib import Path

from generator.core.errors import InputError, Position
from generator.core.options import PrintOptions
from generator.core.units import PT
from generator.draw.look import Look
from generator.i18n.languages import SOURCE
from generator.rulebook.content import Block, Content, Table
from generator.rulebook.pages import Edition, Format, lay_out
from generator.rulebook.style import Style
from generator.scene.document import Document
from generator.spec.theme import bundled_theme


def proof(
    path: Path, stem: str, rows: Sequence[tuple[list[str], Position | None]], options: PrintOptions
) -> Document:
    """Cells print as they were typed, with their stars and braces."""
    where = Position(str(path))
    if not rows:
        raise InputError("the file has no words to print", "Add some.", where)
    table = Table([cells for cells, _ in rows], [place or where for _, place in rows], header=False)
    content = Content(path.stem, "", [], None, path.name, [Block(table, where)], where)
    style = Style(Look(bundled_theme("themes/plain.yaml"), options), SOURCE, 10 * PT)
    laid = lay_out([Edition(content, style)], Format(options.sheet.width, options.sheet.height, 14, 1))
    return Document(stem, laid.pages, path.stem)
