"""A translator's answers, checked against their sources: placeholders, icons, markup and plural forms."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from generator.core import limits
from generator.core.errors import Position, Problem, Problems, message, nearest, problem, quoted, warn
from generator.core.markup import Markup, parse
from generator.i18n.entries import BRACED, ONLY, Entry, loose_names_in, names_in
from generator.i18n.exchange.units import TERM, TEXT, Answer, Unit, form_note, text_key
from generator.i18n.glossary import TermCheck
from generator.i18n.languages import counting_forms
from generator.i18n.locales import released_keys
from generator.spec.source import in_line_order

_MOST_KEYS_SEARCHED = 5000  # for a near one: the search is slow, and is made for each row
_CLOSE_KEY = 0.85  # keys share long prefixes, so most are somewhat alike
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd\ufffe\uffff]")
_LOST_LETTERS = re.compile(r"\?{3}|[^\W\d_]\?+[^\W\d_A-Z]", re.ASCII)
# Given to every string that could want it: the sign is each language's own affair.
_OPTIONAL = frozenset(("times",))


def accepted(answers: Iterable[Answer], units: Sequence[Unit], lang: str) -> list[Unit]:
    """The units whose translation is new, changed or confirmed. Raises for all the faults at once."""
    by_key = {unit.key: unit for unit in units}
    problems, changed = Problems(), []
    for key, forms in _grouped(answers, problems).items():
        first = next(iter(forms.values()))
        unit = by_key.get(key) or by_key.get(_successor(key)) or _retired(first, by_key)
        if unit is None or (entry := _new_translation(unit, forms)) is None:
            continue
        new = replace(unit, translation=entry, stale=False)
        if not _same_source(unit, forms):
            # Its placeholders were written for the earlier wording.
            warn("exchange.other-source", first.where, name=quoted(unit.name, 60))
            new.stale = unit.group not in (TEXT, TERM)
        places = {form: answer.where for form, answer in forms.items()}
        problems.found += faults(new, entry, lang, places)
        if unit.markup:
            _warn_of_lost_names(unit, entry)
        changed.append(new)
    problems.found = in_line_order(problems.found)
    problems.raise_if_any()
    return changed


def _warn_of_lost_names(unit: Unit, entry: Entry) -> None:
    """Only the game can tell whether `{Gold Coin}` is an icon, or words that should be translated."""
    kept = loose_names_in(entry.text())
    for name in loose_names_in(unit.source.text()):
        if name not in kept:
            warn("exchange.changed-braces", entry.where, name=name)


def glossary_slips(units: Sequence[Unit]) -> Iterator[Problem]:
    terms = {unit.name: unit.translated(ONLY) for unit in units if unit.group == TERM}
    check = TermCheck(terms)
    for unit in units:
        if unit.translation and unit.group != TERM and any(terms.values()):
            for term in check.slips(unit.source.text(), "\n".join(unit.translation.forms.values())):
                yield problem(
                    "exchange.unlike-glossary",
                    unit.translation.where,
                    name=quoted(unit.name, 60),
                    translation=quoted(terms[term]),
                    term=quoted(term),
                )


def _grouped(answers: Iterable[Answer], problems: Problems) -> dict[str, dict[str, Answer]]:
    grouped: dict[str, dict[str, Answer]] = {}
    for answer in answers:
        forms = grouped.setdefault(answer.key, {})
        first = forms.setdefault(answer.form, answer)
        if first.text.strip() != answer.text.strip():
            problems.add(
                "exchange.two-translations", answer.where, name=quoted(answer.key, 60), line=first.where.line
            )
        if ONLY in forms and len(forms) > 1:
            problems.add("exchange.mixed-forms", answer.where, name=quoted(answer.key, 60))
            del forms[answer.form]
    return grouped


def _successor(key: str) -> str:
    """A file that was exported by an earlier release may have a string under its earlier key."""
    domain, _, name = key.partition(":")
    return f"{domain}:{released_keys(domain).get(name, name)}" if domain.isalpha() else key


def _retired(answer: Answer, by_key: dict[str, Unit]) -> Unit | None:
    """A user's text that was edited while its translator worked is kept, to be offered as stale."""
    source = answer.source.strip()
    if answer.key == text_key(source):
        warn("exchange.retired", answer.where, text=quoted(source))
        return Unit(TEXT, source, Entry({ONLY: source}), markup=False)
    advice = message("exchange.export-again")
    searchable = not answer.key.startswith(TEXT) and len(by_key) < _MOST_KEYS_SEARCHED
    if searchable and (close := nearest(answer.key, by_key, cutoff=_CLOSE_KEY)):
        advice = message("core.did-you-mean", name=close)
    warn("exchange.unknown-key", answer.where, name=quoted(answer.key, 60), advice=advice)
    return None


def _new_translation(unit: Unit, answers: dict[str, Answer]) -> Entry | None:
    """An empty cell keeps earlier work. A stale row counts once it is changed, or its mark is cleared."""
    source = unit.source.text()
    spaced = source != source.strip()  # a separator, whose spaces are the translator's to choose
    forms = {
        form: answer.text.rstrip("\n") if spaced else answer.text.strip() for form, answer in answers.items()
    }
    earlier = unit.translation
    same = earlier is not None and all(earlier.text(form) == text for form, text in forms.items())
    if same and (not unit.stale or any(answer.flagged for answer in answers.values())):
        return None
    if earlier and earlier.plural and ONLY not in forms:
        forms = {**earlier.forms, **forms}
    return Entry(forms, where=next(iter(answers.values())).where)


def _same_source(unit: Unit, answers: dict[str, Answer]) -> bool:
    known = {tuple(text.split()) for text in ("", *unit.source.forms.values())}
    return all(tuple(answer.source.split()) in known for answer in answers.values())


def faults(
    unit: Unit, entry: Entry, lang: str, places: Mapping[str, Position] | None = None
) -> Iterator[Problem]:
    places = places or {}
    first = next(iter(places.values()), entry.where)
    subject = quoted(unit.name, 60)
    for found in _form_faults(unit, entry, lang):
        yield replace(found, where=first).about(subject)
    for form, text in entry.forms.items():
        for found in _text_faults(unit, form, text, lang):
            yield replace(found, where=places.get(form, first)).about(subject)


def _form_faults(unit: Unit, entry: Entry, lang: str) -> Iterator[Problem]:
    needed = counting_forms(lang)
    if not entry.plural:
        if unit.source.plural and len(needed) > 1:
            yield problem("exchange.needs-forms", forms=", ".join(needed))
    elif not unit.source.plural and "n" not in unit.names:
        yield problem("exchange.needs-no-forms")
    else:
        for form in needed:
            if form not in entry.forms:
                yield problem("exchange.missing-form", form=form, numbers=form_note(lang, form))


def _text_faults(unit: Unit, form: str, text: str, lang: str) -> Iterator[Problem]:
    source = unit.source.text(form)
    if len(text) > limits.TEXT_LENGTH.most:
        yield from limits.TEXT_LENGTH.refusal().problems
        return
    if found := _CONTROL.search(text):
        yield problem("exchange.control-character", code=ord(found[0]))
    if (lost := _LOST_LETTERS.search(text)) and not _LOST_LETTERS.search(source):
        yield problem("exchange.lost-letters", text=quoted(lost[0]))
    if unit.markup:
        yield from _name_faults(unit, form, text, lang)
        yield from _markup_faults(source, text)


def _name_faults(unit: Unit, form: str, text: str, lang: str) -> Iterator[Problem]:
    used = names_in(text)
    wanted = [name for name in names_in(unit.source.text(form)) if name not in _OPTIONAL]
    # Where a form stands for one number alone, as `a square` does, it need not print it.
    alone = form != ONLY and len([n for n in counting_forms(lang).get(form, ()) if n]) < 2
    if "n" in names_in(unit.source.text()):
        wanted = [name for name in wanted if name != "n"]
        if not alone:
            wanted.append("n")
    missing = [name for name in dict.fromkeys(wanted) if name not in used]
    for name in dict.fromkeys(used):
        if name not in unit.names and not (name == "n" and unit.source.plural):
            meant = nearest(name, missing) or (missing[0] if len(missing) == 1 else None)
            advice = message("exchange.write-name", name=meant) if meant else message("core.remove-it")
            missing = [other for other in missing if other != meant]
            yield problem("exchange.unknown-name", name=name, advice=advice)
    for name in missing:
        yield problem("exchange.missing-name", name=name)


def _markup_faults(source: str, text: str) -> Iterator[Problem]:
    if _stray_braces(text) > _stray_braces(source):
        yield problem("exchange.stray-brace")
    if _stray_stars(text) > _stray_stars(source):
        yield problem("exchange.stray-stars")


def _stray_braces(text: str) -> int:
    rest = BRACED.sub("", text)
    return rest.count("{") + rest.count("}")


def _stray_stars(text: str) -> int:
    return sum(span.text.count("*") for span in parse(Markup(BRACED.sub("x", text))))
