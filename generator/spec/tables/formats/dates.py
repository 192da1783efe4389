"""A count of days as a date, a time of day or a length of time."""

import datetime
from contextlib import suppress
from functools import lru_cache
from typing import Any

from generator.spec.tables.formats.codes import Section, Token

DAY_ZERO = datetime.datetime(1899, 12, 30)
_LEAP_DAY = 60  # Excel has a 29 February 1900, so the days before it are one later
_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
_FINEST = 3  # decimals of a second
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def formatted(days: float, section: Section, day_zero: datetime.datetime) -> str:
    """Raises OverflowError for a day that no calendar has."""
    tokens = _read_in_context(section.tokens)
    kinds = {token.kind for token in tokens}
    places = min(sum(token.kind == "digit" for token in tokens), _FINEST)
    # A length of time is rounded to what shows of it. A clock is not: 23:59:59.7 is still today.
    places = places if places or "elapsed" in kinds else _FINEST
    seconds, part = divmod(int(abs(days) * _SECONDS["d"] * 10**places + 0.5), 10**places)
    moment = day_zero + datetime.timedelta(
        seconds=-seconds if days < 0 and "elapsed" not in kinds else seconds
    )
    if day_zero == DAY_ZERO and 1 <= days < _LEAP_DAY:
        moment += datetime.timedelta(days=1)
    has_day = any(kind == "date" and text in ("d", "dd") for kind, text in tokens)
    decimals, pieces = iter(f"{part:0{places}}"), []
    for kind, text in tokens:
        if kind == "elapsed":
            text = f"{seconds // _SECONDS[text[0].lower()]:0{len(text)}}"
        elif kind == "minute":
            text = f"{moment.minute:0{len(text)}}"
        elif kind == "digit":
            text = next(decimals, "0")
        elif kind == "noon":
            text = (text.upper() if len(text) > 3 else text).split("/")[0 if moment.hour < 12 else 1]
        elif kind == "date":
            text = _name(text, moment, section.locale, has_day) or _figure(text, moment, "noon" in kinds)
        pieces.append(text)
    return ("-" if days < 0 and "elapsed" in kinds else "") + "".join(pieces)


@lru_cache(maxsize=512)
def _read_in_context(tokens: tuple[Token, ...]) -> list[Token]:
    """An `m` is minutes after hours or before seconds, and otherwise the month."""
    read = [Token(kind, text.lower() if kind == "date" else text) for kind, text in tokens]
    places = [at for at, token in enumerate(read) if token.kind in ("date", "elapsed")]
    letters = ["", *(read[at].text[0].lower() for at in places), ""]
    for at, before, after in zip(places, letters, letters[2:], strict=False):
        if read[at].kind == "date" and read[at].text in ("m", "mm") and (before == "h" or after == "s"):
            read[at] = Token("minute", read[at].text)
    return read


def _figure(code: str, moment: datetime.datetime, has_noon: bool) -> str:
    if code[0] == "g":
        return ""  # an era: its year is given as the common one
    if code[0] in "ye":
        return f"{moment.year % 100:02}" if code in ("y", "yy") else f"{moment.year:04}"
    hour = (moment.hour % 12 or 12) if has_noon else moment.hour
    figures = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return f"{figures[code[0]]:0{min(len(code), 2)}}"


def _name(code: str, moment: datetime.datetime, locale: str, has_day: bool) -> str:
    """Of a month or a weekday, if the code asks for one. `aaa` and `nn` are weekdays too."""
    if code[0] not in "an" and (code[0] not in "md" or len(code) < 3):
        return ""
    is_short = len(code) == (2 if code[0] == "n" else 3)
    if names := _language(locale):
        width = "abbreviated" if is_short else "wide"
        # Beside its day, a month is declined: 1 marca, but marzec.
        months = names.months["format" if has_day else "stand-alone"][width]
        name = months[moment.month] if code[0] == "m" else names.days["format"][width][moment.weekday()]
    else:
        name = _MONTHS.split()[moment.month - 1] if code[0] == "m" else _DAYS.split()[moment.weekday()]
        name = name[:3] if is_short else name
    return str(name[0] if code == "mmmmm" else name)


@lru_cache(maxsize=64)
def _language(code: str) -> Any:
    """Babel's names for `415` or `pl-PL`; none for English, or for the code of the computer's own format."""
    from locale import windows_locale

    tag = code.replace("-", "_")
    with suppress(ValueError):
        tag = windows_locale.get(int(code[-4:], 16), "")
    language = tag.partition("_")[0]
    if language in ("", "en", "x"):
        return None
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(language)
    return None
