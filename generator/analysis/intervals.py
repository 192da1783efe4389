"""Estimates with their error, and their verdicts against a limit."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, takewhile
from math import comb, hypot, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.analysis.verdicts import Verdict

if TYPE_CHECKING:
    from numpy.typing import NDArray

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        return max(self.value - self.low, self.high - self.value)

    @property
    def size(self) -> "Estimate":
        """How far from zero, either way."""
        return Estimate(abs(self.value), max(self.low, -self.high, 0.0), max(self.high, -self.low))

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by)

    def at_most(self, limit: float) -> Verdict:
        if self.high <= limit:
            return "pass"
        return "fail" if self.low > limit else "inconclusive"

    def at_least(self, limit: float) -> Verdict:
        if self.low >= limit:
            return "pass"
        return "fail" if self.high < limit else "inconclusive"


def z_for(claims: int = 1) -> float:
    """How many standard errors let this many intervals all hold at once, with CONFIDENCE (Bonferroni)."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * claims))


def mean_of(values: "NDArray[Any]", z: float, most: float = 1.0) -> Estimate:
    """The mean of values from 0 to `most`.

    This is Wilson's interval with the sample's own variance, so a few equal values are no proof.
    """
    n, mean = len(values), float(values.mean())
    centre = (n * mean + z * z * most / 2) / (n + z * z)
    reach = z * sqrt(n * float(values.var()) + (z * most / 2) ** 2) / (n + z * z)
    return Estimate(mean, min(mean, max(0.0, centre - reach)), max(mean, min(most, centre + reach)))


def most_exceptions(trials: int, share: float) -> int | None:
    """How many of the trials may be exceptions, for their true share to be within `share` with CONFIDENCE.

    None if the trials are too few to show that. The test is the exact binomial one.
    """
    chances = (comb(trials, n) * share**n * (1 - share) ** (trials - n) for n in range(trials + 1))
    unlikely = sum(1 for _ in takewhile(lambda total: total <= 1 - CONFIDENCE, accumulate(chances)))
    return unlikely - 1 if unlikely else None


def average(estimates: Iterable[Estimate]) -> Estimate:
    """Of independent estimates."""
    parts = list(estimates)
    value = sum(part.value for part in parts) / len(parts)
    below = hypot(*(part.value - part.low for part in parts)) / len(parts)
    above = hypot(*(part.high - part.value for part in parts)) / len(parts)
    return Estimate(value, value - below, value + above)


def highest(estimates: Iterable[Estimate]) -> Estimate:
    return Estimate(*map(max, zip(*estimates, strict=True)))


class Judgement(NamedTuple):
    """One figure against one limit, under the worst of several styles of play."""

    by_style: Mapping[str, Estimate]
    limit: float
    is_ceiling: bool

    @property
    def figure(self) -> Estimate:
        worst = max if self.is_ceiling else min
        return Estimate(*map(worst, zip(*self.by_style.values(), strict=True)))

    @property
    def style(self) -> str:
        worst = self.figure.value
        return next(name for name, figure in self.by_style.items() if figure.value == worst)

    @property
    def verdict(self) -> Verdict:
        return self._verdict(self.figure)

    def unclear_styles(self) -> list[str]:
        """Those in which more games could change the verdict."""
        if self.verdict != "inconclusive":
            return []
        return [name for name, figure in self.by_style.items() if self._verdict(figure) == "inconclusive"]

    def _verdict(self, figure: Estimate) -> Verdict:
        return figure.at_most(self.limit) if self.is_ceiling else figure.at_least(self.limit)
