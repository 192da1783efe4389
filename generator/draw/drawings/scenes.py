"""A drawing as a scene."""

import math
import struct
from pathlib import Path
from typing import Any

from generator.core.bundled import FONTS
from generator.core.errors import InputError, Position, bad_input, quoted
from generator.core.geometry import Box
from generator.core.units import INCH
from generator.scene.nodes import Bitmap, Colour, Picture, Scene, Stamp
from generator.scene.shapes import fitted_box, stamped
from generator.spec.images.files import Drawing

_DPI = 600
_LEAST_SIDE = 100  # mm, so that a larger use of the same drawing seldom needs another copy
_MOST_PIXELS, _MOST_SIDE = 24_000_000, 16_000  # to bound the memory
_PROBE_SIDE = 128  # pixels: enough to learn a drawing's proportions
# resvg falls back on the serif for a family that it lacks.
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")


def drawing_scene(
    drawing: Drawing, colour: Colour = "#000000", side: float = _LEAST_SIDE, fonts: tuple[Path, ...] = ()
) -> Scene:
    """The drawing, `side` mm on its longer side, with `colour` for its `currentColor`."""
    files = []
    if drawing.words:
        from generator.text.style import TextStyle
        from generator.text.typesetter import Typesetter

        Typesetter(fonts=fonts).width(drawing.words, TextStyle())  # refuses a missing glyph
        files = [*fonts, *sorted(FONTS.glob("*/*.tt[fc]"))]
    where = Position(drawing.file)
    probe = _rendered(drawing, colour, _PROBE_SIDE, files, where)
    most = math.sqrt(_MOST_PIXELS * _PROBE_SIDE / min(probe.width, probe.height))
    bitmap = _rendered(drawing, colour, round(min(side * _DPI / INCH, most, _MOST_SIDE)), files, where)
    scale = side / max(bitmap.width, bitmap.height)
    box = Box(0, 0, bitmap.width * scale, bitmap.height * scale)
    return Scene(box.width, box.height, (Picture(bitmap, box),))


class Drawings:
    """The drawings of one job. Each is made once, however often it is used."""

    def __init__(self, fonts: tuple[Path, ...] = ()) -> None:
        self._fonts = fonts
        self._made: dict[str, Scene | InputError] = {}

    def stamp(self, drawing: Drawing, box: Box, fit: str) -> Stamp:
        """Covering the box, so to be clipped, or contained in it."""
        scene = self._made.get(drawing.file) or self._make(drawing, max(box.width, box.height, _LEAST_SIDE))
        if isinstance(scene, InputError):
            raise scene
        placed = fitted_box(scene.width, scene.height, box, fit)
        if placed.width > 2 * scene.width:
            self._make(drawing, max(placed.width, placed.height))
            return self.stamp(drawing, box, fit)
        return stamped(scene, placed)

    def _make(self, drawing: Drawing, side: float) -> Scene | InputError:
        try:
            self._made[drawing.file] = drawing_scene(drawing, side=side, fonts=self._fonts)
        except InputError as error:
            self._made[drawing.file] = error
        return self._made[drawing.file]


def _rendered(drawing: Drawing, colour: Colour, side: int, fonts: list[Path], where: Position) -> Bitmap:
    """The drawing within a square of that many pixels."""
    import resvg_py

    families: dict[str, Any] = {f"{generic}_family": "Noto Sans" for generic in _GENERIC_FAMILIES}
    try:
        png = resvg_py.svg_to_bytes(
            drawing.xml,
            width=side,
            height=side,
            dpi=96,
            style_sheet=f"svg {{ color: {colour} }}",
            skip_system_fonts=True,
            font_files=list(map(str, fonts)),
            **families,
        )
    except BaseException as error:
        # A panic in Rust arrives as a BaseException that no module exports.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise bad_input("pieces.unreadable-drawing", where, reason=quoted(error, 80)) from None
    width, height = struct.unpack(">II", png[16:24])
    return Bitmap(png, "png", width, height)
