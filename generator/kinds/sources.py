"""From a file to its kind."""

from pathlib import Path
from typing import Any

from generator.core.access import Access
from generator.core.errors import Position, bad_input
from generator.kinds.kind import Kind
from generator.kinds.registry import kind_named, kind_names
from generator.spec.source import Source
from generator.spec.tables.reader import TABLE_SUFFIXES
from generator.spec.yaml_reader import YAML_SUFFIXES, read_yaml


def read_source(path: Path, access: Access, encoding: str | None = None) -> Source:
    """A YAML file as it is; a spreadsheet as the deck of its rows."""
    if path.suffix.lower() in TABLE_SUFFIXES:
        return Source(path, {"kind": "deck", "name": path.stem, "cards": path.name}, access, encoding)
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise bad_input(
            "kind.file-type", Position(str(path)), endings=", ".join(YAML_SUFFIXES + TABLE_SUFFIXES)
        )
    return read_yaml(path, access, encoding)


def kind_of(source: Source) -> Kind[Any]:
    if "kind" not in source.data:
        raise bad_input("kind.missing", source.at(), kinds=", ".join(kind_names()))
    return kind_named(str(source.data["kind"]), source.at("kind"))
