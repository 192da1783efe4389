"""What a translator is given, and what comes back."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from generator.core.errors import Position, message
from generator.core.markup import Markup
from generator.i18n import locales
from generator.i18n.entries import ONLY, Entry, has_words, names_in
from generator.i18n.glossary import Glossary
from generator.i18n.languages import SOURCE, counting_forms
from generator.i18n.locales import OwnTexts

TEXT = "text"  # the group of a user's own texts
TERM = "term"  # the group of a glossary's terms
_EXAMPLES = 5
_MOST_COMPARISONS = 200_000  # past it, a changed text counts as missing: the search is quadratic


def text_key(source: str) -> str:
    return f"{TEXT}:{hashlib.sha256(source.encode()).hexdigest()[:10]}"


@dataclass
class Unit:
    """One string. Its group is a bundled domain, TEXT or TERM."""

    group: str
    name: str
    source: Entry
    translation: Entry | None = None
    stale: bool = False
    markup: bool = True
    places: list[Position] = field(default_factory=list)  # of a user's own text
    where: str = ""
    room: str = ""
    examples: dict[str, str] = field(default_factory=dict)  # a value of each placeholder

    @property
    def key(self) -> str:
        return text_key(self.name) if self.group == TEXT else f"{self.group}:{self.name}"

    @property
    def status(self) -> str:
        if self.translation is None:
            return "optional" if self.group == TERM else "missing"
        return "stale" if self.stale else "done"

    @property
    def names(self) -> list[str]:
        texts = self.source.forms.values() if self.markup else ()
        return list(dict.fromkeys(name for text in texts for name in names_in(text)))

    @property
    def placeholders(self) -> str:
        return ", ".join(
            f"{{{name}}} = {self.examples[name]}" if name in self.examples else f"{{{name}}}"
            for name in self.names
        )

    def forms(self, lang: str) -> list[str]:
        """The forms to ask for."""
        if self.source.plural or (self.translation and self.translation.plural):
            return list(counting_forms(lang))
        return [ONLY]

    def translated(self, form: str) -> str:
        return self.translation.text(form) if self.translation else ""


def form_note(lang: str, form: str) -> str:
    numbers = sorted(counting_forms(lang)[form], key=lambda n: (n == 0, n))
    examples = ", ".join(map(str, numbers[:_EXAMPLES]))
    return message("exchange.for-many" if len(numbers) > _EXAMPLES else "exchange.for", numbers=examples)


class TranslationRequest(NamedTuple):
    game: str
    lang: str
    units: list[Unit]


class Answer(NamedTuple):
    """One form of one string, as it came back."""

    key: str
    form: str
    source: str
    text: str
    flagged: bool  # still marked as stale
    where: Position


class Reply(NamedTuple):
    game: str
    lang: str
    answers: list[Answer]


def domain_units(domain: str, lang: str, folder: Path | None) -> list[Unit]:
    strings = locales.read_strings(domain, lang, folder)
    return [
        Unit(domain, key, source, strings.entries.get(key), strings.is_stale(key, source))
        for key, source in locales.read_strings(domain, SOURCE).entries.items()
    ]


def term_units(glossary: Glossary, lang: str, users: dict[str, str]) -> list[Unit]:
    known = {term: Entry({ONLY: text}) for term, text in (glossary.in_language(lang) | users).items()}
    return [
        Unit(TERM, term, source, known.get(term), markup=False, where="glossary")
        for term, source in glossary.terms.items()
    ]


def text_units(texts: Iterable[tuple[str, Position]], own: OwnTexts) -> list[Unit]:
    """A text that stands in several places is one unit."""
    units: dict[str, Unit] = {}
    for text, where in texts:
        if has_words(text):
            name = str(text.strip())
            unit = units.setdefault(name, Unit(TEXT, name, Entry({ONLY: name}), markup=False))
            unit.markup |= isinstance(text, Markup)
            unit.places.append(where)
    for unit in units.values():
        found = [own.find(unit.name, file) for file in dict.fromkeys(place.file for place in unit.places)]
        # The same words in another game may mean something else, so they are offered for checking.
        unit.translation = next(filter(None, found), None) or own.anywhere(unit.name)
        unit.stale = unit.translation is not None and not all(found)
    _offer_earlier_work(units, own)
    return list(units.values())


def _offer_earlier_work(units: dict[str, Unit], own: OwnTexts) -> None:
    """A text that was edited gets the translation of its earlier wording, marked stale."""
    missing = [unit for unit in units.values() if unit.translation is None]
    files = dict.fromkeys(unit.places[0].file for unit in missing)
    covering = {found.path: found.texts for file in files for found in own.covering(file)}
    left = {text: entry for texts in covering.values() for text, entry in texts.items() if text not in units}
    if len(missing) * len(left) > _MOST_COMPARISONS:
        return
    for unit in missing:
        if earlier := get_close_matches(unit.name, list(left)[::-1], n=1):
            unit.translation, unit.stale = left[earlier[0]], True
