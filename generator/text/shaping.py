"""Characters of one font and direction become positioned glyphs."""

import re

import uharfbuzz as hb

from generator.core.errors import InputError
from generator.scene.nodes import EM, Cluster, Word
from generator.text.characters import missing_character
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
    infos = buffer.glyph_infos
    firsts = [info.cluster for info in infos]  # for each glyph, the index of its cluster's first character
    starts = sorted(set(firsts))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    clusters: list[Cluster] = []
    previous, left = -1, spacing // 2
    for first, info, place in zip(firsts, infos, buffer.glyph_positions or (), strict=True):
        glyph, (x, y, advance, _) = info.codepoint, place.position
        if not glyph:
            raise InputError.of([missing_character(text[first : ends[first]], text)])
        if first != previous:
            clusters.append(Cluster(text[first : ends[first]], advance + spacing, ((glyph, left + x, y),)))
        else:
            own, used, glyphs = clusters[-1]
            clusters[-1] = Cluster(own, used + advance, (*glyphs, (glyph, used - spacing + left + x, y)))
        previous = first
    return tuple(clusters)
