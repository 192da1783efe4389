"""How a pupil's pages are set: in which languages, and how large."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from generator.core.markup import Markup, escape, join
from generator.core.options import PrintOptions
from generator.core.units import PT
from generator.draw.context import Context
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.sheet_options import LARGE
from generator.i18n.catalogue import Value

_BETWEEN_LANGUAGES = " / "
_OPEN, _CLOSE = "\u2068\u2069"  # an isolate
_ROUNDING = 0.05  # pt: so that a size is still at its limit when a PDF has rounded it
# For large print: each pale colour of a line or a word, and the one that takes its place.
_DARKER = {"muted": "ink", "grid": "ink", "rule": "muted", "faint": "rule", "tint-line": "muted"}


class Sizes(NamedTuple):
    """The least that a child's page may have, in mm."""

    rules: float
    label: float  # any other text, but for the credit
    row: float  # to write in
    weight: float  # times the usual width of a line


USUAL = Sizes(rules=(9 + _ROUNDING) * PT, label=(7 + _ROUNDING) * PT, row=8.0, weight=1.0)
LARGE_PRINT = Sizes(rules=(14 + _ROUNDING) * PT, label=(14 + _ROUNDING) * PT, row=12.0, weight=2.0)


@dataclass(frozen=True)
class Edition:
    contexts: tuple[Context, ...]  # one for each language
    large: bool

    @property
    def context(self) -> Context:
        """That of the first language."""
        return self.contexts[0]

    @property
    def sizes(self) -> Sizes:
        return LARGE_PRINT if self.large else USUAL

    def words(self, key: str, /, separator: str = _BETWEEN_LANGUAGES, **values: Value) -> Markup:
        """The string in each language; once, if they have the same word."""
        return side_by_side([context.words(key, **values) for context in self.contexts], separator)


def side_by_side(texts: Sequence[str], separator: str = _BETWEEN_LANGUAGES) -> Markup:
    """Each keeps its own direction. Equal texts are given once."""
    distinct = dict.fromkeys(map(escape, texts))
    if len(distinct) == 1:
        return next(iter(distinct))
    return join(*(Markup(f"{_OPEN}{text}{_CLOSE}") for text in distinct), separator=separator)


def each_language(text: str) -> list[str]:
    """Plain text that was put `side_by_side`, apart again."""
    texts = text.split(_CLOSE + _BETWEEN_LANGUAGES + _OPEN)
    return [texts[0].removeprefix(_OPEN), texts[1].removesuffix(_CLOSE)] if len(texts) == 2 else [text]


class Editions:
    """Keep one for a whole job, so that its pages share their icons and their shaped words."""

    def __init__(self, options: PrintOptions) -> None:
        self.options = options
        self.context = cache(lambda lang: empire_context(replace(options, lang=lang)))
        self._suited = cache(self._suit)

    def asking(self, options: PrintOptions) -> "Editions":
        """The same words and icons, for another paper, size of square or length of game."""
        other = Editions(options)
        other.context = self.context
        return other

    def of(self, handout: Handout) -> Edition:
        options = self.options
        large = handout.large or options.value(LARGE)
        langs: tuple[str | None, ...] = handout.langs or (options.lang, *filter(None, [options.second_lang]))
        contexts = {context.words.lang: context for context in map(self.context, langs)}
        return Edition(tuple(self._suited(context, large) for context in contexts.values()), large)

    def _suit(self, context: Context, large: bool) -> Context:
        suited = copy(context)
        suited.options = replace(self.options, lang=context.options.lang)
        if large:
            suited.palette = context.palette | {name: context.palette[by] for name, by in _DARKER.items()}
        return suited
