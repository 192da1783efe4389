"""A translator's answers, checked against the units that they answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.core.errors import Position, Problem, Problems, message, nearest, problem, quoted, warn
from generator.i18n.entries import ONLY, Entry
from generator.i18n.exchange.faults import faults
from generator.i18n.exchange.units import TERM, TEXT, Answer, Unit, text_key
from generator.i18n.glossary import TermCheck
from generator.spec.source import in_line_order

_MOST_KEYS_SEARCHED = 5000  # for a near one: the search is slow, and is made for each row
_CLOSE_KEY = 0.85  # keys share long prefixes, so most are somewhat alike


def accepted(answers: Iterable[Answer], units: Sequence[Unit], lang: str) -> list[Unit]:
    """The units whose translation is new, changed or confirmed. Raises for all the faults at once."""
    by_key = {unit.key: unit for unit in units}
    problems, changed = Problems(), []
    for key, forms in _grouped(answers, problems).items():
        first = next(iter(forms.values()))
        unit = by_key.get(key) or _retired(first, by_key)
        if unit is None or (new := _answered(unit, forms)) is None:
            continue
        if new.translation and not _same_source(unit, forms):
            # Its placeholders were written for the earlier wording.
            warn("exchange.other-source", first.where, name=quoted(unit.name, 60))
            new.stale = unit.group not in (TEXT, TERM)
        places = {form: answer.where for form, answer in forms.items()}
        if new.translation:
            problems.found += faults(new, new.translation, lang, places)
        changed.append(new)
    problems.found = in_line_order(problems.found)
    problems.raise_if_any()
    return changed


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


def _answered(unit: Unit, answers: dict[str, Answer]) -> Unit | None:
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
    where: Position = next(iter(answers.values())).where
    return replace(unit, translation=Entry(forms, where=where), stale=False)


def _same_source(unit: Unit, answers: dict[str, Answer]) -> bool:
    known = {tuple(text.split()) for text in ("", *unit.source.forms.values())}
    return all(tuple(answer.source.split()) in known for answer in answers.values())
