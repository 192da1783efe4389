"""`kind: glossary`: a game's terms, and whether a translation keeps to them."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field

from generator.core.errors import Problems
from generator.i18n.entries import BRACED, ONLY, Entry
from generator.i18n.languages import lineage, normalise
from generator.spec.model import Definition, Text, parse_model
from generator.spec.source import Source


class GlossaryFile(Definition):
    kind: Literal["glossary"] = Field(description="What the file describes.")
    terms: dict[str, dict[str, Text] | Literal[""]] = Field(
        description="Each term, with a `note` and its translations by language. `/` adds irregular forms."
    )


class Glossary:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.terms: dict[str, Entry] = {}
        self.translations: dict[str, dict[str, str]] = {}  # by language, then by term

    def in_language(self, lang: str) -> dict[str, str]:
        return {term: text for tag in lineage(lang) for term, text in self.translations.get(tag, {}).items()}


def load_glossary(source: Source) -> Glossary:
    glossary, problems = Glossary(source.path), Problems()
    for term, given in parse_model(GlossaryFile, source).terms.items():
        texts = dict(given or {})
        glossary.terms[term] = Entry({ONLY: term}, texts.pop("note", ""), source.at("terms", term))
        for lang, text in texts.items():
            with problems.catching(source.at("terms", term, lang)):
                glossary.translations.setdefault(normalise(lang), {})[term] = text
    problems.raise_if_any()
    return glossary


class TermCheck:
    def __init__(self, terms: Mapping[str, str]) -> None:
        # The longest first, so that the `field` of `bonus field` is not judged by itself.
        ordered = sorted(terms.items(), key=lambda pair: -len(pair[0]))
        self._terms = [(term, _in_source(term), _stems(text)) for term, text in ordered if term.strip()]

    def slips(self, source: str, translation: str) -> list[str]:
        """The terms of the source that the translation has in no form."""
        left, found, slips = _folded(source), _folded(translation), []
        for term, pattern, spellings in self._terms:
            left, count = pattern.subn(" ", left)
            if count and spellings and not any(all(stem in found for stem in stems) for stems in spellings):
                slips.append(term)
        return slips


def _folded(text: str) -> str:
    """Without icons, stars, case or accents: inflection changes `ó` to `o`, and `ř` to `r`."""
    letters = unicodedata.normalize("NFD", BRACED.sub(" ", text).replace("*", "").casefold())
    return "".join(char for char in letters if unicodedata.category(char) != "Mn").replace("ł", "l")


def _in_source(term: str) -> re.Pattern[str]:
    words = r"\s+".join(map(re.escape, _folded(term).split()))
    inflected = f"{words[:-1]}(?:y|ies)" if words.endswith("y") else f"{words}(?:e?s)?"
    return re.compile(rf"(?<![\w-]){inflected}(?![\w-])")


def _stems(text: str) -> list[list[str]]:
    spellings = (_folded(spelling).split() for spelling in text.split("/"))
    return [[_stem(word) for word in words] for words in spellings if words]


def _stem(word: str) -> str:
    """Enough of a word to know it by in any case or number."""
    word = word.removeprefix("ال") if len(word) > 4 else word
    return word[: max(3, len(word) - (2 if len(word) < 8 else 3))]
