"""The room that things take on a board. Every footprint is a stadium: a line with a radius round it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.geometry import Box, Point

_MOST_FAULTS = 40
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
        elif _parts(self, other) and _parts(other, self):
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


def _parts(line: Footprint, other: Footprint) -> bool:
    """Whether the ends of `other` lie on different sides of `line`."""
    (ax, ay), (bx, by) = line.start, line.end
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (other.start, other.end))
    return first * second < -1e-6


class Thing(NamedTuple):
    label: str  # as a message calls it
    site: str  # the site or space that it belongs to
    footprint: Footprint
    touches: tuple[str, ...] = ()  # the sites that it may run into, as a pipe does its cities
    flat: bool = False  # a stem may run over it


class Fault(NamedTuple):
    cause: str
    sites: tuple[str, ...]


@dataclass
class Floor:
    """What has been put on a board so far, and what went wrong."""

    bounds: Box
    things: list[Thing] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    _edges: list[tuple[float, float, float, float]] = field(default_factory=list)

    @property
    def is_hopeless(self) -> bool:
        """So much is wrong that looking for room, or for more faults, would only cost time."""
        return len(self.faults) > _MOST_FAULTS

    def hit_by(self, footprint: Footprint, clearance: float = CLEARANCE) -> Iterator[Thing]:
        (ax, ay), (bx, by), reach = footprint.start, footprint.end, footprint.radius + clearance
        x, y, right, bottom = (
            min(ax, bx) - reach,
            min(ay, by) - reach,
            max(ax, bx) + reach,
            max(ay, by) + reach,
        )
        for thing, (its_x, its_y, its_right, its_bottom) in zip(self.things, self._edges, strict=True):
            near = its_x < right and x < its_right and its_y < bottom and y < its_bottom
            if near and footprint.gap(thing.footprint) < clearance:
                yield thing

    def is_free(self, footprint: Footprint, clearance: float = CLEARANCE) -> bool:
        return self.bounds.contains(footprint.box) and not any(self.hit_by(footprint, clearance))

    def first_free(self, choices: Iterable[Footprint], clearance: float = CLEARANCE) -> Footprint | None:
        return next((choice for choice in choices if self.is_free(choice, clearance)), None)

    def reserve(self, thing: Thing) -> None:
        """Keep the room for a thing that may lie under others."""
        box = thing.footprint.box
        self.things.append(thing)
        self._edges.append((box.x, box.y, box.right, box.bottom))

    def put(self, thing: Thing) -> Footprint:
        """Place a thing, noting whatever it overlaps and whether it leaves the board."""
        if not self.bounds.contains(thing.footprint.box):
            self.faults.append(Fault(f"{thing.label} leaves the board", (thing.site,)))
        for other in () if self.is_hopeless else self.hit_by(thing.footprint, -0.01):
            if other.site not in thing.touches and thing.site not in other.touches:
                self.faults.append(Fault(f"{thing.label} overlaps {other.label}", (thing.site, other.site)))
        self.reserve(thing)
        return thing.footprint
