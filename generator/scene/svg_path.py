"""SVG path data as an outline."""

import cmath
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from generator.core.errors import bad_input, quoted
from generator.core.geometry import Point
from generator.scene.nodes import Outline, Segment

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
FARTHEST = 1e6
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_STRAY = re.compile(r"[^MLHVCSQTAZmlhvcsqtaz\d\s,.eE+-]")
# An arc's two flags need nothing after them: `a1 1 0 011 1` is valid.
_ARC = re.compile(
    r"[\s,]*+".join(
        ["", *[f"((?>{NUMBER.pattern}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER.pattern}))"] * 2]
    )
)
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


@lru_cache(maxsize=4096)  # the same drawing comes in many colours, and in every language
def svg_path(data: str) -> Outline:
    try:
        outline = tuple(_segments(data))
    except (ValueError, ArithmeticError):
        outline = ()
    if not outline or not is_within_reach(outline):
        raise bad_input("scene.not-a-path", text=quoted(data))
    return outline


def readable_part(data: str) -> Outline:
    """As far as the first fault, which is how much of it a browser draws."""
    segments: list[Segment] = []
    with suppress(ValueError, ArithmeticError):
        segments.extend(_segments(_STRAY.split(data, 1)[0]))
    return tuple(segments)


def is_within_reach(outline: Outline) -> bool:
    return all(-FARTHEST < number < FARTHEST for _, values in outline for number in values)


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """One at a time, where a letter is followed by the numbers of several."""
    for letter, text in _COMMAND.findall(data):
        if letter in "Zz":
            yield letter, []
            continue
        numbers = _arc_numbers(text) if letter in "Aa" else list(map(float, NUMBER.findall(text)))
        count = _COUNTS[letter.upper()]
        for start in range(0, len(numbers) - count + 1, count):
            yield letter, numbers[start : start + count]
            if letter in "Mm":
                letter = "L" if letter == "M" else "l"
        if not numbers or len(numbers) % count:
            raise ValueError(letter)


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    at = 0
    while arc := _ARC.match(text, at):
        numbers += map(float, arc.groups())
        at = arc.end()
    return [*numbers, math.nan] if NUMBER.search(text, at) else numbers  # one too many marks the fault


def _segments(data: str) -> Iterator[Segment]:
    x = y = 0.0
    start = handle = (x, y)
    last = ""
    for letter, values in _commands(data):
        verb = letter.upper()
        if verb != "M" and not last:
            raise ValueError(letter)
        if last == "Z" and verb not in "MZ":
            yield "M", start
        if verb == "H":
            values = [values[0], y if letter == "H" else 0]
        elif verb == "V":
            values = [x if letter == "V" else 0, values[0]]
        if letter != verb:
            for index in range(5 if verb == "A" else 0, len(values), 2):
                values[index] += x
                values[index + 1] += y
        if verb in "ST":
            smooth = last in ("CS" if verb == "S" else "QT")
            values[:0] = (2 * x - handle[0], 2 * y - handle[1]) if smooth else (x, y)
        end = (values[-2], values[-1]) if values else start
        if verb == "M":
            yield "M", (start := end)
        elif verb in "CS":
            handle = values[2], values[3]
            yield "C", tuple(values)
        elif verb in "QT":
            a, b = handle = values[0], values[1]
            yield "C", ((x + 2 * a) / 3, (y + 2 * b) / 3, (end[0] + 2 * a) / 3, (end[1] + 2 * b) / 3, *end)
        elif verb == "A":
            yield from _arc((x, y), values, end)
        elif verb != "Z":
            yield "L", end
        elif last != "Z":
            yield "Z", ()
        (x, y), last = end, verb


def _arc(start: Point, values: list[float], end: Point) -> Iterator[Segment]:
    """Worked out on the unit circle, in complex numbers, and drawn a quarter at most at a time."""
    rx, ry, degrees, large, clockwise = abs(values[0]), abs(values[1]), *values[2:5]
    if start == end:
        return
    if not rx or not ry:
        yield "L", end
        return
    tilt = cmath.rect(1, math.radians(degrees))
    chord = (complex(*end) - complex(*start)) / tilt
    half = complex(chord.real / rx, chord.imag / ry) / 2
    if (reach := abs(half)) > 1:  # the radii are too small to join the ends
        rx, ry, half, reach = rx * reach, ry * reach, half / reach, 1
    centre = half + half / reach * math.sqrt(1 - reach**2) * (1j if large != clockwise else -1j)
    angle = 2 * (math.pi - math.asin(reach) if large else math.asin(reach))
    steps = max(math.ceil(angle / (math.pi / 2) - 1e-6), 1)
    step = angle / steps if clockwise else -angle / steps
    lever = 4j / 3 * math.tan(step / 4)

    def placed(spoke: complex) -> Point:
        point = complex((centre + spoke).real * rx, (centre + spoke).imag * ry) * tilt
        return start[0] + point.real, start[1] + point.imag

    spoke = -centre
    for left in reversed(range(steps)):
        before, spoke = spoke, spoke * cmath.rect(1, step)
        yield (
            "C",
            (*placed(before * (1 + lever)), *placed(spoke * (1 - lever)), *(placed(spoke) if left else end)),
        )
