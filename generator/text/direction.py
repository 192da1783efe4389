"""Which way a paragraph, and each character in it, runs."""

import re

from generator.text.bidi import ISOLATES, classes_of, resolve_levels
from generator.text.sums import sums

# The blocks of the right-to-left scripts, and the controls that turn text that way.
_TURNING = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def directions(text: str, rtl_language: bool) -> tuple[bool, bytes]:
    """Whether the paragraph runs right to left, and the bidi level of each character."""
    if not rtl_language and (text.isascii() or not _TURNING.search(text)):
        return False, bytes(len(text))
    classes = classes_of(text)
    leftward, rightward = _count_letters(classes)
    # The first letter is a poor guide: an Arabic sentence may well begin with a Latin name.
    rtl = (leftward > 0 or rightward == 0) if rtl_language else leftward > rightward
    # A spaced dot parts the items of a footer more often than it multiplies.
    for start, end in sums(text if "=" in text else text.replace(" · ", " | ")):
        classes[start:end] = ["EN"] * (end - start)  # a whole sum behaves as one number
    return rtl, resolve_levels(text, classes, int(rtl))


def _count_letters(classes: list[str]) -> tuple[int, int]:
    """Letters outside isolates: those that run right to left, and the others."""
    leftward = rightward = depth = 0
    for kind in classes:
        depth = max(0, depth + (kind in ISOLATES) - (kind == "PDI"))
        if not depth:
            leftward += kind in ("R", "AL")
            rightward += kind == "L"
    return leftward, rightward
