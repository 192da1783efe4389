"""What decks, tiles and tokens have in common as kinds."""

from collections.abc import Iterator

from generator.core.errors import InputError, located
from generator.core.options import PIECES, PrintOptions
from generator.core.suggest import did_you_mean, quoted
from generator.kinds.kind import Diagram, Kind
from generator.pieces.drawing.press import without_bleed
from generator.pieces.drawing.sets import SetDrawing, set_strings
from generator.pieces.model.model import SetFile
from generator.pieces.model.sets import PieceSet, load_set
from generator.scene.document import Output
from generator.sheets.imposition import check_amount, print_pieces
from generator.sheets.packing import TrimSize
from generator.spec.model import parse_model


def set_kind(summary: str, model: type[SetFile], rows_key: str) -> Kind[PieceSet]:
    return Kind(
        summary=summary,
        model=model,
        load=lambda source: load_set(parse_model(model, source), source, rows_key),
        render=render_set,
        options=PIECES,
        strings=set_strings,
        diagram=_diagram,
    )


def render_set(pieces: PieceSet, stem: str, options: PrintOptions) -> Iterator[Output]:
    drawing, about = SetDrawing(pieces, options), pieces.about
    words, backs = drawing.press.words, drawing.has_backs
    counts = [item.copies for item in pieces.items]
    check_amount(TrimSize(*pieces.size, pieces.cut), counts, about.settings, options, backs=backs)
    if words.translates(pieces.items[0].where):
        words.require(drawing.strings())
    yield from print_pieces(
        stem, about.name, drawing.pieces(), about.settings, options, backs=backs, lang=words.lang
    )


def _diagram(pieces: PieceSet, show: str | None, options: PrintOptions) -> Diagram:
    from generator.pieces.drawing.diagram import cut_out

    names = [pieces.name_of(item) for item in pieces.items]
    index, back = _shown(names, " ".join((show or "").split()), pieces.noun)
    with located(pieces.items[index].where, f"{pieces.noun} {quoted(names[index])}"):
        piece = SetDrawing(pieces, without_bleed(options), with_backs=back).piece(index)
    scene = piece.back if back else piece.front
    if scene is None:
        raise InputError(f"the {pieces.noun} {quoted(names[index])} has no back", "Show its front.")
    return Diagram(cut_out(scene, pieces.cut))


def _shown(names: list[str], show: str, noun: str) -> tuple[int, bool]:
    """Which piece `show` means, by title or else by number, and whether its back."""
    known = {"": 0} | {str(index + 1): index for index in range(len(names))}
    known |= {name.casefold(): index for index, name in reversed(list(enumerate(names)))}
    wanted = show.casefold()
    if wanted in known:
        return known[wanted], False
    *words, last = wanted.split(" ")
    if last == "back" and " ".join(words) in known:
        return known[" ".join(words)], True
    raise InputError(f"there is no {noun} {quoted(show)}", did_you_mean(show, names))
