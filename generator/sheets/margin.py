"""The strip in a sheet's margin: a ruler that shows a wrongly scaled print, and a label."""

from contextlib import suppress
from dataclasses import replace

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.core.units import PT
from generator.i18n.catalogue import open_catalogue
from generator.scene.nodes import Group, Node, Scene, Shape, Stamp
from generator.scene.place import shift, then, turn
from generator.scene.shapes import line
from generator.sheets.frame import STRIP, Frame
from generator.sheets.marks import MARK
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

RULER = 50
NOTE = TextStyle(size=6 * PT, colour="#444444", leading=1.0)
_MIDDLE = STRIP / 2
_PADDING = 2.0


class Margin:
    def __init__(self, title: str, options: PrintOptions, lang: str | None) -> None:
        self.words = open_catalogue("print", replace(options, lang=options.lang or lang))
        self.type = Typesetter(lang=self.words.lang, fonts=options.fonts)
        self.title = " ".join(title.split())[:200]
        self._advice = self.words("ruler", length=RULER)
        self._ruler_width = 2 * _PADDING + RULER + self.type.width(self._advice, NOTE)
        self._ruler = Scene(self._ruler_width, STRIP, self._draw_ruler())

    def strip(self, frame: Frame, label: str, key: Scene | None = None) -> Node:
        """The ruler on the left; on the right the title, the label and a small picture that goes with it."""
        box = frame.strip
        right = max(box.width, box.height) - _PADDING
        nodes: list[Node] = [Stamp(self._ruler)]
        if key:
            length = key.width if frame.strip_below else key.height
            upright = turn(0 if frame.strip_below else -90, key.box.centre)
            middle = shift(right - (length + key.width) / 2, _MIDDLE - key.height / 2)
            nodes.append(Group(key.nodes, then(upright, middle)))
            right -= length + _PADDING
        label_width = self.type.width(label, NOTE)
        left = self._ruler_width + _PADDING
        if label_width <= right - left:
            nodes.append(self.type.label(label, NOTE, right, _MIDDLE, "right"))
        else:
            nodes.append(
                self.type.fit(label, NOTE, Box(left, 0, max(1, right - left), STRIP), 4 * PT, "middle")
            )
        right -= label_width + 2 * _PADDING
        # The title only helps to sort the sheets: where it cannot be set, the print is no less right.
        with suppress(InputError):
            bold = NOTE._replace(bold=True)
            if self.title and self.type.width(self.title, bold) <= right - left:
                nodes.append(self.type.label(self.title, bold, right, _MIDDLE, "right"))
        place = shift(box.x, box.y) if frame.strip_below else then(turn(90), shift(box.right, box.y))
        return Group(tuple(nodes), place)

    def _draw_ruler(self) -> tuple[Node, ...]:
        base = STRIP - 0.6
        outline = line((_PADDING, base), (_PADDING + RULER, base))
        for millimetre in range(RULER + 1):
            height = 2.4 if millimetre % 10 == 0 else 1.5 if millimetre % 5 == 0 else 0.8
            outline += line((_PADDING + millimetre, base), (_PADDING + millimetre, base - height))
        advice = self.type.label(self._advice, NOTE, RULER + 2 * _PADDING, _MIDDLE, "left")
        return Shape(outline, MARK._replace(width=0.12)), advice
