"""A rule sheet put into one language."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.core.errors import Problems, located, warn
from generator.core.markup import Markup
from generator.core.options import PrintOptions
from generator.i18n.catalogue import Value, open_catalogue
from generator.i18n.languages import SOURCE
from generator.i18n.locales import MARGINS
from generator.i18n.own import has_words
from generator.kinds.kind import Diagram
from generator.rulebook import content
from generator.rulebook.loading import Rules, written_strings
from generator.rulebook.model import Block, Figure, Wording
from generator.spec.source import Key, KeyPath

_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Writer:
    def __init__(self, rules: Rules, options: PrintOptions) -> None:
        self._rules, self._at = rules, rules.source.at
        self._options = replace(options, lang=options.lang or rules.file.lang)
        self._drawn: dict[tuple[str, str | None], Diagram] = {}
        self.words = open_catalogue(rules.file.catalogue or MARGINS, options, rules.file.lang)

    def written(self) -> content.Content:
        file, problems = self._rules.file, Problems()
        if not file.catalogue:
            self.words.require(written_strings(self._rules))
            if not file.lang and self.words.lang != SOURCE and not self.words.translates(self._at()):
                cause = f"these rules have no translation, so they are taken to be in `{self.words.lang}`"
                warn(
                    cause,
                    "Say which language they are written in, with a line such as `lang: en`.",
                    self._at(),
                )
        blocks = []
        with problems.catching():
            title = self._text(file.title, "title")
            head = (
                title,
                self._text(file.subtitle, "subtitle"),
                [self._text(fact, "facts", index) for index, fact in enumerate(file.facts)],
                self._figure(file.cover, ("cover",)) if file.cover else None,
                self._text(file.footer, "footer") or title,
            )
        for index, block in enumerate(file.blocks):
            keys = ("blocks", index)
            with problems.catching():
                beside = self._figure(block.beside, (*keys, "beside")) if block.beside else None
                blocks.append(content.Block(self._body(block, keys), self._at(*keys), block.wide, beside))
        problems.raise_if_any()
        return content.Content(*head, blocks, self._at("title"))

    def _body(self, block: Block, keys: KeyPath) -> content.Body:
        def text(name: str) -> str:
            return self._text(getattr(block, name), *keys, name)

        def items(name: str, pairs: list[tuple[Wording, str | None]]) -> list[content.Item]:
            places = [(*keys, name, index) for index in range(len(pairs))]
            return [
                content.Item(self._text(wording, *place), self._at(*place), icon)
                for (wording, icon), place in zip(pairs, places, strict=True)
            ]

        if block.heading or block.subheading:
            return content.Heading(
                text("heading") or text("subheading"), 0 if block.heading else 1, block.icon
            )
        if block.steps:
            return content.Items(items("steps", [(step, None) for step in block.steps]), block.start)
        if block.items:
            return content.Items(items("list", [(item.text, item.icon) for item in block.items]))
        if block.note:
            return content.Note(text("note"), text("title"), block.icon)
        if block.table:
            places = [(*keys, "table", index) for index in range(len(block.table))]
            rows = [
                [self._text(cell, *place) for cell in row]
                for row, place in zip(block.table, places, strict=True)
            ]
            return content.Table(rows, [self._at(*place) for place in places], block.header, block.widths)
        if block.figure:
            return content.Figures([self._figure(block.figure, (*keys, "figure"))])
        if block.figures:
            drawn = [
                self._figure(figure, (*keys, "figures", index)) for index, figure in enumerate(block.figures)
            ]
            return content.Figures(drawn, block.across)
        if block.page_break:
            return content.PageBreak()
        return content.Paragraph(text("lead") or text("text"), bool(block.lead))

    def _figure(self, figure: Figure, keys: KeyPath) -> content.Figure:
        if (piece := (figure.origin, figure.show)) not in self._drawn:
            with located(self._at(*keys)):
                self._drawn[piece] = self._rules.origins[figure.origin].draw(figure.show, self._options)
        diagram = self._drawn[piece]
        caption = self._text(figure.caption, *keys, "caption", values=diagram.values)
        return content.Figure(diagram.scene, caption, figure.mark, figure.width)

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
