"""What we say of bad input is data, a key and values, and is worded once, in a catalogue.

A key begins with its area: `files.missing` is in content/messages/locale/en/files.yaml. A game is an area of
its own, in content/GAME/messages/locale/en/. Only the areas that a job speaks of are read.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from generator.core.bundled import CONTENT

_ENGLISH = Path("messages", "locale", "en")


class Message(str):
    """The English sentence, which remembers what it was made from."""

    key: str
    values: Mapping[str, Any]


def message(key: str, /, **values: Any) -> Message:
    """Placeholders are those of `str.format`. Of the forms `one` and `other`, the value `n` chooses."""
    template = templates(key.partition(".")[0])[key]
    if not isinstance(template, str):
        template = template["one" if values["n"] == 1 else "other"]
    worded = Message(template.format_map(values))
    worded.key, worded.values = key, values
    return worded


def has_message(key: str) -> bool:
    return key in templates(key.partition(".")[0])


@cache
def templates(area: str) -> dict[str, str | dict[str, str]]:
    import yaml

    files = sorted((CONTENT / area / _ENGLISH).glob("*.yaml")) or [CONTENT / _ENGLISH / f"{area}.yaml"]
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    catalogues = (yaml.load(file.read_bytes(), loader)["strings"] for file in files)
    return {key: template for strings in catalogues for key, template in strings.items()}
