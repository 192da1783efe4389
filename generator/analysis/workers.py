"""Sharing out work that releases the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from generator.core.options import Progress, no_progress

T = TypeVar("T")
R = TypeVar("R")
_QUEUED_A_THREAD = 16  # keeps every thread busy, and leaves little to drop when a job is cancelled


def thread_count(asked: int | None) -> int:
    """As asked or, by default, every core that this process may use."""
    if asked:
        return asked
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def each_in_threads(
    work: Callable[[T], R], items: Sequence[T], threads: int | None, progress: Progress = no_progress
) -> list[R]:
    """The results, in order. `progress` runs on this thread; if it raises, waiting items are dropped."""
    results: list[R] = []

    def keep(result: R) -> None:
        results.append(result)
        progress(len(results), len(items))

    count = min(thread_count(threads), len(items))
    if count <= 1:
        for item in items:
            keep(work(item))
        return results
    pool = ThreadPoolExecutor(count)
    queued: deque[Future[R]] = deque()
    try:
        for item in items:
            queued.append(pool.submit(work, item))
            if len(queued) >= _QUEUED_A_THREAD * count:
                keep(queued.popleft().result())
        while queued:
            keep(queued.popleft().result())
    finally:
        pool.shutdown(cancel_futures=True)
    return results
