"""What a named style says of fonts, sizes and whether a sheet shows."""

import re

from generator.spec.tables.runs import Font

_LENGTH = re.compile(r"(-?[0-9.]{1,20})(cm|mm|in|pt|pc|px)")
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_DEEPEST = 20  # parents: a style may be its own ancestor
_BOLD = ("bold", "600", "700", "800", "900")


def points(length: str | None) -> float:
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _POINTS[match[2]] if match else 0


class Styles:
    def __init__(self) -> None:
        self._properties: dict[tuple[str, str], dict[str, str]] = {}  # by family and name
        self._open: dict[str, str] = {}
        self._fonts: dict[tuple[str, str, Font], Font] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style:style":
            key = attributes.get("style:family", ""), attributes.get("style:name", "")
            self._open = self._properties[key] = attributes
        elif tag.endswith("-properties"):
            self._open.update(attributes)

    def end(self, tag: str) -> None:
        if tag == "style:style":
            self._open = {}

    def value(self, family: str, name: str, key: str) -> str | None:
        for _ in range(_DEEPEST):
            properties = self._properties.get((family, name), {})
            if key in properties or "style:parent-style-name" not in properties:
                return properties.get(key)
            name = properties["style:parent-style-name"]
        return None

    def font(self, family: str, name: str, outer: Font) -> Font:
        """What the style leaves unsaid is as in the `outer` font."""
        key = family, name, outer
        if key not in self._fonts:
            weight = self.value(family, name, "fo:font-weight")
            slant = self.value(family, name, "fo:font-style")
            # LibreOffice may write either of these alone.
            lines = {self.value(family, name, f"style:text-line-through-{end}") for end in ("style", "type")}
            self._fonts[key] = Font(
                weight in _BOLD if weight else outer.bold,
                slant != "normal" if slant else outer.italic,
                "none" not in lines if any(lines) else outer.struck,
            )
        return self._fonts[key]
