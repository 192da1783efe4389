"""A designer's own shorthand in cells, such as `%n` or `[G]`, becomes our markup before anything reads it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from generator.core import limits
from generator.core.errors import InputError, Problems, bad_input, did_you_mean, quoted, warn
from generator.core.markup import Markup
from generator.pieces.sets import other_markup
from generator.pieces.sets.cells import CellJudge, length_of
from generator.pieces.sets.headings import Reading, label_key
from generator.pieces.sets.model import PieceRow
from generator.pieces.templates.repeats import written_out
from generator.pieces.templates.values import CellError
from generator.spec.source import Source
from generator.spec.tables.cell import Cell
from generator.spec.tables.table import column_key

_AS_EMOJI = "\ufe0f"  # unseen, after some signs: it goes with the one that is replaced
_REPEAT = r"\*\d+\}"
_MOST_NAMED = 5  # words, in one warning


class Replacer:
    """Literal texts, the longest first, in one pass: what one puts in is never replaced by another."""

    def __init__(self, given: Mapping[str, str], risky: Collection[str] = ()) -> None:
        """`risky` are those that may be part of a word, and were not given for this column."""
        # YAML reads \n as a new line only in double quotes.
        self.meant = other_markup.loose_tags(given) | {k: v.replace("\\n", "\n") for k, v in given.items()}
        longest_first = "|".join(map(re.escape, sorted(self.meant, key=len, reverse=True)))
        self._typed = re.compile(f"({longest_first}){_AS_EMOJI}?") if given else None
        self._risky = risky

    def made(self, text: str) -> str:
        if not self._typed or len(pieces := self._typed.split(text)) == 1:
            return text
        pieces[1::2] = [self.meant[typed] for typed in pieces[1::2]]
        limits.TEXT_LENGTH.check(sum(map(len, pieces)))
        return "".join(pieces).strip()

    def broken_words(self, text: str) -> Iterator[tuple[str, str]]:
        """What is replaced, and the word of which some letters stay. `AAF` may be replaced whole."""
        pieces = self._typed.split(text) if self._typed and self._risky else []
        for before, typed, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            if typed in self._risky and (_spells(before[-1:]) or _spells(after[:1])):
                yield typed, re.split(r"\W", before)[-1] + typed + re.split(r"\W", after)[0]


def _spells(text: str) -> bool:
    """Whether these are letters of a script that sets its words apart, as Chinese does not."""
    return text.isalpha() and length_of(text) == len(text)


class Substitutions:
    """Those of a set: for every column, and for some."""

    def __init__(self, given: Mapping[str, str | Mapping[str, str]], source: Source) -> None:
        self._source = source
        self.everywhere = {typed: meant for typed, meant in given.items() if isinstance(meant, str)}
        self.by_column = {name: own for name, own in given.items() if not isinstance(own, str)}
        if any(not typed.strip() for typed in chain(given, *self.by_column.values())):
            raise bad_input("sets.blank-substitution", source.at("substitutions"))
        self.icons: Mapping[str, str] = {}  # as other programs name them
        self._replacers: dict[frozenset[str], Replacer] = {}

    def check(self, known: Collection[str]) -> None:
        keys = set(map(column_key, known))
        for names, own in self.by_column.items():
            if list(own.values()) == [""] and column_key(names) not in keys:  # as YAML reads a bare {coin}
                where = self._source.at("substitutions", names)
                raise bad_input("sets.unquoted-substitution", where, typed=names, icon=next(iter(own)))
            for name in [] if column_key(names) in keys else map(str.strip, names.split(",")):
                if column_key(name) not in keys:
                    where, advice = self._source.at("substitutions", names), did_you_mean(name, known)
                    raise bad_input("sets.no-heading", where, name=quoted(name), advice=advice)

    def add_icons(self, icons: Mapping[str, str]) -> None:
        self.icons, self._replacers = icons, {}

    def of(self, key: str, reading: Reading) -> Replacer:
        """For the cells under `key`. Their column goes by its heading, and by any field that it fills."""
        column = reading.fields.get(key) or next((c for c in reading.columns if label_key(c) == key), None)
        fields = [field for field, filler in reading.fields.items() if filler == column]
        called = frozenset((column_key(column.heading), *fields) if column else (key,))
        if called not in self._replacers:
            own: dict[str, str] = {}
            for names, given in self.by_column.items():
                if called & set(map(column_key, (names, *names.split(",")))):
                    own |= given
            risky = {typed for typed in self.everywhere if _spells(typed) and typed not in own}
            self._replacers[called] = Replacer({**self.icons, **self.everywhere, **own}, risky)
        return self._replacers[called]


def in_our_markup(
    rows: list[PieceRow],
    readings: Sequence[Reading],
    defaults: Mapping[str, str],
    substitutions: Substitutions,
    printed: Collection[str],
    icons: Collection[str],
    judge: CellJudge,
) -> list[PieceRow]:
    """The cells of the fields that are `printed`, and any cell of `icons` that is one whole shorthand."""
    headings = [column.heading for reading in readings for column in reading.table.columns]
    fields = [name for reading in readings for name in reading.fields]
    substitutions.check(dict.fromkeys((*headings, *fields, *defaults)))
    # Most decks have nothing to replace, and one look at all their text tells.
    records = chain.from_iterable(reading.table.rows for reading in readings)
    cells = chain.from_iterable(map(dict.values, map(attrgetter("values"), records)))
    everything = "\n".join(chain(defaults.values(), cells))
    if judge.has_own_icons:
        substitutions.add_icons(other_markup.icons_in(everything, judge.icon_file))
    has_any = substitutions.everywhere or substitutions.by_column or substitutions.icons
    if has_any or ("*" in everything and re.search(_REPEAT, everything)):
        by_sheet = {
            reading.table.sheet if len(readings) > 1 else "": {
                key: substitutions.of(key, reading) for key in (*printed, *icons)
            }
            for reading in readings
        }
        problems = Problems()
        rows = [
            _row(row, by_sheet[row.origin.sheet], printed, icons, judge.is_icon, problems) for row in rows
        ]
        problems.raise_if_any()
        _warn_of_broken_words(rows, by_sheet)
    other_markup.warn_of_tags(rows, printed, everything, substitutions.everywhere)
    return rows


def _row(
    row: PieceRow,
    replacers: Mapping[str, Replacer],
    printed: Collection[str],
    icons: Collection[str],
    is_icon: Callable[[str], bool],
    problems: Problems,
) -> PieceRow:
    def is_known(name: str) -> bool:
        if row.copies and not is_icon(name):
            warn("sets.no-icon-to-repeat", row.where, name=quoted(name))
        return is_icon(name)

    def made(name: str, text: str) -> Markup:
        return Markup(written_out(replacers[name].made(text), is_known))

    cells, typed = dict(row.cells), {}
    for name, cell in row.cells.items():
        if name in icons and cell in replacers[name].meant:
            cells[name] = Markup(replacers[name].meant[cell])
        elif name in printed and isinstance(cell, str):
            try:
                text = made(name, cell)
            except InputError as error:
                if row.copies:
                    problems.absorb(CellError(name, error), row.where)
                continue
            if not text:
                del cells[name]
            elif text != cell:
                cells[name], typed[name] = text, cell
                if isinstance(cell, Cell) and cell.styled:
                    cells[name] = cell.changed(text, styled=made(name, cell.styled))
    return row._replace(cells=cells, typed=typed)


def _warn_of_broken_words(rows: list[PieceRow], by_sheet: Mapping[str, Mapping[str, Replacer]]) -> None:
    first: dict[str, tuple[str, PieceRow]] = {}
    for row in rows:
        for name, cell in row.typed.items() if row.copies else ():
            for typed, word in by_sheet[row.origin.sheet][name].broken_words(cell):
                first.setdefault(typed, (word, row))
    if named := list(first.items())[:_MOST_NAMED]:
        typed, (_, row) = named[0]
        words = ", ".join(dict.fromkeys(quoted(word) for _, (word, _) in named))
        warn("sets.broken-words", row.where, words=words, typed=typed)
