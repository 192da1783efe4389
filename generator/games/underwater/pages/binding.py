"""A whole kit as one document: cover, guide, rulebook and pieces, with every back behind its front."""

from collections.abc import Iterator, Mapping
from itertools import chain

from generator.core.errors import located
from generator.core.markup import plain
from generator.core.options import Duplex, PrintOptions
from generator.games.underwater.kinds.loading import Edition
from generator.games.underwater.pages.contents import Contents, traceable
from generator.games.underwater.pages.cover import cover, guide
from generator.games.underwater.pages.figures import figure
from generator.games.underwater.pages.press import SECTIONS, Press
from generator.rulebook.kind import RulePages, rule_pages
from generator.rulebook.loading import Origin, load_rules
from generator.scene.document import Bookmark, Document, Output, Piece
from generator.scene.nodes import Group, Scene
from generator.scene.place import turn
from generator.sheets.imposition import impose, print_pieces

Sections = Mapping[str, list[Piece]]

_OPENING = 2  # the cover and the guide
_BOTH_SIDES_MATTER = ("aids", "museum", "boards")


def bind(edition: Edition, stem: str, options: PrintOptions) -> Iterator[Output]:
    kit = edition.kit
    press = edition.press(options, kit.print.bleed_for(options))
    words, where = press.easel.words, kit.at("name")
    title = plain(words.own(kit.name, where) if edition.has_own_name else words("paper.cover.title"))
    sections = {name: pieces for name, pieces in press.sections(*SECTIONS).items() if pieces}
    rules = _rulebook(edition, press, options)
    if options.export == "sheets":
        pages, bookmarks = _bound(press, title, sections, rules, options)
        yield Document(stem, pages, title, rules.lang, bookmarks)
    else:
        yield Document(f"{stem}-rules", rules.pages, rules.title, rules.lang, rules.bookmarks, "pdf")
        yield from print_pieces(stem, title, chain(*sections.values()), kit.print, options, backs=True)


def _bound(
    press: Press, title: str, sections: Sections, rules: RulePages, options: PrintOptions
) -> tuple[list[Scene], list[Bookmark]]:
    easel, paper, duplex = press.easel, options.sheet, press.kit.print.overridden(options).duplex
    pages_a_sheet = 2 if duplex in ("long", "short") else 1
    reading = [*rules.pages, *[Scene(paper.width, paper.height, ())] * (len(rules.pages) % pages_a_sheet)]
    before = _OPENING + len(reading)
    sheets: list[Scene] = []
    for backs, pieces in _runs(sections, pages_a_sheet == 2):
        number = (before + len(sheets)) // pages_a_sheet + 1
        sheets += impose(title, pieces, press.kit.print, options, backs=backs, first_sheet=number)

    contents = Contents(press, sheets, before + 1)
    entries = [contents.section("rules", (), range(_OPENING + 1, _OPENING + 1 + len(rules.pages)))]
    marks = [
        Bookmark(plain(easel.words("paper.guide.title")), 1),
        Bookmark(plain(entries[0].title), _OPENING),
    ]
    marks += [mark._replace(page=mark.page + _OPENING, level=mark.level + 1) for mark in rules.bookmarks]
    for name, pieces in sections.items():
        entries.append(contents.section(name, pieces, pages := contents.pages_of(pieces)))
        marks.append(Bookmark(plain(entries[-1].title), pages[0] - 1))
    boards = [contents.board(board) for board in press.kit.boards]
    with located(press.kit.at("name"), "the cover"):
        opening = [
            cover(easel, paper, title, entries),
            guide(easel, paper, duplex, contents.has_posters, boards),
        ]
    return [*_upright([*opening, *reading], duplex), *sheets], marks


def _rulebook(edition: Edition, press: Press, options: PrintOptions) -> RulePages:
    """Figures from the kit that is being printed are its very pieces, so the file holds them once."""
    itself = Origin(lambda show, _: figure(press, show), list)
    return rule_pages(load_rules(edition.read_rules(), {edition.source.path.resolve(): itself}), options)


def _runs(sections: Sections, two_sided: bool) -> list[tuple[bool, list[Piece]]]:
    """Pieces with backs; and, on a printer that does one side, each side of a board as a piece of its own."""
    backed, single = [], []
    for name, pieces in sections.items():
        for piece in pieces:
            front, back = traceable(piece.front), piece.back and traceable(piece.back)
            if two_sided or name not in _BOTH_SIDES_MATTER:
                backed.append(piece._replace(front=front, back=back))
            else:
                single += [piece._replace(front=side, back=None) for side in (front, back) if side]
    return [(True, backed), (False, single)]


def _upright(pages: list[Scene], duplex: Duplex) -> Iterator[Scene]:
    """A printer that flips on the short edge would put every other page of text on its head."""
    for index, page in enumerate(pages):
        if duplex == "short" and index % 2 and page.height > page.width:
            page = Scene(page.width, page.height, (Group(page.nodes, turn(180, page.box.centre)),))
        yield page
