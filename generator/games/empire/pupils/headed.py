"""The lines under a header."""

import re

from generator.core.errors import message, quoted, warn
from generator.games.empire.pupils.headers import NAME_PARTS, NEEDS, name_mistyped, roles_of
from generator.games.empire.pupils.lines import (
    Column,
    Entry,
    Line,
    bare,
    could_be_name,
    is_summary,
    listed,
    split_names,
)
from generator.games.empire.pupils.words import HAN, NO_PUPIL, key, words_of

_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_WORDY = (*NAME_PARTS, "language", "home-language", "partner", "print")  # no number belongs in these


class Headed:
    def __init__(self, header: Line, lines: list[Line], account: list[str]) -> None:
        self.header, self.account = header, account
        self.roles = roles = roles_of(header.cells)
        if not {*NAME_PARTS, "seat"}.intersection(roles):
            self._guess_names(lines)
        name_mistyped(header, roles)
        # Beside a surname, `Name` is the first name; beside a first name, it is the surname.
        parts = [part for part in NAME_PARTS if part != "name" or not {"first", "last"} <= set(roles)]
        self.parts = [roles.index(part) for part in parts if part in roles]
        self.seats, self.groups = self._columns("seat"), self._columns("group")
        self.others = {
            at: Column(role, header.cells[at])
            for at, role in enumerate(roles)
            if role == "partner" or (role in (*NEEDS, "identity") and at == roles.index(role))
        }
        # Merged cells name each group once, on its first line.
        groups = [self._group(line) for line in lines]
        named = list(filter(None, groups))
        self.fills_down = bool(named and groups[0]) and len(set(named)) == len(named)
        self.group = ""
        self._account_for_columns(lines)

    def _columns(self, *roles: str) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def _guess_names(self, lines: list[Line]) -> None:
        """They are in the first column of words whose heading we do not know."""
        for at in self._columns(""):
            if len([line for line in lines if could_be_name(line.cell(at))]) * 2 > len(lines):
                self.roles[at] = "name"
                warn("empire.list.guessed-names", self.header.where, heading=quoted(self.header.cells[at]))
                return

    def _account_for_columns(self, lines: list[Line]) -> None:
        headings = self.header.cells
        used = {*self.parts, *self.seats, *self.groups, *self._columns("number")}
        used |= {at for at, column in self.others.items() if column.role != "identity"}
        unused = [
            at for at in range(len(headings)) if at not in used and any(line.cell(at) for line in lines)
        ]
        for at in unused:
            if self.roles[at] and headings[at] in headings[:at]:
                warn("empire.list.same-heading", self.header.where, heading=quoted(headings[at]))
        if len(headings) > 1 and (columns := [quoted(headings[at]) for at in self.seats or self.parts]):
            self.account.append(
                message("empire.list.seats" if self.seats else "empire.list.names", columns=listed(columns))
            )
        if passed := [quoted(headings[at]) for at in unused if headings[at]]:
            self.account.append(message("empire.list.passed-over", columns=listed(passed), n=len(passed)))

    def entries(self, line: Line) -> list[Entry]:
        line = self._with_tables_joined(line)
        if any(key(line.cell(at)) in NO_PUPIL for at in self._columns("role", "status")):
            role = quoted(" ".join(filter(None, map(line.cell, self._columns("role", "status")))))
            name = quoted(self._name(line))
            self.account.append(message("empire.list.staff", line=line.where.line, text=name, role=role))
            return []
        cells = {column: line.cell(at) for at, column in self.others.items() if line.cell(at)}
        names = [self._turned(bare(line.cell(at))) for at in self.seats] or split_names(self._name(line))
        names = [name for name in names if words_of(name)]
        self._place_strays(line, names, cells)
        if not names:
            return self._without_name(line)
        if (group := self._group(line)) or not self.fills_down:
            self.group = group
        return [Entry(line.where, names, self.group, cells)]

    def _place_strays(self, line: Line, names: list[str], cells: dict[Column, str]) -> None:
        """Words under no heading are a third player, if they follow the players."""
        unheaded = (cell for at, cell in enumerate(line.cells) if not self.header.cell(at))
        if not (strays := [cell for cell in unheaded if could_be_name(cell)]) or not names:
            return
        if self.roles[-1] == "seat":
            names += strays
        elif self.roles[-1] == "partner":
            column = self.others[len(self.roles) - 1]
            cells[column] = " & ".join(filter(None, [cells.get(column), *strays]))
        else:
            warn("empire.list.stray", line.where, text=quoted(", ".join(strays)), name=names[0])

    def _without_name(self, line: Line) -> list[Entry]:
        label = next(cell for cell in line.cells if could_be_name(cell))
        if is_summary(label):
            return [Entry(line.where, [label], "", {})]
        warn("empire.list.row-without-name", line.where, text=line.quoted)
        return []

    def _group(self, line: Line) -> str:
        return " ".join(filter(None, map(line.cell, self.groups)))

    def _name(self, line: Line) -> str:
        parts = [part for at in self.parts if (part := bare(line.cell(at)))]
        if len(parts) == 2 and all(map(HAN.fullmatch, parts)) and "name" not in self.roles:
            return parts[1] + parts[0]
        if "name" in self.roles and (whole := bare(line.cell(self.roles.index("name")))) in parts:
            others = {word for part in parts if part != whole for word in words_of(part)}
            if others and others < set(words_of(whole)):  # a whole name beside a part of it
                parts = [whole]
        return self._turned(parts[0]) if len(parts) == 1 else " ".join(parts)

    def _turned(self, name: str) -> str:
        return first_name_first(name, self.account)

    def _with_tables_joined(self, line: Line) -> Line:
        """`2,5,10` without quotes is three cells of a file with commas."""
        if "tables" not in self.roles or not line.cell(start := self.roles.index("tables")).isdecimal():
            return line
        end = start + 1
        while line.cell(end).isdecimal():
            end += 1
        surplus = len(line.cells) - len(self.roles)
        if end > start + 1 and start + 1 not in self._columns(*_WORDY, "level"):
            end = min(end, start + 1 + max(surplus, 0))
        return line._replace(cells=[*line.cells[:start], ",".join(line.cells[start:end]), *line.cells[end:]])


def first_name_first(name: str, account: list[str]) -> str:
    """`Nowak, Anna` would read as a team of two."""
    last, _, first = map(str.strip, name.partition(","))
    if not (last and first) or "," in first or _SUFFIX.fullmatch(first):
        return name
    account.append(message("empire.list.turned"))
    return f"{first} {last}"
