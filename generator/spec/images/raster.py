"""PNG and JPEG files, made upright and brought to 8-bit sRGB or grey."""

import io
import warnings
from typing import Literal, NamedTuple

from PIL import Image, ImageOps

from generator.core import limits
from generator.core.errors import Position, bad_input

_ORIENTATION = 0x0112  # the EXIF tag
_SAVE_OPTIONS = {"jpeg": {"quality": 95, "subsampling": 0}, "png": {"compress_level": 3}}


class Raster(NamedTuple):
    data: bytes
    format: Literal["png", "jpeg"]
    width: int
    height: int


def read_raster(data: bytes, where: Position) -> Raster:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd metadata, and of sizes that our own limit refuses
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
                limits.IMAGE_PIXELS.check(image.width * image.height, where)
                return _normalised(image, data)
    except Image.DecompressionBombError:
        limits.IMAGE_PIXELS.check(float("inf"), where)
        raise
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):
        raise bad_input("picture.damaged", where) from None


def _normalised(image: Image.Image, data: bytes) -> Raster:
    kind: Literal["png", "jpeg"] = "png" if image.format == "PNG" else "jpeg"
    profile = image.info.get("icc_profile", b"")
    is_grey = image.mode.startswith(("1", "L", "I"))
    if is_grey or b"sRGB" in profile.replace(b"\x00", b""):
        profile = b""
    upright = image.getexif().get(_ORIENTATION, 1) == 1
    if image.format == "JPEG" and image.mode in ("RGB", "L") and upright and not profile:
        size = image.size
        image.draft(None, (1, 1))
        image.load()  # at an eighth of its size: enough to find a file that is cut short
        return Raster(data, kind, *size)
    plain = _in_srgb(_eight_bit(ImageOps.exif_transpose(image) or image), profile)
    plain.info.clear()
    saved = io.BytesIO()
    plain.save(saved, kind, **_SAVE_OPTIONS[kind])
    return Raster(saved.getvalue(), kind, *plain.size)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # A plain `convert` clips 16-bit grey, and nearly all of it comes out white.
        return image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except (ImageCms.PyCMSError, OSError):
            pass  # viewers, too, pass over a profile that they cannot read
    return image.convert(mode)
