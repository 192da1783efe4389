"""Every kind of file. A kind's module is imported only when a file of that kind is met."""

from importlib import import_module
from typing import Any

from generator.core.errors import InputError, Position
from generator.core.suggest import did_you_mean, quoted
from generator.kinds import documents, empire, pieces, underwater
from generator.kinds.kind import Kind
from generator.spec.source import Source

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
