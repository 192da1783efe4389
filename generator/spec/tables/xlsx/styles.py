"""Each cell style's font and number format, and text in runs of its own fonts."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.spec.tables.formats.codes import BUILT_IN, GENERAL
from generator.spec.tables.runs import PLAIN, Font, Run
from generator.spec.tables.xlsx.parts import is_on, local

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")

Text = str | list[tuple[str, Font | None]]  # a run with no font of its own has the cell's


class Style(NamedTuple):
    font: Font = PLAIN
    code: str = GENERAL


def cell_styles(styles: Element) -> dict[str, Style]:
    """By their numbers, as the cells give them."""
    codes = {str(number): code for number, code in BUILT_IN.items()}
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        code = own.get("formatCode", "")
        codes[own.get("numFmtId", "")] = GENERAL if code.lower() in ("", "general") else code
    fonts = {str(n): _font(font) for n, font in enumerate(styles.iterfind("{*}fonts//{*}font"))}
    return {
        str(n): Style(
            fonts.get(style.get("fontId", "0"), PLAIN), codes.get(style.get("numFmtId", ""), GENERAL)
        )
        for n, style in enumerate(styles.iterfind("{*}cellXfs//{*}xf"))
    }


def text_of(item: Element) -> Text:
    """Of a shared or an inline string. The readings of Japanese words are left out."""
    if len(item) == 1 and item[0].tag.endswith("}t"):
        text = item[0].text or ""
        return unescaped(text if item[0].attrib else text.strip(" \t\n"))  # unless xml:space keeps them
    runs: list[tuple[str, Font | None]] = []
    for child in item:
        if local(child) == "t":
            runs.append((unescaped(child.text or ""), None))
        elif local(child) == "r":
            font = child.find("{*}rPr")
            runs.append((unescaped(child.findtext("{*}t", "")), None if font is None else _font(font)))
    return runs


def runs_of(text: Text, font: Font) -> list[Run]:
    return [Run(text, font)] if isinstance(text, str) else [Run(words, own or font) for words, own in text]


def unescaped(text: str) -> str:
    """`_x000D_` is a character that XML cannot hold. Two such may be the halves of one."""
    if "_x" not in text:
        return text
    halves = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _font(font: Element) -> Font:
    on = {local(child) for child in font if is_on(child.get("val", "1"))}
    return Font("b" in on, "i" in on, "strike" in on)
