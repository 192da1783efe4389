"""A user's file, read but not yet understood: plain data that remembers its lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.core.access import Access
from generator.core.errors import Position, Problem, bad_input

Key = str | int
KeyPath = tuple[Key, ...]


@dataclass(frozen=True)
class Source:
    """`data` holds dicts, lists and strings only: `no` and `012` stay as they were typed."""

    path: Path
    data: dict[str, Any]
    access: Access
    encoding: str | None = None  # as the user named it; it holds for the files that this one names, too
    places: Mapping[KeyPath, Position] = field(default_factory=dict)
    text_places: Mapping[KeyPath, Position] = field(default_factory=dict)
    literal_blocks: frozenset[KeyPath] = frozenset()  # values written after `|`, whose lines are kept

    def at(self, *keys: Key) -> Position:
        """The line of a key or list item, or of the nearest one above it that the file has."""
        while keys and keys not in self.places:
            keys = keys[:-1]
        return self.places.get(keys, Position(str(self.path), 1))

    def text_at(self, *keys: Key) -> Position:
        """The line on which a text value begins: for a block, the line below its key."""
        return self.text_places.get(keys) or self.at(*keys)

    def locate(self, name: str, *keys: Key) -> Path:
        """The file named at `keys`, looked for beside the file that names it."""
        where = self.at(*keys)
        if not name.strip():
            raise bad_input("spec.no-file-name", where)
        return self.access.locate(name, Path(where.file).parent, where)


def in_line_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda found: (found.where.line or 0) if found.where else 0)
