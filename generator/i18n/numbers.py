"""Plurals, numbers and lists by CLDR. English needs no look-up, so that a deck never imports babel."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from generator.i18n.languages import PSEUDO, SOURCE, base

if TYPE_CHECKING:
    from babel import Locale

FORMS = ("zero", "one", "two", "few", "many", "other")
_ENGLISH = (SOURCE, PSEUDO)
_GROUPED_FROM = 10_000  # most languages write 4000 with no gap


@cache
def locale(lang: str) -> "Locale":
    from babel import Locale, localedata

    known = (name for name in (lang.replace("-", "_"), base(lang)) if localedata.exists(name))
    return Locale.parse(next(known, SOURCE))


def plural_form(lang: str, n: float) -> str:
    if lang in _ENGLISH:
        return "one" if abs(n) == 1 else "other"
    return locale(lang).plural_form(int(n) if n == int(n) else n)


@cache
def counting_forms(lang: str) -> dict[str, tuple[int, ...]]:
    """The forms that a translation must have, each with the numbers up to 200 that take it."""
    taken: dict[str, list[int]] = {form: [] for form in FORMS}
    for n in (*range(1, 201), 0):
        taken[plural_form(lang, n)].append(n)
    return {form: tuple(numbers) for form, numbers in taken.items() if numbers}


def format_number(lang: str, value: float, digits: int | None = None) -> str:
    """With `digits` decimals or, by default, as many as it needs, up to two."""
    if digits is None:
        digits = len(f"{value:.2f}".rstrip("0").partition(".")[2])
    value = round(value, digits) + 0  # adding 0 turns -0.0 into 0.0
    sign, size = "−" if value < 0 else "", abs(value)
    if lang in _ENGLISH or (not digits and size < 1000):
        return f"{sign}{size:,.{digits}f}"
    from babel.numbers import format_decimal

    whole = str(locale(lang).decimal_formats[None].pattern).partition(".")[0]
    pattern = f"{whole}.{'0' * digits}" if digits else whole
    return sign + format_decimal(size, pattern, locale(lang), group_separator=size >= _GROUPED_FROM)


def format_percent(lang: str, share: float, digits: int = 0) -> str:
    figure = format_number(lang, share * 100, digits)
    if lang in _ENGLISH:
        return f"{figure}%"
    pattern = locale(lang).percent_formats[None]
    return f"{pattern.prefix[0]}{figure}{pattern.suffix[0]}".replace("\u202f", "\u00a0")


def format_list(lang: str, items: Sequence[str], either: bool = False) -> str:
    if lang in _ENGLISH and len(items) > 1:
        return f"{', '.join(items[:-1])} {'or' if either else 'and'} {items[-1]}"
    if len(items) < 2:
        return "".join(items)
    from babel import lists

    return lists.format_list(items, "or" if either else "standard", locale(lang))
