"""The keys of `kind: deck`, `kind: tiles` and `kind: tokens`."""

import math
from typing import Literal

from pydantic import Field

from generator.pieces.model.sizes import SIZES, Dimensions, PieceSize
from generator.spec.model import Definition, Length, Text
from generator.spec.print_settings import PrintSettings

Rows = str | list[dict[str, Text]]
_ROWS = "A CSV, XLSX or ODS file, or a list in place. Besides the template's fields: count, lang and back."


class PrintedFile(Definition):
    """What every file of things to cut out has."""

    name: Text = Field("", description="Its name. By default, that of the file.")
    theme: str = Field("plain", description="Colours, fonts and icons: a bundled theme or a file.")
    lang: str | None = Field(None, description="The language that it is written in, such as en or pl.")
    print: PrintSettings | None = Field(None, description="Bleed, gaps, cut marks and duplex.")


class SetFile(PrintedFile):
    template: str | None = Field(None, description="The design: a bundled template or a file.")
    sheet: Text | None = Field(None, description="The sheet of a workbook. By default, the first.")
    back: Text | None = Field(
        None,
        description="`yes` for the template's back, `no`, `same` as the front, a picture, or a template.",
    )
    defaults: dict[str, Text] = Field({}, description="Values for the fields that a row leaves blank.")

    def outline(self) -> tuple[Literal["rectangle", "hexagon", "circle"], tuple[float, float], str]:
        """How a piece is cut, its size, and the template that suits it."""
        raise NotImplementedError


class DeckFile(SetFile):
    kind: Literal["deck"] = Field(description="What the file describes.")
    size: PieceSize | None = Field(
        None, description="poker (the default), bridge, mini, tarot, square, or a width and a height."
    )
    cards: Rows = Field(description=_ROWS)

    def outline(self) -> tuple[Literal["rectangle"], tuple[float, float], str]:
        return "rectangle", self.size.pair if self.size else SIZES["poker"], "classic"


class TilesFile(SetFile):
    kind: Literal["tiles"] = Field(description="What the file describes.")
    shape: Literal["square", "hexagon"] = Field("square", description="The tiles' outline.")
    size: PieceSize | None = Field(
        None, description="The side of a square, or a hexagon's width from flat to flat. By default 45 mm."
    )
    top: Literal["point", "flat"] = Field("point", description="What a hexagon has at its top.")
    tiles: Rows = Field(description=_ROWS)

    def outline(self) -> tuple[Literal["rectangle", "hexagon"], tuple[float, float], str]:
        size = (self.size or Dimensions(width=45, height=45)).pair
        if self.shape == "square":
            return "rectangle", size, "tile"
        flats, points = min(size), min(size) * 2 / math.sqrt(3)
        return "hexagon", (flats, points) if self.top == "point" else (points, flats), "hex-tile"


class TokensFile(SetFile):
    kind: Literal["tokens"] = Field(description="What the file describes.")
    size: Length = Field(25, ge=5, description="The tokens' diameter.")
    tokens: Rows = Field(description=_ROWS)

    def outline(self) -> tuple[Literal["circle"], tuple[float, float], str]:
        return "circle", (self.size, self.size), "token"
