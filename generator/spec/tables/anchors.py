"""Which cell a floating picture belongs to."""

from bisect import bisect_right


class Axis:
    """The sizes of a sheet's rows, or of its columns, in points. They count from 0."""

    def __init__(self, usual: float) -> None:
        self._usual = usual
        # For each stretch of one size: its first index, where it starts, and that size. The last has no end.
        self._firsts, self._starts, self._sizes = [0], [0.0], [usual]

    def add(self, first: int, count: int, size: float) -> None:
        """In order. What is left out has the usual size."""
        if first >= self._firsts[-1] and count > 0 and 0 <= size != self._usual:
            start = self.start_of(first)
            self._firsts += [first, first + count]
            self._starts += [start, start + count * size]
            self._sizes += [size, self._usual]

    def start_of(self, index: int) -> float:
        at = max(bisect_right(self._firsts, index) - 1, 0)
        return self._starts[at] + (index - self._firsts[at]) * self._sizes[at]

    def index_for(self, start: float, length: float) -> int:
        """Where a picture begins, unless it only overlaps that cell's far edge on its way into the next."""
        index = self._index_at(max(start, 0))
        near, far = self.start_of(index), self.start_of(index + 1)
        return self._index_at(far) if far - start < min(far - near, length) / 2 else index

    def _index_at(self, position: float) -> int:
        position += 0.01  # so that a cell's own edge is inside it, after rounding
        at = bisect_right(self._starts, position) - 1
        return self._firsts[at] + int((position - self._starts[at]) / self._sizes[at])
