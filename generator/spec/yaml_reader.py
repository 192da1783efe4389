"""YAML to a Source. Works on parser events, so limits hold before anything is built."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from generator.core import limits
from generator.core.access import Access, read_bytes
from generator.core.bundled import CONTENT
from generator.core.errors import Position, Problems, bad_input, warn
from generator.core.messages import message
from generator.core.suggest import quoted
from generator.spec.decode import decode
from generator.spec.source import Key, KeyPath, Source
from generator.spec.yaml_advice import number_signs, syntax_error, tidy_spaces

YAML_SUFFIXES = (".yaml", ".yml")
_MOST_WARNINGS = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path, access: Access | None = None, encoding: str | None = None) -> Source:
    # The encoding that a user names is that of their own files.
    own_encoding = "utf-8" if path.is_relative_to(CONTENT) else encoding
    text = decode(read_bytes(path, limits.YAML_BYTES), str(path), own_encoding)
    return parse_yaml(text, path, access, encoding)


def read_named(source: Source, name: str, *keys: Key) -> Source:
    """The YAML file that `source` names at `keys`."""
    return read_yaml(source.locate(name, *keys), source.access, source.encoding)


def parse_yaml(text: str, path: Path, access: Access | None = None, encoding: str | None = None) -> Source:
    """Read `text` as though it were the file at `path`."""
    limits.YAML_BYTES.check(len(text), Position(str(path)))
    text = tidy_spaces(text)
    try:
        builder = _Builder(str(path), yaml.parse(text, Loader=_LOADER), number_signs(text))
        data = builder.document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise syntax_error(error, text, str(path)) from None
    builder.problems.raise_if_any()
    if not isinstance(data, dict):
        key = "yaml.not-a-mapping" if data else "yaml.empty"
        raise bad_input(key, Position(str(path), 1), advice=message("yaml.start-anew"))
    access = access or Access((path.parent,))
    return Source(
        path, data, access, encoding, builder.places, builder.text_places, frozenset(builder.literal_blocks)
    )


def _end_of(event: Any) -> tuple[int, int]:
    return event.end_mark.line, event.end_mark.column


class _Builder:
    def __init__(self, file: str, events: Iterator[Any], signs: set[tuple[int, int]]) -> None:
        self.file = file
        self.events = events
        self.signs = signs
        self.problems = Problems()
        self.places: dict[KeyPath, Position] = {}
        self.text_places: dict[KeyPath, Position] = {}
        self.literal_blocks: set[KeyPath] = set()
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}  # value, values, characters, depth
        self.values = self.characters = self.deepest = self.warnings = 0

    def document(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if not data:
                    data = self.value(next(self.events), ())
                elif self.value(next(self.events), ()):
                    raise bad_input("yaml.second-document", self.place(event))
        return data

    def place(self, event: Any) -> Position:
        return Position(self.file, event.start_mark.line + 1)

    def count(self, values: int, characters: int, depth: int, where: Position) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        limits.NESTING.check(depth, where)
        limits.YAML_VALUES.check(self.values, where)
        limits.YAML_BYTES.check(self.characters, where)

    def value(self, event: Any, path: KeyPath) -> Any:
        where = self.place(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), len(path), where)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.problems.add("yaml.tag", where)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self.count(1, len(getattr(event, "value", "")), len(path), where)
        if isinstance(event, yaml.ScalarEvent):
            result: Any = self.scalar(event, path, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            result = self.sequence(path)
        else:
            result = self.mapping(path)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - len(path)
            self.anchors[event.anchor] = (result, *size)
        self.deepest = max(self.deepest, deepest)
        return result

    def alias(self, name: str, depth: int, where: Position) -> Any:
        if name not in self.anchors:
            raise bad_input("yaml.unknown-alias", where, name=quoted("*" + name))
        result, values, characters, height = self.anchors[name]
        self.count(values, characters, depth + height, where)
        return result

    def scalar(self, event: Any, path: KeyPath, where: Position) -> str:
        self.text_places[path] = where.below(1) if event.style in ("|", ">") else where
        if event.style == "|":
            self.literal_blocks.add(path)
        elif self.signs and event.value and not event.style and _end_of(event) in self.signs:
            self.warnings += 1
            if self.warnings == _MOST_WARNINGS:
                self.signs.clear()
            warn("yaml.cut-by-comment", where, text=quoted(event.value[-30:]))
        return str(event.value)

    def sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            item_path = (*path, len(items))
            self.places[item_path] = self.place(event)
            items.append(self.value(event, item_path))
        return items

    def mapping(self, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            where = self.place(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise bad_input("yaml.complex-key", where)
            key = event.value
            if key in entries:
                first = self.places[(*path, key)].line
                self.problems.add("yaml.duplicate-key", where, name=quoted(key), line=first)
            self.places.setdefault((*path, key), where)
            entries[key] = self.value(next(self.events), (*path, key))
        return self.merged(entries, path) if "<<" in entries else entries

    def merged(self, entries: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        bases = entries.pop("<<")
        for base in bases if isinstance(bases, list) else [bases]:
            if isinstance(base, dict):
                entries = base | entries
            else:
                self.problems.add("yaml.nothing-to-merge", self.places[(*path, "<<")])
        return entries
