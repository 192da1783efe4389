"""A card's labelled cells, set at one scale and arranged in bands across it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.core.errors import InputError, located, message, quoted
from generator.core.geometry import Box
from generator.core.units import PT
from generator.draw.context import Context
from generator.pieces.sets.model import Label
from generator.scene.nodes import Node, Shape
from generator.scene.shapes import compound, line
from generator.text.block import TextBlock
from generator.text.style import TextStyle
from generator.text.typesetter import TextOverflow, Typesetter


class _Size(NamedTuple):
    least: float
    usual: float
    most: float


# In pt, by role. They are in the order in which they stand on the card.
_SIZES = {
    "title": _Size(8, 15, 20),
    "figure": _Size(6, 13, 22),
    "word": _Size(6, 10, 15),
    "prose": _Size(6, 10, 13),
    "flavour": _Size(6, 9, 11),
    "file": _Size(5, 6.5, 7),
    "label": _Size(5, 6.5, 8),
}
_PLACES = {"title": 0, "figure": 1, "word": 1, "prose": 2, "flavour": 3, "file": 4}
_PADDING, _GUTTER = 1.4, 3.6  # mm, at the usual size
_LONG_RUN = re.compile(r"[\w.%=&]{8}(?=[\w.%=&]{8})(?![^{]*\})", re.ASCII)  # outside an icon's name
_SLACK = 0.05  # mm, so that a text is not broken in a measure of its own width


class Entry(NamedTuple):
    label: Label
    text: str


class Cell(NamedTuple):
    heading: TextBlock
    value: TextBlock


class Band(NamedTuple):
    """Cells side by side. Their values begin on one baseline."""

    cells: list[Cell]
    is_title: bool = False

    def drop(self, cell: Cell) -> float:
        """From the top of the band to that of the cell's value."""
        baseline = max(each.heading.height + _ascent(each.value) for each in self.cells)
        return baseline - _ascent(cell.value)

    @property
    def height(self) -> float:
        return max(self.drop(cell) + cell.value.height for cell in self.cells)


def breakable(text: str) -> str:
    """An address or a code may be too long for any line, and has no syllables."""
    return type(text)(_LONG_RUN.sub("\\g<0>\u200b", text))


def _ascent(block: TextBlock) -> float:
    return block.baselines[0] if block.lines else 0


class Setting(NamedTuple):
    context: Context
    setter: Typesetter
    width: float
    scale: float
    is_crowded: bool = False  # short texts share bands too

    @property
    def gutter(self) -> float:
        return _GUTTER * self.scale

    @property
    def padding(self) -> float:
        return _PADDING * min(self.scale, self.scale**2)

    def height(self, bands: Sequence[Band]) -> float:
        return sum(band.height + 2 * self.padding for band in bands) - self.padding

    def style(self, role: str) -> TextStyle:
        least, usual, most = _SIZES[role]
        size = min(max(usual * self.scale, least), most) * PT
        if role == "title":
            return self.context.style(size, font="heading", leading=1.1)
        if role in ("label", "file"):
            return self.context.style(size, "muted", leading=1.25)
        return self.context.style(
            size, bold=role in ("figure", "word"), italic=role == "flavour", leading=1.2
        )

    def bands(self, entries: Sequence[Entry]) -> Iterator[Band]:
        """Raises TextOverflow if a word is too wide."""

        def place_of(entry: Entry) -> int:
            return _PLACES[entry.label.role]

        for _, group in groupby(sorted(entries, key=place_of), place_of):
            run = list(group)
            role = run[0].label.role
            if role in ("figure", "word") or (role == "prose" and self.is_crowded):
                yield from self._shared(run)
            else:
                yield from (Band([self._cell(entry, self.width)], role == "title") for entry in run)

    def _shared(self, entries: list[Entry]) -> Iterator[Band]:
        cells = [self._cell(entry, math.inf) for entry in entries]
        widths = [min(max(cell.heading.width, cell.value.width) + _SLACK, self.width) for cell in cells]
        for places in _packed(widths, self.width, self.gutter):
            rooms = _widened([widths[n] for n in places], self.width - self.gutter * (len(places) - 1))
            yield Band([self._cell(entries[n], room) for n, room in zip(places, rooms, strict=True)])

    def _cell(self, entry: Entry, width: float) -> Cell:
        try:
            return self._set(entry, width)
        except TextOverflow:
            label = entry.label._replace(heading=breakable(entry.label.heading))
            return self._set(Entry(label, breakable(entry.text)), width)

    def _set(self, entry: Entry, width: float) -> Cell:
        label, style = entry.label, self.style(entry.label.role)
        try:
            # A long word shrinks before it is divided.
            least = max(style.size / 2, _SIZES[label.role].least * PT)
            value = self.setter.fitted(entry.text, style, width, math.inf, least)
            return Cell(self.setter.block(label.heading, self.style("label"), width), value)
        except TextOverflow:
            raise
        except InputError:
            with located(None, message("sets.column", name=quoted(label.heading))):
                raise


def drawn(setting: Setting, bands: list[Band], box: Box) -> Iterator[Node]:
    def mirrored(x: float) -> float:
        return box.x + box.right - x if setting.setter.rtl else x

    y, hairlines, paint = box.y, [], setting.context.paint
    for band in bands:
        x, bottom = box.x, y + band.height + setting.padding
        for cell in band.cells:
            if x > box.x:
                divide = mirrored(x - setting.gutter / 2)
                hairlines.append(line((divide, y), (divide, y + band.height)))
            left = min(mirrored(x), mirrored(x + cell.value.measure))
            yield cell.heading.at(left, y)
            yield cell.value.at(left, y + band.drop(cell))
            x += cell.value.measure + setting.gutter
        rule = line((box.x, bottom), (box.right, bottom))
        if band.is_title:
            yield Shape(rule, paint(None, "ink", 0.3))
        elif band is not bands[-1] or len(band.cells) > 1:
            hairlines.append(rule)
        y = bottom + setting.padding
    if hairlines:
        yield Shape(compound(hairlines), paint(None, "faint", 0.2))


def _packed(widths: list[float], room: float, gutter: float) -> list[list[int]]:
    """Their places, in as few bands as will hold them, and those about equally full."""

    def at_most(count: int) -> list[list[int]]:
        bands: list[list[int]] = []
        used = math.inf
        for place, width in enumerate(widths):
            if used + width > room or len(bands[-1]) == count:
                bands.append([])
                used = 0
            bands[-1].append(place)
            used += width + gutter
        return bands

    fewest = len(at_most(len(widths)))
    return next(bands for count in range(1, len(widths) + 1) if len(bands := at_most(count)) == fewest)


def _widened(widths: list[float], room: float) -> list[float]:
    """As equal as their contents allow."""
    even = room / len(widths)
    for waiting, width in zip(range(len(widths) - 1, 0, -1), sorted(widths, reverse=True), strict=False):
        if width > even:
            room -= width
            even = room / waiting
    return [max(width, even) for width in widths]
