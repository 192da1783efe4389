"""Remakes the README's picture and its sample PDFs."""

from pathlib import Path

from docs.pictures.paper import spread
from generator import PrintOptions, load, render, save
from generator.core.bundled import CONTENT
from generator.games.empire.jobs.classroom import classroom
from generator.scene.document import Document

HERE = Path(__file__).parent


def first_page(path, **asked):
    document, *_ = render(load(path), PrintOptions(**asked))
    return next(iter(document.pages))


def make() -> None:
    pages = [
        first_page("empire/twin-valleys"),
        first_page("empire/great-river", lang="ar"),
        first_page(CONTENT / "starters/deck.yaml"),
        first_page("underwater"),
    ]
    spread(pages, HERE / "readme.png", width=1600)
    documents = [output for output in classroom(PrintOptions(), boards=3) if isinstance(output, Document)]
    save(documents, HERE.parent.parent / "output/samples", force=True)


if __name__ == "__main__":
    make()
