"""Forests, ridges and deserts, and the rivers, seas and mountain walls of organic boards.

Outlines are ovals along random walks. Their points are in eighths of a square.
"""

from collections.abc import Callable
from itertools import pairwise
from math import isqrt

from generator.games.empire.design.landscape.land import Land, SplitMix, Squares, block, dilated
from generator.games.empire.model.board import Square, box_round, steps_from

Point = tuple[int, int]
EIGHTHS = 8

_QUARTER = ((8, 0), (7, 3), (6, 6), (3, 7))
# Sixteen points of the compass, each about one square long.
_HEADINGS = (
    *_QUARTER,
    *((-y, x) for x, y in _QUARTER),
    *((-x, -y) for x, y in _QUARTER),
    *((y, -x) for x, y in _QUARTER),
)
Outline = Callable[[SplitMix, Point, int], Squares]

_TRIES = 24  # to place one feature
_FUSSY_TRIES = 18  # after these, any outline will do
_SMALLEST_FEATURE = 3  # squares
_BRICK_PERCENT = 70  # a feature that fills more of its box looks built
_SPACING = 2  # squares between two features


def oval(centre: Point, across: int, down: int) -> Squares:
    """The squares whose middles lie within these radii."""
    cx, cy = centre
    return {
        (x, y)
        for x in range((cx - across) // EIGHTHS, (cx + across) // EIGHTHS + 1)
        for y in range((cy - down) // EIGHTHS, (cy + down) // EIGHTHS + 1)
        if ((x * EIGHTHS + EIGHTHS // 2 - cx) * down) ** 2 + ((y * EIGHTHS + EIGHTHS // 2 - cy) * across) ** 2
        <= (across * down) ** 2
    }


def stroke(random: SplitMix, points: list[Point], thinnest: int, thickest: int) -> Squares:
    """A band along the points that swells and narrows."""
    squares: Squares = set()
    radius = thinnest
    for point in points:
        squares |= oval(point, radius, radius)
        radius = max(thinnest, min(thickest, radius + random.between(-1, 1)))
    return squares


def wander(random: SplitMix, start: Point, steps: int) -> list[Point]:
    heading, bend = random.below(len(_HEADINGS)), random.pick((-1, 1))
    points = [start]
    for _ in range(steps):
        heading += random.pick((bend, 0, 0, 0))
        dx, dy = _HEADINGS[heading % len(_HEADINGS)]
        points.append((points[-1][0] + dx, points[-1][1] + dy))
    return points


def winding(random: SplitMix, start: Point, end: Point, swing: int) -> list[Point]:
    """From start to end in a bend each way, as a river runs. `swing` is in 100ths of the length."""
    (x0, y0), (x1, y1) = start, end
    side = random.pick((-1, 1))
    points = [start]
    for quarter in 1, 2, 3:
        off = side * (2 - quarter) * random.between(swing * 2 // 3, swing)
        x = x0 + (x1 - x0) * quarter // 4 - (y1 - y0) * off // 100
        y = y0 + (y1 - y0) * quarter // 4 + (x1 - x0) * off // 100
        points.append((x, y))
    points.append(end)
    while len(points) * EIGHTHS < 2 * (abs(x1 - x0) + abs(y1 - y0)):
        points = _corners_cut(points)
    return points


def _corners_cut(points: list[Point]) -> list[Point]:
    smooth = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        smooth += [((3 * x0 + x1) // 4, (3 * y0 + y1) // 4), ((x0 + 3 * x1) // 4, (y0 + 3 * y1) // 4)]
    return [*smooth, points[-1]]


def forest(random: SplitMix, centre: Point, scale: int) -> Squares:
    """Lobes round a centre. `scale` is about the radius of the whole."""
    squares = oval(centre, scale * 3 // 4, scale * 3 // 4)
    for _ in range(random.between(3, 4)):
        lobe = centre[0] + random.between(-scale, scale), centre[1] + random.between(-scale, scale)
        radius = random.between(scale * 5 // 8, scale * 3 // 4)
        squares |= oval(lobe, radius, radius)
    return squares


def ridge(random: SplitMix, start: Point, scale: int) -> Squares:
    return stroke(random, wander(random, start, random.between(scale // 3, scale // 2)), 7, 9)


def basin(random: SplitMix, centre: Point, scale: int) -> Squares:
    """A desert or a lake: two long ovals, one a little off the other."""
    long, short = random.between(scale, scale * 3 // 2), random.between(scale * 5 // 8, scale * 7 // 8)
    across, down = random.pick(((long, short), (long, short), (short, long)))
    other = centre[0] + random.between(-scale, scale), centre[1] + random.between(-scale, scale) * 3 // 4
    return oval(centre, across, down) | oval(other, across * 3 // 4, down * 7 // 8)


def scatter(
    land: Land, random: SplitMix, desert: str, percent: int, paired: bool = False, sparse: bool = False
) -> None:
    """Each kind of terrain once, and then more until this share of the land is covered.

    If `paired`, each feature is offset by one of another kind and shape, in about the opposite place.
    If `sparse`, there is about half as much, which leaves room for long rectangles.
    """
    area = land.width * land.height
    # A feature's radius grows with each player's share of the land, from about 1 square to 3.
    scale = max(10, min(24, 6 + isqrt(area // max(2, len(land.symmetries))) * 2 // 3))
    if sparse:
        scale, percent = max(10, scale * 3 // 4), percent // 2
    kinds = random.shuffled([("F", forest), ("M", ridge), (desert, basin)])
    for turn in range(0, 4 + area // 100, 2 if paired else 1):
        if turn >= len(kinds) and len(land.letters) * 100 >= area * percent:
            return
        letter, outline = kinds[turn % len(kinds)]
        other_letter, other_outline = kinds[(turn + 1) % len(kinds)]
        room = land.open - land.kept_clear - dilated(land.letters, _SPACING)
        places = sorted(room)
        for attempt in range(_TRIES if places else 0):
            centre = random.pick(places)
            squares = _feature(land, random, outline, centre, scale, room, attempt)
            if squares and paired:
                other = _offset(land, random, other_outline, squares, scale, room, attempt)
                if other and land.add_terrain(squares, letter):
                    land.add_terrain(other, other_letter)
                    break
            elif squares and land.add_terrain(squares, letter):
                break


def _feature(
    land: Land, random: SplitMix, outline: Outline, centre: Square, scale: int, room: Squares, attempt: int
) -> Squares:
    """Its squares, or none if it does not fit. Later attempts ask for less."""
    drawn = outline(random, (centre[0] * EIGHTHS + EIGHTHS // 2, centre[1] * EIGHTHS + EIGHTHS // 2), scale)
    squares = set(steps_from(centre, drawn & room))
    percent_kept = 80 - 2 * attempt
    if len(squares) < _SMALLEST_FEATURE or len(squares) * 100 < len(drawn) * percent_kept:
        return set()
    return squares if attempt >= _FUSSY_TRIES or _looks_natural(land, squares) else set()


def _offset(
    land: Land, random: SplitMix, outline: Outline, feature: Squares, scale: int, room: Squares, attempt: int
) -> Squares:
    """A feature that takes about as much room from the other player."""
    opposite = {land.opposite(square) for square in feature}
    room = room - dilated(feature, _SPACING)
    centres = sorted(opposite & room)
    drawn = [
        _feature(land, random, outline, random.pick(centres), scale, room, attempt) for _ in centres[:10]
    ]
    shadow = dilated(opposite, 1) & land.open
    tolerance = len(feature) // 4 + 2
    as_large = [squares for squares in drawn if squares and abs(len(squares) - len(feature)) <= tolerance]
    return min(as_large, key=lambda squares: len((dilated(squares, 1) & land.open) ^ shadow), default=set())


def _looks_natural(land: Land, squares: Squares) -> bool:
    """Neither a brick nor, run together with its twin, an ink blot."""
    if len(squares) * 100 > box_round(frozenset(squares)).area * _BRICK_PERCENT:
        return False
    near = dilated(squares, _SPACING)
    return not any(symmetry(*square) in near for symmetry in land.symmetries[1:] for square in squares)


def rivers(land: Land, random: SplitMix) -> None:
    course = _crossing(land, random, 22)
    water = stroke(random, course, 6, 8)
    if random.below(2):
        water |= basin(random, course[len(course) // 2], 14)
    _barrier(land, random, course, water, "W")


def passes(land: Land, random: SplitMix) -> None:
    crest = _crossing(land, random, 16)
    _barrier(land, random, crest, stroke(random, crest, 9, 13), "M")


def islands(land: Land, random: SplitMix) -> None:
    """A ragged coast all round, and a strait that causeways cross."""
    right, bottom = land.width * EIGHTHS, land.height * EIGHTHS
    corners = [(0, 0), (right, 0), (right, bottom), (0, bottom)]
    bay = min(right, bottom) // 8
    sea: Squares = set()
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        sea |= oval(corner, random.between(bay, 2 * bay), random.between(bay, 2 * bay))
        sea |= stroke(random, winding(random, corner, following, 12), 5, 8)
    land.add_terrain(sea, "W")
    strait = _crossing(land, random, 12)
    mouth = bay * 3 // 2
    bays = oval(strait[0], mouth, mouth) | oval(strait[-1], mouth, mouth)
    _barrier(land, random, strait, stroke(random, strait, 9, 12) | bays, "W")


def _crossing(land: Land, random: SplitMix, swing: int) -> list[Point]:
    """A line over the land's shorter way, through its middle."""
    long, short = max(land.width, land.height) * EIGHTHS, min(land.width, land.height) * EIGHTHS
    slant = random.between(-22, 22)
    start, end = (long * (50 - slant) // 100, 0), (long * (50 + slant) // 100, short)
    points = winding(random, start, end, swing)
    return points if land.width >= land.height else [(y, x) for x, y in points]


def _barrier(land: Land, random: SplitMix, line: list[Point], squares: Squares, letter: str) -> None:
    """Raise a barrier along the line, with two ways through it, widened until they lead across."""
    along = random.between(26, 33)
    ways = [line[len(line) * percent // 100] for percent in (along, 100 - along)]
    for width in range(random.between(2, 3), 7):
        gaps = {square for way in ways for square in _gap(land, way, width)}
        if land.add_terrain(squares - gaps, letter):
            land.kept_clear |= gaps & land.open
            return


def _gap(land: Land, way: Point, width: int) -> Squares:
    x, y = way[0] // EIGHTHS, way[1] // EIGHTHS
    if land.width >= land.height:
        return block(x - 4, y - width // 2, 9, width)
    return block(x - width // 2, y - 4, width, 9)
