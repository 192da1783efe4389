"""`kind: seabed-board`: one player board, printed at playing size and judged against its group."""

from collections.abc import Iterator, Sequence

from generator.analysis.verdicts import Assessment
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Position, located
from generator.core.markup import plain
from generator.core.options import PIECES, CheckOptions, PrintOptions
from generator.core.suggest import did_you_mean, quoted
from generator.games.underwater.model.board import Board, BoardFile, load_board
from generator.games.underwater.model.wording import name_in, name_keys
from generator.games.underwater.pages.board import BoardPainter
from generator.games.underwater.pages.details import cutting, features
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.layout import print_check, printable_layout
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document, Output, Piece
from generator.scene.nodes import Scene
from generator.sheets.imposition import print_pieces
from generator.spec.print_settings import PrintSettings
from generator.spec.theme import bundled_theme

THEME = "underwater/theme.yaml"


def _drawn(board: Board, easel: Easel, bleed: float = 0) -> Scene:
    layout = printable_layout(board, board.spec.sizes)
    with located(board.source.at("name")):
        return BoardPainter(easel, layout.sizes).draw(board, layout, bleed)


def _render(board: Board, stem: str, options: PrintOptions) -> Iterator[Output]:
    easel, settings = Easel(bundled_theme(THEME), options), PrintSettings.model_construct()
    piece = Piece(board.name, _drawn(board, easel, settings.bleed_for(options)))
    title = plain(name_in(board.name, easel.words, board.source.at("name")))
    return print_pieces(stem, title, [piece], settings, options, backs=False)


def _validate(boards: Sequence[Board], options: CheckOptions) -> list[Assessment]:
    from generator.games.underwater.checks.assess import validate_boards

    return validate_boards(boards, options, print_check)


def _report(
    boards: Sequence[Board], found: Sequence[Assessment], _: CheckOptions, options: PrintOptions
) -> Document:
    from generator.games.underwater.pages.report import report

    sized = [(board, board.spec.sizes) for board in boards]
    return report(Easel(bundled_theme(THEME), options), options.sheet, sized, found)


def _strings(board: Board) -> Iterator[tuple[str, Position]]:
    if board.name not in name_keys():
        yield board.name, board.source.at("name")


def _diagram(board: Board, show: str | None, options: PrintOptions) -> Diagram:
    """The whole board; or the part round a site, or round a sort of sign such as `surcharge`."""
    easel = Easel(bundled_theme(THEME), options)
    scene = _drawn(board, easel)
    if show is None:
        return Diagram(scene)
    known = features(board, printable_layout(board, board.spec.sizes))
    if show not in known:
        raise InputError(
            f"the board has no {quoted(show)}", did_you_mean(show, filter(str.isprintable, known))
        )
    return Diagram(cutting(easel, scene, known[show]))


KIND = Kind(
    summary="A player board for Underwater Cities.",
    model=BoardFile,
    load=load_board,
    render=_render,
    options=PIECES,
    validate=_validate,
    judged_with="seabed-kit",
    report=_report,
    strings=_strings,
    diagram=_diagram,
    prints_in_parts=True,
    examples=CONTENT / "underwater" / "boards",
)
