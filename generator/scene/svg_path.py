"""SVG path data as an outline."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from operator import add

from generator.core.errors import bad_input, quoted
from generator.core.geometry import Point
from generator.scene.nodes import Outline, Segment

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
FARTHEST = 1e6
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_STRAY = re.compile(r"[^MLHVCSQTAZmlhvcsqtaz\d\s,.eE+-]")
_IN_FULL = re.compile(r"M[-\d ,.LC]*+Z?")  # one part, in an outline's own commands
# An arc's two flags need nothing after them: `a1 1 0 011 1` is valid.
_ARC = r"[\s,]*+".join(
    ["", *[f"((?>{NUMBER.pattern}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER.pattern}))"] * 2]
)
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COUNTS |= {letter.lower(): count for letter, count in _COUNTS.items()}
_REPEATED_AS = {"M": "L", "m": "l"}
_CLOSE: Segment = ("Z", ())


@lru_cache(maxsize=4096)  # the same drawing comes in many colours, and in every language
def svg_path(data: str) -> Outline:
    outline, sound = _parsed(data)
    if not sound or not is_within_reach(outline):
        raise bad_input("scene.not-a-path", text=quoted(data))
    return outline


def readable_part(data: str) -> Outline:
    """As far as the first fault, which is how much of it a browser draws."""
    if _IN_FULL.fullmatch(data):
        commands, _ = _commands(data)
        return tuple(commands) if commands and commands[0][0] == "M" else ()
    if stray := _STRAY.search(data):
        data = data[: stray.start()]
    return _parsed(data)[0]


def is_within_reach(outline: Outline) -> bool:
    for _, values in outline:  # noqa: SIM110 (a generator takes twice as long)
        if not math.hypot(*values) < FARTHEST:
            return False
    return True


def _commands(data: str) -> tuple[list[Segment], bool]:
    """Each letter with its own numbers, as far as the first fault; and whether there is none."""
    commands: list[Segment] = []
    for letter, text in _COMMAND.findall(data):
        if not (count := _COUNTS[letter]):
            commands.append(_CLOSE)
            continue
        numbers = tuple(_arc_numbers(text)) if letter in "Aa" else _numbers(text)
        if len(numbers) == count:
            commands.append((letter, numbers))
            continue
        for start in range(0, len(numbers) - count + 1, count):
            commands.append((letter, numbers[start : start + count]))
            letter = _REPEATED_AS.get(letter, letter)
        if not numbers or len(numbers) % count:
            return commands, False
    return commands, True


def _numbers(text: str) -> tuple[float, ...]:
    try:  # splitting is twice as quick, and does for all but `1.5.5`, `1e-3` and the like
        return tuple(map(float, text.replace(",", " ").replace("-", " -").split()))
    except ValueError:
        return tuple(map(float, NUMBER.findall(text)))


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    at = 0
    pattern = re.compile(_ARC)  # here, since few jobs have arcs and it is slow to compile
    while arc := pattern.match(text, at):
        numbers += map(float, arc.groups())
        at = arc.end()
    return [*numbers, math.nan] if NUMBER.search(text, at) else numbers  # one too many marks the fault


def _parsed(data: str) -> tuple[Outline, bool]:
    commands, sound = _commands(data)
    if not commands or commands[0][0] not in "Mm":
        return (), False
    segments: list[Segment] = []
    start = here = handle = (0.0, 0.0)
    last = ""
    for command in commands:
        verb, values = command
        if verb == "Z":
            if last != "Z":
                segments.append(command)
            here, last = start, verb
            continue
        if last == "Z" and verb not in "Mm":
            segments.append(("M", start))
        if verb not in "MLC":
            verb, values = command = _in_full(verb, values, here, handle, last)
        end = values[-2], values[-1]
        if verb == "A":
            try:
                segments += _arc(here, values, end)
            except (ValueError, ArithmeticError):
                return tuple(segments), False
        elif verb == "Q":
            (x, y), (a, b) = here, (handle := (values[0], values[1]))
            handles = (x + 2 * a) / 3, (y + 2 * b) / 3, (end[0] + 2 * a) / 3, (end[1] + 2 * b) / 3
            segments.append(("C", handles + end))
        else:
            segments.append(command)
            if verb == "C":
                handle = values[2], values[3]
            elif verb == "M":
                start = end
        here, last = end, verb
    return tuple(segments), sound


def _in_full(letter: str, values: tuple[float, ...], here: Point, handle: Point, last: str) -> Segment:
    """A relative or shortened command as M, L, C, Q or A."""
    verb, (x, y) = letter.upper(), here
    if verb == "H":
        return "L", (values[0] if letter == verb else x + values[0], y)
    if verb == "V":
        return "L", (x, values[0] if letter == verb else y + values[0])
    if letter == "a":
        values = (*values[:-2], x + values[-2], y + values[-1])
    elif letter != verb:
        values = tuple(map(add, values, here * 3))
    if verb in "ST":
        verb = "C" if verb == "S" else "Q"
        values = ((2 * x - handle[0], 2 * y - handle[1]) if last == verb else here) + values
    return verb, values


def _arc(start: Point, values: tuple[float, ...], end: Point) -> Iterator[Segment]:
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
