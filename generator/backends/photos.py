"""Photos scaled and cropped to what prints, a few at a time, on every core."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops

from generator.analysis.workers import thread_count
from generator.backends.photo_uses import Need
from generator.core.geometry import Box
from generator.core.units import INCH
from generator.scene.nodes import Bitmap
from generator.spec.images.photo import WHOLE, Photo
from generator.spec.images.raster import quietly

_SHARP_EDGES = 2  # lettering and line art get this many times the dpi that tones need
_LEEWAY = 1.5  # up to this many times the pixels needed, resampling would cost sharpness and save little
_WORTH_CROPPING = 0.5  # of its area: a file that shows more, and has no pixels to spare, is embedded as it is
_SMALL = 1_000_000  # pixels: a lossless picture of no more stays lossless
_FLAT = 0.5  # of its pixels, in line art, are just like their neighbour
_FEW_COLOURS = 256
_QUALITY, _QUALITY_OF_LETTERING = 90, 95  # of a JPEG
_SPARE = 1.25  # with this many times the pixels needed, hues can do with half as many as tones
_PIXELS_AT_ONCE = 100_000_000  # being decoded, on all threads together
_MOST_RECALLED, _LARGEST_RECALLED = 12, 2_000_000  # a sheet of photos and their back; pixels that print
_LARGEST_DRAFT = 8  # a JPEG can be decoded at down to this fraction of its width


class Quality(NamedTuple):
    dpi: float
    grey: bool
    lossless: bool = False  # for a page that is about to become pixels


class Scaled(NamedTuple):
    bitmap: Bitmap
    part: Box  # of the photo, in its own width and height


def scaled_photos(needs: Mapping[Photo, Need], quality: Quality) -> Iterator[tuple[Photo, Scaled]]:
    """In the order given. Each comes out the same on whatever thread it is made."""
    largest = max((_pixels_decoded(photo, need, quality) for photo, need in needs.items()), default=1)
    pool = ThreadPoolExecutor(max(1, min(thread_count(None), _PIXELS_AT_ONCE // largest)))
    try:
        with quietly():
            results = pool.map(lambda photo: _scaled_or_recalled(photo, needs[photo], quality), needs)
            yield from zip(needs, results, strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _scale(need: Need, dpi: float) -> float:
    return round(min(1, need.pixel * dpi / INCH), 6) or 1e-6


def _pixels_decoded(photo: Photo, need: Need, quality: Quality) -> int:
    # A draft has at most twice the width that is asked for.
    side = (
        min(1, max(2 * _SHARP_EDGES * _scale(need, quality.dpi), 1 / _LARGEST_DRAFT)) if photo.is_jpeg else 1
    )
    return int(photo.width * photo.height * side**2) + 1


def _scaled(photo: Photo, need: Need, quality: Quality) -> Scaled:
    # Only its pixels can tell whether a lossless picture is line art.
    may_be_sharp = (need.finished or not photo.is_jpeg) and not quality.lossless
    scale = _scale(need, quality.dpi * (_SHARP_EDGES if may_be_sharp else 1))
    is_small = photo.width * photo.height <= _SMALL
    if (photo.is_jpeg or is_small) and not quality.grey and _serves_as_it_is(photo, need, scale):
        return Scaled(Bitmap(*photo.plain_file()), WHOLE)
    image, part = photo.pixels(scale, need.part, _LEEWAY)
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    lossless = quality.lossless or (not photo.is_jpeg and (is_small or _is_line_art(image)))
    if may_be_sharp and not lossless and not need.finished:
        shrink = _scale(need, quality.dpi) * photo.width * part.width / image.width
        if shrink * _LEEWAY < 1:
            size = int(image.width * shrink) + 1, int(image.height * shrink) + 1
            image = image.resize(size, Image.Resampling.LANCZOS)
    is_clear = image.mode == "RGBA"
    if quality.grey:
        image = image.convert("LA" if is_clear else "L")
    file = BytesIO()
    if lossless or is_clear:
        image.save(file, "png", compress_level=0 if quality.lossless else 6)
        return Scaled(Bitmap(file.getvalue(), "png", *image.size), part)
    has_spare = image.width >= _SPARE * photo.width * part.width * need.pixel * quality.dpi / INCH
    if need.finished:
        image.save(file, "jpeg", quality=_QUALITY_OF_LETTERING, subsampling="4:4:4")
    else:
        image.save(file, "jpeg", quality=_QUALITY, subsampling="4:2:0" if has_spare else "4:4:4")
    return Scaled(Bitmap(file.getvalue(), "jpeg", *image.size), part)


_recalled = lru_cache(_MOST_RECALLED)(_scaled)


def _scaled_or_recalled(photo: Photo, need: Need, quality: Quality) -> Scaled:
    """Where each card or page is a file, the next one often has the same back or frame."""
    pixels = photo.width * photo.height * need.part.width * need.part.height * _scale(need, quality.dpi) ** 2
    return (_recalled if pixels <= _LARGEST_RECALLED else _scaled)(photo, need, quality)


def _serves_as_it_is(photo: Photo, need: Need, scale: float) -> bool:
    shows_most = need.part.width * need.part.height >= _WORTH_CROPPING and WHOLE.contains(need.part, 1e-5)
    return photo.is_plain and not photo.corners and shows_most and scale * _LEEWAY >= 1


def _is_line_art(image: Image.Image) -> bool:
    """Flat colours, which JPEG would fringe, and which take little room without it."""
    if image.mode != "L" and image.getcolors(_FEW_COLOURS):
        return True
    tones = image.convert("L")
    unchanged = ImageChops.difference(tones, ImageChops.offset(tones, 1, 1)).histogram()[0]
    return unchanged >= _FLAT * image.width * image.height
