"""`--strict`: whatever would be a warning stops the job, before anything is written."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from generator.core.errors import InputError, Notice, Problem, collected_warnings, problem, warn_of
from generator.scene.document import Document, Output

T = TypeVar("T")


def strictly(outputs: Iterable[Output], earlier: Iterable[Problem] = ()) -> Iterator[Output]:
    """`earlier` are the warnings that reading the files gave."""
    for output in _heeded(outputs, earlier):
        yield replace(output, pages=_heeded(output.pages)) if isinstance(output, Document) else output


def _heeded(items: Iterable[T], earlier: Iterable[Problem] = ()) -> Iterator[T]:
    """All of them, and then the warnings that making them gave, as one error."""
    doubts, making = list(earlier), iter(items)
    while True:
        try:
            with collected_warnings() as heard:
                item = next(making, None)
        except InputError as error:
            raise InputError.of([*doubts, *_doubts(heard), *error.problems]) from None
        doubts += _doubts(heard)
        if item is None:
            break
        yield item
    if doubts:
        raise InputError.of([*doubts, problem("job.strict")])


def _doubts(heard: list[Problem]) -> list[Problem]:
    """A notice is no doubt, and is passed on."""
    for found in heard:
        if isinstance(found, Notice):
            warn_of(found)
    return [found for found in heard if not isinstance(found, Notice)]
