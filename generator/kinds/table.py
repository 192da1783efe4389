"""Every kind of file. A kind's module is imported only when a file of that kind is met."""

from importlib import import_module
from pathlib import Path
from typing import Any

from generator.core.access import Access
from generator.core.errors import InputError, Position
from generator.core.suggest import did_you_mean, quoted
from generator.kinds import documents, empire, pieces, underwater
from generator.kinds.kind import Kind
from generator.spec.source import Source
from generator.spec.tables.reader import TABLE_SUFFIXES
from generator.spec.yaml_reader import YAML_SUFFIXES, read_yaml

KINDS: dict[str, str] = empire.KINDS | pieces.KINDS | documents.KINDS | underwater.KINDS


def kind_named(name: str, where: Position | None = None) -> Kind[Any]:
    if name not in KINDS:
        raise InputError(f"unknown kind {quoted(name)}", did_you_mean(name, KINDS), where)
    kind: Kind[Any] = import_module(KINDS[name]).KIND
    return kind


def kind_of(source: Source) -> Kind[Any]:
    if "kind" not in source.data:
        advice = f"Begin the file with a line such as `kind: deck`. The kinds are: {', '.join(KINDS)}."
        raise InputError("the key `kind` is missing", advice, source.at())
    return kind_named(str(source.data["kind"]), source.at("kind"))


def read_source(path: Path, access: Access, encoding: str | None = None) -> Source:
    """A YAML file as it is; a spreadsheet as the deck of its rows."""
    if path.suffix.lower() in TABLE_SUFFIXES:
        return Source(path, {"kind": "deck", "name": path.stem, "cards": path.name}, access, encoding)
    if path.suffix.lower() not in YAML_SUFFIXES:
        advice = f"Name a file that ends in one of: {', '.join(YAML_SUFFIXES + TABLE_SUFFIXES)}."
        raise InputError("this is neither a YAML file nor a spreadsheet", advice, Position(str(path)))
    return read_yaml(path, access, encoding)
