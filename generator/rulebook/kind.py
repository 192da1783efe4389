"""`kind: rules`: a rule sheet as pages, a folded booklet, two languages side by side, or large print."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.core.errors import InputError
from generator.core.markup import plain
from generator.core.options import DUPLEX, RULE_SHEET, PrintOptions, RulesLayout
from generator.core.paper import PAPERS, Paper
from generator.core.units import PT
from generator.draw.look import Look
from generator.i18n.languages import SOURCE
from generator.kinds.kind import Kind
from generator.rulebook.loading import Rules, load_rules, own_strings
from generator.rulebook.model import RulesFile
from generator.rulebook.pages import Edition, Format, Laid, lay_out
from generator.rulebook.style import Style
from generator.rulebook.wording import Writer
from generator.scene.document import Bookmark, Document
from generator.scene.nodes import Group, Scene
from generator.scene.place import fitting
from generator.sheets.booklet import booklet

_BODY = {"page": 10 * PT, "booklet": 9.5 * PT, "side-by-side": 9.5 * PT, "large": 18 * PT}
_NEARLY_EMPTY = 0.3  # a last page with less on it is worth slightly smaller type
_SMALLER = (0.96, 0.92, 0.88)
_PAGES_A_SHEET = 4


class RulePages(NamedTuple):
    pages: list[Scene]
    bookmarks: list[Bookmark]
    title: str
    lang: str


def rule_pages(rules: Rules, options: PrintOptions) -> RulePages:
    """Pages the size of the paper. Those of a booklet are turned, and hold two of its pages each."""
    layout = _layout(rules.file, options)
    look = Look(rules.theme, options)
    size = max(_BODY[layout], rules.file.size or 0) if layout == "large" else rules.file.size or _BODY[layout]
    writers = _writers(rules, options, layout)
    editions = [Edition(writer.written(), Style(look, writer.words.lang, size)) for writer in writers]
    paper = options.sheet
    # Across A3, lines of ordinary type are too long to read: it gets the A4 page, enlarged.
    zoom = paper.width / PAPERS["a4"].width if options.paper == "a3" and layout != "booklet" else 1
    format = _format(layout, Paper(paper.name, paper.width / zoom, paper.height / zoom), rules.file.columns)
    laid = lay_out(editions, format)
    if layout == "booklet":
        laid = _folded(laid, editions, format, options)
    elif layout != "large" and not rules.file.size:
        laid = _tightened(laid, editions, format)
    laid = laid if zoom == 1 else _enlarged(laid, paper, zoom)
    return RulePages(laid.pages, laid.bookmarks, plain(editions[0].content.title), writers[0].words.lang)


def _layout(file: RulesFile, options: PrintOptions) -> RulesLayout:
    if options.second_lang and options.rules_layout not in (None, "side-by-side"):
        cause = f"a second language needs the layout `side-by-side`, not `{options.rules_layout}`"
        raise InputError(cause, "Leave out one of the two options.")
    return options.rules_layout or ("side-by-side" if options.second_lang else file.layout)


def _writers(rules: Rules, options: PrintOptions, layout: RulesLayout) -> list[Writer]:
    first = Writer(rules, options)
    if layout != "side-by-side":
        return [first]
    second = Writer(
        rules,
        replace(options, lang=options.second_lang or rules.file.second_lang or rules.file.lang or SOURCE),
    )
    if second.words.lang == first.words.lang:
        cause = f"both sides would be in the same language, `{first.words.lang}`"
        raise InputError(cause, "Name the other with --second-lang.")
    if not rules.file.catalogue and not any(
        writer.words.translates(rules.source.at()) for writer in (first, second)
    ):
        advice = "Give the file a `lang`, and translate it with `boardpress translate export`."
        raise InputError("these rules are in one language only", advice, rules.source.at())
    return [first, second]


def _format(layout: RulesLayout, paper: Paper, columns: int) -> Format:
    if layout == "booklet":
        return Format(paper.height / 2, paper.width, 12, 1 if paper.height < 400 else columns, folded=True)
    if layout == "large":
        return Format(paper.width, paper.height, 16, 1)
    if layout == "page" and columns == 1:
        return Format(paper.width, paper.height, 20, 1)
    return Format(paper.width, paper.height, 14, columns, 9 if layout == "side-by-side" else 7)


def _tightened(laid: Laid, editions: list[Edition], format: Format) -> Laid:
    for share in _SMALLER if len(laid.pages) > 1 and laid.last_filled < _NEARLY_EMPTY else ():
        smaller = lay_out(
            [Edition(text, replace(style, em=style.em * share)) for text, style in editions], format
        )
        if len(smaller.pages) < len(laid.pages):
            return smaller
    return laid


def _enlarged(laid: Laid, paper: Paper, zoom: float) -> Laid:
    pages = [
        Scene(paper.width, paper.height, (Group(page.nodes, fitting(page, paper.box)),))
        for page in laid.pages
    ]
    return laid._replace(pages=pages, bookmarks=[mark._replace(y=mark.y * zoom) for mark in laid.bookmarks])


def _folded(laid: Laid, editions: list[Edition], format: Format, options: PrintOptions) -> Laid:
    """The title gets a cover to itself, unless that would take another sheet."""
    sheets = -(-len(laid.pages) // _PAGES_A_SHEET)
    covered = lay_out(editions, replace(format, cover=True))
    laid = covered if len(covered.pages) <= sheets * _PAGES_A_SHEET else laid
    last = -(-len(laid.pages) // _PAGES_A_SHEET) * _PAGES_A_SHEET - 1
    marks = [mark._replace(page=min(mark.page, last - mark.page)) for mark in laid.bookmarks]
    return laid._replace(
        pages=booklet(laid.pages, options.sheet, editions[0].style.rtl, options.duplex), bookmarks=marks
    )


def _render(rules: Rules, stem: str, options: PrintOptions) -> Iterator[Document]:
    pages, bookmarks, title, lang = rule_pages(rules, options)
    yield Document(stem, pages, title, lang, bookmarks)


KIND = Kind(
    summary="A rule sheet, with diagrams drawn from the game's own components.",
    model=RulesFile,
    load=load_rules,
    render=_render,
    options=(*RULE_SHEET, DUPLEX),
    strings=own_strings,
)
