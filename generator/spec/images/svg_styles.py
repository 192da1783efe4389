"""An SVG's CSS, worked out once into plain attributes, so that our drawing and resvg's read the same."""

import re
from collections import ChainMap
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from generator.core.errors import Position
from generator.spec.images.css import Declaration, StyleSheet, declarations
from generator.spec.images.css_colours import css_colour

INHERITED = frozenset(
    re.findall(
        r"\S+",
        """clip-rule color color-interpolation-filters direction dominant-baseline fill fill-opacity fill-rule
        font font-family font-kerning font-size font-stretch font-style font-variant font-weight
        image-rendering letter-spacing marker-end marker-mid marker-start paint-order shape-rendering stroke
        stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity
        stroke-width text-anchor text-decoration text-rendering visibility word-spacing writing-mode""",
    )
)
MARKERS = ("marker-start", "marker-mid", "marker-end")
REFERRING = ("fill", "stroke", "clip-path", "mask", "filter", *MARKERS)
_COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_PROPERTIES = INHERITED | {
    *REFERRING,
    *_COLOURED,
    *("alignment-baseline", "baseline-shift", "display", "flood-opacity", "isolation", "marker", "mask-type"),
    *("mix-blend-mode", "opacity", "overflow", "stop-opacity", "transform", "transform-box"),
    "transform-origin",
}
_STYLE_ONLY = ("font", "mix-blend-mode", "isolation")  # resvg reads some of these from `style` alone
_NOT_ATTRIBUTES = ("font", "font-kerning", "isolation", "marker", "mix-blend-mode")
_KEYWORDS = {word.lower(): word for word in ("none", "currentColor", "context-fill", "context-stroke")}
_PLAIN_COLOUR = re.compile("#[0-9a-f]{6}")
_URL = re.compile(r"""url\(\s*["']?([^"'()]*)["']?\s*\)""")
_VARIABLE = re.compile(r"var\(\s*(--[-\w]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_MOST_SUBSTITUTIONS, _LONGEST_VALUE = 16, 1000  # variables may name each other without end


def apply_styles(root: Element, where: Position) -> dict[Element, str]:
    """Gives the elements that have a style which could not be read, each with the first such."""
    sheets = (style for style in root.iter("style") if style.get("type", "text/css") in ("text/css", ""))
    text = "".join("".join(style.itertext()) for style in sheets)
    sheet = StyleSheet(text, root, where) if text.strip() else None
    # Matched before any is applied, since selectors test the attributes as they were written.
    matched = {element: sheet.matching(element) for element in root.iter()} if sheet else {}
    unread = {root: sheet.unread[0]} if sheet and sheet.unread else {}
    for style in list(root.iter("style")):
        style.clear()

    def visit(element: Element, parent: Mapping[str, str], variables: ChainMap[str, str]) -> None:
        attributes = element.attrib
        if not (sheet or len(element) or "style" in attributes) and _are_plain(attributes):
            return
        declared = [*matched.get(element, ()), *declarations(attributes.pop("style", ""))]
        if declared:
            declared.sort(key=lambda declaration: declaration.important)
            if own := {name: value for name, value, _ in declared if name.startswith("--")}:
                variables = variables.new_child(own)
                if element.tag == "use":  # its copy would need a cascade of its own
                    unread[element] = next(iter(own))
        if (declared or not _are_plain(attributes)) and (
            failed := _apply(attributes, declared, parent, variables)
        ):
            unread[element] = failed
        for child in element:
            visit(child, element.attrib, variables)

    visit(root, {}, ChainMap())
    return unread


def referred(value: str) -> list[str]:
    """The `#id` of each `url(...)`."""
    return _URL.findall(value)


def _are_plain(attributes: dict[str, str]) -> bool:
    names = _PROPERTIES.intersection(attributes)
    return not names or (len(names) == 1 and bool(_PLAIN_COLOUR.fullmatch(attributes.get("fill", ""))))


def _apply(
    attributes: dict[str, str],
    declared: list[Declaration],
    parent: Mapping[str, str],
    variables: Mapping[str, str],
) -> str:
    """As in a browser, a value that cannot be read leaves the one before it in force."""
    written = [(name, attributes.pop(name)) for name in list(attributes) if name in _PROPERTIES]
    written = [(name, value) for name, value in written if name not in _NOT_ATTRIBUTES]
    written += [(name, value) for name, value, _ in declared if name in _PROPERTIES]
    failed, in_style = {}, []
    for name, text in written:
        value = _plain(name, _substituted(text, variables) if "var(" in text else text)
        if value is None:
            failed[name] = text
            continue
        for each in MARKERS if name == "marker" else (name,):
            if value != "inherit":
                attributes[each] = value
            elif each in parent and each not in INHERITED:
                attributes[each] = parent[each]
            else:
                attributes.pop(each, None)
        if name.startswith(_STYLE_ONLY):
            in_style.append(f"{name}:{value}")
    if in_style:
        attributes["style"] = ";".join(in_style)
    for name, text in failed.items():
        if name not in attributes and text.strip():
            return f"{name}: {text}"
    return ""


def _substituted(text: str, variables: Mapping[str, str]) -> str:
    for _ in range(_MOST_SUBSTITUTIONS):
        if len(text) > _LONGEST_VALUE or not (call := _VARIABLE.search(text)):
            break
        text = text[: call.start()] + variables.get(call[1], call[2] or call[0]) + text[call.end() :]
    return text


@lru_cache(maxsize=4096)
def _plain(name: str, text: str) -> str | None:
    """The value in the one spelling that is read later, or None if neither we nor resvg can draw it."""
    text = text.strip()
    if text in ("inherit", "unset") or (name == "color" and text.lower() == "currentcolor"):
        return "inherit"
    if not text or "var(" in text or "calc(" in text:
        return None
    if name in REFERRING and (url := _URL.match(text)):
        link, rest = url[1].strip(), text[url.end() :].strip()
        if name in _COLOURED and rest:
            rest = _colour(rest) or ""
        return f"url({link}) {rest}".strip() if link.startswith("#") else None
    if name in _COLOURED:
        return _colour(text)
    if name == "transform":
        return _plain_transform(text)
    if name in ("clip-path", "mask"):
        return text if text == "none" else None
    return None if name == "transform-box" and text != "view-box" else text


def _colour(text: str) -> str | None:
    return _KEYWORDS.get(text.lower()) or css_colour(text)


def _plain_transform(text: str) -> str | None:
    text = re.sub(r"(?<=\d)(px|deg)|none", "", text)
    return None if re.search(r"%|\d[a-df-z]|(translate|scale|rotate)[XYZ]", text) else text
