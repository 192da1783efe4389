"""A chart's axes, and the marks that go on them. Nothing rests on colour alone."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.analysis.intervals import Estimate
from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.scene.nodes import Paint
from generator.scene.shapes import around, circle, line, polygon, polyline, rectangle

_FIGURE_SIZE = 2.4  # mm
_FIGURE_GAP = 2  # mm, at least, between two figures along the bottom
_ROUNDING = 1e-9
_DASHES = ((), (1.6, 0.9), (0.1, 0.9))
_MARKERS = ((16, 0), (4, 45), (3, -90), (4, 0))  # corners, and the angle of the first

Format = Callable[[float], str]


class Scale(NamedTuple):
    """The values at the two ends of an axis."""

    low: float = 0
    high: float = 1

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def step(self, most: int) -> float:
        """The least of 1, 2 and 5 times a power of ten that makes no more than `most` steps."""
        least = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(least))
        return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - _ROUNDING))

    def ticks(self, most: int = 5) -> list[float]:
        step = self.step(most)
        first, last = math.ceil(self.low / step - _ROUNDING), math.floor(self.high / step + _ROUNDING)
        return [round(count * step, 12) for count in range(first, last + 1)]

    def rounded(self, most: int = 5) -> "Scale":
        """Widened to end on ticks."""
        step = self.step(most)
        first, last = math.floor(self.low / step + _ROUNDING), math.ceil(self.high / step - _ROUNDING)
        return Scale(first * step, last * step)


class CurveStyle(NamedTuple):
    """A curve's look. Its number gives it dashes and a marker of its own, to tell it in grey."""

    number: int
    colour: str

    def draw(self, canvas: Canvas, points: Sequence[Point], marked: Sequence[Point]) -> None:
        context = canvas.context
        paint = context.paint(None, self.colour, 0.42, _DASHES[self.number % len(_DASHES)])
        canvas.shape(polyline(points), paint._replace(cap="round"))
        corners, first = _MARKERS[self.number % len(_MARKERS)]
        for centre in marked:
            marker = polygon(around(centre, 1.15, first + 360 * step / corners) for step in range(corners))
            canvas.shape(marker, context.paint(self.colour, "paper", 0.2))

    def key(self, canvas: Canvas, name: str, box: Box) -> None:
        """One entry of a legend."""
        y = box.centre[1]
        self.draw(canvas, [(box.x, y), (box.x + 9, y)], [(box.x + 4.5, y)])
        words = box._replace(x=box.x + 10.5, width=box.width - 11)
        canvas.fit(name, canvas.context.style(3, leading=1), words, 0.4)


class Axes:
    """`plot` is where the data go. Figures stand outside it: leave 8 mm before it, and 4 mm below."""

    def __init__(self, canvas: Canvas, plot: Box, across: Scale, up: Scale | None = None) -> None:
        self.canvas, self.context, self.plot = canvas, canvas.context, plot
        self.across, self.up = across, up or Scale()
        font = "figures" if "figures" in self.context.theme.fonts else "body"
        self._figures = self.context.style(_FIGURE_SIZE, "muted", font, leading=1)

    def x(self, value: float) -> float:
        return self.plot.x + self.plot.width * self.across.share(value)

    def y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * self.up.share(value)

    def grid(self, format: Format | None = None, most: int = 5) -> None:
        """Level lines at round values, with their figures. That at zero is darker."""
        format = format or self.context.words.number
        for tick in self.up.ticks(most):
            y = self.y(tick)
            self.canvas.lines([((self.plot.x, y), (self.plot.right, y))], "faint" if tick else "muted", 0.2)
            self.canvas.label(format(tick), self._figures, (self.plot.x - 1.2, y), "right")

    def figures(self, values: Sequence[float], format: Format | None = None) -> None:
        """Along the bottom. From zero outwards, as many as there is room for."""
        format = format or self.context.words.number
        taken: list[Box] = []
        for value in sorted(values, key=abs):
            text, at = format(value), (self.x(value), self.plot.bottom + _FIGURE_SIZE)
            box = Box.around(at, self.context.setter.width(text, self._figures), _FIGURE_SIZE)
            on_canvas = box.x >= 0 and box.right <= self.canvas.box.right
            if on_canvas and not any(box.inset(-_FIGURE_GAP, 0).overlaps(other) for other in taken):
                self.canvas.label(text, self._figures, at)
                taken.append(box)

    def upright(self, value: float, name: str = "", *, dashed: bool = False) -> None:
        """A line across the plot, with its name above it."""
        x, plot = self.x(value), self.plot
        paint = self.context.paint(None, "muted", 0.2, (0.9, 0.7) if dashed else ())
        self.canvas.shape(line((x, plot.y), (x, plot.bottom)), paint)
        if name:
            box = Box.around((x, plot.y - 2.6), 17, 4)
            self.canvas.fit(name, self._figures._replace(align="centre"), box)

    def band(self, low: float, high: float) -> None:
        """What is allowed: a tint between dashed limits."""
        box = self.plot._replace(x=self.x(low), width=self.x(high) - self.x(low))
        if not self.context.saver:  # see-through, for the rules of a table behind it
            self.canvas.shape(rectangle(box), self.context.paint("accent")._replace(opacity=0.13))
        for limit in (low, high):
            self.upright(limit, dashed=True)

    def bar(self, low: float, high: float, value: float, paint: Paint) -> None:
        """It stands on zero, from `low` to `high`."""
        if value:
            top, bottom = sorted((self.y(value), self.y(0)))
            box = Box(self.x(low), top, self.x(high) - self.x(low), bottom - top)
            self.canvas.shape(rectangle(box.inset(min(0.3, box.width / 4), 0)), paint)

    def curve(self, series: CurveStyle, points: Sequence[Point], marked: Sequence[Point] = ()) -> None:
        on_paper = [(self.x(x), self.y(y)) for x, y in points]
        series.draw(self.canvas, on_paper, [(self.x(x), self.y(y)) for x, y in marked])

    def interval(self, estimate: Estimate, *, solid: bool = False) -> None:
        """A dot with its margin of error, halfway up the plot."""
        _, y = self.plot.centre
        self.canvas.lines([((self.x(estimate.low), y), (self.x(estimate.high), y))], "ink", 0.45)
        paint = self.context.paint("ink" if solid else "paper", "ink", 0.3)
        self.canvas.shape(circle((self.x(estimate.value), y), 0.85), paint)
