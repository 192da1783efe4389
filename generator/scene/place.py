"""Moving, turning and scaling what is already drawn."""

import math

from generator.core.geometry import Box, Point
from generator.scene.nodes import Group, Matrix, Scene, Stamp


def shift(dx: float, dy: float) -> Matrix:
    return (1, 0, 0, 1, dx, dy)


def turn(degrees: float, centre: Point = (0, 0)) -> Matrix:
    """Clockwise about `centre`."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    x, y = centre
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def then(first: Matrix, second: Matrix) -> Matrix:
    """One matrix that does `first`, and then `second`."""
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)


def fitting(scene: Scene, box: Box) -> Matrix:
    """Scales the scene to the largest size that the box holds, and centres it."""
    scale = min(box.width / scene.width, box.height / scene.height)
    x, y = box.centre
    return (scale, 0, 0, scale, x - scene.width * scale / 2, y - scene.height * scale / 2)


def placed(scene: Scene, x: float, y: float) -> Group:
    return Group(scene.nodes, shift(x, y))


def stamped(scene: Scene, box: Box) -> Stamp:
    """Repeated art, such as an icon, fitted into a box."""
    return Stamp(scene, fitting(scene, box))
