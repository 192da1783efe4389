"""The pseudo-language: English made 40% longer, accented and bracketed.

On a page, plain letters show a string that escaped the catalogue, and a lost bracket one that was cut.
"""

import math
import re

from generator.i18n.entries import BRACED

GROWTH = 0.4
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçďéḟğĥíĵķĺṁñóṗɋŕšťúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŤÚṼŴẊÝŽ",
)
_PIECES = re.compile(rf"{BRACED.pattern}|(?P<word>[^\W\d_]+)")


def pseudo(text: str) -> str:
    """Placeholders, icons and markup stay as they are."""
    letters = sum(len(piece["word"] or "") for piece in _PIECES.finditer(text))
    if not letters:
        return text
    extra = max(0, math.ceil(len(BRACED.sub("#", text).replace("*", "")) * GROWTH) - len("[]"))
    seen = 0

    def lengthened(piece: re.Match[str]) -> str:
        nonlocal seen
        word = piece["word"]
        if not word:
            return piece[0]
        before, seen = seen, seen + len(word)
        added = extra * seen // letters - extra * before // letters
        return (word + (word.lower() * added)[:added]).translate(_ACCENTED)

    return f"[{_PIECES.sub(lengthened, text)}]"
