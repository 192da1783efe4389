"""Imposition: pieces in, pages or files out."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from generator.core import limits
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.scene.document import Document, Output, Piece
from generator.scene.nodes import Node, Scene, Shape
from generator.sheets.frame import Frame, frames
from generator.sheets.margin import Margin
from generator.sheets.marks import cut_marks
from generator.sheets.packing import Size
from generator.sheets.plan import Sheet, best_grid, plan
from generator.sheets.sides import sides
from generator.spec.print_settings import PrintSettings


def print_pieces(
    stem: str,
    title: str,
    pieces: Iterable[Piece],
    settings: PrintSettings,
    options: PrintOptions,
    *,
    backs: bool | None = None,
    lang: str | None = None,
) -> Iterator[Output]:
    """The files that `options.export` asks for. `backs` and `lang` are as for `impose`."""
    language = options.lang or lang or "en"
    if options.export == "cards":
        from generator.sheets.singles import single_files

        yield from single_files(stem, pieces, settings.bleed_for(options), options, language)
    elif options.export == "tts":
        from generator.sheets.tabletop import tabletop_files

        yield from tabletop_files(stem, title, pieces, options)
    else:
        yield Document(
            stem, impose(title, pieces, settings, options, backs=backs, lang=lang), title, language
        )


def impose(
    title: str,
    pieces: Iterable[Piece],
    settings: PrintSettings,
    options: PrintOptions,
    *,
    backs: bool | None = None,
    lang: str | None = None,
    first_sheet: int = 1,
) -> Iterator[Scene]:
    """Pages to print and cut. If any piece has a back, they come in pairs: a front, then its back.

    Say whether there are `backs`, and the pieces need not all be in memory at once.
    `lang` is the language of the margins where the options name none.
    """
    bleed, settings = settings.bleed_for(options), settings.overridden(options)
    if backs is None:
        pieces = list(pieces)
        backs = any(piece.back for piece in pieces)
    ways = _ways(settings, options, backs)
    margin = Margin(title, options, lang)
    numbers = count(first_sheet)
    for planned in plan(pieces, ways, bleed, settings.gap):
        if isinstance(planned, Sheet):
            label = margin.words("sheet", number=next(numbers))
            furniture = [
                *(_marks(planned, bleed) if settings.marks else ()),
                margin.strip(planned.frame, label),
            ]
            yield from sides(planned, bleed, furniture)
        else:
            yield from _poster_pages(planned, ways, bleed, settings, margin, numbers)


def check_amount(
    size: Size, counts: Sequence[int], settings: PrintSettings, options: PrintOptions, *, backs: bool
) -> None:
    """Refuses too many pages before anything is drawn. `counts` has the copies of each piece."""
    if options.export == "cards":
        pages = sum(counts)
    elif options.export == "tts":
        from generator.sheets.tabletop import pictures_needed

        pages = pictures_needed(size, len(counts))
    else:
        pages = _pages_needed(size, sum(counts), settings.overridden(options), options, backs)
    limits.PAGES.check(pages)


def _pages_needed(
    size: Size, pieces: int, settings: PrintSettings, options: PrintOptions, backs: bool
) -> int:
    bleed, ways = settings.bleed_for(options), _ways(settings, options, backs)
    frame, places = best_grid(size, ways, bleed, settings.gap)
    if places:
        sheets = math.ceil(pieces / len(places))
    else:
        from generator.sheets.poster import poster

        tiled = poster(Piece("", Scene(size.width, size.height, ())), ways, bleed, settings.overlap)
        sheets = pieces * (len(tiled.parts) + tiled.needs_map)
    return sheets * (2 if frame.duplex in ("long", "short") else 1)


def _ways(settings: PrintSettings, options: PrintOptions, backs: bool) -> list[Frame]:
    return list(frames(options.sheet, settings.duplex if backs else "none", options.offset))


def _marks(sheet: Sheet, bleed: float) -> Iterator[Node]:
    for block in sheet.blocks:
        yield from _remembered_marks(block.size, tuple(block.places), bleed, sheet.frame.room)


@lru_cache(maxsize=8)
def _remembered_marks(size: Size, places: tuple[Box, ...], bleed: float, room: Box) -> list[Shape]:
    """Every full sheet of a deck has the same."""
    return cut_marks(size, list(places), bleed, room)


def _poster_pages(
    piece: Piece,
    ways: list[Frame],
    bleed: float,
    settings: PrintSettings,
    margin: Margin,
    numbers: Iterator[int],
) -> Iterator[Scene]:
    from generator.sheets.assembly import assembly_page, small_map
    from generator.sheets.poster import poster

    tiled = poster(piece, ways, bleed, settings.overlap)
    for part in tiled.parts:
        sheet, marks = tiled.sheet(part)
        label = margin.words("poster.part", number=next(numbers), part=part.label)
        strip = margin.strip(sheet.frame, label, small_map(tiled, part))
        yield from sides(sheet, 0, [*(marks if settings.marks else ()), strip])
    if tiled.needs_map:
        next(numbers)
        page = assembly_page(tiled, margin, ways[0].paper)
        yield page
        if tiled.frame.duplex in ("long", "short"):
            yield Scene(page.width, page.height, ())
