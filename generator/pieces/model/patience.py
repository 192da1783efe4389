"""A fault that every row has is told of a few times, and not thousands."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from generator.core.errors import Problem, Problems

T = TypeVar("T")
_MOST_FAULTS = 20


def while_few(problems: Problems, rows: Sequence[T]) -> Iterator[T]:
    """The rows, until the caller has found many different problems in them."""
    different: set[Problem] = set()
    heard = 0
    for index, row in enumerate(rows):
        if len(problems.found) > heard:
            different.update(problems.found[heard:])
            heard = len(problems.found)
            if len(different) >= _MOST_FAULTS:
                cause = f"stopped after {len(different)} faults, at row {index:,} of {len(rows):,}"
                problems.add(cause, "Mend these, and build again to check the rest.")
                return
        yield row
