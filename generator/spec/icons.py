"""`kind: icons`: small vector drawings, by name."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.core.errors import message
from generator.spec.model import Definition, Model, Number


class IconPart(Model):
    d: str | None = Field(None, description="SVG path data.")
    circle: tuple[Number, Number, Number] | None = Field(None, description="Centre x, centre y and radius.")
    rect: list[Number] | None = Field(
        None, min_length=4, max_length=5, description="x, y, width, height and, if rounded, corner radius."
    )
    fill: str | None = Field(
        None, description="A colour, or `current`: the one asked for. With no fill and no stroke, `current`."
    )
    stroke: str | None = Field(None, description="The outline's colour, or `current`.")
    width: Number | None = Field(None, gt=0, description="The outline's width; by default the set's `line`.")
    dash: tuple[Annotated[Number, Field(gt=0)], ...] = Field((), description="Lengths of dashes and gaps.")
    opacity: Number = Field(1, ge=0, le=1, description="From 0, unseen, to 1.")
    even_odd: bool = Field(False, description="Overlapping outlines make holes.")

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if [self.d, self.circle, self.rect].count(None) != 2:
            raise ValueError(message("spec.icon-shapes"))
        return self


class Icon(Model):
    parts: list[IconPart] = Field([], description="Shapes, from the back to the front.")
    file: str | None = Field(None, description="An SVG or PNG file, in place of parts.")
    width: Number | None = Field(None, gt=0, description="The drawing's width; by default the set's `size`.")
    height: Number | None = Field(
        None, gt=0, description="The drawing's height; by default the set's `size`."
    )

    @model_validator(mode="after")
    def _has_parts_or_file(self) -> Self:
        if ("parts" in self.model_fields_set) == (self.file is not None):
            raise ValueError(message("spec.icon-parts-or-file"))
        return self


def _in_short(value: Any) -> Any:
    if isinstance(value, str):
        return {"file": value}
    return {"parts": value} if isinstance(value, list) else value


class IconSet(Definition):
    kind: Literal["icons"] = Field(description="What the file describes.")
    size: Number = Field(24, gt=0, description="The side of the square that icons are drawn in.")
    line: Number = Field(1.5, gt=0, description="The usual width of an outline.")
    icons: dict[
        str, Annotated[Icon, BeforeValidator(_in_short, json_schema_input_type=Icon | list[IconPart] | str)]
    ] = Field(
        description="Each icon by its name: a picture, a list of parts, or `parts` with their own size."
    )
