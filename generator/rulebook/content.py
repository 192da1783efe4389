"""A rule sheet in one language: words chosen and figures drawn, but nothing yet laid out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.core.errors import Position
from generator.scene.nodes import Scene


class Figure(NamedTuple):
    scene: Scene
    caption: str = ""
    mark: Literal["right", "wrong"] | None = None
    width: float | None = None


class Heading(NamedTuple):
    text: str
    level: int
    icon: str | None = None


class Paragraph(NamedTuple):
    text: str
    lead: bool = False


class Item(NamedTuple):
    text: str
    where: Position
    icon: str | None = None


class Items(NamedTuple):
    items: list[Item]
    start: int | None = None  # the first step's number; bullets have none


class Note(NamedTuple):
    text: str
    title: str = ""
    icon: str | None = None


class Table(NamedTuple):
    rows: list[list[str]]
    places: list[Position]
    header: bool = True
    widths: list[float] | None = None


class Figures(NamedTuple):
    figures: list[Figure]
    across: int | None = None


class PageBreak:
    pass


Body = Heading | Paragraph | Items | Note | Table | Figures | PageBreak


@dataclass(frozen=True)
class Block:
    body: Body
    where: Position
    wide: bool = False
    beside: Figure | None = None


@dataclass(frozen=True)
class Content:
    title: str
    subtitle: str
    facts: list[str]
    cover: Figure | None
    footer: str
    blocks: list[Block]
    where: Position
