"""The pupils of a list's entries: told apart by name, and joined to the partners that they name."""

from collections import Counter, defaultdict
from typing import Any

from generator.core.errors import Problems, message, nearest, quoted, warn
from generator.games.empire.pupils.headed import first_name_first
from generator.games.empire.pupils.lines import Entry, bare, could_be_name, listed, split_names
from generator.games.empire.pupils.pupil import Pupil
from generator.games.empire.pupils.words import ANSWERS, key, words_of


def with_unlisted_partners(entries: list[Entry], account: list[str]) -> list[Entry]:
    """In a list of pairs, the partners have no lines of their own."""
    entries = _without_foreign_column(entries)
    register = _Register([name for entry in entries for name in entry.names])
    strangers = [
        entry for entry in entries if any(not register.find(name) for name in register.named_by(entry))
    ]
    if len(strangers) * 2 <= len(entries):
        return entries
    account.append(message("empire.list.pairs"))
    paired = []
    for entry in entries:
        named = register.named_by(entry)
        new = [name for name in named if not register.exactly(name) or key(name) == key(entry.names[0])]
        column = next((column for column in entry.cells if column.role == "partner"), None)
        cells = {column: cell for column, cell in entry.cells.items() if column.role != "partner"}
        if column and (known := [name for name in named if name not in new]):
            cells[column] = " & ".join(known)
        names = entry.names + [first_name_first(name, account) for name in new]
        paired.append(entry._replace(names=names, cells=cells))
    return paired


def _partner_cells(entry: Entry) -> list[str]:
    cells = (cell for column, cell in entry.cells.items() if column.role == "partner")
    return [cell for cell in cells if ANSWERS.get(key(cell)) not in ("open", "no")]


def _without_foreign_column(entries: list[Entry]) -> list[Entry]:
    """A column of numbers or ticks names nobody."""
    cells = [(entry, cell) for entry in entries for cell in _partner_cells(entry)]
    if not cells or any(
        could_be_name(cell) and key(cell) not in ANSWERS and not _is_label(cell) for _, cell in cells
    ):
        return entries
    names = {key(name) for entry in entries for name in entry.names}
    if any(len(name) == 1 for name in names):
        return entries
    warn("empire.list.no-partners", cells[0][0].where, text=quoted(cells[0][1]))
    return [
        entry._replace(
            cells={column: cell for column, cell in entry.cells.items() if column.role != "partner"}
        )
        for entry in entries
    ]


def _is_label(cell: str) -> bool:
    return len(cell) == 1 and cell.isascii()


def pupils_of(entries: list[Entry], needs: list[dict[str, Any]], account: list[str]) -> list[Pupil]:
    typed = [name for entry in entries for name in entry.names]
    names = _told_apart(typed, account)
    groups = [entry.group for entry in entries for _ in entry.names]
    register, problems = _Register(typed, names), Problems()
    pupils: list[Pupil] = []
    for entry, need in zip(entries, needs, strict=True):
        own = range(len(pupils), len(pupils) + len(entry.names))
        party = list(own)
        for name in register.named_by(entry):
            everyone = register.find(name)
            found = [place for place in everyone if place not in own]
            found = [place for place in found if groups[place] == entry.group] or found
            if len(found) == 1:
                party += found
            elif found:
                alike = listed([names[place] for place in found])
                problems.add("empire.list.which-partner", entry.where, text=quoted(name), names=alike)
            elif everyone:
                problems.add("empire.list.own-partner", entry.where, name=names[own[0]])
            else:
                meant = nearest(name, (other for place, other in enumerate(names) if place not in own))
                advice = message("core.did-you-mean", name=meant) if meant else None
                problems.add("empire.list.unknown-partner", entry.where, text=quoted(name), advice=advice)
        for place in own:
            partners = tuple(names[other] for other in dict.fromkeys(party) if other != place)
            pupils.append(
                Pupil(names[place], partners=partners, group=entry.group, where=entry.where, **need)
            )
    problems.raise_if_any()
    return pupils


def _told_apart(names: list[str], account: list[str]) -> list[str]:
    counts = Counter(name.casefold() for name in names)
    numbers: Counter[str] = Counter()
    distinct, shared = [], []
    for name in names:
        folded, numbered = name.casefold(), name
        while counts[folded] > 1 and numbered.casefold() in counts:
            numbers[folded] += 1
            numbered = f"{name} ({numbers[folded]})"
        distinct.append(numbered)
        if numbered != name:
            shared.append(numbered)
    if shared:
        account.append(message("empire.list.same-names", names=listed(shared)))
    return distinct


class _Register:
    """Finds pupils' places by their names, as typed or as told apart."""

    def __init__(self, *spellings: list[str]) -> None:
        self.by_text: dict[str, set[int]] = defaultdict(set)
        self.by_words: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self.by_word: dict[str, set[int]] = defaultdict(set)
        for names in spellings:
            for place, name in enumerate(names):
                words = words_of(name)
                self.by_text[name.casefold()].add(place)
                self.by_words[tuple(sorted(words))].add(place)
                for word in words:
                    self.by_word[word].add(place)
                    self.by_word[word[0] + "."].add(place)

    def exactly(self, name: str) -> list[int]:
        """By the whole name, in either order."""
        return sorted(
            self.by_text.get(name.casefold()) or self.by_words.get(tuple(sorted(words_of(name)))) or []
        )

    def find(self, name: str) -> list[int]:
        """By the whole name or, failing that, by a part of it: `Anna` or `Anna K.`"""
        words = [word + "." if at and len(word) == 1 else word for at, word in enumerate(words_of(name))]
        having = [self.by_word.get(word, set()) for word in words]
        return self.exactly(name) or (sorted(set.intersection(*having)) if having else [])

    def named_by(self, entry: Entry) -> list[str]:
        names = []
        for cell in map(bare, _partner_cells(entry)):
            parts = split_names(cell, surely=False)
            # `Nowak, Anna` and `Ortega y Gasset` are one pupil, unless their parts are pupils.
            several = not self.find(cell) and any(map(self.find, parts))
            names += parts if several else split_names(cell)
        return names
