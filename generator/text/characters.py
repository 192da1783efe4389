"""Characters with their attributes: which are drawn, which go together, and which cannot be drawn."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.core.errors import Problem, bad_input, message, problem, quoted
from generator.core.markup import Markup, parse

ICON = "\ufffc"  # stands in the text where an icon goes
SOFT_HYPHEN = "\u00ad"
BOLD, ITALIC, FIRST_ICON = 1, 2, 4
_EMPHASIS = {(False, False): 0, (True, False): BOLD, (False, True): ITALIC, (True, True): BOLD | ITALIC}

_NEWLINE = re.compile("\r\n|[\r\v\f\x85\u2028]")
_LINE = re.compile(r"[^\n ](?:[^\n]*[^\n ])?")

NO_LONE_LETTERS = ("pl", "cs", "sk")  # languages that leave no one-letter word at the end of a line

# These steer shaping, and need no glyph of their own.
JOINERS = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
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
_FIRST_TALL = min(low for low, _, _ in _TALL_SCRIPTS)


class AttributedText(NamedTuple):
    text: str
    attributes: str  # a code for each character: BOLD | ITALIC, or FIRST_ICON + the number of its icon
    levels: bytes  # of bidi, for each character

    def cut(self, start: int, end: int | None = None) -> "AttributedText":
        return AttributedText(self.text[start:end], self.attributes[start:end], self.levels[start:end])

    def hyphenated(self) -> "AttributedText":
        return AttributedText(
            self.text + "-", self.attributes + self.attributes[-1], self.levels + self.levels[-1:]
        )


def read_markup(text: str, icon_number: Callable[[str], int]) -> tuple[str, str]:
    """The characters to print, with one kind of newline and no tabs, and the attribute of each."""
    tidy = _NEWLINE.sub("\n", text).replace("\u2029", "\n\n").replace("\t", " ")
    chars, attributes = [], []
    for span in parse(Markup(tidy) if isinstance(text, Markup) else tidy):
        chars.append(ICON if span.icon else span.text)
        attribute = FIRST_ICON + icon_number(span.text) if span.icon else _EMPHASIS[span.bold, span.italic]
        attributes.append(chr(attribute) * len(chars[-1]))
    return "".join(chars), "".join(attributes)


def typed_lines(text: str) -> Iterator[tuple[int, int, bool]]:
    """Where each line starts and ends, less its outer spaces, and whether a blank line comes before it."""
    end = 0
    for line in _LINE.finditer(text):
        yield line.start(), line.end(), end > 0 and text.count("\n", end, line.start()) > 1
        end = line.end()


def least_pitch(text: str) -> float:
    tall = {char for char in text if char >= _FIRST_TALL}
    return max(
        (pitch for char in tall for low, high, pitch in _TALL_SCRIPTS if low <= char <= high), default=0
    )


def without_invisible(attributed: AttributedText) -> AttributedText:
    """Direction marks, soft hyphens and the like have done their work by now, and are never drawn."""
    if not _INVISIBLE.search(attributed.text):
        return attributed
    kept = [index for index, char in enumerate(attributed.text) if not _INVISIBLE.match(char)]
    text, attributes = (
        "".join([chars[index] for index in kept]) for chars in (attributed.text, attributed.attributes)
    )
    return AttributedText(text, attributes, bytes(attributed.levels[index] for index in kept))


def letters_of(text: str) -> Iterator[str]:
    """Each letter with its marks, which must all come from one font."""
    start = 0
    for index, char in enumerate(text):
        attached = unicodedata.category(char)[0] == "M" or JOINERS.match(char) or "\u1160" <= char <= "\u11ff"
        if index and not attached:
            yield text[start:index]
            start = index
        elif index - start > _MOST_MARKS:
            raise bad_input("text.too-many-accents", most=_MOST_MARKS)
    yield text[start:]


def missing_character(letter: str, word: str) -> Problem:
    codes = " ".join(f"U+{ord(char):04X}" for char in letter)
    if unicodedata.category(letter[0]) in ("Cc", "Cs"):
        found = problem("text.control-character", codes=codes)
    else:
        name = unicodedata.name(letter, "") if len(letter) == 1 else ""
        found = problem("text.missing-character", letter=quoted(letter), codes=f"{codes} {name}".rstrip())
    if word == letter:
        return found
    return replace(found, cause=message("text.in-word", cause=found.cause, word=quoted(word)))
