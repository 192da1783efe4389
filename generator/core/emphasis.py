"""Which stars mark bold and italic, and which are only stars."""

import re

_CASED = "A-Za-zÀ-ÖØ-öø-ɏΆ-ϿЀ-ԯ"  # scripts in which emphasis is set off by spaces, unlike Chinese and Arabic
_LETTER = re.compile(f"[{_CASED}]")
_OPERAND = re.compile(r"[\d(（]")
# These match the character before a star and the one after it.
_PRODUCT = re.compile(rf"[\d)\]][\d(\[{_CASED}]|[}}{_CASED}][\d(\[]|[\d)\]{_CASED}]\{{")
_NEVER_OPENS = re.compile(rf".[/,;:)\]]|[\d)\]}}{_CASED}][-+.!?=]")
_NEVER_CLOSES = re.compile(rf"[/(].|[\d)\]{_CASED}][\d(\[]|\d[{_CASED}]")
_SIGNS = "-+/|=,"
_TOKENS_SEEN = 40  # between two stars: enough to judge by, and a text of many stars stays quick


def paired_stars(tokens: list[str]) -> dict[int, int]:
    """How many stars of each token open or close a style. The rest, as in `2 * 3`, are text."""
    paired: dict[int, int] = {}
    opened: dict[int, int] = {}  # one star or two, to the token that opened it
    sides: dict[int, str] = {}  # the characters before and after each
    for index in range(1, len(tokens), 2):
        token = tokens[index]
        if token == "\n\n":
            opened.clear()
        if token not in ("*", "**", "***"):
            continue
        before = tokens[index - 1][-1:] or (tokens[index - 2][-1] if index > 1 else " ")
        after = tokens[index + 1][:1] or (tokens[index + 2][0] if index + 2 < len(tokens) else " ")
        sides[index] = before + after
        for stars in (1, 2) if token == "***" else (len(token),):
            closes = stars in opened and not before.isspace()
            if closes and token == "*":
                start = opened[stars]
                between = "".join(tokens[start + 1 : min(index, start + _TOKENS_SEEN)])
                closes = _is_italic(sides[start], between, sides[index])
            if closes:
                for end in (opened.pop(stars), index):
                    paired[end] = paired.get(end, 0) + stars
            elif _opens(token, before, after):
                opened[stars] = index
    return paired


def _opens(token: str, before: str, after: str) -> bool:
    """A star does not in `2*(X+1)`, `ATK*2`, `*/*` or `Draw 1*.`"""
    if after.isspace() or after == "/" or (before.isdigit() and after.isdigit()):
        return False
    return token != "*" or not (_PRODUCT.match(before + after) or _NEVER_OPENS.match(before + after))


def _is_italic(opening: str, between: str, closing: str) -> bool:
    """`opening` and `closing` are the characters on the two sides of each star."""
    if not between.strip(_SIGNS):
        return False
    if all(side[0].isalnum() and _OPERAND.match(side[1]) for side in (opening, closing)):
        return False  # two products, in any script
    is_in_a_word = all(map(_LETTER.match, opening))
    if (" " in between or is_in_a_word) and _NEVER_CLOSES.match(closing):
        return False  # as the second in `*Gain 2*(X+1) gold*`
    if is_in_a_word and all(map(_LETTER.match, closing)):
        return len(between) > 1 and " " not in between  # `un*believ*able`; not `X*Y*Z` or `ATK*DEF or HP*MP`
    return True
