"""A number's digits in their placeholders: decimals, exponents and fractions. The sign is the caller's."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.spec.tables.formats.codes import Token

Tokens = Sequence[Token]
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)  # a half goes away from zero
_PADDING = {"0": "0", "?": " ", "#": ""}
_LONGEST_DENOMINATOR = 7  # digits
_WRITTEN_OUT = range(-9, 16)  # the powers of ten that General shows with no exponent


def general(value: float) -> str:
    """Fifteen digits are all that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    text = f"{value + 0.0:.15g}"
    if "e" not in text:
        return text
    return f"{Decimal(text):f}" if Decimal(text).adjusted() in _WRITTEN_OUT else text.upper()


def formatted(size: float, tokens: Tokens) -> tuple[str, bool]:
    """The text, and whether it shows more than zero."""
    kinds = [token.kind for token in tokens]
    if "general" in kinds:
        size *= 100 if "%" in kinds else 1
        return "".join(general(size) if kind == "general" else text for kind, text in tokens), size > 0
    number = Decimal(f"{size:.15g}").scaleb(2 if "%" in kinds else 0)
    if "exponent" in kinds:
        at = kinds.index("exponent")
        return _scientific(number, tokens[:at], tokens[at].text, tokens[at + 1 :]), size > 0
    for at in range(1, len(tokens) - 1):
        if kinds[at - 1 : at + 1] == ["digit", "/"] and _is_figure(tokens[at + 1]):
            return _fraction(Fraction(number), tokens[:at], tokens[at + 1 :])
    tokens, thousands, is_grouped = _without_commas(tokens)
    rounded = _rounded(number.scaleb(-3 * thousands), tokens)
    return _decimal(rounded, tokens, is_grouped), rounded > 0


def _is_figure(token: Token) -> bool:
    return token.kind == "digit" or (token.kind == "other" and token.text in "123456789")


def _places(tokens: Tokens) -> int:
    return sum(token.kind == "digit" for token in tokens)


def _round_the_point(tokens: Tokens) -> tuple[Tokens, Tokens]:
    at = next((at for at, token in enumerate(tokens) if token.kind == "."), len(tokens))
    return tokens[:at], tokens[at + 1 :]


def _without_commas(tokens: Tokens) -> tuple[Tokens, int, bool]:
    """One between digits groups the thousands, and each one after the digits divides by a thousand."""
    kept: list[Token] = []
    thousands, is_grouped = 0, False
    for at, token in enumerate(tokens):
        if token.kind != "," or not kept or kept[-1].kind not in ("digit", "."):
            kept.append(token)
        elif next((later.kind for later in tokens[at:] if later.kind != ","), "") == "digit":
            is_grouped = True
        else:
            thousands += 1
    return kept, thousands, is_grouped


def _rounded(number: Decimal, tokens: Tokens) -> Decimal:
    _, after = _round_the_point(tokens)
    return number.quantize(Decimal(1).scaleb(-_places(after)), context=_EXACT)


def _decimal(rounded: Decimal, tokens: Tokens, is_grouped: bool = False) -> str:
    before, after = _round_the_point(tokens)
    whole, _, part = f"{rounded:f}".partition(".")
    marks = "".join(text for kind, text in after if kind == "digit")
    part = part.rstrip("0").ljust(marks.rfind("0") + 1, "0")
    digits = iter(part)
    decimals = "".join(next(digits, _PADDING[text]) if kind == "digit" else text for kind, text in after)
    if not _places(before):
        before = [*before, Token("digit", "#")]
    return _integer(whole.lstrip("0"), before, is_grouped) + ("." if part or "?" in marks else "") + decimals


def _integer(digits: str, tokens: Tokens, is_grouped: bool = False) -> str:
    """Filled from the right. The first placeholder takes all the digits that are left."""
    marks = "".join(text for kind, text in tokens if kind == "digit")
    if "0" in marks:
        digits = digits.zfill(len(marks) - marks.index("0"))
    figures = [
        f"{digit}," if is_grouped and place and place % 3 == 0 else digit
        for place, digit in enumerate(reversed(digits))
    ]
    pieces, place = [], 0
    for kind, text in reversed(tokens):
        if kind == "digit":
            taken = figures[place:] if place == len(marks) - 1 else figures[place : place + 1]
            text, place = "".join(reversed(taken)) or _PADDING[text], place + 1
        pieces.append(text)
    return "".join(reversed(pieces))


def _scientific(number: Decimal, mantissa: Tokens, mark: str, exponent: Tokens) -> str:
    """With `##0.0E+0` the power is a multiple of three, as engineers have it."""
    mantissa, _, _ = _without_commas(mantissa)
    step = _places(_round_the_point(mantissa)[0])
    power = 0
    if number:
        power = number.adjusted() // step * step if step else number.adjusted() + 1
    if _rounded(number.scaleb(-power), mantissa) >= 10**step:
        power += step or 1
    sign = "-" if power < 0 else mark[1].strip("-")
    digits = _decimal(_rounded(number.scaleb(-power), mantissa), mantissa)
    return digits + mark[0] + sign + _integer(str(abs(power)), exponent)


def _fraction(number: Fraction, before: Tokens, after: Tokens) -> tuple[str, bool]:
    """`before` the stroke are the whole number's places, if any, and the numerator's."""
    start = len(before)
    while start and before[start - 1].kind == "digit":
        start -= 1
    end = next((at for at, token in enumerate(after) if not _is_figure(token)), len(after))
    lead, below, unit = before[:start], after[:end], "".join(token.text for token in after[end:])
    stated = "".join(token.text for token in below)
    if stated.isdecimal() and stated[0] != "0":
        denominator = int(stated)
        numerator = int(number * denominator + Fraction(1, 2))
    else:
        nearest = number.limit_denominator(10 ** min(len(below), _LONGEST_DENOMINATOR) - 1)
        numerator, denominator = nearest.as_integer_ratio()
        stated = str(denominator).zfill(stated.count("0"))
    whole, rest = divmod(numerator, denominator) if _places(lead) else (0, numerator)
    lead, _, is_grouped = _without_commas(lead)
    if _places(lead) and not rest:
        last = max(at for at, token in enumerate(lead) if token.kind == "digit")
        return f"{_integer(str(whole), lead[: last + 1], is_grouped)} {unit}", whole > 0
    text = _integer(str(whole or ""), lead, is_grouped) + _integer(str(rest), before[start:])
    return f"{text}/{stated}{unit}", numerator > 0
