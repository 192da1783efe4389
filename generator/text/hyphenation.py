"""Where a word may be divided."""

import re
from functools import lru_cache
from threading import Lock
from typing import Any

from generator.text.characters import SOFT_HYPHEN

_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
_SHORTEST, _LONGEST = 6, 80
_DEFAULT_REGIONS = {"en": "en_US", "de": "de_DE", "pt": "pt_PT", "no": "nb_NO"}
_MOST_REMEMBERED = 20_000
_lock = Lock()


def hyphen_points(text: str, by_dictionary: bool, lang: str) -> list[int]:
    """Soft hyphens are the author's own choice, so they overrule the dictionary."""
    if SOFT_HYPHEN in text:
        last = len(text.rstrip(" " + SOFT_HYPHEN))
        return [match.end() for match in re.finditer(SOFT_HYPHEN, text) if 0 < match.start() < last]
    words = [word for word in _WORD.finditer(text) if _SHORTEST <= len(word[0]) <= _LONGEST]
    if not (by_dictionary and words):
        return []
    with _lock:
        dictionary = _dictionary(lang)
        if dictionary is None:
            return []
        if len(dictionary.hd.cache) > _MOST_REMEMBERED:
            dictionary.hd.cache.clear()
        # A point with `data` changes the spelling, as in Hungarian: those are left out.
        points = [word.start() + at for word in words for at in dictionary.positions(word[0]) if not at.data]
    return [at for at in points if text[at].isalpha()]


@lru_cache(maxsize=16)
def _dictionary(lang: str) -> Any:
    import pyphen

    name = pyphen.language_fallback(_DEFAULT_REGIONS.get(lang, lang))
    return name and pyphen.Pyphen(lang=name, left=2, right=3)
