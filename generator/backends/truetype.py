"""A TrueType font made for one document, in which each glyph is a whole cluster.

With marks, kerning and the order of a syllable built into the glyph, every glyph stands for a piece of
the text, so any reader can copy it out. Drawn from outlines, it also serves for OTF and variable fonts.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.scene.nodes import EM, Cluster, Face, Outline

MOST_GLYPHS = 0xFFFF
_FINENESS = 2  # font units to one of the scene's
_FARTHEST = 16_000  # so that the step between any two points fits 16 bits
_WORD_OFFSETS, _MORE_COMPONENTS = 0x03, 0x20  # flags of a composite glyph
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)

Bounds = tuple[int, int, int, int]
_Point = tuple[float, float, bool]  # x, y, and whether it lies on the curve


class _Glyph(NamedTuple):
    data: bytes = b""
    bounds: Bounds = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


def build_font(face: Face, clusters: Sequence[Cluster]) -> tuple[bytes, Bounds]:
    """The file, and the box round its glyphs. Glyph 0 is blank, the clusters follow, and then their parts."""
    used = dict.fromkeys(glyph for cluster in clusters for glyph, _, _ in cluster.glyphs)
    parts = {glyph: _simple(face, glyph) for glyph in used}
    numbers = {glyph: number for number, glyph in enumerate(parts, len(clusters) + 1)}
    glyphs = [_Glyph(), *(_composite(cluster, parts, numbers) for cluster in clusters), *parts.values()]
    advances = [0, *(max(0, _units(cluster.advance)) for cluster in clusters), *[0] * len(parts)]
    bounds = _union(glyph.bounds for glyph in glyphs)
    left, bottom, right, top = (edge // _FINENESS for edge in bounds)
    return _file(_tables(glyphs, advances, bounds)), (left, bottom, right, top)


def _units(length: float) -> int:
    units = round(length * _FINENESS)
    if -_FARTHEST < units < _FARTHEST:
        return units
    return _FARTHEST if units > 0 else -_FARTHEST


def _union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


@lru_cache(maxsize=4096)
def _simple(face: Face, glyph: int) -> _Glyph:
    contours = _contours(face.outline(glyph))
    points = [point for contour in contours for point in contour]
    if not 0 < len(points) < 0x7FFF:
        return _Glyph()
    xs, ys = [_units(x) for x, _, _ in points], [_units(y) for _, y, _ in points]
    bounds = min(xs), min(ys), max(xs), max(ys)
    ends = [end - 1 for end in accumulate(map(len, contours))]
    steps = [after - before for axis in (xs, ys) for before, after in pairwise((0, *axis))]
    layout = f">5h{len(ends)}HH{len(points)}B{len(steps)}h"
    data = struct.pack(layout, len(ends), *bounds, *ends, 0, *(on for _, _, on in points), *steps)
    return _Glyph(data + bytes(-len(data) % 4), bounds, len(points), len(ends))


def _contours(outline: Outline) -> list[list[_Point]]:
    contours: list[list[_Point]] = []
    contour: list[_Point] = []
    for verb, values in outline:
        if verb == "M":
            contour = []
            contours.append(contour)
        elif verb == "Z":
            if len(contour) > 1 and contour[0] == contour[-1]:
                contour.pop()
            continue
        elif verb == "Q":
            contour.append((values[0], values[1], False))
        elif verb == "C":
            x, y, _ = contour[-1]
            handles = zip(_handles(x, *values[::2]), _handles(y, *values[1::2]), strict=True)
            contour += [(x, y, False) for x, y in handles]
        contour.append((values[-2], values[-1], True))
    return contours


def _handles(a: float, b: float, c: float, d: float) -> list[float]:
    """Along one axis, the handles of four quadratic curves that follow a cubic one."""

    def at(t: float) -> float:
        return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d

    return [2 * at((start + end) / 2) - (at(start) + at(end)) / 2 for start, end in pairwise(_QUARTERS)]


def _composite(cluster: Cluster, parts: dict[int, _Glyph], numbers: dict[int, int]) -> _Glyph:
    placed = [(glyph, _units(x), _units(y)) for glyph, x, y in cluster.glyphs if parts[glyph].data]
    if not placed:
        return _Glyph()
    boxes, records = [], []
    for index, (glyph, x, y) in enumerate(placed, 1):
        left, bottom, right, top = parts[glyph].bounds
        boxes.append((left + x, bottom + y, right + x, top + y))
        flags = _WORD_OFFSETS if index == len(placed) else _WORD_OFFSETS | _MORE_COMPONENTS
        records.append(struct.pack(">HHhh", flags, numbers[glyph], x, y))
    bounds = _union(boxes)
    data = struct.pack(">5h", -1, *bounds) + b"".join(records) + b"\0\0"
    points = sum(parts[glyph].points for glyph, _, _ in placed)
    return _Glyph(data, bounds, points, sum(parts[glyph].contours for glyph, _, _ in placed))


def _tables(glyphs: list[_Glyph], advances: list[int], bounds: Bounds) -> dict[bytes, bytes]:
    """Those that a PDF reader needs."""
    count, (left, bottom, right, top) = len(glyphs), bounds
    points = min(0xFFFF, max(glyph.points for glyph in glyphs))
    contours = min(0xFFFF, max(glyph.contours for glyph in glyphs))
    metrics = zip(advances, (glyph.bounds[0] for glyph in glyphs), strict=True)
    head = (0x10000, 0x10000, 0, 0x5F0F3CF5, 3, EM * _FINENESS, *bounds, 0, 8, 2, 1, 0)
    return {
        b"glyf": b"".join(glyph.data for glyph in glyphs) or bytes(4),
        b"head": struct.pack(">4I2H16x4h2H3h", *head),
        b"hhea": struct.pack(">I3hH4h14xH", 0x10000, top, bottom, 0, max(advances), left, 0, right, 1, count),
        b"hmtx": b"".join(struct.pack(">Hh", *pair) for pair in metrics),
        b"loca": struct.pack(f">{count + 1}I", 0, *accumulate(len(glyph.data) for glyph in glyphs)),
        b"maxp": struct.pack(">I6H12x2H", 0x10000, count, points, contours, points, contours, 2, 64, 1),
    }


def _file(tables: dict[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    directory = struct.pack(
        ">I4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power)
    )
    body = bytearray()
    start = len(directory) + 16 * len(tables)
    for tag, data in tables.items():
        padded = data + bytes(-len(data) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        directory += struct.pack(">4s3I", tag, checksum, start + len(body), len(data))
        body += padded
    return directory + body
