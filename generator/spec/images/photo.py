"""A picture of pixels that stays in its file until it is known how many of them will print."""

import math
from dataclasses import dataclass

from PIL import Image, ImageFilter

from generator.core.geometry import Box
from generator.spec.images import raster
from generator.spec.images.damage import seems_whole
from generator.spec.images.files import ImageFile

WHOLE = Box(0, 0, 1, 1)  # parts of a photo are measured in its own width and height
_ON_ITS_SIDE = 5  # and the orientations after it
_FAINT = 16  # of 255: below this opacity, a weighed pixel has lost its colour
_REDUCING_GAP = 2.0  # blocks of pixels are averaged down to twice the size, which is quick, and then filtered


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Photo:
    """Any picture of pixels, painted ones too. Its size is that of the upright picture."""

    file: ImageFile
    width: int
    height: int
    format: str  # as Pillow names it
    is_plain: bool  # a PNG or JPEG file that can be embedded as it is
    corners: float = 0  # the radius, as a share of the width, outside which its corners are to be filled

    @property
    def is_jpeg(self) -> bool:
        return self.format in raster.JPEGS

    def plain_file(self) -> raster.Raster:
        """All of it, as it was saved if it is plain."""
        data = self.file.read()
        with raster.opened(data, self.file.where, self.file.path.name) as image:
            return raster.as_plain_file(image, data)

    def pixels(self, scale: float, part: Box = WHOLE, leeway: float = 1) -> tuple[Image.Image, Box]:
        """At least `part`, in L, RGB or RGBA, and the part that it is.

        It has `scale` times the file's pixels each way, or up to `leeway` times that where this saves
        resampling them, and never more than the file has.
        """
        with raster.opened(self.file.read(), self.file.where, self.file.path.name) as file:
            lying, profile = raster.orientation(file), raster.profile_of(file)
            width, height = file.size
            # A JPEG can be decoded at a half, a quarter or an eighth of its size, in far less time and room.
            drafted = file.draft(None, (math.ceil(width * scale), math.ceil(height * scale)))
            file.load()
            image = raster.eight_bit(file)
            extent = drafted[1][2:] if drafted else image.size  # a draft's last pixel may be part of one
            shrink = scale * max(width, height) / max(extent)
            if shrink * leeway < 1:
                size = max(1, math.ceil(extent[0] * shrink)), max(1, math.ceil(extent[1] * shrink))
                image = _resized(image, size, extent)
            image = raster.upright(image, lying)
            if self.corners:
                from generator.spec.images.edges import with_corners_filled

                image = with_corners_filled(image, self.corners * image.width)
            image, part = _cropped(image, part)
            image = raster.in_srgb(image, profile)
        image.info.clear()
        return image, part

    def thumbnail(self, side: int) -> Image.Image:
        """All of it, at most about `side` pixels on its longer side."""
        with raster.quietly():
            image, _ = self.pixels(min(1, side / max(self.width, self.height)))
        return image


def read_photo(file: ImageFile, data: bytes | None = None) -> Photo:
    """Reads the header, and refuses a damaged file. `data` is the file's, if it is at hand."""
    data = file.read() if data is None else data
    with raster.quietly(), raster.opened(data, file.where, file.path.name) as image:
        size = image.size[::-1] if raster.orientation(image) >= _ON_ITS_SIDE else image.size
        photo = Photo(file, *size, image.format or "", raster.is_plain(image))
        if not seems_whole(image, data):
            image.draft(None, (1, 1))
            image.load()
    return photo


def _resized(image: Image.Image, size: tuple[int, int], extent: tuple[float, ...]) -> Image.Image:
    # Colours are weighed by their opacity, or those of clear pixels would seep into the edges.
    weighed = image.convert("RGBa") if image.mode == "RGBA" else image
    small = weighed.resize(size, Image.Resampling.LANCZOS, (0, 0, extent[0], extent[1]), _REDUCING_GAP)
    return _unweighed(small) if image.mode == "RGBA" else small


def _unweighed(weighed: Image.Image) -> Image.Image:
    """Clear pixels take their neighbours' colour: viewers mix them in, and black would show as a fringe."""
    alpha = weighed.getchannel("a")
    if alpha.getextrema() == (255, 255):
        return weighed.convert("RGBA")
    nearby = weighed.filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    nearby.paste(weighed.convert("RGBA"), mask=alpha.point(lambda level: 255 if level >= _FAINT else 0))
    nearby.putalpha(alpha)
    return nearby


def _cropped(image: Image.Image, part: Box) -> tuple[Image.Image, Box]:
    """To whole pixels. Where the part reaches past the picture, its edges are extended."""
    width, height = image.size
    left, top = min(math.floor(part.x * width), width - 1), min(math.floor(part.y * height), height - 1)
    right = max(math.ceil(part.right * width), left + 1, 1)
    bottom = max(math.ceil(part.bottom * height), top + 1, 1)
    if left < 0 or top < 0 or right > width or bottom > height:
        from generator.spec.images.edges import extended

        image = extended(image, (left, top, right, bottom))
    else:
        image = image.crop((left, top, right, bottom))
    return image, Box(left / width, top / height, (right - left) / width, (bottom - top) / height)
