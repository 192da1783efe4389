"""Which way a paragraph, and each character in it, runs."""

from generator.text.bidi import ISOLATES, classes_of, resolve_levels
from generator.text.sums import sums

_TURNING = frozenset(("R", "AL", "AN", "RLI", "RLE", "RLO"))


def directions(text: str, rtl_language: bool) -> tuple[bool, bytes]:
    """Whether the paragraph runs right to left, and the bidi level of each character."""
    classes = classes_of(text)
    if not rtl_language and _TURNING.isdisjoint(classes):
        return False, bytes(len(text))
    leftward, rightward = _count_letters(classes)
    # The first letter is a poor guide: an Arabic sentence may well begin with a Latin name.
    rtl = (leftward > 0 or rightward == 0) if rtl_language else leftward > rightward
    for start, end in sums(text):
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
