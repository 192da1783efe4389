"""Finding a class list's headers, and what each column holds."""

import re
from collections import Counter

from generator.core.errors import nearest, quoted, warn
from generator.games.empire.pupils.lines import Line, is_title, looks_like_pupil, names_group
from generator.games.empire.pupils.words import HEADINGS, LEVEL_WORDS, LINE_WORDS, ROLES, key
from generator.spec.tables.header import DEEPEST_HEADER

NAME_PARTS = ("first", "name", "last", "second-last")
NEEDS = ("level", "tables", "language", "home-language", "print", "large-print")
_NAMING = frozenset((*NAME_PARTS, "seat"))
# Registers write `Student's last name`, `Legal surname`, `Imię ucznia` and `Nom de l'élève`.
_WHOSE = re.compile(
    r"^(?:student|pupil|children|child|learner)(?:s(?!urname|et|ection|tatus))?(?=.)"
    r"|^(?:legal|preferred(?!name))"
    r"|(?<=.)(?:ucznia|zaka|учня|(?:del)?eleve|del(?:alumnoa?|estudiante)|desschulers)$"
)
_NUMBERED = re.compile(r"(.+?)(?:\s*#?([1-4])|\s([A-D]))")
_ASIDE = re.compile(r"\s*[(（].*")
_MISTYPED = 0.8  # of difflib's likeness: `Levle` has it, and `Parent` has not


def role_of(heading: str) -> str:
    word = key(heading)
    if role := ROLES.get(word) or ROLES.get(_WHOSE.sub("", word)):
        return role
    role = ROLES.get(key(_ASIDE.sub("", heading)), "")
    return role if role in (*NEEDS, "partner", "name") else ""


def roles_of(cells: list[str]) -> list[str]:
    """`Player 2` is a seat, and `Apellido 2` a second surname."""
    roles = list(map(role_of, cells))
    numbered = {
        at: found for at, cell in enumerate(cells) if not roles[at] and (found := _NUMBERED.fullmatch(cell))
    }
    stems = {at: role_of(found[1]) for at, found in numbered.items()}
    in_parts = not {"first", "last"}.isdisjoint([*roles, *stems.values()])
    for at, stem in stems.items():
        is_first = (numbered[at][2] or numbered[at][3]) in "1A"
        if stem == "name" and not in_parts:
            roles[at] = "partner" if "name" in roles else "seat"
        elif stem == "last" and not is_first:
            roles[at] = "second-last"
        elif stem == "partner" or (is_first and stem in (*NAME_PARTS, *NEEDS)):
            roles[at] = stem
    if "name" not in roles and not in_parts:
        if "seat" not in roles and roles.count("partner") > 1:  # Partner 1, Partner 2
            return ["seat" if role == "partner" else role for role in roles]
        if roles.count("seat") > 1:
            return roles
    return ["" if role == "seat" else role for role in roles]


def find_headers(lines: list[Line]) -> list[int]:
    """The first is the line that names most columns, or an earlier one with pupils of its own."""
    scores = [_columns_named(line, lines) for line in lines[:DEEPEST_HEADER]]
    plain = [at for at, line in enumerate(lines) if _is_plainly_header(line)]
    best: list[int] = []
    if any(scores):
        best = [scores.index(max(scores))]
        first = next(
            (at for at in range(best[0]) if scores[at] and _has_pupils(lines[at : best[0]])), best[0]
        )
    elif (top := _doubtful_header(lines)) is not None:
        first = top
    elif plain:
        first = plain[0]
    else:
        return []
    again = (at for at, line in enumerate(lines) if line.cells == lines[first].cells)
    return sorted(at for at in {*plain, *again, *best} if at >= first)


def _has_pupils(lines: list[Line]) -> bool:
    """Whether the first of these is a header, and not a label such as `Teacher: | Name`."""
    header, *rest = lines
    return not header.filled[0].endswith(":") and len(list(filter(looks_like_pupil, rest))) > 1


def _headings(line: Line) -> list[tuple[str, str]]:
    """The cells that we know, with their roles, if they could head a list of names."""
    known = [(cell, role) for cell, role in zip(line.cells, roles_of(line.cells), strict=True) if role]
    if _NAMING.isdisjoint(role for _, role in known):
        return []
    return [] if LINE_WORDS["also-pupils"].issuperset(key(cell) for cell, _ in known) else known


def _columns_named(line: Line, lines: list[Line]) -> int:
    known = _headings(line)
    if len(known) == 1 and len(line.filled) > 1:  # perhaps a column that says `student` all the way down
        column = line.cells.index(known[0][0])
        same = [other for other in lines if other.cell(column) == known[0][0] and other.cells != line.cells]
        if len(same) * 3 >= len(lines):
            return 0
    if line is lines[-1] and all(role == "seat" for _, role in known):
        return 0  # pupils who go by numbers, on one line
    return len(known)


def _is_plainly_header(line: Line) -> bool:
    known = [role for _, role in _headings(line) if role != "seat"]
    if _NAMING.isdisjoint(known):
        return False
    return len(known) == len(line.filled) or (len(known) > 1 and len(known) * 2 > len(line.filled))


def _doubtful_header(lines: list[Line]) -> int | None:
    """A word such as `Žák` heads a list only at its very top, and spelt as the word."""
    for at, line in enumerate(lines):
        word = line.cells[0].casefold()
        if key(word) in LINE_WORDS["also-pupils"] and word in (*HEADINGS["name"], *HEADINGS["last"]):
            warn("empire.list.read-as-heading", line.where, text=quoted(line.cells[0]))
            return at
        if not is_title(line):
            break
    return None


def name_mistyped(header: Line, roles: list[str]) -> None:
    absent = [role for role in (*NEEDS, "partner", "first", "last") if role not in roles]
    ours = [word for role in absent for word in HEADINGS[role]]
    for cell, role in zip(header.cells, roles, strict=True):
        if cell and not role and (meant := nearest(cell, ours, _MISTYPED)):
            warn("empire.list.near-heading", header.where, heading=quoted(cell), meant=meant.capitalize())


def one_under_another(lines: list[Line]) -> list[Line] | None:
    """Lists that stand side by side, as one. None if they do not."""
    for at, header in enumerate(lines[: min(DEEPEST_HEADER, len(lines) - 1)]):
        if stacked := _by_group(header, lines[at + 1 :]) or _by_block(header, lines[at + 1 :]):
            return [*lines[:at], *(line for line in stacked if line.has_words)]
        if not is_title(header) and len(header.filled) > 1:
            break
    return None


def _by_group(header: Line, lines: list[Line]) -> list[Line]:
    """`Boys | Girls`, or `Easy | Hard`."""
    headed = all(names_group(cell) or key(cell) in LEVEL_WORDS for cell in header.filled)
    if len(header.filled) < 2 or not headed or any(map(_headings, lines[:DEEPEST_HEADER])):
        return []
    columns = range(max(len(line.cells) for line in lines))
    return [Line(line.where, [line.cell(column)]) for column in columns for line in (header, *lines)]


def _by_block(header: Line, lines: list[Line]) -> list[Line]:
    """`No. | Name | No. | Name`. Neighbours stay next to each other, as they may be partners."""
    stems = [found[1] if (found := _NUMBERED.fullmatch(cell)) else cell for cell in header.cells]
    repeats = set(Counter(filter(None, stems)).values())
    if len(repeats) > 1 or repeats == {1} or ("seat" in roles_of(header.cells) and len(set(stems)) == 1):
        return []
    width = stems.index(stems[0], 1) if stems[0] in stems[1:] else len(stems)
    block = Line(header.where, stems[:width])
    if _NAMING.isdisjoint(roles_of(block.cells)) or any(
        stem != stems[at % width] for at, stem in enumerate(stems)
    ):
        return []
    starts = ((line, at) for line in lines for at in range(0, len(line.cells), width))
    return [block, *(Line(line.where, line.cells[at : at + width]) for line, at in starts)]
