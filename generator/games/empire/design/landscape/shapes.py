"""Natural outlines: round brushes dabbed along wandering lines. Points are in eighths of a square."""

from itertools import pairwise

from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Squares

Point = tuple[int, int]
FINE = 8

_QUARTER = ((8, 0), (7, 3), (6, 6), (3, 7))
# Sixteen points of the compass, each about one square long.
_HEADINGS = (
    *_QUARTER,
    *((-y, x) for x, y in _QUARTER),
    *((-x, -y) for x, y in _QUARTER),
    *((y, -x) for x, y in _QUARTER),
)


def oval(centre: Point, across: int, down: int) -> Squares:
    """The squares whose middles lie within these radii."""
    cx, cy = centre
    return {
        (x, y)
        for x in range((cx - across) // FINE, (cx + across) // FINE + 1)
        for y in range((cy - down) // FINE, (cy + down) // FINE + 1)
        if ((x * FINE + FINE // 2 - cx) * down) ** 2 + ((y * FINE + FINE // 2 - cy) * across) ** 2
        <= (across * down) ** 2
    }


def stroke(chance: Chance, points: list[Point], thinnest: int, thickest: int) -> Squares:
    """A band along the points that swells and narrows."""
    squares: Squares = set()
    radius = thinnest
    for point in points:
        squares |= oval(point, radius, radius)
        radius = max(thinnest, min(thickest, radius + chance.between(-1, 1)))
    return squares


def wander(chance: Chance, start: Point, steps: int) -> list[Point]:
    heading, bend = chance.below(len(_HEADINGS)), chance.pick((-1, 1))
    points = [start]
    for _ in range(steps):
        heading += chance.pick((bend, 0, 0, 0))
        dx, dy = _HEADINGS[heading % len(_HEADINGS)]
        points.append((points[-1][0] + dx, points[-1][1] + dy))
    return points


def winding(chance: Chance, start: Point, end: Point, swing: int) -> list[Point]:
    """From start to end in a bend each way, as a river runs. `swing` is in 100ths of the length."""
    (x0, y0), (x1, y1) = start, end
    side = chance.pick((-1, 1))
    points = [start]
    for quarter in 1, 2, 3:
        off = side * (2 - quarter) * chance.between(swing * 2 // 3, swing)
        x = x0 + (x1 - x0) * quarter // 4 - (y1 - y0) * off // 100
        y = y0 + (y1 - y0) * quarter // 4 + (x1 - x0) * off // 100
        points.append((x, y))
    points.append(end)
    while len(points) * FINE < 2 * (abs(x1 - x0) + abs(y1 - y0)):
        points = _corners_cut(points)
    return points


def _corners_cut(points: list[Point]) -> list[Point]:
    smooth = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        smooth += [((3 * x0 + x1) // 4, (3 * y0 + y1) // 4), ((x0 + 3 * x1) // 4, (y0 + 3 * y1) // 4)]
    return [*smooth, points[-1]]


def forest(chance: Chance, centre: Point, scale: int) -> Squares:
    """Lobes round a heart. `scale` is about the radius of the whole."""
    squares = oval(centre, scale * 3 // 4, scale * 3 // 4)
    for _ in range(chance.between(3, 4)):
        lobe = centre[0] + chance.between(-scale, scale), centre[1] + chance.between(-scale, scale)
        radius = chance.between(scale * 5 // 8, scale * 3 // 4)
        squares |= oval(lobe, radius, radius)
    return squares


def ridge(chance: Chance, start: Point, scale: int) -> Squares:
    return stroke(chance, wander(chance, start, chance.between(scale // 3, scale // 2)), 7, 9)


def basin(chance: Chance, centre: Point, scale: int) -> Squares:
    """A desert or a lake: two long ovals, one a little off the other."""
    long, short = chance.between(scale, scale * 3 // 2), chance.between(scale * 5 // 8, scale * 7 // 8)
    across, down = chance.pick(((long, short), (long, short), (short, long)))
    other = centre[0] + chance.between(-scale, scale), centre[1] + chance.between(-scale, scale) * 3 // 4
    return oval(centre, across, down) | oval(other, across * 3 // 4, down * 7 // 8)
