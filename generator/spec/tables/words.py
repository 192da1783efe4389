"""The words by which a table of cards is read, in each language that we ship: content/reading/card-*.yaml."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

import yaml

from generator.core.bundled import CONTENT

_LONGEST = 60  # characters: nothing longer is one of our words
# Compiled when first used: a table in our own words never needs them.
_ACCENTS = "[\u0300-\u036f\u064b-\u0655\u093c\u0640\ufe0f'’ʼ]"
_BETWEEN_WORDS = r"(?:[^\w\u0900-\u097f#]|_)+|(?<=卡[牌片])"
_HUMP = r"(?<=[a-z])(?=[A-Z])"
_REMARK = r"(?<=.)[(\[（].*"


def folded(text: str) -> str:
    """Without case, accents or apostrophes. Devanagari keeps its vowels: नीमा is not नाम."""
    return re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", text).casefold().replace("ł", "l"))


def words_of(text: str) -> list[str]:
    """Folded, and without punctuation. `CardName` is two words."""
    return re.sub(_BETWEEN_WORDS, " ", folded(re.sub(_HUMP, " ", text[:_LONGEST]))).split()


def vocabulary(name: str) -> dict[str, Any]:
    """A file of content/reading/, with every value as text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load((CONTENT / "reading" / f"{name}.yaml").read_bytes(), loader))


@cache
def _lists(name: str) -> dict[str, list[str]]:
    lists = vocabulary(f"card-{name}")
    return {meaning: ["".join(words_of(word)) for word in words] for meaning, words in lists.items()}


def is_aside(text: str, sort: str) -> bool:
    """Whether the text is one of that sort in card-asides.yaml."""
    return "".join(words_of(text)) in _lists("asides")[sort]


def is_filler(word: str) -> bool:
    return word in _lists("headings")["filler"]


def mentions(heading: str, meaning: str) -> bool:
    """Whether one of its words has that meaning, as in `Hero name` and `Effect2`."""
    words = (word.rstrip("0123456789") for word in words_of(heading) if not is_filler(word))
    return any(meaning in meanings(word) for word in words)


@lru_cache(maxsize=1024)
def meanings(heading: str) -> dict[str, int]:
    """The lists of card-headings.yaml that hold a heading, each with its place there."""
    lists = _lists("headings")
    words = words_of(re.sub(_REMARK, "", heading[:_LONGEST]))
    bare = [word for word in words if not is_filler(word)]
    if len(words) > 1 and words[0] == "#":
        bare = ["count"] if bare == ["#"] else bare[1:]  # `# of cards`, `# copies`
    untagged = [word for word in bare if word not in lists["language"]]
    for spelling in ("".join(words), "".join(bare), "".join(untagged)):
        found = {meaning: listed.index(spelling) for meaning, listed in lists.items() if spelling in listed}
        found.pop("filler", None)
        found.pop("language", None)
        if found:
            return found
    return {}
