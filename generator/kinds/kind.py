"""What the product must know of a kind of file. Each kind's module holds one, named KIND."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from generator.analysis.verdicts import Assessment
from generator.core.errors import Position
from generator.core.options import CheckOptions, PrintOptions
from generator.scene.document import Document, Output
from generator.scene.nodes import Scene
from generator.spec.model import Definition
from generator.spec.source import Source

T = TypeVar("T")


@dataclass(frozen=True)
class Diagram:
    """A component as a rule sheet shows it: at its true size, with no bleed, and with its outline."""

    scene: Scene
    values: Mapping[str, str | int | float] = field(default_factory=dict)  # for the caption's placeholders


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[T]):
    summary: str
    model: type[Definition]
    # Reads every file that the definition names, through `Source.locate`.
    load: Callable[[Source], T]
    # The string is the stem of the definition's file, which the main document takes as its name.
    render: Callable[[T, str, PrintOptions], Iterable[Output]] | None = None
    # Given all the definitions of this kind at once, since some are judged as a group.
    validate: Callable[[Sequence[T], CheckOptions], list[Assessment]] | None = None
    # A kind that, when it is validated too, is handed these definitions to judge among its own.
    judged_with: str | None = None
    # Pages that explain what `validate` found.
    report: Callable[[Sequence[T], Sequence[Assessment], CheckOptions, PrintOptions], Document] | None = None
    # The author's own printed words, for translators, each with its place.
    strings: Callable[[T], Iterable[tuple[str, Position]]] | None = None
    # The piece that a rule sheet names in `show`, or the first, to illustrate the rules.
    diagram: Callable[[T, str | None, PrintOptions], Diagram] | None = None
    # It serves other definitions: it prints a proof when named, and a folder's build passes over it.
    accessory: bool = False
