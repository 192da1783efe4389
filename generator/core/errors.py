"""Errors and warnings in the user's terms: where, why and what to do."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace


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

    def __str__(self) -> str:
        first = f"{self.where}: {self.cause}" if self.where else self.cause
        return f"{first}\n  {self.advice}" if self.advice else first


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


class Problems:
    """Gathers problems, so that the user hears of all of them at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def __len__(self) -> int:
        return len(self.found)

    def add(self, cause: str, advice: str = "", where: Position | None = None) -> None:
        self.found.append(Problem(cause, advice, where))

    def absorb(self, error: InputError, where: Position | None = None, subject: str = "") -> None:
        """Keep an error's problems, giving them a place if they have none, and a subject."""
        for problem in error.problems:
            cause = f"{subject}: {problem.cause}" if subject else problem.cause
            self.found.append(replace(problem, cause=cause, where=problem.where or where))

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


def warn(cause: str, advice: str = "", where: Position | None = None) -> None:
    problem = Problem(cause, advice, where)
    heard = _listener.get()
    if heard is None:
        warnings.warn(str(problem), InputWarning, stacklevel=2)
    elif problem not in heard:
        heard.append(problem)


@contextmanager
def collected_warnings() -> Iterator[list[Problem]]:
    """Collect this thread's warnings in a list, in place of Python's `warnings`."""
    heard: list[Problem] = []
    token = _listener.set(heard)
    try:
        yield heard
    finally:
        _listener.reset(token)
