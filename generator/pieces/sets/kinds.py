"""`kind: deck`, `kind: tiles` and `kind: tokens`."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.errors import bad_input, located
from generator.core.options import PIECES, PrintOptions
from generator.core.suggest import did_you_mean
from generator.kinds.kind import Diagram, Kind
from generator.pieces.art.outlines import cut_out
from generator.pieces.sets.drawing import SetDrawing, set_strings
from generator.pieces.sets.loading import load_set
from generator.pieces.sets.model import DeckFile, PieceSet, SetFile, TilesFile, TokensFile
from generator.scene.document import Output
from generator.sheets.imposition import check_amount, print_pieces
from generator.sheets.packing import TrimSize
from generator.spec.model import parse_model


def render_set(pieces: PieceSet, stem: str, options: PrintOptions) -> Iterator[Output]:
    drawing, about = SetDrawing(pieces, options), pieces.about
    words, backs = drawing.words, drawing.has_backs
    counts = [item.copies for item in pieces.items]
    check_amount(TrimSize(*pieces.size, pieces.cut), counts, about.settings, options, backs=backs)
    if drawing.translating:
        words.require(drawing.strings())
    yield from print_pieces(
        stem, about.name, drawing.pieces(), about.settings, options, backs=backs, lang=words.lang
    )


def _diagram(pieces: PieceSet, show: str | None, options: PrintOptions) -> Diagram:
    index, back = _shown(pieces, " ".join((show or "").split()))
    item = pieces.items[index]
    with located(item.where, pieces.subject(item)):
        piece = SetDrawing(pieces, replace(options, bleed=0), with_backs=back).piece(index)
    scene = piece.back if back else piece.front
    if scene is None:
        raise bad_input("sets.no-back-to-show", piece=pieces.subject(item))
    return Diagram(cut_out(scene, pieces.cut))


def _shown(pieces: PieceSet, show: str) -> tuple[int, bool]:
    """Which piece `show` means, by title or else by number, and whether its back."""
    names = [pieces.name_of(item) for item in pieces.items]
    known = {"": 0} | {str(index + 1): index for index in range(len(names))}
    known |= {name.casefold(): index for index, name in reversed(list(enumerate(names)))}
    wanted = show.casefold()
    if wanted in known:
        return known[wanted], False
    name, _, last = wanted.rpartition(" ")
    if last == "back" and name in known:
        return known[name], True
    raise bad_input("sets.no-such-piece", piece=pieces.called(show), advice=did_you_mean(show, names))


def _set_kind(summary: str, model: type[SetFile], rows_key: str) -> Kind[PieceSet]:
    return Kind(
        summary=summary,
        model=model,
        load=lambda source: load_set(parse_model(model, source), source, rows_key),
        render=render_set,
        options=PIECES,
        strings=set_strings,
        diagram=_diagram,
    )


DECK = _set_kind("A deck of cards, from a spreadsheet or a list.", DeckFile, "cards")
TILES = _set_kind("Square or hexagonal tiles.", TilesFile, "tiles")
TOKENS = _set_kind("Round tokens.", TokensFile, "tokens")
