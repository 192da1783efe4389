"""How long work reports to whoever waits for it."""

from collections.abc import Callable

# Called with (done, total), often, on the caller's own thread. To cancel the work, raise from it.
Progress = Callable[[float, float], None]


def no_progress(done: float, total: float) -> None:
    """For callers who do not watch."""
