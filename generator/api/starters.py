"""Help with writing a definition: a starter file, and a schema for editors."""

from pathlib import Path
from typing import Any

from generator.api.loading import StrPath
from generator.core.bundled import CONTENT
from generator.core.errors import Position, bad_input
from generator.core.output import write_file
from generator.kinds.registry import game_of, kind_named, kind_names
from generator.spec.yaml_reader import YAML_SUFFIXES


def kinds() -> list[str]:
    return kind_names()


def starter(kind: str) -> str:
    kind_named(kind)
    return (CONTENT / (game_of(kind) or "") / "starters" / f"{kind}.yaml").read_text(encoding="utf-8")


def write_starter(kind: str, path: StrPath, *, force: bool = False) -> Path:
    text = starter(kind)
    return write_file(definition_path(path), text.encode(), force=force)


def definition_path(path: StrPath) -> Path:
    """Where a definition is to be written."""
    place = Path(path)
    if place.suffix.lower() not in YAML_SUFFIXES:
        raise bad_input("job.not-yaml", Position(str(place)), stem=place.stem or "game")
    return place


def schema(kind: str) -> dict[str, Any]:
    found = kind_named(kind)
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | found.model.model_json_schema() | {"title": kind, "description": found.summary}
