"""A whole kit as one document: cover, guide, rulebook and pieces, with every back behind its front."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from generator.components.underwater.cover import Entry, cover, guide, page_range
from generator.components.underwater.details import plan
from generator.components.underwater.press import SECTIONS, Press
from generator.core.errors import located
from generator.core.markup import plain
from generator.core.options import Duplex, PrintOptions
from generator.games.underwater.wording import name_in
from generator.kinds.documents.rules import RulePages, rule_pages
from generator.kinds.documents.rules_loading import load_rules
from generator.kinds.underwater.figures import figure, outlined
from generator.kinds.underwater.loading import Edition
from generator.scene.document import Bookmark, Document, Output, Piece
from generator.scene.nodes import Group, Node, Scene, Stamp
from generator.scene.place import turn
from generator.sheets.shop import impose, print_pieces
from generator.spec.yaml_reader import read_yaml

_OPENING = 2  # the cover and the guide
_BOTH_SIDES_MATTER = ("aids", "museum", "boards")
_ICONS = {"museum": "museum", "aids": "card-symbol"}  # where a small picture of the piece would say nothing


def bind(edition: Edition, stem: str, options: PrintOptions) -> Iterator[Output]:
    kit = edition.kit
    duplex = kit.print.overridden(options).duplex
    press = edition.press(options, kit.print.bleed_for(options))
    words = press.easel.words
    title = plain(name_in(kit.name, words, kit.at("name")))
    sections = {name: pieces for name, pieces in press.sections(*SECTIONS).items() if pieces}
    rules = _rulebook(edition, press, options)
    if options.export != "sheets":
        yield Document(f"{stem}-rules", rules.pages, rules.title, rules.lang, rules.bookmarks, "pdf")
        pieces = [piece for section in sections.values() for piece in section]
        yield from print_pieces(stem, title, pieces, kit.print, options, backs=True)
        return

    two_sided = duplex in ("long", "short")
    blank = Scene(options.sheet.width, options.sheet.height, ())
    reading = [*rules.pages, *[blank] * (two_sided and len(rules.pages) % 2)]
    before = _OPENING + len(reading)
    first_sheet = before // (2 if two_sided else 1) + 1
    pieces = [piece for name in sections for piece in _for_the_shop(name, sections[name], duplex)]
    sheets = list(impose(title, pieces, kit.print, options, backs=True, first_sheet=first_sheet))
    found = _pages_by_art(sheets, before + 1)

    rule_numbers = range(_OPENING + 1, _OPENING + 1 + len(rules.pages))
    contents = [
        Entry(words("paper.part.rules"), page_range(press.easel, rule_numbers), press.easel.look.icon("book"))
    ]
    marks = [Bookmark(plain(words("paper.guide.title")), 1), Bookmark(plain(contents[0].title), _OPENING)]
    marks += [mark._replace(page=mark.page + _OPENING, level=mark.level + 1) for mark in rules.bookmarks]
    for name, section in sections.items():
        pages = [
            page for piece in section for side in (piece.front, piece.back) for page in found.get(side, ())
        ]
        contents.append(_entry(press, name, section, pages))
        marks.append(Bookmark(plain(contents[-1].title), min(pages) - 1))
    boards = list(_board_entries(press, found))
    posters = any(len(set(found[press.board(board)])) > 1 for board in kit.boards)
    with located(kit.at("name"), "the cover"):
        opening = [
            cover(press.easel, options.sheet, title, contents),
            guide(press.easel, options.sheet, duplex, posters, boards),
        ]
    yield Document(stem, [*_upright([*opening, *reading], duplex), *sheets], title, words.lang, marks)


def _rulebook(edition: Edition, press: Press, options: PrintOptions) -> RulePages:
    """Figures from the kit that is being printed are its very pieces, so the file holds them once."""
    rules = load_rules(read_yaml(edition.rules, edition.source.access, edition.source.encoding))
    own = {
        name: origin._replace(draw=lambda show, _: figure(press, show))
        for name, origin in rules.origins.items()
        if (edition.rules.parent / name).resolve() == edition.source.path.resolve()
    }
    return rule_pages(replace(rules, origins=rules.origins | own), options)


def _for_the_shop(section: str, pieces: list[Piece], duplex: Duplex) -> Iterator[Piece]:
    """Each side becomes a stamp, by which its pages are found again."""
    for piece in pieces:
        front, back = _stamp_of(piece.front), piece.back and _stamp_of(piece.back)
        if back and section in _BOTH_SIDES_MATTER and duplex in ("none", "fold"):
            yield from (piece._replace(front=side, back=None) for side in (front, back))
        else:
            yield piece._replace(front=front, back=back)


def _stamp_of(side: Scene) -> Scene:
    return Scene(side.width, side.height, (Stamp(side),))


def _pages_by_art(pages: Iterable[Scene], first: int) -> dict[Scene | None, list[int]]:
    found: dict[Scene | None, list[int]] = {}
    for number, page in enumerate(pages, first):
        for scene in _stamped_in(page.nodes):
            found.setdefault(scene, []).append(number)
    return found


def _stamped_in(nodes: Iterable[Node]) -> Iterator[Scene]:
    for node in nodes:
        if isinstance(node, Group):
            yield from _stamped_in(node.nodes)
        elif isinstance(node, Stamp):
            yield node.scene
            # The shop wraps a back or a poster in stamps of its own.
            if len(node.scene.nodes) == 1:
                yield from _stamped_in(node.scene.nodes)


def _entry(press: Press, name: str, pieces: list[Piece], pages: list[int]) -> Entry:
    kit, easel = press.kit, press.easel
    count = len(kit.boards) if name == "boards" else sum(piece.copies for piece in pieces)
    if name == "boards":
        picture = plan(easel, kit.boards[0], press.layout(kit.boards[0]))
    else:
        picture = (
            easel.look.icon(_ICONS[name])
            if name in _ICONS
            else outlined(pieces[0].back or pieces[0].front, pieces[0].cut)
        )
    return Entry(easel.words(f"paper.part.{name}", n=count), page_range(easel, pages), picture)


def _board_entries(press: Press, found: Mapping[Scene | None, list[int]]) -> Iterator[Entry]:
    easel = press.easel
    for board in press.kit.boards:
        name = name_in(board.name, easel.words, board.source.at("name"))
        title = easel.words("paper.board", number=board.spec.number, name=name) if board.spec.number else name
        pages = sorted(set(found[press.board(board)]))
        listed = easel.words("paper.page", page=pages[0]) if len(pages) == 1 else None
        shown = easel.words("paper.some-pages", pages=", ".join(map(str, pages)))
        yield Entry(title, listed or shown, plan(easel, board, press.layout(board)))


def _upright(pages: list[Scene], duplex: Duplex) -> Iterator[Scene]:
    """A printer that flips on the short edge would put every other page of text on its head."""
    for index, page in enumerate(pages):
        if duplex == "short" and index % 2 and page.height > page.width:
            page = Scene(page.width, page.height, (Group(page.nodes, turn(180, page.box.centre)),))
        yield page
