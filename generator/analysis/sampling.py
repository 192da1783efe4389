"""Sequential sampling: play a little, look, and play more only where the answer is not yet clear."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from generator.analysis.intervals import z_for
from generator.analysis.workers import each_in_threads
from generator.core.options import Progress, no_progress

T = TypeVar("T")
_FIRST_LOOK = 500  # enough to tell a gross fault, in a few milliseconds
_LAST_LOOK = 256_000  # a stratum this large measures a share to a third of a point


class Sample(Generic[T]):
    """Trials in strata of equal size. A stratum is a function of (first trial, number of trials)."""

    def __init__(self, strata: Sequence[Callable[[int, int], T]], chunk: int) -> None:
        self.strata = strata
        self.chunk = chunk  # the most trials in one piece of work
        self.size = 0  # of each stratum
        self.parts: list[list[T]] = [[] for _ in strata]

    @property
    def trials(self) -> int:
        return self.size * len(self.strata)


def grow(sizes: dict[Any, int], threads: int | None, progress: Progress = no_progress) -> None:
    """Bring each Sample up to the size given for it."""
    chunks, homes = [], []
    for sample, size in sizes.items():
        for stratum, parts in zip(sample.strata, sample.parts, strict=True):
            for start in range(sample.size, size, sample.chunk):
                chunks.append(partial(stratum, start, min(sample.chunk, size - start)))
                homes.append(parts)
    for parts, part in zip(homes, each_in_threads(lambda run: run(), chunks, threads, progress), strict=True):
        parts.append(part)
    for sample, size in sizes.items():
        sample.size = max(sample.size, size)


class Schedule(NamedTuple):
    """The sizes at which a sample is looked at. They are fixed beforehand, so each look can be paid for."""

    budget: int
    looks: tuple[int, ...]

    @staticmethod
    def within(budget: int, samples: Sequence[Sample[Any]], first_look: int = _FIRST_LOOK) -> "Schedule":
        """However small the budget, the first look has one trial in every stratum."""
        strata = [len(sample.strata) for sample in samples]
        looks = [max(1, min(first_look, budget // sum(strata)))]
        while 2 * looks[-1] <= min(_LAST_LOOK, budget // min(strata)):
            looks.append(2 * looks[-1])
        return Schedule(budget, tuple(looks))

    def z(self, figures: int) -> float:
        """For intervals on this many figures that all hold, at whichever look the sampling stops."""
        return z_for(figures * len(self.looks))

    def next_sizes(self, wanted: Iterable[Sample[Any]], spent: int) -> dict[Sample[Any], int]:
        """The next look at each sample, the smallest first, as far as the budget goes."""
        sizes = {}
        for sample in sorted(dict.fromkeys(wanted), key=lambda sample: sample.size):
            size = next((look for look in self.looks if look > sample.size), sample.size)
            cost = (size - sample.size) * len(sample.strata)
            if cost and (spent + cost <= self.budget or not sample.size):
                sizes[sample] = size
                spent += cost
        return sizes


def sample_until_clear(
    samples: Sequence[Sample[Any]],
    unclear: Callable[[], Iterable[Sample[Any]]],
    schedule: Schedule,
    threads: int | None,
    progress: Progress = no_progress,
) -> None:
    """Grow the samples that `unclear` names, until it names none or the budget ends."""
    wanted: Iterable[Sample[Any]] = samples
    spent = 0
    while sizes := schedule.next_sizes(wanted, spent):
        cost = sum((size - sample.size) * len(sample.strata) for sample, size in sizes.items())
        grow(sizes, threads, stage(progress, spent, cost, schedule.budget))
        spent += cost
        wanted = unclear()


def stage(progress: Progress, before: float, length: float, whole: float) -> Progress:
    """The progress of one stretch of a longer job."""
    return lambda done, total: progress(min(whole, before + length * done / total), whole)
