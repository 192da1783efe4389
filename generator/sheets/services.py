"""Pieces for a print service: a file for each copy, with bleed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.core import limits
from generator.core.errors import bad_input, quoted, warn
from generator.core.geometry import Box
from generator.core.names import slug
from generator.core.options import PrintOptions, ServiceName
from generator.core.units import INCH, PRINT_DPI
from generator.scene.document import Document, Piece
from generator.scene.nodes import Group, Scene
from generator.scene.shapes import fitting, placed, then, turn
from generator.sheets.packing import copies
from generator.spec.print_settings import SERVICE_BLEED

_LEAST_DIGITS = 3  # so that adding cards to a deck does not rename its files
_TOLERANCE = 0.02  # a poker card is 63 by 88 mm here, and 2.5 by 3.5 inches there


class Service(NamedTuple):
    name: str
    bleed: float  # inches
    sizes: tuple[tuple[float, float], ...]  # of its cards as cut, upright, in inches
    takes_finer: bool  # than 300 dpi; if not, it wants just so many pixels


_USUAL_SIZES = ((2.5, 3.5), (2.25, 3.5), (1.75, 2.5), (2.75, 4.75), (2.75, 2.75), (3.5, 3.5))
SERVICES: dict[ServiceName, Service] = {
    "gamecrafter": Service("The Game Crafter", 0.125, (*_USUAL_SIZES, (1.25, 1.75), (3.5, 5.5)), False),
    "mpc": Service("MakePlayingCards", 0.12, (*_USUAL_SIZES, (2, 2), (3.5, 5)), True),
}


def single_files(
    stem: str, pieces: Iterable[Piece], bleed: float, options: PrintOptions, lang: str
) -> Iterator[Document]:
    """A PDF holds a front and its back; a picture holds one side, so a back is a file of its own."""
    every = list(copies(pieces))
    limits.PAGES.check(len(every))
    digits = max(len(str(len(every))), _LEAST_DIGITS)
    service, dpi = SERVICES[options.service] if options.service else None, None
    if service:
        _check_sizes(every, service)
        bleed, dpi = SERVICE_BLEED, max(options.dpi, PRINT_DPI) if service.takes_finer else PRINT_DPI
    for number, piece in enumerate(every, 1):
        name = f"{stem}/{number:0{digits}}-{slug(piece.name)}"
        pages = _pages(piece, bleed, service)
        if options.format == "pdf" and not service:
            yield Document(name, pages, piece.name, lang, trim=pages[0].box.inset(bleed))
        else:
            for page, ending in zip(pages, ("", "-back"), strict=False):
                yield Document(name + ending, [page], piece.name, lang, format=service and "png", dpi=dpi)


def _pages(piece: Piece, bleed: float, service: Service | None) -> list[Scene]:
    sides = [side for side in (piece.front, piece.back) if side]
    if service and (trim := _trim(piece, service)):
        # A wide card's sides are turned opposite ways, so that their tops lie along one edge.
        return [_upright(side, trim, degrees) for side, degrees in zip(sides, (90, -90), strict=False)]
    return [
        Scene(side.width + 2 * bleed, side.height + 2 * bleed, (placed(side, bleed, bleed),))
        for side in sides
    ]


def _trim(piece: Piece, service: Service) -> Box | None:
    """Where the service's card of this size is cut from its picture."""
    own = sorted((piece.front.width, piece.front.height))
    for size in service.sizes if piece.cut == "rectangle" else ():
        if all(abs(inches * INCH / mm - 1) <= _TOLERANCE for inches, mm in zip(size, own, strict=True)):
            return Box(*(inches * INCH for inches in (service.bleed, service.bleed, *size)))
    return None


def _upright(side: Scene, trim: Box, degrees: float) -> Scene:
    """Scaled by the little that it differs, so that the cut falls on the design's own edge."""
    if side.width > side.height:
        lying = Box.around(trim.centre, trim.height, trim.width)
        matrix = then(fitting(side, lying), turn(degrees, trim.centre))
    else:
        matrix = fitting(side, trim)
    return Scene(trim.right + trim.x, trim.bottom + trim.y, (Group(side.nodes, matrix),))


def _check_sizes(pieces: list[Piece], service: Service) -> None:
    """A kit's cards may suit the service though its boards and tokens do not."""
    others = [piece for piece in pieces if not _trim(piece, service)]
    if not others:
        return
    first = others[0]
    values = {
        "name": quoted(first.name),
        "width": first.front.width,
        "height": first.front.height,
        "service": service.name,
        "sizes": ", ".join(f"{width * INCH:.0f} × {height * INCH:.0f}" for width, height in service.sizes),
    }
    if len(others) == len(pieces):
        raise bad_input("sheets.no-such-card", None, **values)
    warn("sheets.some-not-cards", None, n=len(others), **values)
