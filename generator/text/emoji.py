"""Emoji of several characters: flags, keycaps, skin tones and joined pictures."""

import re

from generator.scene.nodes import Cluster, Word

_JOINER, _KEYCAP = "\u200d", "\u20e3"
_TONES, _TAGS = "\U0001f3fb-\U0001f3ff", "\U000e0020-\U000e007f"
_PICTURE = "[\u2194-\u2bff\U0001f300-\U0001faff]"
_VARIED = f"[\ufe0e\ufe0f{_TONES}{_TAGS}]"
TAGS = re.compile(f"[{_TAGS}]")  # they spell the region of a flag, and have no outlines
SEQUENCE = re.compile(
    f"([\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?{_KEYCAP}"
    f"|{_PICTURE}{_VARIED}{{0,8}}(?:{_JOINER}{_PICTURE}{_VARIED}{{0,8}}){{1,5}}"
    f"|{_PICTURE}\ufe0f?[{_TONES}{_TAGS}]{{1,8}})"
)


def standing_for(text: str, word: Word) -> Word:
    """The word's glyphs as one cluster, which is searched for and copied as `text`."""
    glyphs: list[tuple[int, int, int]] = []
    advance = 0
    for cluster in word.clusters:
        glyphs += [(glyph, advance + x, y) for glyph, x, y in cluster.glyphs]
        advance += cluster.advance
    return Word(word.face, text, (Cluster(text, advance, tuple(glyphs)),), word.width)
