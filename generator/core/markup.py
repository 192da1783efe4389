"""Inline markup: `**bold**`, `*italic*` and `{icon}`, with a backslash to escape each.

A plain `str` is always printed as it is. Only a `Markup` is parsed.
"""

import re
from collections.abc import Callable
from typing import NamedTuple


class Markup(str):
    __slots__ = ()


class Span(NamedTuple):
    """A stretch of text in one style or, with `icon` set, the name of one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".bmp", ".avif")
# Between braces, these always mean an icon: a word, or a picture's file.
ICON_NAME = rf"[^\W\d][\w-]{{0,63}}|[^{{}}*\n]{{1,200}}\.(?i:{'|'.join(end[1:] for end in IMAGE_SUFFIXES)})"
LOOSE_NAME = r"[^{}*\\\n]{1,64}"  # and this does if there is such an icon: `Gold Coin`, `2 food`

_ICON_NAME = re.compile(ICON_NAME)
_SPECIAL = re.compile(r"[\\*{}]")
_TOKEN = re.compile(rf"(\\[\\*{{}}]|\*+|\{{(?:{ICON_NAME}|{LOOSE_NAME})\}}|\n\n)")

_CASED = "A-Za-zÀ-ÖØ-öø-ɏΆ-ϿЀ-ԯ"  # scripts in which emphasis is set off by spaces, unlike Chinese and Arabic
_LETTER = re.compile(f"[{_CASED}]")
_OPERAND = re.compile(r"[\d(（]")
# These match the character before a star and the one after it.
_PRODUCT = re.compile(rf"[\d)\]][\d(\[{_CASED}]|[}}{_CASED}][\d(\[]|[\d)\]{_CASED}]\{{")
_NEVER_OPENS = re.compile(rf".[/,;:)\]]|[\d)\]}}{_CASED}][-+.!?=]")
_NEVER_CLOSES = re.compile(rf"[/(].|[\d)\]{_CASED}][\d(\[]|\d[{_CASED}]")
_SIGNS = "-+/|=,"
_TOKENS_SEEN = 40  # between two stars: enough to judge by, and a text of many stars stays quick


def escape(text: str) -> Markup:
    """Markup that prints `text` as it is; markup stays markup."""
    return text if isinstance(text, Markup) else Markup(_SPECIAL.sub(r"\\\g<0>", text))


def join(*parts: str, separator: str = "") -> Markup:
    """Markup and plain text, one after the other. `+` and f-strings would give a plain `str`."""
    return Markup(escape(separator).join(map(escape, parts)))


def plain(text: str) -> str:
    """The words alone, for a terminal or a bookmark. An icon becomes its name."""
    return "".join([span.text for span in parse(text)]) if _SPECIAL.search(text) else str(text)


def parse(text: str, is_icon: Callable[[str], bool] | None = None) -> list[Span]:
    """`is_icon` is asked of loose names."""
    if not isinstance(text, Markup) or not _SPECIAL.search(text):
        return [Span(str(text))]
    tokens = _TOKEN.split(text)
    switches = _paired_stars(tokens)
    runs: list[tuple[list[str], bool, bool, bool]] = []
    bold = italic = False
    for index, token in enumerate(tokens):
        if stars := switches.get(index):
            bold, italic = bold ^ (stars >= 2), italic ^ (stars != 2)
            token = token[stars:]
        name = token[1:-1] if index % 2 and token.startswith("{") else ""
        if name and (_ICON_NAME.fullmatch(name) or (is_icon and is_icon(name))):
            runs.append(([name], bold, italic, True))
        elif token:
            token = token.removeprefix("\\") if index % 2 and len(token) == 2 else token
            if not runs or runs[-1][1:] != (bold, italic, False):
                runs.append(([], bold, italic, False))
            runs[-1][0].append(token)
    return [Span("".join(parts), *style) for parts, *style in runs]


def _paired_stars(tokens: list[str]) -> dict[int, int]:
    """How many stars of each token open or close a style. The rest, as in `2 * 3`, are text."""
    paired: dict[int, int] = {}
    opened: dict[int, int] = {}  # one star or two, to the token that opened it
    sides: dict[int, str] = {}  # the characters before and after each
    for index in range(1, len(tokens), 2):
        token = tokens[index]
        if token == "\n\n":
            opened.clear()
        if token not in ("*", "**", "***"):
            continue
        before = tokens[index - 1][-1:] or (tokens[index - 2][-1] if index > 1 else " ")
        after = tokens[index + 1][:1] or (tokens[index + 2][0] if index + 2 < len(tokens) else " ")
        sides[index] = before + after
        for stars in (1, 2) if token == "***" else (len(token),):
            closes = stars in opened and not before.isspace()
            if closes and token == "*":
                start = opened[stars]
                between = "".join(tokens[start + 1 : min(index, start + _TOKENS_SEEN)])
                closes = _is_italic(sides[start], between, sides[index])
            if closes:
                for end in (opened.pop(stars), index):
                    paired[end] = paired.get(end, 0) + stars
            elif _opens(token, before, after):
                opened[stars] = index
    return paired


def _opens(token: str, before: str, after: str) -> bool:
    """A star does not in `2*(X+1)`, `ATK*2`, `*/*` or `Draw 1*.`"""
    if after.isspace() or after == "/" or (before.isdigit() and after.isdigit()):
        return False
    return token != "*" or not (_PRODUCT.match(before + after) or _NEVER_OPENS.match(before + after))


def _is_italic(opening: str, between: str, closing: str) -> bool:
    """`opening` and `closing` are the characters on the two sides of each star."""
    if not between.strip(_SIGNS):
        return False
    if all(side[0].isalnum() and _OPERAND.match(side[1]) for side in (opening, closing)):
        return False  # two products, in any script
    is_in_a_word = all(map(_LETTER.match, opening))
    if (" " in between or is_in_a_word) and _NEVER_CLOSES.match(closing):
        return False  # as the second in `*Gain 2*(X+1) gold*`
    if is_in_a_word and all(map(_LETTER.match, closing)):
        return len(between) > 1 and " " not in between  # `un*believ*able`; not `X*Y*Z` or `ATK*DEF or HP*MP`
    return True
