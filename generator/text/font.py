"""One font, open in HarfBuzz."""

import unicodedata
from functools import lru_cache

import uharfbuzz as hb

from generator.core.memo import Memo
from generator.scene.nodes import EM, Face, Outline, Segment
from generator.text.characters import JOINERS

_REGULAR, _BOLD = 400, 700
_SLANT = 0.2
_THICKENING = 0.028  # in ems: enough to stand out, too little to clog a dense Chinese character


class Font:
    """Asked for bold, a variable font moves its weight, and a font that has no bold is thickened."""

    def __init__(self, source: hb.Face, bold: bool, slanted: bool) -> None:
        self.shaper = hb.Font(source)
        self.shaper.scale = (EM, EM)
        name = source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        if source.has_var_data:
            self.shaper.set_variations({"wght": _BOLD if bold else _REGULAR})
        if bold and not is_bold(self.shaper):
            self.shaper.synthetic_bold = (_THICKENING, _THICKENING / 2, True)
            name += "-Thickened"
        if slanted:
            self.shaper.synthetic_slant = _SLANT
            name += "-Slanted"
        self.face = Face(name, lru_cache(maxsize=2048)(self._outline))
        self._drawn = Memo(self._draws)

    @property
    def cap_height(self) -> float:
        glyph = self.shaper.get_nominal_glyph(ord("H"))
        return (self.reach(glyph)[0] / EM if glyph else 0) or 0.7

    def reach(self, glyph: int) -> tuple[int, int]:
        """How far a glyph's ink goes above the baseline, and below it."""
        ink = self.shaper.get_glyph_extents(glyph)
        return (ink.y_bearing, -ink.y_bearing - ink.height) if ink else (0, 0)

    def has(self, text: str) -> bool:
        return all(map(self._drawn.__getitem__, text))

    def _draws(self, char: str) -> bool:
        if JOINERS.match(char):
            return True
        if unicodedata.category(char) == "Zs":  # HarfBuzz makes every other space from this one
            return bool(self.shaper.get_nominal_glyph(ord(" ")))
        if "Ͱ" <= char <= "Ͽ" and not self.shaper.get_nominal_glyph(ord("ς")):
            return False  # a few Greek letters, meant as symbols, would leave words in two fonts
        glyph = self.shaper.get_nominal_glyph(ord(char))
        # Colour fonts and damaged ones list characters for which they have no outline.
        return bool(glyph and self.face.outline(glyph))

    def _outline(self, glyph: int) -> Outline:
        segments: list[Segment] = []
        self.shaper.draw_glyph(glyph, _TRACER, segments)
        return tuple(segments)


def is_bold(font: hb.Font) -> bool:
    return bool(font.get_style_value(hb.StyleTag.WEIGHT) >= 600)


def _tracer() -> hb.DrawFuncs:
    tracer = hb.DrawFuncs()
    tracer.set_move_to_func(lambda x, y, path: path.append(("M", (x, y))))
    tracer.set_line_to_func(lambda x, y, path: path.append(("L", (x, y))))
    tracer.set_quadratic_to_func(lambda a, b, x, y, path: path.append(("Q", (a, b, x, y))))
    tracer.set_cubic_to_func(lambda a, b, c, d, x, y, path: path.append(("C", (a, b, c, d, x, y))))
    tracer.set_close_path_func(lambda path: path.append(("Z", ())))
    return tracer


_TRACER = _tracer()
