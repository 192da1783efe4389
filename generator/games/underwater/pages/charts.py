"""Value curves. Each board has its own colour, dashes and marker, so that they differ in grey too."""

import math
from collections.abc import Iterator, Mapping, Sequence

from generator.core.geometry import Box, Point
from generator.games.underwater.pages.easel import Easel
from generator.scene.nodes import Node, Scene, Shape
from generator.scene.shapes import around, line, polygon, polyline

_BOX = Box(0, 0, 88, 54)
_PLOT = Box(9, 6, 73, 42)
_COLOURS = ("blue", "upgrade", "green", "special", "brown")
_DASHES = ((), (1.6, 0.9), (0.1, 0.9))
_MARKERS = ((16, 0), (4, 45), (3, -90), (4, 0))  # corners, and the angle of the first


def chart(easel: Easel, curves: Sequence[Sequence[float]], budgets: Mapping[str, int]) -> Scene:
    """Each curve has a value for every budget from 0. `budgets` are those to name."""
    low, high = min(0, *map(min, curves)), max(1, *map(max, curves))
    last = max(len(curves[0]) - 1, 1)

    def at(budget: float, value: float) -> Point:
        share = (value - low) / (high - low) * 0.94 + 0.02
        return _PLOT.x + _PLOT.width * budget / last, _PLOT.bottom - _PLOT.height * share

    small = easel.body(2.5, "muted")
    nodes: list[Node] = []
    for tick in _ticks(low, high):
        nodes.append(
            Shape(line(at(0, tick), at(last, tick)), easel.paint(None, "faint" if tick else "muted", 0.2))
        )
        nodes.append(
            easel.type.label(easel.words.number(tick), small, _PLOT.x - 1.5, at(0, tick)[1], "right")
        )
    for name, budget in budgets.items():
        x = at(budget, 0)[0]
        nodes.append(Shape(line((x, _PLOT.y), (x, _PLOT.bottom)), easel.paint(None, "muted", 0.15)))
        nodes.append(easel.text(name, small._replace(align="centre"), Box.around((x, _PLOT.y - 2.6), 17, 4)))
        nodes.append(easel.type.label(easel.words.number(budget), small, x, _PLOT.bottom + 3, "centre"))
    for index, curve in enumerate(curves):
        points = [at(budget, value) for budget, value in enumerate(curve)]
        nodes += _series(easel, index, points, [points[budget] for budget in budgets.values()])
    return Scene(_BOX.width, _BOX.height, tuple(nodes))


def legend(easel: Easel, names: Sequence[str], width: float) -> Scene:
    across = 5 if len(names) == 5 else 4  # a group and one board more still take one line
    lines = math.ceil(len(names) / across)
    box = Box(0, 0, width, 6 * lines)
    cells = [cell for row in box.rows([1] * lines) for cell in row.columns([1] * across)]
    nodes: list[Node] = []
    for index, (name, cell) in enumerate(zip(names, cells, strict=False)):
        y = cell.centre[1]
        nodes += _series(easel, index, [(cell.x, y), (cell.x + 9, y)], [(cell.x + 4.5, y)])
        nodes.append(
            easel.type.fit(name, easel.body(3), Box(cell.x + 10.5, cell.y, cell.width - 11, 6), 1.2, "middle")
        )
    return Scene(box.width, box.height, tuple(nodes))


def _series(easel: Easel, index: int, points: list[Point], marked: list[Point]) -> Iterator[Node]:
    colour = _COLOURS[index % len(_COLOURS)]
    yield Shape(polyline(points), easel.paint(None, colour, 0.42, _DASHES[index % len(_DASHES)]))
    corners, first = _MARKERS[index % len(_MARKERS)]
    for centre in marked:
        marker = polygon(around(centre, 1.15, first + 360 * step / corners) for step in range(corners))
        yield Shape(marker, easel.paint(colour, "paper", 0.2))


def _ticks(low: float, high: float) -> list[int]:
    """Round figures between the two."""
    step = next(
        size * 10**power for power in range(12) for size in (1, 2, 5) if size * 10**power * 8 >= high - low
    )
    return list(range(math.ceil(low / step) * step, math.floor(high) + 1, step))
