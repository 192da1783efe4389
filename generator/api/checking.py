"""Is it playable, and is it fair?"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from generator.analysis.verdicts import Assessment, Check, Validation
from generator.api.loading import Loaded
from generator.core import limits
from generator.core.errors import bad_input, message
from generator.core.options import CheckOptions
from generator.kinds.registry import kind_named, kinds_offering
from generator.scene.document import Document, joined


def validate(definitions: Iterable[Loaded], options: CheckOptions | None = None) -> Validation:
    """Judge each definition, and each group of them. One with no rules is laid out, to see it fit."""
    assessed = _assess(definitions, options or CheckOptions())
    return Validation(tuple(chain.from_iterable(found for _, _, found in assessed)))


def validate_with_report(definitions: Iterable[Loaded], options: CheckOptions) -> tuple[Validation, Document]:
    """The verdicts, and pages that explain them."""
    assessments: list[Assessment] = []
    reports, printing = [], options.print_options
    for name, group, found in _assess(definitions, options):
        assessments += found
        if report := kind_named(name).report:
            reports.append(report([definition.content for definition in group], found, options, printing))
    if not reports:
        raise bad_input("job.no-report", kinds=kinds_offering("report"))
    return Validation(tuple(assessments)), replace(joined("report", reports), options=printing)


def _assess(
    definitions: Iterable[Loaded], options: CheckOptions
) -> Iterator[tuple[str, list[Loaded], list[Assessment]]]:
    limits.GAMES.check(options.games or 0)
    groups: dict[str, list[Loaded]] = {}
    for definition in definitions:
        groups.setdefault(definition.kind, []).append(definition)
    for name in list(groups):
        if (host := kind_named(name).judged_with) in groups:
            groups[host] += groups.pop(name)
    for name, group in groups.items():
        kind = kind_named(name)
        if kind.validate:
            yield name, group, kind.validate([definition.content for definition in group], options)
        elif kind.render or len(groups) == 1:
            yield name, group, [_laid_out(definition, options) for definition in group]


def _laid_out(definition: Loaded, options: CheckOptions) -> Assessment:
    """Text that overflows and glyphs that are missing raise here, as they do in a build."""
    from generator.api.rendering import render

    checks: tuple[Check, ...] = ()
    if kind_named(definition.kind).render:
        outputs = render([definition], options.print_options)
        pages = sum(1 for output in outputs if isinstance(output, Document) for _ in output.pages)
        checks = (Check("layout", "pass", message("job.everything-fits", pages=pages), value=pages),)
    return Assessment(definition.path.stem, definition.kind, checks)
