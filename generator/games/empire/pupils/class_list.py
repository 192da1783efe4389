"""A class list as a teacher keeps it, to the pupils' names."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Literal

import yaml

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.errors import Position, Problems, bad_input, message, quoted, warn
from generator.games.empire.pupils.pupil import ClassList, Pupil
from generator.spec.tables.delimited import parse_delimited
from generator.spec.tables.header import DEEPEST_HEADER
from generator.spec.tables.reader import read_table
from generator.spec.tables.table import Row, Worksheet

Role = Literal["first", "last", "name", "number"]

_LONGEST_NAME = 80
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
_NUMBERING = re.compile(r"^(?:#?\d{1,4}\s*[.):\]–-]+\s*|#?\d{1,4}(?:\s+|(?=[^\W\d_]{3}))|[-–•*·▪]\s*)")
_NOT_A_NAME = re.compile(r"@|://|^\W*\d|^[\W\d_]*$")  # an address, a date, a class such as 3A, a mark
_ADDRESS = re.compile(r" [<(]?[^ @]+@[^ ]+")  # after a name, as a mail program copies it
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))

# The words that are no pupil's name: headings, titles and remarks.
_WORDS: dict[Role, list[str]] = yaml.load(
    (CONTENT / "reading/class-headings.yaml").read_bytes(), yaml.BaseLoader
)
_ALSO_PUPILS = frozenset(("zak", "child", "schuler", "last"))  # Żak, Žák and Zak too
_WHOSE = re.compile(r"^(?:student|pupil|child|learner)(?:s(?!urname))?(?=.)|(?<=.)(?:ucznia|zaka)$")
_TITLE = re.compile(
    r"\W*(class|grade|year|group|room|klasa|lista|třída|seznam|клас|список|klasse|clase|classe|liste?)\b.* ",
    re.IGNORECASE,
)
# Such as `Boys:`, `Teacher: Mrs Smith` or `Total 24`.
_REMARK = re.compile(r".*[:：]|(total|razem|celkem|разом|gesamt)\W*\d*$", re.IGNORECASE)


def _key(heading: str) -> str:
    """Letters alone, without accents: `Imie` and `IMIĘ:` are `Imię`."""
    letters = unicodedata.normalize("NFD", heading[:60].casefold().replace("ʼ", ""))
    return "".join(filter(str.isalnum, letters))


_HEADINGS = tuple(word for words in _WORDS.values() for word in words)
_ROLES = {_key(word): role for role, words in _WORDS.items() for word in words}
# `Surname First name` over one column
_ROLES |= {
    _key(joined): "name"
    for first in ("first name", "name", "imię", "jméno", "vorname", "prénom", "ім'я")
    for last in ("surname", "last name", "nazwisko", "příjmení", "nachname", "name", "nom", "прізвище")
    for joined in (first + last, last + first)
}


def _role_of(heading: str) -> Role | None:
    key = _key(heading)
    # Registers write `Student's last name`, `Imię ucznia` and `Jméno žáka`.
    return _ROLES.get(key) or _ROLES.get(_WHOSE.sub("", key))


def _is_title(row: Row) -> bool:
    line = " ".join(row.cells).strip()
    return bool(_TITLE.match(line)) or line.endswith(":")


def read_class_list(path: Path, encoding: str | None = None, translations: Path | None = None) -> ClassList:
    if path.suffix.lower() in _DOCUMENTS:
        raise bad_input("empire.list.document", Position(str(path)))
    return _names(read_table(path, encoding, headings=_HEADINGS))


def parse_class_list(text: str, file: str = "class list", translations: Path | None = None) -> ClassList:
    """For pasted text; `file` is what messages call it."""
    limits.TEXT_LENGTH.check(len(text), Position(file))
    lines = re.sub("\r\n?|[\u2028\x0b]", "\n", unicodedata.normalize("NFC", text.removeprefix("\ufeff")))
    return _names(parse_delimited(lines, file, _HEADINGS))


def _names(table: Worksheet) -> ClassList:
    if table.other_sheets:
        warn("empire.list.other-sheets", Position(table.file), sheet=quoted(table.sheet))
    rows = _rows_with_names(table)
    header = _header(table, rows)
    if header is None:
        found = _plain_list(table, _without_titles(table, rows))
    else:
        found = _by_heading(table, rows[header], rows[header + 1 :])
    found = [(row, name) for row, name in found if not _left_out_as_remark(table, row, name)]
    if not found:
        raise bad_input(
            "empire.list.no-names", Position(table.file), advice=message("empire.list.one-a-line")
        )
    problems = Problems()
    for row, name in found:
        if len(name) > _LONGEST_NAME:
            problems.add(
                "empire.list.long-name",
                table.at(row),
                name=quoted(name),
                advice=message("empire.list.one-a-line"),
            )
    problems.raise_if_any()
    return ClassList([Pupil(name) for name in _told_apart([name for _, name in found])], [])


def _rows_with_names(table: Worksheet) -> list[Row]:
    kept: list[Row] = []
    for row in table.rows:
        cells = [_ADDRESS.sub("", " ".join(cell.translate(_INVISIBLE).split())) for cell in row.cells]
        if any(map(_is_name, cells)):
            kept.append(Row(row.line, cells))
        elif re.search(r"[^\W\d_]{2}", text := " ".join(cells)):
            warn("empire.list.not-a-name", table.at(row), text=quoted(text.strip()))
    return kept


def _left_out_as_remark(table: Worksheet, row: Row, name: str) -> bool:
    is_remark = bool(_REMARK.match(name.strip()))
    if is_remark and not name.endswith(":"):
        warn("empire.list.not-a-name", table.at(row), text=quoted(name))
    return is_remark


def _bare(cell: str) -> str:
    return cell if _role_of(cell) else _NUMBERING.sub("", cell)


def _is_name(cell: str) -> bool:
    return not _NOT_A_NAME.search(_bare(cell))


def _header(table: Worksheet, rows: list[Row]) -> int | None:
    """The row that names the most columns. `Teacher: | Name` and the like above it name fewer."""
    scores = [_columns_named(row) for row in rows[:DEEPEST_HEADER]]
    if any(scores):
        return scores.index(max(scores))
    # A word such as `Žák` heads a list only at its very top, and spelt as the word.
    top = next((index for index, row in enumerate(rows) if not _is_title(row)), None)
    if (
        top is not None
        and (word := rows[top].cells[0]).casefold() in _HEADINGS
        and _key(word) in _ALSO_PUPILS
    ):
        warn("empire.list.read-as-heading", table.at(rows[top]), text=quoted(word))
        return top
    return None


def _columns_named(row: Row) -> int:
    headings = [cell for cell in row.cells if _role_of(cell)]
    if _ALSO_PUPILS.issuperset(map(_key, headings)) or set(map(_role_of, headings)) == {"number"}:
        return 0
    return len(headings)


def _by_heading(table: Worksheet, header: Row, rows: list[Row]) -> list[tuple[Row, str]]:
    roles = [_role_of(cell) for cell in header.cells]
    rows = [row for row in rows if row.cells != header.cells]
    if len(roles) == 1:
        return _plain_list(table, rows)
    # Beside a surname, `Name` is the first name; beside a first name, it is the surname.
    parts: list[Role] = ["first", "last"] if {"first", "last"} <= set(roles) else ["first", "name", "last"]
    columns = [roles.index(role) for role in parts if role in roles]
    found = []
    for row in rows:
        cells = [_bare(row.cells[column]) for column in columns if column < len(row.cells)]
        if name := " ".join(filter(None, cells)):
            found.append((row, name))
        else:
            warn("empire.list.row-without-name", table.at(row))
    return found


def _plain_list(table: Worksheet, rows: list[Row]) -> list[tuple[Row, str]]:
    """With no header, a row's words are one pupil's name, in the order in which they stand."""
    words = [[_bare(cell) for cell in row.cells if _is_name(cell)] for row in rows]
    if len(rows) == 1:  # Ola, Jan, Ewa
        return [(rows[0], name) for part in words[0] for name in re.findall("[^、，]+", part)]
    mostly_pairs = sum(map(_is_two_full_names, words)) > len(words) / 2
    for row, parts in zip(rows, words, strict=True):
        if len(parts) > 2 or (mostly_pairs and _is_two_full_names(parts)):
            text = quoted(", ".join(parts), 60)
            raise bad_input(
                "empire.list.one-or-many", table.at(row), text=text, advice=message("empire.list.one-a-line")
            )
    return [(row, " ".join(parts)) for row, parts in zip(rows, words, strict=True)]


def _is_two_full_names(parts: list[str]) -> bool:
    return len(parts) == 2 and all(" " in part for part in parts)


def _without_titles(table: Worksheet, rows: list[Row]) -> list[Row]:
    """Leave out lines such as `Class 3B`, and whatever stands above a numbered list."""
    numbered = [bool(re.match(r"#?\d", next(filter(None, row.cells)))) for row in rows]
    first = numbered.index(True) if sum(numbered) * 2 > len(rows) else 0
    while first < len(rows) and _is_title(rows[first]):
        first += 1
    for row in rows[:first]:
        if not _is_title(row):
            warn("empire.list.read-as-title", table.at(row), text=quoted(" ".join(row.cells)))
    return rows[first:]


def _told_apart(names: list[str]) -> list[str]:
    counts = Counter(name.casefold() for name in names)
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[key := name.casefold()] += 1
        distinct.append(f"{name} ({seen[key]})" if counts[key] > 1 else name)
    return distinct
