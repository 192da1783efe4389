"""`kind: catalogue`: a game's words in one language."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from generator.core.errors import Position
from generator.core.options import PrintOptions
from generator.i18n.files import CatalogueFile, parse_catalogue
from generator.kinds.kind import Kind
from generator.rulebook.proof import proof
from generator.scene.document import Document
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


def _render(file: CatalogueFile, stem: str, options: PrintOptions) -> Iterator[Document]:
    rows: list[tuple[list[str], Position | None]] = [
        ([term, text], None) for term, text in file.terms.items()
    ]
    for name, entry in (file.strings | file.texts).items():
        rows += (
            ([f"{name} [{form}]" if form else name, text], entry.where) for form, text in entry.forms.items()
        )
    yield proof(file.path, stem, rows, options)


KIND = Kind(
    summary="A game's words in one language.",
    model=CatalogueSchema,
    load=parse_catalogue,
    render=_render,
    accessory=True,
)
