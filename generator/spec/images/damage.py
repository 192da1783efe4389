"""Telling a sound picture file without decoding it, so that damage is found while the card is known."""

from io import BytesIO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from generator.spec.images.raster import JPEGS

_END_OF_JPEG = b"\xff\xd9"
_SCAN_HEADER = 64  # bytes: more than a JPEG has between its tables and its pixels
_BOX_HEADER = 8  # bytes
_QUICKLY_DECODED = 250_000  # pixels


def seems_whole(image: Image.Image, data: bytes) -> bool:
    """False where only decoding can tell. `image` is the data, opened."""
    if image.width * image.height <= _QUICKLY_DECODED:
        return False
    if image.format in JPEGS:
        return _jpeg_seems_whole(data)
    if image.format == "PNG":
        return _png_seems_whole(data)
    if image.format == "AVIF":  # a row of boxes, each of which begins with its length
        at = 0
        while at < len(data) and (length := int.from_bytes(data[at : at + 4], "big")) >= _BOX_HEADER:
            at += length
        return at == len(data)
    return image.format == "WEBP"  # one that is cut short does not open


def _jpeg_seems_whole(data: bytes) -> bool:
    """It has an end, and the decoder takes its tables: it forgives whatever lies between."""
    file = BytesIO(data)
    with JpegImageFile(file):
        start = file.tell()
    with JpegImageFile(BytesIO(data[: start + _SCAN_HEADER])) as head:
        head.draft(None, (1, 1))
        try:
            head.load()
        except OSError as error:
            return "truncated" in str(error) and data.rfind(_END_OF_JPEG, start) > 0
    return True


def _png_seems_whole(data: bytes) -> bool:
    """By its checksums."""
    try:
        with Image.open(BytesIO(data), formats=("PNG",)) as image:
            image.verify()
    except (OSError, SyntaxError):
        return False
    return True
