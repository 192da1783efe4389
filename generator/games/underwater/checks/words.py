"""Checks are worded from the game's catalogue, since a report prints them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.analysis.verdicts import Check
from generator.core.markup import plain
from generator.core.options import CheckOptions
from generator.games.underwater.model.wording import bundled_name
from generator.i18n.catalogue import Value, open_catalogue

MOST_NAMED = 6  # sites in one sentence, or rings on one picture


class CheckWords:
    """Plain sentences in the language asked for; in English where it lacks them."""

    def __init__(self, options: CheckOptions) -> None:
        self.words = open_catalogue("underwater", replace(options.print_options, fallback=True))

    def __call__(self, key: str, /, **values: Value) -> str:
        return plain(self.words(f"check.{key}", **values))

    def term(self, key: str) -> str:
        return plain(self.words(key))

    def name(self, name: str) -> str:
        return plain(bundled_name(name, self.words) or name)

    def listed(self, items: Iterable[Value]) -> str:
        return plain(self.words.listed(items))

    def sites(self, names: Iterable[str]) -> str:
        return self.listed(self.words.quoted(name) for name in names)

    def points(self, value: float) -> str:
        return self.words.number(value, 1)

    def percent(self, share: float) -> str:
        return self.words.percent(share, 1)


def judged(
    id: str, faults: Sequence[str], otherwise: str, notes: Sequence[str] = (), **figures: Any
) -> Check:
    """A check that fails on any fault. Notes are message either way."""
    message = " ".join([*(faults or [otherwise]), *notes])
    return Check(id, "fail" if faults else "pass", message, **figures)


def within(id: str, value: float, limit: float, message: str) -> Check:
    return Check(id, "pass" if value <= limit else "fail", message, value=value, limit=limit)


def signed(number: float, shown: str) -> str:
    return f"+{shown}" if number > 0 else shown


def spread(values: Sequence[float]) -> float:
    """The best less the worst, as a share of the mean; or of one point, for things worth next to nothing."""
    return round((max(values) - min(values)) / max(abs(sum(values) / len(values)), 1), 9)
