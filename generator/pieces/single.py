"""The Kind of a file that describes one piece, such as a board or a box."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from generator.core.errors import Position, bad_input
from generator.core.options import PIECES, PrintOptions
from generator.core.suggest import quoted
from generator.draw.context import Context
from generator.kinds.kind import Diagram, Kind
from generator.pieces.art.outlines import cut_out
from generator.pieces.printed import Printed
from generator.pieces.templates.loading import Template
from generator.scene.document import Cut, Output, Piece
from generator.scene.nodes import Scene
from generator.sheets.imposition import print_pieces
from generator.spec.images.files import ImageFile
from generator.spec.model import Definition
from generator.spec.source import Source


@dataclass(frozen=True)
class SinglePiece:
    about: Printed
    source: Source
    template: Template
    image: ImageFile | None


T = TypeVar("T", bound=SinglePiece)


def single_kind(
    *,
    summary: str,
    model: type[Definition],
    load: Callable[[Source], T],
    draw: Callable[[T, Context, float], Scene],
    strings: Callable[[T], Iterable[tuple[str, Position]]],
    cut: Cut,
    prints_in_parts: bool = False,
) -> Kind[T]:
    """`draw` is given the bleed too."""

    def render(thing: T, stem: str, options: PrintOptions) -> Iterator[Output]:
        about = thing.about
        context = about.context(options)
        piece = Piece(about.name, draw(thing, context, about.settings.bleed_for(options)), cut=cut)
        return print_pieces(stem, about.name, [piece], about.settings, options, lang=context.words.lang)

    def diagram(thing: T, show: str | None, options: PrintOptions) -> Diagram:
        about = thing.about
        if show and show.strip().casefold() not in ("1", about.name.casefold()):
            raise bad_input("pieces.nothing-to-choose", show=quoted(show), name=quoted(about.name))
        scene = draw(thing, about.context(options), 0)
        return Diagram(scene if cut == "drawn" else cut_out(scene, cut))

    return Kind(
        summary=summary,
        model=model,
        load=load,
        render=render,
        options=PIECES,
        strings=strings,
        diagram=diagram,
        prints_in_parts=prints_in_parts,
    )
