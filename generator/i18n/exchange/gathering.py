"""The units of a game, each with the translation that it has today."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from generator.core.errors import Position
from generator.core.markup import Markup
from generator.i18n import locales
from generator.i18n.entries import ONLY, Entry, has_words
from generator.i18n.exchange.units import TERM, TEXT, Unit
from generator.i18n.glossary import Glossary
from generator.i18n.languages import SOURCE
from generator.i18n.locales import OwnTexts

_MOST_COMPARISONS = 200_000  # past it, a changed text counts as missing: the search is quadratic


def domain_units(domain: str, lang: str, folder: Path | None) -> list[Unit]:
    strings = locales.read_strings(domain, lang, folder)
    return [
        Unit(domain, key, source, strings.entries.get(key), strings.is_stale(key, source))
        for key, source in locales.read_strings(domain, SOURCE).entries.items()
    ]


def term_units(glossary: Glossary, lang: str, users: dict[str, str]) -> list[Unit]:
    known = glossary.in_language(lang) | users
    return [
        Unit(
            TERM,
            term,
            source,
            Entry({ONLY: known[term]}) if term in known else None,
            markup=False,
            where="glossary",
        )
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
    catalogues = {found.path: found for file in files for found in own.covering(file)}
    left = {
        text: entry
        for found in catalogues.values()
        for text, entry in found.texts.items()
        if text not in units
    }
    if len(missing) * len(left) > _MOST_COMPARISONS:
        return
    for unit in missing:
        if earlier := get_close_matches(unit.name, list(left)[::-1], n=1):
            unit.translation, unit.stale = left[earlier[0]], True
