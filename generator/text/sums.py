"""Finding arithmetic in a sentence: `3 × 4 = 12` reads left to right, and stays on one line."""

import re

_GAP = "[ \u00a0\u202f\u2009]?"
_FIGURE = "[0-9]{1,20}(?:[.,][0-9]{1,20}){0,6}%?"
_NUMBER = f"(?:{_FIGURE}|[\u2066\u2068]{_FIGURE}\u2069|[?□]|_{{1,20}})"
# A dash with no spaces round it is a range, which follows the sentence.
_SIGN = f"(?:{_GAP}[×·⋅*÷/+−±=≠≈<>≤≥]{_GAP}|[ \u00a0][-–x:][ \u00a0]|x)"
_TERM = rf"(?:{_NUMBER}|\({_NUMBER}(?:{_SIGN}{_NUMBER}){{1,20}}\))"
_SUM = re.compile(rf"(?<![0-9_])(?:(?:(?<!\w)[−+])?{_TERM}(?:{_SIGN}{_TERM})+|(?<!\w)[-−+±×]{_NUMBER})")
_HINT = re.compile(f"[-–:x×·⋅*÷/+−±=≠≈<>≤≥]{_GAP}[(0-9?□_\u2066\u2068]")  # far quicker, and mostly says no


def sums(text: str) -> list[tuple[int, int]]:
    """Where each sum, or number with a sign, starts and ends."""
    return [match.span() for match in _SUM.finditer(text)] if _HINT.search(text) else []
