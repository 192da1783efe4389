"""The key to a board: its starts, its terrain and its bonus fields."""

import math
from collections.abc import Sequence, Set
from functools import cache
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.games.empire.model.board import FIELD_KINDS, TERRAINS, FieldKind, Obstacle, Rectangle, Terrain
from generator.games.empire.pages.arrangement import TOO_NARROW, Heights
from generator.games.empire.pages.board import FIELD_ICONS, BoardDrawing, start_icon
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.lettering import abreast, lettered, piled, put_lines, widest
from generator.scene.nodes import Scene

_EMBLEMS: dict[Terrain, str] = {
    "forest": "fir",
    "mountains": "peak",
    "desert": "cactus",
    "water": "waves",
    "obstacle": "bricks",
}
_DRAWN_AT = 6.0  # mm, the side of a swatch before it is scaled
_SCALES = (1, 1.1, 1.2, 1.3)  # of the least type
_SWATCH, _LARGE_SWATCH, _HEADING, _LINE = 1.85, 1.5, 1.05, 14  # in ems
_BESIDE, _BETWEEN, _BETWEEN_GROUPS, _ROW_GAP = 0.9, 1.6, 3.2, 0.8
_MOST_STRETCH = 1.5


class _Entry(NamedTuple):
    swatch: Scene
    lines: Sequence[Scene]  # its name, in each language
    side: float  # of the swatch

    @property
    def width(self) -> float:
        return self.side + _BESIDE + widest(self.lines) if self.lines else self.side


class _Group(NamedTuple):
    """A heading over entries: in one row, each as wide as it needs, or else in equal columns."""

    heading: Scene
    entries: Sequence[_Entry]
    columns: int

    @property
    def width(self) -> float:
        widths = [entry.width for entry in self.entries]
        cells = sum(widths) if self.rows == 1 else self.columns * max(widths)
        return max(self.heading.width, cells + self.between * (self.columns - 1))

    @property
    def between(self) -> float:
        return _BETWEEN if self.entries[0].lines else _BESIDE

    @property
    def rows(self) -> int:
        return math.ceil(len(self.entries) / self.columns)

    @property
    def row(self) -> float:
        return _ROW_GAP + max(max(entry.side, piled(entry.lines)) for entry in self.entries)


_Band = list[_Group]  # side by side


class Legend:
    """The starts go unnamed, since each player's plate has their emblem. If it is `slim`, so do all."""

    def __init__(
        self, edition: Edition, players: int, terrains: Set[Terrain], kinds: Set[FieldKind], slim: bool
    ) -> None:
        self.edition, self._slim = edition, slim
        in_order = [terrain for terrain in dict.fromkeys(TERRAINS.values()) if terrain in terrains]
        self._swatches: dict[str, list[tuple[Scene, str]]] = {
            "starts": [(edition.context.icon(start_icon(seat)), "") for seat in range(players)],
            "obstacles": [(self._terrain(terrain), terrain) for terrain in in_order],
            "fields": [(self._field(kind), kind) for kind in FIELD_KINDS if kind in kinds],
        }
        self._lines = cache(self._lettered)
        self._choices = cache(self._sized)

    def heights(self, width: float) -> Heights:
        if not (heights := [_height(bands) for bands in self._choices(width)]):
            return TOO_NARROW
        return Heights(heights[0], heights[min(1, len(heights) - 1)], heights[-1] * _MOST_STRETCH)

    def scene(self, width: float, height: float) -> Scene:
        canvas, choices = Canvas(self.edition.context, width, height), self._choices(width)
        bands = next((bands for bands in reversed(choices) if _height(bands) <= height + 1e-6), choices[0])
        stretch = min(_MOST_STRETCH, height / _height(bands))
        y = 0.0
        for band in bands:
            head = max(group.heading.height for group in band)
            row = max(group.row for group in band)
            total = _height([band]) * stretch
            boxes = Box(0, y, width, total).columns([group.width for group in band], _BETWEEN_GROUPS)
            for group, box in zip(band, boxes, strict=True):
                own = box._replace(height=(head + group.rows * row) * stretch)
                self._group(canvas, group, own, head, row * stretch)
            y += total + _ROW_GAP * stretch
        return canvas.scene()

    def _group(self, canvas: Canvas, group: _Group, box: Box, head: float, row: float) -> None:
        rest, top = box.cut_bottom(row * group.rows)
        canvas.put(group.heading, top.x, top.bottom - head)
        if (start := top.x + group.heading.width + 1) < top.right - 2:
            y = top.bottom - head + group.heading.height * 0.56
            canvas.lines([((start, y), (top.right, y))], "tint-line", 0.25 * self.edition.sizes.weight)
        shares = [entry.width for entry in group.entries] if group.rows == 1 else [1] * group.columns
        if not group.entries[0].lines:  # emblems alone stay together
            rest = rest._replace(width=group.columns * (group.entries[0].side + _BESIDE) - _BESIDE)
        cells = [cell for line in rest.rows([1] * group.rows) for cell in line.columns(shares, group.between)]
        for entry, cell in zip(group.entries, cells, strict=False):
            cell = cell.moved(0, _ROW_GAP / 2)
            canvas.place(entry.swatch, cell._replace(width=entry.side))
            put_lines(canvas, entry.lines, cell.moved(entry.side + _BESIDE, 0))

    def _sized(self, width: float) -> list[list[_Band]]:
        """The legend in each size of type that takes no more rows than the least does."""
        choices: list[list[_Band]] = []
        for scale in _SCALES:
            bands = self._bands(width, self.edition.sizes.label * scale)
            if not bands or (choices and _rows(bands) > _rows(choices[0])):
                break
            choices.append(bands)
        return choices

    def _bands(self, width: float, em: float) -> list[_Band]:
        """None at all if the width is too narrow."""
        bands: list[_Band] = []
        for name, swatches in self._swatches.items():
            if not swatches:
                continue
            side = em * (_LARGE_SWATCH if self.edition.large else _SWATCH)
            entries = [
                _Entry(swatch, self._lines(key, em, "body") if key and not self._slim else (), side)
                for swatch, key in swatches
            ]
            heading = self._heading(self._lines(name, _HEADING * em, "heading"), width)
            groups = (_Group(heading, entries, columns) for columns in range(1, len(entries) + 1))
            if not (fitting := [group for group in groups if group.width <= width]):
                return []
            group = min(fitting, key=lambda group: group.rows)
            if bands and sum(other.width + _BETWEEN_GROUPS for other in bands[-1]) + group.width <= width:
                bands[-1].append(group)
            else:
                bands.append([group])
        return bands

    def _lettered(self, name: str, size: float, font: str) -> list[Scene]:
        """In each language; once, if they have the same word."""
        texts = {context.words(f"sheet.key.{name}"): context for context in self.edition.contexts}
        return [
            lettered(context.setter, text, context.style(size, font=font, leading=1.05), _LINE * size, size)
            for text, context in texts.items()
        ]

    def _heading(self, lines: Sequence[Scene], width: float) -> Scene:
        """Two languages side by side or, where that is too wide, one under the other."""
        if len(lines) > 1:
            both = abreast(self.edition.context, lines[0], lines[1], _BETWEEN)
            if both.width <= width:
                return both
        canvas = Canvas(self.edition.context, widest(lines), piled(lines))
        put_lines(canvas, lines, canvas.box)
        return canvas.scene()

    def _terrain(self, terrain: Terrain) -> Scene:
        drawing = BoardDrawing(self.edition.context, 1, 1, _DRAWN_AT)
        drawing.terrain(Obstacle(terrain, frozenset({(0, 0)}), Rectangle(0, 0, 1, 1)), scenery=False)
        drawing.icon(_EMBLEMS[terrain], drawing.box.inset(0.15 if terrain == "obstacle" else 0.5))
        return drawing.scene()

    def _field(self, kind: FieldKind) -> Scene:
        drawing = BoardDrawing(self.edition.context, 1, 1, _DRAWN_AT)
        drawing.panel(drawing.box.inset(0.15), "field", "field-line", 0.42, radius=0)
        drawing.icon(FIELD_ICONS[kind], drawing.box.inset(0.9))
        return drawing.scene()


def _rows(bands: Sequence[_Band]) -> int:
    return sum(max(group.rows for group in band) for band in bands)


def _height(bands: Sequence[_Band]) -> float:
    headings = sum(max(group.heading.height for group in band) for band in bands)
    rows = sum(_rows([band]) * max(group.row for group in band) for band in bands)
    return headings + rows + _ROW_GAP * (len(bands) - 1)
