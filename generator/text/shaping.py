"""Characters of one font and direction become positioned glyphs."""

import re
from operator import attrgetter
from typing import Any

import uharfbuzz as hb

from generator.core.errors import InputError
from generator.core.memo import Memo
from generator.scene.nodes import EM, Cluster, Word
from generator.text.characters import missing_character
from generator.text.font import Font

# Arabic and its kin, the scripts of India, and Mongolian: space between their letters breaks the word.
_JOINED = re.compile("[\u0600-\u0dff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_CONTEXT = 5  # characters on each side: as many as HarfBuzz reads
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_FEATURES = {"lnum": True}  # an old-style 1 is too like an I for sums and costs
_SPACED_FEATURES = {**_FEATURES, "liga": False, "clig": False}
_GLYPH, _POSITION = attrgetter("codepoint"), attrgetter("position")


def _single(key: tuple[str, int, tuple[int, ...]]) -> Cluster | None:
    char, glyph, (x, y, advance, _) = key
    return Cluster(char, advance, ((glyph, x, y),)) if glyph else None


_SINGLES: Memo[Any, Any] = Memo(_single)  # shared among words, which saves time and memory


def shape(font: Font, text: str, start: int, end: int, *, rtl: bool, lang: str, tracking: float) -> Word:
    """Shapes `text[start:end]`. The rest is context: an Arabic word stays joined where it turns bold."""
    before = max(0, start - _CONTEXT)
    own = text[start:end]
    text, start, end = text[before : end + _CONTEXT], start - before, end - before
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = lang
    buffer.flags = _FLAGS
    buffer.guess_segment_properties()
    spacing = round(tracking * EM) if tracking and not _JOINED.search(own) else 0
    hb.shape(font.harfbuzz, buffer, _SPACED_FEATURES if spacing else _FEATURES)
    clusters = _clusters(buffer, text[:end], spacing)
    return Word(font.face, own, clusters, sum([cluster.advance for cluster in clusters]) / EM)


def _clusters(buffer: hb.Buffer, text: str, spacing: int) -> tuple[Cluster, ...]:
    infos = buffer.glyph_infos
    firsts = [info.cluster for info in infos]  # for each glyph, the index of its cluster's first character
    places = buffer.glyph_positions or ()
    if not spacing and firsts and firsts == list(range(firsts[0], len(text))):  # a glyph for each character
        triples = zip(text[firsts[0] :], map(_GLYPH, infos), map(_POSITION, places), strict=True)
        if all(single := tuple(map(_SINGLES.__getitem__, triples))):
            return single
    starts = sorted(set(firsts))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    clusters: list[Cluster] = []
    previous, left = -1, spacing // 2
    for first, info, place in zip(firsts, infos, places, strict=True):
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
