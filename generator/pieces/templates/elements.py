"""A template's parts as they are for one kind of row: hidden ones gone, and names and lengths resolved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.errors import Position, message, quoted
from generator.pieces.templates.model import Part
from generator.pieces.templates.repeats import Repeat
from generator.pieces.templates.values import (
    ALL_COLUMNS,
    Extent,
    columns_of,
)
from generator.scene.nodes import Colour, Paint, Scene
from generator.spec.images.files import ImageFile
from generator.text.style import TextStyle

_USUAL_OUTLINE = 1 / 14  # of the size of the type


class Span(NamedTuple):
    """How an element takes room along one axis. Extents are in mm, % or auto."""

    size: Extent | None = None
    least: Extent | None = None
    most: Extent | None = None
    margin: tuple[float, float] = (0, 0)
    padding: tuple[float, float] = (0, 0)
    anchor: float = 0.5  # the share of spare room that comes before it
    offset: float = 0
    packing: float = 0  # the same share, for what it holds


@dataclass(eq=False, repr=False, slots=True)
class Element:
    name: str
    part: Part
    content: str
    spans: tuple[Span, Span] = (Span(), Span())
    children: list["Element"] = field(default_factory=list)
    gap: float = 0
    radius: float = 0
    paint: Paint = field(default_factory=Paint)
    colour: Colour = "#000000"
    text: list[str] = field(default_factory=list)  # as `split_columns` gives it
    column: str = ""  # if its text is one cell and nothing else
    style: TextStyle = field(default_factory=TextStyle)
    least_size: float = 0
    image: ImageFile | str = ""  # the template's own file, or a column
    icon: Scene | None = None
    icons: Repeat | None = None
    outline: Colour | None = None
    outline_width: float = 0  # unless it follows the size
    named: list[str] = field(default_factory=list)  # the columns of its picture, or of its number of icons
    view_for: Callable[[str], tuple[str, int]] = field(init=False)  # the landscape and hour for a title
    pale: bool = False  # to save ink
    repeat: float = 0
    where: Position | None = None  # in the template

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def outline_at(self, size: float) -> float:
        """Its width, round type of that size."""
        return self.outline_width or size * _USUAL_OUTLINE

    @property
    def subject(self) -> str:
        """How a message names it: by the columns that it shows, if any."""
        if self.image == ALL_COLUMNS:
            return ""  # its faults name their own columns
        columns = self.named or columns_of(self.text)
        if not columns:
            return message("templates.part", name=quoted(self.name))
        subject = message("templates.field", name=columns[0])
        for column in columns[1:]:
            subject = message("templates.and-field", fields=subject, name=column)
        return subject
