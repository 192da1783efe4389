"""Linear and radial gradients."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.core import limits
from generator.core.geometry import Box
from generator.draw.drawings.outlines import bounds, transformed
from generator.draw.drawings.state import State, grey
from generator.draw.drawings.values import Inexact, determinant, onto, share, transform
from generator.scene.nodes import Colour, Gradient, Matrix, Outline
from generator.scene.shapes import inverse, rectangle, then

GRADIENTS = ("linearGradient", "radialGradient")
_COMMON = ("gradientUnits", "gradientTransform", "spreadMethod")  # to both sorts
_EDGE = 1e-3  # of its radius: a focus so near the circle is on it
_MOST_STOPS = 1024  # with every repeat written out
_MOST_REPEATS = 16  # PDFium samples a gradient at 256 places, however long it is


class Stop(NamedTuple):
    offset: float
    colour: Colour
    alpha: float


class Ink(NamedTuple):
    """What a fill or a stroke is painted with."""

    colour: Colour
    opacity: float
    gradient: Gradient | None = None
    fading: Gradient | None = None  # its opacity from place to place, in greys


def gradient_ink(
    element: Element,
    by_id: dict[str, Element],
    state_at: Callable[[Element], State],
    outline: Outline,
    margin: float,
    state: State,
) -> Ink | None:
    """For an outline in user units, which is painted up to `margin` beyond its line."""
    attributes, written = _inherited(element, by_id)
    stops = _stops(written, lambda stop: state_at(stop)._replace(role=state.role))
    if not stops:
        return None
    if len({stop[1:] for stop in stops}) == 1:
        return Ink(*stops[0][1:])
    box, matrix = bounds([outline]), transform(attributes.get("gradientTransform", ""))
    if attributes.get("gradientUnits") != "userSpaceOnUse":
        matrix, state = then(matrix, onto(box)), state._replace(viewport=(1, 1))
    unit, focus = _placing(element.tag, attributes, state)
    matrix = then(unit, matrix)
    if not determinant(matrix):
        raise Inexact("flat gradient")
    if (spread := attributes.get("spreadMethod")) in ("repeat", "reflect"):
        if spread == "repeat" or (focus and any(focus)):  # viewers misplace the hard edges of a repeat
            raise Inexact("repeated gradient")
        painted = bounds([transformed(rectangle(box.inset(-margin)), inverse(matrix))])
        stops, unit = _reflected(stops, painted, radial=bool(focus))
        matrix = then(unit, matrix)
    matrix = then(matrix, state.matrix)
    transformed(rectangle(Box(0, 0, 1, 1)), matrix)  # refuses one that is out of reach
    colours = Gradient(tuple((stop.offset, stop.colour) for stop in stops), matrix, focus)
    if len({stop.alpha for stop in stops}) == 1:
        return Ink(_mean(stops), stops[0].alpha, colours)
    fading = colours._replace(stops=tuple((stop.offset, grey(stop.alpha)) for stop in stops))
    return Ink(_mean(stops), 1, colours if len({stop.colour for stop in stops}) > 1 else None, fading)


def _inherited(element: Element, by_id: dict[str, Element]) -> tuple[dict[str, str], list[Element]]:
    """Its attributes and stops, with those of the gradients that it builds on."""
    tag, attributes, stops = element.tag, element.attrib, element.findall("stop")
    for _ in range(limits.SVG_NESTING.most):
        base = by_id.get(element.get("href", ""))
        if base is None or base.tag not in GRADIENTS:
            break
        given = {name: value for name, value in base.items() if base.tag == tag or name in _COMMON}
        attributes, stops, element = given | attributes, stops or base.findall("stop"), base
    if len(stops) > _MOST_STOPS or "transform-origin" in attributes:
        raise Inexact("gradient")
    return attributes, stops


def _stops(elements: list[Element], state_at: Callable[[Element], State]) -> list[Stop]:
    stops: list[Stop] = []
    for element in elements:
        colour, alpha = state_at(element).ink(element.get("stop-color", "#000000"))
        offset = min(max(share(element.get("offset", "0")), stops[-1].offset if stops else 0), 1)
        stops.append(Stop(offset, colour, alpha * share(element.get("stop-opacity", "1"))))
    if not stops:
        return []
    first, last = stops[0]._replace(offset=0), stops[-1]._replace(offset=1)
    inner = [stop for stop in stops if stop not in (first, last)]
    if any(stop.offset in (0, 1) for stop in inner):  # in a PDF the colour beyond would show as a line
        raise Inexact("hard end")
    return [first, *inner, last]


def _placing(
    tag: str, attributes: dict[str, str], state: State
) -> tuple[Matrix, tuple[float, float, float] | None]:
    """From a `Gradient`'s own coordinates; and its focus."""

    def read(name: str, default: str) -> float:
        return state.length(name, attributes.get(name, default))

    if tag == "linearGradient":
        x, y = read("x1", "0"), read("y1", "0")
        dx, dy = read("x2", "100%") - x, read("y2", "0") - y
        return (dx, dy, -dy, dx, x, y), None
    x, y, radius = read("cx", "50%"), read("cy", "50%"), read("r", "50%")
    if radius <= 0:
        raise Inexact("flat gradient")
    fx, fy = read("fx", attributes.get("cx", "50%")), read("fy", attributes.get("cy", "50%"))
    focus = (fx - x) / radius, (fy - y) / radius, read("fr", "0") / radius
    if focus[2] < 0 or math.hypot(*focus[:2]) + focus[2] > 1 - _EDGE:  # viewers disagree on such cones
        raise Inexact("focus")
    return (radius, 0, 0, radius, x, y), focus


def _reflected(stops: list[Stop], painted: Box, *, radial: bool) -> tuple[list[Stop], Matrix]:
    """PDF has no repeats, so one long gradient holds as many as `painted` shows."""
    first, end = math.floor(painted.x), math.ceil(painted.right)
    if radial:
        first, end = 0, math.ceil(math.hypot(max(-painted.x, painted.right), max(-painted.y, painted.bottom)))
    count = max(end - first, 1)
    if count * len(stops) > _MOST_STOPS or count > _MOST_REPEATS:
        raise Inexact("repeated gradient")
    back = [stop._replace(offset=1 - stop.offset) for stop in reversed(stops)]
    repeats = [
        stop._replace(offset=(index + stop.offset) / count)
        for index in range(count)
        for stop in (back if (first + index) % 2 else stops)
    ]
    return repeats, (count, 0, 0, count, first, 0)


def _mean(stops: list[Stop]) -> Colour:
    sums = [0.0, 0.0, 0.0]
    for before, after in pairwise(stops):
        for index, channel in enumerate(bytes.fromhex(before.colour[1:] + after.colour[1:])):
            sums[index % 3] += channel * (after.offset - before.offset) / 2
    return "#" + bytes(map(round, sums)).hex()
