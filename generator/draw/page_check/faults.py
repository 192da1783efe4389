"""What the check finds, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.core.errors import Position, Problem
from generator.scene.nodes import Label


class Fault(NamedTuple):
    key: str  # of its message
    part: Label | None
    other: Label | None = None  # what hides it, or lies beneath it
    text: str = ""
    values: Mapping[str, Any] = {}
    other_text: str = ""


@dataclass(slots=True)
class Finding:
    fault: Fault  # the first of its sort
    where: Position | None
    subject: str
    count: int = 0  # of the pieces or pages that have it


class Unseen(Problem):
    """A warning of the page check. `validate` fails on it."""

    __slots__ = ()
