"""A translator's answers, checked against the units that they answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.core.errors import Position, Problem, Problems, warn
from generator.core.suggest import nearest, quoted
from generator.i18n.entries import ONLY, Entry
from generator.i18n.exchange.faults import faults
from generator.i18n.exchange.units import TERM, TEXT, Answer, Unit, text_key
from generator.i18n.glossary import TermCheck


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
            advice = "Export again, and check the rows marked stale."
            warn(f"the source of {quoted(unit.name, 60)} is not the one in this row", advice, first.where)
            new.stale = unit.group not in (TEXT, TERM)
        places = {form: answer.where for form, answer in forms.items()}
        problems.found += faults(new, new.translation, lang, places) if new.translation else []
        changed.append(new)
    problems.found.sort(key=lambda problem: (problem.where and problem.where.line) or 0)
    problems.raise_if_any()
    return changed


def glossary_slips(units: Sequence[Unit]) -> Iterator[Problem]:
    terms = {unit.name: unit.translated(ONLY) for unit in units if unit.group == TERM}
    check = TermCheck(terms)
    for unit in units:
        if unit.translation and unit.group != TERM and any(terms.values()):
            for term in check.slips(unit.source.text(), "\n".join(unit.translation.forms.values())):
                cause = f"{quoted(unit.name, 60)}: the glossary has {quoted(terms[term])} for {quoted(term)}"
                advice = "Use that term, or add your form of it to the glossary after a `/`."
                yield Problem(cause, advice, unit.translation.where)


def _grouped(answers: Iterable[Answer], problems: Problems) -> dict[str, dict[str, Answer]]:
    grouped: dict[str, dict[str, Answer]] = {}
    for answer in answers:
        forms = grouped.setdefault(answer.key, {})
        first = forms.setdefault(answer.form, answer)
        if first.text.strip() != answer.text.strip():
            cause = f"{quoted(answer.key, 60)} has another translation on line {first.where.line}"
            problems.add(cause, "Keep one.", answer.where)
        if ONLY in forms and len(forms) > 1:
            cause = f"{quoted(answer.key, 60)} is here both with and without plural forms"
            problems.add(cause, "Keep one or the other.", answer.where)
            del forms[answer.form]
    return grouped


def _retired(answer: Answer, by_key: dict[str, Unit]) -> Unit | None:
    """A user's text that was edited while its translator worked is kept, to be offered as stale."""
    source = answer.source.strip()
    if answer.key == text_key(source):
        advice = "Its translation is kept. Export again to match it with the new wording."
        warn(f"{quoted(source)} is no longer in the game", advice, answer.where)
        return Unit(TEXT, source, Entry({ONLY: source}), markup=False)
    close = (
        not answer.key.startswith(TEXT) and len(by_key) < 5000 and nearest(answer.key, by_key, cutoff=0.85)
    )
    advice = f"Did you mean `{close}`?" if close else "Export again, if the game has changed."
    warn(f"the game has no string {quoted(answer.key, 60)}, so this row is left out", advice, answer.where)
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
