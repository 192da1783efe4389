"""What boards and boxes have in common as kinds: each is one piece."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

from generator.core.errors import InputError, Position
from generator.core.options import PIECES, PrintOptions
from generator.core.suggest import quoted
from generator.kinds.kind import Diagram, Kind
from generator.pieces.drawing.diagram import cut_out
from generator.pieces.drawing.press import Press, without_bleed
from generator.pieces.model.printed import Printed
from generator.scene.document import Cut, Output, Piece
from generator.scene.nodes import Scene
from generator.sheets.imposition import print_pieces
from generator.spec.model import Definition
from generator.spec.source import Source


class _Single(Protocol):
    @property
    def about(self) -> Printed: ...


T = TypeVar("T", bound=_Single)


def single_kind(
    summary: str,
    model: type[Definition],
    load: Callable[[Source], T],
    draw: Callable[[T, Press], Scene],
    strings: Callable[[T], Iterable[tuple[str, Position]]],
    cut: Cut,
) -> Kind[T]:
    def render(thing: T, stem: str, options: PrintOptions) -> Iterator[Output]:
        about, press = thing.about, Press(thing.about, options)
        piece = Piece(about.name, draw(thing, press), cut=cut)
        return print_pieces(stem, about.name, [piece], about.settings, options, lang=press.words.lang)

    def diagram(thing: T, show: str | None, options: PrintOptions) -> Diagram:
        if show and show.strip().casefold() not in ("1", thing.about.name.casefold()):
            raise InputError(f"there is no {quoted(show)} in {quoted(thing.about.name)}", "Leave out `show`.")
        scene = draw(thing, Press(thing.about, without_bleed(options)))
        return Diagram(scene if cut == "drawn" else cut_out(scene, cut))

    return Kind(
        summary=summary,
        model=model,
        load=load,
        render=render,
        options=PIECES,
        strings=strings,
        diagram=diagram,
        prints_in_parts=cut != "drawn",
    )
