"""Numbers and lengths as people type them. Inside the product every length is in millimetres."""

import re

from generator.core import limits
from generator.core.errors import bad_input, quoted

INCH = 25.4
PRINT_DPI = 300  # at which a photo is sharp on paper
PT = INCH / 72

_MM_PER_UNIT = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, '"': INCH, "pt": PT}
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,15}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})")


def _leading_number(text: str) -> tuple[float | None, str]:
    tidy = text.strip().replace("−", "-")
    match = _NUMBER.match(tidy)
    if not match:
        return None, tidy
    return float(match[0].replace(",", ".")), tidy[match.end() :].strip().lower()


def parse_number(text: str) -> float:
    """A number with a decimal point or a decimal comma."""
    number, rest = _leading_number(text)
    if number is None or rest:
        raise bad_input("core.not-a-number", text=quoted(text))
    return number


def parse_length(text: str, bare_unit: str = "mm") -> float:
    """Millimetres from `63mm`, `63,5 mm`, `2.5in` and the like."""
    number, unit = _leading_number(text)
    if number is None or unit not in _MM_PER_UNIT:
        raise bad_input("core.not-a-length", text=quoted(text))
    millimetres = number * _MM_PER_UNIT[unit or bare_unit]
    limits.LENGTH_MM.check(abs(millimetres))
    return millimetres


def parse_offset(text: str) -> tuple[float, float]:
    """Two lengths, right and down: `1.5,-0.5`, `1.5mm,0` or, with decimal commas, `1,5;-0,5`."""
    parts = text.split(";") if ";" in text else re.split(r"(?<=[a-z]),", text)
    if len(parts) == 1:
        parts = text.split(",")
    if len(parts) != 2:
        raise bad_input("core.not-an-offset", text=quoted(text))
    return parse_length(parts[0]), parse_length(parts[1])
