"""Forests, ridges and deserts, and the rivers, seas and mountain walls of organic boards."""

from math import isqrt

from generator.games.empire.board import box_round
from generator.games.empire.design.landscape import shapes
from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, block, steps_from, widened
from generator.games.empire.design.landscape.shapes import FINE, Point

_TRIES = 24  # to place one feature
_ELBOW_ROOM = 2  # squares between two features


def scatter(land: Land, chance: Chance, desert: str, percent: int) -> None:
    """Each kind of terrain once, and then more until this share of the land is covered."""
    area = land.width * land.height
    scale = max(10, min(24, 6 + isqrt(area // max(2, len(land.views))) * 2 // 3))
    kinds = chance.shuffled([("F", shapes.forest), ("M", shapes.ridge), (desert, shapes.basin)])
    for turn in range(3 + area // 100):
        if turn >= len(kinds) and len(land.letters) * 100 >= area * percent:
            return
        letter, outline = kinds[turn % len(kinds)]
        room = land.open - land.kept_clear - widened(land.letters, _ELBOW_ROOM)
        places = sorted(room)
        for attempt in range(_TRIES if places else 0):
            x, y = heart = chance.pick(places)
            drawn = outline(chance, (x * FINE + FINE // 2, y * FINE + FINE // 2), scale)
            squares = set(steps_from(heart, drawn & room))
            whole_enough = len(squares) * 100 >= len(drawn) * (80 - 2 * attempt)
            shapely = attempt >= _TRIES * 3 // 4 or _looks_natural(land, squares)
            if whole_enough and shapely and len(squares) >= 3 and land.raise_terrain(squares, letter):
                break


def _looks_natural(land: Land, squares: Squares) -> bool:
    """Neither a brick nor, run together with its twin, an ink blot."""
    if len(squares) * 10 > box_round(frozenset(squares)).area * 7:
        return False
    near = widened(squares, _ELBOW_ROOM)
    return not any(view(*square) in near for view in land.views[1:] for square in squares)


def rivers(land: Land, chance: Chance) -> None:
    course = _crossing(land, chance, chance.between(38, 62), 28)
    water = shapes.stroke(chance, course, 6, 8)
    if chance.below(2):
        water |= shapes.basin(chance, chance.pick((course[0], course[len(course) // 2], course[-1])), 20)
    _bar(land, chance, course, water, "W")


def passes(land: Land, chance: Chance) -> None:
    crest = _crossing(land, chance, chance.between(40, 60), 22)
    _bar(land, chance, crest, shapes.stroke(chance, crest, 9, 13), "M")


def islands(land: Land, chance: Chance) -> None:
    """A ragged coast all round, and a strait that causeways cross."""
    right, bottom = land.width * FINE, land.height * FINE
    corners = [(0, 0), (right, 0), (right, bottom), (0, bottom)]
    bay = min(right, bottom) // 8
    sea: Squares = set()
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        sea |= shapes.oval(corner, chance.between(bay, 2 * bay), chance.between(bay, 2 * bay))
        sea |= shapes.stroke(chance, shapes.winding(chance, corner, following, 12), 5, 8)
    land.raise_terrain(sea, "W")
    strait = _crossing(land, chance, chance.between(44, 56), 12)
    bays = shapes.oval(strait[0], bay * 3 // 2, bay * 3 // 2) | shapes.oval(
        strait[-1], bay * 3 // 2, bay * 3 // 2
    )
    _bar(land, chance, strait, shapes.stroke(chance, strait, 9, 12) | bays, "W")


def _crossing(land: Land, chance: Chance, percent: int, swing: int) -> list[Point]:
    """A line over the land's shorter way, which is about `percent` along its longer way in the middle."""
    long, short = max(land.width, land.height) * FINE, min(land.width, land.height) * FINE
    slant = chance.between(-22, 22)
    start, end = (long * (percent - slant) // 100, 0), (long * (percent + slant) // 100, short)
    points = shapes.winding(chance, start, end, swing)
    return points if land.width >= land.height else [(y, x) for x, y in points]


def _bar(land: Land, chance: Chance, line: list[Point], squares: Squares, letter: str) -> None:
    """Raise a barrier along the line, with two ways through it, widened until they lead across."""
    widths = chance.pick(((2, 3), (3, 2), (2, 2)))
    stretches = [line[len(line) * low // 100 : len(line) * (low + 18) // 100 + 1] for low in (24, 58)]
    for wider in range(4):
        gaps: Squares = set()
        for stretch, width in zip(stretches, widths, strict=True):
            ways = [_gap(land, way, width + wider) for way in stretch]
            gaps |= min(ways, key=lambda way: len(way & squares) + len(way - land.open))
        if land.raise_terrain(squares - gaps, letter):
            land.kept_clear |= gaps & land.open
            return


def _gap(land: Land, way: Point, width: int) -> Squares:
    x, y = way[0] // FINE, way[1] // FINE
    if land.width >= land.height:
        return block(x - 4, y - width // 2, 9, width)
    return block(x - width // 2, y - 4, width, 9)
