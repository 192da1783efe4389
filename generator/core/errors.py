"""Errors and warnings in the user's terms: where, why and what to do."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from generator.core.messages import has_message, message


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a user's file. Lines count from 1; in a spreadsheet a line is a row."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def below(self, lines: int) -> "Position":
        return self if self.line is None else Position(self.file, self.line + lines)


@dataclass(frozen=True, slots=True)
class Problem:
    cause: str
    advice: str = ""
    where: Position | None = None

    def about(self, subject: str) -> "Problem":
        return (
            replace(self, cause=message("core.about", subject=subject, cause=self.cause)) if subject else self
        )

    def __str__(self) -> str:
        first = f"{self.where}: {self.cause}" if self.where else self.cause
        return f"{first}\n  {self.advice}" if self.advice else first


def problem(
    key: str, where: Position | None = None, /, *, advice: str | None = None, **values: Any
) -> Problem:
    """The message `key` as the cause. Unless given, the advice is the message `key.advice`, if any."""
    if advice is None:
        advice = message(f"{key}.advice", **values) if has_message(f"{key}.advice") else ""
    return Problem(message(key, **values), advice, where)


class InputError(Exception):
    """Bad input or usage: one problem or many. The command line exits with 2."""

    def __init__(self, cause: str, advice: str = "", where: Position | None = None) -> None:
        super().__init__(cause)
        self.problems: tuple[Problem, ...] = (Problem(cause, advice, where),)

    @staticmethod
    def of(problems: Iterable[Problem]) -> "InputError":
        distinct = tuple(dict.fromkeys(problems))
        error = InputError(distinct[0].cause)
        error.problems = distinct
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def bad_input(key: str, where: Position | None = None, /, **values: Any) -> InputError:
    """An error of one `problem`."""
    return InputError.of([problem(key, where, **values)])


class SearchFailed(Exception):
    """The input is sound, but no layout that passes was found. The command line exits with 1."""

    def __init__(self, cause: str, advice: str = "", where: Position | None = None) -> None:
        super().__init__(cause)
        self.problem = Problem(cause, advice, where)

    def at(self, where: Position) -> "SearchFailed":
        return SearchFailed(self.problem.cause, self.problem.advice, self.problem.where or where)


class Problems:
    """Gathers problems, so that the user hears of all of them at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def __len__(self) -> int:
        return len(self.found)

    def add(self, key: str, where: Position | None = None, /, **values: Any) -> None:
        self.found.append(problem(key, where, **values))

    def absorb(self, error: InputError, where: Position | None = None, subject: str = "") -> None:
        """Keep an error's problems, giving them a place if they have none, and a subject."""
        for found in error.problems:
            self.found.append(replace(found.about(subject), where=found.where or where))

    @contextmanager
    def catching(self, where: Position | None = None, subject: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.absorb(error, where, subject)

    def raise_if_any(self) -> None:
        if self.found:
            raise InputError.of(self.found)


@contextmanager
def located(where: Position | None, subject: str = "") -> Iterator[None]:
    """Give a place and a subject to errors from code that knows neither."""
    problems = Problems()
    with problems.catching(where, subject):
        yield
    problems.raise_if_any()


class InputWarning(UserWarning):
    """The job can go on, but the user should know."""


_listener: ContextVar[list[Problem] | None] = ContextVar("warnings", default=None)


def warn(key: str, where: Position | None = None, /, **values: Any) -> None:
    warn_of(problem(key, where, **values))


def warn_of(found: Problem) -> None:
    heard = _listener.get()
    if heard is None:
        warnings.warn(str(found), InputWarning, stacklevel=3)
    elif found not in heard:
        heard.append(found)


@contextmanager
def collected_warnings() -> Iterator[list[Problem]]:
    """Collect this thread's warnings in a list, in place of Python's `warnings`."""
    heard: list[Problem] = []
    token = _listener.set(heard)
    try:
        yield heard
    finally:
        _listener.reset(token)
