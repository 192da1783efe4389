"""`kind: glossary`: the terms that translators should keep the same."""

from collections.abc import Iterator

from generator.core.options import PrintOptions
from generator.i18n.glossary import Glossary, GlossaryFile, load_glossary
from generator.kinds.kind import Kind
from generator.scene.document import Document


def _render(glossary: Glossary, stem: str, options: PrintOptions) -> Iterator[Document]:
    from generator.rulebook.proof import proof

    rows = []
    for term, entry in glossary.terms.items():
        known = (f"{lang}: {texts[term]}" for lang, texts in glossary.translations.items() if term in texts)
        rows.append(([term, "\n".join(known), entry.note], entry.where))
    yield proof(glossary.path, stem, rows, options)


KIND = Kind(
    summary="Terms to translate the same way everywhere.",
    model=GlossaryFile,
    load=load_glossary,
    render=_render,
    accessory=True,
)
