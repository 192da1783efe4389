"""Templates, themes and icon sets serve other files. Built alone, each prints a specimen of itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from generator.core.errors import bad_input
from generator.core.options import PIECES, PrintOptions
from generator.kinds.kind import Kind
from generator.pieces.printed import Printed
from generator.pieces.sets.kinds import render_set
from generator.pieces.sets.loading import set_from
from generator.pieces.sets.model import DeckFile, PieceRow, PieceSet
from generator.pieces.templates.loading import Template, load_template, stock_template
from generator.pieces.templates.model import TemplateFile
from generator.scene.document import Output
from generator.spec.icons import IconSet
from generator.spec.model import Definition, parse_model
from generator.spec.print_settings import PrintSettings
from generator.spec.source import Source
from generator.spec.tables.table import column_key
from generator.spec.theme import Theme, ThemeFile, load_theme, named_theme

T = TypeVar("T")
_Render = Callable[[T, str, PrintOptions], Iterator[Output]]
_SWATCH = (32.0, 32.0)


def _render_template(template: Template, stem: str, options: PrintOptions) -> Iterator[Output]:
    file = template.file
    source = replace(template.source, data={"sample": file.sample or [_row_of_names(template)]})
    back = "yes" if file.back else "no"
    deck = DeckFile.model_construct(kind="deck", cards=[], size=file.drawn_for, back=back)
    return render_set(set_from(deck, source, "sample", template), stem, options)


def _row_of_names(template: Template) -> dict[str, str]:
    """Each printed field holds its own name."""
    columns = template.columns["front"]
    row = {name: name for name in columns.printed if name not in columns.deciding}
    for name in template.file.required:
        if column_key(name) not in row:
            raise bad_input("templates.needs-sample", name=name)
    return row or {"count": "1"}


def _render_theme(theme: Theme, stem: str, options: PrintOptions) -> Iterator[Output]:
    items = [
        PieceRow(theme.source.at("palette", name), {"title": name, "colour": name, "code": code})
        for name, code in theme.file.palette.items()
    ]
    return render_set(_swatches(theme.source, theme, items), stem, options)


def _load_icons(source: Source) -> Source:
    parse_model(IconSet, source)
    return source


def _render_icons(source: Source, stem: str, options: PrintOptions) -> Iterator[Output]:
    theme = replace(named_theme(source, "plain"), icon_files=(source.path,))
    items = [
        PieceRow(source.at("icons", name), {"title": name, "icon": name}) for name in source.data["icons"]
    ]
    return render_set(_swatches(source, theme, items), stem, options)


def _swatches(source: Source, theme: Theme, items: list[PieceRow]) -> PieceSet:
    if not items:
        raise bad_input("pieces.no-specimens", source.at())
    about = Printed(source.path.stem, source.at(), theme, None, source.at(), PrintSettings.model_construct())
    return PieceSet(about, "specimen", "rectangle", _SWATCH, stock_template("specimen"), items)


def _kind(summary: str, model: type[Definition], load: Callable[[Source], T], render: _Render[T]) -> Kind[T]:
    return Kind(summary=summary, model=model, load=load, render=render, options=PIECES, accessory=True)


TEMPLATE = _kind("The design of a card, tile or token.", TemplateFile, load_template, _render_template)
THEME = _kind("Colours, fonts, sizes and icons.", ThemeFile, load_theme, _render_theme)
ICONS = _kind("Icons of your own, as picture files or SVG path data.", IconSet, _load_icons, _render_icons)
