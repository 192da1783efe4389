"""`$all_columns`: a card's cells, each under its heading, as large as they fit."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest

from generator.core.errors import InputError, bad_input
from generator.core.geometry import Box
from generator.core.markup import Markup, escape, join, plain
from generator.core.units import PT
from generator.draw.context import Context
from generator.pieces.art.pictures import Pictures
from generator.pieces.sets.bands import Band, Entry, Setting, breakable, drawn
from generator.pieces.sets.model import Label, Origin, PieceSet
from generator.pieces.templates.choices import Row
from generator.scene.nodes import Node, Scene, Shape
from generator.scene.shapes import compound, line
from generator.spec.images.files import ImageFile
from generator.text.icons import IconSource
from generator.text.typesetter import TextOverflow, Typesetter

_LARGER = (1.7, 1.5, 1.3, 1.15)  # a table whose fullest cards have room is set larger throughout
_SMALLER = (1, 0.92, 0.84, 0.76, 0.68)  # one card may shrink alone
_CROWDED = (0.68, 0.6, 0.52, 0.45)
_FULLEST, _CELL_WEIGHT = 3, 12  # cards tried; the characters that take as much room as a heading
_RUN_IN_SIZE, _LEAST_SIZE, _FOOT_SIZE = 7 * PT, 5 * PT, 6 * PT
_FOOT, _FOOT_GAP = 3.2, 3  # mm
_PICTURE, _LEAST_PICTURE, _MOST_PICTURE = 0.3, 0.12, 0.5  # of the height
_OVERHANG = 1  # mm at each side: the part clips, and a letter's ink may pass its measure
_PENCIL_LINE = 6.5  # mm
_INSCRIBED = {"circle": 0.76, "hexagon": 0.68}  # the share of each side that a box within the outline has
_ICON = re.compile(r"(?<!\\)\{([^{}]+)\}")


def as_typed(text: str, icons: IconSource) -> str:
    """A table that was not written for us may have braces that name no icon."""
    if "{" not in text:
        return text
    typed = _ICON.sub(lambda found: found[0] if icons.is_meant(found[1]) else "\\" + found[0], text)
    return text if typed == text else Markup(typed)


class LabelledFaces:
    """Keep one for a whole deck."""

    def __init__(self, context: Context, pieces: PieceSet) -> None:
        self._context, self._set = context, pieces
        self._pictures = Pictures(context.font_files)
        self._scales: dict[tuple[str, str, Box], float] = {}  # by sheet and columns

    def draw(self, origin: Origin, row: Row, lang: str | None, width: float, height: float) -> Scene:
        setter = self._context.typesetter(lang or self._language_of(origin))
        share = _INSCRIBED.get(self._set.cut, 1)
        whole = Box.around((width / 2, height / 2), width * share - 2 * _OVERHANG, height * share)
        box = whole._replace(height=whole.height - _FOOT)
        foot = self._foot(origin, row, setter, Box(box.x, box.bottom, box.width, _FOOT))
        largest = self._scale_of(origin, box)
        tries = [(scale, False) for scale in (*_LARGER, *_SMALLER) if scale <= largest]
        tries += [(scale, True) for scale in _CROWDED]
        settings = [Setting(self._context, setter, box.width, *each) for each in tries]
        body = self._body(settings, _entries(origin.labels, row, self._context.icons), row.get("image"), box)
        return Scene(width, height, (*body, *foot))

    def _language_of(self, origin: Origin) -> str:
        """A bare table declares none, and Arabic headings must still read from the right."""
        first = origin.labels[0].heading[:1]
        is_arabic = unicodedata.bidirectional(first or " ") == "AL" and not self._context.rtl
        return "ar" if is_arabic else self._context.words.lang

    def _body(self, settings: list[Setting], entries: list[Entry], picture: object, box: Box) -> list[Node]:
        """A picture gives way to the cells."""
        for reserved in (_LEAST_PICTURE, 0) if picture else (0,):
            if fitting := _first_to_fit(settings, entries, box.height * (1 - reserved)):
                nodes, rest = list(drawn(*fitting, box)), _below(*fitting, box)
                if reserved and isinstance(picture, ImageFile):
                    height = min(rest.height - 1, box.height * _MOST_PICTURE)
                    room = Box.around(rest.centre, rest.width, height)
                    return [*nodes, self._pictures.picture(picture, room, "contain")]
                return nodes + self._pencil_lines(rest)
        setting = settings[-1]
        with suppress(TextOverflow):
            title = list(setting.bands([entry for entry in entries if entry.label.role == "title"]))
            others = [entry for entry in entries if entry.label.role != "title"]
            return [*drawn(setting, title, box), _run_in(setting, others, _below(setting, title, box))]
        longest = max(entries, key=lambda entry: len(entry.text)).label.heading
        characters = sum(len(entry.text) for entry in entries)
        raise bad_input("sets.too-much", n=len(entries), characters=characters, longest=longest)

    def _scale_of(self, origin: Origin, box: Box) -> float:
        """The same for all the cards of a table, whichever of them are printed."""
        table = origin.sheet, "\n".join(label.key for label in origin.labels), box
        if table not in self._scales:
            setter = self._context.setter
            rows = [item.cells for item in self._set.rows if item.origin.sheet == origin.sheet]
            cards = nlargest(
                _FULLEST, (_entries(origin.labels, row, self._context.icons) for row in rows), key=_weight
            )
            height = box.height * (1 - _PICTURE if any("image" in row for row in rows) else 1)
            scale = 1.0
            with suppress(InputError):  # it is reported with its own card
                for larger in _LARGER:
                    setting = Setting(self._context, setter, box.width, larger)
                    if all(_first_to_fit([setting], entries, height) for entries in cards):
                        scale = larger
                        break
            self._scales[table] = scale
        return self._scales[table]

    def _foot(self, origin: Origin, row: Row, setter: Typesetter, box: Box) -> Iterator[Node]:
        """Which pile the card belongs to, and how many there are of it."""
        style, room = self._context.style(_FOOT_SIZE, "muted"), box.width
        pile = origin.sheet or self._set.about.name
        for label in (each for each in origin.labels if each.role == "count" and each.key in row):
            count = join(label.heading, row[label.key], separator=" ")
            yield setter.fit(count, style._replace(align="end"), box, _FOOT_SIZE / 2, "bottom")
            room -= setter.width(count, style) + _FOOT_GAP
        # The file's name is no cell of the card's: it gives way to them, and stops no build.
        with suppress(InputError):
            if setter.width(pile, style) <= room:
                yield setter.fit(pile, style, box, valign="bottom")

    def _pencil_lines(self, box: Box) -> list[Node]:
        """For what the playtest changes."""
        heights = [box.bottom - 1 - n * _PENCIL_LINE for n in range(int(box.height / _PENCIL_LINE))]
        outline = compound(line((box.x, y), (box.right, y)) for y in heights)
        dotted = self._context.paint(None, "faint", 0.2, (0.2, 0.9))
        return [Shape(outline, dotted)] if len(heights) > 1 else []


def _run_in(setting: Setting, entries: list[Entry], box: Box) -> Node:
    """The last resort, which holds most: one paragraph, with the headings in bold."""
    parts = []
    for label, text in entries:
        words = escape(plain(text)) if "*" in text else text  # a lone star would find a mate
        parts.append(f"**{escape(label.heading)}**\u00a0" + " / ".join(filter(None, words.split("\n"))))
    style = setting.context.style(_RUN_IN_SIZE, leading=1.15)
    return setting.setter.fit(breakable(Markup(" · ".join(parts))), style, box, _LEAST_SIZE)


def _below(setting: Setting, bands: list[Band], box: Box) -> Box:
    top = box.y + setting.height(bands) + setting.padding
    return Box(box.x, top, box.width, box.bottom - top)


def _entries(labels: Sequence[Label], row: Row, icons: IconSource) -> list[Entry]:
    filled = (label for label in labels if label.key in row and label.role != "count")
    return [Entry(label, as_typed(row[label.key], icons)) for label in filled]


def _weight(entries: list[Entry]) -> int:
    return sum(len(entry.text) + _CELL_WEIGHT * (1 + entry.text.count("\n")) for entry in entries)


def _first_to_fit(
    settings: list[Setting], entries: list[Entry], height: float
) -> tuple[Setting, list[Band]] | None:
    for setting in settings:
        with suppress(TextOverflow):
            bands = list(setting.bands(entries))
            if setting.height(bands) <= height:
                return setting, bands
    return None
