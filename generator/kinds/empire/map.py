"""`kind: empire-map`: one board, printed as a sheet to play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from generator.analysis.sampling import stage
from generator.analysis.verdicts import Assessment
from generator.components.empire.board import board_scene
from generator.components.empire.canvas import Press
from generator.components.empire.dice_page import dice_page
from generator.components.empire.fitting import fitted
from generator.components.empire.sheet import SheetMaker
from generator.core.errors import InputError, Position, located, warn
from generator.core.markup import plain
from generator.core.options import CheckOptions, PrintOptions
from generator.games.empire.board import Board
from generator.games.empire.checks import validate_map
from generator.games.empire.codes import board_from_code
from generator.games.empire.maps import EmpireMap, MapFile, load_map
from generator.i18n import shelves
from generator.i18n.languages import SOURCE
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Bookmark, Document
from generator.scene.nodes import Scene

_DIAGRAM_SQUARE = 7.0


def sheets(stem: str, maps: Sequence[EmpireMap], press: Press) -> Document:
    """A page for each map and, if asked for, one of paper dice for each pair of dice that they use."""
    maker, pages = SheetMaker(press), []
    boards = [_named(map, press) for map in maps]
    for map, board in zip(maps, boards, strict=True):
        with located(map.at("grid")):
            layout = fitted(maker, board)
        with located(map.at("name")):
            pages.append(maker.page(board, layout, map.code))
    if press.options.paper_dice:
        pages += [dice_page(press, dice) for dice in dict.fromkeys(board.dice for board in boards)]
    title = ": ".join(filter(None, (plain(press.words("sheet.title")), boards[0].name)))
    return Document(stem, pages, title, press.words.lang)


def _render(map: EmpireMap, stem: str, options: PrintOptions) -> Iterator[Document]:
    if map.code and not _has_its_code(map):
        advice = "The board was changed after it got its code. Remove the `code` line."
        warn("this code would reprint another board, so it is left off the sheet", advice, map.at("code"))
        map = replace(map, code="")
    yield sheets(stem, [map], Press.of(options))


def _has_its_code(map: EmpireMap) -> bool:
    try:
        return board_from_code(map.code) == replace(map.board, name="")
    except InputError:
        return False


def _named(map: EmpireMap, press: Press) -> Board:
    """The board, with its name in the language of the page."""
    if key := _bundled_names().get(map.board.name):
        return replace(map.board, name=plain(press.words(key)))
    return replace(map.board, name=next((press.words.own(*own) for own in _strings(map)), map.board.name))


@cache
def _bundled_names() -> dict[str, str]:
    """The catalogue's key for the English name of each bundled map."""
    entries = shelves.read_strings("empire", SOURCE).entries
    return {entry.text(): key for key, entry in entries.items() if key.startswith("map.")}


def _strings(map: EmpireMap) -> Iterator[tuple[str, Position]]:
    if map.source and map.source.data.get("name") and map.board.name not in _bundled_names():
        yield map.board.name, map.source.at("name")


def _validate(maps: Sequence[EmpireMap], options: CheckOptions) -> list[Assessment]:
    return [
        validate_map(map, replace(options, progress=stage(options.progress, index, 1, len(maps))))
        for index, map in enumerate(maps)
    ]


def _report(
    maps: Sequence[EmpireMap],
    assessments: Sequence[Assessment],
    checking: CheckOptions,
    printing: PrintOptions,
) -> Document:
    from generator.components.empire.report.pages import report_pages
    from generator.games.empire.explain.explanation import explain

    press, pages, bookmarks = Press.of(printing), list[Scene](), []
    for map, assessment in zip(maps, assessments, strict=True):
        board = _named(map, press)
        bookmarks.append(Bookmark(board.name, len(pages)))
        found = explain(assessment.evidence, checking) if assessment.evidence else None
        with located(map.at("name")):
            pages += report_pages(press, board, assessment, found)
    return Document("report", pages, plain(press.words("report.title")), press.words.lang, bookmarks)


def _diagram(map: EmpireMap, show: str | None, options: PrintOptions) -> Diagram:
    return Diagram(board_scene(Press.of(options), map.board, _DIAGRAM_SQUARE))


KIND = Kind(
    summary="A board of Multiplication Empire, with its rules and tables on the page.",
    model=MapFile,
    load=load_map,
    render=_render,
    validate=_validate,
    report=_report,
    strings=_strings,
    diagram=_diagram,
)
