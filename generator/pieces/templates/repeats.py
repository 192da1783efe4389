"""An icon repeated by a number: as a part of its own, and as `{coin*3}` inside a text."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from generator.core import limits
from generator.core.errors import bad_input, quoted
from generator.core.geometry import Box
from generator.core.markup import ICON_NAME

REPEATED = rf"(?![^{{}}*]{{0,200}}\$)(?:{ICON_NAME}|[^\W\d][\w -]{{0,63}})"  # a word, a file or a few words
_IN_TEXT = rf"\\[\\{{]|\{{({REPEATED})\*(\d+)\}}"
_WHOLE = r"\s*(\d+)(?:[.,]0{1,2})?\s*"
_MOST_DIGITS = 9
_SLACK = 1e-6  # mm


def times(text: str) -> int:
    """The number in a cell."""
    found = re.fullmatch(_WHOLE, text)
    if not found:
        raise bad_input("templates.not-times", text=quoted(text))
    limits.REPEATS.check(int(found[1]) if len(found[1]) <= _MOST_DIGITS else math.inf)
    return int(found[1])


def written_out(text: str, is_icon: Callable[[str], bool] = bool) -> str:
    """With `{coin}{coin}` for `{coin*2}`. Those are then translated, broken and shrunk as any icons are."""

    def icons(found: re.Match[str]) -> str:
        return f"{{{found[1]}}}" * times(found[2]) if found[1] and is_icon(found[1]) else found[0]

    return re.sub(_IN_TEXT, icons, text) if "*" in text else text


class Repeat(NamedTuple):
    """Equal icons in rows. Lengths are in mm, and `size` is an icon's height."""

    times: int
    aspect: float  # an icon's width over its height
    size: float
    least_size: float
    gap: float  # at full size: it shrinks with the icons

    @property
    def width(self) -> float:
        """Of one row of them all, at full size."""
        return self._length(self.times, self.aspect) * self.size

    def height_in(self, width: float, most: float) -> float:
        rows, size = self._best(width, most)
        return self._length(rows, 1) * size

    def boxes(self, room: Box, across: float, down: float) -> list[Box]:
        """`across` and `down` are the shares of spare room that come before them."""
        rows, size = self._best(room.width, room.height)
        if size < self.least_size - _SLACK:
            most = next(n for n in range(self.times, -1, -1) if self._has_room_for(n, room))
            raise bad_input("templates.too-many-icons", n=self.times, room=most, mm=self.least_size)
        gap = self.gap * size / self.size
        boxes: list[Box] = []
        top = room.y + (room.height - self._length(rows, 1) * size) * down
        for row in range(rows):
            # Rows are as even as they can be, the longer first: five are three over two.
            count = math.ceil((self.times - len(boxes)) / (rows - row))
            left = room.x + (room.width - self._length(count, self.aspect) * size) * across
            y, width = top + row * (size + gap), size * self.aspect
            boxes += [Box(left + n * (width + gap), y, width, size) for n in range(count)]
        return boxes

    def _best(self, width: float, height: float) -> tuple[int, float]:
        """The fewest rows in which the icons are largest, and their size."""

        def size_in(rows: int) -> float:
            across = width / self._length(math.ceil(self.times / rows), self.aspect)
            return min(self.size, across, height / self._length(rows, 1))

        rows = max(range(1, self.times + 1), key=lambda rows: round(size_in(rows) / _SLACK))
        return rows, size_in(rows)

    def _has_room_for(self, count: int, room: Box) -> bool:
        fewer = self._replace(times=count)
        return not count or fewer._best(room.width, room.height)[1] >= self.least_size - _SLACK

    def _length(self, count: int, side: float) -> float:
        """Of so many in a line, in icon heights."""
        return count * side + (count - 1) * self.gap / self.size
