"""Which characters are drawn, which go together, and what to say of one that cannot be drawn."""

import re
import unicodedata
from collections.abc import Iterator

from generator.core.errors import InputError, Problem
from generator.core.suggest import quoted
from generator.text.stretch import Stretch

NO_LONE_LETTERS = ("pl", "cs", "sk")  # languages that leave no one-letter word at the end of a line

# These steer shaping, and need no glyph of their own.
JOINERS = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_MOST_MARKS = 30  # on one letter, as in Unicode's stream-safe text
_TALL_SCRIPTS = (  # a range of characters, and the least distance between its baselines, in ems
    ("\u0591", "\u05bd", 1.35),  # Hebrew, when it has vowels
    ("\u0600", "\u08ff", 1.55),  # Arabic and its neighbours
    ("\u0900", "\u109f", 1.45),  # Devanagari to Burmese
    ("\u1780", "\u17ff", 1.45),  # Khmer
    ("\u3000", "\ud7a3", 1.35),  # Chinese, Japanese and Korean
    ("\ufb50", "\ufdff", 1.55),  # Arabic, in fixed forms
    ("\ufe70", "\ufefc", 1.55),
)


def least_pitch(text: str) -> float:
    tall = {char for char in text if char >= _TALL_SCRIPTS[0][0]}
    return max(
        (pitch for char in tall for low, high, pitch in _TALL_SCRIPTS if low <= char <= high), default=0
    )


def without_unseen(stretch: Stretch) -> Stretch:
    """Direction marks, soft hyphens and the like have done their work by now, and are never drawn."""
    if not _UNSEEN.search(stretch.text):
        return stretch
    kept = [index for index, char in enumerate(stretch.text) if not _UNSEEN.match(char)]
    text, looks = ("".join([chars[index] for index in kept]) for chars in (stretch.text, stretch.looks))
    return Stretch(text, looks, bytes(stretch.levels[index] for index in kept))


def letters_of(text: str) -> Iterator[str]:
    """Each letter with its marks, which must all come from one font."""
    start = 0
    for index, char in enumerate(text):
        attached = unicodedata.category(char)[0] == "M" or JOINERS.match(char) or "\u1160" <= char <= "\u11ff"
        if index and not attached:
            yield text[start:index]
            start = index
        elif index - start > _MOST_MARKS:
            raise InputError(f"a letter carries more than {_MOST_MARKS} accents", "Retype the word.")
    yield text[start:]


def missing_character(letter: str, word: str) -> Problem:
    codes = " ".join(f"U+{ord(char):04X}" for char in letter)
    place = f" in {quoted(word)}" if word != letter else ""
    if unicodedata.category(letter[0]) in ("Cc", "Cs"):
        advice = "Retype the word: such characters come from pasting, or from a wrong encoding."
        return Problem(f"there is an invisible control character ({codes}){place}", advice)
    name = f" {unicodedata.name(letter, '')}".rstrip() if len(letter) == 1 else ""
    advice = "Add a font that has it with --font FILE, or use another character."
    return Problem(f"no font has the character {quoted(letter)} ({codes}{name}){place}", advice)
