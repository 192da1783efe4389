"""A designer's own shorthand in cells, such as `%n` or `[G]`, becomes our markup before anything reads it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from generator.core import limits
from generator.core.errors import InputError, Position, Problems, bad_input, quoted, warn
from generator.core.markup import Markup
from generator.pieces.sets.headings import Reading
from generator.pieces.sets.model import PieceRow
from generator.pieces.templates.repeats import written_out
from generator.pieces.templates.values import CellError
from generator.spec.tables.cell import Cell

_AS_EMOJI = "\ufe0f"  # unseen, after some signs: it goes with the one that is replaced
# How Squib's users, CardMaker, nanDECK and web pages write a new line; but `50%na` and `C:\new` are none.
_NEW_LINES = {
    "%n": r"(?<![0-9])%n|%n(?![a-z])",
    "\\n": r"(?<![\\:])\\n(?![\w-]*[.\\]\w)",
    "\\13\\": r"\\13\\",
    "<br>": "<br>",
}
_REPEAT = r"\*\d+\}"


class Substitutions:
    """Literal texts, the longest first, in one pass: what one puts in is never replaced by another."""

    def __init__(self, given: Mapping[str, str], where: Position) -> None:
        if any(not typed.strip() for typed in given):
            raise bad_input("sets.blank-substitution", where)
        # YAML reads \n as a new line only in double quotes.
        self.meant = {typed: meant.replace("\\n", "\n") for typed, meant in given.items()}
        longest_first = "|".join(map(re.escape, sorted(given, key=len, reverse=True)))
        self._typed = re.compile(f"({longest_first}){_AS_EMOJI}?") if given else None

    def made(self, text: str) -> str:
        if not self._typed or len(pieces := self._typed.split(text)) == 1:
            return text
        pieces[1::2] = [self.meant[typed] for typed in pieces[1::2]]
        limits.TEXT_LENGTH.check(sum(map(len, pieces)))
        return "".join(pieces).strip()


def in_our_markup(
    rows: list[PieceRow],
    readings: Sequence[Reading],
    defaults: Mapping[str, str],
    substitutions: Substitutions,
    printed: Collection[str],
    icons: Collection[str],
    is_icon: Callable[[str], bool],
) -> list[PieceRow]:
    """The cells of the fields that are `printed`, and any cell of `icons` that is one whole shorthand."""
    # Most decks have nothing to replace, and one look at all their text tells.
    records = chain.from_iterable(reading.table.rows for reading in readings)
    cells = chain.from_iterable(map(dict.values, map(attrgetter("values"), records)))
    everything = "\n".join(chain(defaults.values(), cells))
    if substitutions.meant or ("*" in everything and re.search(_REPEAT, everything)):
        problems = Problems()
        rows = [_row(row, substitutions, printed, icons, is_icon, problems) for row in rows]
        problems.raise_if_any()
    for typed, pattern in _NEW_LINES.items():
        if typed[0] in everything and typed in everything and typed not in substitutions.meant:
            _warn_of_new_lines(rows, printed, typed, re.compile(pattern))
    return rows


def _row(
    row: PieceRow,
    substitutions: Substitutions,
    printed: Collection[str],
    icons: Collection[str],
    is_icon: Callable[[str], bool],
    problems: Problems,
) -> PieceRow:
    def is_known(name: str) -> bool:
        if row.copies and not is_icon(name):
            warn("sets.no-icon-to-repeat", row.where, name=quoted(name))
        return is_icon(name)

    def made(text: str) -> Markup:
        return Markup(written_out(substitutions.made(text), is_known))

    cells, typed = dict(row.cells), {}
    for name, cell in row.cells.items():
        if name in icons and cell in substitutions.meant:
            cells[name] = Markup(substitutions.meant[cell])
        elif name in printed and isinstance(cell, str):
            try:
                text = made(cell)
            except InputError as error:
                if row.copies:
                    problems.absorb(CellError(name, error), row.where)
                continue
            if not text:
                del cells[name]
            elif text != cell:
                cells[name], typed[name] = text, cell
                if isinstance(cell, Cell) and cell.styled:
                    cells[name] = cell.changed(text, styled=made(cell.styled))
    return row._replace(cells=cells, typed=typed)


def _warn_of_new_lines(
    rows: list[PieceRow], printed: Collection[str], typed: str, pattern: re.Pattern[str]
) -> None:
    def has_one(row: PieceRow) -> bool:
        return any(isinstance(cell := row.cells.get(name), str) and pattern.search(cell) for name in printed)

    if found := [row for row in rows if row.copies and has_one(row)]:
        warn("sets.typed-new-line", found[0].where, n=len(found), typed=typed)
