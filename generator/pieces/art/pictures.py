"""Picture files as nodes. Each is read once for a job, however often it is used."""

import hashlib
import math
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.access import Access
from generator.core.errors import InputError, Position, quoted, warn
from generator.core.geometry import Box
from generator.core.units import INCH
from generator.scene.nodes import Bitmap, Picture, Scene, Stamp
from generator.scene.shapes import fitted_box
from generator.spec.images.files import ImageFile, image_file

if TYPE_CHECKING:
    from generator.draw.drawings.scenes import Drawings

_LEAST_DPI = 149.5  # what rounds to 150
_FINE_DPI = 300
_DRAWING_SIDE = 120  # mm


class Pictures:
    def __init__(self, fonts: tuple[Path, ...] = ()) -> None:
        self._fonts = fonts
        self._by_file: dict[ImageFile, Bitmap | InputError] = {}
        self._by_content: dict[bytes, Bitmap] = {}
        self._warned: set[ImageFile] = set()

    @cached_property
    def _drawings(self) -> "Drawings":
        from generator.draw.drawings.scenes import Drawings

        return Drawings(self._fonts)

    def picture(self, image: ImageFile, box: Box, fit: str) -> Picture | Stamp:
        """Covering the box, so to be clipped, or contained in it."""
        if image.drawing:
            return self._drawings.stamp(image.drawing, box, fit)
        bitmap = self.bitmap(image)
        placed = fitted_box(bitmap.width, bitmap.height, box, fit)
        dpi = _dpi(bitmap, placed)
        if dpi < _LEAST_DPI and image not in self._warned:
            self._warned.add(image)
            has = f"{bitmap.width} × {bitmap.height}"
            needs = " × ".join(str(math.ceil(mm * _FINE_DPI / INCH)) for mm in (placed.width, placed.height))
            warn("pieces.blurred", image.where, name=quoted(image.path.name), dpi=dpi, has=has, needs=needs)
        return Picture(bitmap, placed)

    def bitmap(self, image: ImageFile) -> Bitmap:
        known = self._by_file.get(image)
        if isinstance(known, InputError):
            raise known
        if known:
            return known
        try:
            bitmap = self._by_file[image] = self._read(image)
        except InputError as error:
            self._by_file[image] = error
            raise
        return bitmap

    def _read(self, image: ImageFile) -> Bitmap:
        from generator.spec.images.raster import read_raster

        data = image.read()
        digest = hashlib.sha256(data).digest()
        if digest not in self._by_content:
            self._by_content[digest] = Bitmap(*read_raster(data, Position(str(image.path))))
        return self._by_content[digest]


def picture_scene(path: Path, access: Access) -> Scene:
    """A picture at 300 dpi. A drawing, which has no such size, is 120 mm on its longer side."""
    image = image_file(path, access, Position(str(path)))
    if image.drawing:
        from generator.draw.drawings.scenes import drawing_scene

        return drawing_scene(image.drawing, side=_DRAWING_SIDE)
    bitmap = Pictures().bitmap(image)
    scale = INCH / _FINE_DPI
    box = Box(0, 0, bitmap.width * scale, bitmap.height * scale)
    return Scene(box.width, box.height, (Picture(bitmap, box),))


def _dpi(bitmap: Bitmap, placed: Box) -> float:
    return bitmap.width * INCH / max(placed.width, 1e-6)
