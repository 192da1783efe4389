"""Flat nets that fold into fair dice. A solid is given by the directions in which its faces look."""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

Vector = tuple[float, float, float]
Polygon = tuple[complex, ...]
Face = tuple[Vector, ...]

_GOLDEN = (1 + math.sqrt(5)) / 2
_TAB_DEPTH = 0.2  # of a face's longest side
# Along the edge for each unit of depth, by the solid's sides: a tab must stay inside the net's narrowest gap.
_TAB_TAPER = {6: 0.9, 8: 1.0, 10: 1.5, 12: 1.45, 20: 1.0}


class Net(NamedTuple):
    faces: tuple[Polygon, ...]
    tabs: tuple[Polygon, ...]
    folds: tuple[Polygon, ...]
    cuts: tuple[Polygon, ...]


def _signs(vector: Vector) -> list[Vector]:
    x, y, z = (dict.fromkeys((part, -part)) for part in vector)
    return list(product(x, y, z))


def _rotations(x: float, y: float, z: float) -> list[Vector]:
    return [*_signs((x, y, z)), *_signs((y, z, x)), *_signs((z, x, y))]


_NORMALS: dict[int, list[Vector]] = {
    6: _rotations(1, 0, 0),
    8: _signs((1, 1, 1)),
    10: [(math.cos(k * math.pi / 5), math.sin(k * math.pi / 5), 0.75 * (-1) ** k) for k in range(10)],
    12: _rotations(0, 1, _GOLDEN),
    20: [*_signs((1, 1, 1)), *_rotations(0, 1 / _GOLDEN, _GOLDEN)],
}


def solid_for(faces: int) -> int | None:
    """The sides of the simplest solid that shows each face equally often. A cube rolls best."""
    return next((sides for sides in (6, 8, 10, 12, 20) if sides % faces == 0), None)


def net(sides: int) -> Net:
    faces = _faces(_NORMALS[sides])
    flat = {0: _laid(faces[0], faces[0][0], faces[0][1], 0, math.dist(*faces[0][:2]))}
    owner = {edge: index for index, face in enumerate(faces) for edge in _edges(face)}
    order, folded = [0], set()
    for index in order:
        for start, end in _edges(faces[index]):
            if (other := owner[end, start]) not in flat:
                flat[other] = _laid(faces[other], end, start, flat[index][end], flat[index][start])
                order.append(other)
                folded |= {(start, end), (end, start)}
    depth = _TAB_DEPTH * max(math.dist(*edge) for edge in owner)
    tabs, folds, cuts = [], [], []
    for (start, end), index in owner.items():
        edge = flat[index][start], flat[index][end]
        # Of the two sides that are glued together, one carries the tab.
        if index < owner[end, start]:
            folds.append(edge)
            if (start, end) not in folded:
                tabs.append(_tab(*edge, depth, _TAB_TAPER[sides]))
        elif (start, end) not in folded:
            cuts.append(edge)
    outlines = tuple(tuple(flat[index].values()) for index in range(sides))
    return Net(outlines, tuple(tabs), tuple(folds), (*cuts, *tabs))


def _tab(start: complex, end: complex, depth: float, taper: float) -> Polygon:
    along = (end - start) / abs(end - start)
    depth = min(depth, 0.42 * abs(end - start) / taper)
    out, slant = along * -1j * depth, along * depth * taper
    return start, start + out + slant, end + out - slant, end


def _edges(face: Face) -> Iterator[tuple[Vector, Vector]]:
    return zip(face, (*face[1:], face[0]), strict=True)


def _laid(face: Face, start: Vector, end: Vector, at: complex, to: complex) -> dict[Vector, complex]:
    """The face laid flat, to the left of its edge from `start` to `end`, which lies from `at` to `to`."""
    side, edge = _minus(end, start), math.dist(start, end)
    reaches = {corner: _minus(corner, start) for corner in face}
    return {
        corner: at + (to - at) * complex(_dot(reach, side), math.hypot(*_cross(reach, side))) / edge**2
        for corner, reach in reaches.items()
    }


def _faces(normals: list[Vector]) -> list[Face]:
    """Each face's corners, anticlockwise as seen from outside."""
    corners = [
        corner
        for corner in dict.fromkeys(filter(None, (_meeting(*three) for three in combinations(normals, 3))))
        if all(_dot(corner, normal) < 1.001 for normal in normals)
    ]
    return [_round([c for c in corners if _dot(c, normal) > 0.999], normal) for normal in normals]


def _round(corners: list[Vector], normal: Vector) -> Face:
    up = _cross(normal, corners[0])
    right = _cross(up, normal)
    return tuple(sorted(corners, key=lambda c: cmath.phase(complex(_dot(c, right), _dot(c, up)))))


def _meeting(a: Vector, b: Vector, c: Vector) -> Vector | None:
    volume = _dot(a, _cross(b, c))
    if abs(volume) < 1e-9:
        return None
    crosses = zip(_cross(b, c), _cross(c, a), _cross(a, b), strict=True)
    x, y, z = (round(sum(parts) / volume, 6) for parts in crosses)
    return x, y, z


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
