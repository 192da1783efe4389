"""A map's file as a sheet to play on, and as a diagram."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from generator.core.errors import InputError, Position, located, warn
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.games.empire.design.blanks import warn_of_no_room
from generator.games.empire.design.codes import board_from_code
from generator.games.empire.model.board import Board
from generator.games.empire.model.handout import Handout
from generator.games.empire.model.maps import EmpireMap
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.dice_page import dice_page
from generator.games.empire.pages.edition import Editions
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.handouts import board_name, print_handouts
from generator.i18n import locales
from generator.i18n.languages import SOURCE
from generator.kinds.kind import Diagram
from generator.scene.document import Document

_DIAGRAM_SQUARE = 7.0


def sheets(stem: str, handouts: Sequence[Handout], options: PrintOptions) -> list[Document]:
    """The boards, with paper dice if they are asked for; then their score sheets, if they have any."""
    printed = print_handouts(handouts, options)
    edition = Editions(options).of(handouts[0])
    context, pages = edition.context, list(printed.pages)
    if options.paper_dice:
        pages += [dice_page(context, dice) for dice in dict.fromkeys(one.board.dice for one in handouts)]
    title = ": ".join(filter(None, (plain(context.words("sheet.title")), board_name(edition, handouts[0]))))
    documents = [Document(stem, pages, title, context.words.lang)]
    if printed.score_paper:
        documents.append(Document(f"{stem}-scores", printed.score_pages, title, context.words.lang))
    return documents


def render_map(map: EmpireMap, stem: str, options: PrintOptions) -> Iterator[Document]:
    if map.code and not _has_its_code(map):
        warn("empire.stale-code", map.at("code"))
        map = replace(map, code="")
    warn_of_no_room(map.board, options.play, map.at("grid"))
    handout = Handout(named_board(map, empire_context(options)), map.code)
    with located(map.at("grid")):
        documents = sheets(stem, [handout], options)
    yield from documents


def _has_its_code(map: EmpireMap) -> bool:
    try:
        return board_from_code(map.code) == replace(map.board, name="")
    except InputError:
        return False


def named_board(map: EmpireMap, context: Context) -> Board:
    """The board, with its name in the language of the page."""
    if key := _bundled_names().get(map.board.name):
        return replace(map.board, name=plain(context.words(key)))
    for name, where in map_strings(map):
        return replace(map.board, name=context.words.own(name, where))
    return map.board


@cache
def _bundled_names() -> dict[str, str]:
    """The catalogue's key for the English name of each bundled map."""
    entries = locales.read_strings("empire", SOURCE).entries
    return {entry.text(): key for key, entry in entries.items() if key.startswith("map.")}


def map_strings(map: EmpireMap) -> Iterator[tuple[str, Position]]:
    if map.source and map.source.data.get("name") and map.board.name not in _bundled_names():
        yield map.board.name, map.source.at("name")


def map_diagram(map: EmpireMap, show: str | None, options: PrintOptions) -> Diagram:
    return Diagram(board_scene(empire_context(options), map.board, _DIAGRAM_SQUARE))
