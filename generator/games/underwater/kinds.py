"""The game's kinds of file: `seabed-board`, one player board, and `seabed-kit`, the whole expansion.

A print needs no search, and `validate` no pieces, so each imports its own when it is called.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from generator.analysis.verdicts import Assessment
from generator.core.bundled import CONTENT
from generator.core.errors import Position, located
from generator.core.markup import plain
from generator.core.options import PIECES, RULE_SHEET, CheckOptions, PrintOptions
from generator.games.underwater.loading import PrintableKit, kit_context, load_printable_kit
from generator.games.underwater.model.board import Board, BoardFile, load_board
from generator.games.underwater.model.kit import FOLDER, KitFile
from generator.games.underwater.model.wording import name_in, name_keys
from generator.games.underwater.pages.board import BoardPainter
from generator.games.underwater.pages.layout import print_check, printable_layout
from generator.kinds.game import lazily
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document, Output, Piece
from generator.sheets.imposition import print_pieces
from generator.spec.print_settings import PrintSettings

if TYPE_CHECKING:
    from generator.games.underwater.pages.parts import KitParts

_PAGES = "generator.games.underwater.pages"

# All the figures of one rule sheet are asked for with the same options, and share their art.
_last_parts: WeakKeyDictionary[PrintableKit, "KitParts"] = WeakKeyDictionary()


def _render_board(board: Board, stem: str, options: PrintOptions) -> Iterator[Output]:
    context, settings, where = kit_context(options), PrintSettings.model_construct(), board.source.at("name")
    layout = printable_layout(board, board.spec.sizes)
    with located(where):
        scene = BoardPainter(context, layout.sizes).draw(board, layout, settings.bleed_for(options))
    title = plain(name_in(board.name, context.words, where))
    return print_pieces(stem, title, [Piece(board.name, scene)], settings, options, backs=False)


def _validate_boards(boards: Sequence[Board], options: CheckOptions) -> list[Assessment]:
    from generator.games.underwater.checks.assess import validate_boards

    return validate_boards(boards, options, print_check)


def _report_boards(
    boards: Sequence[Board], found: Sequence[Assessment], _: CheckOptions, options: PrintOptions
) -> Document:
    from generator.games.underwater.pages.report import report

    return report(kit_context(options), [(board, board.spec.sizes) for board in boards], found)


def _board_strings(board: Board) -> Iterator[tuple[str, Position]]:
    if board.name not in name_keys():
        yield board.name, board.source.at("name")


def _board_diagram(board: Board, show: str | None, options: PrintOptions) -> Diagram:
    from generator.games.underwater.pages.figures import board_figure

    return board_figure(kit_context(options), board, show)


def _validate_kits(given: Sequence[PrintableKit | Board], options: CheckOptions) -> list[Assessment]:
    from generator.games.underwater.checks.assess import validate_kit

    kits, extras = _kits_and_boards(given)
    return [found for one in kits for found in validate_kit(one.kit, extras, options, print_check)]


def _report_kits(
    given: Sequence[PrintableKit | Board], found: Sequence[Assessment], _: CheckOptions, options: PrintOptions
) -> Document:
    from generator.games.underwater.pages.report import report

    kits, extras = _kits_and_boards(given)
    sized = [pair for one in kits for pair in one.kit.sized_boards(extras)]
    return report(kit_context(options, kits[0].theme), sized, found)


def _kits_and_boards(given: Sequence[PrintableKit | Board]) -> tuple[list[PrintableKit], list[Board]]:
    kits = [one for one in given if isinstance(one, PrintableKit)]
    return kits, [one for one in given if isinstance(one, Board)]


def _kit_strings(printable: PrintableKit) -> Iterator[tuple[str, Position]]:
    kit = printable.kit
    if printable.has_own_name:
        yield kit.name, kit.at("name")
    for board in kit.boards:
        yield from _board_strings(board)
    for keys, items in kit.items.items():
        for index, item in enumerate(items):
            if item.name not in name_keys():
                yield item.name, kit.at(*keys, index)
    if not printable.rules.is_relative_to(CONTENT):
        from generator.rulebook.loading import load_rules, written_strings

        rules = load_rules(printable.read_rules())
        if not rules.file.catalogue:
            yield from written_strings(rules)


def _kit_diagram(printable: PrintableKit, show: str | None, options: PrintOptions) -> Diagram:
    from generator.games.underwater.pages.figures import kit_figure

    parts = _last_parts.get(printable)
    if not parts or parts.context.options is not options:
        parts = _last_parts[printable] = printable.parts(options)
    return kit_figure(parts, show)


BOARD = Kind(
    summary="A player board for Underwater Cities.",
    model=BoardFile,
    load=load_board,
    render=_render_board,
    options=PIECES,
    validate=_validate_boards,
    judged_with="seabed-kit",
    report=_report_boards,
    strings=_board_strings,
    diagram=_board_diagram,
    prints_in_parts=True,
    examples=FOLDER / "boards",
)

KIT = Kind[PrintableKit](
    summary="An Underwater Cities kit: cards, tiles, tokens, the museum and player boards.",
    model=KitFile,
    load=load_printable_kit,
    render=lazily(_PAGES, "binding:bind"),
    options=(*PIECES, *RULE_SHEET),
    validate=_validate_kits,
    report=_report_kits,
    strings=_kit_strings,
    diagram=_kit_diagram,
)
