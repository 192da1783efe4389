"""A value in its format: the section that applies, and the sign."""

import datetime
import math
import operator

from generator.spec.tables.formats import dates, numbers
from generator.spec.tables.formats.codes import GENERAL, Condition, Section, sections_of

_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_NEGATIVE = Condition("<", 0)


def shown_number(value: float, code: str, day_zero: datetime.datetime = dates.DAY_ZERO) -> str:
    """Without the spaces and fills that only line a column up."""
    if code == GENERAL or not math.isfinite(value):
        return numbers.general(value)
    section, is_for_negatives = _section_for(value, code)
    if section is None:
        return numbers.general(value)
    if section.sort == "date":
        try:
            text = dates.formatted(abs(value) if is_for_negatives else value, section, day_zero)
        except OverflowError:
            return numbers.general(value)
    elif section.sort == "number":
        text, is_more_than_zero = numbers.formatted(abs(value), section.tokens)
        if value < 0 and is_more_than_zero and not is_for_negatives and not text.startswith("-"):
            text = f"-{text.lstrip(' ')}"
    else:
        text = "".join(token.text for token in section.tokens)
    return " ".join(filter(None, text.split(" ")))


def around_text(code: str) -> list[str]:
    """What a format sets round a text, which goes between each two of these."""
    sections = sections_of(code)
    if sections[-1].sort != "text" and len(sections) < 4:
        return ["", ""]
    pieces = [""]
    for kind, text in sections[-1].tokens:
        if kind in ("@", "general"):
            pieces.append("")
        else:
            pieces[-1] += text
    pieces[0] = pieces[0].lstrip(" ")
    pieces[-1] = pieces[-1].rstrip(" ")
    return pieces


def _section_for(value: float, code: str) -> tuple[Section | None, bool]:
    """And whether it is there for negative numbers, and so shows their sign in its own way."""
    sections = [section for section in sections_of(code)[:3] if section.sort != "text"]
    if not sections:
        return None, False
    first, *others = sections
    usual = Condition(">" if len(others) > 1 else ">=", 0) if others else None
    condition = first.condition or usual
    if condition is None or _holds(condition, value):
        return first, condition is not None and _is_for_negatives(first, condition)
    if not others:
        return None, False
    second = others[0].condition or (_NEGATIVE if len(others) > 1 else None)
    if second is None:
        return others[0], condition in ((">", 0), (">=", 0))
    if _holds(second, value):
        return others[0], _is_for_negatives(others[0], second)
    return (others[1] if len(others) > 1 else None), False


def _holds(condition: Condition, value: float) -> bool:
    return bool(_OPERATORS[condition.operator](value, condition.limit))


def _is_for_negatives(section: Section, condition: Condition) -> bool:
    has_sign = any(token.text.startswith(("-", "−", "(")) for token in section.tokens)
    return condition.operator in ("<", "<=", "=") and (
        condition.limit == 0 or (condition.limit < 0 and has_sign)
    )
