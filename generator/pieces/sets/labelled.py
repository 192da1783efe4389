"""`$all_columns`: a card's cells, each under its heading, as large as they fit."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.core.errors import InputError, bad_input, located, message, quoted
from generator.core.geometry import Box
from generator.core.markup import Markup, escape, join, plain
from generator.core.units import PT
from generator.draw.context import Context
from generator.pieces.art.pictures import Pictures
from generator.pieces.sets.model import Label
from generator.pieces.templates.choices import Row
from generator.scene.document import Cut
from generator.scene.nodes import Node, Scene, Shape
from generator.scene.shapes import compound, line
from generator.spec.images.files import ImageFile
from generator.text.block import TextBlock
from generator.text.style import TextStyle
from generator.text.typesetter import TextOverflow, Typesetter

_SIZES = {"title": 15, "short": 13, "prose": 10, "flavour": 9, "label": 6.5}  # pt, on a poker card with room
_LEAST_SIZES = {"title": 8, "short": 6, "prose": 6, "flavour": 6, "label": 5}
_SCALES = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.45)
_RUN_IN_SIZE, _LEAST_RUN_IN_SIZE = 7 * PT, 5 * PT
_POKER_ROOM = 51 * 76  # mm², for which the sizes are chosen
_PADDING, _GUTTER, _FOOT = 1.5, 3.6, 3.0  # mm, at full size
_LEAST_PICTURE, _MOST_PICTURE = 10, 34  # mm high
_LONG_VALUE = 9  # characters: a longer one is set as words, and not as a figure
_INSCRIBED = {"circle": 0.72, "hexagon": 0.74}  # the share of each side that a box within the outline has
_ICON = re.compile(r"(?<!\\)\{([^{}]+)\}")


class _Entry(NamedTuple):
    label: Label
    text: str


class _Cell(NamedTuple):
    heading: TextBlock
    value: TextBlock

    @property
    def height(self) -> float:
        return self.heading.height + self.value.height


Band = list[_Cell]  # side by side


def as_typed(text: str, setter: Typesetter) -> str:
    """A table that was not written for us may have braces that name no icon."""
    if "{" not in text:
        return text
    return Markup(_ICON.sub(lambda found: found[0] if found[1] in setter.icons else "\\" + found[0], text))


class LabelledFaces:
    """Keep one for a whole deck."""

    def __init__(self, context: Context, cut: Cut) -> None:
        self._context, self._share = context, _INSCRIBED.get(cut, 1)
        self._pictures = Pictures(context.font_files)

    def draw(
        self, labels: Sequence[Label], row: Row, footer: str, lang: str | None, width: float, height: float
    ) -> Scene:
        setter = self._context.typesetter(lang or self._context.words.lang)
        entries = [_Entry(label, as_typed(row[label.key], setter)) for label in labels if label.key in row]
        box = Box.around((width / 2, height / 2), width * self._share, height * self._share)
        face = _Face(self._context, setter, box)
        face.foot(footer, [entry for entry in entries if entry.label.role == "count"])
        picture = row.get("image")
        room = face.body([entry for entry in entries if entry.label.role != "count"], bool(picture))
        if isinstance(picture, ImageFile) and room:
            face.nodes.append(self._pictures.picture(picture, room, "contain"))
        return Scene(width, height, tuple(face.nodes))


class _Face:
    def __init__(self, context: Context, setter: Typesetter, box: Box) -> None:
        self._context, self._setter, self._whole, self._box = context, setter, box, box
        self._zoom = min(max((box.width * box.height / _POKER_ROOM) ** 0.3, 0.6), 1.4)
        self.nodes: list[Node] = []

    def foot(self, footer: str, counts: list[_Entry]) -> None:
        """Which pile it belongs to, and how many there are of it."""
        box, style = self._box, self._style("label", 0.9)._replace(bold=False)
        text = join(*(join(each.label.heading, each.text, separator=" ") for each in counts), separator=" ")
        taken = min(self._setter.width(text, style) + _GUTTER, box.width) if text else 0
        foot = Box(box.x, box.bottom - _FOOT, box.width, _FOOT)
        if text:
            self.nodes.append(self._setter.fit(text, style._replace(align="end"), foot, 4 * PT, "bottom"))
        # The name is no cell of the card's, so it gives way to them.
        if self._setter.width(footer, style) <= box.width - taken:
            self.nodes.append(self._setter.fit(footer, style, foot, valign="bottom"))
        self._box = box._replace(height=box.height - _FOOT)

    def body(self, entries: list[_Entry], has_picture: bool) -> Box | None:
        """Gives the room that is left for a picture."""
        order = {"title": 0, "short": 1, "prose": 2, "flavour": 3}
        entries = sorted(entries, key=lambda entry: order[entry.label.role])
        for wanted in (_LEAST_PICTURE, 0) if has_picture else (0,):
            for scale in _SCALES:
                try:
                    bands = list(self._bands(entries, scale))
                except TextOverflow:
                    continue
                padding = _PADDING * scale**2 * self._zoom
                used = sum(max(cell.height for cell in band) + 2 * padding for band in bands) - padding
                if used + wanted <= self._box.height:
                    top = self._draw(
                        bands, padding, scale, entries[0].label.role == "title" if entries else False
                    )
                    height = min(self._box.bottom - top - padding, _MOST_PICTURE * self._zoom)
                    middle = self._box.centre[0], (top + self._box.bottom) / 2
                    return Box.around(middle, self._box.width, height) if wanted else None
        self._run_in(entries)
        return None

    def _style(self, role: str, scale: float) -> TextStyle:
        size = max(_SIZES[role] * scale * self._zoom, _LEAST_SIZES[role]) * PT
        if role == "title":
            return self._context.style(size, font="heading", leading=1.1)
        if role == "label":
            return self._context.style(size, "muted", leading=1.25)
        return self._context.style(size, bold=role == "short", italic=role == "flavour", leading=1.2)

    def _value_style(self, entry: _Entry, scale: float) -> TextStyle:
        is_wordy = entry.label.role == "short" and entry.label.longest > _LONG_VALUE
        return (
            self._style("prose", scale)._replace(bold=True)
            if is_wordy
            else self._style(entry.label.role, scale)
        )

    def _bands(self, entries: list[_Entry], scale: float) -> Iterator[Band]:
        """Short cells share a band, and so do texts once the card is crowded."""
        width, gutter = self._box.width, _GUTTER * scale
        shares = ("short",) if scale > _SCALES[3] else ("short", "prose")
        run: list[tuple[_Entry, float]] = []
        for entry in [*entries, None]:
            if entry and entry.label.role in shares:
                run.append((entry, min(self._natural_width(entry, scale), width)))
                continue
            for band in _packed(run, width, gutter):
                widths = _widened([each for _, each in band], width - gutter * (len(band) - 1))
                yield [self._cell(each, room, scale) for (each, _), room in zip(band, widths, strict=True)]
            run = []
            if entry:
                yield [self._cell(entry, width, scale)]

    def _natural_width(self, entry: _Entry, scale: float) -> float:
        cell = self._cell(entry, math.inf, scale)
        return max(cell.heading.width, cell.value.width) + 0.05

    def _cell(self, entry: _Entry, width: float, scale: float) -> _Cell:
        heading, style = entry.label.heading, self._value_style(entry, scale)
        try:
            if entry.label.role == "title":
                value = self._setter.fitted(entry.text, style, width, math.inf, _LEAST_SIZES["title"] * PT)
            else:
                value = self._setter.block(entry.text, style, width)
            return _Cell(self._setter.block(heading, self._style("label", scale), width), value)
        except TextOverflow:
            raise
        except InputError:
            with located(None, message("sets.column", name=quoted(heading))):
                raise

    def _draw(self, bands: list[Band], padding: float, scale: float, is_titled: bool) -> float:
        box, gutter = self._box, _GUTTER * scale
        y, hairlines = box.y, []
        for number, band in enumerate(bands):
            x, bottom = box.x, y + max(cell.height for cell in band) + padding
            for cell in band:
                if x > box.x:
                    divide = self._x(x - gutter / 2)
                    hairlines.append(line((divide, y - padding if number else y), (divide, bottom)))
                left = min(self._x(x), self._x(x + cell.value.measure))
                self.nodes += [cell.heading.at(left, y), cell.value.at(left, y + cell.heading.height)]
                x += cell.value.measure + gutter
            rule = line((box.x, bottom), (box.right, bottom))
            if is_titled and not number:
                self.nodes.append(Shape(rule, self._context.paint(None, "ink", 0.3)))
            elif number < len(bands) - 1 or len(band) > 1:
                hairlines.append(rule)
            y = bottom + padding
        if hairlines:
            self.nodes.append(Shape(compound(hairlines), self._context.paint(None, "faint", 0.18)))
        return y

    def _x(self, x: float) -> float:
        return self._box.x + self._box.right - x if self._setter.rtl else x

    def _run_in(self, entries: list[_Entry]) -> None:
        """The last resort, which holds most: one paragraph, with the headings in bold."""
        texts = [escape(plain(entry.text)) if "*" in entry.text else entry.text for entry in entries]
        parts = [
            f"**{escape(entry.label.heading)}** " + " / ".join(filter(None, text.split("\n")))
            for entry, text in zip(entries, texts, strict=True)
        ]
        style = self._context.style(_RUN_IN_SIZE, leading=1.15)
        try:
            self.nodes.append(
                self._setter.fit(Markup(" · ".join(parts)), style, self._box, _LEAST_RUN_IN_SIZE)
            )
        except TextOverflow:
            longest = max(entries, key=lambda entry: len(entry.text)).label.heading
            characters = sum(len(entry.text) for entry in entries)
            raise bad_input("sets.too-much", n=len(entries), characters=characters, longest=longest) from None


def _packed(run: list[tuple[_Entry, float]], width: float, gutter: float) -> list[list[tuple[_Entry, float]]]:
    """In as few bands as will hold them, and those about equally full."""

    def within(most: int) -> list[list[tuple[_Entry, float]]]:
        bands: list[list[tuple[_Entry, float]]] = []
        for item in run:
            if bands and len(bands[-1]) < most and sum(w + gutter for _, w in bands[-1]) + item[1] <= width:
                bands[-1].append(item)
            else:
                bands.append([item])
        return bands

    fewest = len(within(len(run)))
    return next((bands for most in range(1, len(run) + 1) if len(bands := within(most)) == fewest), [])


def _widened(widths: list[float], room: float) -> list[float]:
    """As equal as their contents allow."""
    even = room / len(widths)
    for waiting, width in zip(range(len(widths) - 1, 0, -1), sorted(widths, reverse=True), strict=False):
        if width > even:
            room -= width
            even = room / waiting
    return [max(width, even) for width in widths]
