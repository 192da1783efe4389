"""Finding the score rows on a printed page, from its lines and its signs alone."""

from contextlib import closing
from ctypes import c_float
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium

from generator.core.geometry import Box
from generator.core.units import PT
from tests.support import _path_colours as path_colours

SEAT_COLOURS = ("#c5362c", "#1d56a5", "#27733f", "#74409a")
_SHORTEST_RULE = 30  # mm: a line across a row is longer, and a blank's is shorter


class Row(NamedTuple):
    box: Box
    blanks: list[Box]  # from left to right: the two faces and the area; the bonus and the points; the total


def rows_by_seat(pdf, page=0):
    """For each seat that has a table on the page, its rows: column by column, from the left."""
    lines, signs, borders = _read(pdf, page)
    tables = []
    for colour in (colour for colour in SEAT_COLOURS if colour in borders):
        within = [box for box in borders[colour] if any(box.contains(sign) for sign in signs)]
        table = max(within, key=lambda box: box.width * box.height, default=None)
        own = [sign for sign in signs if table and table.contains(sign)]
        own.sort(key=lambda sign: (round(sign.x), sign.y))
        tables.append([_row(sign, lines) for sign in own])
    return tables


def _row(sign, lines):
    x, y = sign.centre
    rules = [line.y for line in lines if line.width > _SHORTEST_RULE and line.x < x < line.right]
    top, bottom = max(rule for rule in rules if rule < y), min(rule for rule in rules if rule > y)
    edges = sorted({round(line.x, 2) for line in lines if line.y < y < line.bottom})
    left = max(edge for edge in edges if edge < x)
    ruled = [line for line in lines if y < line.y < bottom - 0.1 and line.width and line.x > left]
    first, second, area, *beyond = sorted(ruled)
    ends = [edge for edge in edges if area.right < edge + 0.01 and not (beyond and edge > beyond[0].x)]
    ends = ends[: 4 if len(ends) >= 4 else 2]  # any other begins the next player's table
    blanks = [Box(line.x, top, line.width, line.y - top) for line in (first, second, area)]
    blanks += [Box(start, top, end - start, bottom - top) for start, end in pairwise(ends)]
    return Row(Box(left, top, ends[-1] - left, bottom - top), blanks)


def _read(pdf, page):
    """Level and upright lines, the boxes of the equals signs, and the boxes of the paths in each colour."""
    lines, borders = [], {}
    with closing(pdfium.PdfDocument(pdf)) as document:
        sheet = document[page]
        height, text = sheet.get_height(), sheet.get_textpage()
        signs = [
            _box(height, text.get_charbox(index)[:2], text.get_charbox(index)[2:])
            for index in range(text.count_chars())
            if pdfium.raw.FPDFText_GetUnicode(text, index) == ord("=")
        ]
        for path in sheet.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_PATH]):
            if stroke := path_colours(path)[1]:
                points = list(_points(path))
                borders.setdefault(stroke, []).append(_box(height, *(point for point, _ in points)))
                drawn = (_box(height, start, end) for (start, _), (end, line) in pairwise(points) if line)
                lines += [box for box in drawn if min(box.width, box.height) < 1e-3 < max(box[2:])]
    return [Box(*(round(part, 3) for part in line)) for line in lines], signs, borders


def _points(path):
    """Each point on the page, and whether a straight line leads to it."""
    for index in range(pdfium.raw.FPDFPath_CountSegments(path)):
        segment, x, y = pdfium.raw.FPDFPath_GetPathSegment(path, index), c_float(), c_float()
        pdfium.raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, holder = (x.value, y.value), path
        while holder is not None:
            point, holder = holder.get_matrix().on_point(*point), holder.container
        yield point, pdfium.raw.FPDFPathSegment_GetType(segment) == pdfium.raw.FPDF_SEGMENT_LINETO


def _box(height, *points):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs) * PT, (height - max(ys)) * PT, (max(xs) - min(xs)) * PT, (max(ys) - min(ys)) * PT)
