"""The light, the sky and the strokes that every landscape is painted with."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random

from generator.core.geometry import Box, Point
from generator.draw.context import mix
from generator.scene.nodes import Colour, Node, Outline, Paint, Scene, Segment, Shape, Stamp
from generator.scene.shapes import circle, compound, polygon, rectangle

# What matters stays near the middle: a wide window crops the top and the bottom, and a tall one the sides.
WIDTH, HEIGHT = 120, 100
HOURS, _DUSK_HOUR, _NIGHT_HOUR = 3, 1, 2  # hour 0 is the day
_OWN_TONE = 0.62  # the nearness at which land has the colour itself
_CREAM, GOLD, _NIGHT = "#fff6e0", "#f6bd4b", "#0c1220"


class View:
    """A landscape being painted, from the sky to the foreground."""

    def __init__(self, colour: Colour, hour: int, side: int, seed: int) -> None:
        self.random = Random(seed)
        self.side = side  # of the sun: -1 or 1
        self.night = hour == _NIGHT_HOUR
        self.colour = colour
        if self.night:
            self.haze, self.zenith = mix(colour, "#c9d6e2", 0.42), mix(colour, _NIGHT, 0.55)
            self.light, self.sun = "#f7efcf", (60 + side * 19, 33)
        elif hour == _DUSK_HOUR:
            self.haze, self.zenith = mix("#ffd98a", colour, 0.04), mix("#f0956a", colour, 0.3)
            self.light, self.sun = "#fff4d2", (60 + side * 17, 46)
        else:
            self.haze, self.zenith = mix(_CREAM, colour, 0.1), mix("#ffffff", colour, 0.42)
            self.light, self.sun = "#fffdf4", (60 + side * 21, 33)
        self.shapes: list[Node] = []

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random.random()

    def tone(self, nearness: float) -> Colour:
        """From the haze at 0 through the colour itself to near black at 1."""
        gloom = 0.25 if self.night else 0
        if nearness < _OWN_TONE:
            return mix(self.haze, mix(self.colour, _NIGHT, gloom), nearness / _OWN_TONE)
        return mix(self.colour, _NIGHT, (nearness - _OWN_TONE) * 1.35 + gloom)

    def fill(self, colour: Colour, *outlines: Outline) -> None:
        self.shapes.append(Shape(compound(outlines), Paint(colour)))

    def ground(self, colour: Colour, level: float, swell: float, length: float) -> Callable[[float], float]:
        """Rolling land, and its height at each x."""
        phase, rate = self.between(0, math.tau), math.tau / length

        def height(x: float) -> float:
            return level + swell * math.sin(x * rate + phase)

        def slope(x: float) -> float:
            return swell * rate * math.cos(x * rate + phase)

        steps = math.ceil(4 * WIDTH / length)
        xs, third = [WIDTH * n / steps for n in range(steps + 1)], WIDTH / steps / 3
        outline: list[Segment] = [("M", (0, height(0)))]
        for a, b in pairwise(xs):
            handles = a + third, height(a) + slope(a) * third, b - third, height(b) - slope(b) * third
            outline.append(("C", (*handles, b, height(b))))
        self.fill(colour, (*outline, ("L", (WIDTH, HEIGHT)), ("L", (0, HEIGHT)), ("Z", ())))
        return height

    def figure(self, colour: Colour, at: Point, scale: float, *figures: Iterable[Point]) -> None:
        """Polygons drawn about their foot, with y upwards, facing the sun."""
        x, y = at
        across = scale * self.side
        self.fill(colour, *(polygon((x + u * across, y - v * scale) for u, v in each) for each in figures))


@lru_cache(maxsize=128)
def sky(colour: Colour, hour: int, side: int) -> Stamp:
    view = View(colour, hour, side, seed=hour)
    _paint_sky(view)
    return Stamp(Scene(WIDTH, HEIGHT, tuple(view.shapes)))


def _paint_sky(view: View) -> None:
    bands = 24
    for band in range(bands):
        top = 0 if band == 0 else 10 + band * 2.1
        colour = mix(view.zenith, view.haze, band / (bands - 1))
        view.fill(colour, rectangle(Box(0, top, WIDTH, HEIGHT - top)))
    for radius in (19, 13.5):
        view.shapes.append(Shape(circle(view.sun, radius), Paint(view.light, opacity=0.16)))
    view.fill(view.light, circle(view.sun, 7 if view.night else 8.5))
    if view.night:
        stars = ((view.between(0, WIDTH), view.between(0, 50), view.between(0.45, 1.1)) for _ in range(44))
        points = (((x, y - r), (x + r * 0.7, y), (x, y + r), (x - r * 0.7, y)) for x, y, r in stars)
        view.fill(view.light, *map(polygon, points))
        return
    for towards_sun, y, width in ((-26, 29, 26), (42, 19, 22), (-6, 11, 20)):
        x = 60 + view.side * towards_sun
        puffs = Box.around((x, y), width, 3.6), Box.around((x - width / 10, y - 2.2), width / 2, 5)
        view.fill(mix(view.zenith, view.light, 0.72), *(rectangle(puff, 3) for puff in puffs))
