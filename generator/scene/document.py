"""Laid-out work on its way to paper."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.core.options import Format
from generator.scene.nodes import Scene

Cut = Literal["rectangle", "hexagon", "circle", "drawn"]  # "drawn": the art shows its own cut lines


class Piece(NamedTuple):
    """Something to cut out. A scene's size is the size as cut; its art reaches past that by the bleed."""

    name: str
    front: Scene
    back: Scene | None = None
    copies: int = 1
    cut: Cut = "rectangle"


class Bookmark(NamedTuple):
    title: str
    page: int  # from 0
    y: float = 0
    level: int = 0


@dataclass(frozen=True)
class Document:
    """`pages` may be a generator, so that a long deck is never in memory whole: read it once."""

    name: str  # the file's path below the output folder, without its ending
    pages: Iterable[Scene]
    title: str = ""
    lang: str = "en"
    bookmarks: Iterable[Bookmark] = ()  # read after the pages
    format: Format | None = None  # set where only one format will do
    dpi: float | None = None


@dataclass(frozen=True)
class DataFile:
    name: str  # the file's path below the output folder, with its ending
    data: bytes


Output = Document | DataFile
