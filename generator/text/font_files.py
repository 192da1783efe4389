"""Reading font files: TTF, OTF and collections of them."""

import struct
from functools import lru_cache
from pathlib import Path
from threading import Lock

import uharfbuzz as hb

from generator.core.access import read_bytes
from generator.core.errors import InputError, Position
from generator.text.font import Font, is_bold

_ADVICE = "Use a TrueType or OpenType font: a .ttf, .otf or .ttc file."
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_NEEDED, _OUTLINES = {"head", "hhea", "hmtx"}, {"glyf", "CFF ", "CFF2"}
_MOST_FACES = 256
_NEVER_SLANTED = "بאक一あ한"  # in these scripts a slant is no emphasis, only a mistake
_opening = Lock()  # threads must get the same object for one file, or a PDF might embed it twice


class Typeface:
    """One face of a file, with what it says of itself."""

    def __init__(self, source: hb.Face) -> None:
        self._source = source
        names = hb.OTNameIdPredefined
        self.family: str = (
            source.get_name(names.TYPOGRAPHIC_FAMILY) or source.get_name(names.FONT_FAMILY) or ""
        )
        probe = hb.Font(source)
        self.weight: float = probe.get_style_value(hb.StyleTag.WEIGHT)
        self.italic = bool(probe.get_style_value(hb.StyleTag.ITALIC))
        self._always_bold = is_bold(probe) and not source.has_var_data
        self._may_slant = not self.italic and not any(probe.get_nominal_glyph(ord(c)) for c in _NEVER_SLANTED)
        self._fonts: dict[tuple[bool, bool], Font] = {}

    def font(self, bold: bool, italic: bool) -> Font:
        key = bold or self._always_bold, italic and self._may_slant
        return self._fonts.get(key) or self._fonts.setdefault(key, Font(self._source, *key))


def open_typefaces(path: Path) -> tuple[Typeface, ...]:
    data = read_bytes(path)
    with _opening:
        return _typefaces(data, Position(str(path)))


@lru_cache(maxsize=48)
def _typefaces(data: bytes, where: Position) -> tuple[Typeface, ...]:
    if data[:4] in (b"wOFF", b"wOF2"):
        raise InputError("this is a web font (WOFF), which is packed for browsers", _ADVICE, where)
    if data[:4] not in _SIGNATURES:
        raise InputError("this is not a font file", _ADVICE, where)
    starts = _face_starts(data)
    if not starts:
        raise InputError("this font file is damaged or cut short", "Download or copy it again.", where)
    blob = hb.Blob(data)
    sources = [hb.Face(blob, number) for number in range(len(starts))]
    for source in sources:
        _check(source, where)
    return tuple(map(Typeface, sources))


def _face_starts(data: bytes) -> tuple[int, ...]:
    """Where each face begins; nothing if a table is cut short, which HarfBuzz would pass over in silence."""
    try:
        starts: tuple[int, ...] = (0,)
        if data[:4] == b"ttcf":
            (count,) = struct.unpack_from(">I", data, 8)
            starts = struct.unpack_from(f">{min(count, _MOST_FACES)}I", data, 12)
        for start in starts:
            (tables,) = struct.unpack_from(">H", data, start + 4)
            places = struct.iter_unpack(">8xII", data[start + 12 : start + 12 + 16 * tables])
            if tables > 256 or max((offset + length for offset, length in places), default=0) > len(data):
                return ()
    except struct.error:
        return ()
    return starts


def _check(source: hb.Face, where: Position) -> None:
    tables = {tag for tag in (*_NEEDED, *_OUTLINES) if len(source.reference_table(tag))}
    if not (source.glyph_count and tables >= _NEEDED and len(source.unicodes)):
        raise InputError("this font file is damaged, or has no Unicode characters", _ADVICE, where)
    if not tables & _OUTLINES:
        advice = "Use a font with outlines; for emoji, a black-and-white one."
        raise InputError("this font holds pictures, not outlines", advice, where)
    if int.from_bytes(source.reference_table("OS/2").data[8:10]) & 0xF == 2:
        raise InputError("this font's licence forbids embedding it in a document", "Use another font.", where)
