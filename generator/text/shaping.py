"""Characters of one font and direction become positioned glyphs."""

import re

import uharfbuzz as hb

from generator.scene.nodes import EM, Cluster, Word
from generator.text.font import Font

# Arabic and its kin, the scripts of India, and Mongolian: space between their letters breaks the word.
_JOINED = re.compile("[\u0600-\u0dff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_FEATURES = {"lnum": True}  # an old-style 1 is too like an I for sums and costs
_SPACED_FEATURES = {**_FEATURES, "liga": False, "clig": False}


def shape(font: Font, text: str, start: int, end: int, *, rtl: bool, lang: str, tracking: float) -> Word:
    """Shapes `text[start:end]`. The rest is context: an Arabic word stays joined where it turns bold."""
    before = max(0, start - 5)
    own = text[start:end]
    text, start, end = text[before : end + 5], start - before, end - before
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = lang
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    spacing = round(tracking * EM) if tracking and not _JOINED.search(own) else 0
    hb.shape(font.shaper, buffer, _SPACED_FEATURES if spacing else _FEATURES)
    clusters = _clusters(buffer, text[:end], spacing)
    return Word(font.face, own, clusters, sum([cluster.advance for cluster in clusters]) / EM)


def _clusters(buffer: hb.Buffer, text: str, spacing: int) -> tuple[Cluster, ...]:
    glyphs: dict[int, list[tuple[int, int, int]]] = {}  # by the index of the cluster's first character
    advances: dict[int, int] = {}
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        first = glyph.cluster
        x = advances.get(first, 0)
        glyphs.setdefault(first, []).append(
            (glyph.codepoint, x + place.x_offset + spacing // 2, place.y_offset)
        )
        advances[first] = x + place.x_advance
    firsts = sorted(glyphs)
    ends = dict(zip(firsts, [*firsts[1:], len(text)], strict=False))
    return tuple([Cluster(text[i : ends[i]], advances[i] + spacing, tuple(glyphs[i])) for i in glyphs])
