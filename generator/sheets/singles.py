"""One file a piece, with its bleed, for print services."""

from collections.abc import Iterable, Iterator

from generator.core import limits
from generator.core.names import slug
from generator.core.options import PrintOptions
from generator.scene.document import Document, Piece
from generator.scene.nodes import Scene
from generator.scene.place import placed
from generator.sheets.plan import copies


def single_files(
    stem: str, pieces: Iterable[Piece], bleed: float, options: PrintOptions, lang: str
) -> Iterator[Document]:
    """A PDF holds a front and its back; a picture holds one side, so a back is a file of its own."""
    every = list(copies(pieces))
    limits.PAGES.check(len(every))
    digits = max(len(str(len(every))), 3)
    for number, piece in enumerate(every, 1):
        name = f"{stem}/{number:0{digits}}-{slug(piece.name)}"
        pages = [_with_bleed(side, bleed) for side in (piece.front, piece.back) if side]
        if options.format == "pdf":
            yield Document(name, pages, piece.name, lang)
        else:
            for page, ending in zip(pages, ("", "-back"), strict=False):
                yield Document(name + ending, [page], piece.name, lang)


def _with_bleed(side: Scene, bleed: float) -> Scene:
    return Scene(side.width + 2 * bleed, side.height + 2 * bleed, (placed(side, bleed, bleed),))
