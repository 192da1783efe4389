"""The keys of a template file."""

from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from generator.core.errors import bad_input, message
from generator.pieces.sizes import PieceSize
from generator.pieces.templates.values import AnyExtent, Conditions, FixedExtent, Sides, TypeSize
from generator.spec.model import Definition, Length, Model, Number, Text

ShapeName = Literal["rectangle", "circle", "hexagon", "diamond", "shield", "banner", "piece"]
PatternName = Literal["lattice", "rays", "scales", "dots", "stripes", "honeycomb"]
Anchor = Literal[
    "top-start", "top", "top-end", "start", "centre", "end", "bottom-start", "bottom", "bottom-end"
]
CONTAINERS = ("row", "column", "stack")
CONTENTS = ("text", "image", "icon", "pattern", "scenery", *CONTAINERS)


class Choice(Model):
    by: str = Field(description="The column whose value decides.")
    cases: dict[str, Text] = Field({}, description="The result for each value, in any case.")
    cycle: list[Text] = Field([], description="Results dealt to other values, in the order that they appear.")
    otherwise: Text | None = Field(
        None, alias="else", description="The result for any other value. Without it, one is an error."
    )


class Part(Model):
    text: Text | None = Field(None, description="Words, with markup, and `$column` for a cell's text.")
    image: str | Choice | None = Field(
        None, description="A picture file, `$column`, or a path built from cells, such as `img/$id.png`."
    )
    icon: str | Choice | None = Field(None, description="An icon's name, or `$column`.")
    repeat: Text | Choice | None = Field(
        None,
        description="How many of the icon to show: a number, or `$column`. They wrap and shrink.",
    )
    pattern: PatternName | None = Field(None, description="An ornament that fills the box, in `colour`.")
    scenery: str | Choice | None = Field(
        None, description="A landscape in `colour`: its name, or `any` for one that the title picks."
    )
    terrain: bool = Field(
        False, description="Draw a named `scenery` as a map does: to the edges, and in its own colours."
    )
    row: list[str] | None = Field(None, description="Parts that share the box side by side.")
    column: list[str] | None = Field(None, description="Parts that share the box from top to bottom.")
    stack: list[str] | None = Field(None, description="Parts on top of each other, the lowest first.")

    shown_if: Conditions = Field(
        None, alias="if", description="Show it only if these columns are filled, or have these values."
    )
    unless: Conditions = Field(
        None, description="Hide it if any of these columns is filled, or has such a value."
    )
    hide: bool = Field(False, description="Leave out a part of the template that this one extends.")

    width: AnyExtent = Field(
        None, description="A length, a percentage of the room, or `auto` to suit the text."
    )
    height: AnyExtent = Field(
        None, description="As `width`. With neither, a part shares the room that is left."
    )
    min_width: AnyExtent = Field(None, description="The least width.")
    max_width: AnyExtent = Field(None, description="The greatest width.")
    min_height: AnyExtent = Field(None, description="The least height.")
    max_height: AnyExtent = Field(None, description="The greatest height.")
    share: Number = Field(1, gt=0, description="Its weight when the room that is left is shared.")
    at: Anchor | None = Field(
        None, description="Where it sits in its room: by default the centre, or with `x` or `y` `top-start`."
    )
    x: Length | None = Field(None, description="How far it is moved across, inwards from `at`.")
    y: Length | None = Field(None, description="How far it is moved down or up, inwards from `at`.")
    margin: Sides = Field(None, description="Room outside: one, [down, across] or [top, end, bottom, start].")
    padding: Sides = Field(None, description="Room inside, written as `margin` is.")
    gap: FixedExtent = Field(None, description="Room between a row's or column's parts, or repeated icons.")

    shape: ShapeName = Field("rectangle", description="Its outline. `piece` is that of the piece itself.")
    radius: FixedExtent = Field(None, description="The radius of a rectangle's corners.")
    fill: str | Choice | None = Field(None, description="The colour behind it.")
    stroke: str | Choice | None = Field(None, description="The colour of the line round its shape.")
    line: FixedExtent = Field(None, description="The width of that line.")
    dash: FixedExtent = Field(None, description="The length of that line's dashes.")
    opacity: Number = Field(1, ge=0, le=1, description="Of the fill and line: from 0, unseen, to 1.")

    colour: str | Choice = Field("ink", description="The colour of its text, icon, pattern or scenery.")
    outline: str | Choice | None = Field(None, description="The colour of an outline round its text or icon.")
    outline_width: FixedExtent = Field(
        None, description="How far that outline reaches. By default, a fourteenth of the size of the type."
    )
    font: str = Field("body", description="A font family, or its role in the theme.")
    size: TypeSize = Field(None, description="The size of text, repeated icons or a pattern's repeat, in pt.")
    min_size: TypeSize = Field(None, description="How far text or icons may shrink. By default, to 6 pt.")
    bold: bool = Field(False, description="Set the text in bold.")
    italic: bool = Field(False, description="Set the text in italics.")
    hyphenate: bool = Field(
        True, description="Text that is too long is hyphenated, then shrunk. With false, it is shrunk first."
    )
    align: Literal["start", "centre", "end", "left", "right"] = Field(
        "start", description="How text, or the parts of a row, line up across."
    )
    valign: Literal["top", "middle", "bottom"] = Field(
        "middle", description="How text, or the parts of a column, line up from top to bottom."
    )
    leading: Number = Field(1.25, ge=0.7, le=4, description="The distance between lines, in type sizes.")
    tracking: Number = Field(0, ge=-0.1, le=1, description="Extra room between letters, in type sizes.")
    fit: Literal["cover", "contain"] = Field(
        "cover", description="An image fills its box and is cropped, or is shown whole."
    )
    turn: Number = Field(
        0,
        ge=-360,
        le=360,
        description="Degrees clockwise about its centre, with all that it holds. "
        "By a right angle, a text, image or icon turns inside its box, which stays.",
    )

    @property
    def inner_turn(self) -> float:
        """Of what it shows, inside its box."""
        is_inner = self.turn and not self.turn % 90 and self.content in ("text", "image", "icon")
        return self.turn % 360 if is_inner else 0

    @property
    def whole_turn(self) -> float:
        """Of the whole part, once it is laid out."""
        return 0 if self.inner_turn else self.turn % 360

    @property
    def content(self) -> str:
        """The key that says what it holds, or nothing for a plain shape."""
        return next((key for key in CONTENTS if getattr(self, key) is not None), "")

    @property
    def children(self) -> list[str]:
        return self.row or self.column or self.stack or []

    @model_validator(mode="before")
    @classmethod
    def _chooses_where_it_can(cls, given: Any) -> Any:
        for key, value in given.items() if isinstance(given, dict) else ():
            is_choice = isinstance(value, dict) and "by" in value and key in cls.model_fields
            if is_choice and key != "unless" and Choice not in get_args(cls.model_fields[key].annotation):
                if key == "text":
                    raise ValueError(bad_input("templates.text-by-cases", column=value["by"]))
                raise ValueError(bad_input("templates.key-by-cases", name=key, column=value["by"]))
        return given

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(keys := [key for key in CONTENTS if getattr(self, key) is not None]) > 1:
            raise ValueError(message("templates.two-contents", first=keys[0], second=keys[1]))
        if self.repeat is not None and self.content != "icon":
            raise ValueError(message("templates.cannot-repeat"))
        if self.outline is not None and self.content not in ("text", "icon"):
            raise ValueError(message("templates.cannot-outline"))
        if self.inner_turn % 180 and any(size and size.unit == "auto" for size in (self.width, self.height)):
            raise ValueError(message("templates.turned-auto"))
        return self


class TemplateFile(Definition):
    kind: Literal["template"] = Field(description="What the file describes.")
    extends: str | None = Field(None, description="A template to start from: a bundled name or a file.")
    drawn_for: PieceSize | None = Field(
        None, description="The size that the lengths are written for. On other sizes they are scaled."
    )
    required: list[str] = Field([], description="Columns that every row must fill.")
    colours: dict[str, str | Choice] = Field({}, description="Colours by name, beside the theme's palette.")
    saver_colours: dict[str, str | Choice] = Field({}, description="What they become under `--ink saver`.")
    front: list[str] = Field([], description="The parts on the front, the lowest first.")
    back: list[str] = Field([], description="The parts on the back, the lowest first.")
    parts: dict[str, Part] = Field(description="Every part, by a name of your choice.")
    sample: list[dict[str, Text]] = Field([], description="Rows to show when the template itself is built.")
