"""Colours as authors write them: `#1f6f8b`, `#f80`, or a name from the theme's palette."""

import re
from collections.abc import Mapping
from typing import Annotated

from generator.core.errors import bad_input, did_you_mean, quoted
from generator.spec.model import from_text

_HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")
_PLAIN = {"white": "#ffffff", "black": "#000000"}


def resolve_colour(text: str, palette: Mapping[str, str] = _PLAIN) -> str:
    """`#rrggbb`, for a palette name or a hex code."""
    if text in palette:
        return palette[text]
    name = text.strip().lower()
    if named := palette.get(name) or palette.get(name.replace("gray", "grey")) or _PLAIN.get(name):
        return named
    if code := _HEX.fullmatch(name):
        return "#" + (code[1] or "".join(2 * digit for digit in code[2]))
    if not name:
        raise bad_input("spec.empty-colour")
    suggestion = did_you_mean(name, {**palette, **_PLAIN})
    raise bad_input("spec.not-a-colour", text=quoted(text), suggestion=suggestion)


HexColour = Annotated[str, from_text(resolve_colour)]
