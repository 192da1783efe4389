"""A text as the typesetter reads it: characters, each with its look and its direction."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.core.markup import Markup, parse

ICON = "\ufffc"  # stands in the text where an icon goes
SOFT_HYPHEN = "\u00ad"
BOLD, ITALIC, FIRST_ICON = 1, 2, 4

_NEWLINE = re.compile("\r\n|[\r\v\f\x85\u2028]")
_LINE = re.compile(r"[^\n ](?:[^\n]*[^\n ])?")


class Stretch(NamedTuple):
    text: str
    looks: str  # a code for each character: BOLD | ITALIC, or FIRST_ICON + the number of its icon
    levels: bytes  # of bidi, for each character

    def cut(self, start: int, end: int | None = None) -> "Stretch":
        return Stretch(self.text[start:end], self.looks[start:end], self.levels[start:end])

    def hyphenated(self) -> "Stretch":
        return Stretch(self.text + "-", self.looks + self.looks[-1], self.levels + self.levels[-1:])


def read_markup(text: str, icon_number: Callable[[str], int]) -> tuple[str, str]:
    """The characters to print, with one kind of newline and no tabs, and the look of each."""
    tidy = _NEWLINE.sub("\n", text).replace("\u2029", "\n\n").replace("\t", " ")
    chars, looks = [], []
    for span in parse(Markup(tidy) if isinstance(text, Markup) else tidy):
        chars.append(ICON if span.icon else span.text)
        look = FIRST_ICON + icon_number(span.text) if span.icon else BOLD * span.bold | ITALIC * span.italic
        looks.append(chr(look) * len(chars[-1]))
    return "".join(chars), "".join(looks)


def typed_lines(text: str) -> Iterator[tuple[int, int, bool]]:
    """Where each line starts and ends, less its outer spaces, and whether a blank line comes before it."""
    end = 0
    for line in _LINE.finditer(text):
        yield line.start(), line.end(), end > 0 and text.count("\n", end, line.start()) > 1
        end = line.end()
