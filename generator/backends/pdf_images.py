"""Pictures in a PDF. Both formats keep the compression that they came with."""

import struct
from io import BytesIO

from PIL import Image

from generator.backends.pdf_objects import PdfObjects
from generator.scene.nodes import Bitmap

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_BIT_DEPTH, _INTERLACED = 24, 28  # where a PNG file states these


def embed_bitmap(bitmap: Bitmap, objects: PdfObjects) -> str:
    with Image.open(BytesIO(bitmap.data)) as image:
        data, plain = bitmap.data, image.mode in _SPACES and not image.has_transparency_data
        if plain and bitmap.format == "jpeg":
            return objects.add_stream(data, f"{_entries(image)} /Filter /DCTDecode")
        if plain and data[_BIT_DEPTH] == 8 and not data[_INTERLACED]:
            return _embed_png(image, data, objects)
        mask = ""
        colours = image.convert("RGBA") if image.has_transparency_data else image
        if image.has_transparency_data:
            alpha = colours.getchannel("A")
            mask = f"/SMask {_embed_png(alpha, _as_png(alpha), objects)}"
        colours = colours.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
        return _embed_png(colours, _as_png(colours), objects, mask)


def _entries(image: Image.Image) -> str:
    size = f"/Width {image.width} /Height {image.height}"
    return f"/Type /XObject /Subtype /Image {size} /ColorSpace {_SPACES[image.mode]} /BitsPerComponent 8"


def _as_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "png", compress_level=3)
    return file.getvalue()


def _embed_png(image: Image.Image, png: bytes, objects: PdfObjects, mask: str = "") -> str:
    pixels, at = [], 8
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            pixels.append(png[at + 8 : at + 8 + length])
        at += length + 12
    rows = f"/DecodeParms << /Predictor 15 /Colors {len(image.mode)} /Columns {image.width} >>"
    return objects.add_stream(b"".join(pixels), f"{_entries(image)} {mask} /Filter /FlateDecode {rows}")
