"""Files of pixels, made upright and brought to 8-bit sRGB or grey."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from PIL import Image

from generator.core import limits
from generator.core.errors import InputError, Position, bad_input, quoted

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
JPEGS = ("JPEG", "MPO")  # the second is a camera's JPEG with more pictures behind it
_ORIENTATION = 0x0112  # the EXIF tag
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SAVE_OPTIONS = {"jpeg": {"quality": 95, "subsampling": 0}, "png": {"compress_level": 3}}
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, RuntimeError, struct.error)


class Raster(NamedTuple):
    data: bytes
    format: Literal["png", "jpeg"]
    width: int
    height: int


def read_raster(data: bytes, where: Position) -> Raster:
    """The whole picture, as a plain PNG or JPEG file."""
    with quietly(), opened(data, where) as image:
        return as_plain_file(image, data)


def as_plain_file(image: Image.Image, data: bytes) -> Raster:
    kind: Literal["png", "jpeg"] = "jpeg" if image.format in JPEGS else "png"
    if is_plain(image):
        size = image.size
        image.draft(None, (1, 1))
        image.load()  # a JPEG at an eighth of its size: enough to find a file that is cut short
        return Raster(data, kind, *size)
    lying = orientation(image)
    image.load()
    plain = in_srgb(upright(eight_bit(image), lying), profile_of(image))
    plain.info.clear()
    saved = io.BytesIO()
    plain.save(saved, kind, **_SAVE_OPTIONS[kind])
    return Raster(saved.getvalue(), kind, *plain.size)


@contextmanager
def quietly() -> Iterator[None]:
    """Pillow warns of odd metadata, and of sizes that our own limit refuses. Not for a worker thread."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        yield


@contextmanager
def opened(data: bytes, where: Position, name: str = "") -> Iterator[Image.Image]:
    """With only its header read. Whatever goes wrong with it inside the block is bad input."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            limits.IMAGE_PIXELS.check(image.width * image.height, where)
            yield image
    except Image.DecompressionBombError:
        limits.IMAGE_PIXELS.check(float("inf"), where)
        raise
    except _DAMAGE as error:
        if isinstance(error, InputError):
            raise
        if name:
            raise bad_input("picture.damaged-named", where, name=quoted(name, 80)) from None
        raise bad_input("picture.damaged", where) from None


def orientation(image: Image.Image) -> int:
    """How the pixels lie, as EXIF numbers it: 1 is upright, and from 5 on they are on their side."""
    # Pillow turns a TIFF itself, and would decode all of a PNG to look for a tag behind its pixels.
    if image.format == "TIFF" or (image.format == "PNG" and not _may_have_exif(image)):
        return 1
    found = image.getexif().get(_ORIENTATION, 1)
    return found if found in _UPRIGHTING else 1


def _may_have_exif(png: Image.Image) -> bool:
    file = getattr(png, "fp", None)
    if not isinstance(file, io.BytesIO):
        return True
    data = file.getvalue()
    return b"eXIf" in data or b"Raw profile type exif" in data or "xmp" in png.info


def upright(image: Image.Image, lying: int) -> Image.Image:
    return image.transpose(_UPRIGHTING[lying]) if lying in _UPRIGHTING else image


def is_plain(image: Image.Image) -> bool:
    """Whether the file can go into a PDF or an SVG as it is."""
    modes = ("RGB", "L", "RGBA") if image.format == "PNG" else ("RGB", "L")
    is_still = image.format == "JPEG" or (image.format == "PNG" and not getattr(image, "is_animated", False))
    if "transparency" in image.info or "gamma" in image.info:  # which viewers do not treat alike
        return False
    return is_still and image.mode in modes and not profile_of(image) and orientation(image) == 1


def profile_of(image: Image.Image) -> bytes:
    """Its colour profile, unless that would change nothing."""
    profile: bytes = image.info.get("icc_profile") or b""
    is_grey = image.mode in ("1", "L", "LA", "F") or image.mode.startswith("I")
    return b"" if is_grey or b"sRGB" in profile.replace(b"\x00", b"") else profile


def eight_bit(image: Image.Image) -> Image.Image:
    """In L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        # A plain `convert` clips 16-bit grey, and nearly all of it comes out white.
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if image.mode == "1" else "RGB")


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except (ImageCms.PyCMSError, OSError):
            pass  # viewers, too, pass over a profile that they cannot read
    return image if image.mode == mode else image.convert(mode)
