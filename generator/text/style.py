"""How a text is to look."""

from typing import Literal, NamedTuple

from generator.scene.nodes import Colour

Align = Literal["start", "centre", "end", "left", "right"]
Anchor = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]


class TextStyle(NamedTuple):
    family: str = "Noto Sans"
    size: float = 3.2  # mm
    bold: bool = False
    italic: bool = False
    colour: Colour = "#000000"
    leading: float = 1.25  # in ems; tall scripts take more by themselves
    align: Align = "start"
    tracking: float = 0  # in ems, after each letter; joined scripts ignore it
    hyphenate: bool = False
