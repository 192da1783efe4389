"""What can be wrong with a translation: its placeholders, icons, markup and plural forms."""

import re
from collections.abc import Iterator, Mapping

from generator.core import limits
from generator.core.errors import Position, Problem
from generator.core.markup import Markup, parse
from generator.core.suggest import nearest, quoted
from generator.i18n.entries import BRACED, ONLY, Entry, names_in
from generator.i18n.exchange.units import Unit, form_note
from generator.i18n.numbers import counting_forms

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd\ufffe\uffff]")
_LOST_LETTERS = re.compile(r"\?{3}|[^\W\d_]\?+[^\W\d_A-Z]", re.ASCII)
# Given to every string that could want it: the sign is each language's own affair.
_OPTIONAL = frozenset(("times",))


def faults(
    unit: Unit, entry: Entry, lang: str, places: Mapping[str, Position] | None = None
) -> Iterator[Problem]:
    places = places or {}
    first = next(iter(places.values()), entry.where)
    for cause, advice in _form_faults(unit, entry, lang):
        yield Problem(f"{_subject(unit)}: {cause}", advice, first)
    for form, text in entry.forms.items():
        for cause, advice in _text_faults(unit, form, text, lang):
            yield Problem(f"{_subject(unit)}: {cause}", advice, places.get(form, first))


def _subject(unit: Unit) -> str:
    return quoted(unit.name, 60)


def _form_faults(unit: Unit, entry: Entry, lang: str) -> Iterator[tuple[str, str]]:
    needed = counting_forms(lang)
    if not entry.plural:
        if unit.source.plural and len(needed) > 1:
            yield "it needs plural forms", f"Give one for each of: {', '.join(needed)}."
    elif not unit.source.plural and "n" not in unit.names:
        yield "it counts nothing, so it has no plural forms", "Give it one translation."
    else:
        for form in needed:
            if form not in entry.forms:
                yield f"the plural form `{form}` is missing", f"Fill it in. {form_note(lang, form)}"


def _text_faults(unit: Unit, form: str, text: str, lang: str) -> Iterator[tuple[str, str]]:
    source = unit.source.text(form)
    if len(text) > limits.TEXT_LENGTH.most:
        yield f"over the limit of {limits.TEXT_LENGTH.most:,} characters", limits.TEXT_LENGTH.advice
        return
    if found := _CONTROL.search(text):
        yield f"it holds U+{ord(found[0]):04X}, which is no letter", "Type the text again, and save as UTF-8."
    if (lost := _LOST_LETTERS.search(text)) and not _LOST_LETTERS.search(source):
        advice = "Type them again, and save as .xlsx or as “CSV UTF-8”."
        yield f"letters seem to have become question marks in saving: {quoted(lost[0])}", advice
    if unit.markup:
        yield from _name_faults(unit, form, text, lang)
        yield from _markup_faults(source, text)


def _name_faults(unit: Unit, form: str, text: str, lang: str) -> Iterator[tuple[str, str]]:
    used = names_in(text)
    wanted = [name for name in names_in(unit.source.text(form)) if name not in _OPTIONAL]
    # Where a form stands for one number alone, as `a square` does, it need not print it.
    alone = form != ONLY and len([n for n in counting_forms(lang).get(form, ()) if n]) < 2
    if "n" in names_in(unit.source.text()):
        wanted = [name for name in wanted if name != "n"] + ["n"] * (not alone)
    missing = [name for name in dict.fromkeys(wanted) if name not in used]
    for name in dict.fromkeys(used):
        if name not in unit.names and not (name == "n" and unit.source.plural):
            meant = nearest(name, missing) or (missing[0] if len(missing) == 1 else None)
            advice = f"Write `{{{meant}}}`: names in braces are not translated." if meant else "Remove it."
            missing = [other for other in missing if other != meant]
            yield f"`{{{name}}}` is no placeholder or icon of the source", advice
    for name in missing:
        yield f"the placeholder or icon `{{{name}}}` is missing", "Put it where it belongs in your sentence."


def _markup_faults(source: str, text: str) -> Iterator[tuple[str, str]]:
    if _stray_braces(text) > _stray_braces(source):
        yield (
            "a brace belongs to no placeholder",
            "Write a placeholder with no spaces, or `\\{` to print a brace.",
        )
    if _stray_stars(text) > _stray_stars(source):
        yield (
            "a pair of stars is not closed",
            "Write **bold** with no space inside the stars, or `\\*` to print one.",
        )


def _stray_braces(text: str) -> int:
    rest = BRACED.sub("", text)
    return rest.count("{") + rest.count("}")


def _stray_stars(text: str) -> int:
    return sum(span.text.count("*") for span in parse(Markup(BRACED.sub("x", text))))
