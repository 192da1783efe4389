"""One print job of pieces: its language, its look, and a painter for each template."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.core.errors import Position, located
from generator.core.options import PrintOptions
from generator.draw.look import Look
from generator.i18n.catalogue import open_catalogue
from generator.i18n.languages import normalise
from generator.pieces.drawing.choices import Row
from generator.pieces.drawing.painter import Painter
from generator.pieces.drawing.pictures import Pictures
from generator.pieces.model.printed import Printed
from generator.pieces.templates.loading import Template
from generator.scene.document import Cut


class Press:
    def __init__(self, about: Printed, options: PrintOptions, rows: Sequence[Row] = ()) -> None:
        with located(about.lang_where):
            written_in = normalise(about.lang) if about.lang else None
        self.words = open_catalogue("print", options, written_in)
        self.look = Look(about.theme, options)
        self.bleed = about.settings.bleed_for(options)
        self._rows = rows
        self._pictures = Pictures((*about.theme.font_files, *options.fonts))
        self._painters: dict[object, Painter] = {}

    def painter(
        self,
        template: Template,
        size: tuple[float, float],
        cut: Cut = "rectangle",
        bleed: float | None = None,
    ) -> Painter:
        key = template, size, cut, bleed
        if key not in self._painters:
            self._painters[key] = Painter(
                template,
                size,
                self.look,
                cut=cut,
                bleed=self.bleed if bleed is None else bleed,
                lang=self.words.lang,
                own=self.words.own,
                pictures=self._pictures,
                rows=self._rows,
            )
        return self._painters[key]

    def translated(self, row: Row, columns: Iterable[str], where: Position) -> Row:
        return {**row, **{name: self.words.own(row[name], where) for name in columns if _is_text(row, name)}}


def texts_of(row: Row, columns: Iterable[str], where: Position) -> Iterator[tuple[str, Position]]:
    return ((row[name], where) for name in columns if _is_text(row, name))


def without_bleed(options: PrintOptions) -> PrintOptions:
    return replace(options, bleed=0)


def _is_text(row: Row, name: str) -> bool:
    return isinstance(row.get(name), str) and bool(row[name])
