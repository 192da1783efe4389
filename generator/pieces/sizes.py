"""The size of a piece: a name, one length, `63 x 88`, or a width and a height."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.core.errors import bad_input, did_you_mean, quoted
from generator.core.geometry import PAPERS
from generator.core.units import parse_length
from generator.spec.model import Length, Model, keeping_advice

SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 89.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (70.0, 70.0),
} | {name: (paper.width, paper.height) for name, paper in PAPERS.items()}
_LEAST = 5  # mm


class Dimensions(Model):
    width: Length = Field(ge=_LEAST, description="The width, as cut.")
    height: Length = Field(ge=_LEAST, description="The height, as cut.")

    @property
    def pair(self) -> tuple[float, float]:
        return self.width, self.height


def _parse(text: str) -> tuple[float, float]:
    name = text.strip().lower()
    if not name[:1].isalpha():
        sides = re.split(r"[x×*]|by", name, maxsplit=1)
        unit = re.sub(r"[^a-z\"]", "", sides[-1]) or "mm"
        height = parse_length(sides[-1])
        width = parse_length(sides[0], unit)
        if min(width, height) < _LEAST:
            raise bad_input("pieces.size-too-small", text=quoted(text), least=_LEAST)
        return width, height
    upright = name.removesuffix("landscape").rstrip(" -,")
    if upright not in SIZES:
        raise bad_input("pieces.not-a-size", text=quoted(text), suggestion=did_you_mean(upright, SIZES))
    width, height = SIZES[upright]
    return (width, height) if upright == name else (height, width)


def _dimensions(value: Any) -> Any:
    if isinstance(value, list):
        raise bad_input("pieces.size-is-a-list")
    return dict(zip(("width", "height"), _parse(value), strict=True)) if isinstance(value, str) else value


PieceSize = Annotated[
    Dimensions, BeforeValidator(keeping_advice(_dimensions), json_schema_input_type=Dimensions | str | float)
]
