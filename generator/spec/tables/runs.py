"""Stretches of a cell's text in their fonts, and the markup that says the same."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from generator.core.markup import Markup, plain

_EDGES = re.compile(r"(\s*+)(.*\S|)(\s*)", re.DOTALL)
_WHOLE = re.compile(r"\{[\w-]{1,64}\}|\\[\\*{}]")  # stars inside an icon or an escape would undo it
_BEFORE_NO_SPACE = tuple(" \n.,;:!?)")


class Font(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


PLAIN = Font()


class Run(NamedTuple):
    text: str
    font: Font = PLAIN


def unstruck(runs: Sequence[Run]) -> list[Run]:
    """What is left, without the space or the empty line that a struck word would leave."""
    kept: list[Run] = []
    is_after_gap = False
    for text, font in runs:
        if font.struck:
            is_after_gap = True
            continue
        if is_after_gap and text:
            if not kept or kept[-1].text.endswith("\n"):
                text = text.lstrip(" ").removeprefix("\n")
            elif text.startswith(_BEFORE_NO_SPACE):
                kept[-1] = kept[-1]._replace(text=kept[-1].text.removesuffix(" "))
        if text:
            kept.append(Run(text, font))
            is_after_gap = False
    return kept


def as_markup(runs: Sequence[Run]) -> Markup | None:
    """None if nothing stands out, or if stars would change the words, as beside stars that were typed."""
    if not any(font.bold or font.italic for text, font in runs if text.strip()):
        return None
    typed = "".join(run.text for run in runs)
    fonts = [font for text, font in runs for _ in text] if len(runs) > 1 else [runs[0].font] * len(typed)
    for match in _WHOLE.finditer(typed):
        fonts[match.start() : match.end()] = [fonts[match.start()]] * len(match[0])
    lines, start = [], 0
    for line in typed.split("\n"):
        lines.append(_safely_marked(line, fonts[start : start + len(line)]))
        start += len(line) + 1
    styled = Markup("\n".join(lines).strip())
    return styled if styled != typed.strip() and plain(styled) == plain(Markup(typed.strip())) else None


def _safely_marked(line: str, fonts: Sequence[Font]) -> str:
    """A single star, for italic, is text in more places than two are: beside a bracket or inside a word."""
    words = plain(Markup(line))
    if plain(Markup(marked := _marked(line, fonts))) == words:
        return marked
    marked = _marked(line, [Font(bold=font.bold) for font in fonts])
    return marked if plain(Markup(marked)) == words else line


def _marked(line: str, fonts: Sequence[Font]) -> str:
    """Stars must touch the words that they enclose, so spaces stay outside them."""
    pieces, start, gap, last = [], 0, "", PLAIN
    for font, letters in groupby(fonts):
        end = start + len(list(letters))
        before, words, after = _EDGES.match(line[start:end]).groups()  # type: ignore[union-attr]
        gap, start = gap + before, end
        if words:
            both = Font(last.bold and font.bold, last.italic and font.italic)
            pieces += [_stars(last, both), gap, _stars(both, font), words]
            gap, last = after, font
    return "".join([*pieces, _stars(last, PLAIN), gap])


def _stars(one: Font, other: Font) -> str:
    return ("**" if one.bold != other.bold else "") + ("*" if one.italic != other.italic else "")
