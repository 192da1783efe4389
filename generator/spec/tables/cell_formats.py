"""A stored number or date, as Excel shows it: `50%`, `012`, `1.50` and `1:30` are all numbers inside."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal

# 14 and 22 follow the reader's country, which the file does not record.
BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "45": "mm:ss",
    "46": "[h]:mm:ss",
}

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].')
_PART = re.compile(rf"{_LITERAL.pattern}|(am/pm|\[h+\]|y+|m+|d+|h+|s+)", re.IGNORECASE)
_DIGITS = re.compile(rf"{_LITERAL.pattern}|([#0][#0,]*(?:\.[#0]*)?)")
_LONGEST_CODE = 100
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return _number(value, code[:_LONGEST_CODE])
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code.lower() else "")
    if isinstance(value, datetime.time):
        return _moment(datetime.datetime.combine(datetime.date.min, value), code or "h:mm")
    if isinstance(value, datetime.datetime):
        return _moment(value, code or "yyyy-mm-dd h:mm")
    if isinstance(value, datetime.date):
        return _moment(datetime.datetime.combine(value, datetime.time()), code or "yyyy-mm-dd")
    return str(value)


def _literal(match: re.Match[str]) -> str:
    return match[1] or match[2] or match[3] or ""


def _number(value: float, code: str) -> str:
    sections = code.split(";")
    section = 1 if value < 0 else 2 if value == 0 else 0
    own_sign = 0 < section < len(sections)
    code = sections[section if own_sign else 0]
    bare = _LITERAL.sub("", code)
    if "?/" in bare and math.isfinite(value):
        return _fraction(value, 10 ** bare.partition("/")[2].count("?") - 1)
    if sum(bool(match[4]) for match in _DIGITS.finditer(code)) != 1 or not abs(value) < 1e15:
        return f"{value:.15g}"
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in bare else 1)
    text = _DIGITS.sub(lambda match: _digits(size, match[4]) if match[4] else _literal(match), code)
    return ("-" if value < 0 and not own_sign else "") + text.strip()


def _digits(size: Decimal, pattern: str) -> str:
    """Thousands are not grouped: the sign for that follows the reader's country."""
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(after), context=Context(200, ROUND_HALF_UP))
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{part}" if part else "")


def _fraction(value: float, most: int) -> str:
    from fractions import Fraction

    whole, part = divmod(Fraction(abs(value)).limit_denominator(most or 100), 1)
    size = " ".join(str(item) for item in (whole, part) if item) or "0"
    return f"-{size}" if value < 0 else size


def _moment(moment: datetime.datetime, code: str) -> str:
    code = code[:_LONGEST_CODE].split(";")[0]
    letters = [match[4].lower() for match in _PART.finditer(code) if match[4]]
    hour = (moment.hour % 12 or 12) if "am/pm" in letters else moment.hour
    around = iter(zip(["", *letters], letters, [*letters[1:], ""], strict=False))

    def part(match: re.Match[str]) -> str:
        if not match[4]:
            return _literal(match)
        before, token, after = next(around)
        if token == "am/pm":
            return "AM" if moment.hour < 12 else "PM"
        if token[0] == "y":
            return f"{moment.year % 100:02}" if len(token) < 3 else f"{moment.year:04}"
        if token[0] in "md" and len(token) > 2:
            name = _MONTHS.split()[moment.month - 1] if token[0] == "m" else _DAYS.split()[moment.weekday()]
            return name[:3] if len(token) == 3 else name
        minutes = "h" in before or "s" in after
        numbers = {"m": moment.minute if minutes else moment.month, "d": moment.day, "s": moment.second}
        return f"{numbers.get(token[0], hour):0{min(len(token), 2)}}"

    return _PART.sub(part, code)
