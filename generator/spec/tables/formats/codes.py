"""The language of number formats (ECMA-376, part 1, 18.8.31), parsed into sections of tokens."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

GENERAL = "General"
_MONEY = r'_({0}* {1}_);_({0}* \({1}\);_({0}* "-"{2}_);_(@_)'
# These follow the reader's country, which the file does not record: the currency, and the dates 14 and 22.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), "$#,##0_);($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00_);($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((37, 38), "#,##0_);(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00_);(#,##0.00)"),
    41: _MONEY.format("", "#,##0", ""),
    42: _MONEY.format("$", "#,##0", ""),
    43: _MONEY.format("", "#,##0.00", "??"),
    44: _MONEY.format("$", "#,##0.00", "??"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    # East Asian dates and times, which differ in each country.
    **dict.fromkeys((27, 28, 29, 30, 31, 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys((32, 34), "h:mm"),
    **dict.fromkeys((33, 35), "h:mm:ss"),
}
_THAI = {59: 1, 60: 2, 61: 3, 62: 4, 67: 9, 68: 10, 69: 12, 70: 13, 71: 14, 72: 14, 73: 15, 74: 16, 75: 17}
_THAI |= {76: 20, 77: 21, 78: 22, 79: 45, 80: 46, 81: 14}
BUILT_IN |= {number: BUILT_IN[usual] for number, usual in _THAI.items()}

_LONGEST = 255  # characters, as in Excel
_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | (?P<pad>_.) | (?P<fill>\*.)
    | \[(?P<elapsed>h+|m+|s+)\] | \[(?P<bracket>[^\]]*)\]
    | (?P<general>general) | (?P<noon>am/pm|a/p|上午/下午) | (?P<exponent>e[-+])
    | (?P<date>y+|m+|d+|h+|s+|e+|g+|a{3,4}|n{2,4}) | (?P<digit>[0#?]) | (?P<sign>[.,%/@;]) | (?P<other>.)
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=)\s*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)\s*")
_LOCALE = re.compile(r"\$([^-]*)(?:-(.*))?")


class Token(NamedTuple):
    kind: str  # a group of _TOKEN, one of its signs, or `literal`
    text: str


class Condition(NamedTuple):
    operator: str
    limit: float


class Section(NamedTuple):
    sort: Literal["number", "date", "text", "words"]
    tokens: tuple[Token, ...]
    condition: Condition | None = None
    locale: str = ""  # a Windows code in hexadecimal, or a language tag


@lru_cache(maxsize=512)
def sections_of(code: str) -> tuple[Section, ...]:
    groups: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(code[:_LONGEST] or GENERAL):
        kind = match.lastgroup or ""
        if match[0] == ";":
            groups.append([])
        else:
            groups[-1].append(Token(match[0] if kind == "sign" else kind, match[kind]))
    return tuple(map(_section, groups[:4]))


def _section(found: list[Token]) -> Section:
    tokens, condition, locale = [], None, ""
    for kind, text in found:
        if kind in ("quoted", "escaped", "pad"):
            tokens.append(Token("literal", " " if kind == "pad" else text))
        elif kind not in ("bracket", "fill"):
            tokens.append(Token(kind, text))
        elif match := _CONDITION.fullmatch(text):
            condition = Condition(match[1], float(match[2]))
        elif kind == "bracket" and (match := _LOCALE.fullmatch(text)):
            tokens.append(Token("literal", match[1]))
            locale = match[2] or locale
    kinds = {token.kind for token in tokens}
    has_seconds = any(kind in ("date", "elapsed") and text[0] in "sS" for kind, text in tokens)
    if "general" in kinds or ("digit" in kinds and not has_seconds):
        return Section("number", tuple(tokens), condition)
    if "@" in kinds:
        return Section("text", tuple(tokens), condition)
    return Section("date" if kinds & {"date", "elapsed"} else "words", tuple(tokens), condition, locale)
