"""Picture files as nodes. Each is read once for a job, however often it is used."""

import hashlib
import math
import struct
from pathlib import Path

from generator.core.access import Access, read_bytes
from generator.core.bundled import FONTS
from generator.core.errors import InputError, Position, warn
from generator.core.geometry import Box
from generator.core.suggest import quoted
from generator.core.units import INCH
from generator.scene.nodes import Bitmap, Picture, Scene
from generator.spec.images.files import Drawing, ImageFile, image_file

_LEAST_DPI = 150
_FINE_DPI = 300
_SVG_DPI = 600
_LEAST_SVG_SIDE = 1000  # pixels, so that a larger use of the same drawing seldom needs another copy
_MOST_SVG_PIXELS = 24_000_000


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
        dpi = bitmap.width * INCH / max(placed.width, 1e-6)
        if dpi < _LEAST_DPI - 0.5 and not image.drawing and image not in self._warned:
            self._warned.add(image)
            needed = " × ".join(str(math.ceil(side * _FINE_DPI / INCH)) for side in placed[2:])
            cause = f"the picture {quoted(image.path.name)} prints at {dpi:.0f} dpi, and will look blurred"
            warn(cause, f"It has {bitmap.width} × {bitmap.height} pixels; {needed} are sharp.", image.where)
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
        fonts = [*self._fonts, *sorted(FONTS.glob("*/*.tt[fc]"))] if drawing.words else []
        if drawing.words:
            from generator.text.style import TextStyle
            from generator.text.typesetter import Typesetter

            Typesetter(fonts=self._fonts).width(drawing.words, TextStyle())  # refuses a missing glyph
        probe = _rendered(drawing, 128, fonts, where)
        width, height = fitted_box(probe.width, probe.height, box, fit)[2:]
        side = max(max(width, height) * _SVG_DPI / INCH, _LEAST_SVG_SIDE)
        most = math.sqrt(_MOST_SVG_PIXELS * 128 / min(probe.width, probe.height))
        return _rendered(drawing, round(min(side, most, 16_000)), fonts, where)


def fitted_box(width: float, height: float, box: Box, fit: str) -> Box:
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    return Box.around(box.centre, width * scale, height * scale)


def picture_scene(path: Path, access: Access) -> Scene:
    """A picture at 300 dpi. A drawing, which has no such size, is 120 mm on its longer side."""
    image = image_file(path, access, Position(str(path)))
    room = Box(0, 0, 120, 120)
    bitmap = Pictures().bitmap(image, room, "contain")
    scale = room.width / max(bitmap.width, bitmap.height) if image.drawing else INCH / _FINE_DPI
    box = Box(0, 0, bitmap.width * scale, bitmap.height * scale)
    return Scene(box.width, box.height, (Picture(bitmap, box),))


def _is_too_coarse(bitmap: Bitmap, box: Box, fit: str) -> bool:
    dpi = bitmap.width * INCH / max(fitted_box(bitmap.width, bitmap.height, box, fit).width, 1e-6)
    at_limit = (
        bitmap.width * bitmap.height > _MOST_SVG_PIXELS / 2 or max(bitmap.width, bitmap.height) > 15_000
    )
    return dpi < _FINE_DPI and not at_limit


def _rendered(drawing: Drawing, side: int, fonts: list[Path], where: Position) -> Bitmap:
    """The drawing within a square of that many pixels."""
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(
            drawing.xml,
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(map(str, fonts)),
            font_family="Noto Sans",
            serif_family="Noto Sans",  # resvg falls back on this one for a family that it lacks
            sans_serif_family="Noto Sans",
            monospace_family="Noto Sans",
            cursive_family="Noto Sans",
            fantasy_family="Noto Sans",
        )
    except BaseException as error:
        # A panic in Rust arrives as a BaseException that no module exports.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        advice = "Open it in a drawing program, and save it as plain SVG or as PNG."
        raise InputError(f"the drawing cannot be read: {quoted(error, 80)}", advice, where) from None
    width, height = struct.unpack(">II", png[16:24])
    return Bitmap(png, "png", width, height)
