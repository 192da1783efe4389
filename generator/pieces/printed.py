"""What decks, boards and boxes all have: a name, a theme, a language and print settings."""

from typing import NamedTuple

from pydantic import Field

from generator.core.errors import Position, located
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.i18n.languages import normalise
from generator.spec.model import Definition, Text
from generator.spec.print_settings import PrintSettings
from generator.spec.source import Source
from generator.spec.theme import Theme, named_theme


class PrintedFile(Definition):
    """What every file of things to cut out has."""

    name: Text = Field("", description="Its name. By default, that of the file.")
    theme: str = Field("plain", description="Colours, fonts and icons: a bundled theme or a file.")
    lang: str | None = Field(None, description="The language that it is written in, such as en or pl.")
    print: PrintSettings | None = Field(None, description="Bleed, gaps, cut marks and duplex.")


class Printed(NamedTuple):
    name: str
    where: Position  # of the name
    theme: Theme
    lang: str | None
    lang_where: Position
    settings: PrintSettings

    def context(self, options: PrintOptions) -> Context:
        with located(self.lang_where):
            written_in = normalise(self.lang) if self.lang else None
        return Context(self.theme, options, written_in=written_in)


def printed(file: PrintedFile, source: Source) -> Printed:
    theme = named_theme(source, file.theme, "theme")
    name, settings = file.name.strip() or source.path.stem, file.print or PrintSettings.model_construct()
    return Printed(name, source.at("name"), theme, file.lang, source.at("lang"), settings)
