"""A map's file as a sheet to play on, and as a diagram."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from generator.core.errors import InputError, Position, located, warn
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.games.empire.design.codes import board_from_code
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import EmpireMap
from generator.games.empire.pages.board import board_scene
from generator.games.empire.pages.dice_page import dice_page
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.sheet import SheetMaker, fitted
from generator.i18n import locales
from generator.i18n.languages import SOURCE
from generator.kinds.kind import Diagram
from generator.scene.document import Document

_DIAGRAM_SQUARE = 7.0


def sheets(stem: str, maps: Sequence[EmpireMap], context: Context) -> Document:
    """A page for each map and, if asked for, one of paper dice for each pair of dice that they use."""
    maker, pages = SheetMaker(context), []
    boards = [named_board(map, context) for map in maps]
    for map, board in zip(maps, boards, strict=True):
        with located(map.at("grid")):
            layout = fitted(maker, board)
        with located(map.at("name")):
            pages.append(maker.page(board, layout, map.code))
    if context.options.paper_dice:
        pages += [dice_page(context, dice) for dice in dict.fromkeys(board.dice for board in boards)]
    title = ": ".join(filter(None, (plain(context.words("sheet.title")), boards[0].name)))
    return Document(stem, pages, title, context.words.lang)


def render_map(map: EmpireMap, stem: str, options: PrintOptions) -> Iterator[Document]:
    if map.code and not _has_its_code(map):
        warn("empire.stale-code", map.at("code"))
        map = replace(map, code="")
    yield sheets(stem, [map], empire_context(options))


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
