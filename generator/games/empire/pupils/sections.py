"""A class list's lines, parted into titles, headers, headings of groups, and those that hold pupils."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.core.errors import message, quoted, warn
from generator.games.empire.pupils.headed import Headed
from generator.games.empire.pupils.headers import (
    NAME_PARTS,
    find_headers,
    one_under_another,
    role_of,
    roles_of,
)
from generator.games.empire.pupils.lines import (
    Column,
    Entry,
    Line,
    could_be_name,
    group_heading,
    is_summary,
    is_title,
    listed,
    looks_like_pupil,
    names_group,
    split_names,
)
from generator.games.empire.pupils.unheaded import Unheaded, unknown_header
from generator.games.empire.pupils.words import LEVEL_WORDS, LINE_WORDS, key

# More lines than these above a header, all like names, are pupils: fewer if they fit its columns.
_MOST_TITLES, _MOST_TITLES_LIKE_PUPILS = 3, 2
_LEVEL_HEADING = Column("level", "")


def entries_of(lines: list[Line], account: list[str]) -> list[Entry]:
    if wordless := [str(line.where.line) for line in lines if line.filled and not line.has_words]:
        account.append(message("empire.list.no-words", lines=listed(wordless), n=len(wordless)))
    lines = [line for line in lines if line.has_words]
    if stacked := one_under_another(lines):
        account.append(message("empire.list.side-by-side"))
        lines = stacked
    walk = _Walk(lines, account)
    headers = find_headers(lines)
    if not headers:
        lines = walk.below_titles(lines)
        if unknown_header(lines):
            return list(walk.entries(lines[1:], lines[0]))
        return list(walk.entries(lines, None))
    entries = list(walk.above_header(lines[: headers[0]], lines[headers[0]]))
    for start, end in pairwise([*headers, len(lines)]):
        if entries or start != headers[0]:
            account.append(
                message("empire.list.header", line=lines[start].where.line, text=lines[start].quoted)
            )
        entries += walk.entries(lines[start + 1 : end], lines[start])
    return entries


class _Walk:
    """Down the list, remembering the last heading."""

    def __init__(self, lines: list[Line], account: list[str]) -> None:
        self.account = account
        self.group = ""
        self.of_pairs = any(map(_says_pairs, lines))
        self.level: dict[Column, str] = {}
        alone = (key(line.filled[0]) for line in lines if len(line.filled) == 1)
        self.has_level_headings = len({LEVEL_WORDS[word] for word in alone if word in LEVEL_WORDS}) > 1

    def below_titles(self, lines: list[Line]) -> list[Line]:
        """Leave out lines such as `Mrs Smith's class`, and whatever stands above a numbered list."""
        numbered = [bool(re.match(r"#?\d", line.filled[0])) for line in lines]
        first = numbered.index(True) if sum(numbered) * 2 > len(lines) else 0
        plain = next((at for at in range(first, len(lines)) if not is_title(lines[at])), first)
        if unknown_header(lines[max(plain - 1, 0) :]):
            plain = max(plain - 1, 0)
        elif first and unknown_header(lines[first - 1 :]):
            plain = first - 1
        if any(_named_with_pupils(line) for line in lines[:plain]):
            return lines
        self._titles(lines[:plain])
        return lines[plain:]

    def above_header(self, lines: list[Line], header: Line) -> Iterator[Entry]:
        likely = [line for line in lines if looks_like_pupil(line) and not role_of(line.filled[0])]
        named = [at for at, role in enumerate(roles_of(header.cells)) if role in NAME_PARTS]
        fits = all(could_be_name(line.cell(at)) for line in likely for at in named)
        if len(likely) <= max(_MOST_TITLES_LIKE_PUPILS if fits else _MOST_TITLES, len(lines) // 2):
            self._titles(lines)
            return
        start = lines.index(likely[0])
        self._titles(lines[:start])
        warn("empire.list.above-header", likely[0].where, text=likely[0].quoted, line=header.where.line)
        yield from self.entries(lines[start:], header if fits else None)

    def _titles(self, lines: list[Line]) -> None:
        for line in lines:
            if self._begins_group(line):
                continue
            if _may_be_pupil(line):
                warn("empire.list.read-as-title", line.where, text=line.quoted)
            else:
                self.account.append(message("empire.list.title", line=line.where.line, text=line.quoted))

    def entries(self, lines: list[Line], header: Line | None) -> Iterator[Entry]:
        pupils = [line for line in lines if not self._is_heading(line) and not _named_with_pupils(line)]
        reader: Headed | Unheaded
        if header and len(header.cells) > 1:
            reader = Headed(header, pupils, self.account)
        else:
            reader = Unheaded(pupils, self.account, self.of_pairs)
        for line in lines:
            if self._begins_group(line):
                continue
            if inline := _named_with_pupils(line):
                self.group, *names = inline
                found = [Entry(line.where, [name], "", {}) for name in names]
            elif any(map(could_be_name, line.cells)):
                found = reader.entries(line)
            else:
                warn("empire.list.not-a-name", line.where, text=line.quoted)
                continue
            for entry in found:
                if self._is_pupil(line, entry):
                    group = " ".join(filter(None, (self.group, entry.group)))
                    yield entry._replace(group=group, cells=self.level | entry.cells)

    def _is_pupil(self, line: Line, entry: Entry) -> bool:
        name = entry.names[0]
        if is_summary(name) or is_summary(" ".join(line.filled)):
            self.account.append(message("empire.list.summary", line=line.where.line, text=quoted(name)))
            return False
        if re.search("[:：]", name):  # Teacher: Mrs Smith
            warn("empire.list.not-a-name", line.where, text=line.quoted)
            return False
        for cell in set(line.wrapped).intersection(entry.names):
            warn("empire.list.wrapped", line.where, text=quoted(cell))
        return True

    def _level_heading(self, line: Line) -> bool:
        text, *others = line.filled
        return not others and key(text) in LEVEL_WORDS and (self.has_level_headings or text.endswith(":"))

    def _is_heading(self, line: Line) -> bool:
        return self._level_heading(line) or _says_pairs(line) or bool(group_heading(line))

    def _begins_group(self, line: Line) -> bool:
        if self._level_heading(line):
            self.level = {_LEVEL_HEADING: line.filled[0]}
        elif group := group_heading(line):
            self.group, self.level = group, {}
        elif not _says_pairs(line):
            return False
        self.account.append(message("empire.list.heading", line=line.where.line, text=line.quoted))
        return True


def _may_be_pupil(line: Line) -> bool:
    """A title such as `Sunflowers` or `Miss Ola Lis`."""
    first, *rest = line.filled[0].split(maxsplit=1)
    if rest and key(first) in LINE_WORDS["title-first"]:
        line = line._replace(cells=rest)
    return looks_like_pupil(line) and not role_of(line.filled[0])


def _says_pairs(line: Line) -> bool:
    return len(line.filled) == 1 and key(line.filled[0]) in LINE_WORDS["pairs"]


def _named_with_pupils(line: Line) -> list[str]:
    """The group and its pupils, of a line such as `Group 1: Ola, Jan`."""
    label, *rest = re.split("[:：]", ", ".join(line.filled), maxsplit=1)
    if not rest or "," in label or not (names_group(label) or role_of(label) == "name"):
        return []
    names = split_names(rest[0], surely=False)
    return [label, *names] if len(names) > 1 and all(map(could_be_name, names)) else []
