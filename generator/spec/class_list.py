"""A class list as a teacher keeps it, to the pupils' names; and who plays whom."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator.core import limits
from generator.core.errors import Position, Problems, bad_input, message, quoted, warn
from generator.spec.class_headings import HEADINGS, Role, is_remark, is_title, may_be_a_pupil, role_of
from generator.spec.tables.delimited import parse_delimited
from generator.spec.tables.header import DEEPEST_HEADER
from generator.spec.tables.reader import read_table
from generator.spec.tables.table import Row, Worksheet

Team = tuple[str, ...]

_LONGEST_NAME = 80
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
_NUMBERING = re.compile(r"^(?:#?\d{1,4}\s*[.):\]–-]+\s*|#?\d{1,4}(?:\s+|(?=[^\W\d_]{3}))|[-–•*·▪]\s*)")
_NOT_A_NAME = re.compile(r"@|://|^\W*\d|^[\W\d_]*$")  # an address, a date, a class such as 3A, a mark
_ADDRESS = re.compile(r" [<(]?[^ @]+@[^ ]+")  # after a name, as a mail program copies it
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))


def read_class_list(path: Path, encoding: str | None = None) -> list[str]:
    if path.suffix.lower() in _DOCUMENTS:
        raise bad_input("pupils.document", Position(str(path)))
    return _names(read_table(path, encoding, headings=HEADINGS))


def parse_class_list(text: str, file: str = "class list") -> list[str]:
    """For pasted text; `file` is what messages call it."""
    limits.TEXT_LENGTH.check(len(text), Position(file))
    lines = re.sub("\r\n?|[\u2028\x0b]", "\n", unicodedata.normalize("NFC", text.removeprefix("\ufeff")))
    return _names(parse_delimited(lines, file, HEADINGS))


def seat_pupils(names: Sequence[str], players: int = 2) -> list[tuple[Team, ...]]:
    """A team for each seat of each board, in the list's order. Those left over join the last pupils."""
    if len(names) < players:
        raise bad_input("pupils.too-few", players=players, count=len(names))
    left_over = len(names) % players
    seats = len(names) - left_over
    alone = seats - left_over
    teams: list[Team] = [(name,) for name in names[:alone]]
    teams += [tuple(names[at : at + 2]) for at in range(alone, len(names), 2)]
    return [tuple(teams[at : at + players]) for at in range(0, seats, players)]


def _names(table: Worksheet) -> list[str]:
    if table.other_sheets:
        warn("pupils.other-sheets", Position(table.file), sheet=quoted(table.sheet))
    rows = [Row(row.line, [_tidy(cell) for cell in row.cells]) for row in table.rows]
    rows = _with_names(table, rows)
    header = _header(table, rows)
    if header is None:
        found = _plain_list(table, _without_titles(table, rows))
    else:
        found = _by_heading(table, rows[header], rows[header + 1 :])
    found = [(row, name) for row, name in found if not _left_out_as_remark(table, row, name)]
    if not found:
        raise bad_input("pupils.no-names", Position(table.file), advice=message("pupils.one-a-line"))
    problems = Problems()
    for row, name in found:
        if len(name) > _LONGEST_NAME:
            problems.add(
                "pupils.long-name", table.at(row), name=quoted(name), advice=message("pupils.one-a-line")
            )
    problems.raise_if_any()
    return _told_apart([name for _, name in found])


def _tidy(cell: str) -> str:
    return _ADDRESS.sub("", " ".join(cell.translate(_INVISIBLE).split()))


def _with_names(table: Worksheet, rows: list[Row]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if any(map(_is_name, row.cells)):
            kept.append(row)
        elif re.search(r"[^\W\d_]{2}", text := " ".join(row.cells)):
            _left_out(table, row, text.strip())
    return kept


def _left_out_as_remark(table: Worksheet, row: Row, name: str) -> bool:
    if is_remark(name) and not name.endswith(":"):
        _left_out(table, row, name)
    return is_remark(name)


def _left_out(table: Worksheet, row: Row, text: str) -> None:
    warn("pupils.not-a-name", table.at(row), text=quoted(text))


def _bare(cell: str) -> str:
    return cell if role_of(cell) else _NUMBERING.sub("", cell)


def _is_name(cell: str) -> bool:
    return not _NOT_A_NAME.search(_bare(cell))


def _header(table: Worksheet, rows: list[Row]) -> int | None:
    """The row that names the most columns. `Teacher: | Name` and the like above it name fewer."""
    scores = [_columns_named(row) for row in rows[:DEEPEST_HEADER]]
    if any(scores):
        return scores.index(max(scores))
    # A word such as `Žák` heads a list only at its very top, and spelt as the word.
    top = next((index for index, row in enumerate(rows) if not is_title(" ".join(row.cells))), None)
    if top is not None and (word := rows[top].cells[0]).casefold() in HEADINGS and may_be_a_pupil(word):
        warn("pupils.read-as-heading", table.at(rows[top]), text=quoted(word))
        return top
    return None


def _columns_named(row: Row) -> int:
    headings = [cell for cell in row.cells if role_of(cell)]
    if all(map(may_be_a_pupil, headings)) or {role_of(cell) for cell in headings} == {"number"}:
        return 0
    return len(headings)


def _by_heading(table: Worksheet, header: Row, rows: list[Row]) -> list[tuple[Row, str]]:
    roles = [role_of(cell) for cell in header.cells]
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
            warn("pupils.row-without-name", table.at(row))
    return found


def _plain_list(table: Worksheet, rows: list[Row]) -> list[tuple[Row, str]]:
    """With no header, a row's words are one pupil's name, in the order in which they stand."""
    words = [[_bare(cell) for cell in row.cells if _is_name(cell)] for row in rows]
    if len(rows) == 1:  # Ola, Jan, Ewa
        return [(rows[0], name) for part in words[0] for name in re.findall("[^、，]+", part)]
    for row, parts in zip(rows, words, strict=True):
        if len(parts) > 2 or (_is_two_full_names(parts) and _mostly_pairs(words)):
            raise bad_input(
                "pupils.one-or-many",
                table.at(row),
                text=quoted(", ".join(parts), 60),
                advice=message("pupils.one-a-line"),
            )
    return [(row, " ".join(parts)) for row, parts in zip(rows, words, strict=True)]


def _is_two_full_names(parts: list[str]) -> bool:
    return len(parts) == 2 and all(" " in part for part in parts)


def _mostly_pairs(words: list[list[str]]) -> bool:
    return sum(map(_is_two_full_names, words)) > len(words) / 2


def _without_titles(table: Worksheet, rows: list[Row]) -> list[Row]:
    """Leave out lines such as `Class 3B`, and whatever stands above a numbered list."""
    numbered = [bool(re.match(r"#?\d", next(filter(None, row.cells)))) for row in rows]
    first = numbered.index(True) if sum(numbered) * 2 > len(rows) else 0
    while first < len(rows) and is_title(" ".join(rows[first].cells)):
        first += 1
    for row in rows[:first]:
        if not is_title(text := " ".join(row.cells)):
            warn("pupils.read-as-title", table.at(row), text=quoted(text))
    return rows[first:]


def _told_apart(names: list[str]) -> list[str]:
    counts = Counter(name.casefold() for name in names)
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[key := name.casefold()] += 1
        distinct.append(f"{name} ({seen[key]})" if counts[key] > 1 else name)
    return distinct
