"""The door to this package. Each format's libraries are imported only when it is asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.core import limits
from generator.core.errors import bad_input
from generator.core.options import GREY_INKS, Ink, PrintOptions
from generator.core.units import PRINT_DPI
from generator.scene.document import Document
from generator.scene.nodes import Scene


def encode(document: Document, options: PrintOptions) -> Iterator[tuple[str, bytes]]:
    """The name and the bytes of each file: one PDF, or one picture a page."""
    ending = document.format or options.format
    pages = _counted(document.pages, document.name)
    dpi = max(options.dpi, PRINT_DPI)  # of the photos in a PDF or an SVG
    if ending == "pdf":
        from generator.backends.pdf import document_pdf

        yield (
            f"{document.name}.pdf",
            document_pdf(replace(document, pages=pages), options.ink in GREY_INKS, dpi),
        )
        return
    scenes = list(pages)  # counted first, so that the names sort in order
    digits = max(len(str(len(scenes))), 2)
    for number, page in enumerate(scenes, 1):
        name = f"{document.name}-{number:0{digits}}" if len(scenes) > 1 else document.name
        if ending == "svg":
            yield f"{name}.svg", page_svg(page, options.ink, document.title, document.lang, dpi)
        else:
            yield (
                f"{name}.png",
                page_png(page, document.dpi or options.dpi, options.ink, bool(document.format)),
            )


def page_svg(
    scene: Scene, ink: Ink = "colour", title: str = "", lang: str = "en", dpi: float = PRINT_DPI
) -> bytes:
    from generator.backends.svg import scene_svg

    return scene_svg(scene, ink in GREY_INKS, title, lang, dpi)


def page_png(scene: Scene, dpi: float, ink: Ink = "colour", rgb: bool = False) -> bytes:
    from generator.backends.png import scene_png

    return scene_png(scene, dpi, ink in GREY_INKS, rgb)


def _counted(pages: Iterable[Scene], name: str) -> Iterator[Scene]:
    count = 0
    for count, page in enumerate(pages, 1):
        limits.PAGES.check(count)
        yield page
    if not count:
        raise bad_input("backends.no-pages", name=name)
