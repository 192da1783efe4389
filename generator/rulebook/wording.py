"""A rule sheet put into one language."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.analysis.verdicts import Verdict
from generator.core.errors import Problems, located, warn
from generator.core.markup import Markup
from generator.core.options import PrintOptions
from generator.draw.blocks import Beside
from generator.draw.column import Block
from generator.draw.context import Context
from generator.draw.figures import Figure, Figures
from generator.draw.prose import Heading, Item, Items, Note, Paragraph
from generator.draw.table import Table
from generator.i18n.catalogue import Value
from generator.i18n.entries import has_words
from generator.i18n.languages import SOURCE
from generator.i18n.locales import MARGINS
from generator.kinds.kind import Diagram
from generator.rulebook import model
from generator.rulebook.loading import Rules, written_strings
from generator.rulebook.model import Wording
from generator.rulebook.pages import Edition, PlacedBlock
from generator.rulebook.title import Title
from generator.spec.source import Key, KeyPath

_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_LEAD_SCALE = 1.16  # of the body size
_MARKS: dict[str | None, Verdict] = {"right": "pass", "wrong": "fail"}


class Writer:
    def __init__(self, rules: Rules, options: PrintOptions) -> None:
        file = rules.file
        self._rules, self._at = rules, rules.source.at
        self._options = replace(options, lang=options.lang or file.lang)
        self._drawn: dict[tuple[str, str | None], Diagram] = {}
        self._context = Context(rules.theme, options, file.catalogue or MARGINS, written_in=file.lang)
        self.words = self._context.words

    def edition(self) -> Edition:
        file, words, problems = self._rules.file, self.words, Problems()
        if not file.catalogue:
            words.require(written_strings(self._rules))
            if not file.lang and words.lang != SOURCE and not words.translates(self._at()):
                warn("rules.language-assumed", self._at(), lang=words.lang)
        with problems.catching():
            title = Title(
                self._text(file.title, "title"),
                self._text(file.subtitle, "subtitle"),
                [self._text(fact, "facts", index) for index, fact in enumerate(file.facts)],
                self._figure(file.cover, "cover") if file.cover else None,
            )
            footer = self._text(file.footer, "footer") or title.text
        entries = []
        for index, written in enumerate(file.blocks):
            with problems.catching():
                entries.append(self._entry(written, ("blocks", index)))
        problems.raise_if_any()
        return Edition(self._context, title, footer, entries, self._at("title"))

    def _entry(self, written: model.Block, keys: KeyPath) -> PlacedBlock:
        if written.page_break:
            return PlacedBlock(None, self._at(*keys), written.wide)
        block = self._block(written, keys)
        if written.beside:
            block = Beside(block, self._figure(written.beside, *keys, "beside"))
        return PlacedBlock(block, self._at(*keys), written.wide)

    def _block(self, block: model.Block, keys: KeyPath) -> Block:
        def text(name: str) -> str:
            return self._text(getattr(block, name), *keys, name)

        def item(wording: Wording, icon: str | None, *place: Key) -> Item:
            return Item(self._text(wording, *keys, *place), icon, self._at(*keys, *place))

        if block.heading:
            return Heading(text("heading"), 0, block.icon)
        if block.subheading:
            return Heading(text("subheading"), 1, block.icon)
        if block.lead:
            return Paragraph(text("lead"), _LEAD_SCALE, "primary")
        if block.steps:
            return Items([item(step, None, "steps", n) for n, step in enumerate(block.steps)], block.start)
        if block.items:
            return Items([item(one.text, one.icon, "list", n) for n, one in enumerate(block.items)])
        if block.note:
            return Note(text("note"), text("title"), block.icon)
        if block.table:
            rows = [
                [self._text(cell, *keys, "table", n) for cell in row] for n, row in enumerate(block.table)
            ]
            places = [self._at(*keys, "table", n) for n in range(len(rows))]
            return Table(rows, block.widths, header=block.header, places=places)
        if block.figure:
            return Figures([self._figure(block.figure, *keys, "figure")])
        if block.figures:
            figures = [self._figure(figure, *keys, "figures", n) for n, figure in enumerate(block.figures)]
            return Figures(figures, block.across)
        return Paragraph(text("text"))

    def _figure(self, figure: model.Figure, *keys: Key) -> Figure:
        if (piece := (figure.origin, figure.show)) not in self._drawn:
            with located(self._at(*keys)):
                self._drawn[piece] = self._rules.origins[figure.origin].draw(figure.show, self._options)
        diagram = self._drawn[piece]
        caption = self._text(figure.caption, *keys, "caption", values=diagram.values)
        return Figure(diagram.scene, caption, _MARKS.get(figure.mark), figure.width)

    def _text(self, wording: Wording | None, *keys: Key, values: Mapping[str, Value] | None = None) -> str:
        if not wording:
            return ""
        values = {"times": self.words.times, **(values or {})}
        with located(self._at(*keys)):
            if isinstance(wording, dict):
                given = {name: self._value(value) for name, value in wording.items() if name != "key"}
                return self.words(wording["key"], **values | given)
            if self._rules.file.catalogue and has_words(wording):
                return self.words(wording, **values)
            text = self.words.own(Markup(wording.strip()), self._at(*keys))
        return self.words.filled(text, values)

    def _value(self, typed: str) -> Value:
        if _WHOLE_NUMBER.fullmatch(typed):
            return int(typed)
        return self.words(typed, times=self.words.times) if has_words(typed) else Markup(typed)
