"""What decks, boards and boxes all have: a name, a theme, a language and print settings."""

from dataclasses import dataclass

from generator.core.errors import Position
from generator.pieces.model.model import PrintedFile
from generator.spec.print_settings import PrintSettings
from generator.spec.source import Source
from generator.spec.theme import Theme, named_theme


@dataclass(frozen=True)
class Printed:
    name: str
    where: Position  # of the name
    theme: Theme
    lang: str | None
    lang_where: Position
    settings: PrintSettings


def printed(file: PrintedFile, source: Source) -> Printed:
    theme = named_theme(source, file.theme, "theme")
    name, settings = file.name.strip() or source.path.stem, file.print or PrintSettings.model_construct()
    return Printed(name, source.at("name"), theme, file.lang, source.at("lang"), settings)
