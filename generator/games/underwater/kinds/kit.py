"""`kind: seabed-kit`: the whole expansion."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from generator.analysis.verdicts import Assessment
from generator.core.bundled import CONTENT
from generator.core.errors import Position
from generator.core.options import PIECES, RULE_SHEET, CheckOptions, PrintOptions
from generator.games.underwater.kinds.loading import Edition, load_edition
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.kit import KitFile
from generator.games.underwater.model.wording import name_keys
from generator.games.underwater.pages.layout import print_check
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document, Output

if TYPE_CHECKING:
    from generator.games.underwater.pages.press import Press

_ITEMS = ("era_cards", "special_cards", "assistants", "metropolises", "starting_tiles")

# All the figures of one rule sheet are asked for with the same options, and share their art.
_last_press: WeakKeyDictionary[Edition, tuple[PrintOptions, "Press"]] = WeakKeyDictionary()


def _render(edition: Edition, stem: str, options: PrintOptions) -> Iterator[Output]:
    from generator.games.underwater.pages.binding import bind

    return bind(edition, stem, options)


def _validate(given: Sequence[Edition | Board], options: CheckOptions) -> list[Assessment]:
    from generator.games.underwater.checks.assess import validate_kit

    editions, extras = _sorted_out(given)
    return [
        found for edition in editions for found in validate_kit(edition.kit, extras, options, print_check)
    ]


def _report(
    given: Sequence[Edition | Board], found: Sequence[Assessment], _: CheckOptions, options: PrintOptions
) -> Document:
    from generator.games.underwater.pages.easel import Easel
    from generator.games.underwater.pages.report import report

    editions, extras = _sorted_out(given)
    sized = [pair for edition in editions for pair in edition.kit.sized_boards(extras)]
    return report(Easel(editions[0].theme, options), options.sheet, sized, found)


def _sorted_out(given: Sequence[Edition | Board]) -> tuple[list[Edition], list[Board]]:
    """The kits, and the boards that were named beside them."""
    return [one for one in given if isinstance(one, Edition)], [
        one for one in given if isinstance(one, Board)
    ]


def _strings(edition: Edition) -> Iterator[tuple[str, Position]]:
    kit = edition.kit
    names = [(board.name, board.source.at("name")) for board in kit.boards]
    names += [(item.name, kit.at(key, n)) for key in _ITEMS for n, item in enumerate(getattr(kit, key))]
    names += [
        (item.name, kit.at("discoveries", "tokens", n)) for n, item in enumerate(kit.discoveries.tokens)
    ]
    yield from [(kit.name, kit.at("name"))] * edition.has_own_name
    yield from ((name, where) for name, where in names if name not in name_keys())
    if not edition.rules.is_relative_to(CONTENT):
        from generator.rulebook.loading import load_rules, written_strings

        rules = load_rules(edition.read_rules())
        yield from () if rules.file.catalogue else written_strings(rules)


def _diagram(edition: Edition, show: str | None, options: PrintOptions) -> Diagram:
    from generator.games.underwater.pages.figures import figure

    last = _last_press.get(edition)
    if not last or last[0] is not options:
        last = _last_press[edition] = options, edition.press(options)
    return figure(last[1], show)


KIND = Kind[Edition](
    summary="An Underwater Cities kit: cards, tiles, tokens, the museum and player boards.",
    model=KitFile,
    load=load_edition,
    render=_render,
    options=(*PIECES, *RULE_SHEET),
    validate=_validate,
    report=_report,
    strings=_strings,
    diagram=_diagram,
)
