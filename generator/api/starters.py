"""Help with writing a definition: a starter file, and a schema for editors."""

from pathlib import Path
from typing import Any

from generator.api.loading import StrPath
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Position
from generator.core.output import write_file
from generator.kinds.table import KINDS, kind_named
from generator.spec.yaml_reader import YAML_SUFFIXES


def kinds() -> list[str]:
    return list(KINDS)


def starter(kind: str) -> str:
    kind_named(kind)
    return (CONTENT / "starters" / f"{kind}.yaml").read_text(encoding="utf-8")


def write_starter(kind: str, path: StrPath, *, force: bool = False) -> Path:
    text, place = starter(kind), Path(path)
    if place.suffix.lower() not in YAML_SUFFIXES:
        advice = f"Name it {place.stem or kind}.yaml."
        raise InputError("a definition's name ends in .yaml", advice, Position(str(place)))
    return write_file(place, text.encode(), force=force)


def schema(kind: str) -> dict[str, Any]:
    found = kind_named(kind)
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | found.model.model_json_schema() | {"title": kind, "description": found.summary}
