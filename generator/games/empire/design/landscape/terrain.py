"""Forests, ridges and deserts, and the rivers, seas and mountain walls of organic boards."""

from collections.abc import Callable
from math import isqrt

from generator.games.empire.design.landscape import shapes
from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, Squares, block, steps_from, widened
from generator.games.empire.design.landscape.shapes import FINE, Point
from generator.games.empire.model.board import Square, box_round

Outline = Callable[[Chance, Point, int], Squares]

_TRIES = 24  # to place one feature
_ELBOW_ROOM = 2  # squares between two features


def scatter(land: Land, chance: Chance, desert: str, percent: int, paired: bool = False) -> None:
    """Each kind of terrain once, and then more until this share of the land is covered.

    If `paired`, each feature is offset by one of another kind and shape, in about the opposite place.
    """
    area = land.width * land.height
    scale = max(10, min(24, 6 + isqrt(area // max(2, len(land.views))) * 2 // 3))
    kinds = chance.shuffled([("F", shapes.forest), ("M", shapes.ridge), (desert, shapes.basin)])
    for turn in range(0, 4 + area // 100, 1 + paired):
        if turn >= len(kinds) and len(land.letters) * 100 >= area * percent:
            return
        (letter, outline), (other_letter, other_outline) = (kinds[(turn + n) % len(kinds)] for n in (0, 1))
        room = land.open - land.kept_clear - widened(land.letters, _ELBOW_ROOM)
        places = sorted(room)
        for attempt in range(_TRIES if places else 0):
            heart = chance.pick(places)
            squares = _feature(land, chance, outline, heart, scale, room, attempt)
            if squares and paired:
                other = _offset(land, chance, other_outline, squares, scale, room, attempt)
                if other and land.raise_terrain(squares, letter):
                    land.raise_terrain(other, other_letter)
                    break
            elif squares and land.raise_terrain(squares, letter):
                break


def _feature(
    land: Land, chance: Chance, outline: Outline, heart: Square, scale: int, room: Squares, attempt: int
) -> Squares:
    """Its squares, or none if it does not fit. Later attempts ask for less."""
    drawn = outline(chance, (heart[0] * FINE + FINE // 2, heart[1] * FINE + FINE // 2), scale)
    squares = set(steps_from(heart, drawn & room))
    whole_enough = len(squares) >= 3 and len(squares) * 100 >= len(drawn) * (80 - 2 * attempt)
    return (
        squares if whole_enough and (attempt >= _TRIES * 3 // 4 or _looks_natural(land, squares)) else set()
    )


def _offset(
    land: Land, chance: Chance, outline: Outline, feature: Squares, scale: int, room: Squares, attempt: int
) -> Squares:
    """A feature that takes about as much room from the other player."""
    opposite = {land.opposite(square) for square in feature}
    room = room - widened(feature, _ELBOW_ROOM)
    hearts = sorted(opposite & room)
    drawn = [_feature(land, chance, outline, chance.pick(hearts), scale, room, attempt) for _ in hearts[:10]]
    shadow = widened(opposite, 1) & land.open
    return min(
        (
            squares
            for squares in drawn
            if squares and abs(len(squares) - len(feature)) * 4 <= len(feature) + 8
        ),
        key=lambda squares: len(widened(squares, 1) & land.open ^ shadow),
        default=set(),
    )


def _looks_natural(land: Land, squares: Squares) -> bool:
    """Neither a brick nor, run together with its twin, an ink blot."""
    if len(squares) * 10 > box_round(frozenset(squares)).area * 7:
        return False
    near = widened(squares, _ELBOW_ROOM)
    return not any(view(*square) in near for view in land.views[1:] for square in squares)


def rivers(land: Land, chance: Chance) -> None:
    course = _crossing(land, chance, 22)
    water = shapes.stroke(chance, course, 6, 8)
    if chance.below(2):
        water |= shapes.basin(chance, course[len(course) // 2], 14)
    _bar(land, chance, course, water, "W")


def passes(land: Land, chance: Chance) -> None:
    crest = _crossing(land, chance, 16)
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
    strait = _crossing(land, chance, 12)
    bays = shapes.oval(strait[0], bay * 3 // 2, bay * 3 // 2) | shapes.oval(
        strait[-1], bay * 3 // 2, bay * 3 // 2
    )
    _bar(land, chance, strait, shapes.stroke(chance, strait, 9, 12) | bays, "W")


def _crossing(land: Land, chance: Chance, swing: int) -> list[Point]:
    """A line over the land's shorter way, through its middle."""
    long, short = max(land.width, land.height) * FINE, min(land.width, land.height) * FINE
    slant = chance.between(-22, 22)
    start, end = (long * (50 - slant) // 100, 0), (long * (50 + slant) // 100, short)
    points = shapes.winding(chance, start, end, swing)
    return points if land.width >= land.height else [(y, x) for x, y in points]


def _bar(land: Land, chance: Chance, line: list[Point], squares: Squares, letter: str) -> None:
    """Raise a barrier along the line, with two ways through it, widened until they lead across."""
    along = chance.between(26, 33)
    ways = [line[len(line) * percent // 100] for percent in (along, 100 - along)]
    for width in range(chance.between(2, 3), 7):
        gaps = {square for way in ways for square in _gap(land, way, width)}
        if land.raise_terrain(squares - gaps, letter):
            land.kept_clear |= gaps & land.open
            return


def _gap(land: Land, way: Point, width: int) -> Squares:
    x, y = way[0] // FINE, way[1] // FINE
    if land.width >= land.height:
        return block(x - 4, y - width // 2, 9, width)
    return block(x - width // 2, y - 4, width, 9)
