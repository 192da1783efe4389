"""The parts of a page, which can take many shapes, and stacks of them."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

from generator.core.geometry import Box
from generator.scene.nodes import Scene

GAP = 2.2


class Heights(NamedTuple):
    least: float
    best: float
    most: float  # more than this is padding


TOO_NARROW = Heights(math.inf, math.inf, math.inf)


class Part(Hashable, Protocol):
    def heights(self, width: float) -> Heights: ...

    def scene(self, width: float, height: float) -> Scene: ...


Placed = tuple[tuple[Part, Box], ...]


def needed(parts: Sequence[Part], width: float) -> Heights:
    """The heights of a stack."""
    if not parts:
        return Heights(0, 0, 0)
    if len(parts) == 1:
        return parts[0].heights(width)
    least, best, most = zip(*[part.heights(width) for part in parts], strict=True)
    gaps = GAP * (len(parts) - 1)
    return Heights(sum(least) + gaps, sum(best) + gaps, sum(most) + gaps)


def stack(parts: Sequence[Part], box: Box) -> Placed:
    """Spare height first brings every part to its best, then to its most, and then pads them all."""
    if not parts:
        return ()
    least, best, most = zip(*[part.heights(box.width) for part in parts], strict=True)
    room = box.height - GAP * (len(parts) - 1)
    shares: Sequence[float] = most
    for low, high in ((least, best), (best, most)):
        if sum(low) <= room < sum(high):
            reached = (room - sum(low)) / (sum(high) - sum(low))
            shares = [a + (b - a) * reached for a, b in zip(low, high, strict=True)]
    return tuple(zip(parts, box.rows(least if room < sum(least) else shares, GAP), strict=True))
