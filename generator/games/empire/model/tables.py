"""Times tables, as a teacher types them on a command line or in a spreadsheet's cell."""

import re
import unicodedata

from generator.core.errors import InputError, bad_input, message, quoted
from generator.games.empire.model.dice import Die

HIGHEST_TABLE = 12
_MOST_TYPED = 200  # characters
_AND = r"and|und|et|y|e|i|oraz|і|й|та|и|و|और|व|和|与|及"
_TO = r"to|through|bis|à|al|do|až|до|إلى|الى|से|到|至"
_SAYS_NOTHING = re.compile(r"\b(times|tables?|the)\b|(?<=\d)'?s\b")  # as in "the 2s and 5s"
_TIMES = "[x×*·х✕]"
_BETWEEN = re.compile(rf"(?:[\s,;/.+&|、،؛٫。]|{_TIMES}|(?<![a-zа-я])(?:{_AND})(?![a-zа-я]))+")
_DASH = re.compile(rf"(?<=\d)\s*{_TIMES}?\s*(?:[-‐‑–—−~〜]|\.\.+|{_TO})\s*{_TIMES}?\s*(?=\d)")
_ITEM = re.compile(r"\d+(-\d+)*")
_PRODUCT = re.compile(rf"(?<![\d{_TIMES[1:-1]}])\d+\s*{_TIMES}\s*\d+$")  # "up to 10 x 10" names no table

# What a spreadsheet makes of two or three numbers.
_DATES = (
    re.compile(r"(?P<year>\d{4})([-/.年] ?)(?P<one>\d\d?)[-/.月] ?(?P<other>\d\d?)日?([ t]00:00(:00)?)?"),
    re.compile(r"(?P<one>\d\d?)([-/.] ?)(?P<other>\d\d?)\2(?P<year>\d{4}|[2-9]\d)( 0?0:00(:00)?)?"),
    re.compile(r"(?=.*\b0)(?P<one>\d\d)[-/.](?P<other>\d\d)\.?"),
    re.compile(r"(?P<one>\d\d?)月(?P<other>\d\d?)日"),
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE_IN_WORDS = re.compile(r"\d\d?[-.] ?[^\W\d]{3,9}\.?([-. ]\d+)?|[^\W\d]{3,9}[-.]\d\d?|[3-5]\d{4}")
_LOST_ZERO = re.compile(r"(\d\d?)[.,٫]1")  # 5,10 as a decimal


def parse_tables(text: str) -> Die:
    """In order, each once."""
    typed = _plain(text)
    if len(typed) > _MOST_TYPED or _PRODUCT.fullmatch(typed):
        raise _not_tables(text)
    if lost := _LOST_ZERO.fullmatch(typed):
        raise bad_input("empire.tables-decimal", text=quoted(text), first=lost[1])
    tables = _from_date(typed, text) or _from_list(typed, text)
    if beyond := [table for table in tables if not 1 <= table <= HIGHEST_TABLE]:
        raise bad_input(
            "empire.no-such-table", table=beyond[0], highest=HIGHEST_TABLE, advice=_how_to_write()
        )
    return tuple(sorted(set(tables)))


def _plain(text: str) -> str:
    """In lower case and ASCII digits, without invisible marks or brackets round it."""
    chars = (char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    typed = "".join(str(unicodedata.decimal(char, char)) for char in chars).lower()
    typed = _SAYS_NOTHING.sub("", " ".join(typed.split())).strip(" []()'\"")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", typed)


def _from_date(typed: str, text: str) -> list[int]:
    """6/7/8 is still three numbers as a date. 2-5 and 2/5 become one date, so two must be neighbours."""
    numbered = typed
    for number, month in enumerate(_MONTHS, 1):
        numbered = re.sub(rf"(?<=\d-){month}\b|^{month}(?=-\d)", f"{number:02}", numbered)
    if numbered != typed:
        numbered = re.sub(r"\b(\d)\b", r"0\1", numbered)
        numbered = re.sub(r"(?<=^\d\d-\d\d-)(?=\d\d$)", "20", numbered)
    if date := next(filter(None, (form.fullmatch(numbered) for form in _DATES)), None):
        one, other, year = int(date["one"]), int(date["other"]), int(date.groupdict().get("year") or 0)
        if 1 <= year - 2000 <= HIGHEST_TABLE:
            return [one, other, year - 2000]
        if abs(one - other) == 1:
            return [one, other]
    if date or _DATE_IN_WORDS.fullmatch(typed):
        raise bad_input("empire.tables-date", text=quoted(text))
    return []


def _from_list(typed: str, text: str) -> list[int]:
    # Czech ends a list with `a`. Between just two numbers, it may be Spanish for a range.
    typed = re.sub(r"(\d\s*[,;] ?\d+) a (?=\d)", r"\1 ", typed)
    items = [item for item in _BETWEEN.split(_DASH.sub("-", typed)) if item]
    if not items or not all(map(_ITEM.fullmatch, items)):
        raise _not_tables(text)
    tables: list[int] = []
    for item in items:
        numbers = list(map(int, item.split("-")))
        is_range = len(numbers) == 2 and max(numbers) <= HIGHEST_TABLE
        tables += range(min(numbers), max(numbers) + 1) if is_range else numbers
    return tables


def _not_tables(text: str) -> InputError:
    return bad_input("empire.not-tables", text=quoted(text), advice=_how_to_write())


def _how_to_write() -> str:
    return message("empire.how-to-write-tables")
