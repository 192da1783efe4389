"""The numbers in an SVG's attributes: lengths, transforms and view boxes."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from generator.core.geometry import Box
from generator.scene.nodes import IDENTITY, Matrix
from generator.scene.shapes import shift, then, turn
from generator.scene.svg_path import NUMBER

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_CALL = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)[\s,]*+")
_ALIGNMENT = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)")
_SHARES = {"Min": 0, "Mid": 0.5, "Max": 1}


class Inexact(Exception):
    """This element cannot be drawn exactly as vectors. The argument says what stands in the way."""


def numbers(text: str) -> list[float]:
    return list(map(float, NUMBER.findall(text)))


def length(text: str, whole: float = 1) -> float:
    """In user units. A percentage is of `whole`."""
    if number := NUMBER.match(text := text.strip()):
        unit, value = text[number.end() :], float(number[0])
        if math.isfinite(value) and (unit == "%" or unit in _PIXELS):
            return value * whole / 100 if unit == "%" else value * _PIXELS[unit]
    raise Inexact("length")


def share(text: str) -> float:
    if text.strip()[-1:].isalpha():
        raise Inexact("share")
    return min(max(length(text), 0), 1)


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix, at = IDENTITY, 0
    while at < len(text):
        if not (call := _CALL.match(text, at)):
            raise Inexact("transform")
        matrix, at = then(_step(call[1], numbers(call[2])), matrix), call.end()
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, *values:
        case "matrix", float(a), float(b), float(c), float(d), float(e), float(f):
            return a, b, c, d, e, f
        case ("translate", _) | ("translate", _, _):
            return shift(*[*values, 0][:2])
        case ("scale", _) | ("scale", _, _):
            return values[0], 0, 0, values[-1], 0, 0
        case "rotate", float(degrees):
            return turn(degrees)
        case "rotate", float(degrees), float(x), float(y):
            return turn(degrees, (x, y))
        case "skewX", float(degrees):
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", float(degrees):
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise Inexact("transform")


def view_box(attributes: Mapping[str, str]) -> Box | None:
    values = numbers(attributes.get("viewBox", ""))
    return Box(*values) if len(values) == len(Box._fields) and min(values[2:]) > 0 else None


def viewing(view: Box, port: Box, attributes: Mapping[str, str]) -> Matrix:
    """Puts `view` into `port`, as the element's `preserveAspectRatio` says."""
    aspect = attributes.get("preserveAspectRatio", "")
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    alignment = _ALIGNMENT.search(aspect)
    left, top = (_SHARES[word] for word in (alignment.groups() if alignment else ("Mid", "Mid")))
    x = port.x + (port.width - view.width * across) * left - view.x * across
    y = port.y + (port.height - view.height * down) * top - view.y * down
    return across, 0, 0, down, x, y


def onto(box: Box) -> Matrix:
    """From the unit square."""
    return box.width, 0, 0, box.height, box.x, box.y


def determinant(matrix: Matrix) -> float:
    return matrix[0] * matrix[3] - matrix[1] * matrix[2]
