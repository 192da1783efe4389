"""The colours and type of a rule sheet, all from its theme and one body size."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.core.units import PT
from generator.draw.look import Look, mix
from generator.i18n.languages import base
from generator.scene.nodes import Colour, Node, Paint
from generator.scene.place import stamped
from generator.text.block import TextBlock
from generator.text.breaks import good_breaks
from generator.text.requests import recorded_requests
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

WHITE = "#ffffff"
_LARGE_FROM = 14 * PT
_NARROWER = (0.92, 0.84, 0.76, 0.68, 0.6)
# For a theme that does not extend `plain`.
_UNTHEMED = {
    "ink": "#222222",
    "muted": "#606060",
    "primary": "#333333",
    "on-primary": WHITE,
    "accent": "#909090",
    "green": "#3f8a55",
    "red": "#c4452f",
}


@dataclass(frozen=True)
class Style:
    look: Look
    lang: str
    em: float  # the body size, in mm

    @cached_property
    def setter(self) -> Typesetter:
        return self.look.typesetter(self.lang)

    @property
    def rtl(self) -> bool:
        return self.setter.rtl

    @property
    def large(self) -> bool:
        """Large print has no grey text, and figures that grow with the words."""
        return self.em >= _LARGE_FROM

    def colour(self, name: str) -> Colour:
        name = "ink" if name == "muted" and self.large else name
        return self.look.palette.get(name) or _UNTHEMED[name]

    def wash(self, name: str, share: float) -> Colour:
        return mix(WHITE, self.colour(name), share)

    def tint(self, name: str, share: float) -> Paint:
        """A pale ground or, to save ink, its outline."""
        if self.look.saver:
            return Paint(stroke=self.wash(name, 0.6), width=0.2)
        return Paint(self.wash(name, share))

    def body(self, scale: float = 1, colour: str = "ink") -> TextStyle:
        family = self.look.theme.fonts.get("body", TextStyle().family)
        return TextStyle(family, self.em * scale, colour=self.colour(colour), leading=1.38)

    def display(self, scale: float, colour: str = "primary") -> TextStyle:
        family = self.look.theme.fonts.get("heading", self.body().family)
        return TextStyle(family, self.em * scale, bold=True, colour=self.colour(colour), leading=1.18)

    def evenly(self, text: str, type: TextStyle, width: float) -> tuple[TextBlock, float]:
        """Lines of like length, for a caption or a subtitle, and the x at which to draw them."""
        best = self.setter.block(text, type, width)
        longest = self._widest_piece(plain(text), type._replace(bold=True))
        with recorded_requests():  # trials, which are not the room that a translator has
            for share in _NARROWER if 1 < len(best.lines) < 5 else ():
                try:
                    block = self.setter.block(text, type, width * share)
                except InputError:
                    break
                if len(block.lines) > len(best.lines) or block.measure < longest:
                    break
                best = block
        spare = width - best.measure
        return best, spare / 2 if type.align == "centre" else spare * self.rtl

    def _widest_piece(self, text: str, type: TextStyle) -> float:
        """Of the pieces that should stay on one line: words, and whole sums."""
        ends = good_breaks(text, base(self.setter.lang))
        with recorded_requests():
            return max(
                (self.setter.width(text[a:b].strip(), type) for a, b in pairwise((0, *ends))), default=0
            )

    def side(self, box: Box, width: float) -> Box:
        """A box that is counted from where a line of that width begins: in Arabic, from the right."""
        return box.mirrored(Box(0, 0, width, 0)) if self.rtl else box

    def icon(self, name: str, box: Box, colour: str = "primary") -> Node:
        return stamped(self.look.icon(name, self.colour(colour)), box)
