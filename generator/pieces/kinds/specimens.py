"""Templates, themes and icon sets print a specimen of themselves when built alone."""

from collections.abc import Iterable, Mapping
from typing import Any

from generator.core.errors import InputError, Position
from generator.pieces.model.printed import Printed
from generator.pieces.model.sets import Item, PieceSet
from generator.pieces.templates.loading import stock_template
from generator.spec.print_settings import PrintSettings
from generator.spec.source import Source
from generator.spec.theme import Theme

_SWATCH = (32.0, 32.0)


def specimens(source: Source, theme: Theme, rows: Iterable[tuple[Position, Mapping[str, Any]]]) -> PieceSet:
    about = Printed(source.path.stem, source.at(), theme, None, source.at(), PrintSettings.model_construct())
    items = [Item(where, dict(row)) for where, row in rows]
    if not items:
        raise InputError("there is nothing to show", "Add an icon.", source.at())
    return PieceSet(about, "specimen", "rectangle", _SWATCH, stock_template("specimen"), items)
