"""The words of class lists, in each language that we ship. They are kept in content/reading/."""

import re
from collections.abc import Iterable
from itertools import permutations

from generator.spec.tables.words import folded, vocabulary

_LONGEST_WORD = 80
_BETWEEN_WORDS = re.compile(r"(?:[^\w\u0900-\u097f]|_)+")
HAN = re.compile("[\u3400-\u9fff]+")


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return _BETWEEN_WORDS.sub(" ", folded(text[:_LONGEST_WORD])).split()


def key(text: str) -> str:
    """`Imie` and `IMIĘ:` are `Imię`. A sign such as ✓ is itself."""
    return "".join(words_of(text)) or folded(text[:_LONGEST_WORD])


def _meanings(words: dict[str, list[str]]) -> dict[str, str]:
    return {key(word): meaning for meaning, synonyms in words.items() for word in synonyms}


def _keys(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(key, words))


HEADINGS: dict[str, list[str]] = vocabulary("class-headings")
ROLES = _meanings(HEADINGS)
# `Surname, First name` over one column
_PARTS = [word for word, role in ROLES.items() if role in ("first", "last")]
_EITHER_PART = ("name", "jmeno", "nom", "nombre")
ROLES = {a + b: "name" for a, b in permutations((*_PARTS, *_EITHER_PART), 2)} | ROLES

_VALUES = vocabulary("class-values")
LEVEL_WORDS, SIZES, ANSWERS, LANGUAGES = (
    _meanings(_VALUES[name]) for name in ("level", "size", "answer", "language")
)
GENDERS, MARKS, NO_PUPIL = (_keys(_VALUES["other"][name]) for name in ("gender", "mark", "no-pupil"))

_LINES = vocabulary("class-lines")
LINE_WORDS = {name: _keys(words) for name, words in _LINES.items()}
AND, AND_PERHAPS = _LINES["and"], _LINES["and-perhaps"]
