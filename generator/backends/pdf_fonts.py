"""Fonts in a PDF: only what is used, each code with the text that it stands for."""

import re
import unicodedata
import zlib

from generator.backends.pdf_objects import PdfObjects
from generator.backends.truetype import MOST_GLYPHS, build_font
from generator.core.errors import bad_input
from generator.core.memo import Memo
from generator.scene.nodes import Cluster, Face, Word

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r", "\n": "\\n"})
_MOST_PAIRS, _MOST_CHARACTERS = 100, 128  # in a section of a CMap, and for one code: the format's bounds
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont:
    def __init__(self, face: Face, name: str) -> None:
        self.name = name
        self.strings: Memo[Word, str] = Memo(self._string)  # what goes between a PDF string's brackets
        self._face = face
        self._codes: dict[Cluster, str] = {}
        self._parts: set[int] = set()

    def _string(self, word: Word) -> str:
        codes = self._codes
        return "".join([codes.get(cluster) or self._new_code(cluster) for cluster in word.clusters])

    def _new_code(self, cluster: Cluster) -> str:
        number = len(self._codes) + 1
        self._parts.update(glyph for glyph, _, _ in cluster.glyphs)
        if number + len(self._parts) >= MOST_GLYPHS:
            raise bad_input("backends.too-many-glyphs", font=self._face.name)
        code = self._codes[cluster] = number.to_bytes(2).decode("latin-1").translate(_ESCAPES)
        return code

    def embed(self, objects: PdfObjects) -> str:
        clusters = list(self._codes)
        data, (left, bottom, right, top) = build_font(self._face, clusters)
        name = f"/{_subset_tag(data)}+{re.sub(r'[^A-Za-z0-9-]', '', self._face.name)[:80]}"
        descriptor = objects.add(
            f"<< /Type /FontDescriptor /FontName {name} /Flags 4 /FontBBox [{left} {bottom} {right} {top}]"
            " /ItalicAngle 0 /Ascent 900 /Descent -250 /CapHeight 700 /StemV 80"
            f" /FontFile2 {objects.add_stream(data, f'/Length1 {len(data)}')} >>"
        )
        glyphs = objects.add(
            f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /FontDescriptor {descriptor}"
            " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
            f" /CIDToGIDMap /Identity /W [1 [{' '.join(str(cluster.advance) for cluster in clusters)}]] >>"
        )
        return objects.add(
            f"<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H"
            f" /DescendantFonts [{glyphs}] /ToUnicode {objects.add_stream(_to_unicode(clusters))} >>"
        )


def _subset_tag(data: bytes) -> str:
    checksum = zlib.crc32(data)
    return "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))


def _to_unicode(clusters: list[Cluster]) -> bytes:
    pairs = [f"<{code:04x}> <{_copied(cluster.text)}>\n" for code, cluster in enumerate(clusters, 1)]
    runs = [pairs[start : start + _MOST_PAIRS] for start in range(0, len(pairs), _MOST_PAIRS)]
    sections = "".join(f"{len(run)} beginbfchar\n{''.join(run)}endbfchar\n" for run in runs)
    return _TO_UNICODE.format(sections).encode()


def _copied(text: str) -> str:
    # Readers turn a right-to-left line round character by character, the insides of a ligature too.
    backwards = unicodedata.bidirectional(text[0]) in ("R", "AL")
    return (text[::-1] if backwards else text)[:_MOST_CHARACTERS].encode("utf-16-be").hex()
