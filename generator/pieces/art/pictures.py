"""Picture files as nodes. Each is read once for a job, however often it is used."""

import hashlib
import math
import struct
from pathlib import Path
from typing import Any

from generator.core.access import Access, read_bytes
from generator.core.bundled import FONTS
from generator.core.errors import InputError, Position, bad_input, quoted, warn
from generator.core.geometry import Box
from generator.core.units import INCH
from generator.scene.nodes import Bitmap, Picture, Scene
from generator.spec.images.files import Drawing, ImageFile, image_file

_LEAST_DPI = 149.5  # what rounds to 150
_FINE_DPI = 300
_SVG_DPI = 600
_LEAST_SVG_SIDE = 1000  # pixels, so that a larger use of the same drawing seldom needs another copy
_MOST_SVG_PIXELS, _MOST_SVG_SIDE = 24_000_000, 16_000  # to bound the memory
_NEAR_MOST_SIDE = 15_000  # drawing it again would gain next to nothing
_PROBE_SIDE = 128  # pixels: enough to learn a drawing's proportions
# resvg falls back on the serif for a family that it lacks.
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")


class Pictures:
    def __init__(self, fonts: tuple[Path, ...] = ()) -> None:
        self._fonts = fonts
        self._by_file: dict[ImageFile, Bitmap | InputError] = {}
        self._by_content: dict[bytes, Bitmap] = {}
        self._warned: set[ImageFile] = set()

    def picture(self, image: ImageFile, box: Box, fit: str) -> Picture:
        """Covering the box, so to be clipped, or contained in it."""
        bitmap = self.bitmap(image, box, fit)
        placed = fitted_box(bitmap.width, bitmap.height, box, fit)
        dpi = _dpi(bitmap, placed)
        if dpi < _LEAST_DPI and not image.drawing and image not in self._warned:
            self._warned.add(image)
            has = f"{bitmap.width} × {bitmap.height}"
            needs = " × ".join(str(math.ceil(mm * _FINE_DPI / INCH)) for mm in (placed.width, placed.height))
            warn("pieces.blurred", image.where, name=quoted(image.path.name), dpi=dpi, has=has, needs=needs)
        return Picture(bitmap, placed)

    def bitmap(self, image: ImageFile, box: Box, fit: str) -> Bitmap:
        known = self._by_file.get(image)
        if isinstance(known, InputError):
            raise known
        if known and not (image.drawing and _is_too_coarse(known, box, fit)):
            return known
        try:
            bitmap = self._by_file[image] = self._read(image, box, fit)
        except InputError as error:
            self._by_file[image] = error
            raise
        return bitmap

    def _read(self, image: ImageFile, box: Box, fit: str) -> Bitmap:
        where = Position(str(image.path))
        if image.drawing:
            return self._drawn(image.drawing, box, fit, where)
        from generator.spec.images.raster import read_raster

        data = read_bytes(image.path)
        digest = hashlib.sha256(data).digest()
        if digest not in self._by_content:
            self._by_content[digest] = Bitmap(*read_raster(data, where))
        return self._by_content[digest]

    def _drawn(self, drawing: Drawing, box: Box, fit: str, where: Position) -> Bitmap:
        fonts = []
        if drawing.words:
            from generator.text.style import TextStyle
            from generator.text.typesetter import Typesetter

            Typesetter(fonts=self._fonts).width(drawing.words, TextStyle())  # refuses a missing glyph
            fonts = [*self._fonts, *sorted(FONTS.glob("*/*.tt[fc]"))]
        probe = _rendered(drawing, _PROBE_SIDE, fonts, where)
        placed = fitted_box(probe.width, probe.height, box, fit)
        side = max(max(placed.width, placed.height) * _SVG_DPI / INCH, _LEAST_SVG_SIDE)
        most = math.sqrt(_MOST_SVG_PIXELS * _PROBE_SIDE / min(probe.width, probe.height))
        return _rendered(drawing, round(min(side, most, _MOST_SVG_SIDE)), fonts, where)


def fitted_box(width: float, height: float, box: Box, fit: str) -> Box:
    scales = box.width / width, box.height / height
    scale = max(scales) if fit == "cover" else min(scales)
    return Box.around(box.centre, width * scale, height * scale)


def picture_scene(path: Path, access: Access) -> Scene:
    """A picture at 300 dpi. A drawing, which has no such size, is 120 mm on its longer side."""
    image = image_file(path, access, Position(str(path)))
    room = Box(0, 0, 120, 120)
    bitmap = Pictures().bitmap(image, room, "contain")
    scale = room.width / max(bitmap.width, bitmap.height) if image.drawing else INCH / _FINE_DPI
    box = Box(0, 0, bitmap.width * scale, bitmap.height * scale)
    return Scene(box.width, box.height, (Picture(bitmap, box),))


def _dpi(bitmap: Bitmap, placed: Box) -> float:
    return bitmap.width * INCH / max(placed.width, 1e-6)


def _is_too_coarse(bitmap: Bitmap, box: Box, fit: str) -> bool:
    width, height = bitmap.width, bitmap.height
    at_limit = width * height > _MOST_SVG_PIXELS / 2 or max(width, height) > _NEAR_MOST_SIDE
    return _dpi(bitmap, fitted_box(width, height, box, fit)) < _FINE_DPI and not at_limit


def _rendered(drawing: Drawing, side: int, fonts: list[Path], where: Position) -> Bitmap:
    """The drawing within a square of that many pixels."""
    import resvg_py

    families: dict[str, Any] = {f"{generic}_family": "Noto Sans" for generic in _GENERIC_FAMILIES}
    try:
        png = resvg_py.svg_to_bytes(
            drawing.xml,
            width=side,
            height=side,
            dpi=96,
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
