"""Reading font files: TTF, OTF and collections of them."""

import struct
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from generator.core.access import read_bytes
from generator.core.errors import InputError, Position
from generator.text.font import Font, is_bold

_ADVICE = "Use a TrueType or OpenType font: a .ttf, .otf or .ttc file."
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_MOST_FACES = 256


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
        self.heavy = is_bold(probe)

    @cached_property
    def regular(self) -> Font:
        return Font(self._source, bold=False)

    @cached_property
    def bold(self) -> Font:
        return self.regular if self.heavy and not self._source.has_var_data else Font(self._source, bold=True)


def open_typefaces(path: Path) -> tuple[Typeface, ...]:
    try:
        status = path.stat()
    except OSError:
        return _typefaces(path, None)  # which explains the fault
    return _typefaces(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=48)
def _typefaces(path: Path, version: object) -> tuple[Typeface, ...]:
    """`version` is here for the cache: a file that has changed is read again."""
    data, where = read_bytes(path), Position(str(path))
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
    tables = set(source.table_tags)
    if not (source.glyph_count and {"head", "hhea", "hmtx"} <= tables and len(source.unicodes)):
        raise InputError("this font file is damaged, or has no Unicode characters", _ADVICE, where)
    if not tables & {"glyf", "CFF ", "CFF2"}:
        advice = "Use a font with outlines; for emoji, a black-and-white one."
        raise InputError("this font holds pictures, not outlines", advice, where)
    if int.from_bytes(source.reference_table("OS/2").data[8:10]) & 0xF == 2:
        raise InputError("this font's licence forbids embedding it in a document", "Use another font.", where)
