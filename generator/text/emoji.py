"""Emoji of several characters, and the plainer pictures that stand for them in black outline."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from generator.scene.nodes import Cluster, Word

KEYCAP = "\u20e3"

_JOINER, _THIN_SPACE = "\u200d", "\u2009"
_TONES, _TAGS = "\U0001f3fb-\U0001f3ff", "\U000e0020-\U000e007f"
_PICTURE = "[\u2194-\u2bff\U0001f300-\U0001faff]"
_VARIED = f"[\ufe0e\ufe0f{_TONES}{_TAGS}]"
TAGS = re.compile(f"[{_TAGS}]")  # they spell the region of a flag, and have no outlines
SEQUENCE = re.compile(
    f"([\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?{KEYCAP}"
    f"|{_PICTURE}{_VARIED}{{0,8}}(?:{_JOINER}{_PICTURE}{_VARIED}{{0,8}}){{1,5}}"
    f"|{_PICTURE}\ufe0f?[{_TONES}{_TAGS}]{{1,8}})"
)

# What an outline does not show: skin and its colour, hair, sex, and the way that a figure faces.
_UNSHOWN = re.compile(f"{_VARIED}|{_JOINER}[♀♂➡⬛🦰-🦳]|{_JOINER}")
_PERSON = "[👨👩🧑]"
_WHOLES = {
    f"{_PERSON}{{1,2}}[👦👧🧒]{{1,2}}": "👪",
    f"{_PERSON}❤{_PERSON}": "💑",
    f"{_PERSON}❤💋{_PERSON}": "💏",
    f"{_PERSON}🤝{_PERSON}": "👫",
    "🫱🫲": "🤝",
    "🏴☠": "☠",
    "🐻❄": "🐻",
}
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_AS_LETTERS = str.maketrans(_FLAG_LETTERS, ascii_uppercase)
_ANYONE = str.maketrans("🧑", "👤")


def pictures_for(sequence: str) -> Iterator[tuple[str, str]]:
    """Each stretch of the sequence, and what is drawn for it. An astronaut is a person and a rocket."""
    if sequence[0] in _FLAG_LETTERS:  # most flags differ by their colours alone
        yield sequence, f"{_THIN_SPACE}{sequence.translate(_AS_LETTERS)}{_THIN_SPACE}"
        return
    shown = _UNSHOWN.sub("", sequence)
    shown = next((whole for parts, whole in _WHOLES.items() if re.fullmatch(parts, shown)), shown)
    if len(shown) == 1 or _JOINER not in sequence:
        yield sequence, shown.translate(_ANYONE)
        return
    for stretch in re.findall(f"[^{_JOINER}]+{_JOINER}?", sequence):
        yield stretch, stretch[0].translate(_ANYONE)


def standing_for(text: str, word: Word) -> Word:
    """The word's glyphs as one cluster, which is searched for and copied as `text`."""
    glyphs: list[tuple[int, int, int]] = []
    advance = 0
    for cluster in word.clusters:
        glyphs += [(glyph, advance + x, y) for glyph, x, y in cluster.glyphs]
        advance += cluster.advance
    return Word(word.face, text, (Cluster(text, advance, tuple(glyphs)),), word.width)
