"""The room that things take on a board. Every footprint is a stadium: a line with a radius round it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.errors import message
from generator.core.geometry import Box, Point

_MOST_FAULTS = 40  # more tell an author nothing new
_TOUCHING = -0.01  # a gap that rounding may leave between two things that only touch
CLEARANCE = 0.8  # between two things that must not touch


class Footprint(NamedTuple):
    start: Point
    end: Point
    radius: float

    @classmethod
    def disc(cls, centre: Point, radius: float) -> "Footprint":
        return cls(centre, centre, radius)

    @classmethod
    def pill(cls, centre: Point, width: float, height: float) -> "Footprint":
        (x, y), reach = centre, max(0.0, width - height) / 2
        return cls((x - reach, y), (x + reach, y), height / 2)

    @property
    def centre(self) -> Point:
        return between(self.start, self.end, 0.5)

    @property
    def box(self) -> Box:
        (ax, ay), (bx, by), radius = self
        return Box(min(ax, bx), min(ay, by), abs(ax - bx), abs(ay - by)).inset(-radius)

    def grown(self, by: float) -> "Footprint":
        return Footprint(self.start, self.end, self.radius + by)

    def nearest(self, point: Point) -> Point:
        """The point of its middle line that is closest to `point`."""
        (ax, ay), (bx, by) = self.start, self.end
        dx, dy = bx - ax, by - ay
        if not dx and not dy:
            return self.start
        share = min(1.0, max(0.0, ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy)))
        return ax + share * dx, ay + share * dy

    def gap(self, other: "Footprint") -> float:
        """From edge to edge; below zero where they overlap."""
        if self.start == self.end:
            apart = math.dist(self.start, other.nearest(self.start))
        elif _separates(self, other) and _separates(other, self):
            apart = 0.0
        else:
            ends = ((self.start, other), (self.end, other), (other.start, self), (other.end, self))
            apart = min(math.dist(end, line.nearest(end)) for end, line in ends)
        return apart - self.radius - other.radius


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Point, end: Point) -> float:
    """Degrees, clockwise from the right."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def _separates(line: Footprint, other: Footprint) -> bool:
    """Whether the ends of `other` lie on different sides of `line`."""
    (ax, ay), (bx, by) = line.start, line.end
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (other.start, other.end))
    return first * second < -1e-6


class Occupant(NamedTuple):
    label: str  # as a message calls it
    site: str  # the site or space that it belongs to
    footprint: Footprint
    touches: tuple[str, ...] = ()  # the sites that it may run into, as a pipe does its cities
    flat: bool = False  # a stem may run over it


class Fault(NamedTuple):
    cause: str
    sites: tuple[str, ...]


@dataclass
class Occupancy:
    """What has been put on a board so far, and what went wrong."""

    bounds: Box
    occupants: list[Occupant] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    _edges: list[tuple[float, float, float, float]] = field(default_factory=list)

    @property
    def is_hopeless(self) -> bool:
        """So much is wrong that looking for room, or for more faults, would only cost time."""
        return len(self.faults) > _MOST_FAULTS

    def hit_by(self, footprint: Footprint, clearance: float = CLEARANCE) -> Iterator[Occupant]:
        (ax, ay), (bx, by), radius = footprint
        reach = radius + clearance
        x, right = min(ax, bx) - reach, max(ax, bx) + reach
        y, bottom = min(ay, by) - reach, max(ay, by) + reach
        for occupant, (its_x, its_y, its_right, its_bottom) in zip(self.occupants, self._edges, strict=True):
            near = its_x < right and x < its_right and its_y < bottom and y < its_bottom
            if near and footprint.gap(occupant.footprint) < clearance:
                yield occupant

    def is_free(self, footprint: Footprint, clearance: float = CLEARANCE) -> bool:
        return self.bounds.contains(footprint.box) and not any(self.hit_by(footprint, clearance))

    def first_free(self, choices: Iterable[Footprint], clearance: float = CLEARANCE) -> Footprint | None:
        return next((choice for choice in choices if self.is_free(choice, clearance)), None)

    def reserve(self, occupant: Occupant) -> None:
        """Keep the room for a thing that may lie under others."""
        box = occupant.footprint.box
        self.occupants.append(occupant)
        self._edges.append((box.x, box.y, box.right, box.bottom))

    def put(self, occupant: Occupant) -> Footprint:
        """Place a thing, noting whatever it overlaps and whether it leaves the board."""
        if not self.bounds.contains(occupant.footprint.box):
            cause = message("underwater.off-board", thing=occupant.label)
            self.faults.append(Fault(cause, (occupant.site,)))
        if not self.is_hopeless:
            for other in self.hit_by(occupant.footprint, _TOUCHING):
                if other.site not in occupant.touches and occupant.site not in other.touches:
                    cause = message("underwater.overlap", thing=occupant.label, other=other.label)
                    self.faults.append(Fault(cause, (occupant.site, other.site)))
        self.reserve(occupant)
        return occupant.footprint
