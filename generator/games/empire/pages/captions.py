"""Small words beside a place to write, in each of an edition's languages. They wrap, and never shrink."""

from collections.abc import Iterator
from functools import cache, cached_property

from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.canvas import Canvas
from generator.games.empire.pages.edition import USUAL, Edition
from generator.scene.nodes import Scene
from generator.text.block import TextBlock
from generator.text.style import Align

_LEADING = 1.12
_SLACK = 0.05  # mm: so that a text fits the width that it was measured at


def pen_scale(edition: Edition) -> float:
    """How much larger than usual the places to write in are."""
    return edition.sizes.row / USUAL.row


def start_side(edition: Edition) -> Align:
    """That of the page, whatever the script of the text."""
    return "right" if edition.context.rtl else "left"


class Caption:
    """One language under the other. `size` is by default the least that a label may have."""

    def __init__(
        self,
        edition: Edition,
        key: str,
        colour: str = "ink",
        *,
        font: str = "body",
        bold: bool = True,
        size: float = 0,
        align: Align = "start",
    ) -> None:
        self._context = edition.context
        size = max(size, edition.sizes.label)
        self._style = self._context.style(size, colour, font, bold=bold, leading=_LEADING, align=align)
        contexts = {context.words(key, times=context.words.times): context for context in edition.contexts}
        self._texts = [(text, context.setter) for text, context in contexts.items()]
        self._blocks = cache(self._set)

    @cached_property
    def width(self) -> float:
        """With a line for each language."""
        return max(setter.width(text, self._style) for text, setter in self._texts) + _SLACK

    @cached_property
    def least_width(self) -> float:
        """With no word broken."""
        words = ((word, setter) for text, setter in self._texts for word in plain(text).split(" "))
        return max(setter.width(word, self._style) for word, setter in words) + _SLACK

    @cached_property
    def two_line_width(self) -> float:
        return self.width if len(self._texts) > 1 else min(self._halved()) + _SLACK

    def height(self, width: float) -> float:
        return sum(block.height for block in self._blocks(width))

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Half way down the box."""
        nodes, y = [], (box.height - self.height(box.width)) / 2
        for block in self._blocks(box.width):
            nodes.append(block.at(0, y))
            y += block.height
        canvas.place(Scene(box.width, box.height, tuple(nodes)), box)

    def _set(self, width: float) -> list[TextBlock]:
        return [setter.block(text, self._style, width) for text, setter in self._texts]

    def _halved(self) -> Iterator[float]:
        """Its width, for each space at which it might be broken."""
        ((text, setter),) = self._texts
        words = plain(text).split(" ")
        for count in range(len(words)):
            yield max(setter.width(" ".join(half), self._style) for half in (words[:count], words[count:]))
