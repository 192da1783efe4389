"""A cache for inner loops: a hit costs one dictionary look-up."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` makes the value when first asked. When full it forgets everything."""

    def __init__(self, make: Callable[[K], V], most: int = 8192) -> None:
        self._make, self._most = make, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._make(key)
        return value
