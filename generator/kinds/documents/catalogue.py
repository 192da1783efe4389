"""`kind: catalogue`: a game's words in one language. It prints nothing by itself."""

from typing import Literal

from pydantic import Field

from generator.i18n.files import parse_catalogue
from generator.kinds.kind import Kind
from generator.spec.model import Definition, Model, Text


class OwnText(Model):
    source: Text = Field(description="The text as its author wrote it.")
    text: Text = Field(description="Its translation.")


class CatalogueSchema(Definition):
    kind: Literal["catalogue"] = Field(description="What the file describes.")
    lang: Text = Field("", description="The language, for the reader: the file's path is what counts.")
    translated: Text = Field("", description="Who made the translation: `model` for a language model.")
    strings: dict[str, Text | dict[str, Text]] = Field(
        {}, description="A bundled game's strings by key: a text, or plural forms or `text`, with a `note`."
    )
    sources: dict[str, Text] = Field(
        {}, description="Written by `translate import`, to notice stale strings."
    )
    terms: dict[str, Text] = Field({}, description="Translations of the glossary's terms.")
    game: Text = Field("", description="A game of your own, as a path from the folder of translations.")
    files: list[Text] = Field([], description="The files of that game which hold its texts.")
    texts: list[OwnText] = Field([], description="That game's texts, each with its translation.")


KIND = Kind(summary="A game's words in one language.", model=CatalogueSchema, load=parse_catalogue)
